"""Essays for the benchmark. None is given out twice, so no figure is helped by the cache."""

from __future__ import annotations

import random
from collections.abc import Iterable, Sequence
from pathlib import Path

import click

from verbena.research.corpora.essays import read_bea


class Essays:
    def __init__(self, corpus: Path) -> None:
        self._left = sorted({essay.text for essay in read_bea(corpus) if len(essay.text.split()) >= 100})
        random.Random(0).shuffle(self._left)

    def take(self, count: int) -> list[str]:
        if count > len(self._left):
            raise click.ClickException("The corpus is too small: a full run needs about 1,200 essays.")
        return [self._left.pop() for _ in range(count)]

    def prose(self, characters: int) -> str:
        text = ""
        while len(text) < characters:
            text += self.take(1)[0] + "\n\n"
        return text[:characters]


def as_files(texts: Iterable[str], folder: Path) -> Sequence[str]:
    folder.mkdir()
    paths = []
    for number, text in enumerate(texts):
        paths.append(path := folder / f"{number}.txt")
        path.write_text(text, encoding="utf-8")
    return [str(path) for path in paths]
