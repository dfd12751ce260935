"""Chooses the verbs worth a closer look, and gathers the evidence on whether to underline them."""

from __future__ import annotations

import math
import re
from itertools import islice

from verbena.engine.encoder.runtime import KEEP_LABEL, VERB_LABEL
from verbena.engine.evidence import Proposal, ReadSentence
from verbena.engine.verbs.ranking import Ranking
from verbena.engine.verbs.target import Target
from verbena.text.morphology import MODALS, verb_lemma

SUGGESTIONS = 5
# Log-odds of a wrong verb. Below this, hardly any verb ends up underlined, so no masked pass is spent on it.
DOUBTED_FROM = -1.2


def doubted_verbs(sentence: ReadSentence) -> list[Target]:
    """The tag is not asked: tagging fails most where the sentence is wrong."""
    return [
        Target(sentence, index)
        for index, word in enumerate(sentence.words)
        if sentence.reading.wrong_verb[index] >= DOUBTED_FROM and verb_lemma(word.lower())
    ]


def propose(ranking: Ranking) -> Proposal | None:
    target, own = ranking.target, ranking.own
    reading, index, written = target.sentence.reading, target.index, target.phrase
    with_particle = bool(written.particle) and ranking.phrases[0].particle != written.particle
    options = tuple(words for _, words, _ in islice(ranking.options(with_particle), SUGGESTIONS))
    best = {name: float(values[0]) for name, values in ranking.features.items()}
    features = {
        "wrong_verb": float(reading.wrong_verb[index]),
        "wrong": float(reading.wrong[index]),
        "verb_label": float(reading.replacements[index, VERB_LABEL]),
        "wrong_before": float(reading.wrong[index - 1]) if index else -5.0,
        "wrong_after": float(reading.wrong[index + 1]),
        # "Explain me" is better mended by adding "to" than by another verb.
        "missing_after": -math.expm1(reading.insertions[index + 1, KEEP_LABEL]),
        "own_masked": own["masked"],
        "rivals": own["rivals"],
        "best_masked": best["masked"],
        "best_prior": best["prior"],
        "best_probability": math.log(ranking.probabilities[0]),
        "classifier_gain": best["classifier"] - own["classifier"],
        "own_object": own["object"],
        "best_object": best["object"],
        "error_rate": own["error_rate"],
        "auxiliary": float(written.lemma in MODALS or written.lemma == "be"),
        "tagged_verb": float(target.sentence.tags[index].startswith(("VB", "MD"))),
    }
    if not with_particle and _skeleton(" ".join(options[0])) == _skeleton(target.word):
        return Proposal(index, index + 1, "spelling", options[:1], features)
    if not best["exams"] and target.sentence.is_right_but_for(index, index + 1):
        return None
    return Proposal(index, index + 1 + with_particle, "verb-choice", options, features)


def _skeleton(word: str) -> str:
    """The same for verbs that a slip of spelling turns into each other: hop and hope, planed and planned."""
    return re.sub(r"(.)\1", r"\1", word.lower()).removesuffix("e")
