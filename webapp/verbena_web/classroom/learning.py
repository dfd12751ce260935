"""A learner's pages: assignments, writing, saving, drafts and feedback."""

from __future__ import annotations

from dataclasses import asdict
from typing import Any

from flask import Blueprint, abort, redirect, render_template, request, session, url_for
from flask.typing import ResponseReturnValue

from verbena.classroom.feedback import respecting, still_open
from verbena.classroom.modes import Mode
from verbena.classroom.store import classes, essays, reviews
from verbena.classroom.store.tables import Assignment, Draft, Essay
from verbena_web.classroom import checking
from verbena_web.classroom.access import learner, mine
from verbena_web.classroom.site import database
from verbena_web.editor.responses import check_response, dropdown_response, reveal_response

pages = Blueprint("learning", __name__)

_SAVE_FIELDS = {"text": str, "base": int, "tab": str, "sequence": int}
_LARGEST_NUMBER = 2**31 - 1


@pages.get("")
def home() -> str:
    return render_template(
        "classroom/learn/home.html",
        assignments=classes.assignments_of(database(), learner().class_id),
        essays={essay.assignment_id: essay for essay in essays.essays_of(database(), learner())},
        just_joined="HX-Request" not in request.headers and session.pop("just_joined", False),
    )


@pages.get("/assignments/<assignment_id>")
def start(assignment_id: str) -> ResponseReturnValue:
    essay = essays.open_essay(database(), mine(Assignment, assignment_id).id, learner().id)
    return redirect(url_for(".write", essay_id=essay.id))


@pages.get("/essays/<essay_id>")
def write(essay_id: str) -> str:
    essay = mine(Essay, essay_id)
    if essay.locked:
        return render_template(
            "classroom/learn/handed_in.html", essay=essay, work=checking.hand_ins_of(essay)[-1]
        )
    feedback = _feedback(essay)
    notes = still_open(feedback.notes, feedback.draft.text, essay.text) if feedback else []
    return render_template(
        "classroom/learn/write.html",
        essay=essay,
        mode=classes.mode_in_force(database(), essay.assignment),
        feedback=feedback,
        marks=[{"start": note.start, "end": note.end, "title": note.message} for note in notes],
    )


@pages.get("/essays/<essay_id>/waiting")
def waiting(essay_id: str) -> ResponseReturnValue:
    return "", 204, {} if mine(Essay, essay_id).locked else {"HX-Refresh": "true"}


@pages.post("/essays/<essay_id>/save")
def save(essay_id: str) -> dict[str, Any]:
    essay = mine(Essay, essay_id)
    sent = request.get_json()
    if not isinstance(sent, dict) or any(
        type(sent.get(key)) is not kind for key, kind in _SAVE_FIELDS.items()
    ):
        abort(400, f"A save needs {', '.join(_SAVE_FIELDS)}.")
    if not (0 < len(sent["tab"]) <= 64 and 0 < sent["sequence"] <= _LARGEST_NUMBER):
        abort(400, "A save needs a short name for its tab and a number from 1.")
    change = essays.Save(**{key: sent[key] for key in _SAVE_FIELDS}, recovered=sent.get("recovered") is True)
    saved = asdict(essays.save(database(), essay.id, change, hand_in=sent.get("hand_in") is True))
    if change.recovered:
        now = database().get(Essay, essay.id)
        saved.update(text=now.text, revision=now.revision)
    return saved


@pages.post("/essays/<essay_id>/check")
def check(essay_id: str) -> ResponseReturnValue:
    essay = mine(Essay, essay_id)
    mode = _allowed(essay, Mode.HINTS, Mode.SUGGESTIONS)
    feedback = _feedback(essay)
    verdicts = feedback.verdicts if feedback else ()
    return check_response(hints=mode is Mode.HINTS, keep=lambda part: respecting(part, verdicts))


@pages.post("/essays/<essay_id>/answer")
def answer(essay_id: str) -> ResponseReturnValue:
    essay = mine(Essay, essay_id)
    _allowed(essay, Mode.HINTS, Mode.SUGGESTIONS)
    response = reveal_response()
    essays.count_answer_shown(database(), essay.id)
    return response


@pages.post("/essays/<essay_id>/verbs")
def verbs(essay_id: str) -> ResponseReturnValue:
    _allowed(mine(Essay, essay_id), Mode.SUGGESTIONS)
    return dropdown_response()


@pages.get("/essays/<essay_id>/drafts")
def drafts(essay_id: str) -> str:
    essay = mine(Essay, essay_id)
    return render_template(
        "classroom/learn/drafts.html", essay=essay, drafts=essays.drafts_of(database(), essay.id)
    )


@pages.get("/drafts/<draft_id>")
def draft(draft_id: str) -> str:
    shown = mine(Draft, draft_id)
    essay = mine(Essay, shown.essay_id)
    returned = (w for w in reviews.hand_ins(database(), essay) if w.draft.id == shown.id and w.handed_back)
    return render_template(
        "classroom/learn/draft.html", essay=essay, draft=shown, feedback=next(returned, None)
    )


@pages.post("/drafts/<draft_id>/use")
def use_draft(draft_id: str) -> ResponseReturnValue:
    chosen = mine(Draft, draft_id)
    essays.go_back_to(database(), chosen)
    return redirect(url_for(".write", essay_id=chosen.essay_id), 303)


def _feedback(essay: Essay) -> reviews.HandIn | None:
    return reviews.hand_ins(database(), essay, latest_only=True)[0] if essay.hand_backs else None


def _allowed(essay: Essay, *modes: Mode) -> Mode:
    """A handed-in essay checks nothing more, or it would serve a neighbour who is still writing."""
    mode = classes.mode_in_force(database(), essay.assignment)
    if essay.locked or mode not in modes:
        abort(403, "Your teacher has turned this help off.")
    return mode
