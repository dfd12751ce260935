"""Finds the encoder's base weights: in a folder that the user names, or downloaded once from the hub."""

from __future__ import annotations

import errno
import hashlib
import os
from pathlib import Path

from verbena.errors import EncoderMissing

REPOSITORY = "FacebookAI/roberta-base"
REVISION = "e2da8e2f811d1448a5b465c236feacd80ffbac7b"
WEIGHTS = "model.safetensors"
TOKENIZER = "tokenizer.json"
_CHECKSUMS = {
    WEIGHTS: "5bde1d28afb363d0103324efeb5afc8b2b397fe5e04beabb9b1ef355255ade81",
    TOKENIZER: "847bbeab6174d66a88898f729d52fa8d355fafe1bea101cf960dd404581df70e",
}
LAYERS = 12
WIDTH = 768
HEADS = 12
# RoBERTa numbers positions from just after its padding index.
FIRST_POSITION = 2

# The matrices of a layer that carry an adapter, and the base weights that each is made of.
PROJECTIONS = {
    "attend": ("attention.self.query", "attention.self.key", "attention.self.value"),
    "mix": ("attention.output.dense",),
    "expand": ("intermediate.dense",),
    "contract": ("output.dense",),
}
NORMS = {"attention_norm": "attention.output.LayerNorm", "output_norm": "output.LayerNorm"}

_HOW_TO_BRING = (
    f"Copy {WEIGHTS} and {TOKENIZER} from https://huggingface.co/{REPOSITORY}/tree/{REVISION} into a folder, "
    "and name it with --encoder or VERBENA_ENCODER."
)


def base_file(name: str, folder: Path | None) -> Path:
    path = _downloaded(name) if folder is None else folder / name
    if not path.is_file():
        raise EncoderMissing(f"The encoder is missing: {path.parent} has no {name}. {_HOW_TO_BRING}")
    intact = checksum(path) == _CHECKSUMS[name]
    if not intact and folder is None:
        intact = checksum(_downloaded(name, again=True)) == _CHECKSUMS[name]
    if not intact:
        raise EncoderMissing(f"{path} is damaged, or belongs to another encoder. {_HOW_TO_BRING}")
    return path


def checksum(path: Path) -> str:
    with path.open("rb") as content:
        return hashlib.file_digest(content, "sha256").hexdigest()


def _downloaded(name: str, *, again: bool = False) -> Path:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    # On Windows it advises turning on Developer Mode, which one model does not need.
    os.environ["HF_HUB_DISABLE_SYMLINKS_WARNING"] = "1"
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(REPOSITORY, name, revision=REVISION, force_download=again))
    except Exception as error:  # the hub's client raises its HTTP library's errors as well as its own
        if getattr(error, "errno", None) == errno.ENOSPC:
            raise EncoderMissing("The disk is full. The encoder needs 700 MB of free space.") from error
        raise EncoderMissing(
            f"The encoder is missing and could not be downloaded ({type(error).__name__}). "
            f"Connect to the internet once, or bring it by hand. {_HOW_TO_BRING}"
        ) from error
