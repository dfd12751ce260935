"""The small linear models that weigh evidence, as weights by feature name."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

Weights = Mapping[str, float]


def weighted(features: Mapping[str, Any], weights: Weights) -> Any:
    """A linear model's score. Features are numbers, or arrays with a number for each candidate."""
    return sum((weights.get(name, 0.0) * value for name, value in features.items()), weights.get("bias", 0.0))
