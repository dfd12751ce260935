"""Finds a sentence's misspelt words, and gathers the evidence on which of the near ones fit there."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from rapidfuzz.distance import OSA
from scipy.special import expit, softmax

from verbena.engine.edit_labels import SPELLING
from verbena.engine.encoder.pieces import MASK
from verbena.engine.encoder.runtime import Encoder
from verbena.engine.linear import Weights, weighted
from verbena.engine.sentence import ReadSentence
from verbena.engine.settings import EngineSettings
from verbena.engine.spelling.candidates import NearWords
from verbena.grammar.words import BE, BEFORE_A_BASE_FORM, MID_ADVERBS
from verbena.model import Array
from verbena.text.lexicon import Lexicon
from verbena.text.morphology import lemmas, verb_lemma, verb_tags
from verbena.text.sounds import sound
from verbena.text.tokens import Words

_LONGEST_WORD = 24
# A shorter word in capitals is taken for initials.
_LONGEST_INITIALS = 5
# A word this long is hardly ever one change from another by chance.
LONG_WORD = 9
_BEFORE_A_PARTICIPLE = BE | {"have", "has", "had", "haven't", "hasn't", "hadn't"}
_FLOOR = -18.0
# For a word that the encoder can't guess, such as most names: neither likely nor ruled out.
_NO_GUESS = -10.0
# How much lower in log-probability a guess is when the word is hidden.
_HARDER_HIDDEN = -3.0
_LOOKS_MISSPELT = math.log(0.2)
# Writers coin these freely: problematise, Americanization, barwoman.
_COINED = re.compile(r"(.{6,})i[sz](?:e[sd]?|ing|ations?)")
# Any adjective of one syllable that needs no doubling can be compared: proudest.
_COMPARED = re.compile(r"([^aeiou]*(?:[aeiou]{2}[^aeiouy]|[aeiou][^aeiouy]{2,}))(?:er|est)")
_PERSON = re.compile(
    r"(bar|sales|shop|post|police|camera|business|sports|news|fire)(?:(?:wo)?m[ae]n|girls?|boys?)"
)


@dataclass(frozen=True)
class Respelling:
    sentence: ReadSentence
    index: int
    candidates: list[Words]
    features: dict[str, Array]
    chances: Array

    @property
    def is_a_split(self) -> bool:
        """Whether the best candidate is the typed letters with a space, which no examiner has put there."""
        best = self.chances.argmax()
        return bool(self.features["split"][best] and not self.features["seen"][best])

    def single_slips(self) -> Respelling:
        """With only the candidates that are one word, and one change away."""
        kept = np.flatnonzero((self.features["split"] == 0) & (self.features["distance"] == 1))
        return replace(
            self,
            candidates=[self.candidates[n] for n in kept],
            features={name: values[kept] for name, values in self.features.items()},
            chances=self.chances[kept] / self.chances[kept].sum(),
        )


class Speller:
    def __init__(
        self, encoder: Encoder, lexicon: Lexicon, piece_counts: Array, settings: EngineSettings
    ) -> None:
        self._encoder, self._lexicon, self._settings = encoder, lexicon, settings
        self._piece_counts, self._near = piece_counts, NearWords(lexicon)

    def respellings(self, sentences: Sequence[ReadSentence], weights: Weights) -> list[Respelling]:
        """A word is hidden for a second pass only where `weights` find no clear winner without one."""
        unknown = [
            (sentence, index, candidates)
            for sentence in sentences
            for index in range(len(sentence.words))
            if (candidates := self._candidates(sentence, index))
        ]
        intended = self._encoder.guess_intended([(s.encoding, index) for s, index, _ in unknown])

        def respelling(n: int, masked: Array | None = None) -> Respelling:
            sentence, index, candidates = unknown[n]
            features = self._features(sentence.words[index], candidates, masked, intended[n])
            return Respelling(sentence, index, candidates, features, softmax(weighted(features, weights)))

        found = list(map(respelling, range(len(unknown))))
        unclear = [n for n, each in enumerate(found) if each.chances.max() < self._settings.clear_respelling]
        blanks = self._encoder.guess_masked([self._hidden(*unknown[n][:2]) for n in unclear])
        for n, blank in zip(unclear, blanks, strict=True):
            found[n] = respelling(n, blank.guesses[0])
        return self._with_splits_read(found)

    def _with_splits_read(self, found: list[Respelling]) -> list[Respelling]:
        """A guess is of one word, so only reading shows that "ten is" is no respelling of "tenis"."""
        splits = [n for n, each in enumerate(found) if each.is_a_split]
        split = [(_with_best(found[n]), found[n].sentence.plain.story) for n in splits]
        for n, encoding in zip(splits, self._encoder.read(split), strict=True):
            if expit(encoding.wrong[found[n].index :][:2]).max() >= self._settings.bad_split:
                found[n] = found[n].single_slips()
        return [each for each in found if each.candidates]

    def _hidden(self, sentence: ReadSentence, index: int) -> Words:
        """Few words can be guessed with a capital, so a first word is hidden behind "And"."""
        reach, words = self._settings.spelling_reach, sentence.words
        before = ("And",) if index == sentence.first_word else words[:index][-reach:]
        return (*before, MASK, *words[index + 1 :][:reach])

    def _candidates(self, sentence: ReadSentence, index: int) -> list[Words]:
        word, opens = sentence.words[index], index == sentence.first_word
        is_a_name = word.istitle() and sentence.doubts[index] < self._settings.least_doubt
        # A slip can make a rare real word: "my foots".
        looks_misspelt = word.isalpha() and sentence.encoding.replacements[index, SPELLING] >= _LOOKS_MISSPELT
        if (
            is_a_name
            or index in sentence.foreign
            or len(word) > _LONGEST_WORD
            or not (looks_misspelt or self._is_unknown(word))
            or self._is_coined(word)
        ):
            return []
        owner = word.removesuffix("'s")
        near = [
            c for c in self._near.candidates(owner, opens) if not self._lexicon.same_word(" ".join(c), owner)
        ]
        irregular = next(self._near.irregular(owner.lower()), None)
        if irregular and word.endswith("ed"):
            near = _fitting_the_helper(near, irregular[0], sentence.words[:index])
        elif len(owner) >= LONG_WORD and not irregular and any(OSA.distance(owner, c[0]) == 1 for c in near):
            near = [c for c in near if len(c) == 1]  # "Importants" is not "import ants".
        return near if owner == word else [(*c[:-1], _with_apostrophe(c[-1], owner)) for c in near]

    def _is_unknown(self, word: str) -> bool:
        plain = len(word) > 1 and word.replace("'", "").replace("-", "").isalpha()
        return (
            plain
            and not self._lexicon.knows(word)
            and not (word.isupper() and len(word) <= _LONGEST_INITIALS)
        )

    def _is_coined(self, word: str) -> bool:
        """Formed by rule from a known word, though too rare for the lexicon."""
        verb, compared = _COINED.fullmatch(word), _COMPARED.fullmatch(word)
        is_a_verb = verb and any(self._lexicon.knows(verb[1] + ending) for ending in ("", "ic"))
        is_formed = is_a_verb or _PERSON.fullmatch(word) or (compared and lemmas(compared[1], "ADJ"))
        return bool(is_formed) and not self._lexicon.knows(word)

    def _features(
        self, typed: str, candidates: Sequence[Words], masked: Array | None, intended: Array
    ) -> dict[str, Array]:
        word = typed.lower().removesuffix("'s")
        fits = intended + _HARDER_HIDDEN if masked is None else masked
        irregular = set(self._near.irregular(word))
        irregular |= {(verb_lemma(form[0]) or "",) for form in irregular if len(candidates) == 1}
        rows = []
        for candidate in candidates:
            parts = [part.lower().removesuffix("'s") for part in candidate]
            spelt, longest = "".join(parts), max(parts, key=len)
            column = self._encoder.column(self._lexicon.names.get(longest, longest))
            count = min(self._lexicon.counts.get(part, 0) for part in parts) + 1
            # A guess is about a word's first piece, of whose uses this word has only a share.
            share = min(math.log(count / (self._piece_counts[column] + 1)), 0)
            is_irregular = tuple(parts) in irregular
            rows.append(
                {
                    "distance": 1 if is_irregular else OSA.distance(word, spelt),
                    "sound": 0 if is_irregular else OSA.distance(sound(word), sound(spelt)),
                    "intended": max(intended[column], intended[self._encoder.column(candidate[0])])
                    if column >= 0
                    else _NO_GUESS,
                    "fit": max(fits[column] + share, _FLOOR) if column >= 0 else _NO_GUESS,
                    "share": share,
                    "count": math.log(count),
                    "seen": math.log1p(self._lexicon.respellings(word).get(" ".join(parts), 0)),
                    "same_start": word[0] == spelt[0] or is_irregular,
                    "same_end": word[-1] == spelt[-1],
                    "same_letters": set(word) == set(spelt),
                    "same_number": word.endswith("s") == spelt.endswith("s"),
                    "shorter": len(spelt) < len(word),
                    "name": parts[0] in self._lexicon.names and typed.islower(),
                    "irregular": is_irregular,
                    "split": len(candidate) > 1 and not is_irregular,
                }
            )
        return {name: np.array([row[name] for row in rows], float) for name in rows[0]}


def _fitting_the_helper(near: list[Words], past: str, before: Words) -> list[Words]:
    """For a verb that was given -ed: "didn't buyed" is "didn't buy", and "have swimmed" not "have swam"."""
    *_, helper = ("", *(word for word in map(str.lower, before[-3:]) if word not in MID_ADVERBS))
    if helper in BEFORE_A_BASE_FORM or helper == "did":
        return [(verb_lemma(past) or past,)]
    if helper in _BEFORE_A_PARTICIPLE:
        return [each for each in near if "VBN" in verb_tags(each[0]) or "VBD" not in verb_tags(each[0])]
    return near


def _with_best(respelling: Respelling) -> Words:
    words, index = respelling.sentence.words, respelling.index
    return (*words[:index], *respelling.candidates[respelling.chances.argmax()], *words[index + 1 :])


def _with_apostrophe(word: str, typed: str) -> str:
    """A respelling of the word before "'s". An ending in -s takes no other: not "wants's" or "friends's"."""
    if word.endswith("s") and word[:1].islower() and word not in lemmas(word, "NOUN"):
        return word + "'" * typed.endswith("s")
    return word + "'s"
