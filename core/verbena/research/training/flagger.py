"""Fits the one-class SVM on sentences that the examiners left alone."""

from __future__ import annotations

import numpy as np
from sklearn.svm import OneClassSVM

from verbena.engine.flags.flagger import Flagger
from verbena.model import Array, Part

# The share of correct sentences that may be flagged, and flagged strongly.
_FLAGGED = 0.075
_STRONG = 0.02
_GAMMA = 0.02
# How much each signal counts, after scaling. Rare n-grams mostly point at rare topics.
_IMPORTANCE = np.array([1.0, 0.4, 0.1, 0.1, 0.1])


def fit_flagger(correct: Array) -> Part:
    """`correct` has a row of signals for each correct sentence."""
    scales = _IMPORTANCE / np.sqrt(np.square(correct).mean(axis=0)).clip(min=1e-3)
    svm = OneClassSVM(gamma=_GAMMA, nu=_FLAGGED).fit(np.concatenate([correct, -correct]) * scales)
    # The solver's answer is symmetric only to within its tolerance.
    arrays = {
        "vectors": np.concatenate([svm.support_vectors_, -svm.support_vectors_]),
        "coefficients": np.tile(svm.dual_coef_[0] / 2, 2),
        "scales": scales,
        "usual": np.quantile(correct, 0.9, axis=0).clip(min=1e-3),
    }
    unset = Flagger(Part({"gamma": _GAMMA, "flagged": 1.0, "strong": 1.0}, arrays))
    flagged, strong = np.quantile(
        [unset.distance(row) for row in correct], [1 - _FLAGGED, 1 - _STRONG]
    ).tolist()
    return Part({"gamma": _GAMMA, "flagged": flagged, "strong": strong}, arrays)
