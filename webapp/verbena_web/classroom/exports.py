"""What a teacher can take away."""

from __future__ import annotations

import io
import json
import zipfile
from collections.abc import Iterable

import regex
from flask import Blueprint, Response, render_template, send_file

from verbena.classroom.formats import (
    Comment,
    Correction,
    ReviewedText,
    write_corpus,
    write_csv,
    write_feedback,
)
from verbena.classroom.limits import Refused
from verbena.classroom.review import Outcome
from verbena.classroom.store import records, reviews
from verbena.classroom.store.tables import Assignment, Class, Draft, Learner
from verbena.findings import RULES
from verbena_web.classroom.access import mine, teacher
from verbena_web.classroom.reviewing import scope_in
from verbena_web.classroom.site import database

pages = Blueprint("exports", __name__)


@pages.get("/drafts/<draft_id>/feedback.docx")
def word_file(draft_id: str) -> Response:
    work = reviews.hand_in(database(), mine(Draft, draft_id))
    return _download(_word(work), f"{work.essay.learner.name} - {work.essay.assignment.title}", ".docx")


@pages.get("/assignments/<assignment_id>/feedback.zip")
def word_files(assignment_id: str) -> Response:
    assignment = mine(Assignment, assignment_id)
    files = (
        (f"{number:02} {_file_name(work.essay.learner.name)}.docx", _word(work))
        for number, work in enumerate(_latest(assignment), start=1)
    )
    return _download(_zipped(files), assignment.title, ".zip")


@pages.get("/drafts/<draft_id>/print")
def print_one(draft_id: str) -> str:
    return render_template(
        "classroom/teach/print.html", works=[reviews.hand_in(database(), mine(Draft, draft_id))]
    )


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
        tally = work.tally
        figures = [tally.confirmed, tally.unreviewed, round(tally.per_100_words, 1)]
        # A draft that has not been checked has no figures, which is not the same as no errors.
        counted = figures if work.draft.model_version else [None] * len(figures)
        rows.append(
            [*_which(work), f"{work.draft.created:%Y-%m-%d %H:%M}", tally.words, *counted, work.draft.remark]
        )
    return _download(write_csv([*_WHICH, *header], rows), f"{class_.name} - results", ".csv")


@pages.get("/classes/<class_id>/mistakes.csv")
def mistakes(class_id: str) -> Response:
    class_ = mine(Class, class_id)
    header = ["Sentence", "Kind", "Written", "Correction", "Verdict", "Comment"]
    rows = [
        [
            *_which(work),
            line.text,
            RULES[edit.rule][1],
            line.text[edit.start : edit.end],
            edit.replacement,
            *((line.verdict.outcome.value, line.verdict.comment) if line.verdict else ("not reviewed", "")),
        ]
        for work in reviews.hand_ins(database(), scope_in(class_))
        for line in work.lines
        for edit in line.edits
    ]
    return _download(write_csv([*_WHICH, *header], rows), f"{class_.name} - mistakes", ".csv")


@pages.get("/classes/<class_id>/corpus.json")
def corpus(class_id: str) -> Response:
    """Only sentences that the teacher has judged: the others may hold errors that nobody marked."""
    class_ = mine(Class, class_id)
    texts = [
        ReviewedText(
            f"{work.essay.id}-{number}",
            work.essay.learner_id,
            verdict.sentence,
            [Correction(edit.start, edit.end, edit.replacement, edit.rule) for edit in verdict.edits],
        )
        for work in reviews.hand_ins(database(), scope_in(class_), latest_only=True)
        for number, verdict in enumerate(work.verdicts)
        if verdict.outcome is not Outcome.COMMENTED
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


def _which(work: reviews.HandIn) -> list[str | int | float | None]:
    return [work.essay.learner.name, work.essay.assignment.title, work.draft.hand_in]


def _latest(assignment: Assignment) -> list[reviews.HandIn]:
    works = reviews.hand_ins(database(), assignment, latest_only=True)
    if not works:
        raise Refused("Nobody has handed in yet.")
    return sorted(works, key=lambda work: work.essay.learner.name.casefold())


def _word(work: reviews.HandIn) -> bytes:
    return write_feedback(
        f"{work.essay.assignment.title}: {work.essay.learner.name}",
        work.draft.text,
        [Comment(note.start, note.end, note.message) for note in work.notes],
        author=teacher().name,
        summary=work.draft.remark,
    )


def _everything(subject: Class | Learner) -> Response:
    """Every stored row as JSON, and each essay as a text file that anyone can open."""
    tables = records.everything_about(database(), subject)
    names = {row["id"]: _file_name(row["name"]) for row in tables["learners"]}
    titles = {row["id"]: _file_name(row["title"]) for row in tables["assignments"]}
    files = [("records.json", json.dumps(tables, default=str, ensure_ascii=False, indent=1).encode())]
    files += [
        (
            f"{names[row['learner_id']]}/{titles[row['assignment_id']]} {row['id'][:6]}.txt",
            row["text"].encode(),
        )
        for row in tables["essays"]
    ]
    return _download(_zipped(files), subject.name, ".zip")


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
