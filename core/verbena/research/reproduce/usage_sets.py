"""The sentences of Fujishima and Ishizaki's experiment, taken from FCE or CoNLL-13."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from verbena.research.corpora.alignment import align
from verbena.research.corpora.essays import CorpusEssay
from verbena.research.evaluation.gold import FEWEST_WORDS
from verbena.text.sentences import SentenceSplitter
from verbena.text.tokens import Words, is_word, split_words

# FCE's codes, then NUCLE's: a wrong verb, noun, adjective, adverb, preposition, collocation or idiom.
WORD_CHOICE = {"RV", "RN", "RJ", "RY", "RT", "CL", "ID", "Wci", "Prep"}
# Spelling, punctuation and capitals, which the paper corrects beforehand.
SURFACE = {"S", "SA", "SX", "RP", "MP", "UP", "Mec"}


@dataclass
class LearnerSentences:
    """`wrong` have a word-choice error, `corrected` are those put right, and `right` never had an error."""

    wrong: list[Words] = field(default_factory=list)
    corrected: list[Words] = field(default_factory=list)
    right: list[Words] = field(default_factory=list)


def sort_sentences(essays: Iterable[CorpusEssay], splitter: SentenceSplitter) -> LearnerSentences:
    sentences = LearnerSentences()
    for essay in essays:
        for sentence in align(essay, splitter):
            surface = tuple(change for change in sentence.changes if change.code in SURFACE)
            words, _ = replace(sentence, changes=surface).corrected()
            if not _long_enough(words):
                continue
            if len(surface) == len(sentence.changes):
                sentences.right.append(words)
            elif any(change.code in WORD_CHOICE for change in sentence.changes):
                sentences.wrong.append(words)
                if all(change.replacement is not None for change in sentence.changes):
                    sentences.corrected.append(sentence.corrected()[0])
    return sentences


def native_sentences(lines: Iterable[str]) -> list[Words]:
    return list(filter(_long_enough, map(split_words, lines)))


def length(words: Words) -> int:
    return sum(map(is_word, words))


def _long_enough(words: Words) -> bool:
    return length(words) >= FEWEST_WORDS
