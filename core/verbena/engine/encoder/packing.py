"""Lays sentences side by side on lines of one length, so that almost nothing computed is padding."""

from __future__ import annotations

from collections.abc import Sequence

# Attention costs more on longer lines: about this share of a piece's work for each piece on its line.
_ATTENTION_COST = 0.002
_WIDTHS_TRIED = 16


def pack(lengths: Sequence[int]) -> tuple[int, int, list[int]]:
    """The number of lines, their width, and where each sentence starts once they are laid end to end."""
    longest_first = sorted(range(len(lengths)), key=lambda n: -lengths[n])
    longest = lengths[longest_first[0]]
    widths = {*range(longest, longest + 2 * _WIDTHS_TRIED, 2), sum(lengths)}
    layouts = (_first_fit(lengths, longest_first, width) for width in sorted(widths))
    return min(layouts, key=lambda layout: layout[0] * layout[1] * (1 + _ATTENTION_COST * layout[1]))


def _first_fit(lengths: Sequence[int], order: Sequence[int], width: int) -> tuple[int, int, list[int]]:
    filled: list[int] = []
    starts = [0] * len(lengths)
    for n in order:
        line = next((line for line, used in enumerate(filled) if used + lengths[n] <= width), len(filled))
        if line == len(filled):
            filled.append(0)
        starts[n] = line * width + filled[line]
        filled[line] += lengths[n]
    return len(filled), width, starts
