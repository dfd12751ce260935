"""Several checkers' figures on one corpus: overall, by group of learners and by kind of error."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from verbena.research.corpora.essays import CorpusEssay
from verbena.research.evaluation.answers import CheckerAnswer, trivial
from verbena.research.evaluation.figures import Figures, figures
from verbena.research.evaluation.gold import Gold
from verbena.research.evaluation.kinds import kind_of
from verbena.research.evaluation.statistics import RESAMPLES
from verbena.research.evaluation.tally import Tally, tally

TRIVIAL = "Trivial"
SMALLEST_GROUP = 10


@dataclass(frozen=True)
class Group:
    essays: int
    sentences: int
    edits: int
    targets: int
    systems: dict[str, Figures]


class Recall(NamedTuple):
    marked: float
    fixed: float


@dataclass(frozen=True)
class ErrorKind:
    edits: int
    systems: dict[str, Recall]


@dataclass(frozen=True)
class Comparison:
    overall: Group
    by_level: dict[str, Group]
    by_first_language: dict[str, Group]
    by_kind: dict[str, ErrorKind]
    tallies: dict[str, list[Tally]]


def compare(
    golds: Sequence[Gold],
    answers: Mapping[str, Sequence[CheckerAnswer]],
    resamples: int = RESAMPLES,
    seed: int = 0,
) -> Comparison:
    """The trivial baseline is added as the last system."""
    systems = {**answers, TRIVIAL: [trivial(gold) for gold in golds]}
    tallies = {
        name: [tally(*pair) for pair in zip(golds, said, strict=True)] for name, said in systems.items()
    }
    essays = [gold.essay for gold in golds]

    def group(members: Sequence[int]) -> Group:
        writers = [essays[n].writer for n in members]
        return Group(
            essays=len(members),
            sentences=sum(len(golds[n].sentences) for n in members),
            edits=sum(len(essays[n].edits) for n in members),
            targets=sum(len(golds[n].verb_targets) for n in members),
            systems={
                name: figures([own[n] for n in members], writers, resamples, seed)
                for name, own in tallies.items()
            },
        )

    def groups(labels: Sequence[str]) -> dict[str, Group]:
        return {label: group(members) for label, members in _members(labels).items()}

    return Comparison(
        group(range(len(essays))),
        groups([str(essay.level or "").partition(".")[0] for essay in essays]),  # "B1.ii" is B1
        groups([str(essay.first_language or "") for essay in essays]),
        _by_kind(essays, tallies),
        tallies,
    )


def _members(labels: Sequence[str]) -> dict[str, list[int]]:
    """Groups too small to say anything about are pooled; a corpus with one label has no groups."""
    sizes = Counter(labels)
    members = defaultdict(list)
    for number, label in enumerate(labels):
        members[label if label and sizes[label] >= SMALLEST_GROUP else "other"].append(number)
    in_order = sorted(members, key=lambda label: (label == "other", label))
    return {label: members[label] for label in in_order} if len(members) > 1 else {}


def _by_kind(essays: Sequence[CorpusEssay], tallies: Mapping[str, Sequence[Tally]]) -> dict[str, ErrorKind]:
    sizes = Counter(kind_of(edit) for essay in essays for edit in essay.edits)
    kinds = {kind: ErrorKind(size, {}) for kind, size in sizes.most_common()}
    for name, own in tallies.items():
        outcomes = [outcome for essay in own for outcome in essay.outcomes]
        marked = Counter(kind_of(outcome.edit) for outcome in outcomes if outcome.marked)
        fixed = Counter(kind_of(outcome.edit) for outcome in outcomes if outcome.fixed)
        for kind, size in sizes.items():
            kinds[kind].systems[name] = Recall(marked[kind] / size, fixed[kind] / size)
    return kinds
