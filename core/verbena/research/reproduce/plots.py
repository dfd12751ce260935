"""Our figures as bars, with the published ones as marks on them."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from matplotlib.figure import Figure


class Panel(NamedTuple):
    title: str
    measure: str
    ours: Mapping[str, float]
    published: Mapping[str, float]


def plot_panels(left: Panel, right: Panel, path: Path) -> None:
    names = list({**left.ours, **right.ours})
    figure = Figure(figsize=(11, 1.3 + 0.3 * len(names)), layout="constrained")
    for axes, panel in zip(figure.subplots(1, 2, sharex=True, sharey=True), (left, right), strict=True):
        axes.barh([names.index(name) for name in panel.ours], list(panel.ours.values()), 0.6, label="Ours")
        rows = [names.index(name) for name in panel.published]
        axes.plot(list(panel.published.values()), rows, "D", color="black", label="Published")
        axes.set(title=panel.title, xlabel=panel.measure, ylim=(len(names) - 0.5, -0.5), axisbelow=True)
        axes.set_yticks(range(len(names)), names)
        axes.grid(axis="x", alpha=0.3)
    figure.legend(*figure.axes[0].get_legend_handles_labels(), loc="outside right center")
    figure.savefig(path, dpi=100)
