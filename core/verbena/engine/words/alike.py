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


def reading_well(encoder: Encoder, target: Target, options: Mapping[int, Words], length: int = 1) -> set[int]:
    """The keys of the options that bring no new doubt in the place of `length` words. A few are tried."""
    tried = dict(list(options.items())[:MOST_READ_AGAIN])
    if not tried:
        return set()
    own, *others = map(np.sum, _doubts(encoder, target, list(tried.values()), length, _NEAR))
    return {key for key, doubt in zip(tried, others, strict=True) if doubt <= own + _RISE}


def reading_wrongly(encoder: Encoder, target: Target, options: Sequence[Words], length: int) -> set[Words]:
    """The options that would be marked in their turn: "did a mistake" for "made a mistake".

    The measure is the written word or the first option, since one of them is usually right.
    """
    if not options:
        return set()
    own, *others = map(np.max, _doubts(encoder, target, options, length, 0))
    least = min(own, others[0])
    return {option for option, doubt in zip(options, others, strict=True) if doubt >= least + _WRONG_RISE}


def _doubts(
    encoder: Encoder, target: Target, options: Sequence[Words], length: int, beside: int
) -> list[Array]:
    """In the written words and then in each option, with `beside` words on each side."""
    before, after = around(target.sentence.words, target.index)
    written, after = (target.word, *after[: length - 1]), after[length - 1 :]
    versions = [written, *options]
    sentences = [(*_leading_to(before, target, words), *words, *after) for words in versions]
    encodings = encoder.read([(words, Story.NONE) for words in sentences])
    return [
        expit(encoding.wrong[max(len(before) - beside, 0) : len(before) + len(words) + beside])
        for words, encoding in zip(versions, encodings, strict=True)
    ]


def _leading_to(before: Words, target: Target, words: Sequence[str]) -> Words:
    return (*before[:-1], target.article_for(words[0])) if target.article else before
