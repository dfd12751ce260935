"""The classes of words that several recognisers look for. Everything is in lower case."""

from __future__ import annotations

from functools import cache, lru_cache
from itertools import pairwise
from os.path import commonprefix

from verbena.text.morphology import MODALS, lemmas, verb_forms
from verbena.text.tokens import Words


@cache
def any_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


def phrases(listed: str) -> frozenset[str]:
    """From a list with commas, which may run over several lines."""
    return frozenset(" ".join(phrase.split()) for phrase in listed.split(","))


ARTICLES = any_of("a an the")
POSSESSIVES = any_of("my your his her its our their")
SUBJECTS = any_of("i you he she it we they")
OBJECTS = any_of("me you him her it us them")
DETERMINERS = ARTICLES | POSSESSIVES | any_of("this that these those some any no every each another")
QUESTION_WORDS = any_of("what where when why how who which whose")
CONJUNCTIONS = any_of("and but or so because if when while although though that unless as whether")
PREPOSITIONS = any_of(
    """about above across after against along among around at before behind below beside between by during
    for from in inside into near of off on onto out outside over since through throughout till to toward
    towards under until up upon with within without"""
)
BE = any_of("be am is are was were been being")
HAVE = any_of("have has had having")
DO = any_of("do does did")
AUXILIARIES = BE | HAVE | DO | MODALS
MID_ADVERBS = any_of(
    """not never always often usually sometimes also just already still even really ever only all both
    actually probably certainly definitely normally rarely seldom hardly finally recently"""
)
NUMBERS = any_of(
    """two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen
    eighteen nineteen twenty thirty forty fifty sixty seventy eighty ninety hundred thousand million"""
)
DAYS = any_of("monday tuesday wednesday thursday friday saturday sunday")
MONTHS = any_of("january february march april may june july august september october november december")
PERIODS = any_of(
    """second seconds minute minutes hour hours day days night nights week weeks month months year years
    ages centuries"""
)
FEELINGS = any_of(
    """amazed amused annoyed astonished bored confused depressed disappointed disgusted embarrassed excited
    exhausted fascinated frightened frustrated interested pleased relaxed satisfied shocked surprised
    scared terrified thrilled tired worried"""
)
TIME_ADVERBS = any_of("today yesterday tomorrow tonight")
ALWAYS_WITH_S = any_of("always sometimes nowadays besides perhaps afterwards physics mathematics gymnastics")
STOPS = any_of(". ? !")

_NEGATIVES = {"can't": "can", "cannot": "can", "won't": "will", "shan't": "shall"}
_CONTRACTED = SUBJECTS | QUESTION_WORDS | {"there", "that"}
_CACHED_WORDS = 20_000
_SHORT_FORMS = {"m": "am", "re": "are", "ve": "have", "ll": "will", "d": "would", "s": "is"}


def spelt_out(words: Words) -> Words:
    """("i'm", "didn't") gives ("i", "am", "did", "not")."""
    full: list[str] = []
    for word, following in pairwise((*words, "")):
        stem, _, ending = word.partition("'")
        if word in _NEGATIVES or word.endswith("n't"):
            full += [_NEGATIVES.get(word, word[:-3]), "not"]
        elif ending in _SHORT_FORMS and stem in _CONTRACTED:
            full += [stem, _long_form(ending, following)]
        else:
            full.append(word)
    return tuple(full)


def misspelt_negative(word: str) -> bool:
    """Such as "havn't" or "didin't"."""
    return word.endswith("n't") and spelt_out((word,))[0] not in AUXILIARIES | {"ai", "need"}


def _long_form(ending: str, following: str) -> str:
    if ending == "s" and following in any_of("been got had"):
        return "has"
    if ending == "d" and "VBN" in forms_of(following) and following not in verbs_of(following):
        return "had"
    return _SHORT_FORMS[ending]


@lru_cache(maxsize=_CACHED_WORDS)
def verbs_of(word: str) -> frozenset[str]:
    """Each verb that the word can be a form of: "saw" gives "see" and "saw"."""
    return frozenset(lemmas(word, "VERB")) if word not in MODALS else frozenset()


@lru_cache(maxsize=_CACHED_WORDS)
def forms_of(word: str) -> frozenset[str]:
    """The tags that the word can have as a verb."""
    lemma = next(iter(lemmas(word, "VERB")), "")
    return frozenset(tag for tag, spellings in verb_forms(lemma).items() if word in spellings)


def can_be(word: str, part_of_speech: str) -> bool:
    return bool(lemmas(word, part_of_speech))


def is_number(word: str) -> bool:
    return word[:1].isdigit() or word.partition("-")[0] in NUMBERS


def is_year(word: str) -> bool:
    return len(word) == 4 and word.isdigit() and word[:2] in {"17", "18", "19", "20"}


def with_s(word: str) -> set[str]:
    """The ways in which a learner may add -s to a word."""
    return {word + "s", word + "es", word[:-1] + "ies"}


def difference(wrong: str, right: str) -> tuple[str, str, str, str]:
    """The shared start, the wrong letters, the right ones and the shared end: "bec", "o", "a", "use"."""
    start = commonprefix([wrong, right])
    wrong, right = wrong[len(start) :], right[len(start) :]
    end = commonprefix([wrong[::-1], right[::-1]])[::-1]
    return start, wrong.removesuffix(end), right.removesuffix(end), end
