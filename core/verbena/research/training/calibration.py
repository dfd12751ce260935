"""Fits the rankers, the calibrated scores and their thresholds, on writers that nothing else has seen."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import TypeVar

from scipy.special import expit
from tqdm import tqdm

from verbena.engine.evidence import Proposal, ReadSentence, weighted
from verbena.engine.proposing import Proposals, Proposer
from verbena.engine.verbs.phrases import Phrase
from verbena.engine.verbs.target import Target
from verbena.model import Part
from verbena.research.corpora.alignment import CorrectedSentence
from verbena.research.training.fitting import Choice, best_threshold, fit_chance, fit_ranker
from verbena.research.training.labels import Labels, label
from verbena.research.training.learners import LearnerSentence
from verbena.text.tokens import Words

T = TypeVar("T")
Tuning = Sequence[tuple[LearnerSentence, ReadSentence]]

_SENTENCES_A_BATCH = 32
_LEAST_PRECISION = {"verb": 0.56, "fix": 0.73, "wording": 0.78}
# Underlining a verb that is wrong in another way misleads less than underlining a right one.
_OTHER_MISTAKE_CREDIT = 0.1
# Takes up the difference in how other corpora were marked, and is absent when serving.
_NOT_AN_EXAM = "not_an_exam"


def batches(items: Sequence[T], name: str) -> Iterator[Sequence[T]]:
    for start in tqdm(range(0, len(items), _SENTENCES_A_BATCH), name, unit="batch"):
        yield items[start : start + _SENTENCES_A_BATCH]


def read_all(sentences: Sequence[LearnerSentence], proposer: Proposer) -> Tuning:
    read = [
        s for batch in batches(sentences, "reading") for s in proposer.read([s.marked.words for s in batch])
    ]
    return list(zip(sentences, read, strict=True))


def exams(tuning: Tuning) -> Tuning:
    """Thresholds follow FCE's examiners, whose marking is the most consistent, where FCE is there."""
    return [pair for pair in tuning if pair[0].marked.corpus == "fce"] or tuning


def verb_choices(tuning: Tuning, proposer: Proposer) -> list[Choice]:
    """The position is -1 where the examiner's verb is not among the candidates."""
    swaps = [(swap, Target(read, swap.index)) for sentence, read in tuning for swap in sentence.swaps]
    choices: list[Choice] = []
    for batch in batches(swaps, "ranking"):
        for (swap, target), ranking in zip(batch, proposer.ranker.rank([t for _, t in batch]), strict=True):
            keeps_particle = not (swap.wrong.particle or swap.right.particle)
            right = Phrase(swap.right.lemma, target.phrase.particle) if keeps_particle else swap.right
            choices.append(
                (ranking.features, ranking.phrases.index(right) if right in ranking.phrases else -1)
            )
    return choices


def fit_rankers(tuning: Tuning, proposer: Proposer) -> Part:
    spellings: list[Choice] = []
    for sentence, read in tuning:
        wanted = {
            change.start: change.replacement
            for change in sentence.marked.changes
            if change.end == change.start + 1
        }
        for respelling in proposer.speller.respellings([read]):
            if (right := wanted.get(respelling.index)) and right in respelling.candidates:
                spellings.append((respelling.features, respelling.candidates.index(right)))
    verbs = [choice for choice in verb_choices(tuning, proposer) if choice[1] >= 0]
    return Part({"verb": fit_ranker(verbs), "spelling": fit_ranker(spellings)})


def propose_all(tuning: Tuning, proposer: Proposer) -> list[Proposals]:
    return [
        made
        for batch in batches(tuning, "proposing")
        for made in proposer.propose([read for _, read in batch])
    ]


def fit_decisions(tuning: Tuning, proposals: Sequence[Proposals], proposer: Proposer) -> Part:
    of_exams = {id(sentence) for sentence, _ in exams(tuning)}
    trials: dict[str, list[tuple[Proposal, float, bool]]] = defaultdict(list)
    doubts: list[float] = []
    wrong: list[bool] = []
    wanted = {"verb": 0, "fix": 0}
    for (sentence, read), made in zip(tuning, proposals, strict=True):
        labels, results = label(sentence, proposer.lexicon), _right_results(sentence.marked)
        is_exam = id(sentence) in of_exams
        for checker, own in made.items():
            for proposal in own:
                credit = (
                    _verb_credit(proposal, labels)
                    if checker == "verb"
                    else float(proposal.applied_to(read.words) in results)
                )
                trials[checker].append((proposal, credit, is_exam))
        if is_exam:
            doubts += read.doubts[:-1].tolist()
            wrong += [n in labels.wrong for n in range(len(read.words))]
            wanted["verb"] += len(labels.wrong_verbs)
            wanted["fix"] += len(sentence.marked.changes)
    weights = {}
    scored: dict[str, list[tuple[float, bool]]] = defaultdict(list)
    for checker in ("verb", "spelling", "grammar"):
        features = [{**p.features, _NOT_AN_EXAM: float(not is_exam)} for p, _, is_exam in trials[checker]]
        weights[checker] = fit_chance(features, [credit for _, credit, _ in trials[checker]])
        del weights[checker][_NOT_AN_EXAM]
        scored["verb" if checker == "verb" else "fix"] += [
            (float(expit(weighted(p.features, weights[checker]))), credit == 1)
            for p, credit, is_exam in trials[checker]
            if is_exam
        ]
    verb, fix = (
        best_threshold(
            [s for s, _ in scored[name]], [r for _, r in scored[name]], wanted[name], _LEAST_PRECISION[name]
        )
        for name in ("verb", "fix")
    )
    wording = best_threshold(doubts, wrong, sum(wrong), _LEAST_PRECISION["wording"])
    return Part(
        {
            "weights": weights,
            "thresholds": {"verb": verb, "spelling": fix, "grammar": fix, "wording": wording},
        }
    )


def _verb_credit(proposal: Proposal, labels: Labels) -> float:
    if proposal.start in labels.wrong_verbs:
        return 1.0
    return _OTHER_MISTAKE_CREDIT if proposal.start in labels.wrong else 0.0


def _right_results(sentence: CorrectedSentence) -> set[Words]:
    """The sentence after one of the examiner's changes, or after two that adjoin."""
    known = [change for change in sentence.changes if change.replacement is not None]
    groups = [
        *((change,) for change in known),
        *(pair for pair in pairwise(known) if pair[0].end == pair[1].start),
    ]
    return {CorrectedSentence(sentence.words, group).corrected()[0] for group in groups}
