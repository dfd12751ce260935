"""Keeps the built graphs in the user's cache folder, so that later starts are quick and need no network."""

from __future__ import annotations

import hashlib
from pathlib import Path

from platformdirs import user_cache_path

from verbena.engine.encoder.base import TOKENIZER, WEIGHTS, base_file
from verbena.errors import EncoderMissing
from verbena.model import Model, write_atomically

GRAPHS = ("reader", "masked", "intended")


def prepared(model: Model, base_folder: Path | None) -> Path:
    """The folder that holds the tokenizer and `<graph>.onnx` for this model's adapters."""
    recipe = (
        Path(__file__).with_name("graph.py").read_bytes() + model.checksums().get("adapters", "").encode()
    )
    folder = (
        user_cache_path("verbena", appauthor=False) / f"encoder-{hashlib.sha256(recipe).hexdigest()[:16]}"
    )
    built = all((folder / name).exists() for name in (TOKENIZER, *(f"{graph}.onnx" for graph in GRAPHS)))
    if built and base_folder is None:
        return folder
    tokenizer = base_file(TOKENIZER, base_folder)
    if not built:
        from verbena.engine.encoder.graph import build_graphs

        graphs = build_graphs(base_file(WEIGHTS, base_folder), model.read("adapters"))
        try:
            folder.mkdir(parents=True, exist_ok=True)
            write_atomically(folder / TOKENIZER, tokenizer.read_bytes())
            for name, content in graphs.items():
                write_atomically(folder / f"{name}.onnx", content)
        except OSError as error:
            raise EncoderMissing(f"The encoder could not be saved in {folder}: {error.strerror}.") from error
    return folder
