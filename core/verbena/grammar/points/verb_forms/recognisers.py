"""Recognises each point of this topic in an edit."""

from verbena.grammar.context import EditContext
from verbena.grammar.messages import Message
from verbena.grammar.point import Point
from verbena.grammar.words import (
    AUXILIARIES,
    BE,
    DO,
    FEELINGS,
    HAVE,
    SUBJECTS,
    any_of,
    forms_of,
    misspelt_negative,
    spelt_out,
    verbs_of,
)
from verbena.text.morphology import MODALS, inflect, verb_lemma
from verbena.text.tokens import is_word


def _becomes_base_form(c: EditContext) -> bool:
    return c.one_word and c.now in verbs_of(c.was)


def base_form_after_did(c: EditContext, point: Point) -> Message | None:
    if _becomes_base_form(c) and c.auxiliary in DO and (c.word_class == "VB" or c.previous not in DO):
        return point.reason("base_form", auxiliary=c.auxiliary)
    return None


def base_form_after_modal(c: EditContext, point: Point) -> Message | None:
    if c.auxiliary not in MODALS:
        return None
    if c.removed == "to" and c.next in verbs_of(c.next):
        return point.reason("no_to", auxiliary=c.auxiliary)
    if _becomes_base_form(c) or (c.old[:1] == ("to",) and len(c.old) == 2 and c.now in verbs_of(c.old[1])):
        return point.reason("base_form", auxiliary=c.auxiliary)
    return None


def base_form_after_to(c: EditContext, point: Point) -> Message | None:
    if c.was.endswith("ing") and "look" in verbs_of("".join(c.before[-3:-2])):  # As in "look forward to".
        return None
    if c.lead_in == "to" and _becomes_base_form(c) and (c.word_class == "VB" or not c.same_noun):
        return point.reason("base_form")
    return None


def irregular_verbs(c: EditContext, point: Point) -> Message | None:
    if (
        not (c.one_word and c.was.endswith("ed") and forms_of(c.now) & {"VBD", "VBN"})
        or c.now.endswith("ed")
        and len(c.now) > 4
    ):
        return None
    for verb in sorted(verbs_of(c.now)):
        if c.was == inflect(verb, "VBD"):  # "Showed" is a real form of "show".
            continue
        if any(
            c.was in {stem + "ed", stem + "d", stem + stem[-1] + "ed", stem[:-1] + "ied"}
            for stem in (verb, c.now)
        ):
            return point.reason("irregular", verb=verb)
    return None


def past_participle(c: EditContext, point: Point) -> Message | None:
    if c.same_verb and c.auxiliary in HAVE and "VBN" in forms_of(c.now):
        return point.reason("participle", auxiliary=c.auxiliary)
    return None


def be_before_main_verb(c: EditContext, point: Point) -> Message | None:
    old, new = c.groups
    if (
        c.removed in point.words["finite_be"]
        and spelt_out(c.after[:1])[:1] in [(word,) for word in DO | MODALS]
        and c.subject
    ):
        return point.reason("doubled")
    if point.tables["without_short_verb"].get(c.was) == c.now and spelt_out((c.next,))[0] in AUXILIARIES:
        return point.reason("short_form")
    if c.removed == "be" and c.previous == "to" and c.verb_follows and "VBN" not in forms_of(c.next):
        return point.reason("main_verb", verb=c.next, word="be")
    loses_be = len(old.words) == 2 and old.first in point.words["finite_be"] and new.words and new.simple
    if not loses_be or not old.has_the_verb_of(new) or old.continuous or new.verb in BE | {"used"}:
        return None
    if DO & set(new.words[:-1]) and "not" in spelt_out(c.old + c.after[:1]):
        return None
    verb = verb_lemma(new.verb) or new.verb
    if old.passive and verb not in point.words["intransitive"]:
        has_subject = c.subject or c.noun_phrase_before
        return point.reason("active", word=old.first) if has_subject else None
    return point.reason("main_verb", verb=verb, word=old.first)


def passive(c: EditContext, point: Point) -> Message | None:
    old, new = c.groups
    if c.added in BE and c.next in {"born", "supposed"}:
        return point.reason("fixed")
    # "Come" and "become" have no passive, so after "be" they are base forms.
    if c.now in {"come", "become"}:
        return None
    is_participle = "VBN" in forms_of(c.now) and c.now not in FEELINGS
    if c.same_verb and c.auxiliary in BE and is_participle:
        return point.reason("participle", auxiliary=c.auxiliary)
    if new.passive and not old.passive and old.has_the_verb_of(new) and new.verb not in FEELINGS:
        return point.reason("passive", fix=new.phrase)
    if old.passive and len(old.words) > 2 and old.has_the_verb_of(new) and not BE & set(new.words):
        return point.reason("active")
    return None


def continuous_forms(c: EditContext, point: Point) -> Message | None:
    old, new = c.groups
    if (
        not c.now.endswith("ing")
        and not new.continuous
        or any(word[:-3] + "ed" in FEELINGS for word in (c.now, new.verb))
    ):
        return None
    if c.same_verb:
        # In "My hobby is swimming", nothing is in progress.
        doers = {*spelt_out(c.before[-3:])} & (SUBJECTS | {"been", "be"}) or c.before_tags[-2:-1] in {
            ("NNS",),
            ("NNP",),
        }
        if (
            c.auxiliary in BE
            and doers
            and not (c.second_previous == "it" and c.next_tag == "NN")
            and c.now.endswith("ing")
            and not c.was.endswith("ing")
        ):
            return point.reason("ing", auxiliary=c.auxiliary)
    elif new.continuous and not old.continuous and old.has_the_verb_of(new) and old.perfect == new.perfect:
        if old.words == (new.verb,):
            return point.reason("be", fix=new.phrase)
        if new.time in {"present", "past"}:
            return point.reason("in_progress", fix=new.phrase)
    return None


def missing_be(c: EditContext, point: Point) -> Message | None:
    old, new = spelt_out(c.old), spelt_out(c.new)
    adjective = next((word for word in c.after[:2] if word in point.words["never_verbs"]), None)
    if adjective and DO & set(old[:1]) and BE & set(new[:1]):
        return point.reason("not_do", adjective=adjective)
    if new and new[-1] in BE - {"being"} and new[:-1] == old and (not c.old or c.was in SUBJECTS):
        has_a_verb = c.next_tag[:2] == "VB" or "VBG" in forms_of(c.next) or c.auxiliary or c.lead_in == "to"
        if not has_a_verb:
            return point.reason("no_verb", fix=new[-1])
        return point.reason("before_word", fix=new[-1]) if is_word(c.next) else None
    return None


def negatives_with_do(c: EditContext, point: Point) -> Message | None:
    old, new = (spelt_out(side + c.after[:1]) for side in (c.old, c.new))
    if (
        len(new) > 1
        and new[0] in DO
        and new[1] == "not"
        and not DO & set(old)
        and not misspelt_negative(c.was)
        and {"no", "not"} & set(old)
        and not (MODALS | HAVE) & set(old[:1])
        and "there" not in c.before[-1:]
    ):
        return point.reason("do_not", word=new[0])
    return None


def modal_with_have(c: EditContext, point: Point) -> Message | None:
    if c.auxiliary not in any_of("should could must might may") or c.new[:1] != ("have",):
        return None
    verb = (*c.new, c.next)[1]
    if "VBN" not in forms_of(verb):
        return None
    if c.was == "of":
        return point.reason("not_of", auxiliary=c.auxiliary)
    if c.added == "have" or len(c.new) == 2 and verbs_of(c.was) & verbs_of(verb):
        negative = "not" in spelt_out(c.before[-1:])
        return point.reason("past", auxiliary=c.auxiliary + " not" * negative, verb=verb)
    return None


RECOGNISERS = (
    base_form_after_did,
    base_form_after_modal,
    modal_with_have,
    base_form_after_to,
    irregular_verbs,
    past_participle,
    be_before_main_verb,
    passive,
    continuous_forms,
    missing_be,
    negatives_with_do,
)
