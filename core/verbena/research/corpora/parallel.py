"""A file of learners' sentences and a file of their corrections, line for line."""

from __future__ import annotations

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from pathlib import Path

from verbena.classroom.formats.plain import decode
from verbena.errors import CorpusError
from verbena.research.corpora.essays import CorpusEdit, CorpusEssay
from verbena.research.corpora.pretokenised import rejoin
from verbena.text.tokens import tokenize


def read_parallel(source: Path, corrected: Path, corpus: str = "") -> list[CorpusEssay]:
    """The lines may be tokenised or not. The edits are found by comparing words, and have no codes."""
    written, wanted = _lines(source), _lines(corrected)
    if len(written) != len(wanted):
        raise CorpusError(
            f"{source} has {len(written):,} lines and {corrected} has {len(wanted):,}: they must pair up."
        )
    return [
        CorpusEssay(text, tuple(_edits(text, correction)), f"{source.name}:{number}", corpus)
        for number, (text, correction) in enumerate(zip(written, wanted, strict=True), 1)
        if text
    ]


def _lines(path: Path) -> list[str]:
    return [rejoin(line.split())[0] for line in re.split(r"\r\n?|\n", decode(path.read_bytes()).rstrip())]


def _edits(text: str, corrected: str) -> Iterator[CorpusEdit]:
    old, new = tokenize(text), tokenize(corrected)
    matcher = SequenceMatcher(None, [token.word for token in old], [token.word for token in new])
    for operation, first, last, new_first, new_last in matcher.get_opcodes():
        if operation == "equal":
            continue
        pairs = [(old[first:last], new[new_first:new_last])]
        if last - first == new_last - new_first:  # "did mistakes" to "made errors" is two edits
            pairs = [([one], [other]) for one, other in zip(*pairs[0], strict=True) if one.word != other.word]
        for removed, added in pairs:
            gap = old[first].start if first < len(old) else len(text)
            start, end = (removed[0].start, removed[-1].end) if removed else (gap, gap)
            words = corrected[added[0].start : added[-1].end] if added else ""
            needs_space = removed and words[:1].isalnum() and text[start - 1 : start].isalnum()
            yield CorpusEdit(start, end, f" {words}" if needs_space else words)
