"""Teaches trained adapters what a larger model makes of learners' sentences, then the pairs they miss."""

from __future__ import annotations

import random
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from verbena.engine.encoder.runtime import Encoder
from verbena.model import Model, Part
from verbena.research.training.data.examples import Example
from verbena.research.training.data.learners import PARTLY_MARKED, LearnerSentence
from verbena.research.training.data.rounds import TrainingMaterial
from verbena.research.training.data.soft_labels import sentences_to_label, soft_labels
from verbena.research.training.network.adapters import interpolated, train_adapters
from verbena.research.training.network.mining import missed
from verbena.research.training.settings import DistillationSettings, MiningSettings, digest

_Plan = DistillationSettings | MiningSettings


@dataclass(frozen=True)
class Distillation:
    """The student starts as the teacher's partner.

    `folder` keeps the teacher's labels, and the checkpoints lie beside it.
    """

    teacher: Model
    settings: DistillationSettings
    folder: Path
    encoder_folder: Path | None
    seed: int

    def adapters(
        self, material: TrainingMaterial, unmarked: Sequence[LearnerSentence], weights: Path
    ) -> Part:
        def trained(start: Part, shown: TrainingMaterial, plan: _Plan, name: str) -> Part:
            checkpoint = self.folder.with_suffix(f".{name}.pt")
            end = train_adapters(shown, plan.adapters, weights, checkpoint, self.seed, start)
            return interpolated(start, end, plan.kept)

        material, mining = replace(material, taught=self._taught(material, unmarked)), self.settings.mining
        taught = trained(self.teacher.read("partner"), material, self.settings, "taught")
        hard = missed(material.pairs, taught, material.maker, mining, weights)
        return trained(taught, replace(material, missed=hard), mining, "mined")

    def _taught(self, material: TrainingMaterial, unmarked: Sequence[LearnerSentence]) -> list[Example]:
        settings, chance = self.settings, random.Random(self.seed)
        marked = [each for each in material.learners if each.marked.corpus != PARTLY_MARKED]
        unmarked = [*(each for each in material.learners if each.marked.corpus == PARTLY_MARKED), *unmarked]
        sentences = sentences_to_label(unmarked, marked, material.native, material.mistakes, settings, chance)
        teacher = Encoder(self.teacher, self.encoder_folder)
        # Saved labels are found by position, so they serve only these very sentences.
        folder = self.folder / digest([(each.words, each.story) for each in sentences])
        return list(map(material.maker.taught, sentences, soft_labels(sentences, teacher, folder)))
