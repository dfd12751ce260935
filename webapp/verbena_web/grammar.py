"""The lessons: a list, a page for each grammar point, and the same lesson for the editor's dropdown."""

from __future__ import annotations

from flask import Blueprint, abort, render_template

from verbena.grammar.point import Point
from verbena.grammar.points import POINTS, TOPICS

blueprint = Blueprint("grammar", __name__, url_prefix="/grammar")


@blueprint.get("")
def index() -> str:
    return render_template("grammar/index.html", topics=dict(sorted(TOPICS.items())))


@blueprint.get("/<point>")
def lesson(point: str) -> str:
    shown = _found(point)
    topic = next(name for name, points in TOPICS.items() if shown in points)
    return render_template("grammar/lesson.html", point=shown, topic=topic, related=TOPICS[topic])


@blueprint.get("/<point>/fragment")
def fragment(point: str) -> str:
    return render_template("grammar/fragment.html", point=_found(point))


def _found(point: str) -> Point:
    if point not in POINTS:
        abort(404, "There is no lesson with this name.")
    return POINTS[point]
