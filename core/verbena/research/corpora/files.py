"""Reads a user's own corpus, whichever of the usual formats it is in."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from verbena.classroom.formats.plain import decode
from verbena.errors import CorpusError, UnreadableFile
from verbena.research.corpora.essays import CorpusEssay, read_bea
from verbena.research.corpora.m2 import read_m2
from verbena.research.corpora.parallel import read_parallel


def read_corpora(files: Iterable[Path], parallel: Iterable[tuple[Path, Path]] = ()) -> list[CorpusEssay]:
    """`files` are BEA JSON lines or M2; `parallel` holds pairs of a source and a corrected file."""
    essays = []
    for path in files:
        with naming(path):
            is_json = decode(path.read_bytes()).lstrip().startswith(("{", "["))
            essays += _some(path, (read_bea if is_json else read_m2)(path, path.stem))
    for source, corrected in parallel:
        with naming(f"{source} or {corrected}"):
            essays += _some(source, read_parallel(source, corrected, source.stem))
    return essays


@contextmanager
def naming(file: Path | str) -> Iterator[None]:
    try:
        yield
    except UnreadableFile as error:
        raise CorpusError(f"{file}: {error}") from None
    except OSError as error:
        raise CorpusError(f"{file}: {error.strerror}.") from None


def _some(path: Path, essays: list[CorpusEssay]) -> list[CorpusEssay]:
    if not essays:
        raise CorpusError(f"{path} is empty.")
    return essays
