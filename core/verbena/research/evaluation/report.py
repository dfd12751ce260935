"""A comparison as Markdown and as JSON."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Any

from verbena.research.evaluation.comparison import TRIVIAL, Comparison, Group

_MEANINGS = {
    "verb_precision": "Underlined verbs that were wrongly chosen",
    "verb_recall": "Wrongly chosen verbs that are underlined",
    "verb_f05": "F0.5 of those two",
    "verb_on_an_error": "Underlined verbs with any error",
    "verbs_fixed": "Wrong verbs marked, with the right one in the first three",
    "mrr": "Mean reciprocal rank of the right verb",
    "top3": "Right verb in the first three",
    "coverage": "Right verb in the first fifty",
    "first_exact": "First verb right, with its ending",
    "word_precision": "Marked words that were wrong",
    "word_recall": "Wrong words that are marked",
    "word_f05": "F0.5 of those two",
    "fix_precision": "First suggestions that are the examiner's",
    "fix_recall": "Examiner's edits that are offered first",
    "fix_f05": "F0.5 of those two",
    "sentence_precision": "Flagged sentences that were wrong",
    "sentence_recall": "Wrong sentences that are flagged",
    "sentence_f05": "F0.5 of those two",
    "clean_flagged": "Right sentences that are flagged (lower is better)",
    "sentence_auc": "Wrong sentences scored above right ones",
}
_GROUP_FIGURES = ("word_f05", "verb_f05", "fix_f05", "mrr", "sentence_auc", "clean_flagged")
_SHOWN_KINDS = 25


def markdown_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    def line(cells: Sequence[object]) -> str:
        texts = ("–" if cell is None else " ".join(str(cell).split()) for cell in cells)
        return "| " + " | ".join(re.sub(r"[|<\[\\]", r"\\\g<0>", text) for text in texts) + " |"

    return "\n".join([line(header), "|" + "---|" * len(header), *map(line, rows)])


def to_markdown(comparison: Comparison) -> str:
    overall = comparison.overall
    systems = overall.systems
    rows = [
        [f"`{name}`", meaning, *(own[name] for own in systems.values())]
        for name, meaning in _MEANINGS.items()
    ]
    sections = [
        "## Overall",
        f"Essays: {overall.essays:,}. Sentences: {overall.sentences:,}. Edits: {overall.edits:,}, of which "
        f"{overall.targets:,} swap one verb for another. Brackets hold 95% bootstrap intervals over writers. "
        f"“{TRIVIAL}” marks every word, flags every sentence, scores it by its length and always offers "
        "the commonest verbs.",
        markdown_table(["Figure", "Meaning", *systems], rows),
        *_groups("CEFR level", comparison.by_level),
        *_groups("first language", comparison.by_first_language),
        *_kinds(comparison),
    ]
    return "\n\n".join(sections) + "\n"


def _groups(title: str, groups: dict[str, Group]) -> list[str]:
    rows = [
        [label, group.essays, system, *(own[name] for name in _GROUP_FIGURES)]
        for label, group in groups.items()
        for system, own in group.systems.items()
    ]
    header = ["Group", "Essays", "Checker", *(f"`{name}`" for name in _GROUP_FIGURES)]
    return [f"## By {title}", markdown_table(header, rows)] if rows else []


def _kinds(comparison: Comparison) -> list[str]:
    names = [name for name in comparison.overall.systems if name != TRIVIAL]
    rows = [
        [label, kind.edits, *("{:.2f} / {:.2f}".format(*kind.systems[name]) for name in names)]
        for label, kind in islice(comparison.by_kind.items(), _SHOWN_KINDS)
    ]
    legend = "The commonest kinds: the share that is marked / the share that the first suggestion fixes."
    return ["## By kind of error", legend, markdown_table(["Kind", "Edits", *names], rows)] if rows else []


def to_json(comparison: Comparison) -> dict[str, Any]:
    return {
        **_group_json(comparison.overall),
        "by_level": {label: _group_json(group) for label, group in comparison.by_level.items()},
        "by_first_language": {
            label: _group_json(group) for label, group in comparison.by_first_language.items()
        },
        "by_kind": {
            label: {"edits": kind.edits, "systems": {name: _rounded(r) for name, r in kind.systems.items()}}
            for label, kind in comparison.by_kind.items()
        },
    }


def _group_json(group: Group) -> dict[str, Any]:
    systems = {
        system: {name: figure and _rounded(figure) for name, figure in own.items()}
        for system, own in group.systems.items()
    }
    return {**vars(group), "systems": systems}


def _rounded(numbers: Any) -> dict[str, float]:
    return {name: round(number, 3) for name, number in numbers._asdict().items()}
