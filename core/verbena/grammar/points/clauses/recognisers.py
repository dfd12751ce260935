"""Recognises each point of this topic in an edit."""

from verbena.grammar.context import EditContext
from verbena.grammar.messages import Message
from verbena.grammar.point import Point
from verbena.grammar.words import (
    AUXILIARIES,
    BE,
    DO,
    MID_ADVERBS,
    OBJECTS,
    PERIODS,
    PREPOSITIONS,
    QUESTION_WORDS,
    SUBJECTS,
    any_of,
    spelt_out,
    verbs_of,
)
from verbena.text.tokens import is_word


def _finite_verb_follows(c: EditContext) -> bool:
    following = "".join(spelt_out(c.after[:1])[:1])
    return (
        following in AUXILIARIES - any_of("be been being having")
        or c.next_tag in {"VBZ", "VBD", "VBP"}
        or (c.next in MID_ADVERBS and c.after_tags[1:2] in {("VBZ",), ("VBD",), ("VBP",), ("MD",)})
    )


def _follows_an_opinion(c: EditContext) -> bool:
    """As in "a plan which I think …", where "which" is the subject of the next verb."""
    thinks = verbs_of(c.previous) & any_of("think believe hope feel suppose")
    return bool(thinks and any_of("who which that") & set(c.before[-4:-2]))


def repeated_words(c: EditContext, point: Point) -> Message | None:
    is_twice = is_word(c.removed) and c.removed in (c.previous, c.next)
    return point.reason("twice") if is_twice else None


def missing_subject(c: EditContext, point: Point) -> Message | None:
    old, new = spelt_out(c.old), spelt_out(c.new)
    if (
        new
        and new[0] in SUBJECTS | {"there"}
        and new[1:] == old
        and (old or c.next not in {"all", "both"})  # These can be the subject.
        and (old[:1] and old[0] in AUXILIARIES or not old and _finite_verb_follows(c))
    ):
        verb = next((word for word in old + c.after if word not in MID_ADVERBS), c.next)
        return point.reason("missing", verb=verb, word=new[0])
    return None


def doubled_subject(c: EditContext, point: Point) -> Message | None:
    phrase = c.noun_phrase_before
    # A noun phrase that opens its clause, as in "Now, my life it is easy".
    named = len(phrase) > 1 and phrase == c.clause_before and c.previous not in PERIODS | {"time"}
    has_subject = (
        c.previous_tag.startswith("NN")
        and c.subject
        or c.previous in any_of("who which")
        or _follows_an_opinion(c)
        or c.previous == "that"
        and c.before_tags[-2:-1] == ("NN",)
    )
    if c.removed in any_of("he she it they") and (has_subject or named) and _finite_verb_follows(c):
        return point.reason("doubled")
    # A long subject, as in "Sleeping in a tent it is cold" or "Most of the people, they agree".
    tags = [tag for word, tag in zip(c.before, c.before_tags, strict=True) if is_word(word)]
    long_subject = tags[1:] and tags[-1].startswith("NN") and not {"VBZ", "VBD", "VBP", "MD"} & set(tags)
    if c.removed.removeprefix(", ") in any_of("it they") and long_subject and _finite_verb_follows(c):
        return point.reason("doubled", wrong=c.old[-1])
    return None


def doubled_object(c: EditContext, point: Point) -> Message | None:
    if (
        c.removed not in any_of("it him her them")
        or not (verbs_of(c.previous) or c.previous in PREPOSITIONS)
        or _finite_verb_follows(c)
        and c.previous_tag == "IN"
    ):
        return None
    relative = any(
        word in point.words["relatives"] | SUBJECTS
        and c.before_tags[n - 1].startswith("NN")
        and c.before[n - 1] != "way"
        or word == "which"
        for n, word in enumerate(c.before)
        if n and n >= len(c.before) - 7
    )
    if (relative and c.second_next not in QUESTION_WORDS) or (
        c.second_previous == "to" and c.before_tags[-3:-2] == ("JJ",)
    ):
        return point.reason("doubled")
    return None


def missing_object(c: EditContext, point: Point) -> Message | None:
    is_verb = (
        verbs_of(c.previous)
        and c.previous not in BE | DO
        and (
            c.previous_tag.startswith("VB")
            or c.before_tags[-2:-1] != ("DT",)
            and c.second_previous in MID_ADVERBS | SUBJECTS | {"please", "and"}
        )
    )
    if c.added == "it" and is_verb and c.next in {"if", "when"}:
        return point.reason("before_clause")
    # In "I find it hard to sleep", "it" stands for nothing.
    holds_a_place = c.added == "it" and (
        c.next_tag == "JJ" or ("JJ" in c.after_tags[:2] and not {"to", "that"}.isdisjoint(c.after[:4]))
    )
    if c.added in OBJECTS and is_verb and not (holds_a_place or _finite_verb_follows(c)):
        return point.reason("missing")
    return None


def double_negatives(c: EditContext, point: Point) -> Message | None:
    negatives = any_of("no nothing nobody none nowhere never neither")
    earlier = [word for word in spelt_out(c.clause_before) if word in negatives | {"not", "without"}]
    if (
        earlier
        and c.old[:1]
        and c.old[0] in negatives
        and (c.now.startswith("any") or c.now in {"ever", "either"})
    ):
        return point.reason("doubled", earlier=earlier[-1])
    if c.previous in negatives and c.old[:1] in (("don't",), ("doesn't",)) and len(c.new) < len(c.old):
        return point.reason("doubled", earlier=c.previous)
    if c.next in {"hardly", "scarcely", "barely", "never"} and c.new and spelt_out(c.old) == (*c.new, "not"):
        return point.reason("doubled", earlier=c.next)
    return None


def relative_pronouns(c: EditContext, point: Point) -> Message | None:
    if c.added in {"who", "which", "that"} and c.previous_tag.startswith("NN") and _finite_verb_follows(c):
        return point.reason("missing")
    if c.swaps({"who", "whom"}):
        return point.reason("whom" if c.now == "whom" else "not_whom")
    if not c.swaps(point.words["relatives"]) or c.opens:
        return None
    if c.now == "what" and c.next_tag.startswith("NN") and c.was == "which":
        return None
    if c.was == "that" and c.previous == "," and c.now in {"which", "who"}:
        return point.reason("after_comma")
    if c.was == "what" and c.now in {"that", "which"}:
        return point.reason("not_what")
    if c.was in {"who", "whom"} and c.now in {"which", "that"}:
        return point.reason("not_who")
    # "That" can stand for a person or a thing too, so neither is the reason for changing it.
    if c.now == "that" or c.was == "that" and c.now in {"who", "which"}:
        return None
    return point.reason(c.now)


def linking_words(c: EditContext, point: Point) -> Message | None:
    first = next((word for word in c.before if word in any_of("although though because since")), "")
    if (c.removed == "but" and first.endswith("though")) or (
        c.removed == "so" and first in {"because", "since"} and c.next_tag[:2] not in {"JJ", "RB"}
    ):
        return point.reason("doubled", earlier=first)
    if c.removed == "of" and c.previous == "despite":
        return point.reason("despite")
    old, new = (f"because {side}".strip() if c.previous == "because" else side for side in (c.was, c.now))
    before_a_clause = point.tables["before_a_clause"]
    if old in before_a_clause and new in {before_a_clause[old], "even though", "though", "when"}:
        return point.reason("before_clause", fix=new, wrong=old)
    if before_a_clause.get(new) == old:
        return point.reason("before_noun", fix=new, wrong=old)
    if c.previous == "even" and c.added in {"though", "if"}:
        return point.reason("even")
    if c.added in any_of("if when because although") and spelt_out((c.next,))[0] in SUBJECTS:
        asks = c.added in {"if", "when"} and not (c.opens or c.previous in point.words["before_a_new_part"])
        return None if asks else point.reason(c.added)
    if c.was == "and" and c.now == "or" and "not" in spelt_out(c.clause_before):
        return point.reason("negative")
    return None


def how_or_what(c: EditContext, point: Point) -> Message | None:
    if c.removed == "how" and c.previous == "way":
        return point.reason("way")
    if c.was != "how" or c.now != "what":
        return None
    if "like" in c.after:
        return point.reason("like")
    if c.next in {"a", "an"}:
        return point.reason("exclamation")
    return point.reason("thing")


def like_or_as(c: EditContext, point: Point) -> Message | None:
    if not c.swaps({"like", "as"}):
        return None
    if c.now == "like":
        return point.reason("like")
    if "such" in c.before[-3:]:
        return point.reason("such_as")
    if c.next in SUBJECTS:
        return point.reason("clause")
    if c.next in any_of("is was usual always"):
        return point.reason("before_word")
    if c.object_after in PERIODS:
        return None
    has_a_verb = any(tag.startswith(("VB", "MD")) for tag in c.after_tags[:4])
    return point.reason("role") if c.next in {"a", "an"} or c.object_after and not has_a_verb else None


RECOGNISERS = (
    repeated_words,
    missing_subject,
    doubled_subject,
    doubled_object,
    missing_object,
    double_negatives,
    relative_pronouns,
    linking_words,
    how_or_what,
    like_or_as,
)
