"""The wrong verbs that suggestions are tested on: one word, replaced by a different verb."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from verbena.research.corpora.essays import CorpusEdit, CorpusEssay
from verbena.research.evaluation.gold import Gold, lemma_of
from verbena.text.sentences import SentenceSplitter
from verbena.text.tokens import Words, in_sentence_case


@dataclass(frozen=True)
class VerbCase:
    """`words[index]` is the wrong verb, in the sentence as the learner wrote it."""

    essay: CorpusEssay
    edit: CorpusEdit
    words: Words
    index: int
    written: str
    right: str


def find_targets(essays: Iterable[CorpusEssay], splitter: SentenceSplitter) -> Iterator[VerbCase]:
    for essay in essays:
        swaps = Gold(essay).verb_targets
        for tokens in splitter.split(essay.text) if swaps else ():
            words = in_sentence_case(tuple(token.word for token in tokens))
            for edit, right in swaps:
                written = lemma_of(essay.text[edit.start : edit.end]) or ""
                for index, token in enumerate(tokens):
                    if token.start <= edit.start < token.end:
                        yield VerbCase(essay, edit, words, index, written, right)
