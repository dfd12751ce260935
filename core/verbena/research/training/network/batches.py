"""Groups examples into batches, and computes a batch's loss."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Sequence

import numpy as np
import torch
from torch.nn import functional

from verbena.engine.encoder.pieces import PADDING
from verbena.research.training.data import examples as columns
from verbena.research.training.data.examples import IGNORED, Example, Likeliest, SoftLabels
from verbena.research.training.network.encoder import EncoderNetwork
from verbena.research.training.settings import AdapterSettings


def batched(examples: Sequence[Example], pieces: int, chance: random.Random) -> list[list[Example]]:
    """Sentences of like length go together, so that little is padding."""
    batches = list(_filled(sorted(examples, key=lambda example: len(example.pieces)), pieces))
    chance.shuffle(batches)
    return batches


def _filled(examples: Sequence[Example], pieces: int) -> Iterator[list[Example]]:
    batch: list[Example] = []
    for example in examples:
        if batch and (len(batch) + 1) * len(example.pieces) > pieces:
            yield batch
            batch = []
        batch.append(example)
    yield batch


def padded(batch: Sequence[Example]) -> torch.Tensor:
    length = max(len(example.pieces) for example in batch)
    return torch.tensor([example.pieces + [PADDING] * (length - len(example.pieces)) for example in batch])


def word_rows(network: EncoderNetwork, batch: Sequence[Example]) -> torch.Tensor:
    """The last layer's row for each word and each sentence's end."""
    pieces = padded(batch)
    starts = [n * pieces.shape[1] + start for n, example in enumerate(batch) for start in example.starts]
    rows: torch.Tensor = network(pieces)
    return rows[starts]


def loss(
    network: EncoderNetwork, batch: Sequence[Example], replacements: int, settings: AdapterSettings
) -> torch.Tensor:
    rows = word_rows(network, batch)
    targets = torch.from_numpy(np.concatenate([example.targets for example in batch])).T
    corpus = functional.one_hot(targets[columns.CORPUS], columns.CORPUS_BIASES)
    corpus[:, -1] = targets[columns.BOOSTED]
    scores = network.labels(rows) + corpus.float() @ network.corpus_biases
    judged = targets[columns.WRONG] != IGNORED
    hidden, corrected = targets[columns.MASKED] != IGNORED, targets[columns.INTENDED] != IGNORED
    masked, intended = network.guess(rows[hidden], rows[corrected])

    def yes_or_no(column: int) -> torch.Tensor:
        wanted = targets[column][judged].float()
        return functional.binary_cross_entropy_with_logits(scores[judged, column], wanted, reduction="sum")

    def choice(options: torch.Tensor, wanted: torch.Tensor) -> torch.Tensor:
        return functional.cross_entropy(options, wanted, reduction="sum", ignore_index=IGNORED)

    total = (
        yes_or_no(columns.WRONG)
        + settings.verb_weight * yes_or_no(columns.WRONG_VERB)
        + choice(scores[:, 2 : 2 + replacements], targets[columns.REPLACEMENT])
        + choice(scores[:, 2 + replacements :], targets[columns.INSERTION])
        + choice(masked, targets[columns.MASKED][hidden])
        + settings.intended_weight * choice(intended, targets[columns.INTENDED][corrected])
    )
    if labels := [example.soft for example in batch if example.soft]:
        taught = torch.tensor([bool(example.soft) for example in batch for _ in example.starts])
        total += _soft_loss(network, rows[taught], scores[taught], labels, replacements, settings)
    return total / (settings.pieces_a_batch * settings.batches_a_step)


def _soft_loss(
    network: EncoderNetwork,
    rows: torch.Tensor,
    scores: torch.Tensor,
    labels: Sequence[SoftLabels],
    replacements: int,
    settings: AdapterSettings,
) -> torch.Tensor:
    """Cross-entropy to the teacher's distributions, on all four heads."""

    def joined(head: Iterable[Likeliest]) -> list[torch.Tensor]:
        return [torch.from_numpy(np.concatenate(column)) for column in zip(*head, strict=True)]

    def choice(options: torch.Tensor, likeliest: torch.Tensor, chances: torch.Tensor) -> torch.Tensor:
        return -(options.log_softmax(1).gather(1, likeliest.long()) * chances).sum()

    doubts = torch.from_numpy(np.concatenate([each.doubts for each in labels]))
    weights = torch.tensor([1.0, settings.verb_weight])
    pieces, chances = joined(each.intended for each in labels)
    guessed = chances.any(1)
    _, intended = network.guess(rows[:0], rows[guessed])
    return (
        functional.binary_cross_entropy_with_logits(scores[:, :2], doubts, weights, reduction="sum")
        + choice(scores[:, 2 : 2 + replacements], *joined(each.replacements for each in labels))
        + choice(scores[:, 2 + replacements :], *joined(each.insertions for each in labels))
        + settings.intended_weight * choice(intended, pieces[guessed], chances[guessed])
    )
