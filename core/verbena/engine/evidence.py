"""What the checkers share: a sentence that has been read, a change proposed for it, and learned weights."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from scipy.special import expit

from verbena.engine.encoder.runtime import Reading
from verbena.model import Array
from verbena.text.tokens import Words, is_word

# The number of other wrong words to be expected in a sentence that counts as otherwise right.
_HARDLY_ANY = 0.4


@dataclass(frozen=True)
class ReadSentence:
    words: Words
    tags: Words
    reading: Reading

    @cached_property
    def doubts(self) -> Array:
        """The chance that an examiner would change each word, or add something before it."""
        return expit(self.reading.wrong)  # type: ignore[no-any-return]

    def is_right_but_for(self, start: int, end: int) -> bool:
        """A lone doubt is often about a phrase that is only unexpected, so it needs a known fix."""
        return bool(self.doubts.sum() - self.doubts[start:end].sum() < _HARDLY_ANY)

    @cached_property
    def first_word(self) -> int:
        return next((n for n, word in enumerate(self.words) if is_word(word)), 0)


@dataclass(frozen=True)
class Proposal:
    """`options`, best first, could replace `words[start:end]`. `features` decide whether they should."""

    start: int
    end: int
    rule: str
    options: tuple[Words, ...]
    features: dict[str, float] = field(default_factory=dict)
    score: float = 0.0

    def applied_to(self, words: Words) -> Words:
        return words[: self.start] + self.options[0] + words[self.end :]


def weighted(features: Mapping[str, Any], weights: Mapping[str, float]) -> Any:
    """A linear model's score. Features are numbers, or arrays with a number for each candidate."""
    return sum((weights.get(name, 0.0) * value for name, value in features.items()), weights.get("bias", 0.0))
