"""Trains the adapters and heads, with a checkpoint every few minutes."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import reduce
from itertools import islice
from pathlib import Path
from typing import Any

import joblib
import numpy as np
import torch
from torch.nn import functional
from tqdm import tqdm

from verbena.engine.encoder.pieces import PADDING
from verbena.model import Part, replacing
from verbena.research.training import examples as columns
from verbena.research.training.examples import IGNORED, Example, ExampleMaker
from verbena.research.training.network import Network

_PIECES_A_BATCH = 440
_BATCHES_A_STEP = 4
_STEPS_A_CHECKPOINT = 200
_WARM_UP_STEPS = 60
# By the end of a parameter's name.
_RATES = {
    "up": 1.8e-3,
    "down": 1.5e-3,
    "dense.weight": 1.4e-4,
    "habits": 3e-3,
    "labels.weight": 2e-3,
    "bias": 4e-4,
}
_WEIGHT_DECAY = 0.1
_VERB_WEIGHT = 3.0
_MASKED_WEIGHT = 1.0
_INTENDED_WEIGHT = 0.5


def train_adapters(
    rounds: Iterable[list[Example]], maker: ExampleMaker, weights: Path, checkpoint: Path, seed: int
) -> Part:
    torch.manual_seed(seed)
    chance = random.Random(seed)
    batches = [batch for examples in rounds for batch in _batches(examples, chance)]
    network = _new_network(maker, weights, batches[:_BATCHES_A_STEP])
    _fit(network, batches, maker, checkpoint)
    return exported(network.state_dict(), maker)


def _fit(network: Network, batches: Sequence[list[Example]], maker: ExampleMaker, checkpoint: Path) -> None:
    steps = [batches[n : n + _BATCHES_A_STEP] for n in range(0, len(batches), _BATCHES_A_STEP)]
    optimisers = _optimisers(network)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, weights_only=True)
        network.load_state_dict(saved["network"])
        for optimiser, state in zip(optimisers, saved["optimisers"], strict=True):
            optimiser.load_state_dict(state)
        done = saved["step"]
    learned = [value for value in network.parameters() if value.requires_grad]

    def gradients(batch: list[Example]) -> Sequence[torch.Tensor]:
        return torch.autograd.grad(_loss(network, batch, len(maker.replacements)), learned)

    with (
        _one_batch_a_core() as pool,
        tqdm(islice(steps, done, None), "adapters", total=len(steps), initial=done, unit="step") as progress,
    ):
        for step, step_batches in enumerate(progress, done + 1):
            for value, *shares in zip(learned, *pool.map(gradients, step_batches), strict=True):
                value.grad = reduce(torch.add, shares)
            torch.nn.utils.clip_grad_norm_(learned, 1.0)
            for optimiser in optimisers:
                for group in optimiser.param_groups:
                    group["lr"] = group["peak"] * min(step / _WARM_UP_STEPS, 1 - (step - 1) / len(steps))
                optimiser.step()
            if step % _STEPS_A_CHECKPOINT == 0 or step == len(steps):
                states = [optimiser.state_dict() for optimiser in optimisers]
                with replacing(checkpoint) as unfinished:
                    torch.save(
                        {"network": network.state_dict(), "optimisers": states, "step": step}, unfinished
                    )


@contextmanager
def _one_batch_a_core() -> Iterator[ThreadPoolExecutor]:
    """Faster than sharing out each product: these are too small to keep several cores busy."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        with ThreadPoolExecutor(joblib.cpu_count(), initializer=torch.set_num_threads, initargs=(1,)) as pool:
            yield pool
    finally:
        torch.set_num_threads(threads)


def exported(state: dict[str, torch.Tensor], maker: ExampleMaker) -> Part:
    served = {**state, "labels.bias": state["labels.bias"] + state["habits"][0]}
    arrays = {name: value.numpy().astype(np.float16) for name, value in served.items() if name != "habits"}
    data = {"replacements": list(maker.replacements), "insertions": list(maker.insertions)}
    return Part(data, {**arrays, "vocabulary": np.array(list(maker.vocabulary), np.int32)})


def _new_network(maker: ExampleMaker, weights: Path, sample: Sequence[list[Example]]) -> Network:
    outputs = 2 + len(maker.replacements) + len(maker.insertions)
    pieces = _padded([example for batch in sample for example in batch])
    network = Network(weights, list(maker.vocabulary), outputs, columns.HABITS, pieces)
    with torch.no_grad():
        # Start from the base rates: most words are right.
        network.labels.weight.mul_(0.1)
        network.labels.bias.zero_()
        network.labels.bias[:4] = torch.tensor([-2.0, -4.5, 8.0, 4.5])
        network.labels.bias[2 + len(maker.replacements)] = 8.0
    return network


def _optimisers(network: Network) -> list[torch.optim.Optimizer]:
    """The adapters learn faster with Muon, which keeps all of their few directions in use."""

    def groups(*endings: str) -> list[dict[str, Any]]:
        learned = [(name, value) for name, value in network.named_parameters() if value.requires_grad]
        return [
            {"params": [value for name, value in learned if name.endswith(ending)], "peak": _RATES[ending]}
            for ending in endings
        ]

    return [
        torch.optim.Muon(
            groups("up", "down"), weight_decay=_WEIGHT_DECAY, momentum=0.9, adjust_lr_fn="match_rms_adamw"
        ),
        torch.optim.AdamW(
            groups("dense.weight", "habits", "labels.weight", "bias"),
            betas=(0.9, 0.98),
            weight_decay=0,
            fused=True,
        ),
    ]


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
    if batch:
        yield batch


def _padded(batch: Sequence[Example]) -> torch.Tensor:
    length = max(len(example.pieces) for example in batch)
    return torch.tensor([example.pieces + [PADDING] * (length - len(example.pieces)) for example in batch])


def _loss(network: Network, batch: Sequence[Example], replacements: int) -> torch.Tensor:
    pieces = _padded(batch)
    starts = [n * pieces.shape[1] + start for n, example in enumerate(batch) for start in example.starts]
    rows = network(pieces)[starts]
    targets = torch.from_numpy(np.concatenate([example.targets for example in batch])).T
    habits = functional.one_hot(targets[columns.CORPUS], columns.HABITS)
    habits[:, -1] = targets[columns.BOOSTED]
    scores = network.labels(rows) + habits.float() @ network.habits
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
