"""Whether a sentence stands in a story that is told in the past tense."""

from __future__ import annotations

from collections.abc import Sequence
from enum import IntEnum
from functools import lru_cache

from verbena.text.morphology import verb_tags
from verbena.text.tokens import Words

_PRESENT = frozenset(
    {"am", "is", "are", "has", "have", "do", "does", "will", "can", "isn't", "aren't", "don't", "doesn't"}
    | {"can't", "won't", "i'm", "it's", "i've", "i'll", "that's", "hope", "think", "please"}
)
_PAST = frozenset({"was", "were", "wasn't", "weren't", "didn't", "couldn't", "hadn't"})
# After these, a word such as "closed" is not a past tense.
_BEFORE_PARTICIPLES = frozenset({"be", "been", "get", "feel", "very", "a", "an", "the", "to", "if", "well"})


class Story(IntEnum):
    NONE = 0
    BEFORE = 1
    """The sentence before is in the past, and the one after is not in the present."""
    AROUND = 2
    """The sentences on both sides are in the past."""


def stories(sentences: Sequence[Words]) -> list[Story]:
    tenses = [0, *map(_pastness, sentences), 0]
    return [
        Story.NONE if before <= 0 or after < 0 else Story.AROUND if after else Story.BEFORE
        for before, after in zip(tenses, tenses[2:], strict=False)
    ]


def _pastness(words: Words) -> int:
    """1 for the past, -1 for the present, 0 for both or neither. It needs no tags, so it costs little."""
    lowered = [word.lower() for word in words]
    past = any(
        is_past(word) and before not in _BEFORE_PARTICIPLES
        for before, word in zip(["a", *lowered], lowered, strict=False)
    )
    present = any(
        word in _PRESENT and before not in ("to", "didn't", "not")
        for before, word in zip(["", *lowered], lowered, strict=False)
    )
    return past - present


@lru_cache(maxsize=50_000)
def is_past(word: str) -> bool:
    tags = verb_tags(word)
    return word in _PAST or ("VBD" in tags and "VB" not in tags)
