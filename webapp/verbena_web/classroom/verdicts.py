"""What the review pages send: verdicts on groups, sentences and words, and the comment on an essay."""

from __future__ import annotations

import json
import secrets
from collections.abc import Iterator, Sequence
from dataclasses import replace

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from verbena.classroom import review
from verbena.classroom.edits import Edit, checked, corrected
from verbena.classroom.limits import MAX_COMMENT, Refused, within
from verbena.classroom.marking import clash
from verbena.classroom.review import CheckedSentence, Decision, ReviewSentence, Verdict
from verbena.classroom.store import accounts, marking, reviews
from verbena.classroom.store.tables import Class, HandIn, digest, storable
from verbena_web.classroom.access import mine, previous_page, teacher
from verbena_web.classroom.site import database

pages = Blueprint("verdicts", __name__)


@pages.post("/classes/<class_id>/review/marks")
def decide_group(class_id: str) -> str:
    """Confirm the ticked rows and dismiss the rest, or undo that. Answers with anything she should know."""
    class_ = mine(Class, class_id)
    if request.form.get("action") == "undo":
        _undo(class_)
        return ""
    left = marking.decide_marks(database(), class_, _action_id(), _rulings())
    return (
        f"Marks left as they were, because they had changed or been decided elsewhere: {left}."
        if left
        else ""
    )


@pages.post("/classes/<class_id>/review/mark-again")
def mark_again(class_id: str) -> ResponseReturnValue:
    marking.mark_again(database(), mine(Class, class_id).id, request.form.getlist("phrase"))
    return redirect(previous_page() or url_for("teach.reviewing.queue", class_id=class_id), 303)


@pages.post("/hand-ins/<hand_in_id>/verdict")
def give_verdict(hand_in_id: str) -> str:
    """Give or clear a verdict, or undo the action with this `action_id`. Answers with what to draw."""
    hand_in, span, action_id = mine(HandIn, hand_in_id), _span(), _action_id()
    line = _line_at(reviews.marked(database(), hand_in), span) or abort(
        409, "This sentence has changed. Reload the page."
    )
    if request.form["action"] == "undo":
        _undo(hand_in.essay.assignment.class_)
    elif not reviews.is_done(database(), hand_in.id, action_id):
        verdict = _verdict(line, request.form["action"], _comment())
        if verdict and line.verdict:
            verdict = replace(verdict, word_comments=line.verdict.word_comments)
        phrases = review.phrases_judged(line, verdict)
        reviews.put_verdicts(database(), action_id, [(hand_in.id, line.text, verdict)], *phrases)
        _keep_comment()
    work = reviews.marked(database(), hand_in)
    if "in_queue" not in request.form:
        return _redrawn(work)
    return _redrawn(work, _line_at(work, span) or ReviewSentence(line.text, CheckedSentence(*span)))


@pages.post("/hand-ins/<hand_in_id>/words")
def mark_words(hand_in_id: str) -> str:
    """Correct or comment on selected words, or undo that. Without a `correction`, they stay as they are."""
    hand_in, (start, end) = mine(HandIn, hand_in_id), _span()
    if request.form.get("action") == "undo":
        _undo(hand_in.essay.assignment.class_)
    else:
        correction = _correction(hand_in.text[start:end]) if "correction" in request.form else None
        marking.mark_words(database(), _action_id(), hand_in.id, (start, end), correction, _comment())
        _keep_comment()
    return _redrawn(reviews.marked(database(), hand_in))


@pages.post("/hand-ins/<hand_in_id>/remark")
def remark(hand_in_id: str) -> str:
    replacing = request.form.getlist("replacing") or None
    reviews.put_remark(database(), mine(HandIn, hand_in_id).id, request.form["remark"], replacing)
    return "Saved"


@pages.app_template_filter()
def mark_value(edit: Edit) -> str:
    return json.dumps([edit.start, edit.end, edit.replacement])


def _redrawn(work: reviews.MarkedHandIn, line: ReviewSentence | None = None) -> str:
    """One sentence for the queue, or else the whole essay."""
    comments = accounts.saved_comments(database(), teacher().id) if "keep" in request.form else None
    return render_template("classroom/teach/verdict.html", work=work, line=line, comments=comments)


def _action_id() -> str:
    return digest(request.form.get("action_id") or secrets.token_hex())


def _undo(class_: Class) -> None:
    if not reviews.undo(database(), class_, _action_id()):
        raise Refused("There is nothing to undo: the essay has been handed back, moved or replaced.")


def _span() -> tuple[int, int]:
    return request.form.get("start", -1, type=int), request.form.get("end", -1, type=int)


def _comment() -> str:
    return storable(within(request.form.get("comment", ""), MAX_COMMENT, "comment"))


def _correction(written: str) -> str:
    return storable(within(request.form.get("correction", ""), 2 * len(written) + MAX_COMMENT, "correction"))


def _keep_comment() -> None:
    if "keep" in request.form and (comment := _comment()):
        accounts.save_comment(database(), teacher().id, comment)


def _rulings() -> Iterator[marking.Ruling]:
    """Each row names the marks that it stood for, so that none is decided unseen."""
    form = request.form
    for row, keys in enumerate(form.getlist("marks")):
        wrong = f"wrong-{row}" in form and form.get("action") != "dismiss"
        fix = storable(within(form[f"fix-{row}"], MAX_COMMENT, "fix")) if f"fix-{row}" in form else None
        yield from (marking.Ruling(key, wrong, fix) for key in keys.split())


def _line_at(work: reviews.MarkedHandIn, span: tuple[int, int]) -> ReviewSentence | None:
    return next((line for line in work.lines if (line.start, line.end) == span), None)


def _verdict(line: ReviewSentence, action: str, comment: str) -> Verdict | None:
    correction = _correction(line.text)
    match action:
        case "correct" if not correction:
            raise Refused("Write the sentence as it should be. To have it taken out, say so in a comment.")
        case "correct":
            return review.rewritten(line, correction, comment)
        # A correction that was typed is not dropped because another button sent it.
        case "confirm" | "comment" if correction not in ("", corrected(line.text, _ticked(line))):
            return review.rewritten(line, correction, comment)
        case "confirm":
            return review.confirmed(line, _ticked(line), comment)
        case "dismiss" if _unseen(line):
            return review.confirmed(line, _unseen(line), comment)
        case "dismiss":
            return Verdict(line.text, Decision.DISMISSED, (), comment)
        case "comment" if comment or line.verdict:
            return review.commented(line, _ticked(line), comment)
        case "comment":
            raise Refused("Write a comment first.")
        case "clear":
            return None
    abort(400, "Choose what to do with the sentence.")


def _ticked(line: ReviewSentence) -> Sequence[Edit]:
    """Each box carries its whole mark, so that the teacher confirms just what was on the screen."""
    offered = {mark_value(edit): edit for edit in (*line.hidden, *line.edits, *line.engine.edits)}
    ticked = set(request.form.getlist("mark"))
    if not ticked <= offered.keys():
        abort(409, "The marks on this sentence have changed. Reload the page.")
    unseen = _unseen(line)
    marks = [offered[value] for value in ticked if not any(clash(offered[value], edit) for edit in unseen)]
    return checked([*marks, *unseen], line.text)


def _unseen(line: ReviewSentence) -> list[Edit]:
    """Her own corrections that the form did not show yet, as when she works offline. They must not go."""
    shown = request.form.getlist("shown")
    own = line.verdict.edits if line.verdict and line.verdict.outcome is Decision.CORRECTED else ()
    return [edit for edit in own if mark_value(edit) not in shown]
