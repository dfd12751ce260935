"""Recognises each point of this topic in an edit."""

from itertools import pairwise

from verbena.grammar.context import EditContext
from verbena.grammar.messages import Message
from verbena.grammar.point import Point
from verbena.grammar.words import (
    BE,
    DETERMINERS,
    FEELINGS,
    OBJECTS,
    PREPOSITIONS,
    any_of,
    forms_of,
    spelt_out,
    verbs_of,
)
from verbena.text.morphology import MODALS


def _verb_before(c: EditContext, verbs: frozenset[str], distance: int = 1) -> str:
    return (
        min(verbs_of("".join(c.before[-distance:][:1])) & verbs, default="")
        if len(c.before) >= distance
        else ""
    )


def _becomes_ing(c: EditContext) -> bool:
    """Such as "go" or "to go" → "going"."""
    old = c.old[1:] if c.old[:1] == ("to",) else c.old
    return (
        len(old) == len(c.new) == 1
        and c.now.endswith("ing")
        and not c.was.endswith("ing")
        and bool(verbs_of(old[0]) & verbs_of(c.now))
    )


def _becomes_infinitive(c: EditContext) -> bool:
    """Such as "going" or "for going" → "to go"."""
    old = c.old[1:] if c.old[:1] and c.old[0] in PREPOSITIONS else c.old
    return len(old) == 1 and len(c.new) == 2 and c.new[0] == "to" and c.new[1] in verbs_of(old[0])


def used_to(c: EditContext, point: Point) -> Message | None:
    if c.was == "use" and c.now == "used" and c.next == "to":
        return point.reason("with_d")
    if c.removed in BE and c.after[:2] == ("used", "to") and c.after_tags[2:3] == ("VB",):
        return point.reason("no_be")
    if c.was in {"use to", "used to"} and c.now == "usually":
        return point.reason("usually")
    if c.before[-2:] == ("used", "to") and c.one_word:
        accustomed = (BE | any_of("get gets got getting")) & set(spelt_out(c.before[-5:-2]))
        if accustomed and _becomes_ing(c):
            return point.reason("accustomed")
        if not accustomed and c.now in verbs_of(c.was):
            return point.reason("habit")
    return None


def to_for_purpose(c: EditContext, point: Point) -> Message | None:
    if c.removed == "for" and c.next == "to":
        return point.reason("for_to")
    swapped = c.was == "for" and c.now == "to" and c.verb_follows
    if not (swapped or c.old[:1] == ("for",) and _becomes_infinitive(c)):
        return None
    # In "surprised to hear" and "a chance to go", the verb only completes the word before it.
    completes = c.previous_tag == "JJ" or c.previous in FEELINGS | point.words["nouns_with_to"]
    acts = any(verbs_of(word) & point.words["actions"] for word in c.clause_before)
    if acts and not completes and not _verb_before(c, point.words["verbs_often_with_to"]):
        return point.reason("purpose")
    return None


def ing_after_preposition(c: EditContext, point: Point) -> Message | None:
    if _becomes_ing(c) and c.before[-2:] == ("forward", "to"):
        return point.reason("look_forward")
    if _becomes_ing(c) and c.lead_in in PREPOSITIONS and (c.lead_in != "to" or c.one_word):
        return point.reason("ing", previous=c.lead_in)
    if _becomes_ing(c) and c.before[-3:] == ("as", "well", "as"):
        return point.reason("ing", previous="as well as")
    if (
        len(c.new) == 2
        and c.new[0] in PREPOSITIONS
        and c.new[1].endswith("ing")
        and 0 < len(c.old) < 3
        and c.old[-1] in verbs_of(c.new[1])
    ):
        return point.reason("preposition", word=c.new[0])
    return None


def verb_patterns(c: EditContext, point: Point) -> Message | None:
    verb = _verb_before(c, point.words["no_person_first"])
    if verb and (c.old[:1] and c.old[0] in OBJECTS - {"it"} or c.added == "to" and c.next in OBJECTS):
        if verb == "suggest" and "to" in c.old:
            return point.reason("suggest")
        return point.reason("person_last", verb=verb)
    if c.old[:1] == ("that",) and "to" in c.new and (verb := _verb_before(c, any_of("want like"))):
        return point.reason("not_that", verb=verb)
    if (
        c.removed == "to"
        and c.previous in any_of("rather better")
        and {"would", "had"} & set(spelt_out(c.before[-3:]))
    ):
        phrase = "would rather" if c.previous == "rather" else "had better"
        return point.reason("no_to", phrase=phrase)
    if c.previous == "rather" and c.now in verbs_of(c.was) and "would" in spelt_out(c.before[-3:]):
        return point.reason("would_rather")
    if c.before[-3:] in {("to", "do", "is"), ("to", "do", "was")} and c.one_word and c.now in verbs_of(c.was):
        return point.reason("all_you_do")
    causing = any_of("make let") | ({"help"} if c.one_word else set())
    verb = _verb_before(c, causing, 2) or (
        _verb_before(c, causing, 3) if c.second_previous in DETERMINERS else ""
    )
    if verb and (
        c.removed == "to"
        and c.next in verbs_of(c.next)
        or c.one_word
        and c.word_class != "NN"
        and c.now in verbs_of(c.was)
        and (c.previous in OBJECTS or verb == "help" and c.previous_tag.startswith("NN"))
    ):
        return point.reason("make_someone", verb=verb)
    verb = _verb_before(c, point.words["person_then_to"], 2)
    if (
        verb
        and c.previous in OBJECTS
        and (c.added == "to" and c.next in verbs_of(c.next) or _becomes_infinitive(c))
    ):
        return point.reason("someone_to", verb=verb)
    return None


def ing_or_to(c: EditContext, point: Point) -> Message | None:
    if _becomes_ing(c):
        if verb := _verb_before(c, point.words["take_ing"]):
            return point.reason("ing_after_verb", verb=verb)
        if any("spend" in verbs_of(word) for word in c.clause_before[-6:]) and c.previous_tag[:2] == "NN":
            return point.reason("spend")
        if c.previous in any_of("worth busy trouble difficulty"):
            return point.reason("ing_after_word")
        return None
    verb = _verb_before(c, point.words["verbs_often_with_to"])
    bare = c.added == "to" and (c.verb_follows or verb and c.next in verbs_of(c.next) and c.next_tag != "NN")
    if not (
        bare
        or _becomes_infinitive(c)
        or (c.was in PREPOSITIONS - {"to"} and c.now == "to" and c.verb_follows)
    ):
        return None
    infinitive = c.now if len(c.new) == 2 else f"to {c.next}"
    if verb or c.previous in FEELINGS or c.previous_tag == "JJ" and c.previous not in {"much", "many"}:
        would = "would " * (verb in any_of("like love prefer") and "would" in spelt_out(c.before[-4:]))
        return point.reason("to_after_word", previous=would + (verb or c.previous), fix=infinitive)
    return point.reason("to", fix=infinitive)


def ing_as_subject(c: EditContext, point: Point) -> Message | None:
    starts_clause = c.opens or c.previous in any_of("that because think")
    has_verb = {"VBZ", "VBD", "MD"} & set(c.after_tags) or any_of("is was takes helps makes") & set(c.after)
    if _becomes_ing(c) and starts_clause and has_verb and "," not in c.after[:6]:
        return point.reason("subject")
    return None


def matching_forms(c: EditContext, point: Point) -> Message | None:
    earlier = [
        word
        for word, following in pairwise(c.before)
        if following != "forward"
        and word.endswith("ing")
        and "VBG" in forms_of(word)
        and word[:-3] + "ed" not in FEELINGS
    ]
    if _becomes_ing(c) and earlier and earlier[-1] != c.now and c.lead_in in any_of("and or than ,"):
        return point.reason("same_form", earlier=earlier[-1])
    if c.was.endswith("ing") and c.now in verbs_of(c.was) and c.same_verb and c.previous in {"and", "or"}:
        for lead, word in reversed(list(pairwise(c.clause_before))):
            if lead in MODALS | {"to"}:
                return point.reason("same_form", earlier=word) if word in verbs_of(word) else None
    return None


def go_with_ing(c: EditContext, point: Point) -> Message | None:
    replaces = not c.old or verbs_of(c.was) & any_of("play make do practise practice")
    if replaces and "go" in verbs_of(c.now) and c.next in point.words["activities"]:
        return point.reason("go")
    return None


RECOGNISERS = (
    used_to,
    to_for_purpose,
    ing_after_preposition,
    verb_patterns,
    ing_or_to,
    ing_as_subject,
    matching_forms,
    go_with_ing,
)
