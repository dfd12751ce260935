"""`verbena backup` and `verbena restore`"""

from __future__ import annotations

from pathlib import Path

import click

from verbena_web.cli.options import data_option, open_database
from verbena_web.settings import Settings


@click.command()
@data_option
@click.argument("file", type=click.Path(dir_okay=False, path_type=Path))
def backup(data: Path | None, file: Path) -> None:
    """Copy every class, essay and verdict into FILE. The server can keep running."""
    from verbena.classroom.store.backup import back_up

    with open_database(Settings.from_environment(data=data)) as database:
        back_up(database, file)
    click.echo(f"Backed up to {file}.")


@click.command()
@data_option
@click.argument("file", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def restore(data: Path | None, file: Path) -> None:
    """Replace all data with the backup FILE. What is replaced is backed up first."""
    from verbena.classroom.store.backup import restore as restore_from

    settings = Settings.from_environment(data=data)
    with open_database(settings, create=True) as database:
        replaced = restore_from(database, settings.data, file)
    click.echo(
        f"Restored from {file} into {database.file or 'the database'}. Everyone needs to sign in again."
    )
    if replaced:
        click.echo(f"The data that it replaced is in {replaced}.")
