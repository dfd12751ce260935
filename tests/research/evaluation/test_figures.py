import re

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from sklearn.metrics import roc_auc_score

from verbena.research.corpora.essays import CorpusEdit, CorpusEssay
from verbena.research.evaluation.answers import CheckerAnswer, Flag, Mark
from verbena.research.evaluation.comparison import compare
from verbena.research.evaluation.gold import Gold, with_verb_codes
from verbena.research.evaluation.plots import precision_recall
from verbena.research.evaluation.statistics import weighted_auc

TEXT = "I did a mistake today. She is teacher in a very big school. We like Mr. Fox a lot. Bye."
EDITS = (CorpusEdit(2, 5, "made", "RV"), CorpusEdit(30, 30, "a", "MD"))
ANSWER = CheckerAnswer(
    marks=(
        Mark(2, 5, True, 0.9, ("took", "made")),
        Mark(30, 30, False, 0.8, ("a ",)),
        Mark(63, 67, True, 0.6, ("love",)),
    ),
    flags=(Flag(0, 22, True, 0.9), Flag(23, 59, False, 0.2), Flag(60, 82, True, 0.5)),
    rankings=(("took", "made"),),
)


def values(comparison, system):
    return {name: figure and figure.value for name, figure in comparison.overall.systems[system].items()}


def test_every_figure_of_a_worked_example():
    comparison = compare([Gold(CorpusEssay(TEXT, EDITS))], {"own": [ANSWER]}, resamples=10)
    assert values(comparison, "own") == pytest.approx(
        {
            **{"word_precision": 2 / 3, "word_recall": 1, "word_f05": 5 / 7},
            **{"verb_precision": 1 / 2, "verb_recall": 1, "verb_f05": 5 / 9, "verb_on_an_error": 1 / 2},
            **{"fix_precision": 1 / 3, "fix_recall": 1 / 2, "fix_f05": 5 / 14, "verbs_fixed": 1},
            **{"sentence_precision": 1 / 2, "sentence_recall": 1 / 2, "sentence_f05": 1 / 2},
            **{"clean_flagged": 1, "sentence_auc": 1 / 2, "length_auc": 1 / 2, "flag_all_precision": 2 / 3},
            **{"mrr": 1 / 2, "top3": 1, "coverage": 1, "first_exact": 0},
        }
    )
    assert values(comparison, "Trivial")["word_precision"] == 2 / 25
    assert comparison.by_kind["wrong verb (RV)"].systems["own"] == (1, 0)
    assert comparison.by_kind["missing determiner (MD)"].systems["own"] == (1, 1)


def test_a_checker_without_flags_flags_the_sentences_that_it_marks():
    comparison = compare(
        [Gold(CorpusEssay(TEXT, EDITS))], {"own": [CheckerAnswer((Mark(2, 5, False),))]}, resamples=10
    )
    figures = values(comparison, "own")
    assert (figures["sentence_recall"], figures["clean_flagged"]) == (0.5, 0)
    assert figures["mrr"] is figures["fix_precision"] is None


def test_one_fix_for_two_adjoining_edits_is_right():
    gold = Gold(CorpusEssay("I opened light.", (CorpusEdit(2, 8, "turned on"), CorpusEdit(9, 9, "the"))))
    assert gold.rewrite(2, 14, "turned on the light") in gold.right_rewrites
    assert gold.rewrite(9, 9, "the") not in gold.right_rewrites


@pytest.mark.parametrize(("writers", "least", "most"), [(40, 0.2, 0.4), (2, 1, 1)])
def test_intervals_resample_writers(writers, least, most):
    golds = [Gold(CorpusEssay(TEXT, EDITS, str(n % writers))) for n in range(40)]
    answers = [ANSWER if n % 2 else CheckerAnswer(()) for n in range(40)]
    recall = compare(golds, {"own": answers}).overall.systems["own"]["word_recall"]
    assert recall.value == 0.5
    assert least <= recall.high - recall.low <= most


def test_groups_are_scored_apart_and_small_ones_pooled():
    levels = ["A2.i"] * 5 + ["A2.ii"] * 5 + ["C1", ""]
    golds = [
        Gold(CorpusEssay(TEXT, EDITS, str(n), first_language="ja", level=level))
        for n, level in enumerate(levels)
    ]
    comparison = compare(golds, {"own": [ANSWER] * 10 + [CheckerAnswer(())] * 2}, resamples=10)
    recalls = {
        level: group.systems["own"]["word_recall"].value for level, group in comparison.by_level.items()
    }
    assert recalls == {"A2": 1, "other": 0}
    assert comparison.by_first_language == {}


def test_verb_codes_are_inferred_only_for_a_change_of_verb():
    essay = CorpusEssay(
        "I did go", (CorpusEdit(2, 5, "made"), CorpusEdit(6, 8, "went"), CorpusEdit(6, 8, "come", "Vt"))
    )
    assert [edit.code for edit in with_verb_codes(essay).edits] == ["RV", "", "Vt"]


PIECES = st.text("ab ,’", max_size=8)


@settings(derandomize=True, deadline=None, max_examples=500)
@given(PIECES, st.data())
def test_two_splices_are_the_same_rewrite_exactly_when_they_give_the_same_words(text, data):
    gold = Gold(CorpusEssay(text, ()))
    offset = st.integers(0, len(text))
    seen = {tuple(gold.words): None}
    for _ in range(8):
        start, end = sorted(data.draw(st.tuples(offset, offset)))
        added = data.draw(st.sampled_from(["", " ", "a", " a ", "a b ", ",", "’a"]))
        spliced = (text[:start] + added + text[end:]).replace("’", "'")
        rewrite = gold.rewrite(start, end, added)
        assert seen.setdefault(tuple(re.findall(r"\w+(?:'\w+)?|[^\w\s]", spliced)), rewrite) == rewrite
    assert len(set(seen.values())) == len(seen)


def test_weighted_auc_agrees_with_scikit_learn():
    wrong, scores, weights = np.random.default_rng(0).integers(0, [[2], [5], [4]], (3, 200))
    expected = roc_auc_score(wrong, scores, sample_weight=weights)
    assert weighted_auc(wrong.astype(bool), scores)(weights) == pytest.approx(expected)


def test_the_curve_counts_errors_that_were_never_scored():
    precision, recall = precision_recall(
        np.array([True, False, True]), np.array([0.9, 0.5, 0.5]), all_wrong=4
    )
    assert (precision.tolist(), recall.tolist()) == ([1, 2 / 3], [0.25, 0.5])
