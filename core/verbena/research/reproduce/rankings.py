"""Figures from the rank that a system gave each target's right verb; 0 stands for "not offered"."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from verbena.model import Array
from verbena.research.evaluation.statistics import RESAMPLES, Estimate, estimate, weightings


@dataclass(frozen=True)
class RankingResult:
    """`resampled` holds the MRR of the sample, then of each resample of writers."""

    reciprocal: Array
    resampled: Array

    @classmethod
    def of(cls, ranks: Sequence[int], writers: Sequence[str], seed: int) -> RankingResult:
        reciprocal = np.array([1 / rank if rank else 0.0 for rank in ranks])
        names, writer = np.unique(writers, return_inverse=True)
        resamples = weightings(len(names), RESAMPLES, seed)
        return cls(reciprocal, np.array([np.average(reciprocal, weights=own[writer]) for own in resamples]))

    @property
    def mrr(self) -> Estimate:
        figure = estimate(self.resampled)
        assert figure is not None
        return figure

    @property
    def coverage(self) -> float:
        return float(np.mean(self.reciprocal > 0))

    def p_not_above(self, other: RankingResult) -> float:
        """The paired bootstrap test: how often this system fails to beat the other on the same resample."""
        return float((1 + (self.resampled[1:] <= other.resampled[1:]).sum()) / len(self.resampled))
