"""Mends regular endings on "good" and "bad" by rule. The word list knows some of them from slang."""

from __future__ import annotations

from collections.abc import Iterator

from verbena.engine.checkers.base import RuleChecker
from verbena.engine.proposal import Proposal
from verbena.engine.sentence import ReadSentence

_IRREGULAR = {
    **{"gooder": "better", "goodest": "best", "goodly": "well"},
    **{"badder": "worse", "baddest": "worst", "worser": "worse", "bestest": "best"},
}


class DegreeChecker(RuleChecker):
    def find(self, sentence: ReadSentence) -> Iterator[Proposal]:
        for index, (before, word) in enumerate(zip(("", *sentence.words), sentence.words, strict=False)):
            # "A goodly number" is old, but right.
            if word in _IRREGULAR and (before.lower(), word) != ("a", "goodly"):
                start = index - (before in ("more", "most") and word != "goodly")
                yield Proposal(start, index + 1, ((_IRREGULAR[word],),))
