"""The stream of examples that the adapters learn from."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from verbena.encoder.pieces import MASK, Pieces
from verbena.fixes import templates
from verbena.model import Array
from verbena.text.lexicon import Lexicon
from verbena.text.morphology import verb_lemma
from verbena.text.tokens import Words, capitalised
from verbena.training import synthetic, textbook
from verbena.training.labels import label
from verbena.training.learners import PARTLY_MARKED, LearnerSentence
from verbena.verbs.phrases import particle_after

IGNORED = -100
# The columns of an example's targets.
WRONG, WRONG_VERB, REPLACEMENT, INSERTION, MASKED, INTENDED, CORPUS = range(7)
_RAREST_LABEL = 9
_RAREST_GUESS = 20
_CAPITALISED_GUESSES = 3000
_CORPORA = {"fce": 0, textbook.CORPUS: 0, "wi": 1, PARTLY_MARKED: 1, synthetic.CORPUS: 2}
CORPUS_COUNT = 3


@dataclass(frozen=True)
class Example:
    pieces: list[int]
    starts: list[int]
    targets: Array


class ExampleMaker:
    def __init__(self, sentences: Sequence[LearnerSentence], lexicon: Lexicon, pieces: Pieces) -> None:
        self._lexicon, self._pieces = lexicon, pieces
        replacements: Counter[str] = Counter()
        insertions: Counter[str] = Counter()
        for sentence in sentences:
            if sentence.marked.corpus != PARTLY_MARKED:
                labels = label(sentence, lexicon)
                replacements.update(labels.replacements.values())
                insertions.update(labels.insertions.values())
        self.replacements = _inventory(replacements, templates.SPELLING, templates.VERB)
        self.insertions = _inventory(insertions)
        common = [word for word, count in lexicon.counts.items() if count >= _RAREST_GUESS]
        openers = common[:_CAPITALISED_GUESSES] + [
            word for word in common if word.endswith("ing") and verb_lemma(word)
        ]
        vocabulary = sorted({pieces.first(word) for word in common + list(map(capitalised, openers))})
        self.vocabulary = {piece: n for n, piece in enumerate(vocabulary)}

    def make(self, sentence: LearnerSentence, masks: float, chance: random.Random) -> Example:
        """`masks` is the share of correct verbs to hide, for the masked guess to learn learners' English."""
        words = list(sentence.marked.words)
        labels = label(sentence, self._lexicon)
        targets = np.zeros((len(words) + 1, 7), np.int64)
        targets[:, [MASKED, INTENDED]] = IGNORED
        targets[:, CORPUS] = _CORPORA.get(sentence.marked.corpus, 1)
        targets[list(labels.wrong), WRONG] = 1
        targets[list(labels.wrong_verbs), WRONG_VERB] = 1
        for index, name in labels.replacements.items():
            targets[index, REPLACEMENT] = self.replacements.get(name, 1)
        for index, name in labels.insertions.items():
            targets[index, INSERTION] = self.insertions.get(name, 1)
        for index, word in labels.intended.items():
            targets[index, INTENDED] = self._guess(word)
        if sentence.marked.corpus == PARTLY_MARKED:
            targets[targets[:, WRONG] == 0, :MASKED] = IGNORED
        for index in _hidden(sentence, masks, chance):
            targets[index, :MASKED] = IGNORED
            targets[index, MASKED] = self._guess(words[index])
            words[index] = MASK
        return Example(*self._pieces.of_sentence(words), targets)

    def _guess(self, word: str) -> int:
        return self.vocabulary.get(self._pieces.first(word), IGNORED)


def _inventory(counts: Counter[str], *special: str) -> dict[str, int]:
    learned = sorted(name for name, count in counts.items() if count >= _RAREST_LABEL and "|" in name)
    return {name: n for n, name in enumerate([templates.KEEP, templates.UNKNOWN, *special, *learned])}


def _hidden(sentence: LearnerSentence, share: float, chance: random.Random) -> Iterator[int]:
    """Correct words to hide: mostly verbs, sometimes with their particle, and never next to a mistake."""
    words, changes = sentence.marked.words, sentence.marked.changes
    last = -5
    for index, word in enumerate(words):
        if index - last < 4 or any(change.start - 1 <= index <= change.end for change in changes):
            continue
        shift = sum(
            len(c.replacement) - (c.end - c.start)
            for c in changes
            if c.end <= index and c.replacement is not None
        )
        is_verb = sentence.corrected_tags[index + shift].startswith("VB")
        lexical = is_verb and verb_lemma(word.lower()) not in ("be", None)
        if word.isalpha() and chance.random() < share * (1 if lexical else 0.2 if is_verb else 0.03):
            last = index
            yield index
            if lexical and particle_after(words, index) and chance.random() < 0.3:
                yield index + 1


@dataclass(frozen=True)
class Round:
    """A pass over the real sentences, with `synthetic` made-up ones for each, and `drills` a confusion."""

    synthetic: float
    masks: float
    drills: int = 0
    exam_only: bool = False


def examples(
    plan: Sequence[Round],
    sentences: Sequence[LearnerSentence],
    native: Sequence[tuple[Words, Words]],
    maker: ExampleMaker,
    mistakes: synthetic.MistakeMaker,
    drills: textbook.Drills,
    chance: random.Random,
) -> Iterator[list[Example]]:
    fully_marked = [s for s in sentences if s.marked.corpus != PARTLY_MARKED]
    corrected = [(s.corrected, s.corrected_tags) for s in fully_marked if len(s.corrected) > 3]
    has_exams = any(s.marked.corpus == "fce" for s in sentences)
    for stage in plan:
        real = [s for s in fully_marked if s.marked.corpus == "fce" or not (stage.exam_only and has_exams)]
        # Wrong verbs are rare and matter most, so other corpora always lend theirs.
        lent = {"wi", PARTLY_MARKED} if stage.exam_only and has_exams else {PARTLY_MARKED}
        real += [s for s in sentences if s.swaps and s.marked.corpus in lent]
        made = [maker.make(sentence, stage.masks, chance) for sentence in real]
        for _ in range(round(stage.synthetic * len(real))):
            words, tags = chance.choice(native if native and chance.random() < 0.75 else corrected)
            made.append(maker.make(mistakes.spoil(words, tags, chance), 0.4, chance))
        made += [maker.make(sentence, 0.1, chance) for sentence in drills.sentences(stage.drills, chance)]
        chance.shuffle(made)
        yield made
