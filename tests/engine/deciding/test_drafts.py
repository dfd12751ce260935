"""Reading a draft, with an encoder whose doubts the test sets."""

import math
from dataclasses import replace
from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from unread import ScriptedEncoder, fix, guess, lexicon, unread

from verbena.engine.checkers.proposal import Proposal
from verbena.engine.deciding.drafts import LEFT_OUT, MADE, Draft, DraftReader
from verbena.engine.deciding.fixer import scorers_of
from verbena.engine.settings import EngineSettings
from verbena.text.tokens import join_words

SETTINGS = EngineSettings(hopeless=0.2, beyond_doubt=0.75)
LONG = "My mother is teacher and all of us know that her mood depend very much of the weather."


def drafted(text, doubts, *fixes):
    """Each fix is its old words, its new ones and its fields."""
    encoder = ScriptedEncoder(doubts)
    encoder.guess_intended = lambda words: []

    def read(plain_sentences):
        encodings = encoder.read([(plain.words, plain.story) for plain in plain_sentences])
        sentences = (unread(join_words(plain.words)) for plain in plain_sentences)
        return [replace(each, encoding=own) for each, own in zip(sentences, encodings, strict=True)]

    resources = SimpleNamespace(encoder=encoder, lexicon=lexicon(), settings=SETTINGS, read=read)
    proposals = [fix(text, old, new, **fields) for old, new, fields in fixes]
    [after] = DraftReader(resources).read([unread(text)], [proposals])
    return SimpleNamespace(before=proposals, after=after, seen=encoder.seen)


def test_one_pass_weighs_the_fixes_that_it_makes_and_those_that_it_leaves_out():
    outcome = drafted(
        LONG,
        {"depend": 0.8, "much in": 0.7},
        ("^teacher", "a", guess(0.9)),
        ("depend", "depends", guess(0.3)),
        ("of the weather", "in the weather", guess(0.7)),
        ("of the weather", "for the weather", guess(0.3)),
    )
    assert outcome.seen == [LONG.replace("is teacher", "is a teacher").replace("much of", "much in")]
    article, verb, preposition, rival = outcome.after
    assert [article.features[MADE], preposition.features[MADE]] == pytest.approx([0.01, 0.7])
    assert math.exp(verb.features[LEFT_OUT]) == pytest.approx(0.9, abs=0.02)
    assert [scorers_of(each)[0] for each in (article, verb)] == [
        "grammar, in a draft",
        "grammar, left out of a draft",
    ]
    assert rival == outcome.before[-1]


def test_a_fix_is_not_raised_by_an_unsure_one_beside_it():
    outcome = drafted(
        LONG, {"depend": 0.8}, ("mood", "temper", guess(0.45)), ("depend", "depends", guess(0.3))
    )
    assert (len(outcome.seen), outcome.after[1]) == (1, outcome.before[1])


def test_a_fix_that_only_the_draft_calls_for_is_not_proposed():
    outcome = drafted(LONG, {"depend": 0.9}, ("^teacher", "a", guess(0.5)))
    assert (len(outcome.seen), len(outcome.after)) == (1, 1)


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        (LONG, guess(0.95)),
        (LONG, guess(0.3)),
        (LONG, guess(0.5, certain=True)),
        ("My mother is teacher.", guess(0.5)),
        (LONG.replace("all of us", "all the other people in our family"), guess(0.5)),
    ],
    ids=["beyond doubt", "nothing to make", "certain", "short", "too long for one open score"],
)
def test_no_draft_is_read_where_it_would_hardly_change_a_decision(text, fields):
    outcome = drafted(text, {}, ("^teacher", "a", fields))
    assert (outcome.seen, outcome.after) == ([], outcome.before)


@settings(derandomize=True, max_examples=100)
@given(st.lists(st.tuples(st.integers(1, 2), st.integers(0, 2), st.integers(0, 2)), max_size=5), st.randoms())
def test_each_fix_and_each_kept_word_is_found_at_its_place_in_the_draft(shapes, chance):
    fixes, end = [], -1
    for n, (gap, old, new) in enumerate(shapes):
        fixes.append(Proposal(end + gap, end + gap + old, ((f"fix{n}",) * new,)))
        end = fixes[-1].places.stop - 1
    original = tuple(map(str, range(end + 3)))
    draft = Draft(original, chance.sample(fixes, len(fixes)))
    for each in fixes:
        assert draft.words[draft.place(each.start) :][: len(each.options[0])] == each.options[0]
    for kept in set(range(len(original))).difference(*(each.places for each in fixes)):
        assert draft.words[draft.place(kept)] == original[kept]
