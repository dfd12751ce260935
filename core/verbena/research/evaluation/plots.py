"""Precision against recall, as each checker's threshold moves."""

from __future__ import annotations

from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from verbena.model import Array
from verbena.research.evaluation.comparison import TRIVIAL, Comparison
from verbena.research.evaluation.figures import judged_arrays

_PANELS = {"sentence": "Wrong sentences", "word": "Wrong words", "verb": "Wrongly chosen verbs"}
_MARKERS = "osD^v"


def precision_recall(wrong: Array, scores: Array, all_wrong: float) -> tuple[Array, Array]:
    """At each distinct score, highest first. `all_wrong` includes what the checker never scored."""
    _, levels = np.unique(-scores, return_inverse=True)
    hits = np.bincount(levels, wrong).cumsum()
    return hits / np.bincount(levels).cumsum(), hits / all_wrong


def plot_precision_recall(comparison: Comparison, path: Path) -> None:
    figure = Figure(figsize=(11, 4), layout="constrained")
    for axes, (unit, title) in zip(figure.subplots(1, 3, sharey=True), _PANELS.items(), strict=True):
        for number, (name, tallies) in enumerate(comparison.tallies.items()):
            own = comparison.overall.systems[name]
            precision, recall = own[f"{unit}_precision"], own[f"{unit}_recall"]
            if precision and recall:
                colour = "grey" if name == TRIVIAL else f"C{number}"
                all_wrong = sum(tally.counts[f"{unit}_wrong"] for tally in tallies)
                precisions, recalls = precision_recall(*judged_arrays(tallies, unit), all_wrong)
                axes.plot(recalls, precisions, color=colour, linewidth=1)
                marker = _MARKERS[number % len(_MARKERS)]
                axes.plot(recall.value, precision.value, marker, color=colour, label=name, clip_on=False)
        axes.set(title=title, xlabel="Recall", xlim=(0, 1), ylim=(0, 1.02))
        axes.grid(alpha=0.3)
    figure.axes[0].set_ylabel("Precision")
    legend = {
        label: line
        for axes in figure.axes
        for line, label in zip(*axes.get_legend_handles_labels(), strict=True)
    }
    figure.legend(legend.values(), legend, loc="outside right center", title="At default settings")
    figure.savefig(path, dpi=110)
