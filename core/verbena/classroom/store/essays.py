"""The write path of learners' text. Whatever another writer's text replaces is kept as a draft."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy import delete, select, update
from sqlalchemy.orm import Session, defer

from verbena.classroom.drafts import Reason, worth_keeping
from verbena.classroom.insights import count_words
from verbena.classroom.limits import MAX_DRAFTS, Refused
from verbena.classroom.store.database import Database, for_update
from verbena.classroom.store.tables import Assignment, Draft, Essay, Learner, digest, now, storable
from verbena.errors import TextTooLong
from verbena.findings import MAX_CHARACTERS


@dataclass(frozen=True)
class Save:
    """`base` is the revision that the tab last saw; `sequence` counts that tab's saves.

    A `recovered` text was left in a browser by a tab that has closed, perhaps days ago.
    """

    text: str
    base: int
    tab: str
    sequence: int
    recovered: bool = False


@dataclass(frozen=True)
class Saved:
    revision: int
    conflict: bool = False
    locked: bool = False


def open_essay(database: Database, assignment_id: str, learner_id: str) -> Essay:
    with database.writing() as session:
        essay_id = _essay_for(session, assignment_id, learner_id).id
    return database.get(Essay, essay_id)


def essays_of(database: Database, owner: Assignment | Learner) -> Sequence[Essay]:
    """Without their text, because the live overview asks every few seconds."""
    column = Essay.assignment_id if isinstance(owner, Assignment) else Essay.learner_id
    with database.reading() as session:
        return session.scalars(select(Essay).where(column == owner.id).options(defer(Essay.text))).all()


def drafts_of(database: Database, essay_id: str) -> Sequence[Draft]:
    """Newest first, without their text."""
    with database.reading() as session:
        query = select(Draft).where(Draft.essay_id == essay_id).order_by(Draft.created.desc())
        return session.scalars(query.options(defer(Draft.text), defer(Draft.readings))).all()


def save(database: Database, essay_id: str, change: Save, *, hand_in: bool = False) -> Saved:
    text = _accepted(change.text)
    if hand_in and not text.strip():
        raise Refused("Write something before you hand in.")
    with database.writing() as session:
        essay = for_update(session, Essay, essay_id)
        if essay.locked:
            if text != essay.text:
                _keep(session, essay, text, Reason.LATE)
            return Saved(essay.revision, conflict=text != essay.text, locked=True)
        same_tab = change.tab == essay.tab
        if same_tab and change.sequence <= essay.tab_sequence:
            # Held up in the network and overtaken by a later save from its own tab.
            return Saved(essay.revision)
        conflict = not same_tab and change.base != essay.revision and essay.text not in (text, "")
        if conflict and change.recovered:
            _keep(session, essay, text, Reason.CONFLICT)
            return Saved(essay.revision, conflict=True)
        if conflict:
            _keep(session, essay, essay.text, Reason.CONFLICT)
        elif text != essay.text and worth_keeping(essay.text, text, now() - essay.last_draft):
            _keep(session, essay, essay.text, Reason.EARLIER)
        _replace_text(essay, text)
        essay.tab, essay.tab_sequence = change.tab, change.sequence
        if hand_in:
            _hand_in(session, essay)
        return Saved(essay.revision, conflict, essay.locked)


def go_back_to(database: Database, draft: Draft) -> None:
    with database.writing() as session:
        essay = for_update(session, Essay, draft.essay_id)
        if essay.locked:
            raise Refused("You have handed this in. You can change it when your teacher gives it back.")
        _keep(session, essay, essay.text, Reason.EARLIER)
        _replace_text(essay, draft.text)
        essay.tab = ""


def import_text(database: Database, assignment_id: str, learner_id: str, text: str) -> str:
    """Hand a text in on a learner's behalf. Returns the essay's id."""
    text = _accepted(text.replace("\r\n", "\n").replace("\r", "\n"))
    with database.writing() as session:
        essay = _essay_for(session, assignment_id, learner_id)
        already = select(Draft.id).filter_by(essay_id=essay.id, digest=digest(text), reason=Reason.HANDED_IN)
        if not session.scalar(already):
            if essay.text != text:
                _keep(session, essay, essay.text, Reason.EARLIER)
            _replace_text(essay, text)
            essay.tab = ""
            _hand_in(session, essay)
        return essay.id


def collect(database: Database, assignment_id: str) -> int:
    """Hand in for everyone who is still writing or revising."""
    with database.writing() as session:
        unfinished = [
            essay
            for essay in _all_for_update(session, assignment_id)
            if essay.stage in ("writing", "revising") and essay.text.strip()
        ]
        for essay in unfinished:
            _hand_in(session, essay)
        return len(unfinished)


def hand_back(database: Database, assignment_id: str, only_essay_id: str | None = None) -> int:
    with database.writing() as session:
        waiting = [
            e for e in _all_for_update(session, assignment_id) if e.locked and only_essay_id in (None, e.id)
        ]
        for essay in waiting:
            essay.hand_backs, essay.revised = essay.hand_ins, False
        return len(waiting)


def give_to(database: Database, essay: Essay, learner_id: str) -> None:
    """For an imported file whose name was not its writer's."""
    with database.writing() as session:
        theirs = _essay_for(session, essay.assignment_id, learner_id)
        if theirs.revision:
            raise Refused("That learner already has a text for this assignment.")
        session.execute(delete(Essay).where(Essay.id == theirs.id))
        for_update(session, Essay, essay.id).learner_id = learner_id


def count_answer_shown(database: Database, essay_id: str) -> None:
    with database.writing() as session:
        session.execute(
            update(Essay).where(Essay.id == essay_id).values(answers_shown=Essay.answers_shown + 1)
        )


def _accepted(text: str) -> str:
    if len(text) > MAX_CHARACTERS:
        raise TextTooLong(f"This text is too long to save. The limit is {MAX_CHARACTERS:,} characters.")
    return storable(text)


def _essay_for(session: Session, assignment_id: str, learner_id: str) -> Essay:
    for_update(session, Learner, learner_id)
    key = {"assignment_id": assignment_id, "learner_id": learner_id}
    essay = session.scalar(select(Essay).filter_by(**key).with_for_update(of=Essay))
    if essay is None:
        session.add(essay := Essay(**key))
        session.flush()
    return essay


def _all_for_update(session: Session, assignment_id: str) -> Sequence[Essay]:
    query = select(Essay).where(Essay.assignment_id == assignment_id).order_by(Essay.id)
    return session.scalars(query.with_for_update(of=Essay)).all()


def _replace_text(essay: Essay, text: str) -> None:
    if text != essay.text:
        essay.text, essay.words = text, count_words(text)
        essay.revision += 1
        essay.saved, essay.revised = now(), True


def _keep(session: Session, essay: Essay, text: str, reason: Reason) -> None:
    if text.strip() and not session.scalar(
        select(Draft.id).filter_by(essay_id=essay.id, digest=digest(text))
    ):
        session.add(_draft(essay, text, reason))
        kept = select(Draft.id).filter_by(essay_id=essay.id, hand_in=None).order_by(Draft.created.desc())
        session.execute(delete(Draft).where(Draft.id.in_(kept.offset(MAX_DRAFTS))))
    essay.last_draft = now()


def _hand_in(session: Session, essay: Essay) -> None:
    essay.hand_ins += 1
    draft = _draft(essay, essay.text, Reason.HANDED_IN)
    draft.hand_in = essay.hand_ins
    session.add(draft)


def _draft(essay: Essay, text: str, reason: Reason) -> Draft:
    return Draft(
        essay_id=essay.id, text=text, digest=digest(text), words=count_words(text), reason=reason.value
    )
