"""Hard example mining: finds the sentences that a trained network still gets wrong."""

from __future__ import annotations

import random
from collections.abc import Sequence
from pathlib import Path

import torch
from tqdm import tqdm

from verbena.model import Part
from verbena.research.training.data.examples import INSERTION, REPLACEMENT, Example, ExampleMaker
from verbena.research.training.data.learners import LearnerSentence
from verbena.research.training.network.adapters import new_network, one_batch_a_core
from verbena.research.training.network.batches import batched, word_rows
from verbena.research.training.settings import MiningSettings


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
