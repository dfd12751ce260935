"""Ranks replacements for a verb, from the learners' confusions, the adapted classifier and the encoder."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from verbena.engine.encoder.runtime import Blanks, Encoder
from verbena.engine.linear import weighted
from verbena.engine.words.candidates import Candidates, looks_alike
from verbena.engine.words.classifier import VerbClassifier
from verbena.engine.words.collocations import Collocations
from verbena.engine.words.forms import VerbForms
from verbena.engine.words.phrases import Phrase
from verbena.engine.words.target import RIGHT, Target
from verbena.grammar.points import POINTS
from verbena.model import Array, Model
from verbena.text.lexicon import Lexicon
from verbena.text.morphology import ADVERB_PARTICLES, MODALS, PARTICLES, verb_lemma
from verbena.text.offensive import is_offensive
from verbena.text.tokens import Words, capitalised

_SHORTLIST = 90
_PHRASAL_VERBS = 6
_PHRASAL_PARTICLES = 3
_RAREST_PHRASE = 10
# An unlikely verb is only a poor choice, but an unlikely particle makes nonsense: "made for a mistake".
_LEAST_FOR_NEW_PARTICLE = 0.05
_LEAST_PARTICLE_GUESS = math.log(0.25)
# A verb that has a particle this often mostly needs one before an object: "go", "listen", "stay".
_SELDOM_BARE = math.log(0.55)
_INTRANSITIVE = POINTS["be-before-main-verb"].words["intransitive"]
_FLOOR = -14.0
_MOSTLY = 0.6
# The chance that a verb's particle should change, from which other particles are tried.
_LEAST_FOR_PARTICLES = 0.3


class Option(NamedTuple):
    phrase: Phrase
    words: Words
    probability: float


@dataclass(frozen=True)
class Ranking:
    """Candidates, best first, each inflected only when asked for.

    `features` has an array for each feature; `own` has the written verb's. `blank` is the encoder's view of
    the sentence with the verb hidden.
    """

    target: Target
    phrases: list[Phrase]
    forms: list[Callable[[], str]]
    probabilities: Array
    features: dict[str, Array]
    own: dict[str, float]
    blank: Blanks

    def options(self, with_particle: bool) -> Iterator[Option]:
        """Replacements for the verb alone, or for the verb and its particle."""
        written, best = self.target.phrase, self.forms[0]()
        for rank, (phrase, probability) in enumerate(
            zip(self.phrases, self.probabilities.tolist(), strict=True)
        ):
            is_longer = phrase.lemma.startswith(best) and phrase.lemma != self.phrases[0].lemma
            is_anothers_form = rank and verb_lemma(phrase.lemma) not in (phrase.lemma, None)
            if (is_longer or is_anothers_form) and not self.features["exams"][rank]:
                # A guess is of a first piece, so one of "am" also lifts "amend", and "fell" "felled".
                continue
            if phrase.lemma in _INTRANSITIVE and self.target.is_passive:
                continue
            if phrase.particle != written.particle:
                fits_span = with_particle or not written.particle
                if not fits_span or (rank and phrase.particle and not self._particle_fits(rank)):
                    continue
            elif rank and with_particle and phrase.lemma == self.phrases[0].lemma:
                # The best fix says that this verb does not take the particle: "attended to a meeting".
                continue
            form = capitalised(self.forms[rank]()) if self.target.word[0].isupper() else self.forms[rank]()
            needs_particle = phrase.particle and (with_particle or not written.particle)
            yield Option(phrase, (form, phrase.particle) if needs_particle else (form,), probability)

    def lacks_a_particle(self, phrase: Phrase) -> bool:
        """As "go" does in "go this party"."""
        rank = self.phrases.index(phrase)
        is_unseen = self.target.noun and not (phrase.particle or self.features["object"][rank])
        return bool(is_unseen and self.features["takes_particle"][rank] < _SELDOM_BARE)

    def _particle_fits(self, rank: int) -> bool:
        """For a later option. Its verb and particle were guessed apart, which can give "told to me"."""
        is_borne_out = self.phrases[rank].particle == self.phrases[0].particle or (
            self.features["object"][rank] and self.features["particle_guess"][rank] >= _LEAST_PARTICLE_GUESS
        )
        return bool(is_borne_out and self.probabilities[rank] >= _LEAST_FOR_NEW_PARTICLE)


class Classified(NamedTuple):
    """Probabilities among some candidates: the masked guess's, and the classifier's in each domain."""

    masked: list[float]
    native: list[float]
    learner: list[float]


class _Clues(NamedTuple):
    """What is known about a verb before its masked pass."""

    target: Target
    intended_forms: Array
    by_verb: dict[str, Array]
    known_phrases: dict[Phrase, int]


class VerbRanker:
    def __init__(
        self, model: Model, forms: VerbForms, encoder: Encoder, lexicon: Lexicon, weights: Mapping[str, float]
    ) -> None:
        self._encoder, self._lexicon, self._weights = encoder, lexicon, weights
        self.collocations = Collocations(model.read("collocations"))
        self._verbs, self._numbers = self.collocations.verbs, self.collocations.numbers
        self.candidates = Candidates(model.read("confusions"), self._numbers)
        self._classifier = VerbClassifier(model.read("classifier"))
        self._forms = forms
        self._is_modal = np.array([verb in MODALS for verb in self._verbs])
        self._particle_columns = [encoder.column(particle) for particle in PARTICLES]
        self._uses_with = lru_cache(maxsize=None)(self.collocations.uses)

    def rank(self, targets: Sequence[Target]) -> list[Ranking]:
        guesses = self._encoder.guess_intended([(t.sentence.encoding, t.index) for t in targets])
        clues = list(map(self._clues, targets, guesses))
        frames = [each.target.frames(self._may_change_particle(each)) for each in clues]
        masked = iter(self._encoder.guess_masked([words for frame in frames for words in frame.values()]))
        return [
            self._rank(each, {name: next(masked) for name in frame})
            for each, frame in zip(clues, frames, strict=True)
        ]

    def classified(self, ranking: Ranking, phrases: Sequence[Phrase]) -> Classified:
        forms = self._forms.of_forms(ranking.blank.guesses[0], ranking.target.is_read_with_capital)
        vector, masked = ranking.blank.vectors[0], self._forms.of_lemmas(forms)
        native = self._classifier.native(vector, masked)
        learner = self._classifier.learner(vector, masked, ranking.target.phrase.lemma)
        numbers = [self._numbers[phrase.lemma] for phrase in phrases]
        chosen = (scores[numbers] for scores in (masked, native, learner))
        return Classified(*(np.exp(own - np.logaddexp.reduce(own)).tolist() for own in chosen))

    def _clues(self, target: Target, guess: Array) -> _Clues:
        forms = self._forms.of_forms(guess, target.is_read_with_capital)
        known = self.candidates.with_other_particle(target.phrase)
        return _Clues(target, forms, self._features_of_verbs(target, forms), known)

    def _may_change_particle(self, clues: _Clues) -> bool:
        """Other particles cost one or two more passes, so they are tried only on some sign of them."""
        target = clues.target
        if target.phrase.lemma in MODALS:
            return False
        shares = np.exp(clues.by_verb["intended"]) / np.expm1(clues.by_verb["exams"]).clip(min=1)
        phrasal = sum(count * shares[self._numbers[p.lemma]] for p, count in clues.known_phrases.items())
        # "Wear" is so often a mistake for "put on" that this is tried whatever the guess.
        usual = sum(clues.known_phrases.values()) / max(np.expm1(clues.by_verb["exams"]).sum(), 1)
        signs = phrasal + 2 * usual + target.sentence.doubts[target.index + 1]
        return target.phrase.is_phrasal or bool(signs >= _LEAST_FOR_PARTICLES)

    def _rank(self, clues: _Clues, masked: Mapping[str, Blanks]) -> Ranking:
        target, intended_forms, by_verb, known_phrases = clues
        written, keeps_form = target.phrase, target.word[0].isupper() or target.doubt < RIGHT
        fitting = self._forms.fitting(target.word.lower())
        phrases: list[Phrase] = []
        forms: list[Callable[[], str]] = []
        blocks = []
        for frame, (vectors, guesses) in masked.items():
            in_frame = self._forms.of_forms(guesses[0], target.is_read_with_capital)
            any_form = self._forms.of_lemmas(in_frame)
            guessed = {
                "classifier": self._classifier.learner(vectors[0], any_form, written.lemma),
                "native": self._classifier.native(vectors[0], any_form),
                "form_fits": self._forms.of_lemmas(in_frame, fitting) - any_form,
            }
            promise = guessed["classifier"] + by_verb["intended"] + by_verb["prior"]
            shortlist = self._shortlist(written, frame, promise, guesses[-1], known_phrases)
            if frame == "keeps" and "changes" in masked:
                shortlist = [phrase for phrase in shortlist if not self._needs_particle(phrase, clues)]
            numbers = [self._numbers[phrase.lemma] for phrase in shortlist]
            block = {name: values[numbers] for name, values in (by_verb | guessed).items()}
            blocks.append(block | self._features_of_phrases(target, shortlist, frame, guesses[-1]))
            blocks[-1]["known_phrase"] = np.log1p([known_phrases.get(phrase, 0) for phrase in shortlist])
            phrases += shortlist
            form_guesses = in_frame + 0.5 * intended_forms
            forms += [
                partial(self._forms.best, number, form_guesses, fitting, keeps_form) for number in numbers
            ]
            if frame == "keeps":
                own = self._own_features(target, by_verb | guessed)
        features = {name: np.concatenate([block[name] for block in blocks]) for name in blocks[0]}
        scores = weighted(features, self._weights)
        order = np.argsort(-scores, kind="stable")
        return Ranking(
            target,
            [phrases[n] for n in order],
            [forms[n] for n in order],
            softmax(scores)[order],
            {name: values[order] for name, values in features.items()},
            own,
            masked["keeps"],
        )

    def _needs_particle(self, phrase: Phrase, clues: _Clues) -> bool:
        """Examiners change "open" to "switch on", and seldom to "switch" alone.

        A particle that follows the object is there already: "take you up".
        """
        there = {"", *ADVERB_PARTICLES.intersection(clues.target.context[1][1:3])}
        phrasal = sum(
            n
            for known, n in clues.known_phrases.items()
            if known.lemma == phrase.lemma and known.particle not in there
        )
        return bool(
            phrasal >= _MOSTLY * np.expm1(clues.by_verb["exams"][self._numbers[phrase.lemma]]) > 2 * _MOSTLY
        )

    def _features_of_verbs(self, target: Target, intended_forms: Array) -> dict[str, Array]:
        lemma = target.phrase.lemma
        return {
            **self.candidates.features(lemma),
            "native_uses": np.log(self.collocations.counts),
            "intended": self._forms.of_lemmas(intended_forms),
            "other_class": (self._is_modal != (lemma in MODALS)).astype(float),
        }

    def _shortlist(
        self, written: Phrase, frame: str, promise: Array, next_guess: Array, known: Mapping[Phrase, int]
    ) -> list[Phrase]:
        size = min(_SHORTLIST if frame == "keeps" else _PHRASAL_VERBS + 1, len(promise) - 1)
        best = np.argpartition(-promise, size)[:size]
        lemmas = [self._verbs[n] for n in best[np.argsort(-promise[best])]]
        if frame == "keeps":
            phrases = [Phrase(lemma, written.particle) for lemma in lemmas]
            if written.is_phrasal:
                # Not "quit up smoking" for "gave up smoking".
                uses = self._uses_with(written.particle)
                phrases = [p for p in phrases if uses[self._numbers[p.lemma]] >= _RAREST_PHRASE] or phrases[
                    :1
                ]
        elif frame == "drops":
            phrases = [*map(Phrase, lemmas), *(phrase for phrase in known if not phrase.particle)]
        else:
            likely = np.argsort(-next_guess[self._particle_columns])[:_PHRASAL_PARTICLES]
            phrases = [
                Phrase(lemma, particle)
                for particle in (PARTICLES[n] for n in likely)
                for lemma in lemmas
                # Where examiners have chosen this verb's particle, theirs stands: not "turn out" for "open".
                if particle != written.particle
                and not any(phrase.lemma == lemma and phrase.particle for phrase in known)
                and self._uses_with(particle)[self._numbers[lemma]] >= _RAREST_PHRASE
            ]
            phrases += [phrase for phrase in known if phrase.particle]
        # One of each British and American pair, and never the learner's own verb.
        spelt = {
            (self._lexicon.american(p.lemma), p.particle): p
            for p in reversed(phrases)
            if not is_offensive(p.lemma)
        }
        return [
            phrase for (lemma, _), phrase in spelt.items() if lemma != self._lexicon.american(written.lemma)
        ]

    def _features_of_phrases(
        self, target: Target, phrases: Sequence[Phrase], frame: str, next_guess: Array
    ) -> dict[str, Array]:
        lemmas = [phrase.lemma for phrase in phrases]
        numbers = [self._numbers[lemma] for lemma in lemmas]
        noun = target.noun
        with_noun = {p: self.collocations.uses(p, noun) for p in {phrase.particle for phrase in phrases}}
        pairs = [(phrase.particle, number) for phrase, number in zip(phrases, numbers, strict=True)]
        taken = np.array([self._uses_with(particle)[number] for particle, number in pairs])
        everyone = np.ones(len(phrases))
        changes, drops = everyone * (frame == "changes"), everyone * (frame == "drops")
        next_doubt = float(target.sentence.encoding.wrong[target.index + 1])
        if target.phrase.is_phrasal:
            next_doubt = max(next_doubt, 0)  # The particle goes with the verb, doubted or not.
        return {
            "object": np.log1p([with_noun[particle][number] for particle, number in pairs]) * bool(noun),
            "takes_particle": np.log((taken + 0.1) / (self.collocations.counts[numbers] + 2)),
            "particle_guess": changes * [next_guess[self._encoder.column(p or "on")] for p, _ in pairs],
            "looks_alike": looks_alike(target.phrase.lemma, lemmas),
            "is_be": np.array([lemma == "be" for lemma in lemmas], float),
            "changes_particle": changes,
            "drops_particle": drops,
            "particle_doubted": (changes + drops) * next_doubt * bool(target.phrase.particle),
        }

    def _own_features(self, target: Target, by_verb: Mapping[str, Array]) -> dict[str, float]:
        written = target.phrase
        number = self._numbers.get(written.lemma)
        own = {"native": _FLOOR if number is None else max(float(by_verb["native"][number]), _FLOOR)}
        rivals = by_verb["native"] + by_verb["channel"]
        if number is not None:
            rivals[number] = -np.inf
        own["rivals"] = float(np.logaddexp.reduce(rivals))
        own["object"] = float(np.log1p(self.collocations.usage(written, target.noun).count))
        own["error_rate"] = self.candidates.log_error_rate(written.lemma)
        return own
