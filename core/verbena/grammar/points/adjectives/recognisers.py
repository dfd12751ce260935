"""Recognises each point of this topic in an edit."""

from verbena.grammar.context import EditContext
from verbena.grammar.messages import Message
from verbena.grammar.point import Point
from verbena.grammar.words import (
    BE,
    FEELINGS,
    HAVE,
    PREPOSITIONS,
    SUBJECTS,
    any_of,
    can_be,
    verbs_of,
    with_singular_unit,
)
from verbena.text.morphology import lemmas

_IRREGULAR = {"better": "good", "best": "good", "worse": "bad", "worst": "bad"}


def _adjective_of(word: str, ending: str) -> str:
    """ "easier" with the ending "er" gives "easy". Empty if the word is no such form."""
    if word in _IRREGULAR:
        return _IRREGULAR[word] if word.endswith("st") == (ending == "est") else ""
    bases = (*lemmas(word, "ADJ"), *lemmas(word, "ADV"))
    return next((base for base in bases if base != word), "") if word.endswith(ending) else ""


def _degree(c: EditContext, point: Point, ending: str, helper: str) -> Message | None:
    """The reason for a comparative ("er", "more") or a superlative ("est", "most")."""
    if c.removed == helper and _adjective_of(c.next, ending):
        return point.reason("doubled", adjective=c.next)
    base = _adjective_of(c.now, ending)
    if base and c.old and len(c.old) < 3:
        misformed = {base + ending, base + base[-1] + ending, c.now.removesuffix("e") + ending} - {c.now}
        if (
            c.old == (helper, base)
            or (c.was in misformed and c.now in _IRREGULAR)
            or c.old == (helper, "well")
        ):
            return point.reason("irregular" if c.now in _IRREGULAR else "short", adjective=base)
        if c.old[-1] == base or base in {_adjective_of(c.old[-1], "er"), _adjective_of(c.old[-1], "est")}:
            return point.reason("purpose")
    if (
        len(c.new) == 2
        and c.new[0] == helper
        and len(c.old) == 1
        and c.was.endswith(ending)
        and c.was.startswith(c.new[1][:-1])
    ):
        return point.reason("long", adjective=c.new[1])
    if c.now == helper and c.was in {"more", "most"} - {helper} and c.next_tag[:2] in {"JJ", "RB"}:
        return point.reason("purpose", fix=helper)
    return None


def comparatives(c: EditContext, point: Point) -> Message | None:
    compares = any(
        word in any_of("more less rather") or _adjective_of(word, "er") for word in c.clause_before
    )
    if c.now == "than" and c.was in any_of("that then as of from like to") and compares:
        return point.reason("than")
    if c.now == "as" and c.was in any_of("than like that") and any_of("as same") & set(c.before[-4:]):
        return point.reason("as")
    if c.added == "more" and c.next_tag[:2] in {"JJ", "RB"} and c.second_next == "than":
        return point.reason("before_than")
    return _degree(c, point, "er", "more")


def superlatives(c: EditContext, point: Point) -> Message | None:
    return _degree(c, point, "est", "most")


def ed_or_ing_adjectives(c: EditContext, point: Point) -> Message | None:
    if not (c.one_word and verbs_of(c.was) & verbs_of(c.now)):
        return None
    if (
        c.now in FEELINGS
        and (c.was.endswith("ing") or c.auxiliary in BE or c.previous in any_of("very so feel felt"))
        and c.lead_in not in SUBJECTS | HAVE
    ):
        return point.reason("feeling")
    if c.was in FEELINGS and c.now.endswith("ing"):
        return point.reason("cause")
    return None


def adjectives_have_no_plural(c: EditContext, point: Point) -> Message | None:
    if c.one_word and c.now == with_singular_unit(c.was):
        return point.reason("no_s")
    in_its_place = c.noun_after[0] or c.lead_in in BE | point.words["degree_adverbs"]
    describes = c.word_class == "JJ" and in_its_place or not can_be(c.now, "NOUN") and not verbs_of(c.now)
    if (
        c.one_word
        and c.was == c.now + "s"
        and c.now not in PREPOSITIONS | {"other"}
        and describes
        and c.auxiliary not in {"do", "does", "did"}
        and can_be(c.now, "ADJ")
    ):
        return point.reason("no_s")
    return None


def _is_adverb_of(adverb: str, adjective: str) -> bool:
    made = {
        adjective + "ly",
        adjective[:-1] + "ily",
        adjective[:-1] + "y" * adjective.endswith("le"),
        adjective + "ally",
        adjective[:-1] + "ly",
    }
    return (adverb, adjective) == ("well", "good") or (
        adverb in made and adverb.endswith("ly") and can_be(adjective, "ADJ")
    )


def adjective_or_adverb(c: EditContext, point: Point) -> Message | None:
    if not c.one_word or c.misspelt:
        return None
    if _is_adverb_of(c.now, c.was):
        if c.previous == "yours":
            return point.reason("letter")
        return point.reason("adverb")
    if _is_adverb_of(c.was, c.now):
        if c.now in point.words["without_ly"] and not c.noun_after[0] and c.auxiliary not in BE:
            return point.reason("without_ly")
        if c.now not in any_of("first last"):
            return point.reason("adjective")
    return None


def too_or_very(c: EditContext, point: Point) -> Message | None:
    if c.was == "too" and c.now in {"very", "so", "really"}:
        return point.reason("very")
    if c.was in {"very", "so"} and c.now == "too":
        return point.reason("too")
    if c.removed == "much" and c.previous in any_of("too very so") and can_be(c.next, "ADJ"):
        return point.reason("no_much")
    if c.was == "very" and c.now in {"really", "absolutely"} and c.next in point.words["strong_adjectives"]:
        return point.reason("strong")
    before_verb = c.next_tag.startswith("VB") or (c.previous in SUBJECTS and verbs_of(c.next))
    if c.was in {"very", "extremely"} and c.now in {"really", ""} and before_verb and c.auxiliary not in BE:
        return point.reason("really") if c.now else point.reason("before_verb")
    if c.was == "very" and c.now == "much" and (c.next == "more" or _adjective_of(c.next, "er")):
        return point.reason("much")
    return None


def so_or_such(c: EditContext, point: Point) -> Message | None:
    if c.was == "a such" and c.now == "such a":
        return point.reason("order")
    if "so" in c.old and c.new[:1] == ("such",) and len(c.old) < 3:
        return point.reason("such")
    if c.was == "such" and c.now == "so":
        return point.reason("so")
    return None


RECOGNISERS = (
    comparatives,
    superlatives,
    ed_or_ing_adjectives,
    adjectives_have_no_plural,
    adjective_or_adverb,
    too_or_very,
    so_or_such,
)
