"""What every checker is."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Protocol

from verbena.engine.proposal import Proposal
from verbena.engine.resources import Resources
from verbena.engine.sentence import ReadSentence


class SentenceChecker(Protocol):
    """Proposes fixes. Scoring them, reading them again and choosing among them is done for all alike."""

    def __init__(self, resources: Resources) -> None: ...

    def propose(self, sentences: list[ReadSentence]) -> Iterable[Iterable[Proposal]]:
        """Each sentence's proposals. They come together so that the encoder can run once for all."""
