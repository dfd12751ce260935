"""The rule and the plain reason for an edit that no point recognises."""

from __future__ import annotations

from rapidfuzz.distance import OSA

from verbena.findings import RULES
from verbena.grammar.context import EditContext
from verbena.grammar.words import ARTICLES, AUXILIARIES, PREPOSITIONS, difference, spelt_out, verbs_of
from verbena.text.morphology import PARTICLES
from verbena.text.tokens import Words, is_word, join_words

_MARKS = {
    ",": "comma",
    ".": "full stop",
    "?": "question mark",
    "!": "exclamation mark",
    ";": "semicolon",
    ":": "colon",
}
_LONGEST_SMALL_WORD = 4
_MOST_WRONG_LETTERS = 3


def rule_for(c: EditContext) -> str:
    changed = set(c.old) ^ set(c.new)
    if c.old == c.new:
        return "capital" if c.old else "punctuation"
    if not any(map(is_word, changed)) and [*filter(is_word, c.old)] == [*filter(is_word, c.new)]:
        return "punctuation"
    if c.reorders:
        return "word-order"
    if changed <= ARTICLES:
        return "article"
    if c.misspelt and OSA.distance(c.was, c.now) <= _MOST_WRONG_LETTERS:
        return "spelling"
    if c.same_noun:
        return "noun-number"
    if c.same_verb or (changed == {"to"} and c.verb_follows):
        return "verb-form"
    if len(changed) == 3 and "to" in changed and frozenset.intersection(*map(verbs_of, changed - {"to"})):
        return "verb-form"
    if changed <= PREPOSITIONS | ARTICLES:
        return "preposition"
    if changes_the_verb(c):
        return "verb-choice"
    if (c.groups[0] != c.groups[1] and c.groups[0].has_the_verb_of(c.groups[1])) or set(
        spelt_out(tuple(changed))
    ) <= AUXILIARIES | {"not"}:
        return "verb-form"
    if c.one_word and len(c.now) > 3 and c.word_class in {"NN", "JJ"} and OSA.distance(c.was, c.now) == 1:
        return "spelling"
    return (
        "small-word"
        if max(map(len, changed)) <= _LONGEST_SMALL_WORD and c.word_class not in {"NN", "JJ"}
        else "word-choice"
    )


def changes_the_verb(c: EditContext) -> bool:
    """Whether one verb becomes another, each with or without a particle."""
    if c.known_rule == "verb-choice":
        return bool(c.old and c.new)
    if not (c.old and c.new and c.word_class == "VB" and {*c.old[1:], *c.new[1:]} <= {*PARTICLES}):
        return False
    old, new = verbs_of(c.old[0]), verbs_of(c.new[0])
    both_auxiliaries = (
        {c.old[0], c.new[0]} <= AUXILIARIES and len(c.groups[1].words) > 1 and c.groups[1].verb != c.new[0]
    )
    return bool(old and new) and not (old & new) and not both_auxiliaries


def plain_reason(rule: str, c: EditContext) -> str:
    if not c.old and not c.new:
        return "Check the spaces here."
    if not c.old:
        return f"You need {_named(c.new, 'a')} here."
    if not c.new:
        return f"You do not need {_named(c.old, 'the')} here."
    if c.now in _MARKS:
        return f"Use {_named(c.new, 'a')} here."
    if rule == "spelling" and c.misspelt:
        start, wrong, right, _ = difference(c.was, c.now)
        if start and len(wrong + right) == 1:
            return f"“{c.now.capitalize()}” has {f'“{right}”' if right else f'no “{wrong}”'} after “{start}”."
    return RULES[rule].reason.format(fix=join_words(c.typed_new))


def doubt_reason(guess: str | None) -> str:
    """For a mark with no fix: what to check, with no claim that it is wrong."""
    return f"This may be wrong. {RULES[guess or 'wording'].hint}"


def _named(words: Words, article: str) -> str:
    text = join_words(words)
    if text not in _MARKS:
        return f"“{text}”"
    return f"{'an' if text == '!' and article == 'a' else article} {_MARKS[text]}"
