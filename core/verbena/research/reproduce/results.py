"""Writes the tables and plots for whichever stages have finished."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import Path

from verbena.model import write_atomically
from verbena.research.evaluation.report import markdown_table
from verbena.research.reproduce import published, usage_tables, verb_tables
from verbena.research.reproduce.page import bare_page, fill
from verbena.research.reproduce.plots import Panel, plot_panels
from verbena.research.reproduce.study import Json, Study
from verbena.research.reproduce.verb_tables import Rankings

_VERDICTS = {True: "held", False: "**did not hold**", None: None}
_TEST_CORPORA = {"fce": "FCE train and dev", "jle": "NICT JLE (published: KJ)"}


def write_results(study: Study, results: Mapping[str, Json], out: Path, page: Path | None) -> None:
    """`out` gets results.md; `page` gets the same tables between its marks. Both get the plots."""
    blocks = {"caps": _caps(study)}
    plots: dict[str, tuple[Panel, Panel]] = {}
    for part_blocks, part_plots in (_verbs(results, study.seed), _usage(results)):
        blocks |= part_blocks
        plots |= part_plots
    blocks |= {
        f"{name}-plot": f"![Our figures beside the published ones](images/papers-{name}.png)"
        for name in plots
    }
    write_atomically(out / "results.md", bare_page(blocks).encode())
    if page:
        write_atomically(page, fill(page.read_text(encoding="utf-8"), blocks).encode())
    for folder in {out, page.parent if page else out}:
        (folder / "images").mkdir(exist_ok=True)
        for name, panels in plots.items():
            plot_panels(*panels, folder / f"images/papers-{name}.png")


def _caps(study: Study) -> str:
    caps = study.caps
    rows = {
        "Sentence pairs for each language": caps.sentence_pairs,
        "Native words searched for examples": caps.native_words,
        "Native examples for each verb (the paper: 20,000)": caps.examples_a_verb,
        "Learners' wrong test sentences, and their right ones": caps.wrong_sentences,
        "OANC test sentences": caps.native_sentences,
        "OANC test sentences for the shipped model": caps.native_sentences_for_shipped,
    }
    table = markdown_table(["Cap", "At most"], ([name, f"{cap:,}"] for name, cap in rows.items()))
    return f"{table}\n\nSeed: {study.seed}."


def _verbs(results: Mapping[str, Json], seed: int) -> tuple[dict[str, str], dict[str, tuple[Panel, Panel]]]:
    if not {"verbs-native", "verbs-adapted"} <= results.keys():
        return {}, {}
    stages = [result for name, result in results.items() if name.startswith("verbs-")]
    fce, jle, dev = (Rankings.of(corpus, stages, seed) for corpus in ("fce", "jle", "dev"))
    on_fce, on_jle = verb_tables.claims(fce), verb_tables.claims(jle)
    claims = [[claim, _VERDICTS[on_fce[claim]], _VERDICTS[on_jle[claim]]] for claim in on_fce]
    examples = results["verbs-adapted"]["examples"]
    blocks = {
        "verb-claims": markdown_table(["Claim", "On FCE", "On NICT JLE"], claims),
        "verb-examples": "Examples: {native:,} native, {learner:,} from learners, of {verbs:,} verbs.".format(
            **examples
        ),
        "candidate-sets": verb_tables.set_table(stages),
        "verbs-on-fce": verb_tables.ranking_table(fce),
        "verbs-on-jle": verb_tables.ranking_table(jle),
    }
    if "shipped" in results:
        blocks["shipped-verbs"] = verb_tables.shipped_table(results["shipped"], dev, seed)
    left, right = (
        Panel(
            _TEST_CORPORA[test.corpus],
            "Mean reciprocal rank",
            {name: ranking.mrr.value for name, ranking in test.systems.items()},
            {name: mrr for name, (mrr, _) in published.RANKING[test.corpus].items()},
        )
        for test in (fce, jle)
    )
    return blocks, {"verbs": (left, right)}


def _usage(results: Mapping[str, Json]) -> tuple[dict[str, str], dict[str, tuple[Panel, Panel]]]:
    shipped = (
        {"shipped-flagger": usage_tables.shipped_table(results["shipped"])} if "shipped" in results else {}
    )
    if not {"usage-natives", "usage-learners"} <= results.keys():
        return shipped, {}
    natives, learners = results["usage-natives"], results["usage-learners"]
    claims = [[claim, _VERDICTS[held]] for claim, held in usage_tables.claims(natives, learners).items()]
    blocks = {
        "usage-claims": markdown_table(["Claim", "Here"], claims),
        "errors-among-natives": usage_tables.detection_table(natives, beside_paper=True),
        "models-among-natives": usage_tables.model_table(natives, beside_paper=True),
        "errors-among-learners": usage_tables.detection_table(learners, beside_paper=False),
        "models-among-learners": usage_tables.model_table(learners, beside_paper=False),
    }
    left, right = (
        {name: usage_tables.accuracy(row) for name, row in own.items()} for own in (natives, learners)
    )
    paper = {name: row["accuracy"] for name, row in published.DETECTION.items()}
    panels = (
        Panel("Among native sentences", "Accuracy", left, paper),
        Panel("Among learners' right sentences", "Accuracy", right, {}),
    )
    return blocks | shipped, {"usage": panels}
