"""Fujishima and Ishizaki's two classifiers, and the baselines that the paper lacks."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryFile
from typing import Any

import numpy as np
from nltk.util import ngrams
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.metrics import roc_auc_score
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.svm import LinearSVC, OneClassSVM
from sklearn.utils import gen_batches

from verbena.model import Array

Json = dict[str, Any]
Normalised = Sequence[Sequence[str]]

GAMMA = 0.5
# The paper gives no ν. This is the default of LIBSVM, which it used.
NU = 0.5
TOLERANCE = 1e-3
_KERNEL_ROWS = 100


def outcome(wrong: Array, flagged: Array, scores: Array) -> Json:
    return {
        "caught": int((wrong & flagged).sum()),
        "missed": int((wrong & ~flagged).sum()),
        "false_alarms": int((~wrong & flagged).sum()),
        "passed": int((~wrong & ~flagged).sum()),
        "auc": float(roc_auc_score(wrong, scores)),
    }


def baselines(wrong: Array, lengths: Array) -> dict[str, Json]:
    middle = np.median(lengths)
    return {
        "Flag nothing": outcome(wrong, np.zeros_like(wrong), np.zeros(len(wrong))),
        "Flag the longer half": outcome(wrong, lengths > middle, lengths),
        "Flag the shorter half": outcome(wrong, lengths < middle, -lengths),
    }


def ngram_list(sentences: Normalised, order: int) -> Any:
    return CountVectorizer(analyzer=lambda words: ngrams(words, order), dtype=np.float64).fit(sentences)


def frequency_vectors(counts: Any) -> Any:
    """Each of a sentence's n-grams, valued by its frequency in the whole set."""
    return counts.sign().multiply(counts.sum(axis=0)).tocsr()


def one_class(sentences: Normalised, wrong: Array, order: int, scratch: Path) -> Json:
    """Fitted on the unlabelled test set itself, as in the paper."""
    counts = ngram_list(sentences, order).transform(sentences)
    vectors = frequency_vectors(counts)
    # LIBSVM would compute each kernel value many times over, and all of them may not fit in memory.
    with TemporaryFile(dir=scratch) as file:
        for rows in gen_batches(len(sentences), _KERNEL_ROWS):
            file.write(rbf_kernel(vectors[rows], vectors, gamma=GAMMA).tobytes())
        file.flush()
        kernel = np.memmap(file, np.float64, "c", shape=(len(sentences), len(sentences)))
        svm = OneClassSVM(kernel="precomputed", nu=NU, tol=TOLERANCE, shrinking=False).fit(kernel)
        decisions = svm.decision_function(kernel)
    return {
        **outcome(wrong, decisions <= 0, -decisions),
        "features": counts.shape[1],
        "support_vectors": len(svm.support_),
        "rho": float(svm.offset_[0]),
        "on_boundary": float(np.mean(abs(decisions) <= TOLERANCE)),
    }


def supervised(
    training: Normalised, training_wrong: Array, sentences: Normalised, wrong: Array, order: int, seed: int
) -> Json:
    listed = ngram_list(sentences, order)
    examples = listed.transform(training)
    svm = LinearSVC(loss="hinge", max_iter=100_000, random_state=seed).fit(examples, training_wrong)
    margins = svm.decision_function(examples) * np.where(training_wrong, 1, -1)
    decisions = svm.decision_function(listed.transform(sentences))
    return {
        **outcome(wrong, decisions > 0, decisions),
        "features": examples.shape[1],
        "support_vectors": int((margins <= 1 + TOLERANCE).sum()),
        "training": len(training),
    }
