"""Keeps an accepted fix from bringing up the opposite one.

Of two opposite fixes, only one has to give way. So the one that makes its sentence longer, which is what
learners' sentences mostly need, is always allowed, and only the other is tried out on the encoder.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence

from verbena.engine.evidence import Proposal
from verbena.text.lexicon import Lexicon
from verbena.text.tokens import Words

# A grammar fix with this score is not undone in practice. A verb may be: both verbs can be wrong.
_SURE = 0.65

FixesAt = Callable[[Sequence[tuple[Words, int]]], list[list[Proposal]]]
"""For each sentence and position, at least the fixes that a learner would be offered there."""


def without_opposites(
    sentences: Sequence[Words], fixes: Sequence[list[Proposal]], fixes_at: FixesAt, lexicon: Lexicon
) -> list[list[Proposal]]:
    trials = [
        (words, fix)
        for words, own in zip(sentences, fixes, strict=True)
        for fix in own
        if _needs_trial(words, fix, lexicon)
    ]
    answers = fixes_at([(fix.applied_to(words), fix.start) for words, fix in trials])
    undone = {
        id(fix)
        for (words, fix), following in zip(trials, answers, strict=True)
        if any(other.applied_to(fix.applied_to(words)) == words for other in following)
    }
    return [[fix for fix in own if id(fix) not in undone] for own in fixes]


def _needs_trial(words: Words, fix: Proposal, lexicon: Lexicon) -> bool:
    if fix.score >= _SURE and fix.rule != "verb-choice":
        return False
    return _size(fix.applied_to(words)) <= _size(words) and not _removes_unknown_word(words, fix, lexicon)


def _size(words: Words) -> tuple[int, int, str]:
    """A capital counts as more than its small letter."""
    text = " ".join(words)
    return len(words), len(text), text.swapcase()


def _removes_unknown_word(words: Words, fix: Proposal, lexicon: Lexicon) -> bool:
    """Such a fix needs no trial, because no fix would bring the word back."""
    removed = {word.lower() for word in words[fix.start : fix.end] if word.isalpha()}
    return not all(map(lexicon.knows, removed - {word.lower() for word in fix.options[0]}))
