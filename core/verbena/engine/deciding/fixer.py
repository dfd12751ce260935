"""From read sentences to their fixes: propose, vet, read again, read the draft, select."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from scipy.special import expit

from verbena.engine.checkers import all_checkers
from verbena.engine.checkers.proposal import Proposal
from verbena.engine.deciding.drafts import LEFT_OUT, MADE, DraftReader
from verbena.engine.deciding.half_fixes import whole_fixes
from verbena.engine.deciding.rereading import COMPLETED, FALL, Rereader
from verbena.engine.deciding.selection import select
from verbena.engine.deciding.vetoes import VETOES, vetted
from verbena.engine.encoder.runtime import Encoder
from verbena.engine.linear import Weights, weighted
from verbena.engine.resources import Resources
from verbena.engine.sentence import ReadSentence
from verbena.engine.settings import EngineSettings
from verbena.model import Model

Proposals = list[list[Proposal]]
"""Those of each sentence."""

# The feature that shows each step which a proposal may have gone through, last step first.
_STEPS = {MADE: "in a draft", LEFT_OUT: "left out of a draft", FALL: "read again"}


class Fixer:
    """Calibration takes the same steps, and fills in `weights` and `thresholds` on its way."""

    def __init__(
        self, resources: Resources, weights: Mapping[str, Weights], thresholds: Mapping[str, float]
    ) -> None:
        self.resources, self.weights, self.thresholds = resources, dict(weights), dict(thresholds)
        self.checkers, self.vetoes = all_checkers(resources), dict(VETOES)
        self._rereader, self._draft_reader = Rereader(resources), DraftReader(resources)

    @classmethod
    def load(cls, model: Model, encoder: Encoder) -> Fixer:
        decisions = model.read("decisions").data
        settings = EngineSettings(**decisions["settings"]["engine"])
        resources = Resources(model, encoder, model.read("rankers").data, settings)
        return cls(resources, decisions["weights"], decisions["thresholds"])

    def fixes(self, sentences: Sequence[ReadSentence]) -> Proposals:
        return self.decide(sentences, self.vet(sentences, self.propose(sentences)))

    def decide(self, sentences: Sequence[ReadSentence], proposals: Proposals) -> Proposals:
        return self.select(sentences, self.read_drafts(sentences, self.reread(sentences, proposals)))

    def propose(self, sentences: Sequence[ReadSentence]) -> Proposals:
        found: Proposals = [[] for _ in sentences]
        for name, checker in self.checkers.items():
            for own, made in zip(found, checker(list(sentences)), strict=True):
                own += (replace(proposal, checker=name) for proposal in made)
        return found

    def vet(self, sentences: Sequence[ReadSentence], proposals: Proposals) -> Proposals:
        return [list(vetted(*pair, self.vetoes.values())) for pair in zip(sentences, proposals, strict=True)]

    def reread(self, sentences: Sequence[ReadSentence], proposals: Proposals) -> Proposals:
        reread = self._rereader.reread(sentences, list(map(self._scored, proposals)))
        # A fix that the second reading completed is a new one, which no veto has seen.
        completed = self.vet(sentences, [[p for p in own if p.features.get(COMPLETED)] for own in reread])
        both = (
            [p for p in own if not p.features.get(COMPLETED)] + new
            for own, new in zip(reread, completed, strict=True)
        )
        # This is no veto, because half a fix has to be read again to be completed.
        return [list(whole_fixes(each.words, own)) for each, own in zip(sentences, both, strict=True)]

    def read_drafts(self, sentences: Sequence[ReadSentence], proposals: Proposals) -> Proposals:
        return self._draft_reader.read(sentences, list(map(self._scored, proposals)))

    def select(self, sentences: Sequence[ReadSentence], proposals: Proposals) -> Proposals:
        return [
            select(sentence.words, self._scored(own), self.thresholds)
            for sentence, own in zip(sentences, proposals, strict=True)
        ]

    def _scored(self, proposals: Iterable[Proposal]) -> list[Proposal]:
        """A score is the chance that an examiner would agree. A rule's fix has no features to weigh."""

        def chance(proposal: Proposal) -> float:
            own = next((self.weights[name] for name in scorers_of(proposal) if name in self.weights), {})
            return float(expit(weighted(proposal.features, own) + proposal.bonus))

        return [replace(each, score=chance(each)) if each.features else each for each in proposals]


def scorers_of(proposal: Proposal) -> list[str]:
    """The names of the weights that can score a proposal, from the last step that it took to the first."""
    steps = (step for sign, step in _STEPS.items() if sign in proposal.features)
    return [*(f"{proposal.checker}, {step}" for step in steps), proposal.checker]
