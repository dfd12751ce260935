"""Trains the adapters and heads, with a checkpoint every few minutes."""

from __future__ import annotations

import random
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import reduce
from pathlib import Path
from typing import Any

import joblib
import numpy as np
import torch
from tqdm import tqdm

from verbena.model import Array, Part, replacing
from verbena.research.training.data.examples import CORPUS_BIASES, Example, ExampleMaker
from verbena.research.training.data.rounds import TrainingMaterial
from verbena.research.training.network.batches import batched, loss, padded
from verbena.research.training.network.encoder import EncoderNetwork
from verbena.research.training.network.muon import Muon
from verbena.research.training.settings import AdapterSettings

_STEPS_A_CHECKPOINT = 100

Step = tuple[list[list[Example]], float]
"""The batches of one update, and its learning rate as a share of the peak."""


def train_adapters(
    material: TrainingMaterial,
    settings: AdapterSettings,
    weights: Path,
    checkpoint: Path,
    seed: int,
    start: Part | None = None,
) -> Part:
    """`start` holds adapters with the same labels, from which to go on."""
    torch.manual_seed(seed)
    steps = _steps(material, settings, random.Random(seed))
    network = new_network(material.maker, settings, weights, steps[0][0], start)
    _fit(network, steps, material.maker, settings, checkpoint)
    return exported(network.state_dict(), material.maker, settings)


def interpolated(start: Part, end: Part, share: float) -> Part:
    """The adapters that lie this share of the way from `start` to `end`, which was trained on from it."""

    def between(name: str) -> Array:
        first, last = (part.arrays[name].astype(np.float32) for part in (start, end))
        return ((1 - share) * first + share * last).astype(end.arrays[name].dtype)

    shared = end.arrays.keys() & start.arrays.keys() - {"vocabulary"}
    return Part(end.data, end.arrays | {name: between(name) for name in shared})


def _steps(material: TrainingMaterial, settings: AdapterSettings, chance: random.Random) -> list[Step]:
    """The rate warms up, and then falls to nothing."""
    rounds = material.rounds(settings.rounds, chance)
    batches = [batch for examples in rounds for batch in batched(examples, settings.pieces_a_batch, chance)]
    size = settings.batches_a_step
    starts = range(0, len(batches), size)
    return [
        (batches[start : start + size], min((n + 1) / settings.warm_up_steps, 1 - n / len(starts)))
        for n, start in enumerate(starts)
    ]


def _fit(
    network: EncoderNetwork,
    steps: Sequence[Step],
    maker: ExampleMaker,
    settings: AdapterSettings,
    checkpoint: Path,
) -> None:
    optimisers = _optimisers(network, settings)
    done = 0
    if checkpoint.exists():
        saved = torch.load(checkpoint, weights_only=True)
        network.load_state_dict(saved["network"])
        for optimiser, state in zip(optimisers, saved["optimisers"], strict=True):
            optimiser.load_state_dict(state)
        done = saved["step"]
    learned = [value for value in network.parameters() if value.requires_grad]

    def gradients(batch: list[Example]) -> Sequence[torch.Tensor]:
        return torch.autograd.grad(loss(network, batch, len(maker.replacements), settings), learned)

    with (
        one_batch_a_core() as pool,
        tqdm(steps[done:], "adapters", total=len(steps), initial=done, unit="step") as progress,
    ):
        for step, (batches, rate) in enumerate(progress, done + 1):
            for value, *shares in zip(learned, *pool.map(gradients, batches), strict=True):
                value.grad = reduce(torch.add, shares)
            torch.nn.utils.clip_grad_norm_(learned, 1.0)
            for optimiser in optimisers:
                for group in optimiser.param_groups:
                    group["lr"] = group["peak"] * rate
                optimiser.step()
            if step % _STEPS_A_CHECKPOINT == 0:
                states = [optimiser.state_dict() for optimiser in optimisers]
                labels = {"replacements": list(maker.replacements), "insertions": list(maker.insertions)}
                with replacing(checkpoint) as unfinished:
                    torch.save(
                        {"network": network.state_dict(), "optimisers": states, "step": step, **labels},
                        unfinished,
                    )


@contextmanager
def one_batch_a_core() -> Iterator[ThreadPoolExecutor]:
    """Faster than sharing out each product: these are too small to keep several cores busy."""
    threads = torch.get_num_threads()
    torch.set_num_threads(1)
    try:
        with ThreadPoolExecutor(joblib.cpu_count(), initializer=torch.set_num_threads, initargs=(1,)) as pool:
            yield pool
    finally:
        torch.set_num_threads(threads)


def exported(state: dict[str, torch.Tensor], maker: ExampleMaker, settings: AdapterSettings) -> Part:
    served = {**state, "labels.bias": state["labels.bias"] + state["corpus_biases"][0]}
    del served["corpus_biases"]
    for name in [name for name in served if name.endswith(".up") and not served[name].any()]:
        del served[name], served[name.removesuffix("up") + "down"]
    arrays = {name: value.numpy().astype(np.float16) for name, value in served.items()}
    data = {
        "encoder": settings.encoder,
        "layers": settings.layers,
        "replacements": list(maker.replacements),
        "insertions": list(maker.insertions),
    }
    return Part(data, {**arrays, "vocabulary": np.array(list(maker.vocabulary), np.int32)})


def new_network(
    maker: ExampleMaker,
    settings: AdapterSettings,
    weights: Path,
    sample: Sequence[list[Example]],
    start: Part | None,
) -> EncoderNetwork:
    outputs = 2 + len(maker.replacements) + len(maker.insertions)
    pieces = padded([example for batch in sample for example in batch])
    network = EncoderNetwork(
        weights,
        settings.layers,
        settings.fixed_layers,
        list(maker.vocabulary),
        outputs,
        CORPUS_BIASES,
        pieces,
    )
    with torch.no_grad():
        # Start from the base rates: most words are right.
        network.labels.weight.mul_(0.1)
        network.labels.bias.zero_()
        network.labels.bias[:4] = torch.tensor([-2.0, -4.5, 8.0, 4.5])
        network.labels.bias[2 + len(maker.replacements)] = 8.0
    if start:
        # It may have layers that this network leaves out, and has no adapters for its fixed ones.
        network.load_state_dict(
            {name: torch.from_numpy(value) for name, value in start.arrays.items()}, strict=False
        )
    return network


def _optimisers(network: EncoderNetwork, settings: AdapterSettings) -> list[torch.optim.Optimizer]:
    """The adapters learn faster with Muon, which keeps all of their few directions in use."""

    def groups(*endings: str) -> list[dict[str, Any]]:
        learned = [(name, value) for name, value in network.named_parameters() if value.requires_grad]
        return [
            {"params": [value for name, value in learned if name.endswith(end)], "peak": settings.rates[end]}
            for end in endings
        ]

    return [
        Muon(groups("up", "down"), settings.weight_decay, momentum=0.9),
        torch.optim.AdamW(
            groups("dense.weight", "corpus_biases", "labels.weight", "bias"),
            betas=(0.9, 0.98),
            weight_decay=0,
            fused=True,
        ),
    ]
