"""Ranks replacements for a noun, an adjective, an adverb or a preposition, by the method of the verbs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from verbena.engine.encoder.pieces import MASK
from verbena.engine.encoder.runtime import UNGUESSABLE, Encoder
from verbena.engine.linear import weighted
from verbena.engine.words.alike import may_be_alike
from verbena.engine.words.candidates import Candidates, looks_alike
from verbena.engine.words.forms import Forms
from verbena.engine.words.partners import Partner, partners_of
from verbena.engine.words.table import WordTable
from verbena.engine.words.target import RIGHT, Target
from verbena.engine.words.thesaurus import Thesaurus
from verbena.engine.words.vocabulary import Entry, Vocabulary, class_of
from verbena.findings import WordClass
from verbena.model import Array, Model, Part
from verbena.text.lexicon import Lexicon
from verbena.text.morphology import adjective_of
from verbena.text.offensive import is_offensive
from verbena.text.sounds import indefinite_article
from verbena.text.tokens import Words

_OPEN_CLASSES: tuple[WordClass, ...] = ("noun", "adjective", "adverb")
_SHORTLIST = 100
# These choose the shortlist. Words of like meaning are wanted on it even if no examiner would choose them.
_PROMISE = {
    "intended": 1,
    "masked": 0.5,
    "prior": 1,
    "other_class": -3,
    "listed": 20,
    "synonyms": 20,
    "related": 8,
}
# How much likelier, in log-probability, another number or degree must be to replace the learner's.
_FAVOUR = 3.0
# How often each article is the right one.
_ARTICLES = {"a": 0.85, "an": 0.15}
# In log-odds, for the class that the tagger chose.
_TAGGED = 3.0
_CLEAR = 0.75
_MODIFIERS: frozenset[WordClass] = frozenset({"adjective", "adverb"})
# Adverbs' share of the guessed modifiers. "Very" brings adjectives anywhere, so it need not reach a half.
_ADJECTIVES_PLACE, _ADVERBS_PLACE = 0.05, 1 / 3


class Guessed(NamedTuple):
    """The encoder's two guesses at a word, as log-probabilities of the vocabulary's forms."""

    target: Target
    masked: Array
    intended: Array


@dataclass(frozen=True)
class Shortlist:
    """Candidates in no order. Each list and array has an item for each of them."""

    target: Target
    written: Entry
    entries: list[Entry]
    words: list[str]
    features: dict[str, Array]
    may_be_alike: Array
    is_stray: Array


class WordRanker:
    """`pieces` says where a guess has each of the vocabulary's forms."""

    def __init__(self, model: Model, pieces: Part, encoder: Encoder, lexicon: Lexicon) -> None:
        self._encoder, self._lexicon = encoder, lexicon
        self.vocabulary = vocabulary = Vocabulary(model.read("vocabulary"))
        self._thesaurus = Thesaurus(model.read("thesaurus"), len(vocabulary.entries))
        counts = model.read("word_counts")
        self.candidates = Candidates(counts, vocabulary.numbers)
        self._collocations = WordTable.within(counts, "collocations")
        self._forms = Forms(vocabulary.owners, pieces)
        self._form_classes = vocabulary.classes[vocabulary.owners]
        self._is_either_modifier = np.array(
            [vocabulary.readings(word).keys() >= _MODIFIERS for word in vocabulary.words]
        )
        self._articles = np.array([indefinite_article(word) or "a" for word in vocabulary.words])

    def guess(self, targets: Sequence[Target]) -> list[Guessed]:
        frames = list(map(_frames, targets))
        blanks = iter(self._encoder.guess_masked([words for own in frames for words in own.values()]))
        intended = self._encoder.guess_intended([(t.sentence.encoding, t.index) for t in targets])
        guessed = []
        for target, own, guess in zip(targets, frames, intended, strict=True):
            capital = target.is_read_with_capital
            masked = {article: self._forms.of_forms(next(blanks).guesses[0], capital) for article in own}
            if "" not in masked:
                after_a, after_an = (masked[article] + np.log(share) for article, share in _ARTICLES.items())
                masked[""] = np.where(self._articles == "an", after_an, after_a)
            guessed.append(Guessed(target, masked[""], self._forms.of_forms(guess, capital)))
        return guessed

    def word_class(self, guessed: Guessed) -> WordClass:
        """From the guessed words' classes, the word's usual class, and its tag, which alone often fails."""
        target, counts = guessed.target, self.vocabulary.form_counts
        readings = dict(self.vocabulary.readings(target.word.lower()))
        if target.is_graded and "adjective" in readings:
            return "adjective"
        if target.is_in_a_noun_phrase:
            readings.pop("verb", None)
        elif target.follows_a_subject and "verb" in readings:
            readings.pop("preposition", None)
        tag = target.sentence.tags[target.index]
        # The tagger can't tell "is bored" from "is taken".
        tagged = {class_of(tag), "adjective"} if tag in ("VBN", "VBG") else {class_of(tag)}
        chances = np.exp(guessed.masked)
        # A clear guess overrules the tagger.
        tagged = {each for each in readings if chances[self._form_classes == each].sum() >= _CLEAR} or tagged

        if readings.keys() >= _MODIFIERS and (modifier := self._adjective_or_adverb(chances)):
            readings = {each: form for each, form in readings.items() if each not in _MODIFIERS - {modifier}}
            tagged = {modifier if each in _MODIFIERS else each for each in tagged}

        def score(word_class: WordClass) -> float:
            among = self._form_classes == word_class
            share = counts[readings[word_class]] / counts[among].sum() if readings else 1.0
            return float(np.log(chances[among].sum() * np.sqrt(share)) + _TAGGED * (word_class in tagged))

        return max(readings or _OPEN_CLASSES, key=score)

    def shortlist(self, guessed: Guessed, word_class: WordClass) -> Shortlist:
        """Other classes take part too, since a word may be of the wrong class: "high" for "height"."""
        target, vocabulary = guessed.target, self.vocabulary
        word = target.word.lower()
        own = vocabulary.readings(word).get(word_class)
        written = Entry(word, word_class) if own is None else vocabulary.entry_of(own)
        same_form = vocabulary.tags == ("" if own is None else vocabulary.tags[own])
        relations = self._thesaurus.relations(written)
        by_entry = self._features_of_entries(guessed, written, relations)
        promise = weighted(by_entry, _PROMISE)
        possible = np.flatnonzero(vocabulary.classes != "verb")
        opposites = self._opposites(word)
        barred = opposites | {self._lexicon.american(written.lemma), self._lexicon.american(word)}
        favour = -UNGUESSABLE if target.doubt < RIGHT else _FAVOUR
        fits = guessed.masked + 0.5 * guessed.intended + favour * same_form
        # Each word once, in one of its British and American spellings.
        chosen: dict[str, int] = {}
        for number in possible[np.argsort(-promise[possible])[:_SHORTLIST]].tolist():
            form = max(self._forms.own(number), key=fits.__getitem__)
            other = vocabulary.words[form]
            spellings = map(self._lexicon.american, (vocabulary.entries[number].lemma, other))
            if (
                barred.isdisjoint(spellings)
                and adjective_of(other) not in opposites
                and not is_offensive(other)
            ):
                chosen.setdefault(self._lexicon.american(other), form)
        forms = np.array(list(chosen.values()), int)
        words = [vocabulary.words[form] for form in forms]
        features = {name: values[vocabulary.owners[forms]] for name, values in by_entry.items()}
        features["looks_alike"] = looks_alike(word, words)
        features["other_form"] = 1.0 - same_form[forms]
        own_fit = UNGUESSABLE if own is None else float(guessed.masked[own])
        related = {name: values[vocabulary.owners[forms]] for name, values in relations.items()}
        alike = may_be_alike(related, features["masked"], features["intended"], own_fit)
        # The guesses know few words with a capital, so only a second reading can judge "Sadly".
        alike |= (related["listed"] > 0) & self._forms.unguessable(target.is_read_with_capital)[forms]
        # A noun may change its number, as "stuff" does in "things", but "best" must not become "fine".
        alike &= same_form[forms] | (word_class == "noun")
        is_vouched_for = features["exams"] + related["listed"] + related["synonyms"] > 0
        stray = np.array(list(map(self._starts_with_another_word, forms)), bool)
        stray |= np.array([_echoes_first_part(word, other) for other in words], bool)
        stray &= ~is_vouched_for
        entries = list(map(vocabulary.entry_of, forms))
        return Shortlist(target, written, entries, words, features, alike, stray)

    def relations(self, entry: Entry, others: Sequence[Entry]) -> dict[str, Array]:
        """Each of the thesaurus's relations between an entry and some others."""
        numbers = [self.vocabulary.numbers.get(str(other), -1) for other in others]
        return {
            name: np.append(values, 0)[numbers] for name, values in self._thesaurus.relations(entry).items()
        }

    def count_with(self, partner: Partner, entry: Entry) -> int:
        number = self.vocabulary.numbers.get(str(entry))
        return 0 if number is None else int(self._uses_with(partner)[number])

    def _adjective_or_adverb(self, chances: Array) -> WordClass | None:
        """The tagger fails on "works very hard", and a guess of "hard" fits both, so other words decide."""
        adjectives, adverbs = (
            chances[(self._form_classes == each) & ~self._is_either_modifier].sum()
            for each in ("adjective", "adverb")
        )
        if adverbs > _ADVERBS_PLACE * (adjectives + adverbs):
            return "adverb"
        return "adjective" if adverbs < _ADJECTIVES_PLACE * (adjectives + adverbs) else None

    def _starts_with_another_word(self, form: int) -> bool:
        """A guess is of one piece, so a guess of "break" also lifts "breakfast" and "breakage"."""
        word, lemma = self.vocabulary.words[form], self.vocabulary.entry_of(form).lemma
        return any(
            self._forms.borrows_guess(form, other)
            for end in range(1, len(word))
            if word[:end] != lemma
            for other in self.vocabulary.readings(word[:end]).values()
        )

    def _opposites(self, word: str) -> set[str]:
        """Their lemmas, whatever class the word is read in: "bad" can be a noun too."""
        return {
            self.vocabulary.entries[number].lemma
            for entry in self.vocabulary.entries_of(word)
            for number in np.flatnonzero(self._thesaurus.relations(entry)["opposites"])
        }

    def _features_of_entries(
        self, guessed: Guessed, written: Entry, relations: Mapping[str, Array]
    ) -> dict[str, Array]:
        target, vocabulary = guessed.target, self.vocabulary
        readings = {written, *vocabulary.entries_of(target.word.lower())}
        confusions = [self.candidates.features(str(entry)) for entry in readings]
        features = {
            **{name: np.max([each[name] for each in confusions], axis=0) for name in confusions[0]},
            "masked": self._forms.of_lemmas(guessed.masked),
            "intended": self._forms.of_lemmas(guessed.intended),
            "native_uses": np.log(vocabulary.counts),
            "listed": relations["listed"],
            "synonyms": np.sqrt(relations["synonyms"]),
            "related": np.sqrt(relations["related"]),
            "other_class": (vocabulary.classes != written.word_class).astype(float),
            "before": np.zeros(len(vocabulary.entries)),
            "after": np.zeros(len(vocabulary.entries)),
        }
        for partner in partners_of(
            target.sentence.words, target.sentence.tags, target.index, written.word_class
        ):
            features[partner.side] = np.log1p(self._uses_with(partner))
        return features

    def _uses_with(self, partner: Partner) -> Array:
        """How often native writers put each entry with this partner."""
        return self._collocations.total([partner.context], len(self.vocabulary.entries))


def _frames(target: Target) -> dict[str, Words]:
    """The words around the hidden one. "A" or "an" would give away its first sound, so both are tried."""
    before, after = target.context
    if not target.article:
        return {"": (*before, MASK, *after)}
    return {article: (*before[:-1], before[-1][0] + article[1:], MASK, *after) for article in _ARTICLES}


def _echoes_first_part(word: str, other: str) -> bool:
    """For "well-known" the encoder's guess is "well", which is only how the word starts."""
    first, hyphen, _ = word.partition("-")
    return bool(hyphen) and other.startswith(first) and other.replace("-", "") != word.replace("-", "")
