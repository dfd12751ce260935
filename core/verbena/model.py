"""A model on disk: a folder of parts (JSON and arrays, never pickles) and a manifest of their checksums."""

from __future__ import annotations

import hashlib
import io
import json
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any
from uuid import uuid4

import numpy as np
from numpy.typing import NDArray

from verbena.errors import ModelDamaged

Array = NDArray[Any]

SHIPPED = Path(__file__).parent / "trained"
QUICK, CAREFUL = "quick", "careful"
MANIFEST = "manifest.json"
FORMAT = 8


@dataclass(frozen=True)
class Part:
    data: dict[str, Any] = field(default_factory=dict)
    arrays: dict[str, Array] = field(default_factory=dict)

    def to_bytes(self) -> bytes:
        buffer = io.BytesIO()
        contents: dict[str, Any] = {
            "json": np.frombuffer(json.dumps(self.data).encode(), np.uint8),
            **self.arrays,
        }
        np.savez_compressed(buffer, **contents)
        return buffer.getvalue()

    @classmethod
    def from_bytes(cls, content: bytes, only: Collection[str] = ()) -> Part:
        packed = np.load(io.BytesIO(content), allow_pickle=False)
        arrays = {name: packed[name] for name in only or packed if name != "json"}
        return cls(json.loads(packed["json"].tobytes()), arrays)


class Model:
    def __init__(self, folder: Path = SHIPPED / QUICK) -> None:
        self.folder = folder

    @classmethod
    def named(cls, name: str | PathLike[str] | None) -> Model:
        """A shipped model by its name, or the model in a folder."""
        if name is None:
            return cls()
        return cls(SHIPPED / name if name in (QUICK, CAREFUL) else Path(name))

    def checksums(self) -> dict[str, str]:
        try:
            manifest = json.loads((self.folder / MANIFEST).read_bytes())
        except (OSError, ValueError) as error:
            raise ModelDamaged(
                f"{self.folder} is not a Verbena model: it has no readable {MANIFEST}. "
                f"The shipped models are {QUICK} and {CAREFUL}."
            ) from error
        if manifest.get("format") != FORMAT:
            raise ModelDamaged(
                f"The model in {self.folder} was made by another version of Verbena. Train it again."
            )
        return dict(manifest["sha256"])

    @property
    def version(self) -> str:
        return hashlib.sha256(json.dumps(self.checksums(), sort_keys=True).encode()).hexdigest()[:12]

    def has(self, name: str) -> bool:
        return (self.folder / MANIFEST).exists() and name in self.checksums() and self._path(name).exists()

    def read(self, name: str, only: Collection[str] = ()) -> Part:
        """`only` names the arrays to unpack, where not all are needed."""
        path = self._path(name)
        content = path.read_bytes() if path.exists() else b""
        if hashlib.sha256(content).hexdigest() != self.checksums().get(name):
            raise ModelDamaged(f"The model file {path} is missing or damaged. Install or train it again.")
        return Part.from_bytes(content, only)

    def write(self, name: str, part: Part) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        content = part.to_bytes()
        write_atomically(self._path(name), content)
        checksums = self.checksums() if (self.folder / MANIFEST).exists() else {}
        checksums[name] = hashlib.sha256(content).hexdigest()
        manifest = json.dumps({"format": FORMAT, "sha256": checksums}, indent=2, sort_keys=True)
        write_atomically(self.folder / MANIFEST, manifest.encode() + b"\n")

    def discard(self, name: str) -> None:
        self._path(name).unlink(missing_ok=True)

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.npz"


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A file to write, which becomes `path` only once it is whole."""
    unfinished = path.with_name(f"{path.name}.{uuid4().hex}.part")
    try:
        yield unfinished
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


def write_atomically(path: Path, content: bytes) -> None:
    with replacing(path) as unfinished:
        unfinished.write_bytes(content)
