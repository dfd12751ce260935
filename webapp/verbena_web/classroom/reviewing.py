"""The review queue, and one essay sentence by sentence."""

from __future__ import annotations

import json
import secrets
from collections.abc import Sequence
from datetime import datetime

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from verbena.classroom import review
from verbena.classroom.edits import Edit, checked, corrected
from verbena.classroom.limits import MAX_COMMENT, Refused, within
from verbena.classroom.review import CheckedSentence, Decision, ReviewSentence, Verdict
from verbena.classroom.store import accounts, classes, essays, reviews
from verbena.classroom.store.tables import Assignment, Class, Draft, Essay, HandIn, digest, now, storable
from verbena_web.classroom import checking
from verbena_web.classroom.access import mine, teacher
from verbena_web.classroom.site import database

pages = Blueprint("reviewing", __name__)

QUEUE_PAGE = 400


def scope_in(class_: Class) -> Class | Assignment:
    """The whole class, or the assignment that the address names."""
    if not (assignment_id := request.args.get("assignment")):
        return class_
    assignment = mine(Assignment, assignment_id)
    return assignment if assignment.class_id == class_.id else abort(404)


def render_scoped(template: str, class_: Class, scope: Class | Assignment, **values: object) -> str:
    """A page that needs the engine's marks, or a progress bar until it has them."""
    unchecked = len(checking.unchecked(scope))
    return render_template(
        "classroom/teach/checking.html" if unchecked and "anyway" not in request.args else template,
        class_=class_,
        assignment=scope if isinstance(scope, Assignment) else None,
        assignments=classes.assignments_of(database(), class_.id),
        unchecked=unchecked,
        **values,
    )


@pages.post("/classes/<class_id>/check")
def check_some(class_id: str) -> ResponseReturnValue:
    class_ = mine(Class, class_id)
    scope = scope_in(class_)
    getting_on = checking.check_in_background(scope)
    if not (left := len(checking.unchecked(scope))):
        return "", 204, {"HX-Refresh": "true"}
    total = max(request.form.get("total", 0, type=int), left)
    return render_template(
        "classroom/teach/check_progress.html", class_=class_, total=total, left=left, stuck=not getting_on
    )


@pages.get("/classes/<class_id>/review")
def queue(class_id: str) -> str:
    class_ = mine(Class, class_id)
    scope = scope_in(class_)
    decided = "decided" in request.args
    drawn = now()
    works = [work for work in reviews.hand_ins(database(), scope, waiting_only=not decided) if work.latest]
    items = [(work, line) for work in works for line in (work.decided if decided else work.waiting)]
    items = [items[index] for index in review.queue_order([line for _, line in items])]
    # Flags that were passed over in the last round come after everything new.
    items.sort(key=lambda item: item[0].is_unchanged(item[1]))
    return render_scoped(
        "classroom/teach/queue.html",
        class_,
        scope,
        items=[(work, line, review.lead_mark(line)) for work, line in items[:QUEUE_PAGE]],
        more=max(len(items) - QUEUE_PAGE, 0),
        decided=decided,
        drawn=drawn,
        to_hand_back={work.essay.assignment_id for work in works if work.essay.locked},
        comments=accounts.saved_comments(database(), teacher().id),
    )


@pages.get("/classes/<class_id>/review/arrivals")
def arrivals(class_id: str) -> str:
    """Says what has been handed in since the queue was drawn."""
    since = request.args.get("since", now(), type=datetime.fromisoformat)
    count = reviews.count_arrivals(database(), scope_in(mine(Class, class_id)), since)
    return render_template("classroom/teach/arrivals.html", count=count)


@pages.get("/essays/<essay_id>")
def essay_page(essay_id: str) -> str:
    essay = mine(Essay, essay_id)
    if essay.stage not in ("handed-in", "handed-back"):
        return _render_essay(essay)
    checking.check_for_page(essay)
    return _render_essay(essay, work=next(w for w in reviews.hand_ins(database(), essay) if w.latest))


@pages.get("/hand-ins/<hand_in_id>")
def hand_in_page(hand_in_id: str) -> str:
    hand_in = mine(HandIn, hand_in_id)
    checking.check_for_page(hand_in.essay)
    return _render_essay(hand_in.essay, work=reviews.marked(database(), hand_in))


@pages.get("/drafts/<draft_id>")
def draft_page(draft_id: str) -> str:
    draft = mine(Draft, draft_id)
    return _render_essay(mine(Essay, draft.essay_id), draft=draft)


@pages.post("/hand-ins/<hand_in_id>/verdict")
def give_verdict(hand_in_id: str) -> str:
    """Give or clear a verdict, or undo the action with this `action_id`. Answers with the sentence."""
    hand_in = mine(HandIn, hand_in_id)
    span = request.form.get("start", -1, type=int), request.form.get("end", -1, type=int)
    line = _line_at(reviews.marked(database(), hand_in), span) or abort(
        409, "This sentence has changed. Reload the page."
    )
    action_id = digest(request.form.get("action_id") or secrets.token_hex())
    keep = False
    if request.form["action"] == "undo":
        reviews.undo(database(), hand_in.essay.assignment.class_, action_id)
    elif not reviews.is_done(database(), hand_in.id, action_id):
        comment = storable(within(request.form.get("comment", ""), MAX_COMMENT, "comment"))
        verdict = _verdict(line, request.form["action"], comment)
        reviews.put_verdicts(database(), action_id, [(hand_in.id, line.text, verdict)])
        if keep := bool(comment) and "keep" in request.form:
            accounts.save_comment(database(), teacher().id, comment)
    work = reviews.marked(database(), hand_in)
    return render_template(
        "classroom/teach/verdict.html",
        work=work,
        line=_line_at(work, span) or ReviewSentence(line.text, CheckedSentence(*span)),
        in_queue="in_queue" in request.form,
        comments=accounts.saved_comments(database(), teacher().id) if keep else None,
    )


@pages.post("/hand-ins/<hand_in_id>/remark")
def remark(hand_in_id: str) -> str:
    replacing = request.form.getlist("replacing") or None
    reviews.put_remark(database(), mine(HandIn, hand_in_id).id, request.form["remark"], replacing)
    return "Saved"


def _render_essay(essay: Essay, draft: Draft | None = None, work: reviews.MarkedHandIn | None = None) -> str:
    return render_template(
        "classroom/teach/essay.html",
        class_=essay.assignment.class_,
        essay=essay,
        draft=work.hand_in if work else draft,
        work=work,
        drafts=essays.drafts_of(database(), essay.id),
        comments=accounts.saved_comments(database(), teacher().id),
        learners=classes.learners_of(database(), essay.assignment.class_id),
    )


def _line_at(work: reviews.MarkedHandIn, span: tuple[int, int]) -> ReviewSentence | None:
    return next((line for line in work.lines if (line.start, line.end) == span), None)


def _verdict(line: ReviewSentence, action: str, comment: str) -> Verdict | None:
    correction = storable(
        within(request.form.get("correction", ""), 2 * len(line.text) + MAX_COMMENT, "correction")
    )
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
    offered = {mark_value(edit): edit for edit in (*line.edits, *line.engine.edits)}
    ticked = set(request.form.getlist("mark"))
    if not ticked <= offered.keys():
        abort(409, "The marks on this sentence have changed. Reload the page.")
    return checked((offered[value] for value in ticked), line.text)


@pages.app_template_filter()
def mark_value(edit: Edit) -> str:
    return json.dumps([edit.start, edit.end, edit.replacement])
