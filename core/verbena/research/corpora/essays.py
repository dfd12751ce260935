"""Corrected essays, and the readers of BEA-2019 JSON lines and REALEC."""

from __future__ import annotations

import json
import re
import tarfile
import zlib
from dataclasses import dataclass
from pathlib import Path

from verbena.classroom.formats.plain import decode
from verbena.errors import CorpusError


@dataclass(frozen=True)
class CorpusEdit:
    """`correction` is None where the examiner gave no fix. FCE's `code` RV is a wrong verb."""

    start: int
    end: int
    correction: str | None
    code: str = ""


@dataclass(frozen=True)
class CorpusEssay:
    text: str
    edits: tuple[CorpusEdit, ...]
    writer: str = ""
    corpus: str = ""
    first_language: str = ""
    level: str = ""

    def in_share(self, percent: int) -> bool:
        """A stable split that keeps each writer's essays together."""
        return zlib.crc32(self.writer.encode()) % 100 < percent


def read_bea(path: Path, corpus: str = "") -> list[CorpusEssay]:
    essays = []
    for number, line in enumerate(decode(path.read_bytes()).split("\n"), 1):
        if not line.strip():
            continue
        try:
            row = json.loads(line)
            edits = tuple(CorpusEdit(*edit[:4]) for edit in row["edits"][0][1]) if row["edits"] else ()
            if not all(0 <= edit.start <= edit.end <= len(row["text"]) for edit in edits):
                raise CorpusError(f"{path}, line {number}: an edit lies outside the text.")
            writer = str(row.get("userid") or row.get("id") or f"{path.name}:{number}")
            essays.append(
                CorpusEssay(row["text"], edits, writer, corpus, row.get("l1", ""), row.get("cefr", ""))
            )
        except (ValueError, LookupError, TypeError) as error:
            raise CorpusError(
                f'{path}, line {number}: expected a JSON object with "text" and "edits".'
            ) from error
    return essays


_SPAN = re.compile(r"^(T\d+)\t(\S+) (\d+) (\d+)\t(.*)$", re.MULTILINE)
_NOTE = re.compile(r"^#\d+\tAnnotatorNotes (T\d+)\t(.*)$", re.MULTILINE)


def read_realec(archive: Path) -> list[CorpusEssay]:
    """Spans whose offsets don't match their text are dropped, as are spans inside another."""
    files = {}
    with tarfile.open(archive) as tar:
        for member in tar:
            if content := tar.extractfile(member):
                files[member.name] = content.read().decode().replace("\r\n", "\n")
    essays = []
    for name in sorted(name for name in files if name.endswith(".txt")):
        text, annotations = files[name], files.get(name.removesuffix("txt") + "ann", "")
        notes = dict(_NOTE.findall(annotations))
        marked = [
            CorpusEdit(int(start), int(end), notes[key].strip(), code)
            for key, code, start, end, words in _SPAN.findall(annotations)
            if key in notes and text[int(start) : int(end)] == words
        ]
        edits: list[CorpusEdit] = []
        for edit in sorted(marked, key=lambda edit: (edit.start, edit.end)):
            if not edits or edits[-1].end <= edit.start:
                edits.append(edit)
        essays.append(CorpusEssay(text, tuple(edits), name, "realec", "ru"))
    return essays
