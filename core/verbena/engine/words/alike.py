"""Which ranked candidates keep a word's meaning, and how well they read in its place."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

import numpy as np
from scipy.special import expit

from verbena.engine.encoder.runtime import Encoder
from verbena.engine.words.target import Target, around
from verbena.model import Array
from verbena.text.story import Story
from verbena.text.tokens import Words

# How usual the shared sense must be for a WordNet synonym to count.
_LEAST_SYNONYM = 0.1
# Log-probabilities. The mean of the two guesses must reach the first for a listed word, and the second for a
# synonym from WordNet, which is more often of another sense.
_LEAST_IF_LISTED, _LEAST_IF_SYNONYM = -12.0, -9.0
# How far the masked guess may fall below the written word's. In a set phrase such as "by the way", where
# that word is all but certain, it may fall less far.
_FALL, _FALL_IN_A_SET_PHRASE, _SET_PHRASE = 8.0, 5.0, -0.1
MOST_READ_AGAIN = 8
# A candidate may add so much doubt to itself and the two words on each side.
_RISE, _NEAR = 0.25, 2
# One that adds so much to itself is wrong English there.
_WRONG_RISE = 0.4


def may_be_alike(relations: Mapping[str, Array], masked: Array, intended: Array, own_fit: float) -> Array:
    """The thesaurus knows no context, so the encoder's guesses must bear it out."""
    mean = (masked + intended) / 2
    is_listed = (relations["listed"] > 0) & (mean >= _LEAST_IF_LISTED)
    is_synonym = (relations["synonyms"] >= _LEAST_SYNONYM) & (mean >= _LEAST_IF_SYNONYM)
    fall = _FALL_IN_A_SET_PHRASE if own_fit > _SET_PHRASE else _FALL
    alike: Array = (is_listed | is_synonym) & (masked >= own_fit - fall)
    return alike


class Readings:
    """How options read in the place of a target's `length` words. None is read twice."""

    def __init__(self, encoder: Encoder, target: Target, length: int = 1) -> None:
        self._encoder, self.target = encoder, target
        self._before, after = around(target.sentence.words, target.index)
        self._written, self._after = (target.word, *after[: length - 1]), after[length - 1 :]
        self._read: dict[Words, Array] = {}

    def well(self, options: Mapping[int, Words]) -> set[int]:
        """The keys of the options that bring no new doubt. A few are tried."""
        tried = dict(list(options.items())[:MOST_READ_AGAIN])
        if not tried:
            return set()
        own, *others = map(np.sum, self._doubts(list(tried.values()), _NEAR))
        return {key for key, doubt in zip(tried, others, strict=True) if doubt <= own + _RISE}

    def wrongly(self, options: Sequence[Words]) -> set[Words]:
        """The options that would be marked in their turn: "did a mistake" for "made a mistake".

        The measure is the written word or the first option, since one of them is usually right.
        """
        if not options:
            return set()
        own, *others = map(np.max, self._doubts(options, 0))
        least = min(own, others[0])
        return {option for option, doubt in zip(options, others, strict=True) if doubt >= least + _WRONG_RISE}

    def _doubts(self, options: Sequence[Words], beside: int) -> list[Array]:
        """In the written words and then in each option, with `beside` words on each side."""
        versions, start = [self._written, *options], len(self._before)
        unread = [words for words in versions if words not in self._read]
        sentences = [
            (*_leading_to(self._before, self.target, words), *words, *self._after) for words in unread
        ]
        encodings = self._encoder.read([(words, Story.NONE) for words in sentences])
        self._read.update(zip(unread, (expit(each.wrong) for each in encodings), strict=True))
        return [self._read[words][max(start - beside, 0) : start + len(words) + beside] for words in versions]


def _leading_to(before: Words, target: Target, words: Sequence[str]) -> Words:
    return (*before[:-1], target.article_for(words[0])) if target.article else before
