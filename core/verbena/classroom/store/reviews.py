"""Handed-in drafts with the engine's readings and the teacher's verdicts."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property
from typing import Any

from sqlalchemy import ColumnElement, delete, select, update

from verbena.classroom import feedback, insights, review
from verbena.classroom.edits import Edit
from verbena.classroom.limits import MAX_INSTRUCTIONS, within
from verbena.classroom.review import Line, Outcome, Reading, Verdict
from verbena.classroom.store.database import Database, Gone, for_update
from verbena.classroom.store.tables import Assignment, Class, Draft, Essay, Learner, StoredVerdict, digest

Scope = Class | Assignment | Learner | Essay


@dataclass(frozen=True)
class HandIn:
    essay: Essay
    draft: Draft
    verdicts: Sequence[Verdict]

    @property
    def handed_back(self) -> bool:
        return (self.draft.hand_in or 0) <= self.essay.hand_backs

    @cached_property
    def readings(self) -> list[Reading]:
        return [Reading(**{**stored, "edits": _edits(stored["edits"])}) for stored in self.draft.readings]

    @cached_property
    def lines(self) -> list[Line]:
        return review.lines(self.draft.text, self.readings, self.verdicts)

    @cached_property
    def engine_lines(self) -> list[Line]:
        return review.lines(self.draft.text, self.readings, ())

    @cached_property
    def waiting(self) -> list[Line]:
        """A sentence that is written twice needs only one verdict."""
        return list({line.text: line for line in self.lines if line.waiting}.values())

    @cached_property
    def decided(self) -> list[Line]:
        return list({line.text: line for line in self.lines if line.verdict}.values())

    @cached_property
    def notes(self) -> list[feedback.Note]:
        return feedback.notes(self.lines)

    @cached_property
    def tally(self) -> insights.Tally:
        return insights.tally(self.draft.text, self.lines)


def essays_in(scope: Scope) -> ColumnElement[bool]:
    if isinstance(scope, Class):
        return Essay.assignment_id.in_(select(Assignment.id).where(Assignment.class_id == scope.id))
    if isinstance(scope, Assignment):
        return Essay.assignment_id == scope.id
    return (Essay.learner_id if isinstance(scope, Learner) else Essay.id) == scope.id


def hand_ins(database: Database, scope: Scope, *, latest_only: bool = False) -> list[HandIn]:
    """Oldest first."""
    which = Draft.hand_in == Essay.hand_ins if latest_only else Draft.hand_in.is_not(None)
    with database.reading() as session:
        drafts = session.execute(
            select(Essay, Draft)
            .join(Draft)
            .where(essays_in(scope), which)
            .order_by(Draft.created, Draft.hand_in)
        ).all()
        stored = session.scalars(select(StoredVerdict).join(Essay).where(essays_in(scope))).all()
    verdicts = defaultdict(list)
    for row in stored:
        verdicts[row.essay_id].append(
            Verdict(row.sentence, Outcome(row.outcome), _edits(row.edits), row.comment)
        )
    return [HandIn(essay, draft, verdicts[essay.id]) for essay, draft in drafts]


def unread(database: Database, scope: Scope, model_version: str) -> Sequence[str]:
    """The ids of handed-in drafts that this model has not read, newest first."""
    query = select(Draft.id).join(Essay).where(essays_in(scope), Draft.hand_in.is_not(None))
    with database.reading() as session:
        return session.scalars(
            query.where(Draft.model_version != model_version).order_by(Draft.created.desc())
        ).all()


def hand_in(database: Database, draft: Draft) -> HandIn:
    for work in hand_ins(database, database.get(Essay, draft.essay_id)):
        if work.draft.id == draft.id:
            return work
    raise Gone(Draft.__tablename__)


def put_readings(database: Database, draft: Draft, readings: Iterable[Reading], model_version: str) -> None:
    if draft.model_version:
        readings = review.reread(draft.text, readings, hand_in(database, draft).lines)
    values = {"readings": [asdict(reading) for reading in readings], "model_version": model_version}
    with database.writing() as session:
        session.execute(update(Draft).where(Draft.id == draft.id).values(values))


def put_verdict(database: Database, essay_id: str, sentence: str, verdict: Verdict | None) -> None:
    """None takes the verdict on `sentence` back."""
    key = {"essay_id": essay_id, "digest": digest(sentence)}
    with database.writing() as session:
        for_update(session, Essay, essay_id)
        session.execute(delete(StoredVerdict).filter_by(**key))
        if verdict:
            edits = [asdict(edit) for edit in verdict.edits]
            outcome = verdict.outcome.value
            session.add(
                StoredVerdict(sentence=sentence, outcome=outcome, edits=edits, comment=verdict.comment, **key)
            )


def put_remark(database: Database, draft_id: str, remark: str) -> None:
    with database.writing() as session:
        for_update(session, Draft, draft_id).remark = within(remark, MAX_INSTRUCTIONS, "comment")


def _edits(stored: Iterable[dict[str, Any]]) -> tuple[Edit, ...]:
    return tuple(Edit(**edit) for edit in stored)
