"""The rule and the plain reason for an edit that no point recognises."""

from __future__ import annotations

from rapidfuzz.distance import OSA

from verbena.findings import RULES
from verbena.grammar.context import EditContext
from verbena.grammar.data_files import FOLDER, read
from verbena.grammar.messages import Message
from verbena.grammar.words import (
    ARTICLES,
    AUXILIARIES,
    FEELINGS,
    POSSESSIVES,
    PREPOSITIONS,
    spelt_out,
    verbs_of,
)
from verbena.text.morphology import MODALS, PARTICLES
from verbena.text.tokens import is_word, join_words

PLAIN_REASONS = {
    name: Message(f"plain.{name}", text)
    for name, text in read(FOLDER / "plain_reasons.toml", dict[str, str]).items()
}
_MARKS = {
    ",": "comma",
    ".": "full_stop",
    "?": "question_mark",
    "!": "exclamation_mark",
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


def plain_reason(rule: str, c: EditContext) -> Message:
    if not c.old and not c.new:
        return PLAIN_REASONS["spaces"]
    if c.now in _MARKS:
        mark = PLAIN_REASONS[f"a_{_MARKS[c.now]}"]
        return PLAIN_REASONS["use_mark" if c.old else "add_mark"].filled(mark=mark)
    if c.removed in _MARKS:
        return PLAIN_REASONS["remove_mark"].filled(mark=PLAIN_REASONS[f"the_{_MARKS[c.was]}"])
    if not c.old:
        return PLAIN_REASONS["add"].filled(fix=c.fix)
    if not c.new:
        return PLAIN_REASONS["remove"].filled(wrong=join_words(c.old))
    fix = join_words(c.typed_new + (c.particle if rule == "verb-choice" else ()))
    if not _is_of_its_kind(rule, c):
        return PLAIN_REASONS["replace"].filled(fix=fix)
    return Message(f"rule.{rule}.reason", RULES[rule].reason).filled(fix=fix)


def _is_of_its_kind(rule: str, c: EditContext) -> bool:
    """Whether the fix is what the rule's reason calls it. In "phoned [to → the] police", it is not."""
    if rule == "verb-choice":
        describes = c.now in FEELINGS or c.previous in ARTICLES
        return c.now in MODALS or c.word_class == "VB" and not describes
    if rule == "verb-form":
        return c.previous not in ARTICLES | POSSESSIVES - {"her"} | {"very"}
    return c.now in {"article": ARTICLES, "preposition": PREPOSITIONS}.get(rule, {c.now})


def doubt_reason(guess: str | None) -> Message:
    """For a mark with no fix: what to check, with no claim that it is wrong."""
    rule = guess or "wording"
    return PLAIN_REASONS["doubt"].filled(hint=Message(f"rule.{rule}.hint", RULES[rule].hint))
