"""Which sentences the adapters learn from, round by round: made-up mistakes first, exam essays last."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from verbena.research.training import synthetic
from verbena.research.training.examples import FLUENT, Example, ExampleMaker
from verbena.research.training.learners import PARTLY_MARKED, LearnerSentence
from verbena.research.training.textbook import Drills
from verbena.text.tokens import Words

_SYNTHETIC_MASKS = 0.4
_NATIVE_MASKS = 0.1


@dataclass(frozen=True)
class Round:
    """A pass over the real sentences, of which the share `spoiled` gain more wrong verbs.

    For each real sentence there are `synthetic` native ones with mistakes put in, and `fluent` ones left as
    they are. `drills` counts sentences for each textbook confusion.
    """

    spoiled: float
    synthetic: float
    fluent: float
    drills: int
    masks: float = 0.1
    partly_marked: bool = False
    exam_only: bool = False


PLAN = (
    Round(spoiled=1.0, synthetic=0.6, fluent=0.0, drills=6, partly_marked=True),
    Round(spoiled=0.25, synthetic=0.5, fluent=0.12, drills=20),
    Round(spoiled=0.0, synthetic=0.0, fluent=0.12, drills=6, masks=0.04, exam_only=True),
)


def rounds(
    sentences: Sequence[LearnerSentence],
    native: Sequence[tuple[Words, Words]],
    maker: ExampleMaker,
    mistakes: synthetic.MistakeMaker,
    drills: Drills,
    chance: random.Random,
) -> Iterator[list[Example]]:
    has_exams = any(sentence.marked.corpus == "fce" for sentence in sentences)

    def is_taken(sentence: LearnerSentence, stage: Round) -> bool:
        if sentence.marked.corpus == PARTLY_MARKED:
            return stage.partly_marked and bool(sentence.marked.changes)
        return sentence.marked.corpus == "fce" or not (stage.exam_only and has_exams)

    def drawn(count: float, corpus: str) -> list[LearnerSentence]:
        chosen = chance.choices(native, k=round(count)) if native else []
        return [LearnerSentence.correct(words, tags, corpus) for words, tags in chosen]

    for stage in PLAN:
        made = []
        for sentence in sentences:
            if is_taken(sentence, stage):
                boosted = chance.random() < stage.spoiled
                shown = mistakes.spoil(sentence, chance) if boosted else sentence
                made.append(maker.make(shown, stage.masks, chance, boosted))
            elif sentence.swaps:
                # Wrong verbs are rare and matter most, so every corpus lends its own to every round.
                made.append(maker.make(sentence, stage.masks, chance, boosted=True))
        real = len(made)
        for sentence in drawn(stage.synthetic * real, synthetic.CORPUS):
            made.append(maker.make(mistakes.spoil(sentence, chance), _SYNTHETIC_MASKS, chance, boosted=True))
        for sentence in (*drawn(stage.fluent * real, FLUENT), *drills.sentences(stage.drills, chance)):
            made.append(maker.make(sentence, _NATIVE_MASKS, chance))
        chance.shuffle(made)
        yield made
