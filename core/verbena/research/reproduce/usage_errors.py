"""Fujishima and Ishizaki's experiment: in their setting, and among learners' sentences alone."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from tqdm import tqdm

from verbena.model import Array
from verbena.research.reproduce.detectors import baselines, one_class, supervised
from verbena.research.reproduce.study import FCE_TRAIN, Json, Study
from verbena.research.reproduce.usage_sets import length, native_sentences, sort_sentences
from verbena.text.tokens import Words

ORDERS = {2: "bigrams", 3: "trigrams", 4: "four-grams"}
TEST_WRITERS_PERCENT = 45


def labelled(wrong: Sequence[Words], right: Sequence[Words]) -> tuple[list[Words], Array]:
    return [*wrong, *right], np.arange(len(wrong) + len(right)) < len(wrong)


def detect_usage_errors(study: Study, among_natives: bool) -> Json:
    essays = study.essays(FCE_TRAIN)
    tested = sort_sentences((e for e in essays if e.in_share(TEST_WRITERS_PERCENT)), study.splitter)
    taught = sort_sentences((e for e in essays if not e.in_share(TEST_WRITERS_PERCENT)), study.splitter)
    caps = study.caps
    if among_natives:
        right = study.sample(native_sentences(study.corpora.held_out_native()), caps.native_sentences)
    else:
        right = study.sample(tested.right, caps.wrong_sentences)
    sentences, wrong = labelled(study.sample(tested.wrong, caps.wrong_sentences), right)
    # LIBSVM's path depends on the order of the rows, which must not give the labels away.
    order = np.random.default_rng(study.seed).permutation(len(sentences))
    sentences, wrong = [sentences[n] for n in order], wrong[order]
    examples, examples_wrong = labelled(taught.wrong, taught.corrected)

    test, training = (
        [study.lexicon.normalise(words, study.tagger.tag(words)) for words in group]
        for group in (sentences, examples)
    )
    unsupervised, linear = {}, {}
    for size, name in tqdm(ORDERS.items(), desc="SVMs", unit="order", disable=None):
        unsupervised[f"One-class SVM, {name}"] = one_class(test, wrong, size, study.work)
        linear[f"Linear SVM, {name}"] = supervised(training, examples_wrong, test, wrong, size, study.seed)
    return {**unsupervised, **linear, **baselines(wrong, np.array(list(map(length, sentences))))}
