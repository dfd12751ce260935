"""What a class's mistakes add up to. They are the teacher's where there is a verdict, else the engine's."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from verbena.classroom.edits import Confusion, Edit, confusion
from verbena.classroom.review import Line


@dataclass(frozen=True)
class Tally:
    words: int = 0
    confirmed: int = 0
    unreviewed: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.words + other.words, self.confirmed + other.confirmed, self.unreviewed + other.unreviewed
        )

    @property
    def per_100_words(self) -> float:
        return 100 * (self.confirmed + self.unreviewed) / max(self.words, 1)


class Example(NamedTuple):
    line: Line
    edit: Edit


@dataclass(frozen=True)
class Common:
    """`examples` are shortest first."""

    confusion: Confusion
    count: int
    learners: int
    examples: tuple[Example, ...]


def count_words(text: str) -> int:
    return sum(any(c.isalnum() for c in word) for word in text.split())


def tally(text: str, lines: Iterable[Line]) -> Tally:
    confirmed = unreviewed = 0
    for line in lines:
        if line.verdict:
            confirmed += len(line.verdict.edits)
        elif line.waiting:
            unreviewed += max(len(line.edits), 1)
    return Tally(count_words(text), confirmed, unreviewed)


def commonest(written: Iterable[tuple[str, Line]]) -> list[Common]:
    """From (learner, line) pairs, the mistakes with a known fix, those that most learners share first.

    A slip that is left in a revision counts once.
    """
    places: defaultdict[Confusion, dict[tuple[str, str, int], Example]] = defaultdict(dict)
    for learner, line in written:
        for edit in line.edits:
            if edit.replacement is not None:
                places[confusion(line.text, edit)][learner, line.text, edit.start] = Example(line, edit)
    found = [
        Common(
            mistake,
            len(seen),
            len({learner for learner, _, _ in seen}),
            tuple(sorted(seen.values(), key=lambda example: len(example.line.text))),
        )
        for mistake, seen in places.items()
    ]
    return sorted(found, key=lambda common: (-common.learners, -common.count, common.confusion))
