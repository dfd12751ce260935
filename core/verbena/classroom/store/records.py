"""Everything held about a learner or a class: a copy of it, or its erasure."""

from contextlib import closing
from pathlib import Path
from typing import Any

from sqlalchemy import ColumnElement, delete, select

from verbena.classroom.store import practice
from verbena.classroom.store.backup import automatic_backups, pausing_daily_backup
from verbena.classroom.store.database import Database
from verbena.classroom.store.reviews import essays_in
from verbena.classroom.store.tables import (
    AcceptedPhrase,
    Assignment,
    Class,
    Draft,
    Essay,
    HandIn,
    Learner,
    PracticeTask,
    Row,
    StoredVerdict,
)


def everything_about(database: Database, subject: Class | Learner) -> dict[str, list[dict[str, Any]]]:
    """Rows by table. A learner's copy has nothing on classmates."""
    class_id = subject.id if isinstance(subject, Class) else subject.class_id
    essay_ids = select(Essay.id).where(essays_in(subject))
    hand_in_ids = select(HandIn.id).where(HandIn.essay_id.in_(essay_ids))
    wanted: dict[type[Row], ColumnElement[bool]] = {
        Class: Class.id == class_id,
        Learner: Learner.class_id == class_id if isinstance(subject, Class) else Learner.id == subject.id,
        Assignment: Assignment.class_id == class_id,
        Essay: essays_in(subject),
        Draft: Draft.essay_id.in_(essay_ids),
        HandIn: HandIn.essay_id.in_(essay_ids),
        StoredVerdict: StoredVerdict.hand_in_id.in_(hand_in_ids),
        AcceptedPhrase: AcceptedPhrase.hand_in_id.in_(hand_in_ids),
        PracticeTask: PracticeTask.class_id == class_id,
        **practice.rows_about(subject),
    }
    with database.reading() as session:
        return {
            table.__tablename__: [
                dict(row) for row in session.execute(select(table.__table__).where(rows)).mappings()
            ]
            for table, rows in wanted.items()
        }


def erase(database: Database, folder: Path, subject: Class | Learner | Assignment) -> None:
    """Also from the backups that Verbena made on its own, which the teacher may not know of."""
    table = type(subject)
    statement = delete(table).where(table.id == subject.id).execution_options(synchronize_session=False)
    with pausing_daily_backup(folder):
        for file in automatic_backups(folder):
            with (
                closing(Database.in_file(file)) as backup,
                backup.explaining("erase from"),
                backup.writing() as session,
            ):
                session.execute(statement)
        with database.writing() as session:
            session.execute(statement)
