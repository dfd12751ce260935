"""Short names for the commonest word classes, and tests on single words. Everything is in lower case."""

from __future__ import annotations

import re
from functools import cache, lru_cache
from itertools import pairwise
from os.path import commonprefix

from verbena.grammar.word_classes import CLASSES
from verbena.text.morphology import MODALS, lemmas, verb_forms
from verbena.text.tokens import Words


@cache
def any_of(words: str) -> frozenset[str]:
    return frozenset(words.split())


def phrases(listed: str) -> frozenset[str]:
    """From a list with commas, which may run over several lines."""
    return frozenset(" ".join(phrase.split()) for phrase in listed.split(","))


ARTICLES = CLASSES["articles"]
POSSESSIVES = CLASSES["possessives"]
SUBJECTS = CLASSES["subjects"]
# "You" and "it" may be objects too: "I want it done".
SUBJECT_FORMS = SUBJECTS - {"you", "it"}
OBJECTS = CLASSES["objects"]
DETERMINERS = CLASSES["determiners"]
QUESTION_WORDS = CLASSES["question_words"]
CONJUNCTIONS = CLASSES["conjunctions"]
PREPOSITIONS = CLASSES["prepositions"]
BE = CLASSES["be"]
HAVE = CLASSES["have"]
DO = CLASSES["do"]
AUXILIARIES = CLASSES["auxiliaries"]
BEFORE_A_BASE_FORM = CLASSES["negative_do"] | CLASSES["negative_modals"] | CLASSES["modals"]
MID_ADVERBS = CLASSES["mid_adverbs"]
NUMBERS = CLASSES["numbers"]
DAYS = CLASSES["days"]
MONTHS = CLASSES["months"]
PERIODS = CLASSES["periods"]
FEELINGS = CLASSES["feelings"]
TIME_ADVERBS = CLASSES["time_adverbs"]
ALWAYS_WITH_S = CLASSES["always_with_s"]
STOPS = CLASSES["stops"]

_NEGATIVES = {"can't": "can", "cannot": "can", "won't": "will", "shan't": "shall"}
_CONTRACTED = SUBJECTS | QUESTION_WORDS | {"there", "that"}
_CACHED_WORDS = 20_000
# "A two-thirds majority" and "twenty-somethings" keep their -s.
_PLURAL_UNIT = re.compile(r"(\w+)-([a-z]{3,})(?<!third)(?<!quarter)(?<!fifth)(?<!something)s(-old|-long)?")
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


def with_singular_unit(compound: str) -> str | None:
    """The form that stands before a noun: six-years-old → six-year-old, five-stars → five-star."""
    number, unit, rest = parts.groups("") if (parts := _PLURAL_UNIT.fullmatch(compound)) else ("", "", "")
    is_a_measure = (number.isdigit() or number in NUMBERS) and unit in lemmas(unit + "s", "NOUN")
    return f"{number}-{unit}{rest}" if is_a_measure else None
