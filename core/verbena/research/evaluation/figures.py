"""The figures, each with an interval from resampling writers."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from verbena.model import Array
from verbena.research.evaluation.statistics import Estimate, estimate, weighted_auc, weightings
from verbena.research.evaluation.tally import Tally

Figures = dict[str, Estimate | None]

_SHARES = {
    "verb_on_an_error": ("verbs_on_errors", "verb_marked"),
    "verbs_fixed": ("targets_fixed", "targets"),
    "clean_flagged": ("clean_flagged", "clean"),
    "flag_all_precision": ("sentence_wrong", "sentences"),
    "mrr": ("reciprocal_ranks", "ranked"),
    "top3": ("ranked_high", "ranked"),
    "coverage": ("covered", "ranked"),
    "first_exact": ("exact", "ranked"),
}


def figures(tallies: Sequence[Tally], writers: Sequence[str], resamples: int, seed: int) -> Figures:
    """A figure that would divide by zero is None."""
    names = list(tallies[0].counts)
    counts = np.array([[tally.counts[name] for name in names] for tally in tallies])
    numbers = {writer: number for number, writer in enumerate(dict.fromkeys(writers))}
    essay_writer = np.array([numbers[writer] for writer in writers])
    sentence_writer = np.repeat(essay_writer, [len(tally.judged["sentence"]) for tally in tallies])
    aucs = {unit: weighted_auc(*judged_arrays(tallies, unit)) for unit in ("sentence", "length")}

    totals = []
    for weights in weightings(len(numbers), resamples, seed):
        totals.append(
            [*weights[essay_writer] @ counts, *(auc(weights[sentence_writer]) for auc in aucs.values())]
        )
    total = dict(zip([*names, "sentence_auc", "length_auc"], np.array(totals).T, strict=True))

    values = {}
    with np.errstate(invalid="ignore"):
        for unit in ("word", "verb", "fix", "sentence"):
            hits, marked, wrong = (total[f"{unit}_{count}"] for count in ("hits", "marked", "wrong"))
            values[f"{unit}_precision"] = hits / marked
            values[f"{unit}_recall"] = hits / wrong
            values[f"{unit}_f05"] = 5 * hits / (4 * marked + wrong)
        values |= {name: total[part] / total[whole] for name, (part, whole) in _SHARES.items()}
    values |= {name: total[name] for name in ("sentence_auc", "length_auc")}
    return {name: estimate(series) for name, series in values.items()}


def judged_arrays(tallies: Sequence[Tally], unit: str) -> tuple[Array, Array]:
    """Whether each judged item is wrong, and its score."""
    judged = [item for tally in tallies for item in tally.judged[unit]]
    return np.array([item.wrong for item in judged], bool), np.array([item.score for item in judged], float)
