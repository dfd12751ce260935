"""A grammar point: one thing that a teacher would teach."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass

from verbena.grammar.context import EditContext

Recogniser = Callable[[EditContext], str | None]
"""Gives the reason for a change that mends the point's mistake, and None for any other change."""

_EXAMPLE = re.compile(r"(.*)\[(.+?)\|(.+)\](.*)")


@dataclass(frozen=True)
class MinimalPair:
    """A sentence with one mistake. `mistake` and `answers` are never empty. The best answer is first."""

    before: str
    mistake: str
    answers: tuple[str, ...]
    after: str

    @classmethod
    def parse(cls, line: str) -> MinimalPair:
        """From "Did you [went|go] home?". More answers may follow, each after a bar."""
        match = _EXAMPLE.fullmatch(line.strip())
        if match is None:
            raise ValueError(f"No [mistake|answer] in {line!r}")
        return cls(match[1], match[2], tuple(match[3].split("|")), match[4])

    @property
    def wrong(self) -> str:
        return self.before + self.mistake + self.after

    @property
    def right(self) -> str:
        return self.before + self.answers[0] + self.after


@dataclass(frozen=True)
class Point:
    """`hint` gives no answer away. `examples` go with the lesson, and `items` are for practice."""

    id: str
    rule: str
    name: str
    hint: str
    lesson: str
    examples: tuple[MinimalPair, ...]
    items: tuple[MinimalPair, ...]
    recognise: Recogniser


def point(
    id: str, rule: str, name: str, *, hint: str, lesson: str, examples: str, items: str
) -> Callable[[Recogniser], Point]:
    """Makes a point of the recogniser below it. `examples` and `items` have one sentence on each line."""

    def parsed(lines: str) -> tuple[MinimalPair, ...]:
        return tuple(map(MinimalPair.parse, lines.strip().splitlines()))

    return lambda recognise: Point(
        id, rule, name, hint, " ".join(lesson.split()), parsed(examples), parsed(items), recognise
    )
