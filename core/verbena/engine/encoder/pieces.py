"""Cuts words into the encoder's subword pieces."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from pathlib import Path

from tokenizers import Tokenizer

from verbena.text.story import Story
from verbena.text.tokens import spaces_before

START, PADDING, END, MASK_PIECE = 0, 1, 2, 50264
# Holds a space, so no typed word can be mistaken for it.
MASK = "<a mask>"
_LONGEST_WORD = 40
_MOST_PIECES = 5
# One piece before the sentence tells the encoder the tense of the sentences around it.
_STORY_CUES = {Story.BEFORE: "Then", Story.AROUND: "Yesterday"}


class Pieces:
    def __init__(self, tokenizer: Path) -> None:
        self._tokenizer = Tokenizer.from_file(str(tokenizer)).compile()
        self._cut = lru_cache(maxsize=50_000)(self._encode)

    def first(self, word: str) -> int:
        return self._cut(" " + word[:_LONGEST_WORD])[0]

    def of_sentence(self, words: Sequence[str], story: Story = Story.NONE) -> tuple[list[int], list[int]]:
        """The pieces, and the position of each word's first one, followed by that of the end mark."""
        pieces, starts = [START], []
        if story:
            pieces.append(self.first(_STORY_CUES[story]))
        for word, space in zip(words, spaces_before(words), strict=True):
            starts.append(len(pieces))
            pieces += (MASK_PIECE,) if word == MASK else self._cut(" " * space + word[:_LONGEST_WORD])
        return [*pieces, END], [*starts, len(pieces)]

    def _encode(self, text: str) -> tuple[int, ...]:
        return tuple(self._tokenizer.encode(text, add_special_tokens=False).ids[:_MOST_PIECES])
