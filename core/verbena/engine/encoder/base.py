"""Finds the encoder's base weights: in a folder that the user names, or downloaded once from the hub."""

from __future__ import annotations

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
        raise EncoderMissing(f"The encoder is missing: {folder} has no {name}. {_HOW_TO_BRING}")
    with path.open("rb") as content:
        if hashlib.file_digest(content, "sha256").hexdigest() != _CHECKSUMS[name]:
            raise EncoderMissing(f"{path} is damaged, or belongs to another encoder. {_HOW_TO_BRING}")
    return path


def _downloaded(name: str) -> Path:
    os.environ["HF_HUB_DISABLE_TELEMETRY"] = "1"
    from huggingface_hub import hf_hub_download

    try:
        return Path(hf_hub_download(REPOSITORY, name, revision=REVISION))
    except Exception as error:  # the hub's client raises its HTTP library's errors as well as its own
        raise EncoderMissing(
            f"The encoder is missing and could not be downloaded ({type(error).__name__}). "
            f"Connect to the internet once, or bring it by hand. {_HOW_TO_BRING}"
        ) from error
