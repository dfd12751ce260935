"""Alembic's migrations, run on a connection that the caller holds."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection

from verbena.classroom.store.database import StoreError

MIGRATIONS = Path(__file__).with_name("migrations")


def version_of(connection: Connection) -> str | None:
    """None for a database that Verbena has never used."""
    version = MigrationContext.configure(connection).get_current_revision()
    if version and version not in {
        script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()
    }:
        raise StoreError("This data was written by a newer Verbena. Upgrade Verbena to use it.")
    return version


def newest_version() -> str | None:
    return ScriptDirectory(MIGRATIONS).get_current_head()


def upgrade(connection: Connection, version: str = "head") -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    command.upgrade(config, version)
