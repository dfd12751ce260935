"""A word in a sentence, for which replacements are wanted."""

from __future__ import annotations

import math
from dataclasses import dataclass

from verbena.engine.edit_labels import KEEP
from verbena.engine.encoder.pieces import MASK
from verbena.engine.sentence import ReadSentence
from verbena.engine.words.objects import object_of
from verbena.engine.words.phrases import Phrase, particle_after
from verbena.grammar.word_classes import CLASSES, members
from verbena.grammar.words import ARTICLES, AUXILIARIES, BE, MID_ADVERBS, POSSESSIVES, SUBJECT_FORMS, SUBJECTS
from verbena.text.morphology import MODALS, verb_lemma
from verbena.text.sounds import indefinite_article
from verbena.text.tokens import Words

# Words kept on each side of a hidden one. Those further away cost time and say little about it.
_REACH = 7
# The chance that an examiner would replace a word, under which it is taken for right. Most right words are
# under it, and few wrong ones.
RIGHT = 0.01
# Log-odds of a wrong verb.
_UNDOUBTED = -3.0
# "Her" may be an object: "I let her go".
_OPEN_A_NOUN_PHRASE = ARTICLES | POSSESSIVES - {"her"}
# "Really" also goes with verbs: "it is really raining".
_GRADE_AN_ADJECTIVE = members("@degree_adverbs", CLASSES) - {"really"}
_BEFORE_A_MAIN_VERB = MID_ADVERBS | SUBJECTS


def around(words: Words, index: int) -> tuple[Words, Words]:
    """The words before and after a hidden one, from which it is guessed."""
    return words[:index][-_REACH:], words[index + 1 :][:_REACH]


@dataclass(frozen=True)
class Target:
    sentence: ReadSentence
    index: int

    @property
    def word(self) -> str:
        return self.sentence.words[self.index]

    @property
    def is_read_with_capital(self) -> bool:
        """If so, the encoder's guesses at it have a capital too."""
        return self.word[0].isupper() and not (self.sentence.cue and self.index == 0)

    @property
    def context(self) -> tuple[Words, Words]:
        before, after = around(self.sentence.words, self.index)
        return before or self.sentence.cue, after

    @property
    def phrase(self) -> Phrase:
        return Phrase(verb_lemma(self.word.lower()) or "", particle_after(self.sentence.words, self.index))

    @property
    def noun(self) -> str:
        return object_of(self.sentence.words, self.sentence.tags, self.index)

    @property
    def helps_a_verb(self) -> bool:
        """As an auxiliary does in "have never seen" and "can I go". "I can swimming" may want "like"."""
        word, words, tags = self.word.lower(), self.sentence.words, self.sentence.tags
        onward = (n for n in range(self.index + 1, len(words)) if words[n].lower() not in _BEFORE_A_MAIN_VERB)
        if word not in AUXILIARIES or (main := next(onward, None)) is None:
            return False
        return tags[main] in ("VB", "VBP") if word in MODALS else tags[main].startswith("VB")

    @property
    def is_passive(self) -> bool:
        before = [word.lower() for word in self.sentence.words[: self.index]]
        helper = next((word for word in reversed(before) if word not in _BEFORE_A_MAIN_VERB), "")
        return helper in BE and self.sentence.tags[self.index] in ("VBN", "VBD")

    @property
    def doubt(self) -> float:
        """The chance that an examiner would replace or delete the word."""
        return -math.expm1(self.sentence.encoding.replacements[self.index, KEEP])

    @property
    def is_in_a_noun_phrase(self) -> bool:
        """As in "my school" or "the ending". Tags are not trusted where the word may be a wrong verb."""
        words, tags, index = self.sentence.words, self.sentence.tags, self.index
        if not index or self.sentence.encoding.wrong_verb[index] >= _UNDOUBTED:
            return False
        follows_modifier = tags[index].startswith("NN") and tags[index - 1] in (
            "DT",
            "PRP$",
            "JJ",
            "CD",
            "IN",
            "POS",
        )
        return follows_modifier or words[index - 1].lower() in _OPEN_A_NOUN_PHRASE

    @property
    def follows_a_subject(self) -> bool:
        """Straight after it, or after one adverb: "I quite like it"."""
        last = self.index - 1 - self.sentence.tags[self.index - 1].startswith("RB")
        return last >= 0 and self.sentence.words[last].lower() in SUBJECT_FORMS

    @property
    def is_graded(self) -> bool:
        """As an adjective is in "very boring" and "is too close". "I quite like it" has a verb."""
        before = [word.lower() for word in self.sentence.words[: self.index][-2:]]
        if not before or before[-1] not in _GRADE_AN_ADJECTIVE:
            return False
        return before[0] in BE or self.word.lower().endswith(("ed", "ing"))

    @property
    def is_shouted(self) -> bool:
        return self.sentence.plain.shouted or (len(self.word) > 1 and self.word.isupper())

    @property
    def article(self) -> str:
        """The "a" or "an" just before the word, as written. Inside a sentence, "A" is a letter or a grade."""
        before = self.sentence.words[self.index - 1] if self.index else ""
        opens = self.index - 1 == self.sentence.first_word
        return before if before in ("a", "an", "An") or (before == "A" and opens) else ""

    def article_for(self, word: str) -> str:
        """The written article, as another word needs it."""
        return self.article[0] + (indefinite_article(word.lower()) or self.article)[1:]

    def frames(self, other_particles: bool) -> dict[str, Words]:
        """The words around the verb, with it hidden: with its particle kept, dropped or changed."""
        (before, after), particle = self.context, self.phrase.particle
        frames = {"keeps": (*before, MASK, *after)}
        if other_particles:
            frames["changes"] = (*before, MASK, MASK, *after[bool(particle) :])
            if particle:
                frames["drops"] = (*before, MASK, *after[1:])
        return frames
