"""What each part of the verb ranking adds: `python -m bench.ablation CORPORA`.

Each row refits the ranker on the tuning writers with some features removed, and ranks FCE dev's verb swaps.
"""

from __future__ import annotations

import sys
from collections.abc import Collection, Sequence
from pathlib import Path

import numpy as np

from verbena.engine.encoder.runtime import Encoder
from verbena.engine.evidence import weighted
from verbena.engine.proposing import Proposer
from verbena.model import Model
from verbena.research.corpora.essays import Essay, read_bea
from verbena.research.corpora.folder import CorpusFolder
from verbena.research.training import calibration
from verbena.research.training.fitting import Choice, fit_ranker
from verbena.research.training.learners import is_for_tuning, learner_sentences
from verbena.text.sentences import SentenceSplitter
from verbena.text.tagging import Tagger

PARTS = {
    "Confusion counts": {
        "exams",
        "lang8",
        "exams_reversed",
        "lang8_reversed",
        "prior",
        "channel",
        "known_phrase",
    },
    "Domain-adapted classifiers": {"classifier"},
    "Native collocations": {"object", "takes_particle"},
    "Masked guess": {"masked", "masked_form", "particle_guess"},
    "Guess at the intended verb": {"intended"},
}
# Kept in every row: without them a row could not tell a common verb or a plain one from a rare phrase.
BASICS = {"learner_uses", "native_uses", "changes_particle", "drops_particle"}


def mean_reciprocal_rank(tuning: Sequence[Choice], test: Sequence[Choice], names: Collection[str]) -> float:
    weights = fit_ranker(
        [({name: row[name] for name in sorted(names)}, right) for row, right in tuning if right >= 0]
    )
    scored = [(weighted(features, weights), right) for features, right in test]
    return float(
        np.mean([1 / (scores >= scores[right]).sum() if right >= 0 else 0 for scores, right in scored])
    )


def main(corpora: CorpusFolder) -> None:
    model = Model()
    proposer = Proposer(model, Encoder(model), {"verb": {}, "spelling": {}})
    splitter, tagger = SentenceSplitter(**model.read("splitter").data), Tagger(model.read("tagger"))

    def choices(essays: Sequence[Essay]) -> list[Choice]:
        sentences = [s for s in learner_sentences(essays, splitter, tagger, proposer.lexicon) if s.swaps]
        return calibration.verb_choices(calibration.read_all(sentences, proposer), proposer)

    tuning = choices(list(filter(is_for_tuning, corpora.essays())))
    test = choices(read_bea(corpora.required("learner/fce/fce.dev.json"), "fce"))
    everything = set(tuning[0][0])
    basic, full = (mean_reciprocal_rank(tuning, test, names) for names in (BASICS, everything))
    print(f"{len(test)} swaps. Commonest verb first: {basic:.3f}. All parts: {full:.3f}.\n")
    print("| Part | Alone | All but this |\n|---|---|---|")
    for part, names in PARTS.items():
        alone, without = (
            mean_reciprocal_rank(tuning, test, kept) for kept in (BASICS | names, everything - names)
        )
        print(f"| {part} | {alone:.3f} | {without:.3f} |")


if __name__ == "__main__":
    main(CorpusFolder(Path(sys.argv[1])))
