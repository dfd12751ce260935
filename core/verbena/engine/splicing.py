"""Turns a change to a sentence's words into a splice of the text as typed, spaces included."""

from __future__ import annotations

from collections.abc import Sequence

from verbena.text.tokens import Token, Words, is_shouted, spaces_before


def place(
    tokens: Sequence[Token], start: int, end: int, options: Sequence[Words]
) -> tuple[int, int, tuple[str, ...]]:
    """The span to replace, chosen for the first option, and each option as text for exactly that span."""
    if not options:
        return tokens[start].start, tokens[end - 1].end, ()
    words = tuple(token.word for token in tokens)
    before = tokens[start - 1] if start else None
    after = tokens[end] if end < len(tokens) else None
    spaced = [spaces_before(words[:start] + option + words[end:]) for option in options]
    left, right = _span(tokens, start, end, options[0], spaced[0])
    gap_left, gap_right = before is None or before.end < left, after is None or right < after.start
    texts = []
    for option, spaces in zip(options, spaced, strict=True):
        pieces = [" " * space + word for word, space in zip(option, spaces[start:], strict=False)]
        text = "".join(pieces).removeprefix(" " * gap_left)
        if not gap_right and spaces[start + len(option)] and (option or not gap_left):
            text += " "
        texts.append(text.upper() if is_shouted(words) else text)
    return left, right, tuple(texts)


def _span(
    tokens: Sequence[Token], start: int, end: int, option: Words, spaces: Sequence[bool]
) -> tuple[int, int]:
    clings_left = start > 0 and bool(option) and not spaces[start]
    if start == end:
        point = tokens[start - 1].end if clings_left or start == len(tokens) else tokens[start].start
        return point, point
    left, right = tokens[start].start, tokens[end - 1].end
    opens_line = start == 0 or tokens[start].line_breaks > 0
    if not option and opens_line and end < len(tokens) and not tokens[end].line_breaks:
        return left, _over_space(right, tokens[end].start)
    if not opens_line and (clings_left or not option):
        return _over_space(left, tokens[start - 1].end), right
    return left, right


def _over_space(edge: int, neighbour: int) -> int:
    """Takes in a one-character gap. A wider one may hold an emoji, which is not ours to delete."""
    return neighbour if abs(neighbour - edge) == 1 else edge
