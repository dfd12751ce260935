"""Recognises each point of this topic in an edit."""

import re

from verbena.grammar.context import EditContext
from verbena.grammar.messages import Message
from verbena.grammar.people import NOUNS as PEOPLE
from verbena.grammar.point import Point
from verbena.grammar.words import (
    ARTICLES,
    AUXILIARIES,
    DAYS,
    DETERMINERS,
    MID_ADVERBS,
    MONTHS,
    OBJECTS,
    PERIODS,
    POSSESSIVES,
    PREPOSITIONS,
    any_of,
    forms_of,
    is_year,
    verbs_of,
)
from verbena.text.morphology import noun_lemma, verb_lemma


def _verbs_just_before(c: EditContext) -> frozenset[str]:
    return frozenset().union(*map(verbs_of, c.clause_before[-5:]))


def _changes_preposition(c: EditContext) -> bool:
    return (
        c.now in PREPOSITIONS
        and c.was != c.now
        and c.was in PREPOSITIONS | {""}
        and not (c.now == "to" and c.verb_follows)
    )


def since_or_for(c: EditContext, point: Point) -> Message | None:
    if not _changes_preposition(c):
        return None
    length = (
        c.object_after in PERIODS or c.after[:3] == ("a", "long", "time") or c.after[:2] == ("a", "while")
    )
    if c.now == "for" and length and (c.next not in DETERMINERS or c.next in {"a", "an", "some"}):
        return point.reason("length")
    if c.now == "since" and c.was:
        return point.reason("start")
    return None


def preposition_phrases(c: EditContext, point: Point) -> Message | None:
    if c.now == "of" and (c.previous, c.next) == ("first", "all"):
        return point.reason("first_of_all")
    if not _changes_preposition(c) or c.previous in point.words.get(f"before_{c.now}", ()):
        return None
    for size in range(min(len(c.after), 4), 0, -1):
        phrase = (c.now, *c.after[:size])
        goes_on = c.after_tags[size : size + 1] in {("NN",), ("NNS",)}  # As in "at the end credits".
        if (
            " ".join("my" if word in POSSESSIVES else word for word in phrase) in point.words["set_phrases"]
            and not goes_on
        ):
            return point.reason("phrase", phrase=" ".join(phrase))
    return None


def prepositions_of_time(c: EditContext, point: Point) -> Message | None:
    times = DAYS | MONTHS | point.words["seasons"] | point.words["times_of_day"] | PERIODS | {"weekend"}
    if c.removed in any_of("in on at of") and (
        c.next in any_of("next last this these every")
        and c.second_next in times
        or c.next in any_of("yesterday today tomorrow nowadays")
    ):
        return point.reason("none")
    if not _changes_preposition(c):
        return None
    words = [word for word in c.after[:4] if word != "the"]
    first, second, third = (*words, "", "", "")[:3]
    date = (
        (first[:1].isdigit() and MONTHS & {second, third})
        or (first in MONTHS and second[:1].isdigit() and not is_year(second))
        or re.fullmatch(r"\d+(st|nd|rd|th)", first)
        and second != "century"
        and second != "floor"
    )
    if c.now == "on" and (
        date
        or DAYS & {first.removesuffix("s"), c.object_after.removesuffix("s")}
        or (first == "a" and second in DAYS)
        or c.object_after in any_of("day days weekday weekdays birthday date")
        or (first == "that" and second in {"day", "date"})
    ):
        return point.reason("dates") if date else point.reason("days")
    if c.now == "at" and first in any_of("night midnight noon weekends weekend christmas lunchtime"):
        if c.next == "the" and not first.startswith("weekend"):
            return None
        return point.reason("phrase", phrase=f"at the {first}" if c.next == "the" else f"at {first}")
    if c.now == "at" and (
        re.match(r"\d+[:.]\d\d|\d+[ap]m", first) or second in any_of("o'clock am pm a.m. p.m. a.m p.m")
    ):
        return point.reason("clock")
    if c.now == "during" and c.was:
        return point.reason("during")
    if c.now == "in" and not date:
        if noun_lemma(c.object_after) in {"week", "month", "year"} and c.next in any_of(
            "the other that this"
        ):
            return point.reason("periods")
        kinds = {
            "months": first in MONTHS,
            "years": is_year(first),
            "seasons": first in point.words["seasons"],
            "centuries": c.object_after == "century" and c.next not in {"a", "one"},
        }
        if kind := next((name for name, fits in kinds.items() if fits), ""):
            return point.reason(kind)
        if first in point.words["times_of_day"] | {"future", "past"}:
            return point.reason("phrase", phrase=f"in the {first}" if c.next == "the" else f"in {first}")
    return None


def unneeded_preposition(c: EditContext, point: Point) -> Message | None:
    if c.removed not in PREPOSITIONS or (c.removed == "to" and c.verb_follows):
        return None
    if c.next in point.words["place_adverbs"]:
        return point.reason("place")
    spends = any("spend" in verbs_of(word) for word in c.clause_before)
    if spends and c.next.endswith("ing") and c.previous in PERIODS | {"time"}:
        return point.reason("spend")
    if c.next.endswith("ing") and "go" in verbs_of(c.previous):
        return point.reason("go")
    if c.next in any_of("regarding concerning"):
        return point.reason("doubled")
    if c.previous in any_of("regarding concerning"):
        return point.reason("doubled", next=c.previous)
    has_object = c.next in DETERMINERS - {"that"} | OBJECTS or bool(c.noun_after[0])
    is_verb = (
        c.previous_tag.startswith("VB")
        or verbs_of(c.previous) & point.words["direct_verbs"]
        and c.second_previous not in DETERMINERS
    )
    if is_verb and has_object and c.previous not in AUXILIARIES and verbs_of(c.previous):
        return point.reason("direct", verb=verb_lemma(c.previous) or c.previous)
    if (
        c.previous in {"near", "worth"}
        or c.removed == "of"
        and c.previous in any_of("after before during behind")
    ):
        return point.reason("near")
    return None


def dependent_prepositions(c: EditContext, point: Point) -> Message | None:
    if not _changes_preposition(c):
        return None
    # In "increased in recent years", the preposition belongs to the time.
    if c.now == "in" and c.object_after in PERIODS:
        return None
    takers = {*point.words.get(f"before_{c.now}", ()), *point.words.get(f"also_before_{c.now}", ())}
    for word in (c.previous, verb_lemma(c.previous) or "", noun_lemma(c.previous)):
        # Only the noun is "need for".
        if word in takers and not (word == "need" and c.previous_tag.startswith("VB")):
            return point.reason("next_to", word=word)
    if c.now == "to" and c.previous in point.words["to_someone"] and c.next in OBJECTS:
        return point.reason("person")
    # The nearest verb first: "thank you for asking me for help".
    for verb in (verb for word in reversed(c.clause_before[-5:-1]) for verb in sorted(verbs_of(word))):
        if c.now == point.tables["after_an_object"].get(verb) and not (
            c.next.removesuffix("s") in DAYS or verb == "spend" and c.previous in PERIODS
        ):
            return point.reason("after_object", verb=verb)
    return None


def prepositions_of_place(c: EditContext, point: Point) -> Message | None:
    if not _changes_preposition(c):
        return None
    if "arrive" in verbs_of(c.previous) and c.now in {"in", "at"}:
        return point.reason("arrive")
    place = c.object_after
    named = (
        c.next_tag.startswith("NNP")
        and c.next in c.lexicon.names
        and c.next not in DAYS | MONTHS
        and c.next == place
    )
    movers = point.words["moving"] if c.previous == "been" else point.words["moving"] - {"be"}
    moves = any(word in movers or verbs_of(word) & movers for word in c.clause_before[-2:])
    if (
        c.now in {"to", "into"}
        and moves
        and (
            named
            or (place and c.lead_in == "been")
            or place in point.words["at_places"] | point.words["on_places"] | point.words["in_places"]
            # One also goes into debt or poverty, which are no places.
            or verbs_of(c.previous) & any_of("go come travel move return fly")
            and place
            and (c.now == "to" or c.next in DETERMINERS)
        )
    ):
        return point.reason("to") if c.now == "to" else point.reason("into")
    if c.now == "in" and named and c.was in any_of("at on to of"):
        return point.reason("area")
    places = point.words.get(f"{c.now}_places", ())
    if place in places or noun_lemma(place) in places:
        words = c.after[: c.after.index(place) + 1]
        phrase = " ".join(c.new + words)
        # "On the other side, …" means "on the other hand".
        is_a_link = c.opens and words[-2:] == ("other", "side") and "of" not in c.after[:4]
        # "In every shops" is no model to quote.
        disagrees = (
            c.next in point.words["singular_determiners"]
            and c.after_tags[1:2] == ("NNS",)
            and len(words) == 2
        )
        if is_a_link or disagrees:
            return None
        return point.reason("phrase" if place in point.words["fixed_places"] else c.now, phrase=phrase)
    # Learners spell "advertisement" in many ways, so the reason does not quote it.
    if c.now == "in" and c.next in DETERMINERS and c.second_next.startswith("advert"):
        return point.reason("text")
    return None


def by_or_with(c: EditContext, point: Point) -> Message | None:
    if not _changes_preposition(c):
        return None
    if c.now == "by" and c.next.endswith("ing") and verbs_of(c.next):
        return point.reason("method")
    if c.now == "by" and c.next in MID_ADVERBS and c.after_tags[1:2] == ("VBG",):
        return point.reason("method", next=f"{c.next} {c.second_next}")
    if c.now == "by" and "VBN" in forms_of(c.previous) and c.previous_tag in {"VBN", "VBD"}:
        return point.reason("doer")
    works = any_of("book novel story song poem painting play film album")
    after_a_work = noun_lemma(c.previous) in works or any_of('" ”') & set(c.before[-2:])
    if c.now == "by" and after_a_work and c.next_tag == "NNP" and c.next not in DAYS | MONTHS:
        return point.reason("author")
    if (
        c.now == "with"
        and c.was == "by"
        and c.next in DETERMINERS
        and c.previous not in AUXILIARIES
        and c.previous_tag != "JJ"
        and noun_lemma(c.object_after) not in PEOPLE
    ):
        return point.reason("tool")
    return None


def to_or_for(c: EditContext, point: Point) -> Message | None:
    if not _changes_preposition(c):
        return None
    earlier = _verbs_just_before(c)
    # In "writing to relate to", the preposition is the nearer verb's.
    nearest = verbs_of(c.previous) if c.previous_tag.startswith("VB") else earlier
    receives = nearest & point.words["giving"]
    if c.now == "to" and receives and (c.next in OBJECTS | DETERMINERS or c.next.startswith("every")):
        return point.reason("receiver", verb=min(receives))
    if (
        c.now == "for"
        and c.was in {"to", "of"}
        and c.previous_tag != "NNP"
        and (c.was == "to" or c.next in OBJECTS)
        and (c.next in OBJECTS or "change" not in earlier)  # There, "for" brings in the result.
    ):
        return point.reason("meant_for")
    return None


def of_or_from(c: EditContext, point: Point) -> Message | None:
    if not _changes_preposition(c):
        return None
    earlier = _verbs_just_before(c)
    if c.now == "from" and (
        earlier & any_of("get receive take buy come")
        or c.previous_tag.startswith("NN")
        and c.was in {"", "of"}
    ):
        return point.reason("origin")
    if c.now == "of" and c.previous_tag.startswith("NN") and c.object_after:
        return point.reason("joins")
    return None


def phrasal_verbs(c: EditContext, point: Point) -> Message | None:
    if len(c.new) != 1 or c.was not in PREPOSITIONS | any_of("up out off down") | {""}:
        return None
    # In "put it on the table", "on" belongs to the noun.
    if c.now in {"on", "in"} and c.was or c.second_previous in ARTICLES | POSSESSIVES - {"her"}:
        return None
    for verb in sorted(verbs_of(c.previous)):
        if f"{verb} {c.now}" in point.words["phrasal"]:
            return point.reason("two_parts", verb=verb)
    return None


def levels_and_prices(c: EditContext, point: Point) -> Message | None:
    if c.now != "at" or not _changes_preposition(c):
        return None
    noun = c.second_next if c.next in any_of("which what any every") else c.object_after
    if noun_lemma(noun) in point.words["points"] or noun_lemma(noun) == "time":
        return point.reason("point", noun=noun)
    if c.next == "which" and noun_lemma(c.previous) in point.words["points"] | {"time"}:
        return point.reason("which")
    return None


RECOGNISERS = (
    since_or_for,
    preposition_phrases,
    prepositions_of_time,
    unneeded_preposition,
    dependent_prepositions,
    prepositions_of_place,
    by_or_with,
    to_or_for,
    of_or_from,
    phrasal_verbs,
    levels_and_prices,
)
