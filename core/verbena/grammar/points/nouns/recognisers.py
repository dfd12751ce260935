"""Recognises each point of this topic in an edit."""

from verbena.grammar.context import EditContext
from verbena.grammar.messages import Message
from verbena.grammar.point import Point
from verbena.grammar.words import (
    ALWAYS_WITH_S,
    DETERMINERS,
    PERIODS,
    QUESTION_WORDS,
    SUBJECTS,
    any_of,
    can_be,
    is_number,
    is_year,
    verbs_of,
    with_s,
)
from verbena.text.morphology import MODALS, lemmas
from verbena.text.tokens import is_word


def uncountable_nouns(c: EditContext, point: Point) -> Message | None:
    if (
        c.one_word
        and c.was in with_s(c.now)
        and (
            c.word_class != "VB"
            or c.now in point.words["no_plural"]
            and c.lead_in not in SUBJECTS | MODALS | {"to"}
        )
    ):
        if c.now in point.words["no_plural"]:
            return point.reason("no_plural")
        if (
            c.now in point.words["often_uncountable"]
            and c.determiner not in point.words["singular_determiners"]
        ):
            return point.reason("this_meaning")
    if (
        c.was in {"a", "an"}
        and c.now in {"", "some", "any"}
        and c.noun_after[0] in point.words["no_plural"] | point.words["often_uncountable"]
    ):
        return point.reason("no_article", noun=c.noun_after[0])
    return None


def irregular_plurals(c: EditContext, point: Point) -> Message | None:
    if c.now in point.words["foreign_plurals"] and c.was == c.now + "s":
        return point.reason("foreign")
    if not c.one_word or c.now not in point.tables["singular_of"]:
        return None
    if c.was == c.now + "s":
        return point.reason("already_plural")
    singular = point.tables["singular_of"][c.now]
    if c.was in with_s(singular) or (c.was == singular and c.word_class != "VB"):
        return point.reason("plural", noun=singular)
    return None


def possessive_s(c: EditContext, point: Point) -> Message | None:
    if (
        c.added == "'"
        and c.previous in PERIODS
        or c.now == c.was + "'s"
        and c.was in PERIODS
        and c.previous in {"a", "an", "one"}
    ):
        return point.reason("time")
    if c.added == "'" and c.previous.endswith("s") and c.noun_after[0] and "'" not in c.before:
        return point.reason("add_apostrophe")
    old, new = "".join(c.old), "".join(c.new)
    owner = new.removesuffix("'s") if new.endswith("'s") else new.removesuffix("'")
    not_owners = SUBJECTS | QUESTION_WORDS | any_of("that there here let")
    if (
        owner not in {new, ""}
        and owner not in not_owners
        and old.replace("'", "") in {owner, owner + "s", owner[:-1], owner[:-1] + "ies"}
        and old != new
    ):
        if new.endswith("s'"):
            return point.reason("plural_owner", fix=new)
        keeps_its_stem = old.replace("'", "") != owner[:-1]
        if keeps_its_stem and c.next not in DETERMINERS and not c.next_tag.startswith(("VB", "RB")):
            return point.reason("owner", fix=new)
    stem = old.removesuffix("'s")
    if c.one_word and stem != old and stem not in not_owners and new in with_s(stem) and c.word_class == "NN":
        # Before a noun it may be an owner, as in "two weeks' time".
        owns = c.next_tag in {"NN", "NNS"} and c.next not in point.words["time_adverbs"]
        return None if owns else point.reason("plural", fix=new)
    return None


def _becomes_plural(c: EditContext) -> bool:
    return (
        c.same_noun
        and (c.was + "s" == c.now or c.was in lemmas(c.now, "NOUN"))
        and c.was not in with_s(c.now)
    )


def one_of_the_plural(c: EditContext, point: Point) -> Message | None:
    if _becomes_plural(c):
        for n in range(max(len(c.before) - 6, 1), len(c.before)):
            between = c.before[n + 1 :]
            if (
                c.before[n - 1 : n + 1] == ("one", "of")
                and all(map(is_word, between))
                and not {"IN", "NNS", "VBZ", "VBD"} & set(c.before_tags[n + 1 :])
            ):
                return point.reason("plural")
    return None


def plural_nouns(c: EditContext, point: Point) -> Message | None:
    if not _becomes_plural(c) or c.now in ALWAYS_WITH_S:
        return None
    counted = (
        is_number(c.determiner)
        and c.determiner.isdigit() != c.determiner.isalpha()
        and c.determiner != "1"
        and not is_year(c.determiner)
    )
    # In "both songs and dance", "both" joins two things.
    is_pair = c.determiner == "both" and c.next == "and"
    if counted or (c.determiner in point.words["plural_determiners"] and not is_pair):
        return point.reason("after_word", word=c.determiner)
    if c.before[-2:] in {("lot", "of"), ("lots", "of")}:
        return point.reason("lot_of")
    if c.now in point.words["plural_only"]:
        return point.reason("plural_only")
    # "Sports" in "a sports camp" does not count anything.
    is_a_noun = c.next_tag == "NN" or (c.next_tag == "NNS" and not verbs_of(c.next))
    describes = is_a_noun and c.next not in point.words["time_adverbs"] and can_be(c.next, "NOUN")
    return None if describes else point.reason("general")


def singular_nouns(c: EditContext, point: Point) -> Message | None:
    if not c.same_noun or _becomes_plural(c):
        return None
    if c.now in point.words["large_numbers"]:
        return point.reason("number")
    if c.next_tag in {"NN", "NNS"} and c.next not in point.words["time_adverbs"] and can_be(c.next, "NOUN"):
        return point.reason("describes")
    if c.determiner in point.words["singular_determiners"]:
        return point.reason("after_word", word=c.determiner)
    # As in "domestic and foreign tourists".
    is_adjective = c.next == "and" and c.after_tags[1:2] == ("JJ",) and can_be(c.now, "ADJ")
    return None if is_adjective else point.reason("general")


RECOGNISERS = (
    uncountable_nouns,
    irregular_plurals,
    possessive_s,
    one_of_the_plural,
    plural_nouns,
    singular_nouns,
)
