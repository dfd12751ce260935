"""Reads sentences, and collects every checker's proposals."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from verbena.engine.checkers.grammar import GrammarFixer
from verbena.engine.checkers.spelling import Respelling, Speller
from verbena.engine.encoder.runtime import Encoder
from verbena.engine.evidence import Proposal, ReadSentence
from verbena.engine.verbs import underlining
from verbena.engine.verbs.forms import VerbForms
from verbena.engine.verbs.ranking import VerbRanker
from verbena.engine.verbs.target import Target
from verbena.model import Model
from verbena.text.lexicon import Lexicon
from verbena.text.tagging import Tagger
from verbena.text.tokens import Words

Proposals = dict[str, list[Proposal]]
"""One sentence's proposals, by the checker that made them: verb, spelling or grammar."""


class Proposer:
    def __init__(self, model: Model, encoder: Encoder, weights: Mapping[str, Mapping[str, float]]) -> None:
        self._encoder = encoder
        self._tagger = Tagger(model.read("tagger"))
        self.lexicon = Lexicon(model.read("lexicon"))
        forms = model.read("forms")
        self.ranker = VerbRanker(model, VerbForms(forms), encoder, self.lexicon, weights["verb"])
        self.speller = Speller(forms.arrays["piece_counts"], encoder, self.lexicon, weights["spelling"])
        self._grammar = GrammarFixer(encoder, self.lexicon)

    def read(self, sentences: Sequence[Words]) -> list[ReadSentence]:
        readings = self._encoder.read(sentences)
        return [ReadSentence(w, self._tagger.tag(w), r) for w, r in zip(sentences, readings, strict=True)]

    def propose(self, sentences: Sequence[ReadSentence]) -> list[Proposals]:
        verbs = [verb for sentence in sentences for verb in underlining.doubted_verbs(sentence)]
        return self._collect(sentences, verbs, self.speller.respellings(sentences))

    def propose_at(self, places: Sequence[tuple[Words, int]]) -> list[Proposals]:
        """Spends nothing on spelling, nor on any verb but the one at each sentence's given position."""
        sentences = self.read([words for words, _ in places])
        verbs = [
            verb
            for sentence, (_, index) in zip(sentences, places, strict=True)
            for verb in underlining.doubted_verbs(sentence)
            if verb.index == index
        ]
        return self._collect(sentences, verbs, [])

    def _collect(
        self, sentences: Sequence[ReadSentence], verbs: Sequence[Target], respellings: Sequence[Respelling]
    ) -> list[Proposals]:
        found: dict[int, Proposals] = {
            id(sentence): {"verb": [], "spelling": [], "grammar": list(self._grammar.propose(sentence))}
            for sentence in sentences
        }
        for ranking in self.ranker.rank(verbs):
            if proposal := underlining.propose(ranking):
                found[id(ranking.target.sentence)]["verb"].append(proposal)
        for respelling in respellings:
            found[id(respelling.sentence)]["spelling"].append(self.speller.propose(respelling))
        return [found[id(sentence)] for sentence in sentences]
