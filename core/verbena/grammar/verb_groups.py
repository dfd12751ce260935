"""A verb with its auxiliaries, such as "has not been waiting", and the tense that they make together."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import dropwhile, pairwise, takewhile

from verbena.grammar.words import (
    AUXILIARIES,
    BE,
    DO,
    HAVE,
    MID_ADVERBS,
    SUBJECTS,
    forms_of,
    spelt_out,
    verbs_of,
)
from verbena.text.morphology import MODALS
from verbena.text.tokens import Words

_IN_A_GROUP = AUXILIARIES | MID_ADVERBS


@dataclass(frozen=True)
class VerbGroup:
    """`words` leaves out adverbs, and is empty where there is no verb. `phrase` keeps them, for quoting."""

    words: Words = ()
    phrase: str = field(default="", compare=False)

    @classmethod
    def around(cls, before: Words, edited: Words, after: Words) -> VerbGroup:
        """The group that `edited` is part of. `after` holds only the verbs and adverbs that follow it."""
        inside = [word for word in spelt_out(edited) if word not in SUBJECTS]
        if not all(word in MODALS | MID_ADVERBS or verbs_of(word) for word in inside):
            return cls()
        earlier = takewhile(_IN_A_GROUP.__contains__, reversed(spelt_out(before[-4:])))
        words: list[str] = []
        for word in dropwhile(
            MID_ADVERBS.__contains__, (*reversed(list(earlier)), *inside, *spelt_out(after))
        ):
            words.append(word)
            if word not in _IN_A_GROUP:
                break
        while words and words[-1] in MID_ADVERBS - {"not"}:
            words.pop()
        phrase = " ".join(words).replace("can not", "cannot")
        return cls(tuple(word for word in words if word not in MID_ADVERBS), phrase)

    @property
    def first(self) -> str:
        return self.words[0] if self.words else ""

    @property
    def verb(self) -> str:
        return self.words[-1] if self.words else ""

    @property
    def time(self) -> str:
        """A modal verb, "past" or "present"; empty where the form does not show it, as in "put"."""
        if self.first in MODALS:
            return self.first
        if self.first in BE:
            return {"was": "past", "were": "past", "am": "present", "is": "present", "are": "present"}.get(
                self.first, ""
            )
        forms = forms_of(self.first)
        past, present = "VBD" in forms, bool(forms & {"VB", "VBP", "VBZ"})
        return "" if past == present else "past" if past else "present"

    @property
    def perfect(self) -> bool:
        return self._has(HAVE, "VBN")

    @property
    def continuous(self) -> bool:
        return self._has(BE, "VBG")

    @property
    def passive(self) -> bool:
        return self._has(BE, "VBN")

    @property
    def simple(self) -> bool:
        return len(self.words) == 1 or (len(self.words) == 2 and self.first in DO)

    def has_the_verb_of(self, other: VerbGroup) -> bool:
        return bool(verbs_of(self.verb) & verbs_of(other.verb))

    def _has(self, auxiliaries: frozenset[str], tag: str) -> bool:
        return any(one in auxiliaries and tag in forms_of(other) for one, other in pairwise(self.words))
