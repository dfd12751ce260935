"""A teacher's classes and assignments."""

from __future__ import annotations

from collections import Counter
from datetime import timedelta
from typing import Any

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from werkzeug.security import generate_password_hash

from verbena.classroom.limits import Refused, checked_password
from verbena.classroom.modes import Mode
from verbena.classroom.store import accounts, classes, essays, records, reviews
from verbena.classroom.store.tables import Assignment, Class, Learner, SavedComment, now
from verbena_web.classroom import access, checking
from verbena_web.classroom.access import mine, teacher
from verbena_web.classroom.auth import teacher_with
from verbena_web.classroom.site import database, site

pages = Blueprint("teaching", __name__)

STILL_TYPING = timedelta(seconds=45)


@pages.get("")
def home() -> str:
    return render_template(
        "classroom/teach/home.html",
        classes=classes.classes_of(database(), teacher().id),
        tests=classes.classes_in_a_test(database()),
    )


@pages.get("/account")
def account() -> str:
    comments = accounts.saved_comments(database(), teacher().id)
    return render_template("classroom/teach/account.html", comments=comments)


@pages.post("/account/password")
def change_password() -> ResponseReturnValue:
    hashed = generate_password_hash(checked_password(request.form["password"]))
    if not teacher_with(teacher().name, request.form["current"]):
        raise Refused("The current password is wrong.")
    access.sign_in(accounts.put_teacher(database(), teacher().name, hashed))
    flash("Your password is changed, and your other browsers are signed out.")
    return redirect(url_for(".account"), 303)


@pages.post("/comments/<comment_id>/forget")
def forget_comment(comment_id: str) -> ResponseReturnValue:
    accounts.forget_comment(database(), mine(SavedComment, comment_id).id)
    return redirect(url_for(".account"), 303)


@pages.post("/classes")
def add_class() -> ResponseReturnValue:
    class_ = classes.add_class(database(), teacher().id, request.form["name"], access.form_key())
    return redirect(url_for(".class_page", class_id=class_.id), 303)


@pages.get("/classes/<class_id>")
def class_page(class_id: str) -> str:
    class_ = mine(Class, class_id)
    stages = essays.stages_in(database(), class_.id)
    assignments = [(each, stages[each.id]) for each in classes.assignments_of(database(), class_.id)]
    return render_template("classroom/teach/class.html", class_=class_, assignments=assignments)


@pages.get("/classes/<class_id>/settings")
def class_settings(class_id: str) -> str:
    return render_template("classroom/teach/settings.html", class_=mine(Class, class_id))


@pages.post("/classes/<class_id>")
def change_class(class_id: str) -> ResponseReturnValue:
    switches = {key: request.form[key] == "on" for key in ("joining_open", "testing") if key in request.form}
    classes.change_class(database(), mine(Class, class_id).id, name=request.form.get("name"), **switches)
    return redirect(access.previous_page() or url_for(".class_page", class_id=class_id), 303)


@pages.post("/classes/<class_id>/erase")
def erase_class(class_id: str) -> ResponseReturnValue:
    erase(mine(Class, class_id))
    return redirect(url_for(".home"), 303)


@pages.post("/classes/<class_id>/assignments")
def add_assignment(class_id: str) -> ResponseReturnValue:
    assignment = classes.put_assignment(
        database(), mine(Class, class_id).id, *_assignment_form(), form_key=access.form_key()
    )
    return redirect(url_for(".overview", assignment_id=assignment.id), 303)


@pages.get("/assignments/<assignment_id>")
def overview(assignment_id: str) -> str:
    return render_template("classroom/teach/overview.html", **_overview(mine(Assignment, assignment_id)))


@pages.get("/assignments/<assignment_id>/live")
def live(assignment_id: str) -> str:
    assignment = mine(Assignment, assignment_id)
    # Essays are checked as they come in, so the queue is ready when the last learner has finished.
    checking.check_in_background(assignment)
    return render_template("classroom/teach/live.html", **_overview(assignment))


@pages.post("/assignments/<assignment_id>")
def change_assignment(assignment_id: str) -> ResponseReturnValue:
    assignment = mine(Assignment, assignment_id)
    classes.put_assignment(database(), assignment.class_id, *_assignment_form(), assignment.id)
    flash("The assignment is changed.")
    return redirect(url_for(".overview", assignment_id=assignment.id), 303)


@pages.post("/assignments/<assignment_id>/erase")
def erase_assignment(assignment_id: str) -> ResponseReturnValue:
    assignment = mine(Assignment, assignment_id)
    erase(assignment)
    return redirect(url_for(".class_page", class_id=assignment.class_id), 303)


def erase(subject: Class | Learner | Assignment) -> None:
    if request.form.get("sure") != "on":
        raise Refused("Tick the box to confirm. Nothing was erased.")
    records.erase(database(), site().settings.data, subject)
    flash("Erased.")


def _assignment_form() -> tuple[str, str, Mode]:
    if request.form["mode"] not in list(Mode):
        abort(400, "Choose a feedback mode.")
    return request.form["title"], request.form.get("instructions", ""), Mode(request.form["mode"])


def _overview(assignment: Assignment) -> dict[str, Any]:
    written = essays.essays_of(database(), assignment)
    handed_in = reviews.hand_ins(database(), assignment, latest_only=True, waiting_only=True)
    return {
        "assignment": assignment,
        "class_": assignment.class_,
        "learners": classes.learners_of(database(), assignment.class_id),
        "essays": {essay.learner_id: essay for essay in written},
        "stages": Counter(essay.stage for essay in written),
        "to_review": {work.essay.id: len(work.waiting) for work in handed_in if work.hand_in.model_version},
        "typing_since": now() - STILL_TYPING,
    }
