"""The stages of `verbena train`. Each writes one part of the model, and is skipped if that part is there."""

from __future__ import annotations

import json
import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice, takewhile
from pathlib import Path

import numpy as np

from verbena.engine.encoder.base import TOKENIZER, WEIGHTS, base_file
from verbena.engine.encoder.pieces import Pieces
from verbena.engine.encoder.runtime import Encoder
from verbena.engine.flags.flagger import is_long_enough, measure
from verbena.engine.flags.ngrams import NativeNgrams
from verbena.engine.proposing import Proposer
from verbena.errors import CorpusError
from verbena.model import Model, Part
from verbena.research.corpora.essays import Essay
from verbena.research.corpora.folder import CorpusFolder
from verbena.research.training import calibration, classifiers, verb_counts
from verbena.research.training.examples import ExampleMaker
from verbena.research.training.flagger import fit_flagger
from verbena.research.training.forms import tabulate_forms
from verbena.research.training.learners import LearnerSentence, is_for_tuning, learner_sentences
from verbena.research.training.lexicon import train_lexicon
from verbena.research.training.native import read_tagged, tag_native
from verbena.research.training.ngrams import count_ngrams
from verbena.research.training.rounds import rounds
from verbena.research.training.synthetic import MistakeMaker
from verbena.research.training.text_models import train_splitter, train_tagger
from verbena.research.training.textbook import Drills, confusions
from verbena.text.lexicon import Lexicon
from verbena.text.sentences import SentenceSplitter
from verbena.text.tagging import Tagger
from verbena.text.tokens import Words

_NATIVE_WORDS = 26_000_000
_CLASSIFIED_VERBS = 1000
_EXAMPLES_A_VERB = 2500
# The closest sources, which are also the better edited ones.
_NATIVE_SENTENCES = 900_000


@dataclass
class Training:
    """`work` holds what only training needs: the tagged native text and the adapters' checkpoint."""

    corpora: CorpusFolder
    model: Model
    work: Path
    seed: int = 0
    extra_essays: tuple[Essay, ...] = ()
    encoder_folder: Path | None = None

    def stages(self) -> dict[str, Callable[[], Part]]:
        return {
            "splitter": lambda: train_splitter(self.corpora),
            "tagger": lambda: train_tagger(self.corpora, self.seed),
            "lexicon": lambda: train_lexicon(self.corpora, [e for e in self._essays if not is_for_tuning(e)]),
            "ngrams": lambda: count_ngrams(self._native(), self.lexicon),
            "confusions": lambda: verb_counts.count_confusions(
                self.learners, self.corpora.lang8_counts(), confusions()
            ),
            "collocations": lambda: verb_counts.count_collocations(
                self._native(), verb_counts.everyday_nouns(self.learners)
            ),
            "classifier": self._classifier,
            "adapters": self._adapters,
            "forms": self._forms,
            "rankers": lambda: calibration.fit_rankers(self.tuning, self._unweighted),
            "decisions": self._decisions,
            "flagger": self._flagger,
        }

    def run(self, announce: Callable[[str], None]) -> None:
        if not self.corpora.native_sources():
            raise CorpusError(
                f"{self.corpora.root} has no native/*.txt.xz. docs/training.md shows the layout."
            )
        if len({is_for_tuning(essay) for essay in self._essays}) < 2:
            raise CorpusError("There are too few corrected essays to keep some writers apart for tuning.")
        self._claim_work_folder()
        stages = self.stages()
        done = list(takewhile(self.model.has, stages))
        # Later parts are built on earlier ones, so one that is missing outdates the rest.
        for name in list(stages)[len(done) :]:
            self.model.discard(name)
        for number, (name, stage) in enumerate(stages.items(), 1):
            announce(f"[{number}/{len(stages)}] {name}{' (done before)' if name in done else ''}")
            if name not in done:
                self.model.write(name, stage())

    def _claim_work_folder(self) -> None:
        """Resuming with other data would mix two models."""
        recipe = {
            "seed": self.seed,
            "essays": len(self._essays),
            "edits": sum(len(e.edits) for e in self._essays),
        }
        written = json.dumps(
            {**recipe, "native": self.corpora.native_sources(), "lang8": len(self.corpora.lang8_counts())}
        )
        record = self.work / "recipe.json"
        if record.read_text() != written if record.exists() else self.model.has("splitter"):
            raise CorpusError(
                f"{self.model.folder} holds a model from other data or another seed. Choose a new --out."
            )
        self.work.mkdir(parents=True, exist_ok=True)
        record.write_text(written)

    @cached_property
    def _essays(self) -> list[Essay]:
        return [*self.corpora.essays(), *self.extra_essays]

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.model.read("lexicon"))

    @cached_property
    def learners(self) -> list[LearnerSentence]:
        return self._sentences(for_tuning=False)

    @cached_property
    def tuning(self) -> calibration.Tuning:
        return calibration.read_all(self._sentences(for_tuning=True), self._unweighted)

    @cached_property
    def encoder(self) -> Encoder:
        return Encoder(self.model, self.encoder_folder)

    @cached_property
    def _unweighted(self) -> Proposer:
        return Proposer(self.model, self.encoder, {"verb": {}, "spelling": {}})

    def _sentences(self, for_tuning: bool) -> list[LearnerSentence]:
        essays = [essay for essay in self._essays if is_for_tuning(essay) == for_tuning]
        splitter = SentenceSplitter(**self.model.read("splitter").data)
        return list(learner_sentences(essays, splitter, Tagger(self.model.read("tagger")), self.lexicon))

    def _native(self) -> Iterator[tuple[Words, Words]]:
        path = self.work / "native.tsv.gz"
        if not path.exists():
            tag_native(self.corpora, Tagger(self.model.read("tagger")), path, _NATIVE_WORDS)
        return read_tagged(path)

    def _classifier(self) -> Part:
        verbs = self.model.read("collocations").data["verbs"][:_CLASSIFIED_VERBS]
        clusters = classifiers.brown_clusters(self.lexicon.counts)
        corrected = ((sentence.corrected, sentence.corrected_tags) for sentence in self.learners)
        native, learner = (
            classifiers.blanks(sentences, set(verbs), clusters, _EXAMPLES_A_VERB)
            for sentences in (self._native(), corrected)
        )
        return classifiers.train_classifier(verbs, native, learner, clusters, self.seed)

    def _adapters(self) -> Part:
        from verbena.research.training.adapters import train_adapters  # the only stage that needs torch

        maker = ExampleMaker(self.learners, self.lexicon, Pieces(base_file(TOKENIZER, self.encoder_folder)))
        native = [pair for pair in islice(self._native(), 0, _NATIVE_SENTENCES, 3) if 6 < len(pair[0]) < 36]
        mistakes = MistakeMaker(self.learners, self.corpora.lang8_counts(), self.lexicon)
        drills, chance = Drills(self._native()), random.Random(self.seed)
        examples = rounds(self.learners, native, maker, mistakes, drills, chance)
        weights = base_file(WEIGHTS, self.encoder_folder)
        return train_adapters(examples, maker, weights, self.work / "adapters.pt", self.seed)

    def _forms(self) -> Part:
        guessable = len(self.model.read("adapters").arrays["vocabulary"])
        return tabulate_forms(
            self.model.read("collocations").data["verbs"], self.lexicon, self.encoder, guessable
        )

    def _decisions(self) -> Part:
        proposer = Proposer(self.model, self.encoder, self.model.read("rankers").data)
        return calibration.fit_decisions(
            self.tuning, calibration.propose_all(self.tuning, proposer), proposer
        )

    def _flagger(self) -> Part:
        ngrams = NativeNgrams(self.model.read("ngrams"))
        correct = [
            measure(read, self.lexicon, ngrams)
            for sentence, read in calibration.exams(self.tuning)
            if not sentence.marked.changes and is_long_enough(read)
        ]
        return fit_flagger(np.array(correct))
