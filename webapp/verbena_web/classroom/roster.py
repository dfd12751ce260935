"""Who is in a class, and how they get in."""

from __future__ import annotations

import io
from urllib.parse import urlsplit

import segno
from flask import Blueprint, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from verbena.classroom.formats import read_roster
from verbena.classroom.limits import Refused
from verbena.classroom.store import classes, essays, reviews
from verbena.classroom.store.tables import Class, Learner
from verbena_web.classroom.access import mine
from verbena_web.classroom.site import database, site
from verbena_web.classroom.teaching import erase
from verbena_web.network import lan_urls

pages = Blueprint("roster", __name__)


@pages.get("/classes/<class_id>/learners")
def learners(class_id: str) -> str:
    return _class_list("learners", class_id)


@pages.get("/classes/<class_id>/slips")
def slips(class_id: str) -> str:
    return _class_list("slips", class_id)


@pages.get("/classes/<class_id>/code")
def projector(class_id: str) -> str:
    return _class_list("projector", class_id)


@pages.get("/classes/<class_id>/qr.svg")
def qr_code(class_id: str) -> ResponseReturnValue:
    link = f"{_join_addresses()[0]}?code={mine(Class, class_id).code}"
    image = io.BytesIO()
    segno.make_qr(link, error="m").save(image, kind="svg", light="white", omitsize=True)
    return image.getvalue(), {"Content-Type": "image/svg+xml"}


@pages.post("/classes/<class_id>/learners")
def enrol(class_id: str) -> ResponseReturnValue:
    class_ = mine(Class, class_id)
    names = [line for line in request.form.get("names", "").splitlines() if line.strip()]
    if file := request.files.get("roster"):
        names += read_roster(file.read())
    if not names:
        raise Refused("Choose a CSV file or type some names.")
    added = classes.enrol(database(), class_.id, names)
    known = f" Already in the class: {len(names) - added}." if added < len(names) else ""
    flash(f"Learners added: {added}.{known}")
    return redirect(url_for(".learners", class_id=class_.id), 303)


@pages.get("/learners/<learner_id>")
def learner_page(learner_id: str) -> str:
    learner = mine(Learner, learner_id)
    return render_template(
        "classroom/teach/learner.html",
        class_=learner.class_,
        learner=learner,
        essays=sorted(essays.essays_of(database(), learner), key=lambda essay: essay.assignment.created),
        history=reviews.hand_ins(database(), learner),
    )


@pages.post("/learners/<learner_id>")
def rename(learner_id: str) -> ResponseReturnValue:
    classes.rename_learner(database(), mine(Learner, learner_id), request.form["name"])
    return redirect(url_for(".learner_page", learner_id=learner_id), 303)


@pages.post("/learners/<learner_id>/code")
def reset_code(learner_id: str) -> ResponseReturnValue:
    classes.reset_code(database(), mine(Learner, learner_id).id)
    flash("This learner has a new code. The old one no longer works.")
    return redirect(url_for(".learner_page", learner_id=learner_id), 303)


@pages.post("/learners/<learner_id>/erase")
def erase_learner(learner_id: str) -> ResponseReturnValue:
    learner = mine(Learner, learner_id)
    erase(learner)
    return redirect(url_for(".learners", class_id=learner.class_id), 303)


def _class_list(template: str, class_id: str) -> str:
    class_ = mine(Class, class_id)
    return render_template(
        f"classroom/teach/{template}.html",
        class_=class_,
        learners=classes.learners_of(database(), class_.id),
        addresses=_join_addresses(),
        reachable=not _on_this_computer() or bool(lan_urls(site().settings)),
    )


def _on_this_computer() -> bool:
    return urlsplit(request.host_url).hostname in ("localhost", "127.0.0.1", "::1", "0.0.0.0")


def _join_addresses() -> list[str]:
    """Best first. The teacher's own address is no use to learners when it is `localhost`."""
    hosts = lan_urls(site().settings) if _on_this_computer() else []
    return [host + url_for("enter.auth.join") for host in hosts or [request.host_url.rstrip("/")]]
