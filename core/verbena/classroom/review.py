"""A teacher's verdicts on sentences, and the queue of sentences that have none yet.

A verdict holds its sentence and its own corrections, and is found again by that sentence's text. So it
can be copied to a revision, and does not depend on what any model flags or where it splits sentences.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from verbena.classroom.edits import Confusion, Edit, confusion, edits_between
from verbena.findings import RULES, Finding, Report, Span


class Decision(StrEnum):
    CONFIRMED = "confirmed"
    CORRECTED = "corrected"
    DISMISSED = "dismissed"
    COMMENTED = "commented"  # says nothing about right or wrong


@dataclass(frozen=True)
class Verdict:
    sentence: str
    outcome: Decision
    edits: tuple[Edit, ...] = ()
    comment: str = ""


@dataclass(frozen=True)
class CheckedSentence:
    """What the engine made of one sentence. The edits' offsets are into the sentence."""

    start: int
    end: int
    score: float = 0.0
    flagged: bool = False
    strong: bool = False
    edits: tuple[Edit, ...] = ()


@dataclass(frozen=True)
class ReviewSentence:
    """One sentence of a hand-in, with what the engine found and the teacher's verdict."""

    text: str
    engine: CheckedSentence
    verdict: Verdict | None = None

    @property
    def start(self) -> int:
        return self.engine.start

    @property
    def end(self) -> int:
        return self.engine.end

    @property
    def waiting(self) -> bool:
        return self.engine.flagged and self.verdict is None

    @property
    def edits(self) -> tuple[Edit, ...]:
        """The teacher's where there is a verdict, else the engine's."""
        return self.verdict.edits if self.verdict else self.engine.edits


def proposal(finding: Finding) -> Edit:
    return Edit(finding.start, finding.end, next(iter(finding.suggestions), None), finding.rule)


def checked_sentences(report: Report) -> list[CheckedSentence]:
    starts = [finding.start for finding in report.findings]
    result, taken = [], 0
    for index, sentence in enumerate(report.sentences):
        last = index + 1 == len(report.sentences)
        upto = len(starts) if last else bisect_left(starts, report.sentences[index + 1].start)
        edits = [
            proposal(f)
            for f in report.findings[taken:upto]
            if sentence.start <= f.start and f.end <= sentence.end
        ]
        taken = upto
        if sentence.flagged and not edits:
            edits = [Edit(start, end, None, "wording") for start, end in sentence.doubted]
        flagged = sentence.flagged or bool(edits)
        local = tuple(edit.moved(-sentence.start) for edit in edits)
        result.append(
            CheckedSentence(sentence.start, sentence.end, sentence.score, flagged, sentence.strong, local)
        )
    return result


def lines(text: str, engine: Sequence[CheckedSentence], verdicts: Iterable[Verdict]) -> list[ReviewSentence]:
    """Every sentence of a hand-in, in order."""
    placed = _place(text, verdicts)
    judged = bytearray(len(text))
    for start, verdict in placed.items():
        judged[start : start + len(verdict.sentence)] = b"\1" * len(verdict.sentence)

    # Judged words with new words around them are a new sentence, which the teacher has yet to see.
    unjudged = [
        checked
        for checked in engine
        if any(not judged[at] and not text[at].isspace() for at in range(checked.start, checked.end))
    ]
    ends = [checked.end for checked in unjudged]
    by_span = {(checked.start, checked.end): checked for checked in engine}
    result = [ReviewSentence(text[r.start : r.end], r) for r in unjudged]
    for start, verdict in placed.items():
        end = start + len(verdict.sentence)
        around = bisect_left(ends, end)
        if around == len(ends) or unjudged[around].start > start:
            result.append(
                ReviewSentence(
                    verdict.sentence, by_span.get((start, end), CheckedSentence(start, end)), verdict
                )
            )
    return sorted(result, key=lambda line: line.start)


def recheck(
    text: str, new: Iterable[CheckedSentence], before: Iterable[ReviewSentence]
) -> list[CheckedSentence]:
    """A new model's sentences for a hand-in. Judged ones stay as they were, however it would cut them."""
    kept = [line.engine for line in before if line.verdict]
    ends = [checked.end for checked in kept]
    result = list(kept)
    for checked in new:
        start, index = checked.start, bisect_right(ends, checked.start)
        while index < len(kept) and kept[index].start < checked.end:
            result += _part(text, checked, start, kept[index].start)
            start = kept[index].end
            index += 1
        result += [checked] if start == checked.start else _part(text, checked, start, checked.end)
    return sorted(result, key=lambda checked: checked.start)


def _part(text: str, whole: CheckedSentence, start: int, end: int) -> list[CheckedSentence]:
    piece = text[start:end]
    if not piece.strip():
        return []
    start, end = end - len(piece.lstrip()), start + len(piece.rstrip())
    moved = (edit.moved(whole.start - start) for edit in whole.edits)
    edits = tuple(edit for edit in moved if edit.start >= 0 and edit.end <= end - start)
    return [replace(whole, start=start, end=end, edits=edits, flagged=bool(edits))]


def _place(text: str, verdicts: Iterable[Verdict]) -> dict[int, Verdict]:
    taken = bytearray(len(text))
    placed = {}
    for verdict in sorted(verdicts, key=lambda verdict: -len(verdict.sentence)):
        for start, end in _occurrences(text, verdict.sentence):
            if taken.find(1, start, end) < 0:
                taken[start:end] = b"\1" * (end - start)
                placed[start] = verdict
    return placed


def _occurrences(text: str, sentence: str) -> Iterator[Span]:
    start = text.find(sentence)
    while start >= 0:
        end = start + len(sentence)
        yield start, end
        start = text.find(sentence, end)


def confirmed(line: ReviewSentence, ticked: Sequence[Edit], comment: str) -> Verdict:
    """The ticked marks stand. With every mark unticked, the teacher has found nothing wrong."""
    if line.edits and not ticked:
        return Verdict(line.text, Decision.DISMISSED, (), comment)
    if line.verdict and line.verdict.outcome is Decision.CORRECTED:
        return Verdict(line.text, Decision.CORRECTED, tuple(ticked), comment)
    whole_sentence = (Edit(0, len(line.text), None, "wording"),)
    return Verdict(line.text, Decision.CONFIRMED, tuple(ticked) or whole_sentence, comment)


def rewritten(line: ReviewSentence, correction: str, comment: str) -> Verdict:
    edits = edits_between(line.text, correction, line.engine.edits)
    return Verdict(line.text, Decision.CORRECTED if edits else Decision.DISMISSED, edits, comment)


def commented(line: ReviewSentence, ticked: Sequence[Edit], comment: str) -> Verdict:
    """A comment confirms a flag, but on a sentence that nobody doubted it may well be praise."""
    if line.verdict and not line.verdict.edits:
        return Verdict(line.text, line.verdict.outcome, (), comment)
    if line.edits or line.engine.flagged:
        return confirmed(line, ticked, comment)
    return Verdict(line.text, Decision.COMMENTED, (), comment)


def lead_mistake(line: ReviewSentence) -> Confusion:
    """The mistake that a sentence is filed under. Verbs come first, vague marks last."""
    mistakes = [confusion(line.text, edit) for edit in line.engine.edits or line.edits]
    return min(mistakes, key=lambda c: list(RULES).index(c.rule), default=Confusion("wording", "", None))


def queue_order(queue: Sequence[ReviewSentence]) -> list[int]:
    """Indices into `queue`: strong flags first, then kind by kind, the commonest mistake of a kind first."""
    leads = [lead_mistake(line) for line in queue]
    counts = Counter(leads)

    def place(index: int) -> tuple[bool, int, int, str, str, float]:
        checked, lead = queue[index].engine, leads[index]
        kind = list(RULES).index(lead.rule)
        return not checked.strong, kind, -counts[lead], lead.wrong, lead.right or "", -checked.score

    return sorted(range(len(queue)), key=place)
