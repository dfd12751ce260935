"""Sharing a run's sentences out between threads."""

import random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verbena.engine.encoder.cache import prepared
from verbena.engine.encoder.network import Network, shared_out
from verbena.engine.encoder.pieces import END, START
from verbena.model import Model


@settings(derandomize=True)
@given(st.lists(st.integers(3, 120), min_size=1, max_size=40), st.integers(1, 4))
def test_each_sentence_is_in_one_share_and_the_shares_are_even(sizes, threads):
    shares = shared_out(sizes, threads)
    assert sorted(number for share in shares for number in share) == list(range(len(sizes)))
    assert all(shares)
    assert len(shares) <= threads
    pieces = [sum(sizes[number] for number in share) for share in shares]
    assert pieces[0] == max(pieces) <= min(pieces) + max(sizes)


def test_a_few_words_are_not_shared_out():
    assert shared_out([6, 5, 7], 4) == [[2, 0, 1]]
    assert shared_out([30, 50, 25], 2) == [[0, 2], [1]]


@pytest.fixture(scope="module")
def network():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("joblib.cpu_count", lambda: 3)
        return Network(prepared(Model(), None))


def sentence(length):
    return [START, *random.Random(length).sample(range(100, 5000), length), END], list(range(1, length, 2))


def test_sentences_that_are_shared_out_get_the_results_that_they_get_alone(network):
    sentences = list(map(sentence, (9, 30, 4, 21, 17)))
    for each, together in zip(sentences, network.run(sentences), strict=True):
        [alone] = network.run([each])
        assert np.array_equal(together.rows, alone.rows)


def test_a_failure_in_another_thread_reaches_the_caller(network):
    with pytest.raises(RuntimeError, match="out of data bounds"):
        network.run([sentence(40), ([START, 10**7, END], [1])])
    assert len(network.run([sentence(40), sentence(4)])) == 2
