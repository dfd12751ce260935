"""The rule of an edit that no point recognises."""

from __future__ import annotations

from rapidfuzz.distance import OSA

from verbena.text.morphology import MODALS, PARTICLES, inflect, noun_lemma, verb_lemma
from verbena.text.tokens import Words, is_word

_ARTICLES = {"a", "an", "the"}
_PREPOSITIONS = {
    *PARTICLES,
    "during",
    "since",
    "until",
    "between",
    "among",
    "against",
    "towards",
    "onto",
    "along",
}
_AUXILIARIES = MODALS | {"be", "have", "do"}
_AGREEING = [{"is", "are", "am"}, {"was", "were"}, {"has", "have"}]
_AGREEING += [{"doesn't", "don't"}, {"isn't", "aren't"}, {"wasn't", "weren't"}, {"hasn't", "haven't"}]
_NUMBERED = [{"this", "these"}, {"that", "those"}, {"other", "others", "another"}]
_SMALL = 5


def rule_for(source: Words, target: Words, following: str) -> str:
    """`following` is the tag of the word after the fix."""
    before, after = [word.lower() for word in source], [word.lower() for word in target]
    changed = set(before) ^ set(after)
    if before == after:
        return "capital"
    if sorted(before) == sorted(after):
        return "word-order"
    if not any(map(is_word, changed)):
        return "punctuation"
    if _letters(before) == _letters(after):
        return "punctuation" if any(word.endswith(("'s", "'")) for word in changed) else "spelling"
    if changed <= _ARTICLES:
        return "article"
    if changed in _NUMBERED or _same_noun(before, after):
        return "noun-number"
    if _is_agreement(before, changed):
        return "agreement"
    if (
        (len(before) == len(after) == 1 and verb_lemma(before[0]) == (verb_lemma(after[0]) or ""))
        or all(map(_helps_verbs, changed))
        or (changed == {"to"} and following.startswith("VB"))
    ):
        return "verb-form"
    if changed <= _PREPOSITIONS | _ARTICLES:
        return "preposition"
    if len(before) == len(after) == 1 and len(after[0]) > 3 and OSA.distance(before[0], after[0]) == 1:
        return "spelling"
    return "small-word" if not before or not after or max(map(len, changed)) <= _SMALL - 1 else "word-choice"


def _letters(words: list[str]) -> str:
    return "".join(filter(str.isalnum, "".join(words)))


def _same_noun(before: list[str], after: list[str]) -> bool:
    return (
        len(before) == len(after) == 1
        and not verb_lemma(after[0])
        and noun_lemma(before[0]) == noun_lemma(after[0])
    )


def _is_agreement(before: list[str], changed: set[str]) -> bool:
    if changed == {verb_lemma(word) for word in before} | {inflect(word, "VBZ") for word in before}:
        return True
    return len(changed) == 2 and any(changed <= forms for forms in _AGREEING)


def _helps_verbs(word: str) -> bool:
    return word.endswith("n't") or verb_lemma(word) in _AUXILIARIES
