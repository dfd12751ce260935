"""Hand-ins with the engine's marks and the teacher's feedback, which is frozen once it is handed back."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from datetime import datetime
from functools import cached_property
from typing import Any

from sqlalchemy import ColumnElement, delete, func, or_, select, update
from sqlalchemy.orm import Session, contains_eager

from verbena.classroom import feedback, insights, review, revisions
from verbena.classroom.edits import Edit, diagnose
from verbena.classroom.grades import Grade
from verbena.classroom.limits import MAX_INSTRUCTIONS, Refused, within
from verbena.classroom.review import CheckedSentence, Decision, ReviewSentence, Verdict, WordComment
from verbena.classroom.store.database import Database, Gone
from verbena.classroom.store.hand_ins import with_essay_for_update
from verbena.classroom.store.tables import (
    AcceptedPhrase,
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
    # The phrases that are not marked in its class.
    accepted: frozenset[str] = frozenset()

    @property
    def essay(self) -> Essay:
        return self.hand_in.essay

    @property
    def latest(self) -> bool:
        return self.hand_in.number == self.essay.hand_ins

    @property
    def has_feedback(self) -> bool:
        return bool(self.verdicts or self.hand_in.remark or self.hand_in.grade)

    @property
    def grade(self) -> Grade | None:
        return Grade.stored(self.hand_in.grade) if self.hand_in.grade else None

    @property
    def is_graded(self) -> bool:
        return self.grade is not None and self.grade.complete

    @property
    def gives_answers(self) -> bool:
        return (self.hand_in if self.hand_in.handed_back else self.essay.assignment).gives_answers

    @cached_property
    def checked(self) -> list[CheckedSentence]:
        return [replace(CheckedSentence(**row), edits=_edits(row["edits"])) for row in self.hand_in.sentences]

    @cached_property
    def lines(self) -> list[ReviewSentence]:
        return self._lines_with(self.verdicts)

    @cached_property
    def engine_lines(self) -> list[ReviewSentence]:
        return self._lines_with(())

    def _lines_with(self, verdicts: Sequence[Verdict]) -> list[ReviewSentence]:
        lines = review.lines(self.hand_in.text, self.checked, verdicts)
        return [review.without_accepted(line, self.accepted) for line in lines] if self.accepted else lines

    @cached_property
    def earlier_lines(self) -> dict[int, ReviewSentence]:
        """By a sentence's start, what it was in the previous hand-in."""
        return revisions.earlier_versions(self.previous.lines, self.lines) if self.previous else {}

    def added_words(self, line: ReviewSentence) -> set[int]:
        """The offsets into a revision's sentence of the characters that were not there last time."""
        if not self.previous:
            return set()
        earlier = self.earlier_lines.get(line.start)
        back = revisions.changes(line.text, earlier.text if earlier else "")
        return {place for edit in back for place in range(edit.start, edit.end)}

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
        return insights.count_errors(self.hand_in.words, self.lines)


def essays_in(scope: Scope) -> ColumnElement[bool]:
    if isinstance(scope, Class):
        return Essay.assignment_id.in_(select(Assignment.id).where(Assignment.class_id == scope.id))
    if isinstance(scope, Assignment):
        return Essay.assignment_id == scope.id
    return (Essay.learner_id if isinstance(scope, Learner) else Essay.id) == scope.id


def _class_id(scope: Scope) -> str:
    if isinstance(scope, Essay):
        return scope.assignment.class_id
    return scope.id if isinstance(scope, Class) else scope.class_id


def hand_ins(
    database: Database, scope: Scope, *, latest_only: bool = False, waiting_only: bool = False
) -> list[MarkedHandIn]:
    """Oldest first, in three queries. `waiting_only` leaves out essays that are back with their writers."""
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
        phrases = select(AcceptedPhrase.phrase).filter_by(class_id=_class_id(scope), withdrawn_by=None)
        accepted = frozenset(session.scalars(phrases))
    marked: dict[tuple[str, int], MarkedHandIn] = {}
    for row in rows:
        previous = marked.get((row.essay_id, row.number - 1))
        marked[row.essay_id, row.number] = MarkedHandIn(row, verdicts[row.id], previous, accepted)
    return sorted(marked.values(), key=lambda work: work.hand_in.created)


def hand_ins_in_turn(database: Database, scope: Scope) -> Iterator[MarkedHandIn]:
    """For exports: a class's are read one assignment at a time, oldest first."""
    parts: Sequence[Scope] = [scope]
    if isinstance(scope, Class):
        with database.reading() as session:
            parts = session.scalars(
                select(Assignment).filter_by(class_id=scope.id).order_by(Assignment.created)
            ).all()
    for part in parts:
        yield from hand_ins(database, part)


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
        pointed = [
            replace(each, edits=with_points(row.text[each.start : each.end], each.edits)) for each in checked
        ]
        if row.handed_back or row.model_version:
            pointed = review.recheck(row.text, pointed, with_verdicts(session, row).lines)
        row.sentences, row.model_version = [asdict(sentence) for sentence in pointed], model_version


def put_verdicts(
    database: Database,
    action: str,
    verdicts: Iterable[tuple[str, str, Verdict | None]],
    accept: Collection[str] = (),
    withdraw: Collection[str] = (),
) -> None:
    """One action of the teacher's: (hand-in id, sentence, verdict), where None clears the verdict.

    `action` names it for `undo`. Sending the same action again changes nothing. The phrases to `accept` are
    no longer marked in the class, and those to `withdraw` are marked again.
    """
    changes = list(verdicts)
    ids = [hand_in_id for hand_in_id, _, _ in changes]
    with database.writing() as session:
        locked_hand_ins(session, ids)
        rows = [open_for_feedback(session, hand_in_id) for hand_in_id in ids]
        if not rows or has_been_done(session, ids, action):
            return
        for change in changes:
            change_verdict(session, action, *change)
        in_force = update(AcceptedPhrase).filter_by(class_id=_class_id(rows[0].essay), withdrawn_by=None)
        session.execute(in_force.where(AcceptedPhrase.phrase.in_(withdraw)).values(withdrawn_by=action))
        accept_phrases(session, action, rows[0], accept)


def is_done(database: Database, hand_in_id: str, action: str) -> bool:
    with database.reading() as session:
        return has_been_done(session, [hand_in_id], action)


def undo(database: Database, class_: Class, action: str) -> int:
    """Put back what an action replaced, unless another tab has changed one of its verdicts since.

    Counts the sentences. Those that have been handed back in the meantime stay as they are.
    """
    query = (
        select(VerdictChange)
        .join(HandIn)
        .join(Essay)
        .where(essays_in(class_), VerdictChange.action == action)
    )
    with database.writing() as session:
        locked_hand_ins(session, [change.hand_in_id for change in session.scalars(query)])
        changes = session.scalars(query).all()
        for change in changes:
            key = {"hand_in_id": change.hand_in_id, "digest": change.digest}
            current = session.scalar(select(StoredVerdict).filter_by(**key))
            if (current.contents if current else None) not in (change.before, change.after):
                raise Refused(
                    "This sentence was changed in another tab, so nothing was undone. Reload the page."
                )
            _swap_verdict(session, key, change.before)
        if changes:
            session.execute(delete(AcceptedPhrase).filter_by(class_id=class_.id, action=action))
            taken_back = update(AcceptedPhrase).filter_by(class_id=class_.id, withdrawn_by=action)
            session.execute(taken_back.values(withdrawn_by=None))
        return len(changes)


def put_remark(
    database: Database, hand_in_id: str, remark: str, replacing: Collection[str] | None = None
) -> None:
    """`replacing` holds what the page believes may be stored, so an old tab cannot wipe a newer comment."""

    def as_stored(text: str) -> str:
        return storable(within(text, MAX_INSTRUCTIONS, "comment"))

    with database.writing() as session:
        row = open_for_feedback(session, hand_in_id)
        if replacing is not None and row.remark not in map(as_stored, [remark, *replacing]):
            raise Refused(
                "This comment was changed in another tab. Copy what you typed, then reload the page."
            )
        row.remark = as_stored(remark)


# The rest are steps of a transaction that the caller has begun.


def locked_hand_ins(session: Session, ids: Collection[str]) -> Sequence[HandIn]:
    """Those that exist. Their essays are locked in the order that a hand-back uses, so none can deadlock."""
    essays = select(Essay.id).where(Essay.id.in_(select(HandIn.essay_id).where(HandIn.id.in_(ids))))
    session.execute(essays.order_by(Essay.id).with_for_update(key_share=True))
    return session.scalars(select(HandIn).where(HandIn.id.in_(ids))).all()


def with_verdicts(session: Session, row: HandIn) -> MarkedHandIn:
    """With all the engine's marks, also those on phrases that the class has accepted."""
    given = session.scalars(select(StoredVerdict).filter_by(hand_in_id=row.id).order_by(StoredVerdict.digest))
    return MarkedHandIn(row, [*map(_verdict, given)])


def has_been_done(session: Session, hand_in_ids: Collection[str], action: str) -> bool:
    query = select(VerdictChange.id).where(VerdictChange.hand_in_id.in_(hand_in_ids))
    return bool(session.scalar(query.filter_by(action=action).limit(1)))


def change_verdict(
    session: Session, action: str, hand_in_id: str, sentence: str, verdict: Verdict | None
) -> None:
    key = {"hand_in_id": hand_in_id, "digest": digest(sentence)}
    after = _contents(verdict) if verdict else None
    before = _swap_verdict(session, key, after)
    if begun := session.scalar(select(VerdictChange).filter_by(action=action, **key)):
        begun.after = after
    else:
        session.add(VerdictChange(action=action, before=before, after=after, **key))


def accept_phrases(session: Session, action: str, source: HandIn, phrases: Iterable[str]) -> None:
    origin = {"class_id": _class_id(source.essay), "hand_in_id": source.id, "action": action}
    session.add_all(AcceptedPhrase(phrase=phrase, **origin) for phrase in phrases)


def open_for_feedback(session: Session, hand_in_id: str) -> HandIn:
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
        "edits": [asdict(edit) for edit in with_points(verdict.sentence, verdict.edits)],
        "undecided": [asdict(edit) for edit in verdict.undecided],
        "word_comments": [asdict(comment) for comment in verdict.word_comments],
        "comment": verdict.comment,
        "carried": False,
    }


def _verdict(row: StoredVerdict) -> Verdict:
    comments = tuple(WordComment(**comment) for comment in row.word_comments)
    return Verdict(
        row.sentence, Decision(row.outcome), _edits(row.edits), row.comment, _edits(row.undecided), comments
    )


def with_points(sentence: str, edits: Iterable[Edit]) -> tuple[Edit, ...]:
    """So that `title_for(edit.rule, edit.point)` is right without another diagnosis."""
    pointed = []
    for edit in edits:
        rule, point, _ = diagnose(sentence, edit)
        pointed.append(
            replace(edit, point=point, rule=edit.rule if point or edit.replacement is None else rule)
        )
    return tuple(pointed)


def _edits(stored: Iterable[dict[str, Any]]) -> tuple[Edit, ...]:
    return tuple(Edit(**edit) for edit in stored)
