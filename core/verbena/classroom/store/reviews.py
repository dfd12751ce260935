"""Hand-ins with the engine's marks and the teacher's feedback, which is frozen once it is handed back."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Sequence
from dataclasses import asdict, dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from sqlalchemy import ColumnElement, delete, func, or_, select
from sqlalchemy.orm import Session, contains_eager

from verbena.classroom import feedback, insights, review, revisions
from verbena.classroom.edits import Edit
from verbena.classroom.limits import MAX_INSTRUCTIONS, Refused, within
from verbena.classroom.review import CheckedSentence, Decision, ReviewSentence, Verdict
from verbena.classroom.store.database import Database, Gone
from verbena.classroom.store.hand_ins import with_essay_for_update
from verbena.classroom.store.tables import (
    Assignment,
    Class,
    Essay,
    HandIn,
    Learner,
    StoredVerdict,
    VerdictChange,
    digest,
    storable,
)

Scope = Class | Assignment | Learner | Essay


@dataclass(frozen=True)
class MarkedHandIn:
    """`previous` is the same essay's hand-in before this one, unless only the latest were asked for."""

    hand_in: HandIn
    verdicts: Sequence[Verdict]
    previous: "MarkedHandIn | None" = None

    @property
    def essay(self) -> Essay:
        return self.hand_in.essay

    @property
    def latest(self) -> bool:
        return self.hand_in.number == self.essay.hand_ins

    @property
    def has_feedback(self) -> bool:
        return bool(self.verdicts or self.hand_in.remark)

    @cached_property
    def checked(self) -> list[CheckedSentence]:
        return [CheckedSentence(**row | {"edits": _edits(row["edits"])}) for row in self.hand_in.sentences]

    @cached_property
    def lines(self) -> list[ReviewSentence]:
        return review.lines(self.hand_in.text, self.checked, self.verdicts)

    @cached_property
    def engine_lines(self) -> list[ReviewSentence]:
        return review.lines(self.hand_in.text, self.checked, ())

    @cached_property
    def earlier_lines(self) -> dict[int, ReviewSentence]:
        """By a sentence's start, what it was in the previous hand-in."""
        return revisions.earlier_versions(self.previous.lines, self.lines) if self.previous else {}

    def is_unchanged(self, line: ReviewSentence) -> bool:
        """Whether the teacher has had this very sentence before, and handed it back."""
        earlier = self.earlier_lines.get(line.start)
        return bool(
            earlier and earlier.text == line.text and self.previous and self.previous.hand_in.handed_back
        )

    @cached_property
    def waiting(self) -> list[ReviewSentence]:
        """Nothing waits once it is handed back, and a sentence that is written twice needs one verdict."""
        if self.hand_in.handed_back:
            return []
        return list({line.text: line for line in self.lines if line.waiting}.values())

    @cached_property
    def decided(self) -> list[ReviewSentence]:
        return list({line.text: line for line in self.lines if line.verdict}.values())

    @cached_property
    def notes(self) -> list[feedback.FeedbackNote]:
        return feedback.notes(self.lines)

    @cached_property
    def errors(self) -> insights.ErrorCount:
        return insights.count_errors(self.hand_in.text, self.lines)


def essays_in(scope: Scope) -> ColumnElement[bool]:
    if isinstance(scope, Class):
        return Essay.assignment_id.in_(select(Assignment.id).where(Assignment.class_id == scope.id))
    if isinstance(scope, Assignment):
        return Essay.assignment_id == scope.id
    return (Essay.learner_id if isinstance(scope, Learner) else Essay.id) == scope.id


def hand_ins(
    database: Database, scope: Scope, *, latest_only: bool = False, waiting_only: bool = False
) -> list[MarkedHandIn]:
    """Oldest first, in two queries. `waiting_only` leaves out the essays that are back with their writers."""
    wanted = [essays_in(scope)]
    if latest_only:
        wanted.append(HandIn.number == Essay.hand_ins)
    if waiting_only:
        wanted.append(Essay.hand_ins > Essay.hand_backs)
    with database.reading() as session:
        query = select(HandIn).join(Essay).where(*wanted).options(contains_eager(HandIn.essay))
        rows = session.scalars(query.order_by(HandIn.number)).all()
        verdicts = defaultdict(list)
        given = select(StoredVerdict).join(HandIn).join(Essay).where(*wanted)
        for verdict in session.scalars(given.order_by(StoredVerdict.digest)):
            verdicts[verdict.hand_in_id].append(_verdict(verdict))
    marked: dict[tuple[str, int], MarkedHandIn] = {}
    for row in rows:
        previous = marked.get((row.essay_id, row.number - 1))
        marked[row.essay_id, row.number] = MarkedHandIn(row, verdicts[row.id], previous)
    return sorted(marked.values(), key=lambda work: work.hand_in.created)


def marked(database: Database, hand_in: HandIn) -> MarkedHandIn:
    for work in hand_ins(database, hand_in.essay):
        if work.hand_in.id == hand_in.id:
            return work
    raise Gone(HandIn.__tablename__)


def unchecked(database: Database, scope: Scope, model_version: str) -> Sequence[str]:
    """The ids of hand-ins for this model to check, newest first. Those handed back are checked only once."""
    query = select(HandIn.id).join(Essay).where(essays_in(scope), HandIn.model_version != model_version)
    due = query.where(or_(HandIn.handed_back.is_(None), HandIn.model_version == ""))
    with database.reading() as session:
        return session.scalars(due.order_by(HandIn.created.desc())).all()


def count_arrivals(database: Database, scope: Scope, since: datetime) -> int:
    query = (
        select(func.count()).select_from(HandIn).join(Essay).where(essays_in(scope), HandIn.created > since)
    )
    with database.reading() as session:
        return session.scalars(query.where(HandIn.handed_back.is_(None))).one()


def put_check(
    database: Database, hand_in_id: str, checked: Iterable[CheckedSentence], model_version: str
) -> None:
    with database.writing() as session:
        row, _ = with_essay_for_update(session, hand_in_id)
        if row.handed_back and row.model_version:
            return
        if row.handed_back or row.model_version:
            given = session.scalars(select(StoredVerdict).filter_by(hand_in_id=row.id))
            checked = review.recheck(row.text, checked, MarkedHandIn(row, [*map(_verdict, given)]).lines)
        row.sentences, row.model_version = [asdict(sentence) for sentence in checked], model_version


def put_verdicts(
    database: Database, action: str, verdicts: Iterable[tuple[str, str, Verdict | None]]
) -> None:
    """One action of the teacher's: (hand-in id, sentence, verdict), where None clears the verdict.

    `action` names it for `undo`. Sending the same action again changes nothing.
    """
    with database.writing() as session:
        for hand_in_id, sentence, verdict in sorted(verdicts, key=lambda each: each[0]):
            _open_for_feedback(session, hand_in_id)
            key = {"hand_in_id": hand_in_id, "digest": digest(sentence)}
            if not session.scalar(select(VerdictChange.id).filter_by(action=action, **key)):
                after = _contents(verdict) if verdict else None
                before = _swap_verdict(session, key, after)
                session.add(VerdictChange(action=action, before=before, after=after, **key))


def is_done(database: Database, hand_in_id: str, action: str) -> bool:
    with database.reading() as session:
        return bool(session.scalar(select(VerdictChange.id).filter_by(hand_in_id=hand_in_id, action=action)))


def undo(database: Database, class_: Class, action: str) -> None:
    """Put back what an action replaced, unless another tab has changed that verdict since."""
    query = (
        select(VerdictChange)
        .join(HandIn)
        .join(Essay)
        .where(essays_in(class_), VerdictChange.action == action)
    )
    with database.writing() as session:
        for change in session.scalars(query.order_by(VerdictChange.hand_in_id)).all():
            _open_for_feedback(session, change.hand_in_id)
            key = {"hand_in_id": change.hand_in_id, "digest": change.digest}
            current = session.scalar(select(StoredVerdict).filter_by(**key))
            if (current.contents if current else None) not in (change.before, change.after):
                raise Refused(
                    "This sentence was changed in another tab, so nothing was undone. Reload the page."
                )
            _swap_verdict(session, key, change.before)


def put_remark(
    database: Database, hand_in_id: str, remark: str, replacing: Collection[str] | None = None
) -> None:
    """`replacing` holds what the page believes may be stored, so an old tab cannot wipe a newer comment."""

    def as_stored(text: str) -> str:
        return storable(within(text, MAX_INSTRUCTIONS, "comment"))

    with database.writing() as session:
        row = _open_for_feedback(session, hand_in_id)
        if replacing is not None and row.remark not in map(as_stored, [remark, *replacing]):
            raise Refused(
                "This comment was changed in another tab. Copy what you typed, then reload the page."
            )
        row.remark = as_stored(remark)


def _open_for_feedback(session: Session, hand_in_id: str) -> HandIn:
    row, _ = with_essay_for_update(session, hand_in_id)
    if row.handed_back:
        raise Refused("This essay has been handed back, so its feedback can no longer change.")
    return row


def _swap_verdict(
    session: Session, key: dict[str, str], contents: dict[str, Any] | None
) -> dict[str, Any] | None:
    old = session.scalar(select(StoredVerdict).filter_by(**key))
    replaced = old.contents if old else None
    session.execute(delete(StoredVerdict).filter_by(**key))
    if contents:
        session.add(StoredVerdict(**key, **contents))
    return replaced


def _contents(verdict: Verdict) -> dict[str, Any]:
    return {
        "sentence": verdict.sentence,
        "outcome": verdict.outcome.value,
        "edits": [asdict(edit) for edit in verdict.edits],
        "comment": verdict.comment,
        "carried": False,
    }


def _verdict(row: StoredVerdict) -> Verdict:
    return Verdict(row.sentence, Decision(row.outcome), _edits(row.edits), row.comment)


def _edits(stored: Iterable[dict[str, Any]]) -> tuple[Edit, ...]:
    return tuple(Edit(**edit) for edit in stored)
