"""Fits the rankers, the calibrated scores and their thresholds, on writers that nothing else has seen."""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

from tqdm import tqdm

from verbena.engine.checkers.proposal import Proposal
from verbena.engine.deciding.doubt_marks import doubts_left
from verbena.engine.deciding.drafts import features_to_fit
from verbena.engine.deciding.fixer import Fixer, Proposals, scorers_of
from verbena.engine.deciding.selection import threshold_of
from verbena.engine.linear import Weights
from verbena.engine.resources import Resources
from verbena.engine.sentence import PlainSentence, ReadSentence
from verbena.engine.words.phrases import Phrase
from verbena.engine.words.target import Target
from verbena.errors import CorpusError
from verbena.model import Part
from verbena.research.corpora.alignment import CorrectedSentence
from verbena.research.training.calibration.fitting import (
    TOO_FEW,
    Choice,
    best_threshold,
    fit_chance,
    fit_ranker,
)
from verbena.research.training.data.labels import label
from verbena.research.training.data.learners import LearnerSentence
from verbena.research.training.settings import DecisionSettings
from verbena.text.lexicon import Lexicon
from verbena.text.tokens import Words

T = TypeVar("T")
Tuning = Sequence[tuple[LearnerSentence, ReadSentence]]

_SENTENCES_A_BATCH = 32
# Takes up the difference in how other corpora were marked, and is absent when serving.
_NOT_AN_EXAM = "not_an_exam"
# For a later step's scorer. Fitted on fewer, it would score worse than the one before it.
_FEWEST_FIXES = 30
_WORDING_THRESHOLDS = [n / 100 for n in range(50, 100)]


def batches(items: Sequence[T], name: str) -> Iterator[Sequence[T]]:
    for start in tqdm(range(0, len(items), _SENTENCES_A_BATCH), name, unit="batch"):
        yield items[start : start + _SENTENCES_A_BATCH]


def read_all(sentences: Sequence[LearnerSentence], resources: Resources) -> Tuning:
    plain_sentences = [PlainSentence(sentence.marked.words, sentence.marked.story) for sentence in sentences]
    read = [sentence for batch in batches(plain_sentences, "reading") for sentence in resources.read(batch)]
    return list(zip(sentences, read, strict=True))


def exams(tuning: Tuning) -> Tuning:
    """Thresholds follow FCE's examiners, whose marking is the most consistent, where FCE is there."""
    return [pair for pair in tuning if pair[0].marked.corpus == "fce"] or tuning


def verb_choices(tuning: Tuning, resources: Resources) -> list[Choice]:
    """The position is -1 where the examiner's verb is not among the candidates."""
    swaps = [(swap, Target(read, swap.index)) for sentence, read in tuning for swap in sentence.swaps]
    choices: list[Choice] = []
    for batch in batches(swaps, "ranking"):
        for (swap, target), ranking in zip(batch, resources.verbs.rank([t for _, t in batch]), strict=True):
            keeps_particle = not (swap.wrong.particle or swap.right.particle)
            right = Phrase(swap.right.lemma, target.phrase.particle) if keeps_particle else swap.right
            choices.append(
                (ranking.features, ranking.phrases.index(right) if right in ranking.phrases else -1)
            )
    return choices


def fit_rankers(tuning: Tuning, resources: Resources) -> Part:
    verbs = [choice for choice in verb_choices(tuning, resources) if choice[1] >= 0]
    # These weights decide which words get a masked pass, so they are fitted again under their own choice.
    spelling: Weights = {}
    for _ in range(2):
        spelling = fit_ranker(list(_spelling_choices(tuning, resources, spelling)))
    return Part({"verb": fit_ranker(verbs), "spelling": spelling})


def _spelling_choices(tuning: Tuning, resources: Resources, weights: Weights) -> Iterator[Choice]:
    for sentence, read in tuning:
        wanted = {
            each.start: each.replacement for each in sentence.marked.changes if each.end == each.start + 1
        }
        for respelling in resources.speller.respellings([read], weights) if wanted else ():
            if (right := wanted.get(respelling.index)) and right in respelling.candidates:
                yield respelling.features, respelling.candidates.index(right)


class AnswerKey:
    """What the examiner did to one sentence."""

    def __init__(self, sentence: LearnerSentence, is_exam: bool, lexicon: Lexicon) -> None:
        labels = label(sentence, lexicon)
        self.wrong, self.wrong_verbs, self.is_exam = labels.wrong, labels.wrong_verbs, is_exam
        self.changes = len(sentence.marked.changes)
        self._words, self._results = sentence.marked.words, right_results(sentence.marked)

    def is_mended_by(self, proposal: Proposal) -> bool:
        return proposal.applied_to(self._words) in self._results

    def credit(self, proposal: Proposal, for_other_mistake: float) -> float:
        """A verb is judged by its underline, and anything else by its fix."""
        if threshold_of(proposal) != "verb":
            return float(self.is_mended_by(proposal))
        return (
            1.0 if proposal.start in self.wrong_verbs else for_other_mistake * (proposal.start in self.wrong)
        )


class Calibration:
    """Takes the Fixer's own steps, so that thresholds are fitted on what learners would see."""

    def __init__(self, tuning: Tuning, resources: Resources, settings: DecisionSettings) -> None:
        self._fixer, self._settings = Fixer(resources, {}, {}), settings
        of_exams = {id(sentence) for sentence, _ in exams(tuning)}
        self._keys = [AnswerKey(each, id(each) in of_exams, resources.lexicon) for each, _ in tuning]
        self._sentences = [read for _, read in tuning]

    def fit(self) -> Part:
        fixer, sentences = self._fixer, self._sentences
        proposals = [
            own for batch in batches(sentences, "proposing") for own in fixer.vet(batch, fixer.propose(batch))
        ]
        self._fit_weights(proposals)
        for name, step in {"reading again": fixer.reread, "reading drafts": fixer.read_drafts}.items():
            proposals = [
                own
                for batch in batches(range(len(sentences)), name)
                for own in step([sentences[n] for n in batch], [proposals[n] for n in batch])
            ]
            self._fit_weights(proposals)
        self._fit_thresholds(proposals)
        return Part({"weights": fixer.weights, "thresholds": fixer.thresholds})

    def _fit_weights(self, proposals: Proposals) -> None:
        """For each scorer that has none yet. If few fixes take a step, the weights before it serve."""
        weights = self._fixer.weights
        examples: dict[str, list[tuple[dict[str, float], float]]] = defaultdict(list)
        for key, own in zip(self._keys, proposals, strict=True):
            for proposal in own:
                if proposal.features and (scorer := scorers_of(proposal)[0]) not in weights:
                    features = {**features_to_fit(proposal), _NOT_AN_EXAM: float(not key.is_exam)}
                    examples[scorer].append(
                        (features, key.credit(proposal, self._settings.other_mistake_credit))
                    )
        if not (weights or examples):
            raise CorpusError(TOO_FEW)
        is_optional = bool(weights)
        for name, pairs in examples.items():
            credits = [credit for _, credit in pairs]
            if is_optional and (len(credits) < _FEWEST_FIXES or len(set(credits)) < 2):
                continue
            fitted = fit_chance([features for features, _ in pairs], credits)
            weights[name] = {feature: weight for feature, weight in fitted.items() if feature != _NOT_AN_EXAM}

    def _fit_thresholds(self, proposals: Proposals) -> None:
        settings, thresholds = self._settings, self._fixer.thresholds
        exam = [n for n, key in enumerate(self._keys) if key.is_exam]
        keys, sentences = [self._keys[n] for n in exam], [self._sentences[n] for n in exam]

        def shown() -> Proposals:
            return self._fixer.select(sentences, [proposals[n] for n in exam])

        def marks() -> list[tuple[AnswerKey, Proposal]]:
            return [(key, fix) for key, fixes in zip(keys, shown(), strict=True) for fix in fixes]

        thresholds |= dict.fromkeys(("verb", "fix"), settings.engine.promising)
        verbs = [(key, fix) for key, fix in marks() if threshold_of(fix) == "verb"]
        thresholds["verb"] = best_threshold(
            [fix.score for _, fix in verbs],
            [fix.start in key.wrong_verbs for key, fix in verbs],
            sum(len(key.wrong_verbs) for key in keys),
            settings.verb_precision,
        )
        # Verbs' fixes and certain ones are shown whatever this threshold is, so they count as scoring 1.
        fixes = marks()
        thresholds["fix"] = best_threshold(
            [1.0 if fix.certain or threshold_of(fix) == "verb" else fix.score for _, fix in fixes],
            [key.is_mended_by(fix) for key, fix in fixes],
            sum(key.changes for key in keys),
            settings.fix_precision,
        )
        thresholds["wording"] = self._wording_threshold(sentences, shown())

    def _wording_threshold(self, sentences: Sequence[ReadSentence], shown: Proposals) -> float:
        """The lowest at which marks with no fix stay within their share."""
        share = self._settings.without_fix
        allowed = sum(map(len, shown)) * share / (1 - share)

        def is_enough(threshold: float) -> bool:
            marks = (
                doubts_left(sentence, fixes, threshold, self._fixer.resources)
                for sentence, fixes in zip(sentences, shown, strict=True)
            )
            return sum(1 for own in marks for _ in own) <= allowed

        return _WORDING_THRESHOLDS[bisect_left(_WORDING_THRESHOLDS[:-1], True, key=is_enough)]


def right_results(sentence: CorrectedSentence) -> set[Words]:
    """The sentence after one of the examiner's changes, or after two that adjoin."""
    known = [change for change in sentence.changes if change.replacement is not None]
    groups = [
        *((change,) for change in known),
        *(pair for pair in pairwise(known) if pair[0].end == pair[1].start),
    ]
    return {CorrectedSentence(sentence.words, group).corrected()[0] for group in groups}
