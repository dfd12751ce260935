"""Teaches trained adapters what a larger model makes of learners' sentences."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from verbena.engine.encoder.runtime import Encoder
from verbena.model import Model, Part
from verbena.research.training.data.examples import Example
from verbena.research.training.data.learners import PARTLY_MARKED, LearnerSentence
from verbena.research.training.data.rounds import TrainingMaterial
from verbena.research.training.data.soft_labels import sentences_to_label, soft_labels
from verbena.research.training.network.adapters import interpolated, train_adapters
from verbena.research.training.settings import DistillationSettings, digest


@dataclass(frozen=True)
class Distillation:
    """The student starts as the teacher's partner.

    `folder` keeps the teacher's labels, and the checkpoint lies beside it.
    """

    teacher: Model
    settings: DistillationSettings
    folder: Path
    encoder_folder: Path | None
    seed: int

    def adapters(self, material: TrainingMaterial, weights: Path) -> Part:
        """`material` has what `labelled` gave."""
        start, checkpoint = self.teacher.read("partner"), self.folder.with_suffix(".pt")
        end = train_adapters(material, self.settings.adapters, weights, checkpoint, self.seed, start)
        return interpolated(start, end, self.settings.kept)

    def labelled(self, material: TrainingMaterial, unmarked: Sequence[LearnerSentence]) -> list[Example]:
        settings, chance = self.settings, random.Random(self.seed)
        marked = [each for each in material.learners if each.marked.corpus != PARTLY_MARKED]
        unmarked = [*(each for each in material.learners if each.marked.corpus == PARTLY_MARKED), *unmarked]
        sentences = sentences_to_label(unmarked, marked, material.native, material.mistakes, settings, chance)
        teacher = Encoder(self.teacher, self.encoder_folder)
        # Saved labels are found by position, so they serve only these very sentences.
        folder = self.folder / digest([(each.words, each.story) for each in sentences])
        return list(map(material.maker.taught, sentences, soft_labels(sentences, teacher, folder)))
