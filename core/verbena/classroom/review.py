"""A teacher's verdicts on sentences, and the queue of sentences that have none yet.

A verdict holds its sentence and its own corrections, and is found again by that sentence's text. So it
can be copied to a revision, and does not depend on what any model flags or where it splits sentences.
"""

from bisect import bisect_left, bisect_right
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from verbena.classroom.edits import Edit, edits_between
from verbena.classroom.phrases import is_accepted, phrase_of
from verbena.findings import RULES, Finding, Report, Span


class Decision(StrEnum):
    CONFIRMED = "confirmed"
    CORRECTED = "corrected"
    DISMISSED = "dismissed"
    COMMENTED = "commented"  # says nothing about right or wrong


@dataclass(frozen=True, order=True)
class WordComment:
    """On `start:end` of a sentence."""

    start: int
    end: int
    text: str


@dataclass(frozen=True)
class Verdict:
    """`undecided` are the engine's marks that still wait, when the teacher has ruled on only some."""

    sentence: str
    outcome: Decision
    edits: tuple[Edit, ...] = ()
    comment: str = ""
    undecided: tuple[Edit, ...] = ()
    word_comments: tuple[WordComment, ...] = ()

    @property
    def says_nothing(self) -> bool:
        return self.outcome is Decision.COMMENTED and not (self.comment or self.word_comments)

    @property
    def label(self) -> str:
        return "partly reviewed" if self.undecided else self.outcome.value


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
    """One sentence of a hand-in, with what the engine found and the teacher's verdict.

    `hidden` are marks that were taken off it because the teacher has accepted their words elsewhere.
    """

    text: str
    engine: CheckedSentence
    verdict: Verdict | None = None
    hidden: tuple[Edit, ...] = ()

    @property
    def start(self) -> int:
        return self.engine.start

    @property
    def end(self) -> int:
        return self.engine.end

    @property
    def waiting(self) -> bool:
        return bool(self.verdict.undecided) if self.verdict else self.engine.flagged

    @property
    def open_marks(self) -> tuple[Edit, ...]:
        """The marks that wait for the teacher. A flag with none counts as one on the whole sentence."""
        if self.verdict:
            return self.verdict.undecided
        return self.engine.edits or ((whole_sentence(self.text),) if self.engine.flagged else ())

    @property
    def edits(self) -> tuple[Edit, ...]:
        """The teacher's where she has ruled, else the engine's."""
        if not self.verdict:
            return self.engine.edits
        undecided = self.verdict.undecided
        return in_order([*self.verdict.edits, *undecided]) if undecided else self.verdict.edits


def whole_sentence(text: str) -> Edit:
    return Edit(0, len(text), None, "wording")


def in_order(edits: Iterable[Edit]) -> tuple[Edit, ...]:
    return tuple(sorted(edits, key=lambda edit: (edit.start, edit.end)))


def without_accepted(line: ReviewSentence, accepted: Collection[str]) -> ReviewSentence:
    """Without the open marks on words that the teacher has found right elsewhere in the class."""
    hidden = tuple(mark for mark in line.open_marks if is_accepted(line.text, mark, accepted))
    if not hidden:
        return line
    kept = tuple(mark for mark in line.open_marks if mark not in hidden)
    if line.verdict:
        return replace(line, verdict=replace(line.verdict, undecided=kept), hidden=hidden)
    engine = replace(line.engine, edits=kept, flagged=bool(kept), strong=line.engine.strong and bool(kept))
    return replace(line, engine=engine, hidden=hidden)


def proposal(finding: Finding) -> Edit:
    return Edit(
        finding.start, finding.end, next(iter(finding.suggestions), None), finding.rule, finding.point
    )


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
    return Verdict(line.text, Decision.CONFIRMED, tuple(ticked) or (whole_sentence(line.text),), comment)


def rewritten(line: ReviewSentence, correction: str, comment: str) -> Verdict:
    edits = edits_between(line.text, correction, line.engine.edits)
    return Verdict(line.text, Decision.CORRECTED if edits else Decision.DISMISSED, edits, comment)


def commented(line: ReviewSentence, ticked: Sequence[Edit], comment: str) -> Verdict:
    """A comment confirms a flag, but on a sentence that nobody doubted it may well be praise."""
    if line.verdict and not line.edits:
        return Verdict(line.text, line.verdict.outcome, (), comment)
    if line.edits or line.engine.flagged:
        return confirmed(line, ticked, comment)
    return Verdict(line.text, Decision.COMMENTED, (), comment)


def phrases_judged(line: ReviewSentence, verdict: Verdict | None) -> tuple[set[str], set[str]]:
    """The phrases of the engine's marks that a verdict on the whole sentence finds right, and the rest."""
    shown = line.engine.edits or ((whole_sentence(line.text),) if line.engine.flagged else ())
    # Rewriting a sentence does not say that the words which she changed were right.
    ruled = verdict is not None and verdict.outcome in (Decision.CONFIRMED, Decision.DISMISSED)
    upheld = {(edit.start, edit.end) for edit in verdict.edits} if verdict else set()
    right = {phrase_of(line.text, mark) for mark in shown if ruled and (mark.start, mark.end) not in upheld}
    confirmed_anyway = [mark for mark in line.hidden if (mark.start, mark.end) in upheld]
    return right, {phrase_of(line.text, mark) for mark in (*shown, *confirmed_anyway)} - right


def lead_mark(line: ReviewSentence) -> Edit:
    """The mark that a sentence is filed under. Verbs come first, vague marks last."""
    marks = line.engine.edits or line.edits
    return min(marks, key=lambda mark: list(RULES).index(mark.rule), default=whole_sentence(line.text))


def queue_order(queue: Sequence[ReviewSentence]) -> list[int]:
    """Indices into `queue`: strong flags first, then kind by kind, the commonest mistake of a kind first."""

    def mistake(line: ReviewSentence) -> tuple[int, str, str]:
        mark = lead_mark(line)
        return list(RULES).index(mark.rule), mark.point or "", (mark.replacement or "").lower()

    leads = [mistake(line) for line in queue]
    counts = Counter(leads)

    def place(index: int) -> tuple[bool, int, int, tuple[int, str, str], float]:
        checked, lead = queue[index].engine, leads[index]
        return not checked.strong, lead[0], -counts[lead], lead, -checked.score

    return sorted(range(len(queue)), key=place)
