"""The hand-set numbers that shape a model. Each stage's are saved with its part of the model."""

from __future__ import annotations

import hashlib
import json
from dataclasses import dataclass, field, replace

from verbena.engine.settings import EngineSettings


@dataclass(frozen=True)
class Round:
    """A pass over the real sentences, of which the share `spoiled` gain more wrong verbs.

    It shows the share `exams` of FCE and `others` of the other fully marked corpora, but only the share
    `correct` of their sentences with no mistake, which teach less. Of the rest, it shows the share `swaps` of
    those with a wrong verb. For each real sentence there are `synthetic` native ones with learners' mistakes
    put in, and `fluent` ones left as they are. `drills` counts sentences for each well-known verb confusion.
    `spoilers`, `pairs`, `missed` and `taught` are the round's shares of the spoilers' examples, of the
    written pairs, of the sentences that the network got wrong, and of those that a teacher model has
    labelled. The share `corrected` of its wrong pairs is also shown with the edits made, and `rare` is like
    `fluent`, for sentences that have a rare word.
    """

    spoiled: float = 0.0
    synthetic: float = 0.0
    fluent: float = 0.0
    rare: float = 0.0
    drills: int = 0
    spoilers: float = 0.0
    pairs: float = 0.0
    missed: float = 0.0
    corrected: float = 0.0
    taught: float = 0.0
    correct: float = 1.0
    exams: float = 1.0
    others: float = 1.0
    swaps: float = 1.0
    masks: float = 0.1


@dataclass(frozen=True)
class AdapterSettings:
    encoder: str = "roberta-base"
    # The base encoder's layers that are used, and how many of the first are left as they are, to save time.
    layers: tuple[int, ...] = tuple(range(12))
    fixed_layers: int = 3
    rounds: tuple[Round, ...] = (
        Round(spoiled=1.0, synthetic=0.5, drills=6, spoilers=0.22, correct=0.25),
        Round(spoiled=0.6, synthetic=0.35, fluent=0.05, drills=10, spoilers=0.26, correct=0.25),
        Round(spoiled=0.25, synthetic=0.15, fluent=0.1, drills=12, spoilers=0.28, masks=0.08),
        Round(fluent=0.14, drills=5, spoilers=0.24, others=0.3, swaps=0.7, masks=0.04),
    )
    # Peak learning rates, by the end of a parameter's name.
    rates: dict[str, float] = field(
        default_factory=lambda: {
            "up": 1.8e-3,
            "down": 1.5e-3,
            "dense.weight": 1.4e-4,
            "corpus_biases": 3e-3,
            "labels.weight": 2e-3,
            "bias": 4e-4,
        }
    )
    weight_decay: float = 0.1
    warm_up_steps: int = 60
    pieces_a_batch: int = 440
    batches_a_step: int = 4
    verb_weight: float = 3.0
    intended_weight: float = 0.5
    rarest_label: int = 9
    # The closest sources, which are also the better edited ones.
    native_sentences: int = 900_000


def _going_on(trained: AdapterSettings, pace: float, *rounds: Round) -> AdapterSettings:
    """More rounds for the same network, at a share of its learning rates."""
    rates = {name: pace * rate for name, rate in trained.rates.items()}
    return replace(trained, rounds=rounds, rates=rates, warm_up_steps=20)


_REVISION = Round(
    missed=1.0,
    pairs=0.08,
    corrected=0.55,
    taught=0.55,
    spoilers=0.01,
    fluent=0.6,
    rare=0.3,
    exams=0.08,
    others=0,
    swaps=0,
    masks=0.1,
)


@dataclass(frozen=True)
class MiningSettings:
    """How the adapters go on with the sentences that they still get wrong."""

    # How many of the spoilers' examples, and of short native sentences, are tried besides the written pairs.
    spoilt: int = 0
    native: int = 0
    # A sentence is missed when the right label of one of its words has less than this chance.
    least_chance: float = 0.5
    kept: float = 0.6
    adapters: AdapterSettings = field(
        default_factory=lambda: _going_on(AdapterSettings(), 0.55, *[_REVISION] * 4)
    )


@dataclass(frozen=True)
class DistillationSettings:
    """How many sentences of each kind the teacher labels, and how the adapters then go on."""

    unmarked: int = 6_000
    marked: int = 600
    partly_corrected: int = 750
    native: int = 600
    # The share of learners' sentences that gain more wrong verbs first.
    spoiled: float = 0.2
    # The adapters keep this share of what they are taught. All of it raises more false alarms.
    kept: float = 0.5
    adapters: AdapterSettings = field(
        default_factory=lambda: _going_on(
            AdapterSettings(),
            0.3,
            Round(
                taught=1.0,
                pairs=1.0,
                corrected=0.25,
                spoilers=0.03,
                drills=1,
                exams=0.08,
                others=0,
                swaps=0,
                masks=0.06,
            ),
            Round(
                taught=0.6,
                pairs=0.6,
                corrected=0.25,
                spoilers=0.025,
                fluent=0.5,
                rare=0.5,
                exams=0.12,
                others=0,
                swaps=0,
                masks=0.04,
            ),
        )
    )


@dataclass(frozen=True)
class ClassifierSettings:
    verbs: int = 500
    native_verbs: int = 3_000
    corrections: int = 20_000
    passes: int = 4
    rate: float = 1e-3
    penalty: float = 2e-3
    # The same for the weights of the written verb.
    pair_rate: float = 0.1
    pair_penalty: float = 1e-5


@dataclass(frozen=True)
class DecisionSettings:
    """Each threshold gives the best F0.5 among those with at least this precision."""

    engine: EngineSettings = field(default_factory=EngineSettings)
    verb_precision: float = 0.55
    fix_precision: float = 0.675
    # The most that marks with no fix may be of all marks.
    without_fix: float = 0.19
    # Underlining a verb that is wrong in another way misleads less than underlining a right one.
    other_mistake_credit: float = 0.15


@dataclass(frozen=True)
class FlaggerSettings:
    # The shares of correct sentences that doubt alone flags, and that are flagged strongly.
    flagged: float = 0.025
    strong: float = 0.02
    # A mark with this score flags its sentence by itself.
    confident_mark: float = 0.7
    gamma: float = 0.02


@dataclass(frozen=True)
class TrainingSettings:
    """Each field is named for the stage that it shapes."""

    adapters: AdapterSettings = field(default_factory=AdapterSettings)
    distillation: DistillationSettings = field(default_factory=DistillationSettings)
    mining: MiningSettings = field(default_factory=MiningSettings)
    classifier: ClassifierSettings = field(default_factory=ClassifierSettings)
    decisions: DecisionSettings = field(default_factory=DecisionSettings)
    flagger: FlaggerSettings = field(default_factory=FlaggerSettings)
    # A second network, whose answers are averaged with the adapters'. It needs the same `rarest_label`.
    partner: AdapterSettings | None = None


_LARGE = AdapterSettings(
    encoder="roberta-large",
    layers=tuple(range(24)),
    fixed_layers=12,
    rounds=(
        Round(spoiled=0.7, synthetic=0.06, drills=3, spoilers=0.15, correct=0.35, swaps=0.6),
        Round(
            spoiled=0.3,
            drills=3,
            spoilers=0.1,
            pairs=0.7,
            correct=0.5,
            exams=0.6,
            others=0.15,
            swaps=0.12,
            masks=0.08,
        ),
        Round(
            fluent=0.15,
            drills=1,
            spoilers=0.07,
            pairs=0.6,
            corrected=0.15,
            exams=0.35,
            others=0.04,
            swaps=0.03,
            masks=0.04,
        ),
    ),
    rates={**AdapterSettings().rates, "up": 1.3e-3, "down": 1.1e-3},
    warm_up_steps=40,
)
CAREFUL_SETTINGS = TrainingSettings(
    _LARGE,
    mining=MiningSettings(
        spoilt=13_000,
        native=26_000,
        adapters=_going_on(
            _LARGE, 0.55, *[replace(_REVISION, corrected=0.4, fluent=0.15, rare=0.1, exams=0.13)] * 2
        ),
    ),
    decisions=DecisionSettings(
        EngineSettings(doubted_verb=-0.8, hopeless=0.3, beyond_doubt=0.65, words_an_open_score=100)
    ),
    partner=AdapterSettings(),
)


def digest(value: object) -> str:
    """A short name for settings or data, so that what was made from others is not taken for theirs."""
    return hashlib.sha256(json.dumps(value, sort_keys=True).encode()).hexdigest()[:16]
