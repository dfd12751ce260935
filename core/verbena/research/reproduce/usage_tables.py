"""The usage-error results as Markdown, beside Fujishima and Ishizaki's."""

from __future__ import annotations

from verbena.research.evaluation.report import markdown_table
from verbena.research.reproduce import published
from verbena.research.reproduce.study import Json

_CELLS = ("caught", "missed", "false_alarms", "passed")
_OUTCOME_HEADER = ("Accuracy", "AUC", "Wrong, flagged", "Wrong, passed", "Right, flagged", "Right, passed")
_BIGRAMS, _TRIGRAMS, _FOUR_GRAMS = published.CONFUSION


def accuracy(outcome: Json) -> float:
    return float((outcome["caught"] + outcome["passed"]) / sum(outcome[cell] for cell in _CELLS))


def _outcome_cells(outcome: Json) -> list[str]:
    return [f"{accuracy(outcome):.1%}", f"{outcome['auc']:.2f}", *(f"{outcome[cell]:,}" for cell in _CELLS)]


def _beside(ours: float | None, theirs: float | None, form: str) -> str | None:
    return None if ours is None else f"{ours:{form}}" + ("" if theirs is None else f" [{theirs:{form}}]")


def detection_table(results: Json, beside_paper: bool) -> str:
    rows = []
    for name, outcome in results.items():
        paper = published.DETECTION.get(name, {}) if beside_paper else {}
        cells = dict(zip(_CELLS, published.CONFUSION.get(name, ()) if beside_paper else (), strict=False))
        rows.append(
            [
                name,
                _beside(accuracy(outcome), paper.get("accuracy"), ".1%"),
                f"{outcome['auc']:.2f}",
                *(_beside(outcome[cell], cells.get(cell), ",") for cell in _CELLS),
            ]
        )
    return markdown_table(["System", *_OUTCOME_HEADER], rows)


def model_table(results: Json, beside_paper: bool) -> str:
    forms = {"features": ",", "support_vectors": ",", "rho": ".2f", "on_boundary": ".1%", "training": ","}
    rows = []
    for name, paper in published.DETECTION.items():
        figures = (
            (results[name].get(key), paper.get(key) if beside_paper else None, form)
            for key, form in forms.items()
        )
        rows.append([name, *(_beside(*figure) for figure in figures)])
    header = ["System", "Features", "Support vectors", "ρ", "On the boundary", "Labelled training sentences"]
    return markdown_table(header, rows)


def shipped_table(shipped: Json) -> str:
    rows = [
        [sentences, name, *_outcome_cells(outcome)]
        for sentences, results in shipped["detection"].items()
        for name, outcome in results.items()
    ]
    return markdown_table(["Sentences", "System", *_OUTCOME_HEADER], rows)


def claims(natives: Json, learners: Json) -> dict[str, bool]:
    accuracies = {name: accuracy(outcome) for name, outcome in natives.items()}

    def beats_length(results: Json) -> bool:
        by_length = max(results["Flag the longer half"]["auc"], results["Flag the shorter half"]["auc"])
        return any(results[name]["auc"] > by_length for name in published.CONFUSION)

    return {
        "With bigrams and trigrams the one-class SVM is about 80% accurate (75% passes)": (
            min(accuracies[_BIGRAMS], accuracies[_TRIGRAMS]) >= 0.75
        ),
        "Trigrams are best and four-grams worst": (
            accuracies[_TRIGRAMS] > accuracies[_BIGRAMS] > accuracies[_FOUR_GRAMS]
        ),
        "With bigrams and trigrams it is more accurate than the supervised SVM": all(
            accuracies[name] > accuracies[name.replace("One-class", "Linear")]
            for name in (_BIGRAMS, _TRIGRAMS)
        ),
        "Implied: it is more accurate than flagging nothing": any(
            accuracies[name] > accuracies["Flag nothing"] for name in published.CONFUSION
        ),
        "Implied: it tells learners' wrong sentences from native ones better than length does": beats_length(
            natives
        ),
        "Implied: it tells wrong learner sentences from right ones better than length does": beats_length(
            learners
        ),
    }
