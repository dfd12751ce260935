"""Decides which proposals a learner sees."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import groupby

from scipy.special import expit

from verbena.analyzer.proposing import Proposals
from verbena.evidence import Proposal, ReadSentence, weighted
from verbena.text.tokens import Words


def helps(proposal: Proposal) -> bool:
    """A fix must lower the sentence's total doubt. Its opposite would raise it, and so is never offered."""
    return proposal.features.get("relief", 1.0) > 0


def choose(
    sentence: ReadSentence,
    proposals: Proposals,
    weights: Mapping[str, Mapping[str, float]],
    thresholds: Mapping[str, float],
) -> list[Proposal]:
    """The fixes that are likely enough and don't overlap, and the doubted words that are left, in order."""
    likely = []
    for checker, made in proposals.items():
        for proposal in filter(helps, made):
            proposal.score = float(expit(weighted(proposal.features, weights[checker])))
            if proposal.score >= thresholds[checker]:
                likely.append(proposal)
    chosen: dict[Words, Proposal] = {}
    taken: set[int] = set()
    for proposal in sorted(likely, key=lambda p: (p.rule != "verb-choice", -p.score)):
        # An insertion belongs to the word after it.
        places = range(proposal.start, max(proposal.end, proposal.start + 1))
        if taken.isdisjoint(places):
            taken.update(places)
            # Deleting either of two equal words is one fix.
            chosen.setdefault(proposal.applied_to(sentence.words), proposal)
    wording = _wording(sentence, taken, thresholds["wording"])
    return sorted([*chosen.values(), *wording], key=lambda proposal: proposal.start)


def _wording(sentence: ReadSentence, taken: set[int], threshold: float) -> Iterator[Proposal]:
    doubts = sentence.doubts
    for doubted, run in groupby(
        range(len(sentence.words)), lambda n: doubts[n] >= threshold and n not in taken
    ):
        if doubted:
            places = list(run)
            yield Proposal(places[0], places[-1] + 1, "wording", (), score=float(doubts[places].max()))
