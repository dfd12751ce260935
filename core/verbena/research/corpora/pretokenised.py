"""Sentences that a corpus has already cut into tokens, put back together as a learner would type them."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence

from verbena.research.corpora.alignment import Change
from verbena.research.corpora.essays import CorpusEdit
from verbena.text.tokens import spaces_before

_CLITIC = re.compile(r"n['’]t|['’](?:s|m|d|re|ve|ll)", re.IGNORECASE)
_TREEBANK = {"``": '"', "''": '"', "-LRB-": "(", "-RRB-": ")"}


def rejoin(tokens: Sequence[str]) -> tuple[str, list[tuple[int, int]]]:
    """The text, and each token's span in it."""
    words = [_TREEBANK.get(token, token) for token in tokens]
    text, spans = "", []
    for word, spaced in zip(words, spaces_before(words), strict=True):
        if text and spaced and not _CLITIC.fullmatch(word):
            text += " "
        spans.append((len(text), len(text) + len(word)))
        text += word
    return text, spans


def with_character_edits(
    tokens: Sequence[str], changes: Iterable[Change]
) -> tuple[str, tuple[CorpusEdit, ...]]:
    text, spans = rejoin(tokens)
    edits = []
    for change in changes:
        first, last, replacement = change.start, change.end, change.replacement
        affected = (*tokens[first : first + 1], *(replacement or ())[:1])
        if first and replacement is not None and any(map(_CLITIC.fullmatch, affected)):
            first, replacement = first - 1, (tokens[first - 1], *replacement)
        start = spans[first][0] if first < len(spans) else len(text)
        end = spans[last - 1][1] if last > first else start
        correction = None if replacement is None else rejoin(replacement)[0]
        # A word that takes the place of a comma needs the space that the comma did not have.
        if correction and end > start and correction[0].isalnum() and text[start - 1 : start].isalnum():
            correction = f" {correction}"
        edits.append(CorpusEdit(start, end, correction, change.code))
    return text, tuple(sorted(edits, key=lambda edit: (edit.start, edit.end)))
