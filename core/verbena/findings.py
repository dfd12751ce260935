"""What a check returns. Offsets are code points into the text as it was typed."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from typing import Any, Literal, Protocol

MAX_CHARACTERS = 100_000

Kind = Literal["verb", "spelling", "grammar", "wording"]
Span = tuple[int, int]

# Each rule's kind, and its name as a learner reads it.
RULES: dict[str, tuple[Kind, str]] = {
    "verb-choice": ("verb", "Verb choice"),
    "spelling": ("spelling", "Spelling"),
    "verb-form": ("grammar", "Verb form"),
    "agreement": ("grammar", "Subject and verb"),
    "noun-number": ("grammar", "Singular or plural"),
    "article": ("grammar", "Article"),
    "preposition": ("grammar", "Preposition"),
    "capital": ("grammar", "Capital letter"),
    "punctuation": ("grammar", "Punctuation"),
    "small-word": ("grammar", "Small word"),
    "word-choice": ("grammar", "Word choice"),
    "word-order": ("grammar", "Word order"),
    "wording": ("wording", "Wording"),
}


@dataclass(frozen=True)
class Finding:
    """A suggestion replaces `start:end` exactly as given; an empty one deletes."""

    start: int
    end: int
    kind: Kind
    rule: str
    score: float
    message: str
    suggestions: tuple[str, ...] = ()


@dataclass(frozen=True)
class Signal:
    """One input of the one-class SVM, from 0 (as in ordinary correct English) to 1 (far from it)."""

    name: str
    value: float


@dataclass(frozen=True)
class Sentence:
    start: int
    end: int
    score: float = 0.0
    flagged: bool = False
    strong: bool = False
    doubted: tuple[Span, ...] = ()
    signals: tuple[Signal, ...] = ()
    skipped: Literal["short", "not-english"] | None = None


@dataclass(frozen=True)
class Report:
    text: str
    sentences: tuple[Sentence, ...] = ()
    findings: tuple[Finding, ...] = ()

    @classmethod
    def joined(cls, text: str, parts: Iterable[Report]) -> Report:
        parts = list(parts)
        return cls(
            text,
            tuple(sentence for part in parts for sentence in part.sentences),
            tuple(finding for part in parts for finding in part.findings),
        )

    @property
    def english(self) -> bool:
        """False when most of the text is in another language."""
        foreign = sum(s.end - s.start for s in self.sentences if s.skipped == "not-english")
        return 2 * foreign <= sum(s.end - s.start for s in self.sentences)

    def to_json(self) -> dict[str, Any]:
        return {**asdict(self), "english": self.english}


@dataclass(frozen=True)
class Usage:
    """How native writers use a verb: `phrase` ("make + mistake") occurs `count` times in the native text.

    `phrase` is empty where the sentence gives the verb no object. `partners` are its commonest objects.
    """

    phrase: str = ""
    count: int = 0
    partners: tuple[str, ...] = ()


@dataclass(frozen=True)
class Alternative:
    text: str
    lemma: str
    probability: float
    usage: Usage


@dataclass(frozen=True)
class Dropdown:
    """Other verbs for `start:end`, best first. `lemma` and `usage` describe the learner's own verb."""

    start: int
    end: int
    lemma: str
    usage: Usage
    alternatives: tuple[Alternative, ...]


class Checker(Protocol):
    """What the pages and commands need from the engine. Every method is thread-safe."""

    @property
    def version(self) -> str:
        """Changes whenever the model does."""

    def check(self, text: str) -> Report:
        """Findings come in text order and never overlap. Raises TextTooLong."""

    def stream(self, text: str) -> Iterator[Report]:
        """`check` in parts of a few hundred words, each computed only when asked for."""

    def dropdown(self, text: str, start: int, end: int, top: int = 5) -> Dropdown:
        """Alternatives for a verb, underlined or not. Raises NotAVerb."""
