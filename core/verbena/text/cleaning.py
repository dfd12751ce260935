"""Removes the differences between texts that read the same, and remembers where each character came from."""

from __future__ import annotations

import unicodedata
from dataclasses import dataclass
from functools import lru_cache

import regex

_LOOKALIKES = str.maketrans(
    {
        **dict.fromkeys("‘’‚‛´`′ʼʻ｀", "'"),
        **dict.fromkeys("“”„‟«»″「」『』", '"'),
        **dict.fromkeys("‐‑−", "-"),
        **dict.fromkeys("–―", "—"),
        **dict.fromkeys("。｡", "."),
        **dict.fromkeys("、､،", ","),
        **dict.fromkeys("\r\v\f\x85\u2028", "\n"),
        "\u2029": "\n\n",
        "؟": "?",
    }
)
# Not \X, which is quadratic on a long run of flag emoji.
_CHARACTER = regex.compile(r"\r\n|.\p{M}*", regex.DOTALL)
_INVISIBLE = regex.compile(r"[\p{Cf}\p{Default_Ignorable_Code_Point}]")
_NOT_TEXT = regex.compile(r"[^\S\n]|(?![\n°])[\p{C}\p{So}\p{Emoji_Modifier}\p{Extended_Pictographic}]")
_MOST_MARKS = 8


@dataclass(frozen=True)
class CleanText:
    """`text[n]` stands for `starts[n]:ends[n]` of the original."""

    text: str
    starts: list[int]
    ends: list[int]


def clean(text: str) -> CleanText:
    characters: list[str] = []
    starts: list[int] = []
    ends: list[int] = []
    for match in _CHARACTER.finditer(text):
        start, end = match.span()
        for character in _plain(match[0][:_MOST_MARKS]):
            characters.append(character)
            starts.append(start)
            ends.append(end)
    return CleanText("".join(characters), starts, ends)


@lru_cache(maxsize=4096)
def _plain(character: str) -> str:
    if character == "\r\n":
        return "\n"
    visible = _INVISIBLE.sub("", character).translate(_LOOKALIKES)
    visible = unicodedata.normalize("NFC", _NOT_TEXT.sub(" ", visible))
    folded = unicodedata.normalize("NFKC", visible)
    # One typed character must stay inside one token, so ½ is not unfolded.
    if len(folded) == 1 or (folded.isascii() and folded.isalpha()) or folded == "...":
        return folded
    return visible if visible.isspace() or visible[:1].isalpha() else visible[:1]
