"""Compares one answer with one essay's edits. Every figure is computed from these counts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

from verbena.research.corpora.essays import CorpusEdit
from verbena.research.evaluation.answers import RANKED_VERBS, CheckerAnswer, Mark
from verbena.research.evaluation.gold import WRONG_VERB, Gold, GoldSentence, lemma_of

SHOWN_SUGGESTIONS = 3
LONGEST_VERB_PHRASE = 3
UNSCORED = -1e9


class Judged(NamedTuple):
    """A sentence, or a marked word."""

    wrong: bool
    score: float


class EditOutcome(NamedTuple):
    edit: CorpusEdit
    marked: bool
    fixed: bool


@dataclass(frozen=True)
class Tally:
    counts: dict[str, float]
    judged: dict[str, list[Judged]]
    outcomes: list[EditOutcome]


def tally(gold: Gold, answer: CheckerAnswer) -> Tally:
    edits = gold.essay.edits
    wrong = {word for edit in edits for word in gold.touched(edit.start, edit.end)}
    wrong_verbs = {word for e in edits if e.code == WRONG_VERB for word in gold.touched(e.start, e.end)}
    marked = _marked_words(gold, answer.marks)
    marked_verbs = _marked_words(gold, (mark for mark in answer.marks if mark.on_verb))

    fixes = [mark for mark in answer.marks if mark.suggestions]
    rewrites = (gold.rewrite(fix.start, fix.end, fix.suggestions[0]) for fix in fixes)
    fixed = {
        gold.right_rewrites[rewrite] for rewrite in rewrites if rewrite and rewrite in gold.right_rewrites
    }

    verdicts = [(sentence.wrong, *_verdict(sentence, answer)) for sentence in gold.sentences]
    flags = Counter((is_wrong, flagged) for is_wrong, flagged, _ in verdicts)
    counts: dict[str, float] = {
        **_detection("word", len(wrong & marked.keys()), len(marked), len(wrong)),
        **_detection("verb", len(wrong_verbs & marked_verbs.keys()), len(marked_verbs), len(wrong_verbs)),
        **_detection("fix", len(fixed), len(fixes), len(set(gold.right_rewrites.values()))),
        **_detection(
            "sentence",
            flags[True, True],
            flags[True, True] + flags[False, True],
            flags[True, True] + flags[True, False],
        ),
        "verbs_on_errors": len(wrong & marked_verbs.keys()),
        "sentences": len(verdicts),
        "clean": flags[False, True] + flags[False, False],
        "clean_flagged": flags[False, True],
        "targets": len(gold.verb_targets),
        "targets_fixed": sum(lemma in _offered_verbs(gold, edit, fixes) for edit, lemma in gold.verb_targets),
        **_ranking(gold, answer),
    }
    judged = {
        "sentence": [Judged(is_wrong, score) for is_wrong, _, score in verdicts],
        "length": [Judged(sentence.wrong, sentence.length) for sentence in gold.sentences],
        "word": [Judged(word in wrong, score) for word, score in marked.items()],
        "verb": [Judged(word in wrong_verbs, score) for word, score in marked_verbs.items()],
    }
    outcomes = [
        EditOutcome(edit, any(word in marked for word in gold.touched(edit.start, edit.end)), edit in fixed)
        for edit in edits
    ]
    return Tally(counts, judged, outcomes)


def _detection(unit: str, hits: int, marked: int, wrong: int) -> dict[str, float]:
    return {f"{unit}_hits": hits, f"{unit}_marked": marked, f"{unit}_wrong": wrong}


def _marked_words(gold: Gold, marks: Iterable[Mark]) -> dict[int, float]:
    """Each marked word's highest score."""
    by_score = sorted(marks, key=lambda mark: mark.score)
    return {word: mark.score for mark in by_score for word in gold.touched(mark.start, mark.end)}


def _verdict(sentence: GoldSentence, answer: CheckerAnswer) -> tuple[bool, float]:
    if answer.flags is None:
        findings = sum(sentence.start <= mark.start < sentence.end for mark in answer.marks)
        return findings > 0, findings
    verdict, longest = (False, UNSCORED), 0
    for flag in answer.flags:
        overlap = min(flag.end, sentence.end) - max(flag.start, sentence.start)
        if overlap > longest:
            verdict, longest = (flag.flagged, flag.score), overlap
    return verdict


def _offered_verbs(gold: Gold, edit: CorpusEdit, fixes: list[Mark]) -> Iterator[str | None]:
    for fix in fixes:
        on_the_verb = fix.start < edit.end and edit.start < fix.end
        if on_the_verb and len(gold.essay.text[fix.start : fix.end].split()) <= LONGEST_VERB_PHRASE:
            for suggestion in fix.suggestions[:SHOWN_SUGGESTIONS]:
                yield from map(lemma_of, suggestion.split()[:LONGEST_VERB_PHRASE])
            return


def rank_of(lemma: str, ranking: Iterable[str]) -> int | None:
    ranks = (rank for rank, verb in enumerate(ranking, 1) if rank <= RANKED_VERBS and lemma_of(verb) == lemma)
    return next(ranks, None)


def _ranking(gold: Gold, answer: CheckerAnswer) -> dict[str, float]:
    ranked = [] if answer.rankings is None else list(zip(gold.verb_targets, answer.rankings, strict=True))
    ranks = [rank for target, verbs in ranked if (rank := rank_of(target.right_lemma, verbs))]
    return {
        "ranked": len(ranked),
        "reciprocal_ranks": sum(1 / rank for rank in ranks),
        "ranked_high": sum(rank <= SHOWN_SUGGESTIONS for rank in ranks),
        "covered": len(ranks),
        "exact": sum(verbs[:1] == (target.edit.correction,) for target, verbs in ranked),
    }
