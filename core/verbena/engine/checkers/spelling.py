"""Respells unknown words: RapidFuzz finds the near ones, and the encoder says which fit the sentence."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA
from scipy.special import softmax

from verbena.engine.encoder.runtime import SPELLING_LABEL, Encoder
from verbena.engine.evidence import Proposal, ReadSentence, weighted
from verbena.model import Array
from verbena.text.lexicon import Lexicon
from verbena.text.morphology import inflect
from verbena.text.tokens import Words, capitalised

_RAREST_SUGGESTION = 8
_COMMON_NAME = 300
_LONGEST_WORD = 24
_NEAREST = 16
_RUNNER_UP = 0.08
_MOST_OPTIONS = 3
_ONE_LETTER_WORDS = ("a", "i")
_REGULAR_ENDINGS = {"ed": ("VBD", "VBN"), "d": ("VBD", "VBN"), "s": ("NNS",), "es": ("NNS",)}
_SOUNDS = ((r"ph", "f"), (r"c(?=[eiy])|z", "s"), (r"ck|[cq]", "k"), (r"[aeiouyh]", ""), (r"(.)\1+", r"\1"))


@dataclass(frozen=True)
class Respelling:
    sentence: ReadSentence
    index: int
    candidates: list[Words]
    features: dict[str, Array]


class Speller:
    def __init__(
        self, piece_counts: Array, encoder: Encoder, lexicon: Lexicon, weights: Mapping[str, float]
    ) -> None:
        self._encoder, self._lexicon, self._weights = encoder, lexicon, weights
        self._piece_counts = piece_counts
        self._words = np.array(
            [word for word, count in lexicon.counts.items() if count >= _RAREST_SUGGESTION], object
        )
        self._lengths = np.fromiter(map(len, self._words), np.int8)
        self._letters = np.fromiter(map(_letter_bits, self._words), np.uint32)

    def respellings(self, sentences: Sequence[ReadSentence]) -> list[Respelling]:
        unknown = [
            (sentence, index, candidates)
            for sentence in sentences
            for index, word in enumerate(sentence.words)
            if self._is_unknown(word) and (candidates := self._candidates(word, index == sentence.first_word))
        ]
        guesses = self._encoder.guess_intended(
            [sentence.reading.rows[index] for sentence, index, _ in unknown]
        )
        return [
            Respelling(sentence, index, candidates, self._features(sentence.words[index], candidates, guess))
            for (sentence, index, candidates), guess in zip(unknown, guesses, strict=True)
        ]

    def propose(self, respelling: Respelling) -> Proposal:
        sentence, index = respelling.sentence, respelling.index
        chances = softmax(weighted(respelling.features, self._weights))
        best, *others = np.argsort(-chances)[:_MOST_OPTIONS]
        options = tuple(
            respelling.candidates[n] for n in (best, *(n for n in others if chances[n] >= _RUNNER_UP))
        )
        has_capital = sentence.words[index][0].isupper()
        features = {
            "wrong": float(sentence.reading.wrong[index]),
            "label": float(sentence.reading.replacements[index, SPELLING_LABEL]),
            "best_probability": math.log(chances[best]),
            **{
                name: float(respelling.features[name][best])
                for name in ("distance", "sound", "intended", "count")
            },
            "may_be_name": float(has_capital and index != sentence.first_word),
            "has_capital": float(has_capital),
        }
        return Proposal(index, index + 1, "spelling", options, features)

    def _is_unknown(self, word: str) -> bool:
        plain = 1 < len(word) <= _LONGEST_WORD and word.replace("'", "").replace("-", "").isalpha()
        return plain and not word.isupper() and not self._lexicon.knows(word)

    def _candidates(self, typed: str, opens: bool) -> list[Words]:
        word = typed.lower()
        reach = 1 if len(word) < 4 else 2 if len(word) < 7 else 3
        # A cheap first cut: each edit brings in, and takes out, at most one letter.
        letters = np.uint32(_letter_bits(word))
        differing = np.maximum(
            np.bitwise_count(self._letters & ~letters), np.bitwise_count(letters & ~self._letters)
        )
        possible = self._words[(differing <= min(reach, 2)) & (abs(self._lengths - len(word)) <= 2)].tolist()
        near = process.extract(word, possible, scorer=OSA.distance, score_cutoff=reach, limit=_NEAREST)
        splits = list(self._split(word))
        # "Alot" is "a lot": offering "lot" would lose a word.
        beheaded = {second for first, second in splits if first in _ONE_LETTER_WORDS}
        found = [
            *((match,) for match, _, _ in near if match not in beheaded),
            *self._irregular(word),
            *splits,
        ]
        if typed[0].isupper() and not opens:
            # Probably a name: only a slip in a well-known word is mended.
            found = [c for c in found if self._lexicon.counts.get(c[0], 0) >= _COMMON_NAME and len(c) == 1]
        cased = [tuple(self._lexicon.names.get(part, part) for part in candidate) for candidate in found]
        return list(dict.fromkeys((capitalised(c[0]), *c[1:]) if typed[0].isupper() else c for c in cased))

    def _irregular(self, word: str) -> Iterator[Words]:
        """Mends a regular ending on an irregular word: buyed, childs."""
        for ending, tags in _REGULAR_ENDINGS.items():
            stem = word.removesuffix(ending)
            for base in (stem, re.sub(r"(.)\1$", r"\1", stem)) if stem != word else ():
                yield from (
                    (form,) for tag in tags if (form := inflect(base, tag)) and self._lexicon.knows(form)
                )

    def _split(self, word: str) -> Iterator[Words]:
        for cut in range(1, len(word) - 1):
            halves = word[:cut], word[cut:].lstrip("-")
            if all(
                self._lexicon.counts.get(half, 0) >= _COMMON_NAME * (100 if len(half) < 3 else 1)
                for half in halves
            ):
                yield halves

    def _features(self, typed: str, candidates: Sequence[Words], guess: Array) -> dict[str, Array]:
        word = typed.lower()
        irregular = set(self._irregular(word))
        rows = []
        for candidate in candidates:
            spelt, column = "".join(candidate).lower(), self._encoder.column(max(candidate, key=len))
            count = min(self._lexicon.counts.get(part.lower(), 0) for part in candidate) + 1
            rows.append(
                {
                    "distance": 1 if (spelt,) in irregular else OSA.distance(word, spelt),
                    "sound": 0 if (spelt,) in irregular else OSA.distance(_sound(word), _sound(spelt)),
                    "intended": guess[column],
                    "share": min(math.log(count / (self._piece_counts[column] + 1)), 0),
                    "count": math.log(count),
                    "same_start": word[0] == spelt[0],
                    "same_end": word[-1] == spelt[-1],
                    "same_letters": set(word) == set(spelt),
                    "same_number": word.endswith("s") == spelt.endswith("s"),
                    "shorter": len(spelt) < len(word),
                    "name": candidate[0].lower() in self._lexicon.names and typed.islower(),
                    "irregular": (spelt,) in irregular,
                    "split": len(candidate) > 1,
                }
            )
        return {name: np.array([row[name] for row in rows], float) for name in rows[0]}


def _letter_bits(word: str) -> int:
    return sum({1 << byte % 32 for byte in word.encode()})


def _sound(word: str) -> str:
    for pattern, replacement in _SOUNDS:
        word = re.sub(pattern, replacement, word)
    return word
