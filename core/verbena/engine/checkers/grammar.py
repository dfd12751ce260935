"""Turns the encoder's edit labels, and its guess at the word that was meant, into proposed fixes."""

from __future__ import annotations

import math
from collections.abc import Iterator
from itertools import takewhile
from os.path import commonprefix

import numpy as np

from verbena.engine.checkers.label_fixes import LabelFix, LabelFixer
from verbena.engine.checkers.proposal import Proposal
from verbena.engine.edit_labels import INSIDE, KEEP, LONGEST_SOURCE, WORD, only_moves
from verbena.engine.resources import Resources
from verbena.engine.sentence import ReadSentence
from verbena.engine.spelling.similarity import is_slip_for
from verbena.engine.words.vocabulary import SMALL_WORDS
from verbena.grammar.word_classes import CLASSES
from verbena.grammar.words import TIME_ADVERBS
from verbena.model import Array
from verbena.text.morphology import PARTICLES, PLURALS_WITH_NO_S, inflect, noun_lemma, verb_lemma
from verbena.text.tokens import Words, is_word

# The features of a fix that changes a noun's number, that moves words, and that changes a comma.
NUMBER, ORDER, COMMA = "number", "order", "comma"
_WORDS_A_PLACE = 2
_WORDS_SEARCHED = 40
_EVEN = math.log(0.5)
# Each of two moves gets this share of a change of order: the first word to the end, the last to the front.
_A_MOVE = 0.35
_UNLIKELY = -12.0
_SEVERAL = CLASSES["numbers"] | CLASSES["plural_determiners"] | {"all", "parents", "grandparents", "twins"}


class GrammarChecker:
    def __init__(self, resources: Resources) -> None:
        self._resources, self._settings = resources, resources.settings
        self._fixer = LabelFixer(resources.encoder, resources.lexicon)
        self._orders = [n for n, label in enumerate(resources.encoder.replacements) if only_moves(label)]

    def propose(self, sentences: list[ReadSentence]) -> list[list[Proposal]]:
        least = math.log(self._settings.least_label)
        places = [np.flatnonzero(s.doubts >= self._settings.least_doubt).tolist() for s in sentences]
        wanted = [
            (number, index)
            for number, sentence in enumerate(sentences)
            for index in places[number]
            if index < len(sentence.words) and sentence.encoding.replacements[index, WORD] >= least
        ]
        words = [(sentences[number].encoding, index) for number, index in wanted]
        guesses = dict(zip(wanted, self._resources.encoder.guess_intended(words), strict=True))
        return [
            [
                Proposal(fix.start, fix.end, _options(sentence.words, fix), _features(sentence, fix))
                for index in places[number]
                for fix in self._at(sentence, index, guesses.get((number, index)))
            ]
            for number, sentence in enumerate(sentences)
        ]

    def _at(self, sentence: ReadSentence, index: int, guess: Array | None) -> list[LabelFix]:
        """The likeliest fixes. The chances of labels that give the same words are added up."""
        settings = self._settings
        found = list(self._fixer.fixes(sentence.words, sentence.encoding, index, settings.least_label))
        if guess is not None:
            found += self._other_words(sentence, index, guess)
        merged: dict[tuple[int, Words], LabelFix] = {}
        for fix in found:
            same = merged.get((fix.end, fix.words))
            merged[fix.end, fix.words] = same._replace(chance=same.chance + fix.chance) if same else fix
        for fix in self._moves(sentence, index):
            same = merged.get((fix.end, fix.words), fix)
            merged[fix.end, fix.words] = max(same, fix, key=lambda each: each.chance)
        likely = [fix for fix in merged.values() if fix.chance >= settings.least_label]
        return sorted(likely, key=lambda fix: -fix.chance)[: settings.labels_a_place]

    def _moves(self, sentence: ReadSentence, index: int) -> Iterator[LabelFix]:
        """The encoder sees that words are out of order, and how far, better than which label moves them."""
        replacements = sentence.encoding.replacements
        moved = float(np.exp(replacements[index, self._orders]).sum())
        if moved * _A_MOVE < self._settings.least_label:
            return
        length = 1 + len(list(takewhile(lambda inside: inside > _EVEN, replacements[index + 1 : -1, INSIDE])))
        for cut in (1, length - 1) if 2 < length <= LONGEST_SOURCE else ():
            parts = (f"{{same@{n % length}}}" for n in range(cut, cut + length))
            if fix := self._fixer.fix(sentence.words, index, f"{length}|{' '.join(parts)}", moved * _A_MOVE):
                yield fix._replace(guessed=True)

    def _other_words(self, sentence: ReadSentence, index: int, guess: Array) -> Iterator[LabelFix]:
        word = sentence.words[index]
        # The spelling checker knows more about an unknown word, and one word would lose half of a compound.
        if "-" in word or not self._resources.lexicon.knows(word):
            return
        best = np.argpartition(-guess, _WORDS_SEARCHED)[:_WORDS_SEARCHED]
        others = [self._resources.piece_words[column] for column in best.tolist()]
        # A guess is of a first piece, which is too little to offer a name for an ordinary word.
        others = ["" if word.islower() and other[1:2] and not other.islower() else other for other in others]
        # The word's own first piece says nothing of its rest: "lod" is no call to make "lodger" "lodges".
        own = self._resources.encoder.column(word)
        others = [
            "" if column == own and not word.lower().startswith(other.lower()) else other
            for column, other in zip(best.tolist(), others, strict=True)
        ]
        is_slip = np.array([bool(other) and is_slip_for(word, other) for other in others])
        # The encoder sees whole pieces, and so not that "lake" is one letter from "like".
        chances = np.exp(guess[best]) * np.where(is_slip, self._settings.slip_odds, 1)
        chances /= chances.sum() + 1 - np.exp(guess[best]).sum()
        chances *= math.exp(sentence.encoding.replacements[index, WORD])
        ranked = np.argsort(-chances).tolist()
        if sentence.tags[index].startswith(("NN", "JJ")):
            ranked = [n for n in ranked if is_slip[n] or self._may_be_meant(word.lower(), others[n].lower())]
        for n in ranked[:_WORDS_A_PLACE]:
            if others[n] and (
                fix := self._fixer.fix(sentence.words, index, f"1|{others[n]}", float(chances[n]))
            ):
                yield fix._replace(guessed=True)

    def _may_be_meant(self, word: str, other: str) -> bool:
        """The word that fits best may say something else: "meet your llama" is not "meet your daughter"."""
        known = self._resources.word_changes
        return (
            _are_related([word, other])
            or other in SMALL_WORDS
            or any(
                (old, new) in known for old in (word, noun_lemma(word)) for new in (other, noun_lemma(other))
            )
        )


def _options(words: Words, fix: LabelFix) -> tuple[Words, ...]:
    """The label for a missing apostrophe makes "girl's" of "girls", but "girls'" may be meant."""
    word = "".join(words[fix.start : fix.end])
    cues = {word, *(each.lower() for each in words[: fix.start][-2:])}
    is_a_plural = inflect(word, "NNS") == word and not word[:-1].lower().endswith(PLURALS_WITH_NO_S)
    is_one = word[:-1].lower() in TIME_ADVERBS or (
        cues & CLASSES["singular_determiners"] and "few" not in cues
    )
    if fix.words != (word[:-1] + "'s",) or not is_a_plural or is_one:
        return (fix.words,)
    return ((word, "'"),) if cues & _SEVERAL else (fix.words, (word, "'"))


def _features(sentence: ReadSentence, fix: LabelFix) -> dict[str, float]:
    encoding, start, end = sentence.encoding, fix.start, fix.start + int(fix.label[0])
    head = encoding.replacements if end > start else encoding.insertions
    inside = np.exp(encoding.replacements[:, INSIDE])
    neighbours = [n for n in (start - 1, max(end, start + 1)) if 0 <= n <= len(sentence.words)]
    chance = min(fix.chance, 0.999)
    return {
        "label": math.log(chance),
        "label_odds": math.log(chance / (1 - chance)),
        "chance": chance,
        "kept": max(float(head[start, KEEP]), _UNLIKELY),
        "wrong": float(encoding.wrong[start]),
        "neighbours": float(max(sentence.doubts[neighbours], default=0)),
        "elsewhere": math.log1p(sentence.doubt_outside(start - 1, end + 1)),
        # Whether the encoder sees the change starting and ending where this label does.
        "starts_earlier": float(inside[start]),
        "goes_on": float(inside[end]) if end > start else 0.0,
        "stops_short": float(1 - inside[start + 1 : end].min(initial=1)),
        "guessed": float(fix.guessed),
        "slip": float(
            fix.end - start == len(fix.words) == 1 and is_slip_for(sentence.words[start], fix.words[0])
        ),
        _sort_of_change(sentence.words[start : fix.end], fix): 1.0,
        "inserts": float(len(fix.words) > fix.end - start),
        "deletes": float(len(fix.words) < fix.end - start),
    }


def _sort_of_change(source: Words, fix: LabelFix) -> str:
    """Coarse sorts, whose labels are trusted to different degrees."""
    before, after = [word.lower() for word in source], [word.lower() for word in fix.words]
    changed = set(before) ^ set(after)
    if not changed:
        return "case" if before == after else ORDER
    if not any(map(is_word, changed)):
        return COMMA if changed == {","} else "punctuation"
    if changed <= {"a", "an", "the"}:
        return "article"
    if changed <= set(PARTICLES):
        return "preposition"
    if "{NN" in fix.label:
        return NUMBER
    if "{VB" in fix.label or all(map(verb_lemma, changed)):
        return "verb"
    return "related" if _are_related(list(changed)) else "other"


def _are_related(words: list[str]) -> bool:
    return len(words) == 2 and len(commonprefix(words)) > 2
