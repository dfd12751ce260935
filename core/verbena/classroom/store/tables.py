"""The schema. A change here needs a migration, which a test enforces."""

from __future__ import annotations

import hashlib
import re
import secrets
from datetime import UTC, datetime
from typing import Annotated, Any, Literal

from sqlalchemy import JSON, Dialect, ForeignKey, MetaData, Text, TypeDecorator, UniqueConstraint
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column, relationship

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def storable(text: str) -> str:
    """PostgreSQL refuses NUL and no driver takes half an emoji. One stand-in each keeps all offsets right."""
    return _UNSTORABLE.sub("\ufffd", text)


def digest(text: str) -> str:
    """A key for texts that are too long to index."""
    return hashlib.sha256(storable(text).encode()).hexdigest()


class AnyText(TypeDecorator[str]):
    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return None if value is None else storable(value)


def now() -> datetime:
    """UTC without a zone, which both databases store alike."""
    return datetime.now(UTC).replace(tzinfo=None)


# Random, so that no id is reused after an erasure or a restore, and rows move between databases as they are.
Id = Annotated[str, mapped_column(primary_key=True, default=lambda: secrets.token_hex(10))]
Created = Annotated[datetime, mapped_column(default=now)]


def _owner(table: str) -> Any:
    return mapped_column(ForeignKey(f"{table}.id", ondelete="CASCADE"), index=True)


class Row(DeclarativeBase):
    type_annotation_map = {str: AnyText}
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_name)s",
        }
    )


class Teacher(Row):
    __tablename__ = "teachers"

    id: Mapped[Id]
    name: Mapped[str]
    name_key: Mapped[str] = mapped_column(unique=True)
    password_hash: Mapped[str]
    created: Mapped[Created]


class SavedComment(Row):
    __tablename__ = "saved_comments"
    __table_args__ = (UniqueConstraint("teacher_id", "digest"),)

    id: Mapped[Id]
    teacher_id: Mapped[str] = _owner("teachers")
    digest: Mapped[str]
    text: Mapped[str]


class Class(Row):
    __tablename__ = "classes"

    id: Mapped[Id]
    teacher_id: Mapped[str] = _owner("teachers")
    name: Mapped[str]
    code: Mapped[str] = mapped_column(unique=True)
    joining_open: Mapped[bool] = mapped_column(default=True)
    testing: Mapped[bool] = mapped_column(default=False)
    created: Mapped[Created]

    teacher: Mapped[Teacher] = relationship(lazy="joined", innerjoin=True)


class Learner(Row):
    __tablename__ = "learners"
    __table_args__ = (UniqueConstraint("class_id", "name_key"),)

    id: Mapped[Id]
    class_id: Mapped[str] = _owner("classes")
    name: Mapped[str]
    name_key: Mapped[str]
    # Not hashed: the teacher prints it.
    code: Mapped[str] = mapped_column(unique=True)
    created: Mapped[Created]

    class_: Mapped[Class] = relationship(lazy="joined", innerjoin=True)


class SignIn(Row):
    """One browser's session. Deleting the row ends it, whoever holds a copy of the cookie."""

    __tablename__ = "sign_ins"

    digest: Mapped[str] = mapped_column(primary_key=True)
    teacher_id: Mapped[str | None] = _owner("teachers")
    learner_id: Mapped[str | None] = _owner("learners")
    expires: Mapped[datetime]

    teacher: Mapped[Teacher | None] = relationship(lazy="joined")
    learner: Mapped[Learner | None] = relationship(lazy="joined")


class Assignment(Row):
    __tablename__ = "assignments"

    id: Mapped[Id]
    class_id: Mapped[str] = _owner("classes")
    title: Mapped[str]
    instructions: Mapped[str]
    mode: Mapped[str]
    created: Mapped[Created]

    class_: Mapped[Class] = relationship(lazy="joined", innerjoin=True)


class Essay(Row):
    """One learner's current text for one assignment."""

    __tablename__ = "essays"
    __table_args__ = (UniqueConstraint("assignment_id", "learner_id"),)

    id: Mapped[Id]
    assignment_id: Mapped[str] = _owner("assignments")
    learner_id: Mapped[str] = _owner("learners")
    text: Mapped[str] = mapped_column(default="")
    words: Mapped[int] = mapped_column(default=0)
    revision: Mapped[int] = mapped_column(default=0)
    # The tab that saved last and the number of that save, to tell a retry from a conflict.
    tab: Mapped[str] = mapped_column(default="")
    tab_sequence: Mapped[int] = mapped_column(default=0)
    saved: Mapped[Created]
    last_draft: Mapped[Created]
    hand_ins: Mapped[int] = mapped_column(default=0)
    hand_backs: Mapped[int] = mapped_column(default=0)
    revised: Mapped[bool] = mapped_column(default=False)
    answers_shown: Mapped[int] = mapped_column(default=0)

    assignment: Mapped[Assignment] = relationship(lazy="joined", innerjoin=True)
    learner: Mapped[Learner] = relationship(lazy="joined", innerjoin=True)

    @property
    def locked(self) -> bool:
        return self.hand_ins > self.hand_backs

    @property
    def stage(self) -> Literal["new", "writing", "handed-in", "handed-back", "revising"]:
        if self.locked:
            return "handed-in"
        if self.hand_backs:
            return "revising" if self.revised else "handed-back"
        return "writing" if self.revision else "new"


class Draft(Row):
    """A text that never changes. One that was handed in has a `hand_in` number, from 1."""

    __tablename__ = "drafts"
    __table_args__ = (UniqueConstraint("essay_id", "hand_in"),)

    id: Mapped[Id]
    essay_id: Mapped[str] = _owner("essays")
    text: Mapped[str]
    digest: Mapped[str]
    words: Mapped[int]
    reason: Mapped[str]
    hand_in: Mapped[int | None]
    remark: Mapped[str] = mapped_column(default="")
    readings: Mapped[list[dict[str, Any]]] = mapped_column(JSON, default=list)
    model_version: Mapped[str] = mapped_column(default="")
    created: Mapped[Created]


class StoredVerdict(Row):
    __tablename__ = "verdicts"
    __table_args__ = (UniqueConstraint("essay_id", "digest"),)

    id: Mapped[Id]
    essay_id: Mapped[str] = _owner("essays")
    digest: Mapped[str]
    sentence: Mapped[str]
    outcome: Mapped[str]
    edits: Mapped[list[dict[str, Any]]] = mapped_column(JSON)
    comment: Mapped[str]
    created: Mapped[Created]
