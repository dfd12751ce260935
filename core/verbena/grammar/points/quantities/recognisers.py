"""Recognises each point of this topic in an edit."""

from verbena.grammar.context import EditContext
from verbena.grammar.messages import Message
from verbena.grammar.point import Point
from verbena.grammar.words import (
    DETERMINERS,
    OBJECTS,
    any_of,
    spelt_out,
)


def much_or_many(c: EditContext, point: Point) -> Message | None:
    if c.was == "much" and c.now == "many":
        return point.reason("many")
    if c.was == "many" and c.now in {"much", "a lot of"} and c.noun_after[1] != "NNS":
        return point.reason("not_many")
    is_positive = not c.in_question and "not" not in spelt_out(c.clause_before)
    if c.was == "much" and c.now in {"a lot of", "a lot"} and is_positive:
        return point.reason("a_lot")
    return None


def few_or_little(c: EditContext, point: Point) -> Message | None:
    if c.was in {"little", "less"} and c.now in {"few", "fewer", "a few"}:
        return point.reason("plural")
    if c.was in {"few", "fewer"} and c.now in {"little", "less", "a little"}:
        return point.reason("uncountable")
    return None


def this_or_these(c: EditContext, point: Point) -> Message | None:
    if c.was in {"this", "that"} and c.now in {"these", "those"}:
        return point.reason("plural")
    if c.was in {"these", "those"} and c.now in {"this", "that"}:
        return point.reason("singular")
    return None


def other_or_another(c: EditContext, point: Point) -> Message | None:
    if not c.swaps({"other", "others", "another", "an other"}) or c.was == "an other":
        return None
    if c.now == "another":
        return point.reason("another")
    if c.now == "others":
        return point.reason("others")
    if c.was == "others":
        return point.reason("no_s")
    return point.reason("other")


def most_or_most_of(c: EditContext, point: Point) -> Message | None:
    if c.previous in any_of("most some many all both few several much any none each"):
        if c.removed == "of" and c.next not in DETERMINERS | OBJECTS:
            return point.reason("no_of")
        if c.added == "of" and c.next in DETERMINERS | OBJECTS:
            return point.reason("of")
    if c.removed == "the" and c.next == "most" and (c.second_next == "of" or c.after_tags[1:2] == ("NNS",)):
        return point.reason("no_the")
    if (c.was, c.now) == ("the most of", "most"):
        return point.reason("no_the")
    if c.was == "almost" and c.now == "most":
        return point.reason("almost")
    return None


def some_or_any(c: EditContext, point: Point) -> Message | None:
    endings = ("", "thing", "one", "body", "where")
    negative = any_of("not never without hardly no nobody") & set(spelt_out(c.before))
    if c.was in {"some" + e for e in endings} and c.now in {"any" + e for e in endings}:
        if negative or c.in_question or "if" in c.before:
            return point.reason("negative")
        return point.reason("any")
    if c.was in {"any" + e for e in endings} and c.now in {"some" + e for e in endings}:
        return point.reason("some")
    return None


def what_or_which(c: EditContext, point: Point) -> Message | None:
    asks = c.opens and c.in_question
    if (c.was, c.now) == ("which", "what") and (asks or c.next_tag.startswith("NN")):
        return point.reason("what")
    if (c.was, c.now) == ("what", "which") and (
        asks or c.next in any_of("of one ones") and c.second_next != "course"
    ):
        return point.reason("which")
    return None


def no_or_not(c: EditContext, point: Point) -> Message | None:
    if c.now == "no" and c.was == "not" and c.noun_after[0]:
        return point.reason("no")
    if c.now == "no" and c.was == "any":
        return point.reason("not_any")
    if c.now == "not" and c.was == "no":
        return point.reason("not")
    return None


def all_or_everything(c: EditContext, point: Point) -> Message | None:
    if c.was == "all" and c.now in any_of("everything everyone everybody"):
        return point.reason("alone")
    if c.was in {"all", "all the", "all of the"} and c.now == "the whole":
        return point.reason("whole")
    if c.was == "all the" and c.now == "every":
        return point.reason("every")
    if c.now in any_of("everything something anything nothing") and c.was == c.now + "s":
        return point.reason("no_s")
    return None


def a_or_one(c: EditContext, point: Point) -> Message | None:
    if c.was == "one" and c.now in {"a", "an"}:
        return point.reason("a")
    if c.was not in {"a", "an"} or c.now != "one":
        return None
    if (c.opens or c.previous in any_of("so but then ,")) and c.next in any_of(
        "day night morning afternoon evening"
    ):
        return point.reason("time")
    if any_of("another other") & set(c.after):
        return point.reason("contrast")
    return point.reason("one")


RECOGNISERS = (
    much_or_many,
    few_or_little,
    this_or_these,
    other_or_another,
    most_or_most_of,
    some_or_any,
    what_or_which,
    no_or_not,
    all_or_everything,
    a_or_one,
)
