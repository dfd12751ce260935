"""Finds the words that an unknown word may be a slip for, with RapidFuzz."""

from __future__ import annotations

import re
from collections.abc import Iterator

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from verbena.engine.spelling.similarity import syllables
from verbena.grammar.points import POINTS
from verbena.grammar.word_classes import CLASSES
from verbena.text.lexicon import Lexicon
from verbena.text.morphology import inflect, lemmas, verb_tags
from verbena.text.offensive import is_offensive
from verbena.text.tokens import Words, capitalised

# Counts in 50 million native words.
_RAREST_SUGGESTION = 8
_WELL_KNOWN = 300
_NEAREST = 16
_SHORTEST_REGULAR = 4
_ONE_LETTER_WORDS = ("a", "i")
_REGULAR_ENDINGS = {"ed": ("VBD", "VBN"), "d": ("VBD", "VBN"), "s": ("NNS",), "es": ("NNS",)}
_NEGATIVE_PREFIXES = ("un", "in", "im", "il", "ir", "dis")
_NUMBERS = CLASSES["numbers"] | {
    number[:-1] + "ies" for number in CLASSES["numbers"] if number.endswith("ty")
}
_PHRASES = POINTS["one-word-or-two"].words["often_run_together"]
_RUN_TOGETHER = {phrase.replace(" ", ""): tuple(phrase.split()) for phrase in _PHRASES}


class NearWords:
    def __init__(self, lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        common = (word for word, count in lexicon.counts.items() if count >= _RAREST_SUGGESTION)
        self._words = np.array(list(filter(str.isascii, common)), object)
        self._lengths = np.fromiter(map(len, self._words), np.int32)
        self._letters = np.fromiter(map(_letter_bits, self._words), np.uint32)

    def candidates(self, typed: str, opens: bool) -> list[Words]:
        """In the case that the word was typed in. `opens` says that it is a sentence's first."""
        word = typed.lower()
        # A word with an accent is more likely foreign than badly misspelt.
        reach = 1 if len(word) < 4 or not word.isascii() else 2 if len(word) < 7 else 3
        # A cheap first cut: each edit brings in, and takes out, at most one letter.
        letters = np.uint32(_letter_bits(word))
        differing = np.maximum(
            np.bitwise_count(self._letters & ~letters), np.bitwise_count(letters & ~self._letters)
        )
        possible = self._words[(differing <= min(reach, 2)) & (abs(self._lengths - len(word)) <= 2)].tolist()
        near = process.extract(word, possible, scorer=OSA.distance, score_cutoff=reach, limit=_NEAREST)
        splits = list(self._split(word))
        # "Alot" is "a lot": offering "lot" would lose a word.
        beheaded = {second for first, second in splits if first in _ONE_LETTER_WORDS}
        # Nor is "unuseful" a slip for "useful".
        beheaded |= set(self._negated(word))
        irregular = list(self.irregular(word))
        seen = self._lexicon.respellings(word)
        matches = [m for m in dict.fromkeys([*(match for match, _, _ in near), *seen]) if m not in beheaded]
        if seen:
            # No word further off beats what examiners wrote for this slip: "begginer" is not "beggar".
            furthest = max(OSA.distance(word, m) for m in seen)
            matches = [m for m in matches if OSA.distance(word, m) <= max(furthest, 2)]
        if len(word) > _SHORTEST_REGULAR and irregular and not self._lexicon.knows(word):
            # "Swimed" is a form of "swim", and "puppys" of "puppy": not "swimmer", or "puppets".
            matches = [m for m in matches if m[-1] == word[-1] and OSA.distance(m, word) == 1]
        if word.startswith("un") and self._negated(word):
            # Its parts are spelt right, so "unforgetting" is no slip for "unforgiving".
            matches = [m for m in matches if m in seen or OSA.distance(m, word) == 1]
        if typed.islower():
            # "Thort" is not "Thor", but "londn" is "London".
            matches = [
                m for m in matches if m not in self._lexicon.names or (len(m) > 4 and self._is_well_known(m))
            ]
        # Only the spelling can tell which name or number is meant: "Wensday" is not "Sunday".
        names = [m for m in matches if m in self._lexicon.names and self._is_well_known(m)]
        for rivals in (names, list(filter(_NUMBERS.__contains__, matches))):
            least = min((OSA.distance(word, m) for m in rivals), default=0)
            matches = [m for m in matches if m not in rivals or OSA.distance(word, m) == least]
        found = [*zip(matches, strict=True), *irregular, *splits]
        found = [candidate for candidate in found if not any(map(is_offensive, candidate))]
        if typed[0].isupper() and not opens:
            # Probably a name: only a slip in a well-known word is mended.
            found = [c for c in found if self._is_well_known(c[0]) and len(c) == 1]
        if typed.isupper():
            # One name is not a slip for another: HERBERTO, HERBERT.
            found = [c for c in found if c[0] not in self._lexicon.names or self._is_well_known(c[0])]
            return [(c[0].upper(),) for c in found if OSA.distance(word, " ".join(c)) == 1 == len(c)]
        cased = [tuple(self._lexicon.names.get(part, part) for part in candidate) for candidate in found]
        return list(dict.fromkeys((capitalised(c[0]), *c[1:]) if typed[0].isupper() else c for c in cased))

    def irregular(self, word: str) -> Iterator[Words]:
        """Mends an affix that the word does not take (buyed, cames, thirtys), "unpolite" and "infact"."""
        if word in _RUN_TOGETHER:
            yield _RUN_TOGETHER[word]
        if word.endswith("s") and "VBD" in verb_tags(word[:-1]) and not self._lexicon.knows(word):
            yield (word[:-1],)
        if word.endswith("ys") and self._lexicon.knows(word[:-2] + "ies") and not self._lexicon.knows(word):
            yield (word[:-2] + "ies",)
        for stem in self._negated(word):
            opposites = [prefix + stem for prefix in _NEGATIVE_PREFIXES] + [re.sub("ful$", "less", stem)]
            yield from ((each,) for each in opposites if each != stem and self._lexicon.knows(each))
        for ending, degree in (("er", "more"), ("est", "most")):
            stem = word.removesuffix(ending)
            if stem != word and syllables(stem) > 1 and lemmas(stem, "ADJ") and not self._lexicon.knows(word):
                yield degree, stem
        for ending, tags in _REGULAR_ENDINGS.items():
            stem = word.removesuffix(ending)
            for base in (stem, re.sub(r"(.)\1$", r"\1", stem)) if stem != word else ():
                yield from (
                    (form,) for tag in tags if (form := inflect(base, tag)) and self._lexicon.knows(form)
                )

    def _negated(self, word: str) -> list[str]:
        """The adjective or adverb that is left without a negative prefix."""
        stems = (word.removeprefix(prefix) for prefix in _NEGATIVE_PREFIXES if word.startswith(prefix))
        adjectives = (
            s for s in stems if lemmas(s, "ADJ") or lemmas(s, "ADV") or {"VBN", "VBG"} & set(verb_tags(s))
        )
        return [] if self._lexicon.knows(word) else [stem for stem in adjectives if len(stem) > 3]

    def _is_well_known(self, word: str) -> bool:
        return self._lexicon.counts.get(word, 0) >= _WELL_KNOWN

    def _split(self, word: str) -> Iterator[Words]:
        for cut in range(1, len(word) - 1):
            halves = word[:cut], word[cut:].lstrip("-")
            if all(
                self._lexicon.counts.get(half, 0) >= _WELL_KNOWN * (100 if len(half) < 3 else 1)
                for half in halves
            ):
                yield halves


def _letter_bits(word: str) -> int:
    return sum({1 << byte % 32 for byte in word.encode()})
