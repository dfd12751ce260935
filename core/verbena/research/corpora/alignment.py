"""Turns an essay's character edits into changes to the words of each sentence."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Iterator
from dataclasses import dataclass

from verbena.research.corpora.essays import CorpusEdit, CorpusEssay
from verbena.text.sentences import SentenceSplitter
from verbena.text.story import Story, stories
from verbena.text.tokens import Token, Words, in_sentence_case, is_shouted, split_words


@dataclass(frozen=True)
class Change:
    """`words[start:end]` should be `replacement`, which is None where no fix is known."""

    start: int
    end: int
    replacement: Words | None
    code: str = ""


@dataclass(frozen=True)
class CorrectedSentence:
    words: Words
    changes: tuple[Change, ...] = ()
    corpus: str = ""
    writer: str = ""
    story: Story = Story.NONE

    def corrected(self) -> tuple[Words, list[int]]:
        """The words after every known fix, and where each change starts in them."""
        words: list[str] = []
        starts = []
        done = 0
        for change in self.changes:
            words += self.words[done : change.start]
            starts.append(len(words))
            words += (
                self.words[change.start : change.end] if change.replacement is None else change.replacement
            )
            done = change.end
        return (*words, *self.words[done:]), starts


def align(essay: CorpusEssay, splitter: SentenceSplitter) -> Iterator[CorrectedSentence]:
    sentences = list(splitter.split(essay.text))
    around = stories([tuple(token.word for token in tokens) for tokens in sentences])
    for n, tokens in enumerate(sentences):
        start, end = tokens[0].start, tokens[-1].end
        gap_start = sentences[n - 1][-1].end if n else -1
        typed = tuple(token.word for token in tokens)
        words = in_sentence_case(typed)
        changes: list[Change] = []
        for edit in essay.edits:
            inserted_here = edit.start == edit.end and gap_start < edit.start <= end
            if not (inserted_here or (edit.start < end and edit.end > start)):
                continue
            change = _change(essay.text, tokens, edit)
            if change.replacement == typed[change.start : change.end]:
                continue
            if change.replacement and is_shouted(typed):
                lowered = [word if word == "I" else word.lower() for word in change.replacement]
                lowered[0] = lowered[0].capitalize() if change.start == 0 else lowered[0]
                change = Change(change.start, change.end, tuple(lowered), change.code)
            if not changes or changes[-1].end <= change.start:
                changes.append(change)
        yield CorrectedSentence(words, tuple(changes), essay.corpus, essay.writer, around[n])


def _change(text: str, tokens: list[Token], edit: CorpusEdit) -> Change:
    first = bisect_right([token.end for token in tokens], edit.start)
    last = max(first, bisect_left([token.start for token in tokens], edit.end))
    crosses = edit.start != edit.end and text[edit.start : tokens[0].start] + text[tokens[-1].end : edit.end]
    if edit.correction is None or (crosses and crosses.strip()):
        return Change(first, last, None, edit.code)
    before = text[tokens[first].start : edit.start] if last > first else ""
    after = text[edit.end : tokens[last - 1].end] if last > first else ""
    return Change(first, last, split_words(before + edit.correction + after), edit.code)
