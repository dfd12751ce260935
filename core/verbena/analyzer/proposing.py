"""Reads sentences, collects every checker's proposals, and tries each proposal out."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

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
        self._try_out(
            [(s, p) for s in sentences for checker in ("verb", "grammar") for p in found[id(s)][checker]]
        )
        return [found[id(sentence)] for sentence in sentences]

    def _try_out(self, trials: Sequence[tuple[ReadSentence, Proposal]]) -> None:
        """Reads each sentence as it would be after a fix, and adds what changed to the fix's features."""
        readings = self._encoder.read([proposal.applied_to(sentence.words) for sentence, proposal in trials])
        for (sentence, proposal), reading in zip(trials, readings, strict=True):
            fixed = ReadSentence(proposal.applied_to(sentence.words), (), reading)
            new_words = slice(proposal.start, proposal.start + max(len(proposal.options[0]), 1))
            proposal.features["relief"] = float(sentence.doubts.sum() - fixed.doubts.sum())
            proposal.features["still_wrong"] = float(reading.wrong[new_words].max())
            if proposal.rule == "verb-choice":
                proposal.features["still_wrong_verb"] = float(reading.wrong_verb[proposal.start])
