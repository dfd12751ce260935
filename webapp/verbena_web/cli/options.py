"""Options that several commands share."""

from __future__ import annotations

from pathlib import Path

import click

_FOLDER = click.Path(file_okay=False, path_type=Path)

data_option = click.option(
    "--data", type=_FOLDER, help="Folder for the database and the secret key.  [env var: VERBENA_DATA]"
)
model_option = click.option(
    "--model",
    type=_FOLDER,
    envvar="VERBENA_MODEL",
    show_envvar=True,
    help="Folder with a model from `verbena train`, in place of the shipped one.",
)
encoder_option = click.option(
    "--encoder",
    type=_FOLDER,
    envvar="VERBENA_ENCODER",
    show_envvar=True,
    help="Folder with the encoder's base weights, in place of the download.",
)
