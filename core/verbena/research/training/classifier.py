"""Trains the verb classifier on native and on learners' text, by feature augmentation."""

from __future__ import annotations

import random
from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
import torch
from torch.nn import functional
from tqdm import tqdm

from verbena.engine.encoder.pieces import MASK
from verbena.engine.encoder.runtime import Encoder
from verbena.engine.verbs.classifier import DOMAINS
from verbena.engine.verbs.forms import VerbForms
from verbena.model import Array, Part
from verbena.research.training.course import Tagged
from verbena.research.training.native import verbs_in
from verbena.research.training.settings import ClassifierSettings
from verbena.text.morphology import MODALS
from verbena.text.tokens import Words

_LONGEST_SENTENCE = 26
# Several verbs of a sentence are hidden in one pass, at least this far apart.
_APART = 4
# "Be", "have" and the modals are mostly helpers, which learners seldom choose wrongly.
_HELPERS = MODALS | {"be", "have"}
_HELPERS_TAKEN = 0.1
_SENTENCES_A_RUN = 64
_EXAMPLES_A_STEP = 256


class FilledBlanks(NamedTuple):
    """For each hidden verb: its vector, the masked guess for each class and for all others, and its class."""

    vectors: Array
    masked: Array
    verbs: Array


def filled_blanks(
    sentences: Iterable[Tagged],
    verbs: Sequence[str],
    encoder: Encoder,
    forms: VerbForms,
    count: int,
    chance: random.Random,
) -> FilledBlanks:
    hidden = _hidden(sentences, {verb: n for n, verb in enumerate(verbs)}, chance)
    vectors, masked = [], []
    classes: list[int] = []
    with tqdm(total=count, desc="hidden verbs", unit="verb") as progress:
        while len(classes) < count and (run := list(islice(hidden, _SENTENCES_A_RUN))):
            for (_, own), blanks in zip(run, encoder.guess_masked([words for words, _ in run]), strict=True):
                for number, vector, guess in zip(own, *blanks, strict=True):
                    scores = forms.of_verbs(forms.of_forms(guess, capital=False))
                    others = np.logaddexp.reduce(scores[len(verbs) :], initial=-30)
                    vectors.append(vector)
                    masked.append(np.append(scores[: len(verbs)], others))
                    classes.append(number)
                progress.update(len(own))
    return FilledBlanks(np.array(vectors), np.array(masked, np.float32), np.array(classes))


def _hidden(
    sentences: Iterable[Tagged], numbers: Mapping[str, int], chance: random.Random
) -> Iterator[tuple[Words, list[int]]]:
    for words, tags in sentences:
        found: dict[int, int] = {}
        for index, lemma in verbs_in(words, tags) if len(words) <= _LONGEST_SENTENCE else ():
            is_taken = lemma in numbers and (lemma not in _HELPERS or chance.random() < _HELPERS_TAKEN)
            if is_taken and words[index].islower() and index >= max(found, default=-_APART) + _APART:
                found[index] = numbers[lemma]
        if found:
            yield tuple(MASK if n in found else word for n, word in enumerate(words)), list(found.values())


def train_classifier(domains: Sequence[FilledBlanks], settings: ClassifierSettings, seed: int) -> Part:
    """`domains` are in the order of DOMAINS. The penalty pulls both towards the common weights."""
    vectors, masked, verbs = (
        torch.from_numpy(np.concatenate(column)) for column in zip(*domains, strict=True)
    )
    vectors = functional.pad(vectors, (0, 1), value=1.0)
    domain = torch.cat([torch.full((len(each.verbs),), n) for n, each in enumerate(domains)])
    # Common weights, and then each domain's own.
    weights = torch.zeros(1 + len(DOMAINS), masked.shape[1] - 1, vectors.shape[1], requires_grad=True)
    optimiser, order = torch.optim.Adam([weights], settings.rate), torch.Generator().manual_seed(seed)
    steps = [
        batch
        for _ in range(settings.passes)
        for batch in torch.split(torch.randperm(len(verbs), generator=order), _EXAMPLES_A_STEP)
    ]
    schedule = torch.optim.lr_scheduler.LinearLR(optimiser, 1.0, 0.0, len(steps))
    for batch in tqdm(steps, "classifier", unit="step"):
        loss = settings.penalty * weights.square().sum() / 2
        for number in range(len(DOMAINS)):
            own = batch[domain[batch] == number]
            scores = masked[own] + functional.pad(vectors[own] @ (weights[0] + weights[1 + number]).T, (0, 1))
            loss += functional.cross_entropy(scores, verbs[own], reduction="sum") / len(batch)
        optimiser.zero_grad()
        loss.backward()  # type: ignore[no-untyped-call]
        optimiser.step()
        schedule.step()
    common, *own_weights = weights.detach().numpy()
    return Part(
        {}, {name: (common + own).astype(np.float16) for name, own in zip(DOMAINS, own_weights, strict=True)}
    )
