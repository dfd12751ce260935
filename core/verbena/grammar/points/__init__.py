"""The table of grammar points. Lessons, examples and practice items are model-written."""

from types import ModuleType

from verbena.findings import RULES
from verbena.grammar.point import Point
from verbena.grammar.points import (
    adjectives,
    agreement,
    articles,
    clauses,
    nouns,
    prepositions,
    pronouns,
    punctuation,
    quantities,
    spelling,
    tenses,
    verb_choice,
    verb_forms,
    verb_patterns,
    word_choice,
    word_order,
)
from verbena.text.morphology import verb_lemma
from verbena.text.tokens import split_words


def _points_in(module: ModuleType) -> tuple[Point, ...]:
    return tuple(value for value in vars(module).values() if isinstance(value, Point))


# The classifier takes the first point that recognises an edit, so a narrow point stands before a broad one.
TOPICS: dict[str, tuple[Point, ...]] = {
    "Questions and word order": _points_in(word_order),
    "Adjectives and adverbs": _points_in(adjectives),
    "Pronouns": _points_in(pronouns),
    "How many and which": _points_in(quantities),
    "Nouns": _points_in(nouns),
    "Articles": _points_in(articles),
    "What follows a verb": _points_in(verb_patterns),
    "Verb forms": _points_in(verb_forms),
    "Subject and verb": _points_in(agreement),
    "Tenses": _points_in(tenses),
    "Building sentences": _points_in(clauses),
    "Prepositions": _points_in(prepositions),
    "Choosing a word": _points_in(word_choice),
    "Choosing a verb": _points_in(verb_choice),
    "Spelling": _points_in(spelling),
    "Punctuation": _points_in(punctuation),
}
POINTS: dict[str, Point] = {point.id: point for points in TOPICS.values() for point in points}


def title_for(rule: str, point: str | None) -> str:
    return POINTS[point].name if point in POINTS else RULES[rule].title


def hint_for(rule: str, point: str | None) -> str:
    """What a learner reads in place of a reason, which would give the answer away."""
    return POINTS[point].hint if point in POINTS else RULES[rule].hint


def names_the_answer(point: str | None, answer: str | None) -> bool:
    """Whether the point's name gives the answer away, as "Make or do" does for "I did a mistake"."""
    words = split_words((answer or "").lower())
    name = split_words(POINTS[point].name.lower()) if point in POINTS else ()
    return not {*words, *map(verb_lemma, words)}.isdisjoint(name)
