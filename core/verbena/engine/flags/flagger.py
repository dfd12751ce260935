"""The one-class SVM that flags sentences. It is fitted on correct sentences only."""

from __future__ import annotations

import numpy as np
from scipy.special import expit

from verbena.engine.evidence import ReadSentence
from verbena.engine.flags.ngrams import FEWEST_WORDS, NativeNgrams
from verbena.model import Array, Part
from verbena.text.lexicon import Lexicon
from verbena.text.tokens import is_word

SIGNALS = (
    "Doubt in all words",
    "Most doubted word",
    "Most doubted verb",
    "Rare word pairs",
    "Rare word triples",
)


def is_long_enough(sentence: ReadSentence) -> bool:
    return sum(map(is_word, sentence.words)) >= FEWEST_WORDS


def measure(sentence: ReadSentence, lexicon: Lexicon, ngrams: NativeNgrams) -> Array:
    """A value for each of SIGNALS. None is negative, and more is always worse."""
    pairs, triples = ngrams.unfamiliar(lexicon.normalise(sentence.words, sentence.tags))
    surprise = np.logaddexp(0, sentence.reading.wrong)
    verb = expit(sentence.reading.wrong_verb.max())
    return np.sqrt([surprise.sum(), surprise.max(), verb, pairs, triples])


class Flagger:
    """The SVM as arrays. Its training points were mirrored through the origin, which makes the origin the
    most ordinary point: a sentence can stand out by being worse than usual, but not by being better.
    """

    def __init__(self, part: Part) -> None:
        self._vectors, self._coefficients = part.arrays["vectors"], part.arrays["coefficients"]
        self._scales, self._usual = part.arrays["scales"], part.arrays["usual"]
        self._gamma: float = part.data["gamma"]
        self._flagged: float = part.data["flagged"]
        self.strong = self._as_score(part.data["strong"])
        self._peak = self.density(np.zeros(len(SIGNALS)))

    def density(self, signals: Array) -> float:
        """scikit-learn's `score_samples`."""
        distances = np.square(self._vectors - signals * self._scales).sum(axis=1)
        return float(self._coefficients @ np.exp(-self._gamma * distances))

    def distance(self, signals: Array) -> float:
        return max(float(np.log(self._peak / max(self.density(signals), 1e-300))), 0.0)

    def score(self, signals: Array) -> float:
        """From 0 to 1; a sentence is flagged from 0.5."""
        return self._as_score(self.distance(signals))

    def explain(self, signals: Array) -> list[float]:
        """Each signal from 0 to 1, where 0.5 is more than nine correct sentences in ten have."""
        return [float(value) for value in signals**2 / (signals**2 + self._usual**2)]

    def _as_score(self, distance: float) -> float:
        return distance / (distance + self._flagged)
