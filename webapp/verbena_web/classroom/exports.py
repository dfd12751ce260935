"""What a teacher can take away."""

from __future__ import annotations

import io
import json
import zipfile
from collections.abc import Iterable, Iterator

import regex
from flask import Blueprint, Response, render_template, send_file

from verbena.classroom.edits import diagnose
from verbena.classroom.feedback import notes as notes_on
from verbena.classroom.formats import (
    Comment,
    Correction,
    ReviewedText,
    write_corpus,
    write_csv,
    write_feedback,
)
from verbena.classroom.limits import Refused
from verbena.classroom.review import Decision, ReviewSentence
from verbena.classroom.store import records, reviews
from verbena.classroom.store.learner_view import LearnerView
from verbena.classroom.store.tables import Assignment, Class, HandIn, Learner
from verbena.grammar.points import title_for
from verbena_web.classroom.access import mine, teacher
from verbena_web.classroom.reviewing import scope_in
from verbena_web.classroom.site import database

pages = Blueprint("exports", __name__)


@pages.get("/hand-ins/<hand_in_id>/feedback.docx")
def word_file(hand_in_id: str) -> Response:
    work = reviews.marked(database(), mine(HandIn, hand_in_id))
    return _download(
        _word(LearnerView.of(work)), f"{work.essay.learner.name} - {work.essay.assignment.title}", ".docx"
    )


@pages.get("/assignments/<assignment_id>/feedback.zip")
def word_files(assignment_id: str) -> Response:
    assignment = mine(Assignment, assignment_id)
    files = (
        (f"{number:02} {_file_name(work.essay.learner.name)}.docx", _word(work))
        for number, work in enumerate(_latest(assignment), start=1)
    )
    return _download(_zipped(files), assignment.title, ".zip")


@pages.get("/hand-ins/<hand_in_id>/print")
def print_one(hand_in_id: str) -> str:
    work = reviews.marked(database(), mine(HandIn, hand_in_id))
    return render_template("classroom/teach/print.html", works=[LearnerView.of(work)])


@pages.get("/assignments/<assignment_id>/print")
def print_all(assignment_id: str) -> str:
    return render_template("classroom/teach/print.html", works=_latest(mine(Assignment, assignment_id)))


@pages.get("/classes/<class_id>/results.csv")
def results(class_id: str) -> Response:
    class_ = mine(Class, class_id)
    header = [
        "Handed in (UTC)",
        "Words",
        "Confirmed errors",
        "Unreviewed marks",
        "Errors per 100 words",
        "Comment",
    ]
    rows = []
    for work in reviews.hand_ins(database(), scope_in(class_)):
        errors = work.errors
        figures = [errors.confirmed, errors.unreviewed, round(errors.per_100_words, 1)]
        # A hand-in that has not been checked has no figures, which is not the same as no errors.
        counted = figures if work.hand_in.model_version else [None] * len(figures)
        rows.append(
            [
                *_which(work),
                f"{work.hand_in.created:%Y-%m-%d %H:%M}",
                errors.words,
                *counted,
                work.hand_in.remark,
            ]
        )
    return _download(write_csv([*_WHICH, *header], rows), f"{class_.name} - results", ".csv")


@pages.get("/classes/<class_id>/mistakes.csv")
def mistakes(class_id: str) -> Response:
    class_ = mine(Class, class_id)
    header = ["Sentence", "Kind", "Written", "Correction", "Verdict", "Comment"]
    rows = [
        [*_which(work), line.text, *cells]
        for work in reviews.hand_ins(database(), scope_in(class_))
        for line in work.lines
        for cells in _marks_of(line)
    ]
    return _download(write_csv([*_WHICH, *header], rows), f"{class_.name} - mistakes", ".csv")


@pages.get("/classes/<class_id>/corpus.json")
def corpus(class_id: str) -> Response:
    """Only sentences that the teacher has judged: the others may hold errors that nobody marked."""
    class_ = mine(Class, class_id)
    # The newest verdict on a sentence stands for all of that essay's hand-ins.
    judged = {
        (work.essay.id, verdict.sentence): (work.essay, verdict)
        for work in reviews.hand_ins(database(), scope_in(class_))
        for verdict in work.verdicts
        if verdict.outcome is not Decision.COMMENTED
    }
    texts = [
        ReviewedText(
            f"{essay.id}-{number}",
            essay.learner_id,
            verdict.sentence,
            [
                Correction(e.start, e.end, e.replacement, diagnose(verdict.sentence, e).rule)
                for e in verdict.edits
            ],
        )
        for number, (essay, verdict) in enumerate(judged.values())
    ]
    if not texts:
        raise Refused("No sentence has been reviewed yet.")
    return _download(write_corpus(texts), f"{class_.name} - corpus", ".json")


@pages.get("/classes/<class_id>/everything.zip")
def whole_class(class_id: str) -> Response:
    return _everything(mine(Class, class_id))


@pages.get("/learners/<learner_id>/everything.zip")
def whole_learner(learner_id: str) -> Response:
    return _everything(mine(Learner, learner_id))


_WHICH = ["Learner", "Assignment", "Hand-in"]


def _which(work: reviews.MarkedHandIn) -> list[str | int | float | None]:
    return [work.essay.learner.name, work.essay.assignment.title, work.hand_in.number]


def _marks_of(line: ReviewSentence) -> Iterator[list[str | None]]:
    """Kind, written, correction, verdict and comment for each mark, or once for a comment with no mark."""
    verdict, comment = (
        (line.verdict.outcome.value, line.verdict.comment) if line.verdict else ("not reviewed", "")
    )
    for edit in line.edits:
        rule, point, _ = diagnose(line.text, edit)
        yield [title_for(rule, point), line.text[edit.start : edit.end], edit.replacement, verdict, comment]
    if comment and not line.edits:
        yield ["", "", "", verdict, comment]


def _latest(assignment: Assignment) -> list[LearnerView]:
    works = reviews.hand_ins(database(), assignment, latest_only=True)
    if not works:
        raise Refused("Nobody has handed in yet.")
    return sorted(map(LearnerView.of, works), key=lambda work: work.essay.learner.name.casefold())


def _word(work: LearnerView) -> bytes:
    return write_feedback(
        f"{work.essay.assignment.title}: {work.essay.learner.name}",
        work.hand_in.text,
        [Comment(note.start, note.end, note.message) for note in work.notes],
        author=teacher().name,
        summary=work.hand_in.remark,
    )


def _feedback_text(work: reviews.MarkedHandIn) -> str:
    notes = (
        "\n".join([line.text, *(f"- {note.message}" for note in found)])
        for line in work.lines
        if (found := notes_on([line]))
    )
    return "\n\n".join(filter(None, [work.hand_in.remark, *notes]))


def _everything(subject: Class | Learner) -> Response:
    """Every stored row as JSON, and every text and its feedback as a file that anyone can open."""
    tables = records.everything_about(database(), subject)
    names = {row["id"]: _file_name(row["name"]) for row in tables["learners"]}
    titles = {row["id"]: _file_name(row["title"]) for row in tables["assignments"]}
    paths = {
        row["id"]: f"{names[row['learner_id']]}/{titles[row['assignment_id']]} {row['id'][:6]}"
        for row in tables["essays"]
    }

    def texts() -> Iterator[tuple[str, str]]:
        yield "records.json", json.dumps(tables, default=str, ensure_ascii=False, indent=1)
        for row in tables["essays"]:
            yield f"{paths[row['id']]}.txt", row["text"]
        for number, row in enumerate(sorted(tables["drafts"], key=lambda row: row["created"]), start=1):
            yield f"{paths[row['essay_id']]}/draft {number}.txt", row["text"]
        for work in reviews.hand_ins(database(), subject):
            path = f"{paths.get(work.essay.id, work.essay.id)}/hand-in {work.hand_in.number}"
            yield f"{path}.txt", work.hand_in.text
            if feedback := _feedback_text(work):
                yield f"{path} feedback.txt", feedback

    return _download(_zipped((path, text.encode()) for path, text in texts()), subject.name, ".zip")


def _zipped(files: Iterable[tuple[str, bytes]]) -> bytes:
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in files:
            archive.writestr(name, data)
    return buffer.getvalue()


def _file_name(text: str) -> str:
    """Unlike Werkzeug's `secure_filename`, this keeps names in every alphabet."""
    return " ".join(regex.findall(r"[\p{L}\p{M}\p{N}-]+", text))[:80] or "unnamed"


def _download(data: bytes, name: str, suffix: str) -> Response:
    return send_file(io.BytesIO(data), as_attachment=True, download_name=_file_name(name) + suffix)
