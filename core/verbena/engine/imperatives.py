"""Judges the verb that opens an order or a request: "Borrow me your pen".

The encoder cuts a capitalised first word into odd pieces, and essays hold few imperatives. So it seldom sees
a wrong verb there, and guesses "Closer" for "Close your seat belt". It does both well after "Please".
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from verbena.engine.edit_labels import KEEP, SPECIAL
from verbena.engine.encoder.runtime import Encoder, Encoding
from verbena.engine.sentence import ReadSentence
from verbena.engine.settings import EngineSettings
from verbena.grammar.word_classes import CLASSES
from verbena.grammar.words import AUXILIARIES, DETERMINERS, PREPOSITIONS, forms_of
from verbena.text.story import Story
from verbena.text.tokens import Words

_CUE = ("Please",)
# An order has "yourself". "Thank you" and "Hope you are well" only leave out "I".
_START_AN_OBJECT = (CLASSES["objects"] | CLASSES["reflexives"] | DETERMINERS) - {"you", "that"}


def with_imperatives_judged(
    sentences: Sequence[ReadSentence], encoder: Encoder, settings: EngineSettings
) -> list[ReadSentence]:
    """The reading with the cue is taken where the verb is in doubt, unless the cue makes the rest worse."""
    orders = {
        n: each
        for n, each in enumerate(sentences)
        if _may_be_an_order(each) and not _has_a_label(each, settings)
    }
    encodings = read_after_cues(encoder, [(_CUE, each.words, each.plain.story) for each in orders.values()])
    judged = list(sentences)
    for (n, plain), encoding in zip(orders.items(), encodings, strict=True):
        cued = replace(plain, encoding=encoding, cue=_CUE)
        is_doubted = (
            cued.encoding.wrong_verb[0] >= settings.doubted_verb or plain.doubts[0] >= settings.least_doubt
        )
        if is_doubted and cued.doubt_outside(0, 1) < plain.doubt_outside(0, 1) + settings.hardly_any:
            judged[n] = cued
    return judged


def _may_be_an_order(sentence: ReadSentence) -> bool:
    verb, following, *_ = (*(word.lower() for word in sentence.words), "", "")
    return following in _START_AN_OBJECT and "VB" in forms_of(verb) and verb not in AUXILIARIES | PREPOSITIONS


def _has_a_label(sentence: ReadSentence, settings: EngineSettings) -> bool:
    """Whether the encoder knows a fix of another kind: "Thank a lot", "Except the gym", "Listen me"."""
    other_word, word_after = (
        sentence.encoding.replacements[0, len(SPECIAL) :],
        sentence.encoding.insertions[1],
    )
    return max(math.exp(other_word.max()), -math.expm1(word_after[KEEP])) >= settings.least_doubt


def read_after_cues(encoder: Encoder, sentences: Sequence[tuple[Words, Words, Story]]) -> list[Encoding]:
    """Each sentence is its cue, which may be empty, its words and its story. A cue leaves no rows."""
    cued = [
        ((*cue, *map(str.lower, words[:1]), *words[1:]) if cue else words, story)
        for cue, words, story in sentences
    ]
    return [
        _without_cue(encoding, len(cue)) if cue else encoding
        for (cue, _, _), encoding in zip(sentences, encoder.read(cued), strict=True)
    ]


def _without_cue(cued: Encoding, length: int) -> Encoding:
    """What is missing before the first word is what is missing before the cue, and not a comma after it."""
    rows = tuple(each[length:] for each in cued.rows)
    insertions = np.delete(cued.insertions, slice(1, length + 1), axis=0)
    return Encoding(
        rows, cued.wrong[length:], cued.wrong_verb[length:], cued.replacements[length:], insertions
    )
