"""Hard example mining: trains a network again on the sentences that it still gets wrong."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch
from tqdm import tqdm

from verbena.model import Part
from verbena.research.training.data.examples import FLUENT, INSERTION, REPLACEMENT, Example, ExampleMaker
from verbena.research.training.data.learners import LearnerSentence
from verbena.research.training.data.rounds import TrainingMaterial
from verbena.research.training.network.adapters import (
    interpolated,
    new_network,
    one_batch_a_core,
    train_adapters,
)
from verbena.research.training.network.batches import batched, word_rows
from verbena.research.training.settings import MiningSettings

# Longer native sentences cost more time, and are less like what learners write.
_LONGEST_NATIVE = 19


def mined(
    start: Part,
    material: TrainingMaterial,
    settings: MiningSettings,
    weights: Path,
    checkpoint: Path,
    seed: int,
) -> Part:
    hard = missed(to_try(material, settings, random.Random(seed)), start, material.maker, settings, weights)
    end = train_adapters(replace(material, missed=hard), settings.adapters, weights, checkpoint, seed, start)
    return interpolated(start, end, settings.kept)


def to_try(
    material: TrainingMaterial, settings: MiningSettings, chance: random.Random
) -> list[LearnerSentence]:
    """The spoilers' examples show what a network has forgotten, and native sentences its false alarms."""
    short = [(words, tags) for words, tags in material.native if len(words) <= _LONGEST_NATIVE]
    native = chance.sample(short, min(settings.native, len(short)))
    return [
        *material.pairs,
        *chance.sample(material.spoilt, min(settings.spoilt, len(material.spoilt))),
        *(LearnerSentence.correct(words, tags, FLUENT) for words, tags in native),
    ]


def missed(
    sentences: Sequence[LearnerSentence],
    adapters: Part,
    maker: ExampleMaker,
    settings: MiningSettings,
    weights: Path,
) -> list[LearnerSentence]:
    """Those with a word whose right label, even if that is "keep", gets too small a chance."""
    chance = random.Random(0)
    examples = [maker.make(sentence, 0, chance) for sentence in sentences]
    batches = batched(examples, settings.adapters.pieces_a_batch, chance)
    network = new_network(maker, settings.adapters, weights, batches[:1], adapters)
    split = 2 + len(maker.replacements)

    @torch.no_grad()
    def missed_in(batch: list[Example]) -> list[int]:
        scores = network.labels(word_rows(network, batch)).split([len(each.starts) for each in batch])
        return [
            id(example)
            for example, own in zip(batch, scores, strict=True)
            if min(_least(own[:, 2:split], example, REPLACEMENT), _least(own[:, split:], example, INSERTION))
            < settings.least_chance
        ]

    with one_batch_a_core() as pool:
        found = {each for own in tqdm(pool.map(missed_in, batches), "mining", len(batches)) for each in own}
    return [sentence for sentence, example in zip(sentences, examples, strict=True) if id(example) in found]


def _least(scores: torch.Tensor, example: Example, column: int) -> float:
    return float(scores.softmax(1).gather(1, torch.from_numpy(example.targets[:, [column]])).min())
