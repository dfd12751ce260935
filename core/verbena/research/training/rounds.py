"""Which sentences the adapters learn from, round by round."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from verbena.research.training import synthetic
from verbena.research.training.course import Tagged
from verbena.research.training.examples import FLUENT, Example, ExampleMaker
from verbena.research.training.learners import PARTLY_MARKED, LearnerSentence
from verbena.research.training.settings import Round
from verbena.research.training.textbook import Drills

_SYNTHETIC_MASKS = 0.4
_NATIVE_MASKS = 0.1


@dataclass(frozen=True)
class TrainingMaterial:
    learners: Sequence[LearnerSentence]
    native: Sequence[Tagged]
    course: Sequence[LearnerSentence]
    maker: ExampleMaker
    mistakes: synthetic.MistakeMaker
    drills: Drills

    def rounds(self, plan: Sequence[Round], chance: random.Random) -> Iterator[list[Example]]:
        shown = 0
        for stage in plan:
            made = list(self._real(stage, chance))
            made += self._from_native(stage, len(made), chance)
            course = self.course[shown : shown + round(stage.course * len(self.course))]
            shown += len(course)
            made += (self.maker.make(sentence, 0, chance) for sentence in course)
            chance.shuffle(made)
            yield made

    def _real(self, stage: Round, chance: random.Random) -> Iterator[Example]:
        has_exams = any(sentence.marked.corpus == "fce" for sentence in self.learners)
        for sentence in self.learners:
            corpus = sentence.marked.corpus
            share = 1.0 if corpus == "fce" or not has_exams else stage.others
            share *= 1.0 if sentence.marked.changes else stage.correct
            if corpus != PARTLY_MARKED and chance.random() < share:
                boosted = chance.random() < stage.spoiled
                shown = self.mistakes.spoil(sentence, chance) if boosted else sentence
                yield self.maker.make(shown, stage.masks, chance, boosted)
            elif sentence.swaps and chance.random() < stage.swaps:
                # Wrong verbs are rare and matter most, so every corpus lends its own to every round.
                yield self.maker.make(sentence, stage.masks, chance, boosted=True)

    def _from_native(self, stage: Round, real: int, chance: random.Random) -> Iterator[Example]:
        def drawn(share: float, corpus: str) -> list[LearnerSentence]:
            chosen = chance.choices(self.native, k=round(share * real)) if self.native else []
            return [LearnerSentence.correct(words, tags, corpus) for words, tags in chosen]

        for sentence in drawn(stage.synthetic, synthetic.CORPUS):
            yield self.maker.make(
                self.mistakes.spoil(sentence, chance), _SYNTHETIC_MASKS, chance, boosted=True
            )
        for sentence in (*drawn(stage.fluent, FLUENT), *self.drills.sentences(stage.drills, chance)):
            yield self.maker.make(sentence, _NATIVE_MASKS, chance)
