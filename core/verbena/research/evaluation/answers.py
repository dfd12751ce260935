"""What a checker said about each essay: Verbena, a trivial baseline, or any other through JSON lines."""

from __future__ import annotations

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from verbena.classroom.formats.plain import decode
from verbena.errors import CorpusError, NotAVerb, TextTooLong
from verbena.findings import Checker
from verbena.research.corpora.files import naming
from verbena.research.evaluation.gold import Gold, lemma_of

RANKED_VERBS = 50
COMMON_VERBS = (
    "be have do say go get make know think take see come want look use find give tell work call try ask "
    "need feel become leave put mean keep let begin seem help talk turn start show hear play run move like "
    "live believe hold bring happen write provide sit stand"
)


@dataclass(frozen=True)
class Mark:
    start: int
    end: int
    on_verb: bool
    score: float = 1.0
    suggestions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Flag:
    start: int
    end: int
    flagged: bool
    score: float


@dataclass(frozen=True)
class CheckerAnswer:
    """`flags` is None for a checker that does not judge sentences, `rankings` for one that ranks no verbs."""

    marks: tuple[Mark, ...]
    flags: tuple[Flag, ...] | None = None
    rankings: tuple[tuple[str, ...], ...] | None = None


def ask(checker: Checker, gold: Gold) -> CheckerAnswer:
    text = gold.essay.text
    try:
        answer = _parse(checker.check(text).to_json(), text)
    except TextTooLong as error:
        raise CorpusError(f"An essay by {gold.essay.writer}: {error}") from None
    rankings = (ranked_verbs(checker, text, edit.start, edit.end) for edit, _ in gold.verb_targets)
    return replace(answer, rankings=tuple(rankings))


def ranked_verbs(checker: Checker, text: str, start: int, end: int) -> tuple[str, ...]:
    try:
        return tuple(verb.text for verb in checker.dropdown(text, start, end, RANKED_VERBS).alternatives)
    except NotAVerb:
        return ()


def trivial(gold: Gold) -> CheckerAnswer:
    """Marks every word, flags every sentence with its length as the score, and always offers common verbs."""
    words = zip(gold.starts, gold.ends, gold.words, strict=True)
    written = (lemma_of(gold.essay.text[edit.start : edit.end]) for edit, _ in gold.verb_targets)
    return CheckerAnswer(
        tuple(Mark(start, end, on_verb=bool(lemma_of(word))) for start, end, word in words),
        tuple(Flag(sentence.start, sentence.end, True, sentence.length) for sentence in gold.sentences),
        tuple(tuple(verb for verb in COMMON_VERBS.split() if verb != own) for own in written),
    )


def read_answers(path: Path, golds: Sequence[Gold]) -> list[CheckerAnswer]:
    """One line an essay, in the corpus's order, shaped like the output of `verbena check --format jsonl`."""
    with naming(path):
        numbered = enumerate(decode(path.read_bytes()).split("\n"), 1)
    lines = [(number, line) for number, line in numbered if line.strip()]
    if len(lines) != len(golds):
        raise CorpusError(f"{path} has {len(lines):,} answers for {len(golds):,} essays.")
    answers = []
    for (number, line), gold in zip(lines, golds, strict=True):
        try:
            answers.append(_parse(json.loads(line), gold.essay.text))
        except CorpusError as error:
            raise CorpusError(f"{path}, line {number}: {error}") from None
        except (ValueError, LookupError, TypeError, AttributeError):
            raise CorpusError(
                f'{path}, line {number}: expected a JSON object whose "findings" each have "start" and "end".'
            ) from None
    return answers


def _parse(report: dict[str, Any], text: str) -> CheckerAnswer:
    marks = tuple(
        Mark(
            int(finding["start"]),
            int(finding["end"]),
            finding.get("kind") == "verb",
            float(finding.get("score", 1)),
            tuple(map(str, finding.get("suggestions") or ())),
        )
        for finding in report["findings"]
    )
    if report.get("text", text) != text or not all(0 <= m.start <= m.end <= len(text) for m in marks):
        raise CorpusError("this answer does not fit its essay. Keep the answers in the corpus's order.")
    if "sentences" not in report:
        return CheckerAnswer(marks)
    flags = (
        Flag(int(s["start"]), int(s["end"]), bool(s["flagged"]), float(s["score"]))
        for s in report["sentences"]
    )
    return CheckerAnswer(marks, tuple(flags))
