"""Reads a sentence again with a fix made, to see whether the fix makes it right.

A fix that is read again must lower the doubt. So accepting one can't bring up its opposite. Reading costs
time, and gains little where a sentence has other mistakes, so there few fixes are read again.
"""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
from scipy.special import expit

from verbena.engine.checkers.grammar import COMMA, NUMBER, ORDER
from verbena.engine.checkers.label_fixes import LabelFixer
from verbena.engine.checkers.proposal import Proposal
from verbena.engine.checkers.spelling import IS_A_WORD
from verbena.engine.encoder.runtime import Encoding
from verbena.engine.imperatives import read_after_cues
from verbena.engine.resources import Resources
from verbena.engine.sentence import ReadSentence
from verbena.engine.spelling.similarity import is_derived, sounds_alike
from verbena.grammar.words import AUXILIARIES, forms_of, spelt_out, verbs_of
from verbena.model import Array
from verbena.text.story import is_past
from verbena.text.tokens import Words, is_word

# The feature that only a proposal that was read again has.
FALL = "fall"
# The feature that is 1 for a fix that the second reading added to.
COMPLETED = "completed"


class _Trial(NamedTuple):
    """A fix, and the words around it with the fix made. They begin at `first` in the sentence."""

    sentence: ReadSentence
    fix: Proposal
    first: int
    window: Words

    @property
    def span(self) -> tuple[int, int]:
        """Where the new words stand in the window."""
        start = self.fix.start - self.first
        return start, start + len(self.fix.options[0])

    @property
    def judged(self) -> range:
        """The sentence's positions whose doubt counts. The ends of a cut window look wrong for being cut."""
        last = self.first + len(self.window) - self.fix.growth
        return range(
            self.first + 2 * bool(self.first), last + (1 if last == len(self.sentence.words) else -2)
        )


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
            (() if trial.first else trial.sentence.cue, trial.window, trial.sentence.plain.story)
            for _, trials in plans
            for trial in trials
        ]
        encodings = iter(read_after_cues(self._encoder, windows))
        return [
            [*standing, *(result for trial in trials for result in self._results(trial, next(encodings)))]
            for standing, trials in plans
        ]

    def _plan(self, sentence: ReadSentence, proposals: list[Proposal]) -> tuple[list[Proposal], list[_Trial]]:
        """The proposals that stand as they are, and those worth the time of reading again."""
        standing: list[Proposal] = []
        tried: list[Proposal] = []
        settled: set[int] = set()
        for fix in sorted(proposals, key=lambda proposal: -proposal.score):
            # Any respelling reads better than an unknown word, and its fit is already measured.
            is_unknown = fix.checker == "spelling" and not fix.features[IS_A_WORD]
            if fix.certain or is_unknown or _ends_an_open_sentence(sentence, fix):
                standing.append(fix)
            elif not fix.features or fix.checker == "spelling":
                tried.append(fix)
            elif not settled.isdisjoint(fix.places):
                continue
            elif self._is_worth_trying(sentence, fix, len(tried)) or self._may_mend_twice(fix, proposals):
                tried.append(fix)
            else:
                standing.append(fix)
                settled.update(fix.places if fix.score >= self._settings.sure else ())
        return standing, [self._trial(sentence, fix) for fix in tried]

    def _is_worth_trying(self, sentence: ReadSentence, fix: Proposal, tried: int) -> bool:
        settings = self._settings
        is_lone = sentence.doubt_outside(fix.start - 1, fix.end + 1) < settings.hardly_any
        if is_lone and settings.is_short(sentence.words) and COMMA not in fix.features:
            least = settings.long_shot if tried < settings.tries else settings.promising
        elif ORDER in fix.features:
            # The first pass scores moves low, since their chance is shared between labels of several lengths.
            least = settings.promising_move
        else:
            least = settings.promising if fix.rule == "verb-choice" else settings.sure
        return least <= fix.score < settings.sure

    def _may_mend_twice(self, fix: Proposal, proposals: list[Proposal]) -> bool:
        """Only reading again shows that "this old houses" needs "these" or "house", but not both."""
        settings = self._settings
        near = (
            p for p in proposals if 0 < abs(p.start - fix.start) < settings.reach and p.checker == fix.checker
        )
        return (
            NUMBER in fix.features
            and min(fix.score, max((p.score for p in near), default=0)) >= settings.promising
        )

    def _trial(self, sentence: ReadSentence, fix: Proposal) -> _Trial:
        reach, words = self._settings.reach, fix.applied_to(sentence.words)
        if self._settings.is_short(sentence.words) or not fix.features:
            return _Trial(sentence, fix, 0, words)
        first, last = fix.start - reach, fix.start + len(fix.options[0]) + reach
        # No stub of a sentence is left out.
        first, last = first if first > 2 else 0, last if last < len(words) - 2 else len(words)
        return _Trial(sentence, fix, first, words[first:last])

    def _results(self, trial: _Trial, encoding: Encoding) -> Iterator[Proposal]:
        sentence, fix, first, _ = trial
        (start, stop), judged, after = trial.span, trial.judged, expit(encoding.wrong)
        here = float(encoding.wrong[start : max(stop, start + 1)].max())
        beside = float(after[[n for n in (start - 1, stop) if n >= 0]].max())
        doubt_before = sentence.doubts[judged.start : judged.stop].sum()
        doubt_after = after[judged.start - first : judged.stop + fix.growth - first].sum()
        settles = frozenset(
            n
            for n in judged
            if n not in fix.places
            and sentence.doubts[n] >= self._settings.least_doubt
            and after[n - first + fix.growth * (n >= fix.end)]
            < self._settings.explained_away * sentence.doubts[n]
        )

        if not fix.features:
            yield replace(fix, score=self._rule_score(trial, after), settles=settles)
            return

        def features(mended: float) -> dict[str, float]:
            """`mended` is the chance that a second change takes away the doubt that is left."""
            return fix.features | {
                FALL: float(np.clip(doubt_before - doubt_after, -2, 2)) + mended,
                "share_left": math.log((doubt_after + 0.02) / (doubt_before + 0.02)),
                "wrong_afterwards": here + math.log(1 - mended),
                "doubt_afterwards": float(expit(here)) * (1 - mended),
                "beside_afterwards": beside * (1 - mended),
                COMPLETED: float(mended > 0),
            }

        is_a_swap = fix.rule == "verb-choice"
        if self._is_a_better_verb(trial, encoding) if is_a_swap else doubt_after < doubt_before:
            bonus = self._bonus(trial, doubt_before, doubt_after)
            yield replace(fix, features=features(0), settles=settles, bonus=bonus)
        if fix.rule is None and (whole := self._completed(trial, encoding)):
            proposal, chance = whole
            yield replace(proposal, features=features(chance), settles=settles)

    def _is_a_better_verb(self, trial: _Trial, encoding: Encoding) -> bool:
        """The new verb is less doubted, and makes no other word wrong: not "remind me to your aunt"."""
        (sentence, fix, *_), (start, stop) = trial, trial.span
        elsewhere = np.delete(expit(encoding.wrong), slice(start, stop)).sum()
        rise = elsewhere - sentence.doubt_outside(fix.start, fix.end)
        # A few words cut from a long sentence raise doubts of their own.
        harms = self._settings.is_short(sentence.words) and rise >= self._settings.hardly_any
        return bool(encoding.wrong_verb[start] < sentence.encoding.wrong_verb[fix.start] and not harms)

    def _rule_score(self, trial: _Trial, after: Array) -> float:
        """The odds of a rule's fix grow as the doubt in its words and their neighbours shrinks.

        Rules fire too seldom in essays for their scores to be fitted.
        """
        fix, first = trial.fix, max(trial.fix.start - 1, 0)
        old, new = trial.sentence.doubts[first : fix.end + 1].sum(), after[first : trial.span[1] + 1].sum()
        return float(old / (old + self._settings.rule_fall * new))

    def _bonus(self, trial: _Trial, doubt_before: float, doubt_after: float) -> float:
        settings, (sentence, fix, *_) = self._settings, trial
        if not settings.is_short(sentence.words) or fix.score >= settings.sure:
            return 0.0
        source, option = sentence.words[fix.start : fix.end], fix.options[0]
        makes_right = doubt_before >= self._clearly_wrong(source, option) and doubt_after < min(
            settings.clearly_right, doubt_before / 2
        )
        old, new = " ".join(source), " ".join(option)
        is_meant = sentence.doubts[fix.start] >= settings.clearly_wrong and (
            sounds_alike(old, new) or is_derived(old, new)
        )
        return settings.makes_right * (int(makes_right) + int(is_meant))

    def _clearly_wrong(self, source: Words, option: Words) -> float:
        settings = self._settings
        old, new = (spelt_out(tuple(word.lower() for word in words)) for words in (source, option))
        if not (old and new and verbs_of(old[-1]) & verbs_of(new[-1])):
            return settings.clearly_wrong
        if _changes_tense(old, new):
            return settings.clearly_wrong_tense
        is_a_form = len(old) == len(new) == 1 and old != new
        return settings.clearly_wrong_form if is_a_form else settings.clearly_wrong

    def _completed(self, trial: _Trial, encoding: Encoding) -> tuple[Proposal, float] | None:
        """The fix together with a second change that it calls for: "is depends" goes on to "depends"."""
        (sentence, fix, first, window), (start, stop) = trial, trial.span
        for index in range(max(start - 1, bool(first)), min(stop + 1, len(window))):
            for second in self._fixer.fixes(window, encoding, index, self._settings.completes):
                low, high = min(start, second.start), max(stop, second.end)
                words = window[low : second.start] + second.words + window[second.end : high]
                whole = replace(fix, start=low + first, end=high + first - fix.growth, options=(words,))
                if words != sentence.words[whole.start : whole.end]:
                    return whole, min(second.chance, 0.99)
        return None


def _ends_an_open_sentence(sentence: ReadSentence, fix: Proposal) -> bool:
    """A sentence that is being typed would always read better with a full stop, or without its last word."""
    is_at_the_end = fix.end == len(sentence.words) and is_word(sentence.words[-1])
    return is_at_the_end and not any(map(is_word, fix.options[0][-1:]))


def _changes_tense(old: Words, new: Words) -> bool:
    """Whether a verb gains or loses a helper, or goes between past and present."""
    if len(old) == len(new) == 1:
        return is_past(old[0]) != is_past(new[0]) and forms_of(new[0]).isdisjoint(("VB", "VBG"))
    return new[0] != "be" and not AUXILIARIES.isdisjoint((*old[:-1], *new[:-1]))
