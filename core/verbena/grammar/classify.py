"""The one classifier of edits: which rule and point an edit falls under, and why it is needed."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from verbena.grammar.context import EditContext
from verbena.grammar.points import POINTS
from verbena.grammar.reasons import reason
from verbena.grammar.rules import rule_for
from verbena.model import Model
from verbena.text.lexicon import Lexicon
from verbena.text.tagging import Tagger
from verbena.text.tokens import Words, split_words


class Diagnosis(NamedTuple):
    rule: str
    point: str | None
    reason: str


class EditClassifier:
    def __init__(self, tagger: Tagger, lexicon: Lexicon) -> None:
        self._tagger, self._lexicon = tagger, lexicon

    def classify(
        self, words: Words, start: int, end: int, replacement: Words | None, rule: str | None = None
    ) -> Diagnosis:
        """`replacement` is for `words[start:end]`, and `rule` is what the caller already knows.

        With no replacement, `rule` is a guess at what to check, and the diagnosis has the rule `wording`.
        """
        old = words[start:end]
        if replacement is None:
            return Diagnosis("wording", None, reason("wording", old, None))
        change = EditContext(*(tuple(map(str.lower, part)) for part in (words[:start], old, replacement)))
        for point in POINTS.values():
            if found := point.recognise(change):
                return Diagnosis(point.rule, point.id, found)
        following = "".join(self._tagger.tag(words)[end : end + 1])
        rule = rule if rule and rule != "wording" else rule_for(old, replacement, following)
        return Diagnosis(rule, None, reason(rule, old, replacement))

    def classify_text(
        self, sentence: str, start: int, end: int, replacement: str | None, rule: str | None = None
    ) -> Diagnosis:
        """As `classify`, for a span of characters."""
        before, old, after = map(split_words, (sentence[:start], sentence[start:end], sentence[end:]))
        new = None if replacement is None else split_words(replacement)
        return self.classify(before + old + after, len(before), len(before + old), new, rule)


@cache
def shipped_classifier() -> EditClassifier:
    """For callers that have no engine. It needs no encoder."""
    model = Model()
    return EditClassifier(Tagger(model.read("tagger")), Lexicon(model.read("lexicon")))
