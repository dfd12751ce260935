"""Respells unknown words: the encoder says which of the near ones fit the sentence."""

from __future__ import annotations

import math
from collections.abc import Iterator

import numpy as np

from verbena.engine.checkers.proposal import Proposal
from verbena.engine.edit_labels import SPELLING
from verbena.engine.resources import Resources
from verbena.engine.sentence import ReadSentence
from verbena.engine.spelling.similarity import syllables
from verbena.engine.spelling.speller import LONG_WORD, Respelling
from verbena.grammar.words import DAYS, MONTHS

# The feature that is 1 where the respelt word is itself English: "my foots".
IS_A_WORD = "is_a_word"
# Two changes turn a word this short into many others.
_SHORT_WORD = 5
_UNLIKE_ANY_NAME = DAYS | {month for month in MONTHS if len(month) > len("august")}
_RUNNER_UP = 0.12
_MOST_OPTIONS = 3


class SpellingChecker:
    def __init__(self, resources: Resources) -> None:
        self._speller, self._weights = resources.speller, resources.rankers["spelling"]
        self._lexicon, self._settings = resources.lexicon, resources.settings

    def propose(self, sentences: list[ReadSentence]) -> list[list[Proposal]]:
        found: dict[int, list[Proposal]] = {id(sentence): [] for sentence in sentences}
        for respelling in self._speller.respellings(sentences, self._weights):
            found[id(respelling.sentence)] += self._proposals(respelling)
        return list(found.values())

    def _proposals(self, respelling: Respelling) -> Iterator[Proposal]:
        sentence, index, settings = respelling.sentence, respelling.index, self._settings
        word = sentence.words[index]
        chances = respelling.chances
        is_everyday = respelling.features["count"] >= math.log(settings.everyday_count)
        first, *others = np.argsort(-chances)[:_MOST_OPTIONS]
        is_offered = (chances >= _RUNNER_UP) & is_everyday & (respelling.features["name"] == 0)
        options = tuple(respelling.candidates[n] for n in (first, *(n for n in others if is_offered[n])))
        if options[0][0].lower() == word.lower()[:-1] + "'t":
            options = options[:1]  # "Can" would turn "cant" round.
        best = {name: float(values[first]) for name, values in respelling.features.items()}
        keeps_syllables = syllables(word) == syllables(" ".join(options[0]))
        is_far = best["distance"] > 1 and (len(word) <= _SHORT_WORD or not keeps_syllables)
        slip = best["distance"] + best["sound"] + (not best["same_start"]) + is_far
        is_a_date = options[0][0].lower() in _UNLIKE_ANY_NAME
        if (best["distance"] == 1 and len(word) >= LONG_WORD) or (is_a_date and best["same_letters"]):
            slip = 1
        # The further a word is from what was typed, the better it must fit: "we eat simit" is not "summit".
        if best["fit"] < settings.least_fit + settings.fit_a_slip * (min(slip, 3) - 1):
            return
        # A short, rare word that sounds different is near by chance: "mansaf" is a dish, and not "mansa".
        if best["sound"] and not is_everyday[first] and len(word) < LONG_WORD:
            return
        features = {
            "wrong": float(sentence.encoding.wrong[index]),
            "label": float(sentence.encoding.replacements[index, SPELLING]),
            "best_probability": math.log(chances[first]),
            **{name: best[name] for name in ("distance", "sound", "intended", "fit", "count", "seen")},
            "may_be_name": float(word.istitle() and index != sentence.first_word),
            "has_capital": float(word.istitle()),
            IS_A_WORD: float(self._lexicon.knows(word)),
        }
        is_close = best["distance"] == 1 or (
            best["distance"] == 2 and (len(word) > _SHORT_WORD or (not best["sound"] and keeps_syllables))
        )
        # Such a word is wrong in every context. With a capital, it may be a name.
        is_no_name = word.islower() or is_a_date
        is_plain = is_close and is_everyday[first] and is_no_name and not self._lexicon.knows(word)
        # A rare word is seldom one letter from an everyday one that is long, or is said like it: "gardan".
        good_fit = settings.good_fit - settings.fit_a_slip * (slip == 1 and not best["irregular"])
        is_certain = is_plain and (sentence.doubts[index] >= settings.no_doubt or best["fit"] >= good_fit)
        yield Proposal(index, index + 1, options, features, "spelling", certain=bool(is_certain))
