"""Everything that is decided about a sentence from its words alone, cached by those words."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from threading import Lock

import numpy as np
from cachetools import LRUCache

from verbena.engine.encoder.runtime import Encoder
from verbena.engine.evidence import Proposal, ReadSentence
from verbena.engine.flags.flagger import SIGNALS, Flagger, is_long_enough, measure
from verbena.engine.flags.ngrams import NativeNgrams
from verbena.engine.opposites import without_opposites
from verbena.engine.proposing import Proposals, Proposer
from verbena.engine.selection import choose, likely
from verbena.findings import Signal
from verbena.model import Model
from verbena.text.tokens import Words

# About 25,000 sentences. Each also counts for the fixed cost of its verdict.
_CACHED_CHARACTERS = 5_000_000
_VERDICT_SIZE = 100
_MOST_DOUBTED = 3


@dataclass(frozen=True)
class Verdict:
    """`signals` is empty for a sentence too short to be flagged. `doubted` holds word positions."""

    proposals: list[Proposal]
    score: float = 0.0
    flagged: bool = False
    strong: bool = False
    doubted: tuple[int, ...] = ()
    signals: tuple[Signal, ...] = ()
    size: int = 0


class Judge:
    def __init__(self, model: Model, encoder: Encoder) -> None:
        self.proposer = Proposer(model, encoder, model.read("rankers").data)
        decisions = model.read("decisions").data
        self._weights, self._thresholds = decisions["weights"], decisions["thresholds"]
        self._ngrams = NativeNgrams(model.read("ngrams"))
        self._flagger = Flagger(model.read("flagger"))
        self._cache: LRUCache[Words, Verdict] = LRUCache(_CACHED_CHARACTERS, lambda verdict: verdict.size)
        self._lock = Lock()

    def remembers(self, words: Words) -> bool:
        with self._lock:
            return words in self._cache

    def judge(self, sentences: Sequence[Words]) -> dict[Words, Verdict]:
        with self._lock:
            verdicts = {words: self._cache[words] for words in sentences if words in self._cache}
        unseen = [words for words in dict.fromkeys(sentences) if words not in verdicts]
        read = self.proposer.read(unseen)
        fixes = without_opposites(
            unseen,
            self._likely(self.proposer.propose(read)),
            lambda places: self._likely(self.proposer.propose_at(places)),
            self.proposer.lexicon,
        )
        fresh = {
            sentence.words: self._verdict(sentence, own) for sentence, own in zip(read, fixes, strict=True)
        }
        with self._lock:
            self._cache.update(fresh)
        return verdicts | fresh

    def _likely(self, proposals: Sequence[Proposals]) -> list[list[Proposal]]:
        return [likely(made, self._weights, self._thresholds) for made in proposals]

    def _verdict(self, sentence: ReadSentence, fixes: list[Proposal]) -> Verdict:
        size = _VERDICT_SIZE + sum(len(word) + 1 for word in sentence.words)
        if not is_long_enough(sentence):
            return Verdict(choose(sentence, fixes), size=size)
        measured = measure(sentence, self.proposer.lexicon, self._ngrams)
        score = self._flagger.score(measured)
        signals = tuple(map(Signal, SIGNALS, self._flagger.explain(measured)))
        if score < 0.5:
            # In an ordinary sentence, a doubt with no fix is too often about a rare but right phrase.
            return Verdict(choose(sentence, fixes), score, signals=signals, size=size)
        chosen = choose(sentence, fixes, self._thresholds["wording"])
        return Verdict(
            chosen, score, True, score >= self._flagger.strong, _most_doubted(sentence), signals, size
        )


def _most_doubted(sentence: ReadSentence) -> tuple[int, ...]:
    # Something missing at the very end is shown on the last word.
    doubts = np.append(sentence.doubts[:-2], sentence.doubts[-2:].max())
    worst = np.argsort(-doubts)[:_MOST_DOUBTED].tolist()
    return tuple(sorted(n for n in worst if doubts[n] >= 0.6 * doubts[worst[0]]))
