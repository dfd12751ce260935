"""Recognises each point of this topic in an edit."""

from os.path import commonprefix

from verbena.grammar.context import EditContext
from verbena.grammar.messages import Message
from verbena.grammar.point import Point
from verbena.grammar.words import (
    ARTICLES,
    BE,
    FEELINGS,
    POSSESSIVES,
    can_be,
    verbs_of,
)
from verbena.text.language import foreign_words
from verbena.text.morphology import lemmas, noun_lemma

_CLASS_NAMES = {"NN": "NOUN", "VB": "VERB", "JJ": "ADJ", "RB": "ADV"}


def sound_alikes(c: EditContext, point: Point) -> Message | None:
    if meaning := point.meanings.get((c.was, c.now)):
        return point.reason("meaning", meaning=meaning)
    return None


def confused_nouns(c: EditContext, point: Point) -> Message | None:
    if not c.one_word or c.word_class == "VB":
        return None
    meaning = point.meanings.get((c.was, c.now)) or point.meanings.get((noun_lemma(c.was), noun_lemma(c.now)))
    return point.reason("meaning", meaning=meaning) if meaning else None


def confused_adjectives(c: EditContext, point: Point) -> Message | None:
    old, new = (next(iter(lemmas(word, "ADJ")), word) for word in (c.was, c.now))
    for pair in ((c.was, c.now), (old, new)):
        if meaning := point.meanings.get(pair):
            return point.reason("meaning", fix=pair[1], wrong=pair[0], meaning=meaning)
    return None


def word_class(c: EditContext, point: Point) -> Message | None:
    if (
        not c.one_word
        or not c.lexicon.knows(c.was)
        or c.lexicon.same_word(c.was, c.now)
        or c.same_noun
        or c.word_class not in _CLASS_NAMES
        or "'" in c.was + c.now
    ):
        return None
    shared = len(commonprefix([c.was, c.now]))
    related = (
        shared >= 4
        and shared >= min(len(c.was), len(c.now)) - (3 if shared > 5 else 2 if shared > 4 else 1)
        or any(c.swaps({word, *others.split()}) for word, others in point.tables["families"].items())
    )
    classes = [[key for key, name in _CLASS_NAMES.items() if can_be(word, name)] for word in (c.was, c.now)]
    needed = c.word_class if c.word_class in classes[1] else classes[1][0] if len(classes[1]) == 1 else ""
    # Where a word describes or names something, a tagger still takes "varied" or "thanks" for a verb.
    in_a_noun_phrase = c.determiner in ARTICLES | POSSESSIVES - {"her"}
    if needed == "VB" and (in_a_noun_phrase or c.auxiliary in BE):
        is_adjective = "JJ" in classes[1] or c.now in FEELINGS
        needed = "JJ" if is_adjective else "" if in_a_noun_phrase else "VB"
    if c.was == "advice" and c.now == "advise":
        return point.reason("advise")
    # After "the" or "my", a form of the verb has been written for the noun, as in "my staying".
    heads_a_phrase = c.previous in ARTICLES | POSSESSIVES - {"her"} and c.next_tag[:2] not in {"NN", "JJ"}
    loses_an_ending = c.now in verbs_of(c.was) and c.was.endswith(("ing", "ed"))
    if heads_a_phrase and loses_an_ending and "NN" in classes[1]:
        return point.reason("not_the_verb")
    if (
        related
        and needed
        and classes[0]
        and not verbs_of(c.was) & verbs_of(c.now)
        and (
            needed not in classes[0]
            or c.now in FEELINGS
            or c.now.endswith(("ful", "ous", "ence", "ance", "ion", "ment", "ity", "ery"))
            and classes[0] != [needed]
        )
    ):
        return point.reason(_CLASS_NAMES[needed].lower())
    return None


def ordering_ideas(c: EditContext, point: Point) -> Message | None:
    if (c.opens and c.removed == "at" and c.next == "first") or (c.was, c.now) == ("at first", "firstly"):
        return point.reason("first")
    if c.was in {"at last", "at the end", "in the end"} and c.now in {"finally", "lastly"}:
        return point.reason("last")
    return None


def another_language(c: EditContext, point: Point) -> Message | None:
    foreign = foreign_words(c.typed_before + c.typed_old + c.typed_after, point.words["everyday"], c.lexicon)
    if not c.old or not foreign.issuperset(range(len(c.before), len(c.before + c.old))):
        return None
    return point.reason("translated") if c.new else point.reason("foreign")


def letter_phrases(c: EditContext, point: Point) -> Message | None:
    if c.swaps({"sincerely", "faithfully"}) and (c.previous in {"yours", "your"} or c.opens):
        return point.reason(c.now)
    if c.one_word and (*c.before[-2:], c.now) == ("sir", "or", "madam"):
        return point.reason("greeting")
    if c.one_word and (c.now, *c.after[:2]) == ("sir", "or", "madam"):
        return point.reason("greeting")
    return None


RECOGNISERS = (
    another_language,
    sound_alikes,
    confused_nouns,
    confused_adjectives,
    word_class,
    ordering_ideas,
    letter_phrases,
)
