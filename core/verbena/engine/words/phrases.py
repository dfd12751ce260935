"""A verb together with the preposition or particle that changes with it."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from verbena.text.morphology import ADVERB_PARTICLES, PARTICLES


class Phrase(NamedTuple):
    lemma: str
    particle: str = ""

    @property
    def is_phrasal(self) -> bool:
        """Whether the particle is part of the verb, as in "give up", and no preposition of what follows."""
        return self.particle in ADVERB_PARTICLES

    def __str__(self) -> str:
        return f"{self.lemma} {self.particle}".strip()


def particle_after(words: Sequence[str], index: int) -> str:
    following = words[index + 1].lower() if index + 1 < len(words) else ""
    return following if following in PARTICLES else ""
