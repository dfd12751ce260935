"""Turns the encoder's edit labels into proposed fixes."""

from __future__ import annotations

import math
from collections.abc import Iterator, Sequence

import numpy as np

from verbena.engine import edit_labels
from verbena.engine.encoder.runtime import KEEP_LABEL, UNKNOWN_LABEL, VERB_LABEL, Encoder
from verbena.engine.evidence import Proposal, ReadSentence
from verbena.engine.label_rules import rule_for
from verbena.model import Array
from verbena.text.lexicon import Lexicon
from verbena.text.tokens import Words, capitalised, is_word

# Hardly any label below this chance ends up shown.
_LIKELY = math.log(0.15)
_RUNNER_UP = math.log(0.12)
_MOST_OPTIONS = 3
_FULL_STOPS = {".", "?", "!"}
_INSTITUTIONS = {
    "bed",
    "church",
    "class",
    "college",
    "court",
    "hospital",
    "jail",
    "prison",
    "school",
    "university",
}
# Nouns that go without an article after these prepositions, in British or American English.
_BARE_NOUNS = {
    **dict.fromkeys(("at", "from", "in", "into", "to"), _INSTITUTIONS),
    "on": {"campus", "holiday", "stage", "television", "tv", "vacation"},
}


class GrammarFixer:
    def __init__(self, encoder: Encoder, lexicon: Lexicon) -> None:
        self._encoder, self._lexicon = encoder, lexicon

    def propose(self, sentence: ReadSentence) -> Iterator[Proposal]:
        reading = sentence.reading
        heads = (
            (self._encoder.replacements, reading.replacements, VERB_LABEL + 1),
            (self._encoder.insertions, reading.insertions, UNKNOWN_LABEL + 1),
        )
        for names, chances, first in heads:
            for index in np.flatnonzero(chances[:, first:].max(axis=1, initial=-np.inf) >= _LIKELY).tolist():
                if proposal := self._at(sentence, index, names[first:], chances[index, first:]):
                    proposal.features["kept"] = float(chances[index, KEEP_LABEL])
                    yield proposal

    def _at(
        self, sentence: ReadSentence, index: int, labels: Sequence[str], chances: Array
    ) -> Proposal | None:
        best, *others = np.argsort(-chances)[:_MOST_OPTIONS]
        fix = self._fix(sentence, index, labels[best])
        if fix is None:
            return None
        end, target = fix
        runners_up = (self._fix(sentence, index, labels[n]) for n in others if chances[n] >= _RUNNER_UP)
        options = (target, *(other[1] for other in runners_up if other and other[0] == end))
        source = sentence.words[index:end]
        rule = rule_for(labels[best], source, target, "".join(sentence.tags[end : end + 1]))
        neighbours = [n for n in (index - 1, end) if 0 <= n <= len(sentence.words) and n != index]
        features = {
            "label": float(chances[best]),
            "label_odds": float(chances[best] - np.log1p(1e-4 - np.exp(chances[best]))),
            "wrong": float(sentence.reading.wrong[index]),
            "neighbours": float(max(sentence.doubts[neighbours], default=0)),
            "inserts": float(len(target) > len(source)),
            "deletes": float(len(target) < len(source)),
            rule: 1.0,
        }
        return Proposal(index, end, rule, tuple(dict.fromkeys(options)), features)

    def _fix(self, sentence: ReadSentence, start: int, label: str) -> tuple[int, Words] | None:
        """Where the fix ends, and its words; None where the label makes no sense here."""
        words = sentence.words
        end = start + edit_labels.length(label)
        source = words[start:end]
        target = edit_labels.render(label, source) if end <= len(words) else None
        if target is None or not self._is_sound(source, target):
            return None
        if end == len(words) and set(source) & _FULL_STOPS and not set(target) & _FULL_STOPS:
            return None  # joining two sentences would need the next one
        if label == "0|the" and (
            _is_general_plural(sentence.tags[start:]) or _is_set_phrase(sentence, start)
        ):
            return None
        end, target = self._with_capitals(sentence, start, end, target)
        return None if target == words[start:end] else (end, target)

    def _is_sound(self, source: Words, target: Words) -> bool:
        """A fix invents no word, and doesn't turn British spelling into American or back."""
        added = {word.lower() for word in target if is_word(word)} - {word.lower() for word in source}
        respells = any(self._lexicon.same_word(new, old) for new in added for old in source)
        return not respells and all(map(self._lexicon.knows, added))

    def _with_capitals(
        self, sentence: ReadSentence, start: int, end: int, target: Words
    ) -> tuple[int, Words]:
        """Takes in the next word where it starts, or no longer starts, a sentence."""
        opens = start == sentence.first_word
        following = "".join(sentence.words[end : end + 1])
        recased = following
        if (opens and not target) or set(target[-1:]) & _FULL_STOPS:
            recased = capitalised(following)
        elif opens and start == end and is_word(target[0]):
            recased = self._inside_sentence(following)
        if opens and target:
            target = (capitalised(target[0]), *map(self._inside_sentence, target[1:]))
        return (end, target) if recased == following else (end + 1, (*target, recased))

    def _inside_sentence(self, word: str) -> str:
        keeps_capital = (
            word.lower() in self._lexicon.names
            or not self._lexicon.knows(word)
            or word.partition("'")[0] == "I"
        )
        return word if keeps_capital else word.lower()


def _is_general_plural(tags: Words) -> bool:
    """A plural that nothing narrows down is right with or without "the"; only other sentences could tell."""
    return tags[:1] == ("NNS",) and not set(tags[1:2]) & {"IN", "WDT", "WP", "PRP"}


def _is_set_phrase(sentence: ReadSentence, noun: int) -> bool:
    """Such as "in hospital", but not "in hospital car park" or "in hospital that he built"."""
    if not 0 < noun < len(sentence.words):
        return False
    preposition, word = (word.lower() for word in sentence.words[noun - 1 : noun + 1])
    ends = not set(sentence.tags[noun + 1 : noun + 2]) & {"NN", "NNS", "WDT", "WP"}
    return ends and word in _BARE_NOUNS.get(preposition, ())
