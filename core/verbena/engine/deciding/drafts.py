"""Reads a long sentence's draft: the sentence with all its likely fixes made.

One such pass tries every one of those fixes, and shows the other words without the mistakes around them.
It only changes scores. A fix that the draft alone called for might be wrong without the others, which a
learner is free to refuse.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.special import logit

from verbena.engine.checkers.grammar import GrammarChecker
from verbena.engine.checkers.proposal import Proposal, with_fixes
from verbena.engine.deciding.fitting import with_fitting_articles
from verbena.engine.deciding.selection import select
from verbena.engine.resources import Resources
from verbena.engine.sentence import ReadSentence
from verbena.engine.settings import EngineSettings
from verbena.text.tokens import Words

# The features that only a fix in a draft has, and only one that a draft left out.
MADE, LEFT_OUT = "doubt_in_draft", "chance_in_draft"
# All that scores such a fix. Its earlier features are summed up in "score", and would be overfitted.
_EVIDENCE = (MADE, LEFT_OUT, "beside_in_draft", "wrong_in_draft", "wrong_verb_in_draft", "wrong", "score")
_CLEAR = 0.01


class Draft(NamedTuple):
    """`fixes` do not overlap."""

    original: Words
    fixes: Sequence[Proposal]

    @property
    def words(self) -> Words:
        return with_fixes(self.original, self.fixes)

    def place(self, index: int) -> int:
        """Where a fix that starts at `index` of the original starts in the draft."""
        return index + sum(fix.growth for fix in self.fixes if fix.start < index)

    def has_room_for(self, other: Proposal) -> bool:
        return all({*fix.places, *fix.settles}.isdisjoint(other.places) for fix in self.fixes)


class DraftReader:
    def __init__(self, resources: Resources) -> None:
        self._resources, self._settings = resources, resources.settings
        self._checker = GrammarChecker(resources)

    def read(
        self, sentences: Sequence[ReadSentence], scored: Sequence[list[Proposal]]
    ) -> list[list[Proposal]]:
        """The same proposals. Those that a draft bears on gain features, and need a new score."""
        drafts = {
            n: draft
            for n, pair in enumerate(zip(sentences, scored, strict=True))
            if (draft := self._draft(*pair))
        }
        read = self._resources.read([sentences[n].plain._replace(words=d.words) for n, d in drafts.items()])
        results = list(scored)
        for (n, draft), again, further in zip(drafts.items(), read, self._checker.propose(read), strict=True):
            results[n] = list(_with_evidence(scored[n], draft, again, further, self._settings))
        return results

    def _draft(self, sentence: ReadSentence, proposals: list[Proposal]) -> Draft | None:
        """None where it would hardly change a decision. A short sentence's fixes are read one by one."""
        settings = self._settings
        if settings.is_short(sentence.words):
            return None
        thresholds = dict.fromkeys(("fix", "verb"), settings.drafted)
        draft = Draft(sentence.words, select(sentence.words, proposals, thresholds))
        weighed = [*draft.fixes, *filter(draft.has_room_for, proposals)]
        still_open = sum(
            _is_weighed(p) and settings.hopeless <= p.score < settings.beyond_doubt for p in weighed
        )
        is_worth_reading = still_open * settings.words_an_open_score >= len(sentence.words)
        return draft if draft.fixes and is_worth_reading else None


def features_to_fit(fix: Proposal) -> dict[str, float]:
    in_a_draft = MADE in fix.features or LEFT_OUT in fix.features
    return {name: value for name, value in fix.features.items() if name in _EVIDENCE or not in_a_draft}


def _with_evidence(
    proposals: list[Proposal],
    draft: Draft,
    again: ReadSentence,
    further: list[Proposal],
    settings: EngineSettings,
) -> Iterator[Proposal]:
    words = draft.words
    chances = {
        with_fitting_articles(words, fix).applied_to(words): fix.features["chance"]
        for fix in sorted(further, key=lambda fix: fix.features["chance"])
    }
    made = set(map(_change, draft.fixes))
    # Beside a fix that may not be shown, the draft is no evidence: "friends" would call for "have".
    unsure = [fix for fix in draft.fixes if fix.score < settings.sure and not fix.certain]
    for fix in proposals:
        start, own = draft.place(fix.start), {}
        if _change(fix) in made:
            span = slice(start, start + max(len(fix.options[0]), 1))
            beside = [n for n in (start - 1, span.stop) if 0 <= n < len(again.doubts)]
            own[MADE] = float(again.doubts[span].max())
            own["beside_in_draft"] = float(again.doubts[beside].max(initial=0))
        elif draft.has_room_for(fix) and all(
            abs(fix.start - each.start) >= settings.reach for each in unsure
        ):
            span = slice(start, start + len(fix.places))
            own[LEFT_OUT] = math.log(chances.get(with_fixes(draft.original, [*draft.fixes, fix]), 0) + _CLEAR)
        if own and _is_weighed(fix):
            own["score"] = float(logit(np.clip(fix.score, _CLEAR, 1 - _CLEAR)))
            own["wrong_in_draft"] = float(again.encoding.wrong[span].max())
            own["wrong_verb_in_draft"] = float(again.encoding.wrong_verb[start]) * (fix.checker == "verb")
            yield replace(fix, features=fix.features | own)
        else:
            yield fix


def _change(fix: Proposal) -> tuple[int, int, str, Words]:
    """Selection may change what a fix settles, so it is known by this."""
    return fix.start, fix.end, fix.checker, fix.options[0]


def _is_weighed(fix: Proposal) -> bool:
    return bool(fix.features) and not fix.certain
