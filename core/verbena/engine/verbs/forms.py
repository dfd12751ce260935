"""Reads the encoder's guesses, which are about word pieces, as guesses about verbs and their forms."""

from __future__ import annotations

import numpy as np

from verbena.model import Array, Part
from verbena.text.morphology import VERB_TAGS, verb_tags

TAGS = (*VERB_TAGS, "MD")


def tag_bits(word: str) -> int:
    return sum(1 << TAGS.index(tag) for tag in verb_tags(word))


class VerbForms:
    """One entry a form, grouped by verb. A form's guess is that of its first piece times its share of it.

    `columns` and `shares` have a second row for forms with a capital.
    """

    def __init__(self, part: Part) -> None:
        self._words: list[str] = part.data["words"]
        self._verbs, self._tags = part.arrays["verbs"], part.arrays["tags"]
        self._columns, self._shares = part.arrays["columns"], part.arrays["shares"]

    def of_forms(self, guess: Array, capital: bool) -> Array:
        guesses: Array = guess[self._columns[int(capital)]] + self._shares[int(capital)]
        return guesses

    def fitting(self, written: str) -> Array:
        """Which forms have the tense and person of the written one."""
        fits: Array = self._tags & tag_bits(written) > 0
        return fits

    def of_verbs(self, forms: Array, counted: Array | float = 1.0) -> Array:
        totals: Array = np.log(np.bincount(self._verbs, np.exp(forms) * counted) + 1e-9)
        return totals

    def best(self, verb: int, forms: Array, fitting: Array) -> str:
        """The likeliest of a verb's fitting forms, or of all its forms if none fits."""
        own = range(*self._verbs.searchsorted([verb, verb + 1]))
        return self._words[max(own, key=lambda form: (fitting[form], forms[form]))]
