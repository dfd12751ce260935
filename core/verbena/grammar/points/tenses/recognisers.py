"""Recognises each point of this topic in an edit."""

from itertools import pairwise, takewhile

from verbena.grammar.context import EditContext
from verbena.grammar.messages import Message
from verbena.grammar.point import Point
from verbena.grammar.verb_groups import VerbGroup
from verbena.grammar.word_classes import CLASSES
from verbena.grammar.words import (
    CONJUNCTIONS,
    DAYS,
    DO,
    MID_ADVERBS,
    PERIODS,
    PREPOSITIONS,
    SUBJECTS,
    any_of,
    forms_of,
    is_year,
    spelt_out,
    verbs_of,
)
from verbena.text.morphology import MODALS, noun_lemma
from verbena.text.tokens import Words, is_word


def _tenses(c: EditContext) -> tuple[VerbGroup, VerbGroup]:
    """The same verb before and after the edit, or two empty groups if the edit is of another kind."""
    old, new = c.groups
    if old != new and c.lead_in != "to" and (old.has_the_verb_of(new) or {old.verb, new.verb} <= MODALS):
        return old, new
    return VerbGroup(), VerbGroup()


def _opener(c: EditContext) -> str:
    """The word before this clause's subject, such as "if"."""
    words = [word for word in spelt_out(c.before + c.old[:1]) if word not in MID_ADVERBS]
    start = len(words) - len(spelt_out(c.old[:1])) if "'" not in c.was else len(words) - 2
    if c.noun_phrase_before:
        start -= len(c.noun_phrase_before)
    elif c.lead_in == "there":
        start -= 1
    return words[start - 1] if 0 < start <= len(words) else ""


def _past_time(c: EditContext) -> str:
    """A phrase such as "last summer" in the same clause."""
    after = tuple(takewhile(lambda word: is_word(word) and word not in CONJUNCTIONS, c.after))
    words = (*(c.before if len(c.before) < 7 else c.clause_before[-5:]), "", *after)
    for n, word in enumerate(words):
        earlier, later = words[n - 1] if n else "", "".join(words[n + 1 : n + 2])
        if earlier in any_of("since the until") or "since" in words[:n]:
            continue
        if word in {"yesterday", "ago"}:
            return word
        if word == "last" and later in PERIODS | DAYS | CLASSES["seasons"] | {"weekend"}:
            return f"last {later}"
        if word == "in" and is_year(later):
            return f"in {later}"
    return ""


def stative_verbs(c: EditContext, point: Point) -> Message | None:
    old, new = _tenses(c)
    verb = min(verbs_of(old.verb) & point.words["states"], default="")
    # "We are having lunch" is an action.
    if verb == "have" and noun_lemma(c.object_after) not in point.words["possessions"]:
        return None
    if verb and old.continuous and not new.continuous and not new.passive:
        return point.reason("state", verb=verb)
    return None


def conditionals(c: EditContext, point: Point) -> Message | None:
    old, new = _tenses(c)
    if not new.words:
        return None
    around = spelt_out(c.before + c.after)
    asks = any(
        word == "if"
        and (verbs_of(earlier) & any_of("know ask wonder see") or earlier in any_of("sure me us"))
        for earlier, word in pairwise(c.before)
    )
    if _opener(c) in {"if", "unless"} and not asks:
        if old.time in {"will", "would"} and new.time == "present":
            return point.reason("present", opener=_opener(c))
        if (
            new.time == "past"
            and (old.time == "would" or "would" in around)
            and (old.time != "past" or new.perfect)
        ):
            if new.perfect:
                return point.reason("imagined_past", opener=_opener(c))
            return point.reason("imagined", opener=_opener(c))
        if old.time == "can" and new.time == "could" and "would" in around:
            return point.reason("could")
    elif "if" in around and new.time == "would" and not asks:
        if new.perfect and not old.perfect:
            return point.reason("would_have")
        if old.time != "would":
            return point.reason("would")
    return None


def time_clauses(c: EditContext, point: Point) -> Message | None:
    old, new = _tenses(c)
    if old.time == "will" and new.time == "present":
        opener = "as soon as" if _opener(c) == "as" and "soon" in c.before else _opener(c)
        if opener in point.words["time_words"] or opener == "as soon as":
            return point.reason("present", opener=opener)
    return None


def present_perfect(c: EditContext, point: Point) -> Message | None:
    old, new = _tenses(c)
    if not (new.perfect and new.time == "present") or (old.perfect and old.time == "present"):
        return None
    if old.words == new.words[1:] and "VBD" not in forms_of(old.first):
        return point.reason("participle", word=old.first, auxiliary=new.first)
    words = (*c.before[:1], *c.after)
    # In "since two years", that word is itself the mistake.
    if "since" in words and not _is_a_length_of_time(words[words.index("since") + 1 :]):
        return point.reason("since", fix=new.phrase)
    return point.reason("until_now", fix=new.phrase)


def _is_a_length_of_time(words: Words) -> bool:
    return not CLASSES["lengths_of_time"].isdisjoint(words[:3]) and "ago" not in words[:4]


def past_perfect(c: EditContext, point: Point) -> Message | None:
    old, new = _tenses(c)
    if new.perfect and new.time == "past" and not (old.perfect and old.time == "past"):
        return point.reason("earlier", fix=new.phrase)
    return None


def past_simple(c: EditContext, point: Point) -> Message | None:
    old, new = _tenses(c)
    if new.time != "past" or new.perfect or not (c.new or old.perfect) or c.previous in PREPOSITIONS:
        return None
    when = _past_time(c)
    if old.perfect and not new.continuous:
        if old.time == "past":
            return point.reason("enough", fix=new.phrase)
        if when:
            return point.reason("finished_time", time=when)
        return point.reason("finished")
    if old.words == (old.verb,) and forms_of(old.verb) == {"VBN"}:
        return point.reason("participle", word=old.verb)
    if old.continuous and old.time == "past" and new.simple:
        return point.reason("complete", fix=new.phrase)
    if old.time != "present" or (old.continuous and not new.continuous):
        return None
    if (
        len(new.words) == 1
        and c.new_tags[:1] in {("VBN",), ("JJ",)}
        and not c.subject
        and c.previous not in {"and", "who", "which", "that"}
    ):
        return None  # Such as "a boy called Tom", where the verb is a participle.
    if when:
        return point.reason("past_time", time=when)
    if any_of("wish if") & set(c.before[-4:]):
        return point.reason("imagined")
    return point.reason("story")


def present_simple(c: EditContext, point: Point) -> Message | None:
    old, new = _tenses(c)
    if not c.new or new.time != "present" or new.perfect or new.continuous or c.auxiliary:
        return None
    if c.previous in SUBJECTS and c.second_previous in MODALS | DO:  # A question with no question mark.
        return None
    if old.continuous and old.time == "present" and new.simple:
        return point.reason("habit", fix=new.phrase)
    if old.words == (old.verb,) and old.verb.endswith("ing") and c.subject in SUBJECTS:
        return point.reason("not_ing")
    has_subject = (
        c.noun_phrase_before
        or c.lead_in in any_of("there who which that this")
        or c.now not in verbs_of(c.now)
    )
    if (
        old.time == "past"
        and not old.perfect
        and has_subject
        and not any(verbs_of(word) & any_of("make let help") for word in c.before[-3:])
    ):
        return point.reason("now")
    return None


def will_or_would(c: EditContext, point: Point) -> Message | None:
    old, new = spelt_out(c.old), spelt_out(c.new)
    changed = [word for word in old if word not in new], [word for word in new if word not in old]
    if changed in ((["will"], ["would"]), ([], ["would"])) and any_of("like love prefer rather") & set(
        c.after[:2]
    ):
        return point.reason("polite")
    if changed in ((["will"], ["would"]), (["can"], ["could"])):
        return point.reason("unreal", fix=changed[1][0], wrong=changed[0][0])
    if changed in ((["would"], ["will"]), (["could"], ["can"])):
        return point.reason("real", fix=changed[1][0], wrong=changed[0][0])
    before, after = _tenses(c)
    if after.time == "would" and before.time in {"present", "past"}:
        return point.reason("imagined")
    return None


def future_with_will(c: EditContext, point: Point) -> Message | None:
    old, new = _tenses(c)
    if new.time == "will" and old.words and old.time not in MODALS:
        return point.reason("future", fix=new.phrase)
    return None


RECOGNISERS = (
    stative_verbs,
    conditionals,
    time_clauses,
    present_perfect,
    past_perfect,
    past_simple,
    present_simple,
    will_or_would,
    future_with_will,
)
