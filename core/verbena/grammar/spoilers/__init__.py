"""Spoilers: patterns that put a grammar point's mistake into right sentences, to make training examples."""

from verbena.grammar.spoilers import (
    clauses,
    describing,
    nouns,
    prepositions,
    punctuation,
    tenses,
    verbs,
    words,
)
from verbena.grammar.spoilers.spoiler import Spoiler

SPOILERS: tuple[Spoiler, ...] = tuple(
    spoiler
    for topic in (nouns, verbs, tenses, clauses, describing, prepositions, words, punctuation)
    for spoiler in topic.SPOILERS
)
