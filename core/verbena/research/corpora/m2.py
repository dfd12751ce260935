"""M2, the format of NUCLE, Lang-8 and the CoNLL shared tasks. Each sentence becomes one essay."""

from __future__ import annotations

from pathlib import Path

from verbena.classroom.formats.plain import decode
from verbena.errors import CorpusError
from verbena.research.corpora.alignment import Change
from verbena.research.corpora.essays import CorpusEssay
from verbena.research.corpora.pretokenised import with_character_edits

_CAMBRIDGE_CODES = {"R:VERB": "RV"}
# ERRANT's and NUCLE's codes for words that were marked but not corrected.
_UNCORRECTED = {"UNK", "Um"}


def read_m2(path: Path, corpus: str = "") -> list[CorpusEssay]:
    """Keeps the edits of the annotator with the lowest number."""
    sentences: list[tuple[list[str], list[tuple[int, Change | None]]]] = []
    for number, line in enumerate(
        decode(path.read_bytes()).replace("\r\n", "\n").replace("\r", "\n").split("\n"), 1
    ):
        kind, *rest = line.split(maxsplit=1) or [""]
        try:
            if kind == "S":
                sentences.append(("".join(rest).split(), []))
            elif kind == "A":
                tokens, annotations = sentences[-1]
                annotations.append(_annotation(rest[0], len(tokens)))
            elif kind and not kind.startswith("#"):
                raise ValueError(kind)
        except (ValueError, IndexError):
            raise CorpusError(
                f"{path}, line {number}: expected M2, an S line and then A lines with spans inside it."
            ) from None
    first = min((annotator for _, annotations in sentences for annotator, _ in annotations), default=0)
    essays = []
    for number, (tokens, annotations) in enumerate(sentences, 1):
        changes = [change for annotator, change in annotations if change and annotator == first]
        essays.append(CorpusEssay(*with_character_edits(tokens, changes), f"{path.name}:{number}", corpus))
    return essays


def _annotation(line: str, length: int) -> tuple[int, Change | None]:
    span, code, corrections, _, _, annotator = line.split("|||")
    if code == "noop":
        return int(annotator), None
    start, end = map(int, span.split())
    if not 0 <= start <= end <= length:
        raise ValueError(span)
    correction = corrections.split("||")[0].replace("-NONE-", "")
    replacement = None if code in _UNCORRECTED else tuple(correction.split())
    return int(annotator), Change(start, end, replacement, _CAMBRIDGE_CODES.get(code, code))
