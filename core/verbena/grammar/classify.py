"""The one classifier of edits: which rule and point an edit falls under, and why it is needed."""

from __future__ import annotations

import re
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from verbena.grammar.context import EditContext
from verbena.grammar.messages import Message
from verbena.grammar.points import POINTS
from verbena.grammar.rules import doubt_reason, plain_reason, rule_for
from verbena.grammar.words import MONTHS
from verbena.model import Model
from verbena.text.lexicon import Lexicon
from verbena.text.tagging import Tagger
from verbena.text.tokens import Words, is_shouted, is_word, split_words

_CONTEXT = 400  # Characters on each side, so that an edit in a very long sentence costs no more.
_LETTERS = {"letter", "letters", "start", "prefix"}  # Slots that hold parts of a word.
_ANOTHER_LANGUAGE, _REPEATED_WORDS = POINTS["another-language"], POINTS["repeated-words"]
_FOLLOW_THEIR_NOUN = {"a", "an", "this", "these", "that", "those"}
_WORD = re.compile(r"(?<![\w-])\w+")


class Diagnosis(NamedTuple):
    rule: str
    point: str | None
    message: Message

    @property
    def reason(self) -> str:
        """In English."""
        return self.message.render()


class EditClassifier:
    def __init__(self, tagger: Tagger, lexicon: Lexicon) -> None:
        self._tagger, self._lexicon = tagger, lexicon

    def classify(
        self, words: Words, start: int, end: int, replacement: Words | None, rule: str | None = None
    ) -> Diagnosis:
        """`replacement` is for `words[start:end]`, and `rule` is what the caller already knows.

        With no replacement, `rule` is a guess at what to check, and the diagnosis has the rule `wording`.
        """
        known = rule if rule in {"verb-choice", "spelling"} else None
        context = EditContext(words, start, end, replacement or (), self._tagger, self._lexicon, known)
        # Other points would take a word of another language for a wrong English one.
        if reason := _ANOTHER_LANGUAGE.recognise(context):
            rule = "wording" if replacement is None else _ANOTHER_LANGUAGE.rule
            return Diagnosis(rule, _ANOTHER_LANGUAGE.id, reason)
        # They would also take a word that was typed twice for an unneeded article or preposition.
        if replacement is not None and (reason := _REPEATED_WORDS.recognise(context)):
            return Diagnosis(_REPEATED_WORDS.rule, _REPEATED_WORDS.id, self._with_capitals(reason, context))
        if replacement is None:
            return Diagnosis("wording", None, doubt_reason(rule))
        # A speller's "informations" is a matter of grammar, but the verb checker's choice stays its own.
        only = known if known == "verb-choice" else None
        if context.old == context.new:
            only = rule_for(context)
        for point in POINTS.values():
            if only in (None, point.rule) and (reason := point.recognise(context)):
                if self._quotes_an_unknown_word(reason, context):
                    break
                return Diagnosis(point.rule, point.id, self._with_capitals(reason, context))
        # In "a umbrela → an umbrella" or "these advices → this advice", the first word only follows suit.
        kept = len(replacement) - (end - start - 1)
        article = replacement[:kept] if kept == 1 else ()
        articles = {word.lower() for word in (*words[start:end][:1], *article)}
        if end - start > 1 and kept in (0, 1) and articles <= _FOLLOW_THEIR_NOUN:
            rest = (*words[:start], *article, *words[start + 1 :])
            found = self.classify(rest, start + kept, end - 1 + kept, replacement[kept:], rule)
            if found.point and (kept or found.rule == "noun-number"):
                return found
        rule = known or rule_for(context)
        return Diagnosis(rule, None, self._with_capitals(plain_reason(rule, context), context))

    def classify_text(
        self, sentence: str, start: int, end: int, replacement: str | None, rule: str | None = None
    ) -> Diagnosis:
        """As `classify`, for a span of characters."""
        parts = (
            sentence[max(start - _CONTEXT, 0) : start],
            sentence[start:end],
            sentence[end : end + _CONTEXT],
        )
        before, old, after = map(split_words, parts)
        new = None if replacement is None else split_words(replacement)
        return self.classify(before + old + after, len(before), len(before + old), new, rule)

    def _quotes_an_unknown_word(self, reason: Message, context: EditContext) -> bool:
        """A misspelling near the edit must not be shown as a model, as in "We say “in owr city”"."""
        # With a capital it may be a name, which is fine to quote.
        around = {*context.typed_before, *context.typed_after} - {*context.old, *context.new}
        return any(
            word in around and word[0].isalpha() and not self._lexicon.knows(word)
            for name, value in reason.slots.items()
            if isinstance(value, str) and name not in _LETTERS
            for word in value.lower().split()
        )

    def _with_capitals(self, reason: Message, context: EditContext) -> Message:
        """Recognisers work in lower case, so the names that they quote get their capitals back here."""
        names = self._names(context)

        def restored(text: str) -> str:
            return _WORD.sub(lambda word: names.get(word[0], word[0]), text)

        slots = {
            name: restored(value) if isinstance(value, str) and name not in _LETTERS else value
            for name, value in reason.slots.items()
        }
        return reason.filled(**slots)

    def _names(self, context: EditContext) -> dict[str, str]:
        """The words whose capitals are their own, and not those of a sentence's start or of shouting."""
        words = context.typed_before + context.typed_new + context.typed_after
        shouted = is_shouted(words)
        names = {} if context.misspelt and "'" not in context.now else {"i": "I"}  # The letter i is not "I".
        # After "[Is → It is] good", the old first word still has its capital.
        displaced = context.typed_after[:1] if context.opens else ()
        for previous, typed in pairwise(("", *words)):
            word = typed.removesuffix("'s")
            lower = word.lower()
            if len(word) == 1 or word == lower:
                continue
            if lower in self._lexicon.names:
                names[lower] = self._lexicon.names[lower]
            elif not shouted and lower not in words:
                opens = not is_word(previous) or typed in displaced
                if lower in MONTHS or not (opens and word.istitle() and self._lexicon.knows(lower)):
                    names[lower] = word
        return names


@cache
def shipped_classifier() -> EditClassifier:
    """For callers that have no engine. It needs no encoder."""
    model = Model()
    return EditClassifier(Tagger(model.read("tagger")), Lexicon(model.read("lexicon")))
