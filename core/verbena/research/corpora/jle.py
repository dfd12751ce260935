"""The error-tagged interviews of the NICT JLE corpus: what the learner said, one turn a line."""

from __future__ import annotations

import re
import tarfile
from collections.abc import Iterator
from pathlib import Path

from verbena.research.corpora.essays import CorpusEdit, CorpusEssay

_TURN = re.compile(r"<B>(.*?)</B>", re.DOTALL)
_PIECE = re.compile(r"<(?P<closing>/?)(?P<name>[^\s>]+)(?P<attributes>[^>]*)>|(?P<text>[^<]+)")
_CORRECTION = re.compile(r'crr="([^"]*)"')
# Fillers, repetitions, self-corrections, noises and the transcriber's remarks.
_UNSAID = {"F", "R", "R?", "SC", "SC?", "nvs", "ctxt"}
_CAMBRIDGE_CODES = {"v_lxc": "RV"}


def read_jle(archive: Path) -> list[CorpusEssay]:
    """Of nested error tags the innermost is kept: it is the first step of the correction."""
    interviews = {}
    with tarfile.open(archive) as tar:
        for member in tar:
            if member.name.endswith(".txt") and (content := tar.extractfile(member)):
                interviews[member.name] = content.read().decode(errors="replace")
    return [_interview(name, markup) for name, markup in sorted(interviews.items())]


def _interview(name: str, markup: str) -> CorpusEssay:
    text = ""
    edits: list[CorpusEdit] = []
    for turn in _TURN.findall(markup):
        said, marked = _turn(turn)
        offset = len(text)
        edits += (CorpusEdit(offset + e.start, offset + e.end, e.correction, e.code) for e in marked)
        text += f"{said}\n\n" if said or marked else ""
    return CorpusEssay(text, tuple(edits), name, "jle", "ja")


def _turn(markup: str) -> tuple[str, list[CorpusEdit]]:
    text = ""
    edits = []
    opened: tuple[str, int, str] | None = None
    for piece in _said(markup):
        if words := piece["text"]:
            words = re.sub(r"\s+", " ", words)
            if not text or text.endswith((". ", "? ", ", ")):  # a filler's own punctuation
                words = words.lstrip(" .,?")
            text += words.lstrip() if text.endswith(" ") else words
        elif correction := _CORRECTION.search(piece["attributes"]):
            opened = (piece["name"], len(text), correction[1])
        elif opened and piece["closing"] and piece["name"] == opened[0]:
            code, start, replacement = opened
            inside = text[start:]
            start += len(inside) - len(inside.lstrip())
            edits.append(
                CorpusEdit(start, start + len(inside.strip()), replacement, _CAMBRIDGE_CODES.get(code, code))
            )
            opened = None
    return text, edits


def _said(markup: str) -> Iterator[re.Match[str]]:
    depth = 0
    for piece in _PIECE.finditer(markup):
        if piece["name"] in _UNSAID:
            depth = max(depth - 1, 0) if piece["closing"] else depth + 1
        elif not depth:
            yield piece
