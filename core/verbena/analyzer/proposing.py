"""Reads sentences, collects every checker's proposals, and tries each proposal out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from scipy.special import expit

from verbena.encoder.runtime import Encoder
from verbena.evidence import Proposal, ReadSentence
from verbena.fixes.grammar import GrammarFixer
from verbena.fixes.spelling import Speller
from verbena.model import Model
from verbena.text.lexicon import Lexicon
from verbena.text.tagging import Tagger
from verbena.text.tokens import Words
from verbena.verbs import underlining
from verbena.verbs.ranking import VerbRanker

Proposals = dict[str, list[Proposal]]
"""One sentence's proposals, by the checker that made them: verb, spelling or grammar."""


class Proposer:
    def __init__(self, model: Model, encoder: Encoder, weights: Mapping[str, Mapping[str, float]]) -> None:
        self._encoder = encoder
        self._tagger = Tagger(model.read("tagger"))
        self.lexicon = Lexicon(model.read("lexicon"))
        self.ranker = VerbRanker(model, encoder, self.lexicon, weights["verb"])
        self.speller = Speller(model, encoder, self.lexicon, weights["spelling"])
        self._grammar = GrammarFixer(encoder, self.lexicon)

    def read(self, sentences: Sequence[Words]) -> list[ReadSentence]:
        readings = self._encoder.read(sentences)
        return [ReadSentence(w, self._tagger.tag(w), r) for w, r in zip(sentences, readings, strict=True)]

    def propose(self, sentences: Sequence[ReadSentence]) -> list[Proposals]:
        found: dict[int, Proposals] = {
            id(sentence): {"verb": [], "spelling": [], "grammar": list(self._grammar.propose(sentence))}
            for sentence in sentences
        }
        for ranking in self.ranker.rank([verb for s in sentences for verb in underlining.doubted_verbs(s)]):
            found[id(ranking.target.sentence)]["verb"].append(underlining.propose(ranking))
        for respelling in self.speller.respellings(sentences):
            found[id(respelling.sentence)]["spelling"].append(self.speller.propose(respelling))
        return [found[id(sentence)] for sentence in sentences]

    def helpful(
        self, sentences: Sequence[ReadSentence], likely: Sequence[list[Proposal]]
    ) -> list[list[Proposal]]:
        """The fixes that lower their sentence's total doubt. Their opposites, which raise it, never pass."""
        trials = [
            (sentence, proposal)
            for sentence, proposals in zip(sentences, likely, strict=True)
            for proposal in proposals
            if not self._removes_unknown_word(sentence, proposal)
        ]
        readings = self._encoder.read([proposal.applied_to(sentence.words) for sentence, proposal in trials])
        useless = {
            id(proposal)
            for (sentence, proposal), reading in zip(trials, readings, strict=True)
            if expit(reading.wrong).sum() >= sentence.doubts.sum()
        }
        return [[proposal for proposal in proposals if id(proposal) not in useless] for proposals in likely]

    def _removes_unknown_word(self, sentence: ReadSentence, proposal: Proposal) -> bool:
        """Such a fix needs no trial, because no fix would bring the word back."""
        removed = {word.lower() for word in sentence.words[proposal.start : proposal.end] if word.isalpha()}
        return not all(map(self.lexicon.knows, removed - {word.lower() for word in proposal.options[0]}))
