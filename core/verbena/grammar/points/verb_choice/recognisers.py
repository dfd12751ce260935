"""Recognises each point of this topic in an edit."""

from verbena.grammar.context import EditContext
from verbena.grammar.messages import Message
from verbena.grammar.point import Point
from verbena.grammar.rules import changes_the_verb
from verbena.grammar.verb_notes import usage_note
from verbena.grammar.words import (
    BE,
    FEELINGS,
    HAVE,
    OBJECTS,
    any_of,
    is_number,
    spelt_out,
)
from verbena.text.morphology import noun_lemma, verb_lemma
from verbena.text.tokens import is_word


def _verbs(c: EditContext) -> tuple[str, str]:
    """The base forms of the two verbs, or two empty strings if the edit is of another kind."""
    if not changes_the_verb(c):
        return "", ""
    return verb_lemma(c.old[0]) or c.old[0], verb_lemma(c.new[0]) or c.new[0]


def _partner(c: EditContext, point: Point, verb: str) -> str:
    """The verb's object, if the two are a known pair."""
    return (
        c.object_after
        if len(c.new) == 1 and noun_lemma(c.object_after) in point.words.get(f"objects_of_{verb}", ())
        else ""
    )


def be_or_have(c: EditContext, point: Point) -> Message | None:
    old, new = (set(spelt_out(side)) for side in (c.old, c.new))
    if (
        not (old & HAVE and new & BE and not new & HAVE)
        or len(c.groups[1].words) > 1
        and c.next not in any_of("right afraid lucky")
    ):
        return None
    if "years" in c.old + c.after[:2] or (is_number(c.next) and not is_word(c.second_next)):
        return point.reason("age")
    if "there" in (c.previous, *new):
        return point.reason("exists")
    if c.one_word and c.next in FEELINGS:
        return point.reason("state", word=c.next)
    if word := min(point.words["states"] & {*c.new, c.next}, default=""):
        return point.reason("state", word=word)
    return None


def say_or_tell(c: EditContext, point: Point) -> Message | None:
    old, new = _verbs(c)
    if c.particle or not {old, new} <= any_of("say tell speak talk"):
        return None
    if new == "tell":
        if noun_lemma(c.object_after) in point.words["things_told"] and c.next not in OBJECTS:
            return point.reason("partner", noun=c.object_after)
        return point.reason("tell")
    return point.reason(new)


def make_or_do(c: EditContext, point: Point) -> Message | None:
    old, new = _verbs(c)
    if c.particle or {old, new} != {"make", "do"}:
        return None
    if (noun := _partner(c, point, new)) and not _partner(c, point, old):
        return point.reason("partner", noun=noun, fix=new, wrong=old)
    return point.reason("do") if new == "do" else point.reason("make")


def verb_noun_pairs(c: EditContext, point: Point) -> Message | None:
    old, new = _verbs(c)
    if (noun := _partner(c, point, new)) and not _partner(c, point, old):
        return point.reason("partner", noun=noun, fix=new)
    if (
        new == "give"
        and c.next in OBJECTS
        and (noun := min(point.words["objects_of_give"] & set(c.after[:4]), default=""))
    ):
        return point.reason("partner", noun=noun, fix=new)
    return None


def come_or_go(c: EditContext, point: Point) -> Message | None:
    old, new = _verbs(c)
    if {old, new} not in ({"come", "go"}, {"bring", "take"}) or c.lead_in == "it":
        return None
    if new == "come" and c.next == "from":
        return point.reason("come_from")
    return point.reason("towards" if new in {"come", "bring"} else "away", fix=" ".join((new, *c.particle)))


def see_or_watch(c: EditContext, point: Point) -> Message | None:
    old, new = _verbs(c)
    senses = {old, new} <= any_of("see look watch") or {old, new} == {"hear", "listen"}
    if not senses or c.particle or c.next in {"if", "whether"}:
        return None
    return point.reason(new)


def confused_verbs(c: EditContext, point: Point) -> Message | None:
    old, new = _verbs(c)
    if not old or {old, new} <= any_of("be have do"):
        return None
    # A particle that stays is part of both verbs: a note on "get" and "go" says nothing of "go out".
    written, suggested = (old, *c.old[1:], *c.particle[-1:]), (new, *c.new[1:], *c.particle[-1:])
    note = usage_note(" ".join(written), " ".join(suggested), c.before, c.after)
    return note.message if note else None


RECOGNISERS = (
    be_or_have,
    say_or_tell,
    make_or_do,
    verb_noun_pairs,
    come_or_go,
    see_or_watch,
    confused_verbs,
)
