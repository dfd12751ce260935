"""Runs the encoder in onnxruntime."""

from __future__ import annotations

import math
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, NamedTuple

import joblib
import numpy as np

from verbena.engine.edit_labels import KEEP
from verbena.engine.encoder.base import TOKENIZER
from verbena.engine.encoder.batching import Batcher
from verbena.engine.encoder.cache import GRAPHS, prepared
from verbena.engine.encoder.pieces import MASK, Pieces
from verbena.model import Array, Model
from verbena.text.story import Story
from verbena.text.tokens import Words

_MOST_THREADS = 4
_LABELS_SAY = 0.7
UNGUESSABLE = -25.0

_Input = tuple[list[int], list[int]]
"""A sentence's pieces, and the positions of those whose rows are wanted."""


@dataclass(frozen=True)
class Encoding:
    """One pass over a sentence. Each array has a row for each word, and one for the sentence's end.

    `wrong` and `wrong_verb` are log-odds; `replacements` and `insertions` are log-probabilities of labels.
    """

    rows: Array
    wrong: Array
    wrong_verb: Array
    replacements: Array
    insertions: Array


class Blanks(NamedTuple):
    """A vector and a guess for each hidden word of a sentence."""

    vectors: Array
    guesses: Array


class Encoder:
    """A guess is an array with a log-probability for each piece that can start a word."""

    def __init__(self, model: Model, base_folder: Path | None = None) -> None:
        folder = prepared(model, base_folder)
        labels = model.read("adapters", only=["vocabulary"])
        self.replacements: list[str] = labels.data["replacements"]
        self.insertions: list[str] = labels.data["insertions"]
        self._columns = {piece: n for n, piece in enumerate(labels.arrays["vocabulary"].tolist())}
        self._pieces = Pieces(folder / TOKENIZER)
        self._sessions = {name: _session(folder / f"{name}.onnx") for name in GRAPHS}
        self._batcher = Batcher(self._run_together, math.ceil(joblib.cpu_count() / _MOST_THREADS))

    def column(self, word: str) -> int:
        """Where a guess has the word's first piece. An unknown piece gets -1, which holds UNGUESSABLE."""
        return self._columns.get(self._pieces.first(word), -1)

    def read(self, sentences: Sequence[tuple[Words, Story]]) -> list[Encoding]:
        encoded = [self._pieces.of_sentence(*sentence) for sentence in sentences]
        return [self._encoding(rows, labels) for rows, labels in self._run(encoded)]

    def _encoding(self, rows: Array, labels: Array) -> Encoding:
        split = 2 + len(self.replacements)
        replacements, insertions = labels[:, 2:split], labels[:, split:]
        kept = replacements[:, KEEP] + insertions[:, KEEP]
        # The edit labels judge a word better than its own head does, and the two together better still.
        wrong = _LABELS_SAY * (np.log(1e-6 - np.expm1(kept)) - kept) + (1 - _LABELS_SAY) * labels[:, 0]
        return Encoding(rows, wrong, labels[:, 1], replacements, insertions)

    def guess_masked(self, sentences: Sequence[Words]) -> list[Blanks]:
        """For each sentence, what the encoder makes of its MASKs."""
        encoded = []
        for words in sentences:
            pieces, starts = self._pieces.of_sentence(words)
            encoded.append((pieces, [starts[n] for n, word in enumerate(words) if word == MASK]))
        rows = [rows for rows, _ in self._run(encoded)]
        if not rows:
            return []
        guesses = np.split(self._guess("masked", np.concatenate(rows)), np.cumsum(list(map(len, rows)))[:-1])
        return list(map(Blanks, rows, guesses))

    def guess_intended(self, rows: Sequence[Array]) -> Sequence[Array]:
        """What the words with these rows of a Encoding should be, supposing that they are wrong."""
        return list(self._guess("intended", np.stack(rows))) if rows else []

    def _guess(self, head: str, rows: Array) -> Array:
        (guesses,) = self._sessions[head].run(None, {"rows": rows})
        return np.concatenate([guesses, np.full((len(rows), 1), UNGUESSABLE, np.float32)], axis=1)

    def _run(self, sentences: Sequence[_Input]) -> list[tuple[Array, Array]]:
        return self._batcher.results(sentences, [len(pieces) for pieces, _ in sentences])

    def _run_together(self, sentences: Sequence[_Input]) -> list[tuple[Array, Array]]:
        edges = np.cumsum([0, *(len(pieces) for pieces, _ in sentences)])
        inputs = {
            "pieces": [piece for pieces, _ in sentences for piece in pieces],
            "positions": [position for pieces, _ in sentences for position in range(len(pieces))],
            "lengths": np.diff(edges),
            "wanted": [edge + n for edge, (_, wanted) in zip(edges, sentences, strict=False) for n in wanted],
        }
        arrays = {name: np.array(values, np.int64) for name, values in inputs.items()}
        rows, labels = self._sessions["reader"].run(None, arrays)
        cuts = np.cumsum([len(positions) for _, positions in sentences[:-1]], dtype=int)
        return list(zip(np.split(rows, cuts), np.split(labels, cuts), strict=True))


def _session(path: Path) -> Any:
    # The switch is read on import.
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    options = onnxruntime.SessionOptions()
    # Left to choose, onnxruntime pins threads even to cores that the process was told not to use.
    options.intra_op_num_threads = min(joblib.cpu_count(), _MOST_THREADS)
    options.enable_mem_pattern = False
    # A thread that spins while it waits takes a quarter of the processor from two checks at once.
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")
    # The fused operator takes several times as long as the two that it replaces.
    slower = ["SkipLayerNormFusion"]
    return onnxruntime.InferenceSession(path, options, ["CPUExecutionProvider"], disabled_optimizers=slower)
