"""How familiar a sentence's word pairs and triples are to native writers."""

from __future__ import annotations

import zlib
from collections.abc import Sequence

import numpy as np

from verbena.model import Array, Part

# Fujishima and Ishizaki leave out sentences of fewer than four words.
FEWEST_WORDS = 4
_MIXER = np.uint32(0x9E3779B1)


def word_hashes(normalised: Sequence[str]) -> list[int]:
    return [zlib.crc32(word.encode()) for word in normalised]


def ngram_hashes(words: Array) -> tuple[Array, Array]:
    """The hashes of the pairs and of the triples in an array of word hashes."""
    pairs = words[:-1] * _MIXER + words[1:]
    return pairs, pairs[:-1] * _MIXER + words[2:]


class NativeNgrams:
    def __init__(self, part: Part) -> None:
        self._known = [np.cumsum(part.arrays[name], dtype=np.uint32) for name in ("pair_gaps", "triple_gaps")]

    def unfamiliar(self, normalised: Sequence[str]) -> tuple[int, int]:
        """How many of the pairs, and of the triples, are rare or absent in the native text."""
        hashes = ngram_hashes(np.array(word_hashes(normalised), np.uint32))
        pairs, triples = (
            int((known.take(known.searchsorted(keys), mode="clip") != keys).sum())
            for known, keys in zip(self._known, hashes, strict=True)
        )
        return pairs, triples
