"""Edit labels: small recipes that turn a learner's words into the examiner's.

The number says how many words are replaced. A part in braces is made from the last of them, or from the one
whose position follows "@". So "1|to {VB}" turns "going" into "to go", and "3|{same@1} {VBZ}" turns
"does it mean" into "it means".
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial

from verbena.text.morphology import FORMS, reshaped, verb_lemma
from verbena.text.tokens import Words, capitalised

# The labels that come before the recipes. Insertions have only the first two.
# WORD is any other single word, and INSIDE a later word of a change that starts earlier.
SPECIAL = ("keep", "unknown", "spelling", "verb", "word", "inside")
KEEP, UNKNOWN, SPELLING, VERB, WORD, INSIDE = range(len(SPECIAL))
LONGEST_SOURCE = 6


def _in_form(form: str, word: str) -> str | None:
    # A tag doesn't settle which form of "be" is meant, so those are spelt out in their labels.
    ambiguous = form.startswith("VB") and verb_lemma(word.lower()) == "be"
    return None if ambiguous else reshaped(word.lower(), form)


_COPIES: dict[str, Callable[[str], str | None]] = {"same": str, "capital": capitalised, "lower": str.lower}
_OF_ONE_WORD: dict[str, Callable[[str], str | None]] = {
    **_COPIES,
    **{form: partial(_in_form, form) for form in FORMS},
    "possessive": lambda word: word.removesuffix("s") + "'s",
    "plain": lambda word: word.replace("'", ""),
}
_OF_ALL_WORDS: dict[str, Callable[[Words], str]] = {"{joined}": "".join, "{hyphenated}": "-".join}


def describe(source: Words, target: Words, target_tags: Words) -> str:
    """The label that turns `source` into `target`."""
    parts = (
        min(_parts_giving(word, tag, source), default=(0, word), key=lambda part: part[0])[1]
        for word, tag in zip(target, target_tags, strict=True)
    )
    return f"{len(source)}|{' '.join(parts)}"


def _parts_giving(word: str, tag: str, source: Words) -> Iterator[tuple[int, str]]:
    """Each part with its rank. "Walks" is a plural or a verb, and "walked" a past or a participle."""
    for position in reversed(range(len(source))):
        where = "" if position == len(source) - 1 else f"@{position}"
        for name, make in _OF_ONE_WORD.items():
            if make(source[position]) == word:
                rank = 0 if name in _COPIES else 1 if name == tag else 2 if name[:2] == tag[:2] else 3
                yield rank, f"{{{name}{where}}}"
    yield from ((4, part) for part, join in _OF_ALL_WORDS.items() if source and join(source) == word)


def length(label: str) -> int:
    return int(label[0])


def only_moves(label: str) -> bool:
    parts = label[2:].split()
    return label[1] == "|" and len(parts) == length(label) > 1 and all(p.startswith("{same") for p in parts)


def render(label: str, source: Words) -> Words | None:
    """None where the label doesn't fit these words."""
    words = [_rendered(part, source) for part in label[2:].split()]
    return tuple(word for word in words if word) if all(words) else None


def _rendered(part: str, source: Words) -> str | None:
    if part in _OF_ALL_WORDS:
        return _OF_ALL_WORDS[part](source)
    name, _, position = part[1:-1].partition("@")
    return _OF_ONE_WORD[name](source[int(position or -1)]) if part[0] == "{" and name else part
