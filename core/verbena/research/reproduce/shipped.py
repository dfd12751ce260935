"""The model that learners use, on the papers' tasks, with sentences that it never trained on."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np
from tqdm import tqdm

from verbena.findings import Checker
from verbena.research.evaluation.answers import ranked_verbs
from verbena.research.evaluation.tally import rank_of
from verbena.research.reproduce.detectors import baselines, outcome
from verbena.research.reproduce.study import CONLL, FCE_DEV, Json, Study
from verbena.research.reproduce.targets import find_targets
from verbena.research.reproduce.usage_errors import labelled
from verbena.research.reproduce.usage_sets import length, native_sentences, sort_sentences
from verbena.text.tokens import Words, join_words

SHIPPED = "Shipped model"


def measure_shipped(study: Study, checker: Checker) -> Json:
    targets = list(find_targets(study.essays(FCE_DEV), study.splitter))
    ranks = [
        rank_of(target.right, ranked_verbs(checker, target.essay.text, target.edit.start, target.edit.end))
        or 0
        for target in tqdm(targets, desc="verbs", disable=None)
    ]
    caps = study.caps
    native = study.sample(
        native_sentences(study.corpora.held_out_native()), caps.native_sentences_for_shipped
    )
    detection = {}
    for name, file in {"FCE dev": FCE_DEV, "CoNLL-13": CONLL}.items():
        sentences = sort_sentences(study.essays(file), study.splitter)
        wrong, right = (
            study.sample(group, caps.wrong_sentences) for group in (sentences.wrong, sentences.right)
        )
        detection[f"{name} among OANC"] = wrong, native
        detection[f"{name}, wrong against right"] = wrong, right
    distinct = dict.fromkeys(words for groups in detection.values() for group in groups for words in group)
    verdicts = {words: _verdict(checker, words) for words in tqdm(distinct, desc="sentences", disable=None)}
    return {
        "version": checker.version,
        "writers": [target.essay.writer for target in targets],
        "ranks": ranks,
        "detection": {name: _outcomes(*groups, verdicts) for name, groups in detection.items()},
    }


def _verdict(checker: Checker, words: Words) -> tuple[float, bool]:
    parts = checker.check(join_words(words)).sentences
    return max((part.score for part in parts), default=0.0), any(part.flagged for part in parts)


def _outcomes(
    wrong: Sequence[Words], right: Sequence[Words], verdicts: dict[Words, tuple[float, bool]]
) -> Json:
    sentences, is_wrong = labelled(wrong, right)
    scores, flagged = np.array([verdicts[words] for words in sentences]).T
    lengths = np.array(list(map(length, sentences)))
    return {SHIPPED: outcome(is_wrong, flagged.astype(bool), scores), **baselines(is_wrong, lengths)}
