"""Recognises each point of this topic in an edit."""

from verbena.grammar.context import EditContext
from verbena.grammar.messages import Message
from verbena.grammar.point import Point
from verbena.grammar.words import (
    BE,
    HAVE,
    OBJECTS,
    PREPOSITIONS,
    QUESTION_WORDS,
    SUBJECTS,
    any_of,
    spelt_out,
    verbs_of,
)
from verbena.text.morphology import MODALS, noun_lemma
from verbena.text.tokens import Words, is_word, join_words

_QUOTES = {'"', "'", "“", "‘"}
_LONG_OPENING = 12  # Words.


def _has_a_verb(c: EditContext) -> bool:
    """Whether the words back to the last mark have a verb with a tense."""
    return bool({"VBZ", "VBD", "VBP", "MD"} & set(c.before_tags[len(c.before) - len(c.clause_before) :]))


def _clause_follows(c: EditContext) -> bool:
    return "".join(spelt_out(c.after[:1])[:1]) in SUBJECTS | any_of("there this that please") or bool(
        {"VBZ", "VBD", "VBP", "MD"} & set(c.after_tags[:5])
    )


def _opening(c: EditContext) -> Words:
    """The words before the edit, if no comma stands among them."""
    return c.clause_before if not any(map(is_word, c.before[: len(c.before) - len(c.clause_before)])) else ()


def capital_letters(c: EditContext, point: Point) -> Message | None:
    if c.old != c.new or not c.old:
        return None
    word, typed = c.new[0], c.typed_new[0]
    if not typed[0].isupper():
        return point.reason("small")
    if c.typed_old[0][0].isupper():
        return point.reason("mixed", fix=join_words(c.typed_new))
    if len(typed) > 1 and typed.isupper():
        return point.reason("initials", fix=typed)
    if word.partition("'")[0] == "i":
        return point.reason("i")
    if c.opens:
        return point.reason("sentence")
    for kind in ("days", "months", "languages"):
        if {word, word.removesuffix("s")} & point.words[kind]:
            return point.reason(kind, fix=typed)
    if word in c.lexicon.names or c.word_class == "NN":
        return point.reason("name", fix=join_words(c.typed_new))
    return point.reason("general", fix=typed)


def run_on_sentences(c: EditContext, point: Point) -> Message | None:
    if c.now in {".", ";"} and c.was in {",", ""} and any(map(is_word, c.after)) and len(c.before) > 1:
        mark = "full_stop" if c.now == "." else "semicolon"
        return point.reason(f"{mark}_for_comma" if c.was else mark)
    return None


def end_marks(c: EditContext, point: Point) -> Message | None:
    if c.now == "?" and c.was in {"", ".", ",", "!"}:
        return point.reason("question")
    if c.now == "." and c.was == "?":
        return point.reason("statement")
    if c.now == "." and c.was in {"", ","} and not any(map(is_word, c.after)):
        return point.reason("full_stop")
    return None


def comma_after_opening(c: EditContext, point: Point) -> Message | None:
    opening = _opening(c)
    if c.now != "," or not opening or c.was not in {"", ".", "!", ":", ";"}:
        return None
    if opening[0] in any_of("dear hi hello") and len(opening) < 6:
        return point.reason("greeting")
    if c.was in {".", "!"} or (c.was and len(opening) > 3):
        return None
    if " ".join(opening) in point.words["openers"] or (len(opening) == 1 and opening[0].endswith("ly")):
        return point.reason("opener", opener=" ".join(opening))
    if (
        c.next in any_of("and but or so which who because")
        or (c.next, c.second_next) == ("that", "is")
        and len(opening) > 6
    ):
        return None
    if opening[0] in point.words["subordinators"] and _clause_follows(c):
        # Far into a sentence, the first word in sight is not its first word.
        opens = c.typed_before[-len(opening)][0].isupper() or len(opening) < _LONG_OPENING
        goes_on = c.next_tag == "VBG" or c.next == "especially"
        return point.reason("clause", opener=opening[0]) if opens and not goes_on else None
    has_verb = {"VBZ", "VBD", "VBP", "MD"} & set(c.before_tags)
    if (
        not has_verb
        and (opening[0] in PREPOSITIONS | any_of("last next one every") or opening[0].endswith("ing"))
        and _clause_follows(c)
    ):
        return point.reason("phrase")
    return None


def commas_inside_sentences(c: EditContext, point: Point) -> Message | None:
    if c.added != ",":
        return None
    if c.next in any_of("which who whose where") and " ".join(c.before[-2:]) not in point.words["asides"]:
        return point.reason("extra")
    if c.next in any_of("but so although though whereas") or (
        c.next in {"and", "or"} and c.second_next in SUBJECTS
    ):
        return point.reason("new_part")
    for aside in sorted(point.words["asides"] | point.words["start_asides"]):
        size = len(aside.split())
        ends_here = aside in point.words["asides"] and " ".join(c.before[-size:]) == aside
        if ends_here or " ".join(c.after[:size]) == aside:
            return point.reason("aside", phrase=aside)
    if c.next == "like" and c.previous_tag == "NNS" and c.next_tag == "IN":
        return point.reason("examples")
    if c.previous in any_of("said asked shouted answered replied thought") and c.next in _QUOTES:
        return point.reason("speech")
    names_it = c.next_tag == "NNP" != c.previous_tag  # As in "my favourite star, Danny Brook".
    listed = not names_it and c.previous_tag[:2] == c.next_tag[:2] and c.next_tag[:2] in {"NN", "JJ"}
    # In "in the north, bread and milk cost more", the comma ends an opening phrase.
    ends_opening = bool(PREPOSITIONS & set(_opening(c))) and not _has_a_verb(c)
    if listed and not ends_opening and {",", "and", "or"} & set(c.after[1:3]):
        return point.reason("list")
    if any(
        c.before[n - 1] == "," and c.before[n] in {"who", "which"} for n in range(1, len(c.before) - 2)
    ) and c.next_tag.startswith(("VB", "MD")):
        return point.reason("end_of_extra")
    if c.next_tag == "VBG" and c.previous_tag.startswith("NN") and _has_a_verb(c):
        return point.reason("extra")
    if (
        c.previous_tag.startswith("NN")
        and c.next in _QUOTES
        and c.typed_after[1:]
        and c.typed_after[1][0].isupper()
    ):
        return point.reason("title") if noun_lemma(c.previous) in point.words["works"] else None
    return None


def unneeded_comma(c: EditContext, point: Point) -> Message | None:
    if c.removed != ",":
        return None
    if c.previous in {"!", "?"}:
        return point.reason("after_mark")
    if c.next == "that":
        return point.reason("before_that")
    if c.previous in any_of("because that although but and if so"):
        return point.reason("after_link")
    verb = next((word for word in reversed(c.before[-3:]) if word not in OBJECTS | {"to", "please"}), "")
    if verbs_of(verb) & point.words["reporting"] and c.next in QUESTION_WORDS | SUBJECTS | any_of(
        "if whether this there the"
    ):
        return point.reason("reported", verb=verb)
    if (
        c.next in any_of("if because when")
        and c.clause_before[:1]
        and c.clause_before[0] not in point.words["subordinators"]
        and len(c.clause_before) > 3
    ):
        return point.reason("main_first")
    if (
        c.next in BE | MODALS | HAVE
        and c.next not in {"being", "having"}
        and not c.in_question
        and "," not in c.before
    ):
        return point.reason("subject")
    if c.next in any_of("who which where") or c.next == "why" and c.previous.startswith("reason"):
        return point.reason("defining")
    if c.previous in any_of("mr mrs ms miss dr dear"):
        return point.reason("title")
    if c.previous in any_of("of for with from at like especially") or c.before[-2:] == ("such", "as"):
        word = "such as" if c.previous == "as" else c.previous
        return point.reason("preposition", word=word)
    if c.previous in point.words["finite_be"] and c.next_tag[:2] in {"DT", "JJ", "VB", "NN"}:
        return point.reason("be")
    if _has_a_verb(c) and c.next in any_of("in on at today") and not _clause_follows(c):
        return point.reason("phrase")
    if c.next == "to" and c.after_tags[1:2] == ("VB",) and c.previous_tag[:2] in {"NN", "JJ"}:
        return point.reason("phrase") if _has_a_verb(c) else None
    if c.next in BE | MODALS | HAVE and c.before[-2:] == ("and", "i"):
        return point.reason("subject")
    picks_one = {"JJS", "RBS"} & set(c.before_tags[-4:]) or any_of("first only") & set(c.before[-3:])
    if (
        picks_one
        and c.previous_tag.startswith("NN")
        and spelt_out((c.next,))[0] in SUBJECTS
        and "ever" in c.after[:4]
    ):
        return point.reason("defining")
    return None


def spacing(c: EditContext, point: Point) -> Message | None:
    if not c.old and not c.new and {c.second_previous, c.previous, c.next} & {",", "."}:
        return point.reason("spaces")
    return None


RECOGNISERS = (
    spacing,
    capital_letters,
    run_on_sentences,
    end_marks,
    comma_after_opening,
    commas_inside_sentences,
    unneeded_comma,
)
