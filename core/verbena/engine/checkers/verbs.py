"""Chooses the verbs worth a closer look, and gathers the evidence on whether to underline them."""

from __future__ import annotations

import math
from itertools import islice

from verbena.engine.checkers.proposal import Proposal
from verbena.engine.edit_labels import KEEP, SPECIAL, VERB
from verbena.engine.resources import Resources
from verbena.engine.sentence import ReadSentence
from verbena.engine.spelling.similarity import is_misspelt_verb
from verbena.engine.words.ranking import Ranking
from verbena.engine.words.target import Target
from verbena.text.morphology import MODALS, verb_lemma

_SUGGESTIONS = 3
# A verb with this share of the best one's chance is about as likely: "I have cold" gets "feel" and "am".
_AS_LIKELY = 0.7


class VerbChecker:
    def __init__(self, resources: Resources) -> None:
        self._ranker, self._settings = resources.verbs, resources.settings

    def propose(self, sentences: list[ReadSentence]) -> list[list[Proposal]]:
        doubted = list(map(self._doubted, sentences))
        rankings = iter(self._ranker.rank([target for targets in doubted for target in targets]))
        return [list(filter(None, map(self._proposal, islice(rankings, len(each))))) for each in doubted]

    def _doubted(self, sentence: ReadSentence) -> list[Target]:
        """The tag is not asked: tagging fails most where the sentence is wrong."""
        settings = self._settings
        least = settings.doubted_verb_if_short if settings.is_short(sentence.words) else settings.doubted_verb
        return [
            Target(sentence, index)
            for index, word in enumerate(sentence.words)
            if sentence.encoding.wrong_verb[index] >= least and verb_lemma(word.lower())
        ]

    def _proposal(self, ranking: Ranking) -> Proposal | None:
        target, index = ranking.target, ranking.target.index
        written, settings = target.phrase, self._settings
        with_particle = bool(written.particle) and (
            written.is_phrasal or ranking.phrases[0].particle != written.particle
        )
        options = tuple(
            option.words
            for rank, option in enumerate(islice(ranking.options(with_particle), _SUGGESTIONS))
            if not rank
            or (
                option.probability >= settings.least_verb_probability
                and not ranking.lacks_a_particle(option.phrase)
            )
        )
        if not options:
            return None
        if not with_particle and is_misspelt_verb(target.word, " ".join(options[0])):
            return Proposal(index, index + 1, options[:1], _features(ranking), "spelling")
        # A lone doubt is often about a phrase that is only unexpected, so it needs a fix that examiners know.
        is_lone = target.sentence.doubt_outside(index, index + 1) < settings.hardly_any
        likely = ranking.probabilities >= _AS_LIKELY * ranking.probabilities[0]
        if is_lone and not ranking.features["exams"][likely].any():
            return None
        return Proposal(index, index + 1 + with_particle, options, _features(ranking), "verb-choice")


def _features(ranking: Ranking) -> dict[str, float]:
    target, own = ranking.target, ranking.own
    encoding, index = target.sentence.encoding, target.index
    best = {name: float(values[0]) for name, values in ranking.features.items()}
    return {
        "wrong_verb": float(encoding.wrong_verb[index]),
        "wrong": float(encoding.wrong[index]),
        "verb_label": float(encoding.replacements[index, VERB]),
        "wrong_before": float(encoding.wrong[index - 1]) if index else -5.0,
        "wrong_after": float(encoding.wrong[index + 1]),
        # "Explain me" is better mended by adding "to" than by another verb, and "he go" by another form.
        "missing_after": -math.expm1(encoding.insertions[index + 1, KEEP]),
        "other_label": math.exp(encoding.replacements[index, len(SPECIAL) :].max(initial=-math.inf)),
        "own_classifier": own["native"],
        "rivals": own["rivals"],
        "best_native": best["native"],
        "best_classifier": best["classifier"],
        "best_prior": best["prior"],
        "best_probability": math.log(ranking.probabilities[0]),
        "own_object": own["object"],
        "best_object": best["object"],
        "error_rate": own["error_rate"],
        "auxiliary": float(target.phrase.lemma in MODALS or target.phrase.lemma == "be"),
        "tagged_verb": float(target.sentence.tags[index].startswith(("VB", "MD"))),
    }
