"""Ranks the examiner's noun, adjective, adverb or preposition: `python -m bench.words CORPORA`."""

from __future__ import annotations

import zlib
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import click
import numpy as np

from verbena.engine.deciding.fixer import Fixer
from verbena.engine.dropdowns import Dropdowns
from verbena.engine.linear import Weights, weighted
from verbena.engine.resources import Resources
from verbena.engine.words.target import Target
from verbena.engine.words.word_ranking import Shortlist
from verbena.errors import NotAVerb
from verbena.model import Model
from verbena.research.corpora.essays import read_bea
from verbena.research.corpora.folder import CorpusFolder
from verbena.research.evaluation.statistics import RESAMPLES, estimate, weightings
from verbena.research.training.calibration.decisions import read_all
from verbena.research.training.calibration.fitting import fit_ranker
from verbena.research.training.calibration.word_ranker import word_choices
from verbena.research.training.data.learners import LearnerSentence, learner_sentences
from verbena.research.training.pipeline import Training
from verbena.text.morphology import noun_lemma
from verbena.text.sentences import SentenceSplitter

# FCE's codes for a wrongly chosen word.
COLUMNS = {
    "Nouns": ("RN",),
    "Adjectives": ("RJ",),
    "Adverbs": ("RY",),
    "The three together": ("RN", "RJ", "RY"),
    "Prepositions": ("RT",),
}
BASELINES: dict[str, Weights] = {
    "Commonest word of its class first": {"native_uses": 1, "other_class": -100},
    "Masked guess alone": {"masked": 1},
    "Untrained sum": {"intended": 1, "masked": 0.5, "exams": 0.7},
}
FOLDS, TOP = 5, 50


class Case(NamedTuple):
    """`shortlist` is None for a word that was refused or taken for a verb, which counts as a miss."""

    writer: str
    code: str
    wanted: str
    shortlist: Shortlist | None


@click.command()
@click.argument("corpora", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--model", default="quick")
def main(corpora: Path, model: str) -> None:
    report(Training(CorpusFolder(corpora), Model.named(model), Path(), pairs=()))


def report(training: Training) -> None:
    resources, tuning = Fixer.load(training.model, training.encoder).resources, training.tuning_sentences
    dropdowns = Dropdowns(training.model, resources)
    choices = list(word_choices(tuning, dropdowns.words, resources))
    folds = [fit_ranker([each for writer, each in choices if _fold(writer) != n]) for n in range(FOLDS)]
    print("Tuning writers, each ranked with weights that were fitted on others.\n")
    _table(_cases(tuning, dropdowns, resources), dropdowns, lambda writer: folds[_fold(writer)])
    essays = read_bea(training.corpora.required("learner/fce/fce.dev.json"), "fce")
    splitter = SentenceSplitter(**training.model.read("splitter").data)
    dev = list(learner_sentences(essays, splitter, resources.tagger, resources.lexicon))
    print("\nFCE dev, with the model's own weights.\n")
    _table(_cases(dev, dropdowns, resources), dropdowns, lambda _: dropdowns.weights)


def _fold(writer: str) -> int:
    return zlib.adler32(writer.encode()) % FOLDS


def _cases(sentences: Sequence[LearnerSentence], dropdowns: Dropdowns, resources: Resources) -> list[Case]:
    codes = {code for own in COLUMNS.values() for code in own}
    swaps = [
        (sentence, change, change.replacement[0].lower())
        for sentence in sentences
        for change in sentence.marked.changes
        if change.code in codes
        and change.replacement
        and change.end - change.start == len(change.replacement) == 1
    ]
    cases = []
    read = read_all([sentence for sentence, *_ in swaps], resources)
    for (sentence, change, wanted), (_, own) in zip(swaps, read, strict=True):
        shortlist = None
        with suppress(NotAVerb):
            shortlist = dropdowns.shortlist(Target(own, change.start))
        cases.append(Case(sentence.marked.writer, change.code, wanted, shortlist))
    return cases


def _table(cases: Sequence[Case], dropdowns: Dropdowns, weights_for: Callable[[str], Weights]) -> None:
    counts = (f"{name} ({sum(case.code in codes for case in cases)})" for name, codes in COLUMNS.items())
    print(f"| Order | {' | '.join(counts)} |\n|{'---|' * (len(COLUMNS) + 1)}")
    ranks = [_reciprocal_ranks(case, dropdowns, weights_for(case.writer)) for case in cases]
    writers, owners = np.unique([case.writer for case in cases], return_inverse=True)
    resamples = np.array(list(weightings(len(writers), RESAMPLES, seed=0)))[:, owners]
    for name in (*BASELINES, "Ranker", "Dropdown"):
        values = np.array([own.get(name, 0.0) for own in ranks])
        within = (resamples * [case.code in codes for case in cases] for codes in COLUMNS.values())
        print(
            f"| {name} | {' | '.join(str(estimate(each @ values / each.sum(axis=1))) for each in within)} |"
        )


def _reciprocal_ranks(case: Case, dropdowns: Dropdowns, weights: Weights) -> Mapping[str, float]:
    if (shortlist := case.shortlist) is None:
        return {}
    orders = {
        name: [shortlist.words[n] for n in np.argsort(-weighted(shortlist.features, own))]
        for name, own in {**BASELINES, "Ranker": weights}.items()
    }
    orders["Dropdown"] = [offer.word.lower() for offer in dropdowns.offers(shortlist, weights, TOP)]
    wanted = noun_lemma(case.wanted)
    return {
        name: next((1 / rank for rank, word in enumerate(words[:TOP], 1) if noun_lemma(word) == wanted), 0.0)
        for name, words in orders.items()
    }


if __name__ == "__main__":
    main()
