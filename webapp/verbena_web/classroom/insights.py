"""From the class's commonest mistakes to a lesson: slides, a worksheet and set practice."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from flask import Blueprint, abort, flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from verbena.classroom.edits import Confusion
from verbena.classroom.insights import CommonMistake, commonest
from verbena.classroom.limits import Refused
from verbena.classroom.review import ReviewSentence
from verbena.classroom.slides import NameMask, Slide, slides
from verbena.classroom.store import classes, practice_tasks
from verbena.classroom.store.counting import counted_hand_ins
from verbena.classroom.store.tables import Assignment, Class
from verbena.findings import RULES
from verbena.grammar.point import Point
from verbena.grammar.points import POINTS, title_for
from verbena_web.classroom import access
from verbena_web.classroom.access import mine
from verbena_web.classroom.reviewing import render_scoped, scope_in
from verbena_web.classroom.site import database

pages = Blueprint("insights", __name__)

LEADING_POINTS = 8
CONFUSIONS_SHOWN = 3
# The teacher is offered twice as many sentences as are ticked.
SLIDES_TICKED = 10
WORKSHEET_SENTENCES = 5
# The lesson's practice items fill a worksheet up to this.
WORKSHEET_LENGTH = 10


class ChartRow(NamedTuple):
    mistake: CommonMistake
    confusions: list[Confusion]
    examples: list[Slide]


@pages.get("/classes/<class_id>/mistakes")
def mistakes(class_id: str) -> str:
    class_ = mine(Class, class_id)
    scope = scope_in(class_)
    learners = classes.learners_of(database(), class_.id)
    common, mask = _commonest(scope), NameMask(learner.name for learner in learners)
    points = [mistake for mistake in common if mistake.point]
    leading = [
        ChartRow(
            mistake,
            [mask.confusion(*each) for each in mistake.confusions(CONFUSIONS_SHOWN).items()],
            slides([mistake], mask, 1),
        )
        for mistake in points[:LEADING_POINTS]
    ]
    return render_scoped(
        "classroom/teach/mistakes.html",
        class_,
        scope,
        learners=learners,
        leading=leading,
        more_points=points[LEADING_POINTS:],
        others=[mistake for mistake in common if not mistake.point],
        practice=practice_tasks.practice_for(database(), class_),
    )


@pages.get("/classes/<class_id>/slides")
def show_slides(class_id: str) -> str:
    class_, heading = mine(Class, class_id), request.args.get("point")
    offered = _sentences(class_, heading, 2 * SLIDES_TICKED)
    if not (offered or heading in POINTS):
        raise Refused("There are no sentences to show yet. Collect or review some essays first.")
    return _render_lesson("slides", class_, heading, slides=offered, ticked=SLIDES_TICKED)


@pages.get("/classes/<class_id>/worksheet")
def worksheet(class_id: str) -> str:
    class_, heading = mine(Class, class_id), request.args.get("point")
    offered = [
        slide
        for slide in _sentences(class_, heading, 2 * WORKSHEET_SENTENCES)
        if all(edit.replacement is not None for edit in slide.edits)
    ]
    if not (offered or heading in POINTS):
        raise Refused("There are no corrected sentences for a worksheet yet.")
    room = WORKSHEET_LENGTH - min(len(offered), WORKSHEET_SENTENCES)
    items = POINTS[heading].items[:room] if heading in POINTS else ()
    return _render_lesson(
        "worksheet", class_, heading, slides=offered, ticked=WORKSHEET_SENTENCES, items=items
    )


@pages.post("/classes/<class_id>/practice/<point>")
def set_practice(class_id: str, point: str) -> ResponseReturnValue:
    practice_tasks.set_practice(database(), mine(Class, class_id).id, _point(point))
    flash(f"Practice on “{_point(point).name}” is now on every learner’s page.")
    return _back_to_mistakes(class_id)


@pages.post("/classes/<class_id>/practice/<point>/take-down")
def take_practice_down(class_id: str, point: str) -> ResponseReturnValue:
    practice_tasks.take_down(database(), mine(Class, class_id).id, _point(point))
    return _back_to_mistakes(class_id)


def _back_to_mistakes(class_id: str) -> ResponseReturnValue:
    return redirect(access.previous_page() or url_for(".mistakes", class_id=class_id), 303)


def _point(point_id: str) -> Point:
    return POINTS.get(point_id) or abort(404, "There is no lesson with this name.")


def _commonest(scope: Class | Assignment) -> list[CommonMistake]:
    rounds: defaultdict[tuple[str, str], list[Sequence[ReviewSentence]]] = defaultdict(list)
    for work in counted_hand_ins(database(), scope):
        rounds[work.learner_id, work.essay_id].append(work.lines)
    return commonest((learner_id, lines) for (learner_id, _), lines in rounds.items())


def _sentences(class_: Class, heading: str | None, count: int) -> list[Slide]:
    """The class's own, on one point or else on its commonest ones."""
    if heading and heading not in RULES:
        _point(heading)
    chosen = [each for each in _commonest(scope_in(class_)) if not heading or each.heading == heading]
    mask = NameMask(learner.name for learner in classes.learners_of(database(), class_.id))
    return slides(sorted(chosen, key=lambda each: not each.point), mask, count)


def _render_lesson(template: str, class_: Class, heading: str | None, **values: object) -> str:
    return render_template(
        f"classroom/teach/{template}.html",
        class_=class_,
        point=POINTS.get(heading or ""),
        title=title_for(heading, heading) if heading else "Our mistakes",
        **values,
    )
