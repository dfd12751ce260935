"""Essays that come as files."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence

from flask import Blueprint, Response, render_template, request, stream_with_context, url_for

from verbena.classroom.formats import Refusal, UploadedFile, limits, list_upload
from verbena.classroom.formats.uploads import MOODLE_PREFIX
from verbena.classroom.limits import MAX_NAME, Refused
from verbena.classroom.names import Namesakes, name_key
from verbena.classroom.store import classes, essays
from verbena.classroom.store.tables import Assignment
from verbena.errors import VerbenaError
from verbena_web.classroom.access import mine
from verbena_web.classroom.site import database

pages = Blueprint("imports", __name__)


@pages.get("/assignments/<assignment_id>/import")
def form(assignment_id: str) -> str:
    assignment = mine(Assignment, assignment_id)
    return render_template(
        "classroom/teach/import.html", class_=assignment.class_, assignment=assignment, file_limits=limits
    )


@pages.post("/assignments/<assignment_id>/import")
def upload(assignment_id: str) -> Response:
    """Answers with a line of JSON for each file, as soon as that file is stored or refused."""
    assignment = mine(Assignment, assignment_id)
    files: list[UploadedFile] = []
    for sent in filter(None, request.files.getlist("files")):
        files += list_upload(sent.filename or "", sent.read())
        if len(files) > limits.MAX_ARCHIVE_FILES:
            raise Refused(f"Import up to {limits.MAX_ARCHIVE_FILES:,} files at a time.")
    if not files:
        raise Refused("Choose some files first.")

    def results() -> Iterator[str]:
        imported: set[str] = set()
        for file, name in zip(files, _writers(files), strict=True):
            try:
                result = {**_import(assignment, file, name), "again": name in imported}
                imported.add(name)
            except VerbenaError as error:
                result = {"reason": str(error)}
            yield json.dumps({"total": len(files), "path": file.path, **result}) + "\n"

    return Response(
        stream_with_context(results()), mimetype="application/x-ndjson", headers={"X-Accel-Buffering": "no"}
    )


def _writers(files: Sequence[UploadedFile]) -> Iterator[str]:
    """A name for each file. Namesakes are told apart by Moodle's number, or else by their folders."""
    namesakes = Namesakes()
    names: dict[tuple[str, str], str] = {}
    for file in files:
        moodle = MOODLE_PREFIX.search(file.path)
        name = file.learner[:MAX_NAME] if name_key(file.learner[:MAX_NAME]) else "Unnamed"
        person = name_key(name), moodle["number"] if moodle else file.path.rpartition("/")[0]
        if person not in names:
            names[person] = namesakes.distinct(name)
        yield names[person]


def _import(assignment: Assignment, file: UploadedFile, name: str) -> dict[str, object]:
    read = file.read()
    if isinstance(read, Refusal):
        raise Refused(read.reason)
    if not read.text.strip():
        raise Refused("The file has no text.")
    learner, new = classes.learner_called(database(), assignment.class_id, name)
    essay_id = essays.import_text(database(), assignment.id, learner.id, read.text)
    return {
        "learner": learner.name,
        "new": new,
        "url": url_for("teach.reviewing.essay_page", essay_id=essay_id),
    }
