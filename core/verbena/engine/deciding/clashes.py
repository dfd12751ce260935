"""Mistakes that show without a model, and that no fix or set of fixes may put in: "the the", "a enormous"."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from verbena.engine.checkers.proposal import Proposal, with_fixes
from verbena.grammar.word_classes import CLASSES
from verbena.grammar.words import (
    ARTICLES,
    AUXILIARIES,
    CONJUNCTIONS,
    DETERMINERS,
    PREPOSITIONS,
    TIME_ADVERBS,
    can_be,
)
from verbena.text.morphology import lemmas
from verbena.text.sounds import indefinite_article
from verbena.text.tokens import Words, is_word

# How many words apart two fixes can clash: "[a] big old [houses]".
REACH = 3
MARKS = frozenset(",.;:?!")
# "Her" may be an object: "I gave her a book".
_OPEN_A_PHRASE = ARTICLES | CLASSES["possessives"] - {"her"}
END_A_PHRASE = AUXILIARIES | CONJUNCTIONS | DETERMINERS | PREPOSITIONS | CLASSES["subjects"] | TIME_ADVERBS
# After "a", these can stand before a plural.
_AMOUNTS = CLASSES["numbers"] | {"few", "little", "many", "dozen", "further", "couple"}
# "You" and "I" are left out: "for you is", "Henry I is".
_ONLY_SUBJECTS, _SINGULAR_VERBS = frozenset({"we", "they"}), frozenset({"am", "is", "was", "has", "does"})
SINGULAR_OF = {"these": "this", "those": "that"}
_KINDS = frozenset({"kind", "sort", "type"})
_NO_CONTRACTIONS = frozenset({"i's", "we's", "you's", "they's"})


def puts_in_a_mistake(words: Words, fixes: Iterable[Proposal]) -> bool:
    """Whether accepting these fixes, which do not overlap, gives a clash that was not there."""
    return adds_a_fault(words, fixes, _clashes)


def adds_a_fault(words: Words, fixes: Iterable[Proposal], faults: Callable[[Words], Iterator[str]]) -> bool:
    """`faults` names each fault in a run of words."""
    fixes = sorted(fixes, key=lambda fix: (fix.start, fix.end))
    fixed = with_fixes(words, fixes)
    first, unchanged = max(fixes[0].start - REACH - 1, 0), max(len(words) - fixes[-1].end - REACH - 1, 0)
    old, new = (each[first : len(each) - unchanged] for each in (words, fixed))
    found = list(faults(new))
    return bool(found and Counter(found) - Counter(faults(old)))


def ends_its_phrase(words: Words) -> bool:
    """Whether the first word, an uncountable noun, does not describe another as in "these music lessons"."""
    noun, following, *_ = (*words, "", "")
    has_an_s = noun.endswith("s") and noun not in CLASSES["uncountable"]
    return has_an_s or following in END_A_PHRASE or not can_be(following, "NOUN")


def _clashes(words: Words) -> Iterator[str]:
    lowered = tuple(word.lower() for word in words)
    for n, (word, following) in enumerate(zip(lowered, lowered[1:], strict=False)):
        if word == following and is_word(word):
            yield f"{word} twice"
        elif {word, following} <= MARKS or (word.endswith(("'s", "'")) and following == "'"):
            yield "two marks"
        elif (word in _ONLY_SUBJECTS and following in _SINGULAR_VERBS) or word in _NO_CONTRACTIONS:
            yield "no agreement"
        elif word in _OPEN_A_PHRASE and _after_modifiers(lowered[n + 1 :]) in _OPEN_A_PHRASE:
            yield "two determiners"
        if word in SINGULAR_OF:
            if following in _KINDS:
                yield "plural of one kind"
            elif following.removesuffix("s") in CLASSES["uncountable"] and ends_its_phrase(lowered[n + 1 :]):
                yield "plural of no count"
        if word in ("a", "an"):
            if indefinite_article(words[n + 1]) not in (None, word):
                yield "wrong sound"
            # "In a log cabins" is one phrase, but "when a dog barks" is not.
            is_an_object = "".join(lowered[:n][-1:]) in PREPOSITIONS - CONJUNCTIONS
            if is_not_one_thing(lowered[n + 1 :], is_an_object):
                yield f"{word} with no single thing"


def _after_modifiers(words: Words) -> str:
    """The first word that can be a noun, or is no adjective or adverb: the second "a" of "a really a"."""
    heads = (
        w
        for w in words
        if w in DETERMINERS or can_be(w, "NOUN") or not (can_be(w, "ADJ") or can_be(w, "ADV"))
    )
    return next(heads, "")


def is_not_one_thing(words: Words, is_an_object: bool = False) -> bool:
    """Whether the phrase that these words begin with ends in a plural or an uncountable noun."""
    # "I'll" and "it's" end it as their first parts do.
    ends = (
        word.partition("'")[0] in END_A_PHRASE or word.endswith("n't") or not is_word(word) for word in words
    )
    length = next((n for n, is_end in enumerate(ends) if is_end), None)
    *before, noun = words[:length] or [""]
    noun = noun.rpartition("-")[2]
    is_one_phrase = all(can_be(word, "ADJ") or (is_an_object and "'" not in word) for word in before)
    if len(before) >= REACH or not is_one_phrase or not _AMOUNTS.isdisjoint(before):
        return False
    return (
        noun in CLASSES["uncountable"]
        or (can_be(noun, "NOUN") and noun not in lemmas(noun, "NOUN"))
        or (noun.removesuffix("s") in CLASSES["uncountable"])
    )
