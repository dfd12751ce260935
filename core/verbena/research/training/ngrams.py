"""Lists the word pairs and triples that are familiar from the native text."""

from __future__ import annotations

from array import array
from collections.abc import Iterable

import numpy as np
from tqdm import tqdm

from verbena.engine.flags.ngrams import ngram_hashes, word_hashes
from verbena.model import Part
from verbena.text.lexicon import Lexicon
from verbena.text.tokens import Words

_RAREST = {"pair_gaps": 2, "triple_gaps": 3}


def count_ngrams(native: Iterable[tuple[Words, Words]], lexicon: Lexicon) -> Part:
    stream = array("I")
    for words, tags in tqdm(native, "n-grams", unit="sentence", unit_scale=True):
        stream.extend([*word_hashes(lexicon.normalise(words, tags)), 0])
    arrays = {}
    for (name, rarest), hashes in zip(
        _RAREST.items(), ngram_hashes(np.array(stream, np.uint32)), strict=True
    ):
        keys, counts = np.unique(hashes, return_counts=True)
        # The gaps between sorted hashes compress to half the size of the hashes.
        arrays[name] = np.diff(keys[counts >= rarest], prepend=np.uint32(0))
    return Part(arrays=arrays)
