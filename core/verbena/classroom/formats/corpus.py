"""A teacher's verdicts as a corpus in the JSON lines of the BEA-2019 shared task."""

import json
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

# The Cambridge error codes that match one of our rules exactly.
CODES = {"verb-choice": "RV", "spelling": "S", "agreement": "AGV"}


@dataclass(frozen=True)
class Correction:
    """`replacement` is None where the words were marked as wrong but not corrected."""

    start: int
    end: int
    replacement: str | None
    rule: str = ""


@dataclass(frozen=True)
class ReviewedText:
    """`writer` is an opaque id, which keeps one learner's texts on one side of a split."""

    id: str
    writer: str
    text: str
    corrections: Sequence[Correction] = ()
    l1: str = ""
    level: str = ""


def write_corpus(items: Iterable[ReviewedText]) -> bytes:
    return "".join(json.dumps(_record(item)) + "\n" for item in items).encode()


def _record(item: ReviewedText) -> dict[str, object]:
    edits = []
    reached = 0
    for correction in sorted(item.corrections, key=lambda c: (c.start, c.end)):
        start, end, replacement = correction.start, correction.end, correction.replacement
        if not 0 <= start <= end <= len(item.text):
            raise ValueError(f"A correction at {start}:{end} lies outside the text")
        if start < reached:  # Edits that overlap cannot both be applied; the first one stands.
            continue
        reached = end
        if replacement and start == end:  # The format's insertions carry no spaces.
            replacement = replacement.strip()
        edits.append([start, end, replacement, CODES.get(correction.rule, correction.rule)])
    optional = {"l1": item.l1, "cefr": item.level}
    return {
        "id": item.id,
        "userid": item.writer,
        **{key: value for key, value in optional.items() if value},
        "text": item.text,
        "edits": [[0, edits]],
    }
