"""A teacher's decisions on many marks at once and on selected words, and the phrases that she accepts."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import replace
from typing import NamedTuple

from sqlalchemy import delete, select

from verbena.classroom import marking
from verbena.classroom.edits import Edit
from verbena.classroom.groups import OpenMark
from verbena.classroom.limits import Refused
from verbena.classroom.phrases import phrase_of
from verbena.classroom.review import ReviewSentence
from verbena.classroom.store import reviews
from verbena.classroom.store.database import Database
from verbena.classroom.store.tables import AcceptedPhrase, Class, storable


class Ruling(NamedTuple):
    """On the mark with this `OpenMark.key`. `fix` is the teacher's own, in place of the engine's."""

    key: str
    wrong: bool
    fix: str | None = None


def decide_marks(database: Database, class_: Class, action: str, rulings: Iterable[Ruling]) -> int:
    """One action, for `reviews.undo`. Counts the marks that it left because they were no longer open."""
    by_hand_in = defaultdict(list)
    for ruling in rulings:
        by_hand_in[storable(ruling.key.partition(":")[0])].append(ruling)
    left = sum(map(len, by_hand_in.values()))
    with database.writing() as session:
        rows = reviews.locked_hand_ins(session, by_hand_in)
        if reviews.has_been_done(session, by_hand_in, action):
            return 0
        for row in rows:
            if row.handed_back or row.essay.assignment.class_id != class_.id:
                continue
            wanted = {ruling.key: ruling for ruling in by_hand_in[row.id]}
            for line in reviews.with_verdicts(session, row).lines:
                keys = {mark: OpenMark(row.id, line, mark).key for mark in line.open_marks}
                ruled = [(mark, wanted[key]) for mark, key in keys.items() if key in wanted]
                for mark, ruling in ruled:
                    line = replace(
                        line, verdict=marking.with_mark_decided(line, mark, _upheld(line, mark, ruling))
                    )
                    if not ruling.wrong:
                        reviews.accept_phrases(session, action, row, [phrase_of(line.text, mark)])
                if ruled:
                    reviews.change_verdict(session, action, row.id, line.text, line.verdict)
                    left -= len(ruled)
    return left


def mark_words(
    database: Database,
    action: str,
    hand_in_id: str,
    span: tuple[int, int],
    correction: str | None,
    comment: str,
) -> None:
    """Correct the words at `span`, unless `correction` is None, and set the comment on them."""
    start, end = span
    with database.writing() as session:
        row = reviews.open_for_feedback(session, hand_in_id)
        if reviews.has_been_done(session, [row.id], action):
            return
        lines = reviews.with_verdicts(session, row).lines
        touched = [line for line in lines if line.start < end and start < line.end]
        if not touched or start >= end:
            raise Refused("Select some words of the essay first.")
        # A comment on several sentences stands after the last of them.
        line = touched[-1] if correction is None else marking.joined(row.text, touched)
        start, end = max(start, line.start) - line.start, min(end, line.end) - line.start
        if correction is not None:
            line = replace(line, verdict=marking.with_words_corrected(line, start, end, correction))
            for part in touched:
                if part.verdict and part.text != line.text and row.text.count(part.text) == 1:
                    reviews.change_verdict(session, action, row.id, part.text, None)
        verdict = marking.with_words_commented(line, start, end, comment)
        reviews.change_verdict(session, action, row.id, line.text, None if verdict.says_nothing else verdict)


def accepted_phrases(database: Database, class_id: str) -> frozenset[str]:
    query = select(AcceptedPhrase.phrase).filter_by(class_id=class_id, withdrawn_by=None)
    with database.reading() as session:
        return frozenset(session.scalars(query))


def mark_again(database: Database, class_id: str, phrases: Iterable[str]) -> None:
    """The verdicts that accepted them stay."""
    with database.writing() as session:
        session.execute(
            delete(AcceptedPhrase).filter_by(class_id=class_id).where(AcceptedPhrase.phrase.in_(phrases))
        )


def _upheld(line: ReviewSentence, mark: Edit, ruling: Ruling) -> Edit | None:
    if not ruling.wrong or ruling.fix is None:
        return mark if ruling.wrong else None
    return marking.with_fix(line.text, mark, ruling.fix)
