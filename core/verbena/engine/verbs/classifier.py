"""The verb paper's classifier, over the encoder's vector for the hidden verb.

It is one softmax layer on top of the masked guess. Sawai, Komachi and Matsumoto adapt it to learners by
feature augmentation: each domain's weights are the sum of a common part and its own.
"""

from __future__ import annotations

from typing import Literal

from numpy import einsum
from scipy.special import log_softmax

from verbena.model import Array, Part

Domain = Literal["native", "learner"]
DOMAINS: tuple[Domain, ...] = ("native", "learner")


class VerbClassifier:
    """The weights have a row for each of the commonest verbs, which ends in its bias."""

    def __init__(self, part: Part) -> None:
        self._weights = {domain: part.arrays[domain].astype("float32") for domain in DOMAINS}

    def scores(self, vector: Array, masked: Array, domain: Domain = "learner") -> Array:
        """The log-probability that each verb fills the blank. `masked` is the masked guess's."""
        weights, scores = self._weights[domain], masked.copy()
        # Not `@`, which would wake BLAS's threads to spin beside the encoder's.
        scores[: len(weights)] += einsum("vw,w->v", weights[:, :-1], vector) + weights[:, -1]
        return log_softmax(scores)  # type: ignore[no-any-return]
