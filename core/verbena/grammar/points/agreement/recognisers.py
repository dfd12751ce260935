"""Recognises each point of this topic in an edit."""

from verbena.grammar.context import EditContext
from verbena.grammar.messages import Message
from verbena.grammar.point import Point
from verbena.grammar.words import (
    BE,
    DO,
    HAVE,
    SUBJECTS,
    any_of,
    forms_of,
    spelt_out,
    verbs_of,
)
from verbena.text.morphology import MODALS, noun_lemma


def _verbs(c: EditContext) -> tuple[str, str]:
    """The one word that changes, seen through contractions: "don't" → "doesn't" gives "do" and "does"."""
    old, new = spelt_out(c.old), spelt_out(c.new)
    changed = [pair for pair in zip(old, new, strict=False) if pair[0] != pair[1]]
    return changed[0] if len(old) == len(new) and len(changed) == 1 else ("", "")


def _changes_person(old: str, new: str) -> bool:
    return {old, new} <= any_of("am is are") or {old, new} == {"was", "were"}


def there_is_or_are(c: EditContext, point: Point) -> Message | None:
    old, new = _verbs(c)
    # In "you were there", "there" is a place.
    follows = "" if c.previous in SUBJECTS else c.next
    if "there" in (c.lead_in, follows, *spelt_out(c.new)) and _changes_person(old, new) and new != "am":
        return (
            point.reason("plural", fix=new)
            if new in point.words["plural_be"]
            else point.reason("singular", fix=new)
        )
    if c.was == "it" and c.now == "there" and c.next in BE | MODALS:
        return point.reason("exists")
    return None


def third_person_s(c: EditContext, point: Point) -> Message | None:
    old, new = _verbs(c)
    if (
        not (c.same_verb or old in DO | HAVE)
        or old == "be"
        or old not in verbs_of(new)
        or "VBZ" not in forms_of(new)
    ):
        return None
    if c.subject in {"he", "she", "it"}:
        return point.reason("pronoun", subject=c.subject)
    if c.subject and c.lead_in not in SUBJECTS and noun_lemma(c.lead_in) == c.lead_in:
        return point.reason("singular_subject", subject=c.subject)
    return point.reason("general")


def subject_verb_agreement(c: EditContext, point: Point) -> Message | None:
    old, new = _verbs(c)
    is_verb = c.same_verb or old in DO | HAVE
    loses_s = is_verb and new != "be" and new in verbs_of(old) and "VBZ" in forms_of(old)
    if not (old and _changes_person(old, new) or loses_s) or (
        loses_s and (c.lead_in == "to" or c.auxiliary in MODALS | DO)
    ):
        return None
    singular = new in point.words["singular_be"]
    if new == "were" and c.subject in any_of("i he she it"):
        return point.reason("unreal") if any_of("if wish wished though") & set(c.before[-4:]) else None
    if c.subject in SUBJECTS:
        fits = (c.subject in any_of("he she it")) == singular and new != "am"
        if c.subject == "i":
            fits = new not in {"is", "are"}
        return point.reason("pronoun", subject=c.subject) if fits else None
    number = "singular" if singular else "plural"
    if c.subject and c.lead_in in point.words[f"{number}_in_english"]:
        return point.reason(f"{number}_in_english", subject=c.lead_in)
    if c.subject and (noun_lemma(c.lead_in) == c.lead_in) == singular:
        return point.reason(f"{number}_subject", subject=c.subject)
    # In "it can help and make", the verb shares an earlier subject or modal.
    if loses_s and c.lead_in in any_of("and but or") and (MODALS | any_of("he she it")) & set(c.before):
        return None
    if new == "am":
        return point.reason("am")
    if singular:
        return point.reason("singular")
    return point.reason("plural") if new in point.words["plural_be"] else point.reason("no_s")


RECOGNISERS = (
    there_is_or_are,
    third_person_s,
    subject_verb_agreement,
)
