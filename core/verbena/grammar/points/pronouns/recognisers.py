"""Recognises each point of this topic in an edit."""

from verbena.grammar.context import EditContext
from verbena.grammar.messages import Message
from verbena.grammar.point import Point
from verbena.grammar.templates import OBJECT_OF
from verbena.grammar.words import (
    BE,
    OBJECTS,
    POSSESSIVES,
    SUBJECTS,
    any_of,
    spelt_out,
    verbs_of,
)

_OWNERS = [
    any_of(forms)
    for forms in (
        "i me my mine",
        "you your yours",
        "he him his",
        "she her hers",
        "it its",
        "we us our ours",
        "they them their theirs",
    )
]


def pronoun_case(c: EditContext, point: Point) -> Message | None:
    if OBJECT_OF.get(c.was) == c.now:
        return point.reason("object")
    if OBJECT_OF.get(c.now) == c.was:
        return point.reason("subject")
    if c.old[:2] == ("me", "and") and c.new == (*c.old[2:], "and", "i"):
        return point.reason("subject", fix="I")
    return None


def his_or_her(c: EditContext, point: Point) -> Message | None:
    male, female = any_of("he him his"), any_of("she her hers")
    if (c.was in male and c.now in female) or (c.was in female and c.now in male):
        return point.reason("female") if c.now in female else point.reason("male")
    if (c.was, c.now) in {("it", "them"), ("it", "they"), ("its", "their")}:
        return point.reason("plural")
    if c.was in {"his", "her"} and c.now == "their":
        return point.reason("any_person")
    if (c.was, c.now) in {("them", "it"), ("they", "it"), ("their", "its"), ("his", "its"), ("her", "its")}:
        return point.reason("singular")
    return None


def possessive_pronouns(c: EditContext, point: Point) -> Message | None:
    if c.now in point.words["standalone_possessives"] and c.was == c.now[:-1] + "'s":
        return point.reason("no_apostrophe")
    if c.now in POSSESSIVES and c.was == c.now + "'s":
        return point.reason("before_noun")
    if not any(c.swaps(forms) for forms in _OWNERS):
        return None
    if c.now == "yours" and (c.opens and c.next.endswith("ly") or c.next[:4] in any_of("sinc fait trul")):
        return point.reason("letter")
    if c.now in point.words["standalone_possessives"]:
        return point.reason("alone")
    if c.now in POSSESSIVES and (c.noun_after[0] or c.now not in {"her", "his"}):
        return point.reason("before_noun")
    if c.was in POSSESSIVES | point.words["standalone_possessives"] and c.now in SUBJECTS | OBJECTS:
        return point.reason("not_owner")
    return None


def reflexive_pronouns(c: EditContext, point: Point) -> Message | None:
    if c.now in point.words["reflexives"] and c.was in OBJECTS:
        return point.reason("same_person")
    if c.now in point.words["reflexives"] and c.one_word and c.was.endswith(("self", "selves", "selfs")):
        return point.reason("form")
    if c.removed in point.words["reflexives"] and verbs_of(c.previous):
        return point.reason("unneeded")
    if c.was in point.words["reflexives"] and c.now == "each other":
        return point.reason("each_other")
    return None


def it_or_that(c: EditContext, point: Point) -> Message | None:
    if c.was in {"that", "this"} and c.now == "it" and spelt_out((c.next,))[0] in BE:
        if {"to", "that"} & set(c.after[2:6]):
            return point.reason("forward")
        if ("JJ", "when") in zip(c.after_tags[1:4], c.after[2:], strict=False):
            return point.reason("forward_when")
    if c.was == "it" and c.now in {"that", "this"} and (c.opens or c.previous in any_of("and but so ,")):
        return point.reason("back")
    return None


RECOGNISERS = (
    pronoun_case,
    his_or_her,
    possessive_pronouns,
    reflexive_pronouns,
    it_or_that,
)
