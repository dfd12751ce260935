"""Recognises each point of this topic in an edit."""

from verbena.grammar.context import EditContext
from verbena.grammar.messages import Message
from verbena.grammar.point import Point
from verbena.grammar.words import (
    ARTICLES,
    DAYS,
    DETERMINERS,
    MONTHS,
    PERIODS,
    POSSESSIVES,
    any_of,
    can_be,
    is_number,
)
from verbena.text.sounds import indefinite_article
from verbena.text.tokens import is_word


def a_or_an(c: EditContext, point: Point) -> Message | None:
    if not c.swaps({"a", "an"}):
        return None
    if is_word(c.next) and indefinite_article(c.typed_after[0]) == c.now:
        return point.reason(f"{c.now}_before_word", word=c.typed_after[0])
    return point.reason(f"{c.now}_before_sound")


def _is_an_amount(c: EditContext, point: Point) -> bool:
    """As in "a little milk", but not "a little girl"."""
    counts = c.next == "little" and c.noun_after[0] and c.noun_after[0] not in point.words["uncountable"]
    return c.next in point.words["amounts_with_a"] and not counts


def _is_a_date(c: EditContext) -> bool:
    day, month = (c.next, c.after[1:3]) if c.next[:1].isdigit() else (c.second_next, c.after[:1])
    return day[:1].isdigit() and not MONTHS.isdisjoint(month)


def _picks_one(c: EditContext, point: Point) -> Message:
    if c.next == "most" and c.after_tags[1:2] == ("JJ",):
        return point.reason("picks_one", next=f"most {c.second_next}")
    return point.reason("picks_one")


def _is_a_name(c: EditContext, noun: str) -> bool:
    """As in "Science Museum", but not "Television" or "Tokyo market"."""
    if not (noun and c.next_tag.startswith("NNP")):
        return False
    typed = c.typed_after[c.after.index(noun)]
    is_more_than_a_capital = noun != c.next or typed.isupper() or not c.lexicon.knows(noun)
    return typed[0].isupper() and (noun in c.lexicon.names or is_more_than_a_capital and not c.opens)


def _word_after(c: EditContext, noun: str) -> str:
    return "".join(c.after[c.after.index(noun) + 1 :][:1])


def missing_article(c: EditContext, point: Point) -> Message | None:
    if c.added not in ARTICLES:
        return None
    noun, tag = c.noun_after
    if c.added != "the":
        if _is_an_amount(c, point):
            return point.reason("phrase")
        if tag == "NN":
            return point.reason("countable", noun=noun)
        return None if "few" in c.after[:2] else point.reason("general")
    if c.next in point.words["picks_one"] or c.next_tag == "JJS":
        return _picks_one(c, point)
    if _is_a_date(c):
        return point.reason("date")
    if (c.previous == "on" or c.next == "other") and c.second_next == "hand":
        return point.reason("usual", noun=f"{c.next} hand")
    if c.next == noun and noun in point.words["usually_with_the"]:
        return point.reason("usual", noun=noun)
    if _is_a_name(c, noun):
        return point.reason("name")
    if noun and _word_after(c, noun) == "of":
        return point.reason("of_follows", noun=noun)
    # "The French" and "for the better" pick out no one thing.
    if not noun and c.next_tag.startswith("JJ"):
        return None
    # In "keep the environment clean", the tagger takes the adjective for the noun.
    if noun != c.next and c.next_tag == "NN" and can_be(noun, "ADJ"):
        return point.reason("usual", noun=c.next) if c.next in point.words["usually_with_the"] else None
    # After a name, the tagger takes verbs for nouns: "the Internet influence people".
    is_plain = noun and tag != "NNP" and not c.typed_after[0].istitle()
    return point.reason("known_noun", noun=noun) if is_plain else point.reason("known")


def unneeded_article(c: EditContext, point: Point) -> Message | None:
    if c.removed not in ARTICLES:
        return None
    noun, tag = c.noun_after
    if c.next in DETERMINERS - {"that"} or c.previous in POSSESSIVES - {"her"} | ARTICLES:
        other = c.next if c.next in DETERMINERS else c.previous
        return point.reason("doubled", word=other) if other in ARTICLES else point.reason("before_word")
    if _is_a_date(c) or (c.next in any_of("early late") and c.second_next in MONTHS):
        return point.reason("before_word")
    if c.next in point.words["meals"]:
        return point.reason("meal")
    if c.previous == "by" and c.next in point.words["after_by"]:
        return point.reason("by")
    if c.next in {"next", "last"} and c.second_next in PERIODS | DAYS | any_of("summer winter weekend"):
        return point.reason("next_or_last", time=c.second_next)
    if is_number(c.next) or c.next in any_of("one many half"):
        return point.reason("before_word")
    # "Media" and "data" are often singular.
    if c.removed != "the" and tag == "NNS" and not noun.endswith("a"):
        return point.reason("plural", noun=noun)
    if tag == "NNP" and c.typed_after[0][0].isupper():
        # Any other word with a capital may be a common noun, or a misspelt one.
        return point.reason("name") if noun in c.lexicon.names else point.reason("before_word")
    if f"{c.previous} {c.next}" in point.words["set_phrases"]:
        return point.reason("phrase")
    if not noun:
        return point.reason("before_word") if is_word(c.next) else None
    if c.removed == "the" and c.next != "most":
        # "Gate number seven" and "time to go" are not meant in general.
        following = _word_after(c, noun)
        if is_number(following) or following in any_of("one of to") and tag != "NNS":
            return point.reason("before_word")
        phrase = " ".join(c.after[: c.after.index(noun) + 1])
        return point.reason("in_general", phrase=phrase)
    return point.reason("noun", noun=noun)


def a_or_the(c: EditContext, point: Point) -> Message | None:
    if c.was == "some" and c.now in {"a", "an"}:
        return point.reason("not_some")
    if not c.swaps(ARTICLES):
        return None
    if c.now != "the":
        if _is_an_amount(c, point):
            return point.reason("phrase", phrase=f"{c.now} {c.next}")
        if c.after[:2] == ("number", "of"):
            return point.reason("phrase", phrase="a number of")
        if c.previous in any_of("once twice such what") or c.previous == "times" and c.next in PERIODS:
            return point.reason("phrase", phrase=f"{c.previous} {c.now} …")
        return point.reason("new")
    if c.next in point.words["picks_one"] or c.next_tag == "JJS":
        return _picks_one(c, point)
    return point.reason("known")


def article_or_possessive(c: EditContext, point: Point) -> Message | None:
    if (
        c.now in POSSESSIVES
        and c.was in ARTICLES | {""}
        and c.noun_after[0]
        or (c.was in ARTICLES and c.now in POSSESSIVES)
    ):
        return point.reason("owner")
    return None


RECOGNISERS = (
    a_or_an,
    missing_article,
    unneeded_article,
    a_or_the,
    article_or_possessive,
)
