"""Groups tokens into sentences with NLTK's Punkt, whatever the writer's spacing and line breaks."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from itertools import accumulate, pairwise

from nltk.tokenize.punkt import PunktParameters, PunktSentenceTokenizer

from verbena.text.tokens import Token, is_word, spaces_before, tokenize

# Attention is quadratic in a sentence's length, so text with no full stops is cut.
LONGEST_SENTENCE = 96
_WRAPPED_LINE = 50
_LONGEST_WORD = 40
_UNFINISHED = frozenset(
    {"a", "an", "the", "my", "our", "your", "their", "and", "or", "but", "because", "that", "when", "if"}
    | {"of", "to", "in", "on", "at", "for", "with", "from", "by", "is", "are", "was", "were", "i"}
)
_GREETINGS = frozenset({"dear", "hi", "hello", "yours", "best", "kind", "regards", "love", "sincerely"})


class SentenceSplitter:
    def __init__(self, abbreviations: Iterable[str], starters: Iterable[str]) -> None:
        parameters = PunktParameters()
        parameters.abbrev_types = set(abbreviations)
        parameters.sent_starters = set(starters)
        self._punkt = PunktSentenceTokenizer(parameters)

    def split(self, text: str) -> Iterator[list[Token]]:
        for block in _blocks(tokenize(text)):
            for sentence in self._sentences(block):
                yield from _shortened(sentence)

    def _sentences(self, block: list[Token]) -> Iterator[list[Token]]:
        words = [token.word[:_LONGEST_WORD] for token in block]
        pieces = [" " * space + word for word, space in zip(words, spaces_before(words), strict=True)]
        ends = list(accumulate(map(len, pieces)))
        cuts = {bisect_left(ends, end) + 1 for _, end in self._punkt.span_tokenize("".join(pieces))}
        # Punkt takes the full stop after a number or "I" for an ordinal's or an initial's.
        cuts |= {
            n + 1
            for n in range(2, len(words) - 1)
            if words[n] == "." and words[n + 1].istitle() and (words[n - 1].isdigit() or words[n - 1] == "I")
        }
        # And it takes the one in "no. 5" for a full stop.
        cuts -= {
            n for n in cuts if 1 < n < len(words) and words[n].isdigit() and words[n - 2].lower() == "no"
        }
        for start, end in pairwise(sorted(cuts | {0, len(block)})):
            yield block[start:end]


def _blocks(tokens: list[Token]) -> Iterator[list[Token]]:
    """Paragraphs, headings, greetings and list items: no sentence runs from one into the next."""
    line_starts = [n for n, token in enumerate(tokens) if token.line_breaks or n == 0]
    block: list[Token] = []
    above: list[Token] = []
    for start, end in pairwise([*line_starts, len(tokens)]):
        line = tokens[start:end]
        if block and not _continues(above, line):
            yield block
            block = []
        block += line
        above = line
    if block:
        yield block


def _continues(above: list[Token], line: list[Token]) -> bool:
    first = line[0]
    numbered = first.word.isdigit() and len(first.word) < 3 and len(line) > 1 and line[1].word in ".)"
    if first.line_breaks > 1 or first.word in {"-", "*", "•", "—"} or numbered:
        return False
    if above[-1].word.lower() in _UNFINISHED:
        return True
    if len(above) < 7 and above[0].word.lower() in _GREETINGS:
        return False
    if len(above) < 5 and above[-1].word == "," and first.word.istitle():
        return False
    width = sum(len(token.word) + 1 for token in above)
    return first.word[0].islower() or width >= _WRAPPED_LINE or above[-1].word == ","


def _shortened(sentence: list[Token]) -> Iterator[list[Token]]:
    start = 0
    while len(sentence) - start > LONGEST_SENTENCE:
        limit = start + LONGEST_SENTENCE
        pauses = (
            n for n in range(limit, start + LONGEST_SENTENCE // 3, -1) if not is_word(sentence[n - 1].word)
        )
        end = next(pauses, start + LONGEST_SENTENCE // 2)
        yield sentence[start:end]
        start = end
    yield sentence[start:]
