"""Runs one base encoder, with its adapters and heads, in onnxruntime."""

from __future__ import annotations

import math
import os
from collections.abc import Sequence
from concurrent.futures import Future, wait
from pathlib import Path
from typing import Any, NamedTuple

import joblib
import numpy as np

from verbena.engine.encoder.batching import Batcher
from verbena.engine.encoder.cache import GRAPHS
from verbena.model import Array

_MOST_THREADS = 4
# In word pieces. A thread reads all the weights for its share, which a tiny one is not worth.
_LEAST_SHARE = 20

Input = tuple[list[int], list[int]]
"""A sentence's pieces, and the positions of those whose rows are wanted."""


class Output(NamedTuple):
    """The last layer's rows, and the heads' scores for each."""

    rows: Array
    labels: Array


class Network:
    """`folder` holds the prepared graphs."""

    def __init__(self, folder: Path) -> None:
        self._threads = min(joblib.cpu_count(), _MOST_THREADS)
        self._sessions = {name: _session(folder / f"{name}.onnx", self._threads) for name in GRAPHS}
        self._batcher = Batcher(self._run_together, math.ceil(joblib.cpu_count() / _MOST_THREADS))

    def run(self, sentences: Sequence[Input]) -> list[Output]:
        return self._batcher.results(sentences, [len(pieces) for pieces, _ in sentences])

    def guess(self, head: str, rows: Array) -> Array:
        guesses: Array = self._sessions[head].run(None, {"rows": rows})[0]
        return guesses

    def _run_together(self, sentences: Sequence[Input]) -> list[Output]:
        """Each thread takes some sentences, which is a seventh quicker than sharing out each product."""
        shares = shared_out([len(pieces) for pieces, _ in sentences], self._threads)
        own, *others = (_inputs([sentences[n] for n in share]) for share in shares)
        started = list(map(self._start, others))
        try:
            results = [self._sessions["reader"].run(None, own), *(each.result() for each in started)]
        finally:
            # onnxruntime does not copy the inputs, so they must outlive its runs.
            wait(started)
        outputs: dict[int, Output] = {}
        for share, (rows, labels) in zip(shares, results, strict=True):
            cuts = np.cumsum([len(sentences[n][1]) for n in share[:-1]], dtype=int)
            outputs.update(zip(share, map(Output, np.split(rows, cuts), np.split(labels, cuts)), strict=True))
        return [outputs[n] for n in range(len(sentences))]

    def _start(self, inputs: dict[str, Array]) -> Future[list[Array]]:
        """Runs on one of the session's own threads, which then goes back to helping the others."""
        future: Future[list[Array]] = Future()

        def finish(results: list[Array], _: None, error: str) -> None:
            if error:
                future.set_exception(RuntimeError(error))
            else:
                future.set_result(results)

        self._sessions["reader"].run_async(None, inputs, finish, None)
        return future


def shared_out(sizes: Sequence[int], threads: int) -> list[list[int]]:
    """The sentences' numbers, in groups of about as many pieces each. The largest group is first."""

    def pieces(share: list[int]) -> int:
        return sum(sizes[n] for n in share)

    count = min(threads, len(sizes), max(sum(sizes) // _LEAST_SHARE, 1))
    shares: list[list[int]] = [[] for _ in range(count)]
    for number in sorted(range(len(sizes)), key=lambda n: -sizes[n]):
        min(shares, key=pieces).append(number)
    return sorted(shares, key=pieces, reverse=True)


def _inputs(sentences: Sequence[Input]) -> dict[str, Array]:
    edges = np.cumsum([0, *(len(pieces) for pieces, _ in sentences)])
    inputs = {
        "pieces": [piece for pieces, _ in sentences for piece in pieces],
        "positions": [position for pieces, _ in sentences for position in range(len(pieces))],
        "lengths": np.diff(edges),
        "wanted": [edge + n for edge, (_, wanted) in zip(edges, sentences, strict=False) for n in wanted],
    }
    return {name: np.array(values, np.int64) for name, values in inputs.items()}


def _session(path: Path, threads: int) -> Any:
    # The switch is read on import.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # Left to choose, onnxruntime pins threads even to cores that the process was told not to use.
    options.intra_op_num_threads = threads
    options.enable_mem_pattern = False
    # A thread that spins while it waits takes a quarter of the processor from two checks at once.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # The fused operator takes several times as long as the two that it replaces.
    slower = ["SkipLayerNormFusion"]
    return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"], disabled_optimizers=slower)
