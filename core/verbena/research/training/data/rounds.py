"""Which sentences the adapters learn from, round by round."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, cycle, islice

from verbena.research.training.data import mistakes
from verbena.research.training.data.drills import Drills
from verbena.research.training.data.examples import FLUENT, Example, ExampleMaker
from verbena.research.training.data.learners import PARTLY_MARKED, LearnerSentence
from verbena.research.training.data.mistakes import MistakeMaker
from verbena.research.training.data.spoiling import Tagged
from verbena.research.training.settings import Round
from verbena.text.lexicon import Lexicon

_SYNTHETIC_MASKS = 0.4
_NATIVE_MASKS = 0.1
# A count in 50 million words.
_RARE = 100


@dataclass(frozen=True)
class TrainingMaterial:
    learners: Sequence[LearnerSentence]
    native: Sequence[Tagged]
    with_rare_words: Sequence[Tagged]
    spoilt: Sequence[LearnerSentence]
    pairs: Sequence[LearnerSentence]
    maker: ExampleMaker
    mistakes: MistakeMaker
    drills: Drills
    taught: Sequence[Example] = ()
    missed: Sequence[LearnerSentence] = ()

    def rounds(self, plan: Sequence[Round], chance: random.Random) -> Iterator[list[Example]]:
        spoilt, pairs, taught = cycle(self.spoilt), cycle(self.pairs), cycle(self.taught)
        for stage in plan:
            made = list(self._real(stage, chance))
            made += self._from_native(stage, len(made), chance)
            shown = list(islice(pairs, round(stage.pairs * len(self.pairs))))
            shown += chance.sample(self.missed, round(stage.missed * len(self.missed)))
            wrong = [pair for pair in shown if pair.marked.changes]
            written = chain(
                islice(spoilt, round(stage.spoilers * len(self.spoilt))),
                shown,
                map(_corrected, chance.sample(wrong, round(stage.corrected * len(wrong)))),
            )
            made += (self.maker.make(sentence, 0, chance) for sentence in written)
            made += islice(taught, round(stage.taught * len(self.taught)))
            chance.shuffle(made)
            yield made

    def _real(self, stage: Round, chance: random.Random) -> Iterator[Example]:
        has_exams = any(sentence.marked.corpus == "fce" for sentence in self.learners)
        for sentence in self.learners:
            corpus = sentence.marked.corpus
            share = stage.exams if corpus == "fce" or not has_exams else stage.others
            share *= 1.0 if sentence.marked.changes else stage.correct
            if corpus != PARTLY_MARKED and chance.random() < share:
                boosted = chance.random() < stage.spoiled
                shown = self.mistakes.spoil(sentence, chance) if boosted else sentence
                yield self.maker.make(shown, stage.masks, chance, boosted)
            elif sentence.swaps and chance.random() < stage.swaps:
                # Wrong verbs are rare and matter most, so every corpus lends its own to every round.
                yield self.maker.make(sentence, stage.masks, chance, boosted=True)

    def _from_native(self, stage: Round, real: int, chance: random.Random) -> Iterator[Example]:
        def drawn(share: float, corpus: str, source: Sequence[Tagged] = self.native) -> list[LearnerSentence]:
            chosen = chance.choices(source, k=round(share * real)) if source else []
            return [LearnerSentence.correct(words, tags, corpus) for words, tags in chosen]

        for sentence in drawn(stage.synthetic, mistakes.CORPUS):
            yield self.maker.make(
                self.mistakes.spoil(sentence, chance), _SYNTHETIC_MASKS, chance, boosted=True
            )
        fluent = drawn(stage.fluent, FLUENT) + drawn(stage.rare, FLUENT, self.with_rare_words)
        for sentence in (*fluent, *self.drills.sentences(stage.drills, chance)):
            yield self.maker.make(sentence, _NATIVE_MASKS, chance)


def with_rare_words(native: Sequence[Tagged], lexicon: Lexicon) -> list[Tagged]:
    """In learners' essays a rare word is mostly a slip, so from them alone "lodger" would look misspelt."""
    rare = {word for word, count in lexicon.counts.items() if count < _RARE}
    return [(words, tags) for words, tags in native if not rare.isdisjoint(words)]


def _corrected(pair: LearnerSentence) -> LearnerSentence:
    return LearnerSentence.correct(pair.corrected, pair.corrected_tags, pair.marked.corpus, pair.marked.story)
