"""Which sentences a round shows."""

import random
from types import SimpleNamespace

from unread import lexicon

from verbena.research.corpora.alignment import Change, CorrectedSentence
from verbena.research.training.data.learners import LearnerSentence
from verbena.research.training.data.rounds import TrainingMaterial, with_rare_words
from verbena.research.training.settings import Round

WRONG, RIGHT = ("He", "go"), ("He", "goes")
PLAIN, RARE = ("the", "house"), ("the", "lodger")
HARD = ("Police", "say")
TAGS = ("X", "X")


def shown(**shares):
    native = [(PLAIN, TAGS), (RARE, TAGS)]
    pair = LearnerSentence(CorrectedSentence(WRONG, (Change(1, 2, ("goes",), "-"),)), RIGHT, TAGS, ())
    material = TrainingMaterial(
        [LearnerSentence.correct(("We", "came"), TAGS, "fce")],
        native,
        with_rare_words(native, lexicon()),
        [],
        [pair],
        SimpleNamespace(make=lambda sentence, *_: (sentence.marked.words, len(sentence.marked.changes))),
        None,
        SimpleNamespace(sentences=lambda *_: []),
        missed=[LearnerSentence.correct(HARD, TAGS, "pairs")],
    )
    [examples] = material.rounds([Round(**shares)], random.Random(0))
    return set(examples) - {(("We", "came"), 0)}


def test_a_wrong_pair_can_also_be_shown_corrected():
    assert shown(pairs=1) == {(WRONG, 1)}
    assert shown(pairs=1, corrected=1) == {(WRONG, 1), (RIGHT, 0)}


def test_missed_pairs_can_be_shown_without_the_others():
    assert shown(missed=1) == {(HARD, 0)}


def test_sentences_with_a_rare_word_are_shown_as_right():
    assert shown(rare=20) == {(RARE, 0)}
    assert shown(fluent=20) == {(RARE, 0), (PLAIN, 0)}
