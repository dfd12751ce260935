import re
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from unread import fix, unread

from verbena.engine.checkers.proposal import Proposal
from verbena.engine.deciding.selection import select
from verbena.engine.deciding.vetoes import VETOES, vetted
from verbena.text.tokens import join_words, split_words

CLASH = re.compile(
    r"\b(\w+) \1\b|\b(a|an|the|my) (a|an|the|my)\b|\ba old\b|\ban (big|cat)\b|\ban? cats ?[.,]|,,"
)


def chosen(words, fixes):
    return select(words, list(fixes), {"fix": 0.5})


def accepted(words, fixes):
    for each in sorted(fixes, key=lambda each: (each.start, each.end), reverse=True):
        words = each.applied_to(words)
    return words


def guess(text, old, new, score, **fields):
    return fix(text, old, new, features={"label": 1}, checker="grammar", score=score, **fields)


def all_accepted(text, *fixes):
    return join_words(accepted(split_words(text), chosen(split_words(text), fixes)))


def test_a_less_likely_fix_is_no_second_option():
    text = "The affects are bad."
    fixes = guess(text, "affects", "effects", 0.55), guess(text, "affects", "affect", 0.45)
    (mark,) = chosen(split_words(text), fixes)
    assert mark.options == (("effects",),)


def test_one_mistake_gets_one_fix():
    text = "I like this shoes and he like it."
    fixes = (
        guess(text, "this", "these", 0.7),
        guess(text, "shoes", "shoe", 0.6, settles=frozenset({2})),
        guess(text, "like it", "likes it", 0.55),
        guess(text, "and", "but", 0.4),
    )
    assert all_accepted(text, *fixes) == "I like these shoes and he likes it."


@pytest.mark.parametrize(
    ("text", "better", "worse", "result"),
    [
        ("We phoned to police.", ("to", "the"), ("^police", "the"), "We phoned the police."),
        ("So, why I go?", (", why", ". Why do"), ("^I", "do"), "So. Why do I go?"),
        ("It is still is here.", ("is here", "here"), ("is still", "still"), "It is still here."),
        ("It was very big dog.", ("very big", "enormous"), ("was", "was a"), "It was enormous dog."),
        ("My parents house.", ("^house", "'"), ("parents", "parent's"), "My parents' house."),
        ("It is really great idea.", ("^great", "a"), ("^really", "a"), "It is really a great idea."),
        ("He go to shop.", ("go", "goes"), ("^shop", "the"), "He goes to the shop."),
    ],
)
def test_of_two_fixes_that_clash_only_the_better_is_shown(text, better, worse, result):
    assert all_accepted(text, guess(text, *worse, 0.6), guess(text, *better, 0.8)) == result


def test_only_a_certain_fix_needs_no_score():
    text = "I dont like turkey."
    certain, judged = (
        fix(text, "dont", "don't", certain=True, score=0.1),
        fix(text, "turkey", "Turkey", score=0.4),
    )
    assert all_accepted(text, certain, judged) == "I don't like turkey."


def test_a_certain_fix_gives_way_to_one_that_sees_more_but_not_to_one_that_leaves_its_mistake():
    text = "He dont like the uk."
    certain = [fix(text, "dont", "don't", certain=True), fix(text, "uk", "UK", certain=True)]
    better = guess(text, "dont", "doesn't", 0.6), guess(text, "uk", "Uk", 0.6)
    assert all_accepted(text, *certain, *better) == "He doesn't like the UK."
    assert all_accepted(text, *certain, guess(text, "dont", "really dont", 0.6)) == "He don't like the UK."


few = st.sampled_from(["a", "an", "the", "my", "old", "big", "cat", "cats", "to", "do", ","])
changes = st.tuples(st.integers(0, 6), st.integers(0, 2), st.lists(few, max_size=2), st.floats(0.5, 1))


@given(st.lists(changes, min_size=2, max_size=8))
@settings(derandomize=True, max_examples=300, deadline=None)
def test_no_subset_of_the_chosen_fixes_puts_in_a_clash(made):
    sentence = unread("We want to see the old cat now.")
    fixes = [
        Proposal(n + 1, n + 1 + size, (tuple(new),), {"label": 1}, score=score)
        for n, size, new, score in made
    ]
    shown = chosen(sentence.words, vetted(sentence, fixes, VETOES.values()))
    for subset in (each for size in range(len(shown) + 1) for each in combinations(shown, size)):
        assert not CLASH.search(join_words(accepted(sentence.words, subset)))
