"""The class's commonest mistakes, for the teacher and for the projector, and each learner's progress."""

from __future__ import annotations

from collections import Counter, defaultdict

from flask import Blueprint, render_template, request

from verbena.classroom.edits import Confusion
from verbena.classroom.insights import CommonMistake, ErrorCount, commonest
from verbena.classroom.limits import Refused
from verbena.classroom.review import ReviewSentence
from verbena.classroom.slides import NameMask, Slide, short_examples, slide_for, slides
from verbena.classroom.store import classes, reviews
from verbena.classroom.store.tables import Class
from verbena_web.classroom.access import mine
from verbena_web.classroom.reviewing import render_scoped, scope_in
from verbena_web.classroom.site import database

pages = Blueprint("insights", __name__)

CHART_ROWS = 12
SLIDES_OFFERED = 24
SLIDES_TICKED = 12


@pages.get("/classes/<class_id>/mistakes")
def mistakes(class_id: str) -> str:
    class_ = mine(Class, class_id)
    scope = scope_in(class_)
    common, mask = _commonest(scope), _mask(class_)
    kinds = Counter[str]()
    for mistake in common:
        kinds[mistake.confusion.rule] += mistake.count

    def chart(*, verbs: bool) -> list[tuple[CommonMistake, Confusion, Slide | None]]:
        rows = [each for each in common if (each.confusion.rule == "verb-choice") == verbs][:CHART_ROWS]
        return [
            (row, mask.confusion(row), next((slide_for(e, mask) for e in short_examples(row)), None))
            for row in rows
        ]

    return render_scoped(
        "classroom/teach/mistakes.html",
        class_,
        scope,
        verbs=chart(verbs=True),
        others=chart(verbs=False),
        kinds=kinds.most_common(),
    )


@pages.get("/classes/<class_id>/demo")
def choose_slides(class_id: str) -> str:
    class_ = mine(Class, class_id)
    offered = _slides(class_, SLIDES_OFFERED)
    if not offered:
        raise Refused("There are no mistakes to show yet. Collect some essays first.")
    return render_template(
        "classroom/teach/choose_slides.html", class_=class_, slides=offered, ticked=SLIDES_TICKED
    )


@pages.get("/classes/<class_id>/slides")
def show_slides(class_id: str) -> str:
    class_ = mine(Class, class_id)
    # An essay that came in since she chose may have pushed a chosen slide down the list.
    chosen = [
        slide for slide in _slides(class_, 4 * SLIDES_OFFERED) if slide.key in request.args.getlist("slide")
    ]
    return render_template("classroom/teach/slides.html", class_=class_, slides=chosen)


@pages.get("/classes/<class_id>/progress")
def progress(class_id: str) -> str:
    class_ = mine(Class, class_id)
    history = defaultdict(list)
    first_drafts: defaultdict[str, ErrorCount] = defaultdict(ErrorCount)
    for work in reviews.hand_ins(database(), class_):
        if work.hand_in.model_version:
            history[work.essay.learner_id].append(work)
            if work.hand_in.number == 1:
                first_drafts[work.essay.assignment_id] += work.errors
    return render_scoped(
        "classroom/teach/progress.html",
        class_,
        class_,
        learners=classes.learners_of(database(), class_.id),
        history=history,
        first_drafts=first_drafts,
        highest=max((work.errors.per_100_words for works in history.values() for work in works), default=0),
    )


def _commonest(scope: reviews.Scope) -> list[CommonMistake]:
    rounds: defaultdict[tuple[str, str], list[list[ReviewSentence]]] = defaultdict(list)
    for work in reviews.hand_ins(database(), scope):
        rounds[work.essay.learner_id, work.essay.id].append(work.lines)
    return commonest((learner_id, lines) for (learner_id, _), lines in rounds.items())


def _mask(class_: Class) -> NameMask:
    return NameMask(learner.name for learner in classes.learners_of(database(), class_.id))


def _slides(class_: Class, count: int) -> list[Slide]:
    verbs_first = sorted(_commonest(scope_in(class_)), key=lambda each: each.confusion.rule != "verb-choice")
    return slides(verbs_first, _mask(class_), count)
