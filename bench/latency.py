"""One essay at a time, beside the peers."""

from __future__ import annotations

import json
import re
import subprocess
from collections.abc import Iterator, Sequence
from pathlib import Path

import requests

from bench.essays import Essays, as_files
from bench.serving import Server, timed_check

PEERS = {"languagetool": "LanguageTool", "harper": "Harper"}


def measure(
    server: Server, essays: Essays, count: int, peer: Sequence[str], folder: Path
) -> Iterator[tuple[str, str]]:
    # LanguageTool's virtual machine is slow until it has compiled its hot code.
    warm_up, texts = essays.take(count), essays.take(count)
    per_300_words = 300 / sum(len(text.split()) for text in texts)
    files = as_files([*warm_up, *texts], folder / "peers")

    peers = {}
    for name, title in PEERS.items() if peer else ():
        lines = subprocess.run([*peer, name, *files], stdout=subprocess.PIPE, check=True).stdout.splitlines()
        peers[title] = sum(json.loads(line)["ms"] for line in lines[count:]) * per_300_words
        yield f"{title}, 300 words", f"{peers[title]:.0f} ms"

    with requests.Session() as session:
        url = f"{server.url}/editor/check"
        for text in warm_up:
            timed_check(session, url, text)
        for label, batch in (("A new essay", texts), ("After one sentence is edited", map(_edited, texts))):
            ms = 1000 * sum(timed_check(session, url, text).whole for text in batch) * per_300_words
            ratios = [f"{ms / theirs:.2f} × {title}" for title, theirs in peers.items()]
            yield f"{label}, 300 words", "; ".join([f"{ms:.0f} ms", *ratios])


def _edited(text: str) -> str:
    middle = len(text) // 2
    return text[:middle] + re.sub(r" (?=[a-z])", " really ", text[middle:], count=1)
