"""Penn tags from NLTK's perceptron tagger, with weights trained by `verbena train`."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from nltk.tag.perceptron import PerceptronTagger

from verbena.model import Part


class _WeightMatrix:
    """Stands in for NLTK's dictionary of dictionaries: same answers, several times faster."""

    def __init__(self, part: Part) -> None:
        self._rows = {feature: row for row, feature in enumerate(part.data["features"])}
        self._tags: list[str] = part.data["tags"]
        self._weights = part.arrays["weights"].astype(np.float32)

    def predict(self, features: dict[str, int], return_conf: bool = False) -> tuple[str, None]:
        rows = [row for row in map(self._rows.get, features) if row is not None]
        return self._tags[np.add.reduce(self._weights.take(rows, axis=0)).argmax()], None


class Tagger:
    def __init__(self, part: Part) -> None:
        self._perceptron = PerceptronTagger(load=False)
        self._perceptron.tagdict = part.data["unambiguous"]
        self._perceptron.model = _WeightMatrix(part)

    def tag(self, words: Sequence[str]) -> tuple[str, ...]:
        return tuple(tag for _, tag in self._perceptron.tag(list(words)))
