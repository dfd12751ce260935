"""An examiner's edits in the units that the figures count.

Words and sentences are cut by two fixed patterns, not by the engine, so that the yardstick is the same for
every checker and does not move when the engine's tokeniser does.
"""

from __future__ import annotations

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from verbena.findings import Span
from verbena.research.corpora.essays import CorpusEdit, CorpusEssay
from verbena.text.morphology import lemmas

WRONG_VERB = "RV"
FEWEST_WORDS = 4
_WORD = re.compile(r"\w+(?:'\w+)?|[^\w\s]")
_SENTENCE_END = re.compile(r"(?<!\bMr)(?<!\bMs)(?<!\bMrs)(?<!\bDr)[.!?]+(?=\s)|$", re.MULTILINE)
_VISIBLE = re.compile(r"\S")
# No code at all, and NUCLE's code for the choice of any word.
_VAGUE_CODES = {"", "Wci"}


class Rewrite(NamedTuple):
    """`words[first:last]` become `added`. Splices that give the same words give the same Rewrite."""

    first: int
    last: int
    added: tuple[str, ...]


class GoldSentence(NamedTuple):
    start: int
    end: int
    length: int
    wrong: bool


class VerbTarget(NamedTuple):
    edit: CorpusEdit
    right_lemma: str


def lemma_of(word: str) -> str | None:
    return next(iter(lemmas(word.lower(), "VERB")), None) if word.isalpha() else None


def swapped_in_verb(text: str, edit: CorpusEdit) -> str | None:
    """The new lemma, where an edit puts one verb in the place of another."""
    written, wanted = lemma_of(text[edit.start : edit.end]), lemma_of(edit.correction or "")
    return wanted if written and written != wanted else None


def has_verb_codes(essays: Sequence[CorpusEssay]) -> bool:
    return any(edit.code == WRONG_VERB for essay in essays for edit in essay.edits)


def with_verb_codes(essay: CorpusEssay) -> CorpusEssay:
    """For a corpus that does not say which edits are wrong verbs."""
    edits = (
        replace(edit, code=WRONG_VERB)
        if edit.code in _VAGUE_CODES and swapped_in_verb(essay.text, edit)
        else edit
        for edit in essay.edits
    )
    return replace(essay, edits=tuple(edits))


class Gold:
    def __init__(self, essay: CorpusEssay) -> None:
        self.essay = essay
        self._text = essay.text.replace("’", "'")
        matches = list(_WORD.finditer(self._text))
        self.words = [match[0] for match in matches]
        self.starts = [match.start() for match in matches]
        self.ends = [match.end() for match in matches]
        self.sentences = list(self._sentences())
        self.verb_targets = [
            VerbTarget(edit, lemma)
            for edit in essay.edits
            if edit.code == WRONG_VERB and (lemma := swapped_in_verb(essay.text, edit))
        ]
        self.right_rewrites = self._right_rewrites()

    def touched(self, start: int, end: int) -> range:
        """The numbers of the words under a span; a span between words counts on the next one."""
        first = bisect_right(self.ends, start)
        return range(first, min(max(bisect_left(self.starts, end), first + 1), len(self.words)))

    def rewrite(self, start: int, end: int, replacement: str) -> Rewrite | None:
        """What a splice does to the words; None if nothing."""
        left, right = start, end
        while left and not self._text[left - 1].isspace():
            left -= 1
        while right < len(self._text) and not self._text[right].isspace():
            right += 1
        first, last = bisect_left(self.starts, left), bisect_left(self.starts, right)
        added = _WORD.findall(self._text[left:start] + replacement.replace("’", "'") + self._text[end:right])
        if added == self.words[first:last]:
            return None
        # Skip all that stays the same from the left, even past the splice: "a a b" loses either "a" alike.
        while first < len(self.words):
            if (first == last or not added) and last < len(self.words):
                added.append(self.words[last])
                last += 1
            if not added or added[0] != self.words[first]:
                break
            del added[0]
            first += 1
        while first < last and added and added[-1] == self.words[last - 1]:
            del added[-1]
            last -= 1
        return Rewrite(first, last, tuple(added))

    def _right_rewrites(self) -> dict[Rewrite, CorpusEdit]:
        """A right fix makes one edit, or two that adjoin; it counts as the first of them."""
        edits = [edit for edit in self.essay.edits if edit.correction is not None]
        rewrites = {}
        for number, edit in enumerate(edits):
            splices = [(edit.end, _spaced(edit))]
            for following in edits[number + 1 : number + 2]:
                if edit.start <= following.end and not self._text[edit.end : following.start].strip():
                    splices.append((following.end, f"{_spaced(edit)} {_spaced(following)}"))
            for end, replacement in splices:
                if rewrite := self.rewrite(edit.start, end, replacement):
                    rewrites[rewrite] = edit
        return rewrites

    def _sentences(self) -> Iterator[GoldSentence]:
        edit_starts = sorted(edit.start for edit in self.essay.edits)
        for start, end in _sentence_spans(self._text):
            length = len(self._text[start:end].split())
            if length >= FEWEST_WORDS:
                yield GoldSentence(
                    start, end, length, bisect_left(edit_starts, start) < bisect_right(edit_starts, end)
                )


def _sentence_spans(text: str) -> Iterator[Span]:
    position = 0
    while (opening := _VISIBLE.search(text, position)) and (
        stop := _SENTENCE_END.search(text, opening.end())
    ):
        position = stop.end()
        yield opening.start(), position


def _spaced(edit: CorpusEdit) -> str:
    """Examiners' insertions carry no spaces."""
    return f" {edit.correction} " if edit.start == edit.end else edit.correction or ""
