"""A verb in a sentence, for which replacements are wanted."""

from __future__ import annotations

from dataclasses import dataclass

from verbena.engine.encoder.pieces import MASK
from verbena.engine.evidence import ReadSentence
from verbena.engine.verbs.features import object_of
from verbena.engine.verbs.phrases import Phrase, particle_after
from verbena.text.morphology import verb_lemma
from verbena.text.tokens import Words

# Words kept on each side of a hidden verb. Those further away cost time and say little about it.
_REACH = 8


@dataclass(frozen=True)
class Target:
    sentence: ReadSentence
    index: int

    @property
    def word(self) -> str:
        return self.sentence.words[self.index]

    @property
    def phrase(self) -> Phrase:
        return Phrase(verb_lemma(self.word.lower()) or "", particle_after(self.sentence.words, self.index))

    @property
    def noun(self) -> str:
        return object_of(self.sentence.words, self.sentence.tags, self.index)

    def frames(self, other_particles: bool) -> dict[str, Words]:
        """The words around the verb, with it hidden: with its particle kept, dropped or changed."""
        words, particle = self.sentence.words, self.phrase.particle
        before, after = words[: self.index][-_REACH:], words[self.index + 1 :][:_REACH]
        frames = {"keeps": (*before, MASK, *after)}
        if other_particles:
            frames["changes"] = (*before, MASK, MASK, *after[bool(particle) :])
            if particle:
                frames["drops"] = (*before, MASK, *after[1:])
        return frames
