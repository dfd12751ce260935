"""Applies edit labels to a sentence, with the capitals that each change brings."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from verbena.engine import edit_labels
from verbena.engine.encoder.runtime import Encoder, Encoding
from verbena.grammar.words import MID_ADVERBS, forms_of
from verbena.text.lexicon import Lexicon
from verbena.text.morphology import verb_lemma
from verbena.text.tokens import Words, capitalised, is_word

_FULL_STOPS = {".", "?", "!"}


class LabelFix(NamedTuple):
    """`words` replace `start:end`. `guessed` says that no label of the encoder gave them."""

    start: int
    end: int
    words: Words
    label: str
    chance: float
    guessed: bool = False


class LabelFixer:
    def __init__(self, encoder: Encoder, lexicon: Lexicon) -> None:
        self._encoder, self._lexicon = encoder, lexicon

    def fixes(self, words: Words, encoding: Encoding, index: int, least: float) -> Iterator[LabelFix]:
        """The fixes at one position whose labels have at least this chance."""
        for labels, chances in (
            (self._encoder.replacements, encoding.replacements[index]),
            (self._encoder.insertions, encoding.insertions[index]),
        ):
            for number in np.flatnonzero(chances >= math.log(least)).tolist():
                if "|" in labels[number] and (
                    fix := self.fix(words, index, labels[number], math.exp(chances[number]))
                ):
                    yield fix

    def fix(self, words: Words, start: int, label: str, chance: float) -> LabelFix | None:
        """None where the label makes no sense here."""
        end = start + edit_labels.length(label)
        source = words[start:end]
        target = edit_labels.render(label, source) if end <= len(words) else None
        if target is None or not self._is_sound(source, target):
            return None
        target = _be_after_i(words[:start], _be_for_have(source, target))
        if end == len(words) and set(source) & _FULL_STOPS and not set(target[-1:]) & _FULL_STOPS:
            return None  # Joining two sentences would need the next one.
        end, target = self._with_capitals(words, start, end, target)
        return None if target == words[start:end] else LabelFix(start, end, target, label, chance)

    def _is_sound(self, source: Words, target: Words) -> bool:
        """A fix invents no word, and doesn't turn British spelling into American or back."""
        added = {word.lower() for word in target if is_word(word)} - {word.lower() for word in source}
        respells = any(self._lexicon.same_word(new, old) for new in added for old in source)
        # An unknown word is no likelier to be a name than a dish.
        names = (word for word in target if word.lower() in source and word not in source)
        return not respells and all(map(self._lexicon.knows, (*added, *names)))

    def _with_capitals(self, words: Words, start: int, end: int, target: Words) -> tuple[int, Words]:
        """Takes in the next word where it starts, or no longer starts, a sentence."""
        opens = not any(map(is_word, words[:start])) and any(map(is_word, words[start : start + 1]))
        following = "".join(words[end : end + 1])
        recased = following
        if (opens and not target) or set(target[-1:]) & _FULL_STOPS:
            recased = capitalised(following)
        elif opens and start == end and is_word(target[0]):
            recased = self._inside_sentence(following)
        if opens and target:
            moved = (self._inside_sentence(word) if word == words[start] else word for word in target[1:])
            target = (capitalised(target[0]), *moved)
        return (end, target) if recased == following else (end + 1, (*target, recased))

    def _inside_sentence(self, word: str) -> str:
        keeps_capital = (
            word.lower() in self._lexicon.names
            or not self._lexicon.knows(word)
            or word.partition("'")[0] == "I"
        )
        return word if keeps_capital else word.lower()


def _be_for_have(source: Words, target: Words) -> Words:
    """A label can't copy "have" as "be", so its tense and number are put back: he has ten years → he is."""
    if source[:1] not in (("have",), ("has",)) or verb_lemma("".join(target[:1])) != "be":
        return target
    # "Has" for "was", and "have been" for "were", are changes of tense.
    if len(source) < 3 and (len(target) == 1 or "been" in source or "VBN" in forms_of(source[-1])):
        return target
    return ("is" if source[0] == "has" else "are", *target[1:])


def _be_after_i(before: Words, target: Words) -> Words:
    """Labels spell out the forms of "be", and few have "am": when I will be → when I am."""
    *_, joiner, subject = ("", "", *(word.lower() for word in before if word not in MID_ADVERBS))
    is_alone = subject == "i" and joiner not in ("and", "or", "nor")
    return ("am", *target[1:]) if is_alone and target[:1] == ("are",) else target
