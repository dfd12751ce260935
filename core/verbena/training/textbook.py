"""Drills for well-known verb confusions: native sentences with the wrong verb put in."""

from __future__ import annotations

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from importlib.resources import files

from verbena.corpora.alignment import Change, CorrectedSentence
from verbena.text.morphology import verb_forms
from verbena.text.tokens import Words, capitalised
from verbena.training.classifiers import verbs_in
from verbena.training.learners import LearnerSentence
from verbena.training.swaps import WRONG_VERB, Swap
from verbena.verbs.features import object_of
from verbena.verbs.phrases import Phrase, particle_after

CORPUS = "textbook"
_PERSONS = {"me", "you", "him", "her", "us", "them"}
_MOST_SENTENCES = 150
_MOST_A_CUE = 25
_LONGEST_SENTENCE = 22

Use = tuple[Words, Words, int]
"""A sentence, its tags, and the position of a verb."""


@dataclass
class Confusion:
    wrong: Phrase
    right: Phrase
    cues: frozenset[str]
    uses: dict[str, list[Use]] = field(default_factory=lambda: defaultdict(list))

    def cue_in(self, cues: set[str], particle: str) -> str | None:
        if self.right.particle and particle != self.right.particle:
            return None
        return min(self.cues & cues, default=None)


def confusions() -> list[Confusion]:
    lines = files(__package__).joinpath("textbook.tsv").read_text(encoding="utf-8").splitlines()
    rows = (line.split("\t") for line in lines if not line.startswith("#"))
    return [
        Confusion(Phrase(*wrong.split()), Phrase(*right.split()), frozenset(cues.split()))
        for wrong, right, cues in rows
    ]


class Drills:
    def __init__(self, native: Iterable[tuple[Words, Words]]) -> None:
        self._confusions = confusions()
        by_right = defaultdict(list)
        for confusion in self._confusions:
            by_right[confusion.right.lemma].append(confusion)
        self._contrasts: dict[str, list[Use]] = {confusion.wrong.lemma: [] for confusion in self._confusions}
        for words, tags in native:
            for index, lemma in verbs_in(words, tags) if len(words) <= _LONGEST_SENTENCE else ():
                if lemma in self._contrasts and len(self._contrasts[lemma]) < 10 * _MOST_SENTENCES:
                    self._contrasts[lemma].append((words, tags, index))
                cues = _cues(words, tags, index, lemma) if lemma in by_right else set()
                for confusion in by_right.get(lemma, ()):
                    cue = confusion.cue_in(cues, particle_after(words, index))
                    if cue and len(confusion.uses[cue]) < (
                        _MOST_SENTENCES if cue[0] in "*+" else _MOST_A_CUE
                    ):
                        confusion.uses[cue].append((words, tags, index))

    def sentences(self, count: int, chance: random.Random) -> Iterator[LearnerSentence]:
        """For each confusion, about `count` wrong sentences, and right ones with each of its two verbs."""
        for confusion in self._confusions:
            groups = [uses for uses in confusion.uses.values() if uses]
            contrasts = self._contrasts[confusion.wrong.lemma]
            wanted = min(count + count * len(groups) // 6, 2 * sum(map(len, groups)))
            for turn in range(wanted):
                if spoiled := _spoiled(confusion, chance.choice(chance.choice(groups))):
                    yield spoiled
                right = [chance.choice(contrasts)] if contrasts else []
                right += [chance.choice(chance.choice(groups))] if turn % 2 else []
                for words, tags, _ in right:
                    yield LearnerSentence(CorrectedSentence(words, (), CORPUS), words, tags, ())


def _cues(words: Words, tags: Words, index: int, lemma: str) -> set[str]:
    following = [word.lower() for word in words[index + 1 : index + 4]]
    cues = {"*", object_of(words, tags, index), *(f">{word}" for word in following[:1])}
    if following[:1] and following[0] in _PERSONS and tags[index + 1] == "PRP":
        cues |= {
            "+person",
            *(f">{word}" for word in following[1:2] if word.isalpha() and word not in ("to", "that")),
        }
    if lemma == "be" and following[1:] == ["years", "old"]:
        cues.add(">old")
    return cues


def _spoiled(confusion: Confusion, use: Use) -> LearnerSentence | None:
    words, tags, index = use
    forms = verb_forms(confusion.wrong.lemma).get(tags[index])
    # "Lay" is a form of both "lie" and "lay".
    if not forms or words[index].lower() in forms:
        return None
    if confusion.wrong.particle and particle_after(words, index) != confusion.right.particle:
        return None
    wrong = (
        capitalised(forms[0]) if words[index][0].isupper() else forms[0],
        *confusion.wrong.particle.split(),
    )
    end = index + 1 + bool(confusion.right.particle)
    change = Change(index, index + len(wrong), words[index:end], WRONG_VERB)
    swap = Swap(change, index, index, confusion.wrong, confusion.right, words[index])
    return LearnerSentence(
        CorrectedSentence(words[:index] + wrong + words[end:], (change,), CORPUS), words, tags, (swap,)
    )
