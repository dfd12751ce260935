"""Fixes that change one word where two must change: "didn't say" to "hadn't say", "I've seen" to "I seen"."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from verbena.engine.checkers.proposal import Proposal, without_options
from verbena.engine.deciding.clashes import adds_a_fault
from verbena.grammar.words import (
    AUXILIARIES,
    BEFORE_A_BASE_FORM,
    DETERMINERS,
    MID_ADVERBS,
    OBJECTS,
    PREPOSITIONS,
    SUBJECT_FORMS,
    forms_of,
)
from verbena.text.tokens import Words

# Without "n't", "have" is too often a main verb: "have work".
_NEGATIVE_HAVE = frozenset({"haven't", "hasn't", "hadn't"})


def whole_fixes(words: Words, proposals: Iterable[Proposal]) -> Iterator[Proposal]:
    """The proposals with only their whole options."""
    return without_options(
        proposals, lambda fix: _leaves_a_bare_verb(words, fix) or adds_a_fault(words, [fix], _faults)
    )


def _leaves_a_bare_verb(words: Words, fix: Proposal) -> bool:
    """As in "interested in buy the house". With no object, the word may be a noun: "at work"."""
    verb, following, *_ = (*map(str.lower, words[fix.end : fix.end + 2]), "", "")
    is_for_to = words[fix.start : fix.end] == ("to",) and " ".join(fix.options[0]) in PREPOSITIONS
    return is_for_to and "VB" in forms_of(verb) and following in DETERMINERS | OBJECTS


def _faults(words: Words) -> Iterator[str]:
    kept = [word for word in map(str.lower, words) if word not in MID_ADVERBS]
    for before, word, verb in zip(["", *kept], kept, kept[1:], strict=False):
        if word in BEFORE_A_BASE_FORM and "VB" not in forms_of(verb) and forms_of(verb) & {"VBD", "VBN"}:
            yield "no base form"
        elif word in _NEGATIVE_HAVE and "VB" in forms_of(verb) and "VBN" not in forms_of(verb):
            yield "no participle"
        elif (
            word in SUBJECT_FORMS and forms_of(verb) == {"VBN"} and before not in AUXILIARIES | _NEGATIVE_HAVE
        ):
            yield "no auxiliary"
