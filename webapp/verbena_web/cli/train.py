"""`verbena train`."""

from __future__ import annotations

from importlib.util import find_spec
from pathlib import Path

import click

from verbena.errors import VerbenaError
from verbena_web.cli.options import encoder_option


@click.command()
@click.argument("corpora", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option(
    "--out",
    type=click.Path(file_okay=False, path_type=Path),
    default="work",
    show_default=True,
    help="Folder for the model and the checkpoints.",
)
@click.option(
    "--essays",
    multiple=True,
    type=click.Path(exists=True, dir_okay=False, path_type=Path),
    help="More corrected essays, in BEA JSON or M2.",
)
@click.option(
    "--without", multiple=True, metavar="CORPUS", help="Leave a corpus out, such as fce, lang8 or wikipedia."
)
@click.option("--seed", type=click.IntRange(0), default=0, show_default=True)
@encoder_option
def train(
    corpora: Path,
    out: Path,
    essays: tuple[Path, ...],
    without: tuple[str, ...],
    seed: int,
    encoder: Path | None,
) -> None:
    """Build a model from a corpus folder. Run it again to go on after an interruption."""
    if not (find_spec("torch") and find_spec("spacy_lookups_data")):
        raise VerbenaError('Training needs the train extra: run pip install ".[train]" in the checkout.')
    from verbena.model import Model
    from verbena.research.corpora.files import read_corpora
    from verbena.research.corpora.folder import CorpusFolder
    from verbena.research.training.pipeline import Training

    if unknown := [name for name in without if not CorpusFolder(corpora).has(name)]:
        raise VerbenaError(f"{corpora} has no corpus called {unknown[0]}.")
    model = Model(out / "model")
    extra = tuple(read_corpora(essays, ())) if essays else ()
    training = Training(CorpusFolder(corpora, without), model, out / "checkpoints", seed, extra, encoder)
    training.run(lambda line: click.echo(line, err=True))
    click.echo(f"The model is in {model.folder}. Use it with --model or VERBENA_MODEL.")
