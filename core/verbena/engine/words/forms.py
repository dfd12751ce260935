"""Reads the encoder's guesses, which are about word pieces, as guesses about words and their forms."""

from __future__ import annotations

import numpy as np

from verbena.engine.encoder.runtime import UNGUESSABLE
from verbena.model import Array, Part
from verbena.text.morphology import VERB_TAGS, verb_tags

TAGS = (*VERB_TAGS, "MD")
# How much likelier, in log-probability, the base form must be to replace the learner's.
_FAVOUR = 6.0
# The log of a share of a piece, about 5%.
_SMALL_SHARE = -3.0


def tag_bits(word: str) -> int:
    return sum(1 << TAGS.index(tag) for tag in verb_tags(word))


class Forms:
    """One entry a form, grouped by lemma. A form's guess is that of its first piece times its share of it.

    `columns` and `shares` have a second row for forms with a capital.
    """

    def __init__(self, lemmas: Array, pieces: Part) -> None:
        self._lemmas = lemmas
        self._columns, self._shares = pieces.arrays["columns"], pieces.arrays["shares"]

    def of_forms(self, guess: Array, capital: bool) -> Array:
        guesses: Array = guess[self._columns[int(capital)]] + self._shares[int(capital)]
        return guesses

    def of_lemmas(self, forms: Array, counted: Array | float = 1.0) -> Array:
        totals: Array = np.log(np.bincount(self._lemmas, np.exp(forms) * counted) + 1e-9)
        return totals

    def unguessable(self, capital: bool) -> Array:
        """Which forms start with a piece that no guess has."""
        unknown: Array = self._columns[int(capital)] < 0
        return unknown

    def borrows_guess(self, form: int, other: int) -> bool:
        """Whether two forms have one first piece, which seldom starts the first of them."""
        return bool(
            self._columns[0, form] == self._columns[0, other] and self._shares[0, form] < _SMALL_SHARE
        )

    def own(self, lemma: int) -> range:
        return range(*self._lemmas.searchsorted([lemma, lemma + 1]))


class VerbForms(Forms):
    def __init__(self, part: Part) -> None:
        super().__init__(part.arrays["verbs"], part)
        self._words: list[str] = part.data["words"]
        self._tags = part.arrays["tags"]

    def fitting(self, written: str) -> Array:
        """Which forms have the tense and person of the written one."""
        fits: Array = self._tags & tag_bits(written) > 0
        return fits

    def best(self, verb: int, forms: Array, fitting: Array, keeps_form: bool) -> str:
        """The learner's tense and person, unless the words before need the base form: "Can you said"."""
        own = self.own(verb)
        kept = max(own, key=lambda form: (fitting[form], forms[form]))
        base = own[0]
        return self._words[
            base if not keeps_form and forms[base] - _FAVOUR > forms[kept] > UNGUESSABLE else kept
        ]
