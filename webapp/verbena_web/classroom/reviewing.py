"""The review queue, and one essay sentence by sentence."""

from __future__ import annotations

import json
from collections.abc import Sequence

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from verbena.classroom import review
from verbena.classroom.edits import Edit, checked, corrected
from verbena.classroom.limits import MAX_COMMENT, Refused, within
from verbena.classroom.review import Line, Outcome, Reading, Verdict
from verbena.classroom.store import accounts, classes, essays, reviews
from verbena.classroom.store.tables import Assignment, Class, Draft, Essay, Learner, storable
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
    """A page that needs the engine's readings, or a progress bar until it has them."""
    unread = len(checking.unread(scope))
    return render_template(
        "classroom/teach/checking.html" if unread and "anyway" not in request.args else template,
        class_=class_,
        assignment=scope if isinstance(scope, Assignment) else None,
        assignments=classes.assignments_of(database(), class_.id),
        unread=unread,
        **values,
    )


@pages.post("/classes/<class_id>/check")
def check_some(class_id: str) -> ResponseReturnValue:
    class_ = mine(Class, class_id)
    scope = scope_in(class_)
    done = checking.read(checking.unread(scope), seconds=1)
    if not (left := len(checking.unread(scope))):
        return "", 204, {"HX-Refresh": "true"}
    total = max(request.form.get("total", 0, type=int), left + done)
    return render_template(
        "classroom/teach/check_progress.html", class_=class_, total=total, left=left, stuck=not done
    )


@pages.get("/classes/<class_id>/review")
def queue(class_id: str) -> str:
    class_ = mine(Class, class_id)
    scope = scope_in(class_)
    decided = "decided" in request.args
    works = reviews.hand_ins(database(), scope, latest_only=True)
    # Or the flags that were passed over would pile up from lesson to lesson.
    current = [work for work in works if work.essay.locked or decided or scope is not class_]
    items = [(work, line) for work in current for line in (work.decided if decided else work.waiting)]
    order = review.queue_order([line for _, line in items])
    return render_scoped(
        "classroom/teach/queue.html",
        class_,
        scope,
        items=[(*items[index], review.lead_mistake(items[index][1])) for index in order[:QUEUE_PAGE]],
        more=max(len(items) - QUEUE_PAGE, 0),
        decided=decided,
        to_hand_back={work.essay.assignment_id for work in works if work.essay.locked},
        comments=accounts.saved_comments(database(), teacher().id),
    )


@pages.get("/essays/<essay_id>")
def essay_page(essay_id: str) -> str:
    essay = mine(Essay, essay_id)
    handed_in = essay.stage in ("handed-in", "handed-back")
    work = checking.hand_ins_of(essay)[-1] if handed_in else None
    return _render_essay(essay, work.draft if work else None, work)


@pages.get("/drafts/<draft_id>")
def draft_page(draft_id: str) -> str:
    draft = mine(Draft, draft_id)
    essay = mine(Essay, draft.essay_id)
    return _render_essay(
        essay, draft, next((w for w in checking.hand_ins_of(essay) if w.draft.id == draft.id), None)
    )


@pages.post("/drafts/<draft_id>/verdict")
def give_verdict(draft_id: str) -> str:
    draft = mine(Draft, draft_id)
    span = request.form.get("start", -1, type=int), request.form.get("end", -1, type=int)
    line = _line_at(reviews.hand_in(database(), draft), span) or abort(
        409, "This sentence has changed. Reload the page."
    )
    comment = storable(within(request.form.get("comment", ""), MAX_COMMENT, "comment"))
    verdict = _verdict(line, request.form["action"], comment)
    reviews.put_verdict(database(), draft.essay_id, line.text, verdict)
    if keep := comment and "keep" in request.form:
        accounts.save_comment(database(), teacher().id, comment)
    work = reviews.hand_in(database(), draft)
    return render_template(
        "classroom/teach/verdict.html",
        work=work,
        line=_line_at(work, span) or Line(line.text, Reading(*span)),
        in_queue="in_queue" in request.form,
        comments=accounts.saved_comments(database(), teacher().id) if keep else None,
    )


@pages.post("/drafts/<draft_id>/remark")
def remark(draft_id: str) -> str:
    reviews.put_remark(database(), mine(Draft, draft_id).id, request.form["remark"])
    return "Saved"


@pages.post("/essays/<essay_id>/writer")
def change_writer(essay_id: str) -> ResponseReturnValue:
    essay, learner = mine(Essay, essay_id), mine(Learner, request.form["learner_id"])
    if learner.class_id != essay.assignment.class_id:
        abort(404)
    essays.give_to(database(), essay, learner.id)
    flash(f"The essay has moved. If “{essay.learner.name}” is only a file name, erase it under Learners.")
    return redirect(url_for(".essay_page", essay_id=essay.id), 303)


def _render_essay(essay: Essay, draft: Draft | None, work: reviews.HandIn | None) -> str:
    busy = {other.learner_id for other in essays.essays_of(database(), essay.assignment) if other.revision}
    return render_template(
        "classroom/teach/essay.html",
        class_=essay.assignment.class_,
        essay=essay,
        draft=draft,
        work=work,
        drafts=essays.drafts_of(database(), essay.id),
        comments=accounts.saved_comments(database(), teacher().id),
        others=[
            one for one in classes.learners_of(database(), essay.assignment.class_id) if one.id not in busy
        ],
    )


def _line_at(work: reviews.HandIn, span: tuple[int, int]) -> Line | None:
    return next((line for line in work.lines if (line.start, line.end) == span), None)


def _verdict(line: Line, action: str, comment: str) -> Verdict | None:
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
            return Verdict(line.text, Outcome.DISMISSED, (), comment)
        case "comment" if comment or line.verdict:
            return review.commented(line, _ticked(line), comment)
        case "comment":
            raise Refused("Write a comment first.")
        case "undo":
            return None
    abort(400, "Choose what to do with the sentence.")


def _ticked(line: Line) -> Sequence[Edit]:
    """Each box carries its whole mark, so that the teacher confirms just what was on the screen."""
    offered = {mark_value(edit): edit for edit in (*line.edits, *line.reading.edits)}
    ticked = set(request.form.getlist("mark"))
    if not ticked <= offered.keys():
        abort(409, "The marks on this sentence have changed. Reload the page.")
    return checked((offered[value] for value in ticked), line.text)


@pages.app_template_filter()
def mark_value(edit: Edit) -> str:
    return json.dumps([edit.start, edit.end, edit.replacement])
