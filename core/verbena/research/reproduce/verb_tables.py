"""The verb-suggestion results as Markdown, beside Sawai, Komachi and Matsumoto's."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass

from verbena.research.evaluation.report import markdown_table
from verbena.research.reproduce import published
from verbena.research.reproduce.rankings import RankingResult
from verbena.research.reproduce.shipped import SHIPPED
from verbena.research.reproduce.study import Json
from verbena.research.reproduce.verb_suggestion import ADAPTED, COMMONEST, COUNT_ORDER, PLAIN

_SIGNIFICANT = 0.05


@dataclass(frozen=True)
class Rankings:
    """Every system on one test corpus."""

    corpus: str
    systems: dict[str, RankingResult]
    with_written: dict[str, RankingResult]

    @classmethod
    def of(cls, corpus: str, stages: Iterable[Json], seed: int) -> Rankings:
        tests = [stage["tests"][corpus] for stage in stages]

        def ranked(key: str) -> dict[str, RankingResult]:
            found = {
                name: RankingResult.of(ranks, test["writers"], seed)
                for test in tests
                for name, ranks in test[key].items()
            }
            return {name: found[name] for name in [*published.SET_SIZES, *found] if name in found}

        return cls(corpus, ranked("ranks"), ranked("ranks_with_written"))

    def beats(self, one: str, other: str) -> bool:
        return self.systems[one].p_not_above(self.systems[other]) < _SIGNIFICANT


def set_table(stages: Iterable[Json]) -> str:
    rows = []
    for stage in stages:
        for name, sets in stage["sets"].items():
            shared = sets.get("overlap")
            overlap = [f"{shared[share]:.0%}" if shared else None for share in ("of_theirs", "of_ours")]
            rows.append([name, sets["verbs"], f"{sets['size']:.1f}", published.SET_SIZES.get(name), *overlap])
    header = [
        "Sets",
        "Verbs",
        "Mean size",
        "Paper's",
        "Author's candidates that we have",
        "Ours that the author has",
    ]
    return markdown_table(header, rows)


def ranking_table(rankings: Rankings) -> str:
    adapted, plain = rankings.systems[ADAPTED], rankings.systems[PLAIN]
    rows = []
    for name, ranking in rankings.systems.items():
        paper = published.RANKING[rankings.corpus].get(name)
        rows.append(
            [
                name,
                ranking.mrr,
                paper and f"{paper[0]:.3f}",
                f"{ranking.coverage:.1%}",
                paper and f"{paper[1]:.1%}",
                f"{rankings.with_written[name].mrr.value:.3f}",
                None if name == ADAPTED else f"{adapted.p_not_above(ranking):.3f}",
            ]
        )
    header = ["Setting", "MRR", "Paper's", "Coverage", "Paper's", "MRR, own verb kept", "p"]
    change = adapted.reciprocal - plain.reciprocal
    improved, covered = published.IMPROVED[rankings.corpus]
    summary = (
        f"Targets: {len(change):,}. Of the {(plain.reciprocal > 0).sum():,} that the Lang-8 sets cover, "
        f"adaptation improved {(change > 0).sum():,} and worsened {(change < 0).sum():,}. "
        f"The paper: {improved} of {covered} improved."
    )
    return f"{markdown_table(header, rows)}\n\n{summary}"


def shipped_table(shipped: Json, dev: Rankings, seed: int) -> str:
    systems = {SHIPPED: RankingResult.of(shipped["ranks"], shipped["writers"], seed)}
    systems |= {name: dev.systems[name] for name in (ADAPTED, PLAIN, COUNT_ORDER, COMMONEST)}
    rows = [[name, ranking.mrr, f"{ranking.coverage:.1%}"] for name, ranking in systems.items()]
    table = markdown_table(["System", "MRR", "Coverage"], rows)
    return f"{table}\n\nTargets: {len(shipped['ranks']):,}. Model version: `{shipped['version']}`."


def claims(rankings: Rankings) -> dict[str, bool | None]:
    """None where the paper makes no such claim for this corpus."""
    systems = rankings.systems
    rivals = [name for name in published.RANKING[rankings.corpus] if name not in (PLAIN, ADAPTED)]
    return {
        "Lang-8 sets cover more errors than the other sets": all(
            systems[PLAIN].coverage > systems[name].coverage for name in rivals
        ),
        "Lang-8 sets give a higher MRR than the other sets": all(
            systems[PLAIN].mrr.value > systems[name].mrr.value for name in rivals
        ),
        "Adaptation raises MRR (p < 0.05)": rankings.beats(ADAPTED, PLAIN),
        "Lang-8+DA beats all the other sets (p < 0.05)": all(
            rankings.beats(ADAPTED, name) for name in rivals
        ),
        "WordNet alone is worst": min(rivals, key=lambda name: systems[name].mrr.value) == "WordNet",
        "Adding WordNet to Roundtrip does not help": not rankings.beats("WordNet+Roundtrip", "Roundtrip"),
        "For Japanese learners, Japanese alone does not beat all languages": (
            not rankings.beats("Roundtrip (En-Ja-En)", "Roundtrip") if rankings.corpus == "jle" else None
        ),
        "Implied: Lang-8+DA beats the same sets in count order (p < 0.05)": rankings.beats(
            ADAPTED, COUNT_ORDER
        ),
    }
