"""Reads a sentence again with a fix made, to see whether the fix makes it right.

A fix that is read again must lower the doubt. So accepting one can't bring up its opposite.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

import numpy as np
from scipy.special import expit

from verbena.engine.encoder.runtime import Encoding
from verbena.engine.label_fixes import LabelFixer
from verbena.engine.proposal import Proposal
from verbena.engine.resources import Resources
from verbena.engine.respellings import sound
from verbena.engine.sentence import ReadSentence
from verbena.text.morphology import verb_lemma
from verbena.text.tokens import Words

# The feature that only a proposal that was read again has.
FALL = "fall"


class Rereader:
    def __init__(self, resources: Resources) -> None:
        self._encoder, self._settings = resources.encoder, resources.settings
        self._fixer = LabelFixer(resources.encoder, resources.lexicon)

    def reread(
        self, sentences: Sequence[ReadSentence], scored: Sequence[list[Proposal]]
    ) -> list[list[Proposal]]:
        """The proposals that may still be shown. Those read again gain features, and need a new score."""
        plans = [self._plan(sentence, own) for sentence, own in zip(sentences, scored, strict=True)]
        windows = [
            (self._window(sentence, fix)[1], sentence.passage.story)
            for sentence, (_, tried) in zip(sentences, plans, strict=True)
            for fix in tried
        ]
        encodings = iter(self._encoder.read(windows))
        return [
            [*sure, *(result for fix in tried for result in self._results(sentence, fix, next(encodings)))]
            for sentence, (sure, tried) in zip(sentences, plans, strict=True)
        ]

    def _plan(
        self, sentence: ReadSentence, proposals: list[Proposal]
    ) -> tuple[list[Proposal], list[Proposal]]:
        """The proposals that stand as they are, and those worth the time of reading again."""
        settings = self._settings
        tries = settings.tries if len(sentence.words) <= settings.short_sentence else 0
        sure: list[Proposal] = []
        tried: list[Proposal] = []
        settled: set[int] = set()
        for fix in sorted(proposals, key=lambda proposal: -proposal.score):
            is_lone = sentence.doubt_outside(fix.start - 1, fix.end + 1) < 1
            is_cheap = len(tried) < tries and is_lone and fix.score >= settings.long_shot
            if not fix.features or fix.checker == "spelling":
                # No fix makes an unknown word, and a respelling's fit is already measured.
                sure.append(fix)
            elif not settled.isdisjoint(fix.places):
                continue
            elif fix.score >= settings.sure and fix.rule != "verb-choice":
                # Both verbs of a swap may be wrong, so no score makes one sure.
                (tried if is_cheap and fix.score < settings.surest else sure).append(fix)
                settled.update(fix.places if sure[-1:] == [fix] else ())
            elif fix.score >= settings.promising or is_cheap:
                tried.append(fix)
        return sure, tried

    def _window(self, sentence: ReadSentence, fix: Proposal) -> tuple[int, Words]:
        """Where the window starts, and its words with the fix made. It leaves no stub of a sentence out."""
        reach, words = self._settings.reach, fix.applied_to(sentence.words)
        if len(sentence.words) <= self._settings.short_sentence:
            return 0, words
        first, last = fix.start - reach, fix.start + len(fix.options[0]) + reach
        first, last = first if first > 3 else 0, last if last < len(words) - 3 else len(words)
        return first, words[first:last]

    def _results(self, sentence: ReadSentence, fix: Proposal, encoding: Encoding) -> Iterator[Proposal]:
        settings, (first, window) = self._settings, self._window(sentence, fix)
        growth = len(fix.options[0]) - (fix.end - fix.start)
        after = expit(encoding.wrong)
        # The ends of a cut window look wrong for being cut, so they are not counted.
        low = first + 2 * bool(first)
        high = (
            first + len(window) - growth + (1 if first + len(window) - growth == len(sentence.words) else -2)
        )
        start, stop = fix.start - first, fix.end + growth - first
        here = float(encoding.wrong[start : max(stop, start + 1)].max())
        beside = float(after[[n for n in (start - 1, stop) if n >= 0]].max())
        doubt_before, doubt_after = (
            sentence.doubts[low:high].sum(),
            after[low - first : high + growth - first].sum(),
        )
        features = {
            FALL: float(np.clip(doubt_before - doubt_after, -2, 2)),
            "share_left": math.log((doubt_after + 0.02) / (doubt_before + 0.02)),
            "wrong_afterwards": here,
            "doubt_afterwards": float(expit(here)),
            "beside_afterwards": beside,
        }
        is_short = len(sentence.words) <= settings.short_sentence
        makes_right = (
            is_short and doubt_before >= settings.clearly_wrong and doubt_after < settings.clearly_right
        )
        settles = frozenset(
            n
            for n in range(low, high)
            if n not in fix.places
            and after[n - first + growth * (n >= fix.end)] < settings.explained_away * sentence.doubts[n]
        )
        if features[FALL] > 0:
            is_clearly_wrong = is_short and sentence.doubts[fix.start] >= settings.clearly_wrong
            bonus = settings.makes_right * (makes_right + (is_clearly_wrong and _sounds_alike(sentence, fix)))
            yield replace(fix, features=fix.features | features, settles=settles, bonus=bonus)
        if fix.rule is None and (whole := self._completed(sentence, fix, window, encoding, first)):
            proposal, chance = whole
            left = 1 - chance
            features |= {
                "wrong_afterwards": here + math.log(left),
                "doubt_afterwards": float(expit(here)) * left,
            }
            features |= {FALL: features[FALL] + chance, "beside_afterwards": beside * left, "completed": 1.0}
            yield replace(proposal, features=fix.features | features, settles=settles)

    def _completed(
        self, sentence: ReadSentence, fix: Proposal, window: Words, encoding: Encoding, first: int
    ) -> tuple[Proposal, float] | None:
        """The fix together with a second change that it calls for: "is depends" goes on to "depends"."""
        start, stop = fix.start - first, fix.start + len(fix.options[0]) - first
        growth = len(fix.options[0]) - (fix.end - fix.start)
        for index in range(max(start - 1, bool(first)), min(stop + 1, len(window))):
            for second in self._fixer.fixes(window, encoding, index, self._settings.completes):
                low, high = min(start, second.start), max(stop, second.end)
                words = window[low : second.start] + second.words + window[second.end : high]
                span = low + first, high + first - growth
                if words != sentence.words[slice(*span)]:
                    return replace(fix, start=span[0], end=span[1], options=(words,)), min(
                        second.chance, 0.99
                    )
        return None


def _sounds_alike(sentence: ReadSentence, fix: Proposal) -> bool:
    """Of several fixes that read well, the writer meant the one that sounds the same: here → hear."""
    old, new = (" ".join(words).lower() for words in (sentence.words[fix.start : fix.end], fix.options[0]))
    is_other_word = old != new and (verb_lemma(old) or old) != (verb_lemma(new) or new)
    return min(len(old), len(new)) > 3 and is_other_word and sound(old) == sound(new.replace("'", ""))
