"""Trains the adapters and heads, with a checkpoint every few minutes."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from pathlib import Path

import numpy as np
import torch
from torch.nn import functional
from tqdm import tqdm

from verbena.encoder.pieces import PADDING
from verbena.model import Part
from verbena.training import examples as columns
from verbena.training.examples import IGNORED, Example, ExampleMaker
from verbena.training.network import Network

_PIECES_A_BATCH = 440
_BATCHES_A_STEP = 3
_STEPS_A_CHECKPOINT = 200
_WARM_UP_STEPS = 100
_LEARNING_RATE = 7e-4
_VERB_WEIGHT = 3.0
_MASKED_WEIGHT = 1.0
_INTENDED_WEIGHT = 0.5


def train_adapters(
    rounds: Iterable[list[Example]], maker: ExampleMaker, weights: Path, checkpoint: Path, seed: int
) -> Part:
    torch.manual_seed(seed)
    chance = random.Random(seed)
    batches = [batch for examples in rounds for batch in _batches(examples, chance)]
    steps = [batches[n : n + _BATCHES_A_STEP] for n in range(0, len(batches), _BATCHES_A_STEP)]
    network = _new_network(maker, weights)
    optimiser = _optimiser(network)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, weights_only=True)
        network.load_state_dict(saved["network"])
        optimiser.load_state_dict(saved["optimiser"])
        done = saved["step"]
    with tqdm(islice(steps, done, None), "adapters", total=len(steps), initial=done, unit="step") as progress:
        for step, step_batches in enumerate(progress, done + 1):
            for group in optimiser.param_groups:
                group["lr"] = group["peak"] * min(
                    step / _WARM_UP_STEPS, 1, 1.4 * (1 - (step - 1) / len(steps))
                )
            for batch in step_batches:
                torch.autograd.backward(_loss(network, batch, len(maker.replacements)))
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimiser.step()
            optimiser.zero_grad()
            if step % _STEPS_A_CHECKPOINT == 0 or step == len(steps):
                state = {"network": network.state_dict(), "optimiser": optimiser.state_dict(), "step": step}
                torch.save(state, checkpoint.with_suffix(".part"))
                checkpoint.with_suffix(".part").replace(checkpoint)
    return exported(network.state_dict(), maker)


def exported(state: dict[str, torch.Tensor], maker: ExampleMaker) -> Part:
    served = {**state, "labels.bias": state["labels.bias"] + state["habits"][0]}
    arrays = {name: value.numpy().astype(np.float16) for name, value in served.items() if name != "habits"}
    data = {"replacements": list(maker.replacements), "insertions": list(maker.insertions)}
    return Part(data, {**arrays, "vocabulary": np.array(list(maker.vocabulary), np.int32)})


def _new_network(maker: ExampleMaker, weights: Path) -> Network:
    outputs = 2 + len(maker.replacements) + len(maker.insertions)
    network = Network(weights, list(maker.vocabulary), outputs, columns.CORPUS_COUNT)
    with torch.no_grad():
        # Start from the base rates: most words are right.
        network.labels.weight.mul_(0.1)
        network.labels.bias.zero_()
        network.labels.bias[:4] = torch.tensor([-2.0, -4.5, 8.0, 4.5])
        network.labels.bias[2 + len(maker.replacements)] = 8.0
    return network


def _optimiser(network: Network) -> torch.optim.Optimizer:
    def share(name: str) -> float:
        if name == "habits":
            return 3.0
        return 0.2 if "dense" in name or name.endswith("down") else 1.0

    groups = [
        {
            "params": [value],
            "peak": _LEARNING_RATE * share(name),
            "weight_decay": 0.05 if name.endswith("up") else 0,
        }
        for name, value in network.named_parameters()
        if value.requires_grad
    ]
    return torch.optim.AdamW(groups, betas=(0.9, 0.98), fused=True)


def _batches(examples: Sequence[Example], chance: random.Random) -> list[list[Example]]:
    """Sentences of like length go together, so that little is padding."""
    batches = list(_filled(sorted(examples, key=lambda example: len(example.pieces))))
    chance.shuffle(batches)
    return batches


def _filled(examples: Sequence[Example]) -> Iterator[list[Example]]:
    batch: list[Example] = []
    for example in examples:
        if batch and (len(batch) + 1) * len(example.pieces) > _PIECES_A_BATCH:
            yield batch
            batch = []
        batch.append(example)
    yield batch


def _loss(network: Network, batch: Sequence[Example], replacements: int) -> torch.Tensor:
    length = max(len(example.pieces) for example in batch)
    pieces = torch.tensor([example.pieces + [PADDING] * (length - len(example.pieces)) for example in batch])
    rows = network(pieces)[
        [n * length + start for n, example in enumerate(batch) for start in example.starts]
    ]
    targets = torch.from_numpy(np.concatenate([example.targets for example in batch])).T
    scores = network.labels(rows) + network.habits[targets[columns.CORPUS]]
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
        + _VERB_WEIGHT * yes_or_no(columns.WRONG_VERB)
        + choice(scores[:, 2 : 2 + replacements], targets[columns.REPLACEMENT])
        + choice(scores[:, 2 + replacements :], targets[columns.INSERTION])
        + _MASKED_WEIGHT * choice(masked, targets[columns.MASKED][hidden])
        + _INTENDED_WEIGHT * choice(intended, targets[columns.INTENDED][corrected])
    )
    return total / (_PIECES_A_BATCH * _BATCHES_A_STEP)
