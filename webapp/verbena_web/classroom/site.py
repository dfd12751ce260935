"""What one server holds for the classroom: the database, the secret key and the rate limiter."""

from __future__ import annotations

import hmac
import secrets
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path

from flask import current_app

from verbena.classroom.store import Database, accounts, backup
from verbena.errors import VerbenaError
from verbena_web.classroom.rate_limits import RateLimiter
from verbena_web.settings import Settings

MIN_SECRET_KEY = 32


@dataclass(frozen=True)
class Site:
    settings: Settings
    database: Database
    secret_key: str = field(repr=False)
    rate_limiter: RateLimiter = field(default_factory=RateLimiter)

    @classmethod
    def open(cls, settings: Settings) -> Site:
        opened = Database.open(settings.data, settings.database_url)
        backup.migrate(opened, settings.data)
        key = settings.secret_key or _stored_key(settings.data / "secret-key")
        if len(key) < MIN_SECRET_KEY:
            source = "VERBENA_SECRET_KEY" if settings.secret_key else settings.data / "secret-key"
            raise VerbenaError(f"{source} must hold at least {MIN_SECRET_KEY} random characters.")
        return cls(settings, opened, key)

    @property
    def setup_token(self) -> str:
        """The same on every app server. It is worth nothing once there is a teacher."""
        return hmac.new(self.secret_key.encode(), b"first teacher", "sha256").hexdigest()[:32]


def prepare(settings: Settings) -> str | None:
    """Make the data ready for serving. Returns the one-time link's path while there is no teacher."""
    opened = Site.open(settings)
    with closing(opened.database):
        return None if accounts.has_teacher(opened.database) else f"/teach/setup/{opened.setup_token}"


def site() -> Site:
    current: Site = current_app.extensions["verbena.classroom"]
    return current


def database() -> Database:
    return site().database


def _stored_key(file: Path) -> str:
    file.touch(mode=0o600)
    if not file.read_text():
        file.write_text(secrets.token_hex(32))
    return file.read_text().strip()
