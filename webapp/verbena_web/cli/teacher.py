"""`verbena teacher add`"""

from __future__ import annotations

from contextlib import closing
from pathlib import Path

import click

from verbena_web.cli.options import data_option
from verbena_web.settings import Settings


@click.group()
def teacher() -> None:
    """Manage teachers' accounts."""


@teacher.command()
@click.argument("name")
@click.password_option(help="Asked for when it is left out.")
@data_option
def add(name: str, password: str, data: Path | None) -> None:
    """Add the teacher NAME, or give them a new password."""
    from werkzeug.security import generate_password_hash

    from verbena.classroom.limits import checked_password
    from verbena.classroom.store import Database, accounts, backup

    hashed = generate_password_hash(checked_password(password))
    settings = Settings.from_environment(data=data)
    with closing(Database.open(settings.data, settings.database_url)) as database:
        backup.migrate(database, settings.data)
        known = accounts.teacher_named(database, name)
        saved = accounts.put_teacher(database, name, hashed)
    click.echo(f"{saved.name} has a new password." if known else f"{saved.name} can now sign in at /teach.")
