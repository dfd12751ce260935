"""Hand-ins as the charts and reports need them. A class has hundreds, so only what is counted is read."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

from sqlalchemy import case, func, select

from verbena.classroom import review
from verbena.classroom.edits import Edit
from verbena.classroom.grades import Grade
from verbena.classroom.insights import ErrorCount, count_errors
from verbena.classroom.review import CheckedSentence, Decision, ReviewSentence, Verdict
from verbena.classroom.store.database import Database
from verbena.classroom.store.reviews import essays_in
from verbena.classroom.store.tables import (
    AcceptedPhrase,
    Assignment,
    Class,
    Essay,
    HandIn,
    Learner,
    StoredVerdict,
)


@dataclass(frozen=True)
class CountedHandIn:
    """`lines` are the sentences that have a mark or a verdict. The verdicts come without their comments."""

    id: str
    essay_id: str
    learner_id: str
    assignment_id: str
    title: str
    number: int
    created: datetime
    words: int
    checked: bool
    gives_answers: bool
    grade: Grade | None
    lines: Sequence[ReviewSentence]

    @cached_property
    def errors(self) -> ErrorCount:
        return count_errors(self.words, self.lines)


def counted_hand_ins(database: Database, scope: Class | Assignment | Learner) -> list[CountedHandIn]:
    """Oldest first, in three queries."""
    gives_answers = case((HandIn.handed_back.is_(None), Assignment.gives_answers), else_=HandIn.gives_answers)
    hand_ins = select(
        *(HandIn.id, HandIn.essay_id, Essay.learner_id, Essay.assignment_id, Assignment.title),
        *(HandIn.number, HandIn.created, HandIn.words, HandIn.grade, HandIn.text, HandIn.sentences),
        (HandIn.model_version != "").label("checked"),
        gives_answers.label("gives_answers"),
    )
    # Nearly always empty, and a null costs nothing to decode.
    undecided = case((func.json_array_length(StoredVerdict.undecided) > 0, StoredVerdict.undecided))
    given = select(
        StoredVerdict.hand_in_id,
        StoredVerdict.sentence,
        StoredVerdict.outcome,
        StoredVerdict.edits,
        undecided,
    )
    class_id = scope.id if isinstance(scope, Class) else scope.class_id
    with database.reading() as session:
        verdicts: defaultdict[str, dict[str, Verdict]] = defaultdict(dict)
        for hand_in_id, sentence, outcome, edits, waiting in session.execute(
            given.join(HandIn).join(Essay).where(essays_in(scope))
        ):
            verdict = Verdict(sentence, Decision(outcome), _edits(edits), undecided=_edits(waiting))
            verdicts[hand_in_id][sentence] = verdict
        phrases = select(AcceptedPhrase.phrase).filter_by(class_id=class_id, withdrawn_by=None)
        accepted = frozenset(session.scalars(phrases))
        counted = []
        in_scope = hand_ins.select_from(HandIn).join(Essay).join(Assignment).where(essays_in(scope))
        for row in map(dict, session.execute(in_scope).mappings()):
            lines = _marked_lines(row.pop("text"), row.pop("sentences"), verdicts[row["id"]])
            row["lines"] = [review.without_accepted(line, accepted) for line in lines] if accepted else lines
            row["grade"] = row["grade"] and Grade.stored(row["grade"])
            counted.append(CountedHandIn(**row))
    return sorted(counted, key=lambda work: (work.created, work.number))


def _marked_lines(
    text: str, sentences: Sequence[Mapping[str, Any]], verdicts: Mapping[str, Verdict]
) -> list[ReviewSentence]:
    """A short cut for `review.lines`, unless a verdict's sentence is not one of the engine's."""
    texts = [text[row["start"] : row["end"]] for row in sentences]
    if not verdicts.keys() <= set(texts):
        lines = review.lines(text, [_checked(row) for row in sentences], verdicts.values())
        return [line for line in lines if line.verdict or line.waiting]
    return [
        ReviewSentence(sentence, CheckedSentence(row["start"], row["end"]), verdicts[sentence])
        if sentence in verdicts
        else ReviewSentence(sentence, _checked(row))
        for sentence, row in zip(texts, sentences, strict=True)
        if row["flagged"] or sentence in verdicts
    ]


def _checked(row: Mapping[str, Any]) -> CheckedSentence:
    return CheckedSentence(**{**row, "edits": _edits(row["edits"])})


def _edits(stored: Iterable[Mapping[str, Any]] | None) -> tuple[Edit, ...]:
    return tuple([Edit(**edit) for edit in stored]) if stored else ()
