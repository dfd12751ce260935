"""Whether the database can be used, and why not."""

import errno
import sqlite3

from sqlalchemy import exc, select

from verbena.classroom.store.database import Database
from verbena.classroom.store.tables import Teacher

_POSTGRES_DISK_FULL = "53100"


def ping(database: Database) -> None:
    """Raises the database's own error unless it can be read."""
    with database.reading() as session:
        session.scalar(select(Teacher.id).limit(1))


def is_disk_full(error: BaseException) -> bool:
    cause = getattr(error, "orig", error)
    return (
        getattr(cause, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
        or _sqlite_code(cause) == sqlite3.SQLITE_FULL
        or getattr(cause, "sqlstate", None) == _POSTGRES_DISK_FULL
    )


def is_damaged(error: BaseException) -> bool:
    return _sqlite_code(getattr(error, "orig", error)) in (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def is_database_down(error: BaseException) -> bool:
    """Stopped, out of reach, locked for too long, or damaged."""
    return isinstance(error, exc.OperationalError | exc.InterfaceError | exc.TimeoutError) or is_damaged(
        error
    )


def _sqlite_code(error: object) -> int:
    # The higher bits only refine the code.
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
