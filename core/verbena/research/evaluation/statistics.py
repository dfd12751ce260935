"""The bootstrap. A resample is a row of weights, one for each unit that is drawn whole."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

import numpy as np

from verbena.model import Array

RESAMPLES = 1000


class Estimate(NamedTuple):
    """A figure and its 95% interval."""

    value: float
    low: float
    high: float

    def __str__(self) -> str:
        return f"{self.value:.3f} ({self.low:.2f}–{self.high:.2f})"


def weightings(units: int, resamples: int, seed: int) -> Iterator[Array]:
    """First the sample itself, then its resamples."""
    yield np.ones(units)
    random = np.random.default_rng(seed)
    for _ in range(resamples):
        yield np.bincount(random.integers(units, size=units), minlength=units).astype(float)


def estimate(values: Sequence[float] | Array) -> Estimate | None:
    """From a figure's value under each of the `weightings`. None where the figure is undefined."""
    if np.isnan(values[0]):
        return None
    low, high = np.nanpercentile(values, [2.5, 97.5])
    return Estimate(float(values[0]), float(low), float(high))


def weighted_auc(wrong: Array, scores: Array) -> Callable[[Array], float]:
    """Sorts once, where scikit-learn would sort again for each of a thousand resamples."""
    _, levels = np.unique(scores, return_inverse=True)

    def auc(weights: Array) -> float:
        positive, negative = np.bincount(levels, weights * wrong), np.bincount(levels, weights * ~wrong)
        pairs = positive.sum() * negative.sum()
        return float(positive @ (negative.cumsum() - negative / 2) / pairs) if pairs else np.nan

    return auc
