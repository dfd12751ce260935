from collections import Counter

import numpy as np
import pytest
from sklearn.svm import OneClassSVM

from verbena.research.corpora.essays import CorpusEdit, CorpusEssay
from verbena.research.reproduce import candidate_sets, detectors
from verbena.research.reproduce.page import fill
from verbena.research.reproduce.rankings import RankingResult
from verbena.research.reproduce.roundtrip import round_trips
from verbena.research.reproduce.usage_sets import sort_sentences
from verbena.text.sentences import SentenceSplitter
from verbena.text.tokens import join_words


def test_wordnet_sets_hold_synonyms_and_then_sisters():
    index = "  1 licence\nsay v 2 1 @ 2 0 02 01\n"
    data = (
        "01 32 v 02 say 0 state 0 001 @ 09 v 0000 00 | a gloss @ 08\n"
        "02 32 v 02 say 1 read 0 000 00 | show\n"
        "03 32 v 02 shout 0 holler 0 001 @ 09 v 0000 00 | loudly\n"
        "04 32 v 01 run 0 001 @ 08 v 0000 00 | move\n"
        "09 32 v 01 express 0 001 ~ 01 v 0000 00 | the parent\n"
    )
    listed = {"say", "state", "read", "shout", "run", "express"}
    assert candidate_sets.from_wordnet(index, data, listed) == {"say": ["say", "read", "state", "shout"]}


def test_a_round_trip_sums_over_the_words_between():
    links = Counter(
        {("say/V", "x"): 3, ("say/V", "y"): 1, ("tell/V", "x"): 1, ("tell/V", "y"): 1, ("tell", "y"): 2}
    )
    assert round_trips(links, ["say", "tell"])["say"]["tell"] == pytest.approx(3 / 4 * 1 / 4 + 1 / 4 * 1 / 4)


def test_sets_keep_the_fifty_best_listed_verbs():
    scores = {f"v{n}": n for n in range(60)}
    sets = candidate_sets.by_score([{"v0": scores}, {"v0": {"v1": 100, "unlisted": 200}}], scores)
    assert sets == {"v0": ["v1", *(f"v{n}" for n in range(59, 10, -1))]}


def test_the_bootstrap_is_paired():
    writers = list(map(str, range(40)))
    base, better, mixed = (RankingResult.of(ranks * 20, writers, 0) for ranks in ([2, 0], [1, 0], [0, 2]))
    assert (base.mrr.value, base.coverage) == (0.25, 0.5)
    assert better.p_not_above(base) < 0.01
    assert 0.3 < mixed.p_not_above(base) < 0.7


def test_an_ngram_is_valued_by_its_frequency_in_the_whole_set():
    sentences = ["abab", "abc"]
    counts = detectors.ngram_list(sentences, 2).transform(sentences)
    assert detectors.frequency_vectors(counts).toarray().tolist() == [[3, 1, 0], [3, 0, 1]]


def test_the_stored_kernel_gives_the_same_svm_as_libsvms_own(tmp_path):
    sentences = np.random.default_rng(0).choice(list("abcdefgh"), (60, 4)).tolist()
    vectors = detectors.frequency_vectors(detectors.ngram_list(sentences, 3).transform(sentences))
    own = OneClassSVM(gamma=0.5, nu=0.5).fit(vectors)
    outcome = detectors.one_class(sentences, np.arange(60) < 6, 3, tmp_path)
    assert outcome["rho"] == pytest.approx(own.offset_[0], abs=1e-3)
    assert outcome["support_vectors"] == len(own.support_)


def test_both_svms_flag_the_odd_sentence(tmp_path):
    sentences = [["i", "make", "a", "mistake"]] * 9 + [["i", "do", "a", "mistake"]]
    wrong = np.arange(10) == 9
    assert detectors.one_class(sentences, wrong, 2, tmp_path)["auc"] == 1
    outcome = detectors.supervised(sentences, wrong, sentences, wrong, 2, seed=0)
    assert (outcome["caught"], outcome["passed"], outcome["features"]) == (1, 9, 5)


def test_spelling_is_corrected_and_only_word_choice_counts_as_wrong():
    text = "I did a mistaek today. We like teh zoo. She go to school. Do it."
    edits = (
        CorpusEdit(2, 5, "made", "RV"),
        CorpusEdit(8, 15, "mistake", "S"),
        CorpusEdit(31, 34, "the", "S"),
        CorpusEdit(44, 46, "goes", "AGV"),
    )
    sentences = sort_sentences([CorpusEssay(text, edits)], SentenceSplitter([], []))
    assert {kind: list(map(join_words, group)) for kind, group in vars(sentences).items()} == {
        "wrong": ["I did a mistake today."],
        "corrected": ["I made a mistake today."],
        "right": ["We like the zoo."],
    }


def test_only_blocks_with_new_content_change():
    page = "Prose <!-- generated: a -->old<!-- end --> and <!-- generated: b -->kept<!-- end -->."
    assert fill(page, {"a": r"\1"}) == page.replace("old", "\n\n\\1\n\n")
