"""Reading again, with an encoder whose doubts the test sets."""

from dataclasses import replace
from types import SimpleNamespace

import pytest
from unread import ScriptedEncoder, fix, guess, lexicon, results, unread

from verbena.engine.checkers.spelling import IS_A_WORD
from verbena.engine.deciding.rereading import FALL, Rereader
from verbena.engine.settings import EngineSettings

LONG = "Last week when all of us were at the farm we did a mistake with the keys of the old red barn."


def reread(text, doubts, old, new, **fields):
    """The proposals that are left, the sentences that they make, and all that the encoder had to read."""
    encoder, sentence = ScriptedEncoder(doubts), unread(text)
    sentence = replace(sentence, encoding=encoder.encoding(sentence.words))
    rereader = Rereader(SimpleNamespace(encoder=encoder, lexicon=lexicon(), settings=EngineSettings()))
    [left] = rereader.reread([sentence], [[fix(text, old, new, **fields)]])
    return SimpleNamespace(left=left, results=results(sentence, left), seen=encoder.seen)


def test_a_fix_that_makes_a_short_sentence_right_gains_and_settles_its_other_doubt():
    [mended] = reread(
        "I like this shoes.", {"this": 0.5, "this shoes": 0.4}, "this", "these", **guess(0.4)
    ).left
    assert mended.features[FALL] == pytest.approx(0.88)
    assert mended.bonus >= EngineSettings().makes_right
    assert mended.settles == {3}


def test_a_fix_that_raises_the_doubt_is_dropped():
    outcome = reread("We sat in it.", {"in": 0.5, "on": 0.6}, "in", "on", **guess(0.6))
    assert (outcome.seen, outcome.left) == (["We sat on it."], [])


@pytest.mark.parametrize(("is_a_word", "results"), [(1, []), (0, ["He man the gate."])])
def test_a_real_word_is_respelt_only_if_that_reads_better(is_a_word, results):
    fields = {"checker": "spelling", "rule": "spelling", "score": 0.55, "features": {IS_A_WORD: is_a_word}}
    assert (
        reread("He mans the gate.", {"mans": 0.4, "He man": 0.9}, "mans", "man", **fields).results == results
    )


def test_a_second_change_at_the_same_place_joins_the_fix():
    outcome = reread("It is depend on you.", {"is": 0.6, "It depend": 0.9}, "is", "", **guess(0.4))
    assert outcome.results == ["It depends on you."]


@pytest.mark.parametrize(
    ("text", "doubts", "fields"),
    [
        ("We did a mistake.", {"did": 0.9}, guess(0.9)),
        ("We did a mistake.", {"did": 0.9}, guess(0.05)),
        ("We did a mistake.", {"did": 0.9}, {"certain": True}),
        ("We did a big mistake on Monday.", {"did": 0.9, "on": 0.8}, guess(0.4)),
        (LONG, {"did": 0.9}, guess(0.4)),
    ],
    ids=["sure", "hopeless", "certain", "other mistakes", "long"],
)
def test_the_encoder_is_spared_where_reading_again_earns_nothing(text, doubts, fields):
    outcome = reread(text, doubts, "did", "made", **fields)
    assert (outcome.seen, outcome.results) == ([], [text.replace("did", "made")])


@pytest.mark.parametrize(("doubt_in_new_verb", "kept"), [(0.1, 1), (0.95, 0)])
def test_a_verb_in_a_long_sentence_is_read_in_a_window_and_must_be_less_doubted(doubt_in_new_verb, kept):
    doubts = {"did": 0.9, "made": doubt_in_new_verb}
    outcome = reread(LONG, doubts, "did", "made", **guess(0.5, rule="verb-choice"))
    assert (outcome.seen, len(outcome.left)) == (["at the farm we made a mistake with the"], kept)


@pytest.mark.parametrize(("doubt_after_it", "kept"), [(0.1, 1), (0.7, 0)])
def test_a_new_verb_in_a_short_sentence_must_not_make_another_word_wrong(doubt_after_it, kept):
    doubts = {"remember": 0.9, "remind me to": doubt_after_it}
    fields = guess(0.5, rule="verb-choice")
    assert len(reread("Do remember me to her.", doubts, "remember", "remind", **fields).left) == kept


@pytest.mark.parametrize(
    ("doubts", "passes"), [({"turkey": 0.3}, True), ({}, False), ({"Turkey": 0.3}, False)]
)
def test_a_rules_fix_scores_well_only_if_the_doubt_falls(doubts, passes):
    [judged] = reread("I prefer it to turkey.", doubts, "turkey", "Turkey").left
    assert (judged.score > 0.5) == passes
