"""Decides which proposals a learner sees."""

from __future__ import annotations

import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import groupby

from scipy.special import expit

from verbena.engine.evidence import Proposal, ReadSentence, weighted
from verbena.engine.proposing import Proposals
from verbena.text.tokens import Words


def likely(
    proposals: Proposals, weights: Mapping[str, Mapping[str, float]], thresholds: Mapping[str, float]
) -> list[Proposal]:
    """The proposals whose calibrated score reaches their checker's threshold."""
    passed = []
    for checker, made in proposals.items():
        for proposal in made:
            score = float(expit(weighted(proposal.features, weights[checker])))
            if score >= thresholds[checker]:
                passed.append(replace(proposal, features={}, score=score))
    return passed


def choose(
    sentence: ReadSentence, fixes: list[Proposal], wording_threshold: float = math.inf
) -> list[Proposal]:
    """Fixes that don't overlap, and the doubted words that are left, in order."""
    chosen: dict[Words, Proposal] = {}
    taken: set[int] = set()
    for proposal in sorted(fixes, key=lambda p: (p.rule != "verb-choice", -p.score)):
        # An insertion belongs to the word after it.
        places = range(proposal.start, max(proposal.end, proposal.start + 1))
        if taken.isdisjoint(places):
            taken.update(places)
            # Deleting either of two equal words is one fix.
            chosen.setdefault(proposal.applied_to(sentence.words), proposal)
    wording = _wording(sentence, taken, wording_threshold)
    return sorted([*chosen.values(), *wording], key=lambda proposal: proposal.start)


def _wording(sentence: ReadSentence, taken: set[int], threshold: float) -> Iterator[Proposal]:
    doubts = sentence.doubts
    for doubted, run in groupby(
        range(len(sentence.words)), lambda n: doubts[n] >= threshold and n not in taken
    ):
        places = list(run)
        if doubted and not sentence.is_right_but_for(places[0], places[-1] + 1):
            yield Proposal(places[0], places[-1] + 1, "wording", (), score=float(doubts[places].max()))
