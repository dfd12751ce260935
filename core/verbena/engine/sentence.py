"""A sentence before and after the encoder has read it."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from scipy.special import expit

from verbena.engine.encoder.runtime import Encoding
from verbena.grammar.patterns import Traits, traits
from verbena.model import Array
from verbena.text.story import Story
from verbena.text.tokens import Words, is_word


class PlainSentence(NamedTuple):
    """All that a sentence's marks depend on. One that was typed in capitals is given in ordinary case."""

    words: Words
    story: Story = Story.NONE
    shouted: bool = False


@dataclass(frozen=True)
class ReadSentence:
    plain: PlainSentence
    tags: Words
    encoding: Encoding
    # The positions of words in another language.
    foreign: frozenset[int] = frozenset()
    # Words that the encoder read before the sentence, whose first word it then saw in lower case.
    cue: Words = ()

    @property
    def words(self) -> Words:
        return self.plain.words

    @cached_property
    def traits(self) -> list[Traits]:
        return traits(self.words, self.tags)

    @cached_property
    def doubts(self) -> Array:
        """The chance that an examiner would change each word, or add something before it."""
        return expit(self.encoding.wrong)  # type: ignore[no-any-return]

    def doubt_outside(self, start: int, end: int) -> float:
        """The number of wrong words to be expected outside a span."""
        return float(self.doubts.sum() - self.doubts[max(start, 0) : end].sum())

    @cached_property
    def first_word(self) -> int:
        return next((n for n, word in enumerate(self.words) if is_word(word)), 0)
