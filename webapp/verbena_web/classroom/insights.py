"""The class's commonest mistakes, for the teacher and for the projector, and each learner's progress."""

from __future__ import annotations

from collections import Counter, defaultdict
from dataclasses import replace
from itertools import islice, zip_longest

from flask import Blueprint, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import generate_csrf

from verbena.classroom.insights import Common, Tally, commonest
from verbena.classroom.limits import Refused
from verbena.classroom.names import without_names
from verbena.classroom.store import classes, reviews
from verbena.classroom.store.tables import Class
from verbena_web.classroom.access import mine
from verbena_web.classroom.reviewing import render_scoped, scope_in
from verbena_web.classroom.site import database
from verbena_web.demo import render_demo, render_sentence

pages = Blueprint("insights", __name__)

SHOWN = 12
LONGEST_EXAMPLE = 200


@pages.get("/classes/<class_id>/mistakes")
def mistakes(class_id: str) -> str:
    class_ = mine(Class, class_id)
    scope = scope_in(class_)
    common = _commonest(class_, scope)
    kinds = Counter[str]()
    for mistake in common:
        kinds[mistake.confusion.rule] += mistake.count
    return render_scoped(
        "classroom/teach/mistakes.html",
        class_,
        scope,
        verbs=[mistake for mistake in common if mistake.confusion.rule == "verb-choice"][:SHOWN],
        others=[mistake for mistake in common if mistake.confusion.rule != "verb-choice"][:SHOWN],
        kinds=kinds.most_common(),
    )


@pages.get("/classes/<class_id>/demo")
def demo(class_id: str) -> ResponseReturnValue:
    class_ = mine(Class, class_id)
    common = sorted(_commonest(class_, scope_in(class_)), key=lambda m: m.confusion.rule != "verb-choice")
    # The demo shows the engine's steps, so a mistake that only the teacher saw would be called right.
    found = ([line.text for line, edit in m.examples if edit in line.reading.edits] for m in common)
    # One example of each mistake before a second of any.
    rounds = zip_longest(*islice(filter(None, found), SHOWN))
    sentences = list(dict.fromkeys(text for texts in rounds for text in texts if text))
    if not sentences:
        raise Refused("There are no mistakes to show yet. Collect some essays first.")
    return render_demo(
        sentences[:SHOWN],
        title="Our mistakes",
        check_url=url_for(".demo_sentence"),
        headers={"X-CSRFToken": generate_csrf()},
    )


@pages.post("/demo")
def demo_sentence() -> ResponseReturnValue:
    return render_sentence()


@pages.get("/classes/<class_id>/progress")
def progress(class_id: str) -> str:
    class_ = mine(Class, class_id)
    history = defaultdict(list)
    first_drafts: defaultdict[str, Tally] = defaultdict(Tally)
    for work in reviews.hand_ins(database(), class_):
        if work.draft.model_version:
            history[work.essay.learner_id].append(work)
            if work.draft.hand_in == 1:
                first_drafts[work.essay.assignment_id] += work.tally
    return render_scoped(
        "classroom/teach/progress.html",
        class_,
        class_,
        learners=classes.learners_of(database(), class_.id),
        history=history,
        first_drafts=first_drafts,
        highest=max((work.tally.per_100_words for works in history.values() for work in works), default=0),
    )


def _commonest(class_: Class, scope: reviews.Scope) -> list[Common]:
    """With only the examples that are fit for a projector: short, and naming nobody in the class."""
    works = reviews.hand_ins(database(), scope)
    common = commonest((work.essay.learner_id, line) for work in works for line in work.lines)
    texts = {example.line.text for mistake in common for example in mistake.examples}
    texts |= {mistake.confusion.wrong for mistake in common}
    names = [learner.name for learner in classes.learners_of(database(), class_.id)]
    fit = set(without_names((text for text in texts if len(text) <= LONGEST_EXAMPLE), names))
    return [
        replace(mistake, examples=tuple(example for example in mistake.examples if example.line.text in fit))
        for mistake in common
        if mistake.confusion.wrong in fit
    ]
