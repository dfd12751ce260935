"""The stages of `verbena train`. Each writes one part of the model, and is skipped if that part is there."""

from __future__ import annotations

import json
import random
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, astuple, dataclass, field, replace
from functools import cached_property
from itertools import filterfalse, islice, takewhile
from pathlib import Path
from typing import Any

import numpy as np

from verbena.engine.deciding.fixer import Fixer
from verbena.engine.encoder.base import ENCODERS, TOKENIZER, WEIGHTS
from verbena.engine.encoder.cache import networks_of
from verbena.engine.encoder.pieces import Pieces
from verbena.engine.encoder.runtime import Encoder
from verbena.engine.flagger import is_long_enough, measure
from verbena.engine.linear import Weights
from verbena.engine.resources import Resources
from verbena.engine.words.forms import VerbForms
from verbena.engine.words.vocabulary import Vocabulary
from verbena.errors import CorpusError
from verbena.grammar.points import SPOILERS
from verbena.grammar.spoiler import Spoiler
from verbena.model import Model, Part
from verbena.research.corpora.essays import CorpusEssay
from verbena.research.corpora.folder import CorpusFolder
from verbena.research.corpora.wordnet import Synset, read_synsets
from verbena.research.training.calibration import decisions
from verbena.research.training.calibration.flagger import fit_flagger
from verbena.research.training.calibration.word_ranker import fit_word_ranker
from verbena.research.training.data.blanks import corrected_verbs, filled_blanks, native_verbs
from verbena.research.training.data.drills import Drills, confusions
from verbena.research.training.data.examples import ExampleMaker
from verbena.research.training.data.learners import (
    PARTLY_MARKED,
    LearnerSentence,
    is_for_tuning,
    learner_sentences,
)
from verbena.research.training.data.meanings import read_meanings
from verbena.research.training.data.mistakes import MistakeMaker
from verbena.research.training.data.native import read_tagged, tag_native
from verbena.research.training.data.pairs import read_pairs
from verbena.research.training.data.rounds import TrainingMaterial, with_rare_words
from verbena.research.training.data.spoiling import plain_sentences, spoilt_sentences
from verbena.research.training.settings import AdapterSettings, TrainingSettings, digest
from verbena.research.training.tables import verb_counts
from verbena.research.training.tables.forms import tabulate_forms, tabulate_pieces
from verbena.research.training.tables.lexicon import train_lexicon
from verbena.research.training.tables.text_models import train_splitter, train_tagger
from verbena.research.training.tables.thesaurus import build_thesaurus
from verbena.research.training.tables.vocabulary import list_vocabulary
from verbena.research.training.tables.word_counts import count_words
from verbena.text.lexicon import Lexicon
from verbena.text.sentences import SentenceSplitter
from verbena.text.tagging import Tagger
from verbena.text.tokens import Words

_NATIVE_WORDS = 26_000_000
# The verb classifier draws on one native sentence in so many, from every source.
_NATIVE_STEP = 20
# The tables for words other than verbs are counted in so many native sentences, closest sources first.
_SENTENCES_FOR_WORDS = 600_000
# These depend on the corpora alone, so a model takes them from its teacher.
_SHARED = (
    "splitter",
    "tagger",
    "lexicon",
    "confusions",
    "collocations",
    "vocabulary",
    "thesaurus",
    "word_counts",
)


@dataclass
class Training:
    """`work` holds what only training needs: tagged native text, checkpoints and the teacher's labels.

    `teacher` is a finished model of the same corpora. This one goes on from its partner, and learns from it.
    """

    corpora: CorpusFolder
    model: Model
    work: Path
    seed: int = 0
    extra_essays: tuple[CorpusEssay, ...] = ()
    encoder_folder: Path | None = None
    settings: TrainingSettings = field(default_factory=TrainingSettings)
    spoilers: Sequence[Spoiler] = SPOILERS
    pairs: Sequence[CorpusEssay] = field(default_factory=read_pairs)
    teacher: Model | None = None

    def stages(self) -> dict[str, Callable[[], Part]]:
        partner = self.settings.partner
        return {
            "splitter": lambda: train_splitter(self.corpora),
            "tagger": lambda: train_tagger(self.corpora, self.seed),
            "lexicon": lambda: train_lexicon(self.corpora, [e for e in self._essays if not is_for_tuning(e)]),
            "confusions": lambda: verb_counts.count_confusions(
                self.learners, self.corpora.lang8_counts(), confusions(), self.written_pairs
            ),
            **({"partner": lambda: self._network("partner", partner)} if partner else {}),
            "adapters": lambda: self._network("adapters", self.settings.adapters),
            "collocations": lambda: verb_counts.count_collocations(
                self._native(), verb_counts.everyday_nouns(self.learners)
            ),
            "vocabulary": lambda: list_vocabulary(
                self._native_for_words(), self._synsets, read_meanings(), self.lexicon
            ),
            "thesaurus": lambda: build_thesaurus(self._vocabulary, self._synsets, read_meanings()),
            "word_counts": lambda: count_words(
                self.learners, self.written_pairs, self._native_for_words(), self._vocabulary, self.lexicon
            ),
            "forms": self._forms,
            "classifier": self._classifier,
            "rankers": lambda: decisions.fit_rankers(self.tuning, self._unweighted),
            "decisions": self._decisions,
            "flagger": self._flagger,
            "word_ranker": self._word_ranker,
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
        done = list(takewhile(self._is_done, stages))
        # Later parts are built on earlier ones, so one that is missing outdates the rest.
        for name in list(stages)[len(done) :]:
            self.model.discard(name)
        for number, name in enumerate(stages, 1):
            announce(f"[{number}/{len(stages)}] {name}{' (done before)' if name in done else ''}")
            if name not in done:
                self.build(name)

    def build(self, stage: str) -> None:
        """Trains one part, and saves it with the settings that shaped it."""
        part = self.teacher.read(stage) if self.teacher and stage in _SHARED else self.stages()[stage]()
        shaping = self._shaping(stage)
        self.model.write(stage, Part({**part.data, "settings": shaping}, part.arrays) if shaping else part)
        for checkpoint in self.work.glob(f"{stage}-*.pt"):
            checkpoint.unlink()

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
    def _essays(self) -> list[CorpusEssay]:
        return [*self.corpora.essays(), *self.extra_essays]

    @cached_property
    def lexicon(self) -> Lexicon:
        return Lexicon(self.model.read("lexicon"))

    @cached_property
    def learners(self) -> list[LearnerSentence]:
        return self._sentences(filterfalse(is_for_tuning, self._essays))

    @cached_property
    def _fully_marked(self) -> list[LearnerSentence]:
        return [each for each in self.learners if each.marked.corpus != PARTLY_MARKED]

    @cached_property
    def written_pairs(self) -> list[LearnerSentence]:
        return self._sentences(self.pairs)

    @cached_property
    def tuning(self) -> decisions.Tuning:
        return decisions.read_all(self.tuning_sentences, self._unweighted)

    @cached_property
    def tuning_sentences(self) -> list[LearnerSentence]:
        return self._sentences(filter(is_for_tuning, self._essays))

    @cached_property
    def _synsets(self) -> list[Synset]:
        return list(
            read_synsets({Path(name).name: text for name, text in self.corpora.archive_texts("wordnet")})
        )

    @cached_property
    def _vocabulary(self) -> Vocabulary:
        return Vocabulary(self.model.read("vocabulary"))

    @cached_property
    def encoder(self) -> Encoder:
        return Encoder(self.model, self.encoder_folder)

    @cached_property
    def _unweighted(self) -> Resources:
        return self._resources({"verb": {}, "spelling": {}})

    def _sentences(self, essays: Iterable[CorpusEssay]) -> list[LearnerSentence]:
        splitter = SentenceSplitter(**self.model.read("splitter").data)
        return list(learner_sentences(essays, splitter, Tagger(self.model.read("tagger")), self.lexicon))

    def _native(self) -> Iterator[tuple[Words, Words]]:
        path = self.work / "native.tsv.gz"
        if not path.exists():
            tag_native(self.corpora, Tagger(self.model.read("tagger")), path, _NATIVE_WORDS)
        return read_tagged(path)

    def _native_for_words(self) -> Iterator[tuple[Words, Words]]:
        return islice(self._native(), _SENTENCES_FOR_WORDS)

    def _classifier(self) -> Part:
        from verbena.research.training.network.classifier import train_classifier  # needs torch

        settings, chance = self.settings.classifier, random.Random(self.seed)
        verbs = self.model.read("collocations").data["verbs"]
        numbers = {verb: n for n, verb in enumerate(verbs)}
        forms = VerbForms(self.model.read("forms"))
        native = list(islice(self._native(), 0, None, _NATIVE_STEP))
        chance.shuffle(native)
        # REALEC's corrections are less sure than the examiners'.
        corrected = [*self._fully_marked, *self.written_pairs]
        hidden = {
            native_verbs(native, numbers, chance): settings.native_verbs,
            corrected_verbs(corrected, numbers): settings.corrections,
        }
        of_natives, of_learners = (filled_blanks(own, self.encoder, forms, n) for own, n in hidden.items())
        lang8 = self.model.read("confusions").data["lang8"]
        return train_classifier(of_natives, of_learners, verbs, lang8, settings, self.seed)

    def _network(self, stage: str, settings: AdapterSettings) -> Part:
        from verbena.research.training.distillation import Distillation  # needs torch
        from verbena.research.training.network.adapters import train_adapters
        from verbena.research.training.network.mining import mined

        material = self._material(settings)
        weights = ENCODERS[settings.encoder].file(WEIGHTS, self.encoder_folder)
        # The name keeps a run from resuming one with other settings.
        kept = self.work / f"{stage}-{digest(self._shaping(stage))}"
        if self.teacher is None:
            trained = train_adapters(material, settings, weights, kept.with_suffix(".pt"), self.seed)
        else:
            teaching = Distillation(
                self.teacher, self.settings.distillation, kept, self.encoder_folder, self.seed
            )
            unmarked = self._sentences(self.corpora.unmarked())
            material = replace(material, taught=teaching.labelled(material, unmarked))
            trained = teaching.adapters(material, weights)
        if stage == "partner":
            return trained
        return mined(
            trained, material, self.settings.mining, weights, kept.with_suffix(".mined.pt"), self.seed
        )

    def _material(self, settings: AdapterSettings) -> TrainingMaterial:
        chance = random.Random(self.seed)
        spoilt = spoilt_sentences(
            self.spoilers, plain_sentences(self.learners, self._native(), chance), chance
        )
        pieces = Pieces(ENCODERS[settings.encoder].file(TOKENIZER, self.encoder_folder))
        native = [
            pair for pair in islice(self._native(), 0, settings.native_sentences, 3) if 6 < len(pair[0]) < 36
        ]
        labelled = [*self.learners, *spoilt, *self.written_pairs]
        return TrainingMaterial(
            self.learners,
            native,
            with_rare_words(native, self.lexicon),
            spoilt,
            # Their files are in order of kind, and a round may show only some.
            chance.sample(self.written_pairs, len(self.written_pairs)),
            ExampleMaker(labelled, self.lexicon, pieces, settings.rarest_label),
            MistakeMaker(self.learners, self.corpora.lang8_counts(), self.lexicon),
            Drills(self._native()),
        )

    def _shaping(self, stage: str) -> dict[str, Any]:
        """What shapes a stage's part, besides the corpora and the earlier parts."""
        shaping: dict[str, Any] = asdict(self.settings).get(stage, {})
        if stage in ("confusions", "partner", "adapters"):
            shaping["pairs"] = digest(list(map(astuple, self.pairs)))
        if stage == "adapters":
            shaping["mining"] = asdict(self.settings.mining)
        if stage == "vocabulary":
            shaping["meanings"] = digest(astuple(read_meanings()))
        if stage in ("partner", "adapters"):
            shaping["spoilers"] = digest(list(map(astuple, self.spoilers)))
            if self.teacher:
                shaping["teacher"] = [self.teacher.checksums()[part] for part in networks_of(self.teacher)]
                shaping["distillation"] = asdict(self.settings.distillation)
        return dict(json.loads(json.dumps(shaping)))

    def _is_done(self, stage: str) -> bool:
        return self.model.has(stage) and self.model.read(stage).data.get("settings", {}) == self._shaping(
            stage
        )

    def _forms(self) -> Part:
        guessable = len(self.model.read("adapters").arrays["vocabulary"])
        return tabulate_forms(
            self.model.read("collocations").data["verbs"], self.lexicon, self.encoder, guessable
        )

    def _word_ranker(self) -> Part:
        pieces = tabulate_pieces(
            self.model.read("vocabulary"), self.model.read("forms"), self.lexicon, self.encoder
        )
        return fit_word_ranker(self.tuning_sentences, self.model, pieces, self._unweighted)

    def _resources(self, rankers: Mapping[str, Weights]) -> Resources:
        return Resources(self.model, self.encoder, rankers, self.settings.decisions.engine)

    def _decisions(self) -> Part:
        resources = self._resources(self.model.read("rankers").data)
        return decisions.Calibration(self.tuning, resources, self.settings.decisions).fit()

    def _flagger(self) -> Part:
        fixer = Fixer.load(self.model, self.encoder)
        correct = [
            read
            for sentence, read in decisions.exams(self.tuning)
            if not sentence.marked.changes and is_long_enough(read)
        ]
        signals = [
            measure(sentence, fixes)
            for batch in decisions.batches(correct, "checking")
            for sentence, fixes in zip(batch, fixer.fixes(list(batch)), strict=True)
        ]
        return fit_flagger(np.array(signals), self.settings.flagger)
