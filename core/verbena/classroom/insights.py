"""What a class's mistakes add up to. They are the teacher's where there is a verdict, else the engine's."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from verbena.classroom.edits import Confusion, Edit, confusion
from verbena.classroom.review import ReviewSentence

UNCORRECTED = Confusion("wording", "", None)


@dataclass(frozen=True)
class ErrorCount:
    words: int = 0
    confirmed: int = 0
    unreviewed: int = 0

    def __add__(self, other: "ErrorCount") -> "ErrorCount":
        return ErrorCount(
            self.words + other.words, self.confirmed + other.confirmed, self.unreviewed + other.unreviewed
        )

    @property
    def per_100_words(self) -> float:
        return 100 * (self.confirmed + self.unreviewed) / max(self.words, 1)


class MistakeExample(NamedTuple):
    line: ReviewSentence
    edit: Edit


@dataclass(frozen=True)
class CommonMistake:
    """`examples` are those with a verdict first, then the shortest."""

    confusion: Confusion
    count: int
    learners: int
    examples: tuple[MistakeExample, ...]


def count_words(text: str) -> int:
    return sum(any(c.isalnum() for c in word) for word in text.split())


def count_errors(text: str, lines: Iterable[ReviewSentence]) -> ErrorCount:
    confirmed = unreviewed = 0
    for line in lines:
        if line.verdict:
            confirmed += len(line.verdict.edits)
        elif line.waiting:
            unreviewed += max(len(line.edits), 1)
    return ErrorCount(count_words(text), confirmed, unreviewed)


def commonest(essays: Iterable[tuple[str, Sequence[Sequence[ReviewSentence]]]]) -> list[CommonMistake]:
    """The mistakes that most learners share first, from each essay's writer and its hand-ins' sentences.

    A slip that is left in a revision counts once, however its sentence was changed around it.
    """
    examples: defaultdict[Confusion, list[MistakeExample]] = defaultdict(list)
    writers: defaultdict[Confusion, set[str]] = defaultdict(set)
    for learner, rounds in essays:
        for mistake, found in _mistakes_in(rounds).items():
            examples[mistake] += found
            writers[mistake].add(learner)
    common = [
        CommonMistake(
            mistake,
            len(found),
            len(writers[mistake]),
            tuple(sorted(found, key=lambda example: (not example.line.verdict, len(example.line.text)))),
        )
        for mistake, found in examples.items()
    ]
    return sorted(
        common, key=lambda each: (-each.learners, -each.count, each.confusion[:2], each.confusion.right or "")
    )


def _mistakes_in(rounds: Sequence[Sequence[ReviewSentence]]) -> dict[Confusion, list[MistakeExample]]:
    """Each mistake's places in the hand-in that has most of it. The newest verdict on a sentence holds."""
    judged = {line.text: line for lines in rounds for line in lines if line.verdict}
    most: dict[Confusion, list[MistakeExample]] = {}
    for lines in rounds:
        found = defaultdict(list)
        for line in (judged.get(line.text, line) for line in lines):
            for edit in line.edits:
                # Marks with no correction have no words to tell them apart, so they share a row.
                mistake = UNCORRECTED if edit.replacement is None else confusion(line.text, edit)
                found[mistake].append(MistakeExample(line, edit))
        most |= {
            mistake: places for mistake, places in found.items() if len(places) > len(most.get(mistake, ()))
        }
    return most
