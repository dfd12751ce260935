"""Edit labels: small recipes, such as "1|to {VB}", that turn a learner's words into the examiner's.

The number says how many words are replaced. A part in braces is made from the last of them.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from verbena.text.morphology import inflect, verb_lemma
from verbena.text.tokens import Words, capitalised

KEEP, UNKNOWN, SPELLING, VERB = "keep", "unknown", "spelling", "verb"


def _inflected(tag: str, source: Words) -> str | None:
    word = source[-1].lower()
    # A tag doesn't settle which form of "be" is meant, so those are spelt out in their labels.
    return None if tag.startswith("VB") and verb_lemma(word) == "be" else inflect(word, tag)


def _possessive(source: Words) -> str:
    return source[-1].removesuffix("s") + "'s"


_PARTS: dict[str, Callable[[Words], str | None]] = {
    "{same}": lambda source: source[-1],
    "{capital}": lambda source: capitalised(source[-1]),
    "{lower}": lambda source: source[-1].lower(),
    **{f"{{{tag}}}": partial(_inflected, tag) for tag in ("NNS", "NN", "VB", "VBZ", "VBD", "VBN", "VBG")},
    "{joined}": "".join,
    "{hyphenated}": "-".join,
    "{possessive}": _possessive,
    "{plain}": lambda source: source[-1].replace("'", ""),
}


def describe(source: Words, target: Words, target_tags: Words) -> str:
    """The label that turns `source` into `target`."""
    parts = []
    for word, tag in zip(target, target_tags, strict=True):
        fitting = [name for name, make in _PARTS.items() if source and make(source) == word]
        # "walks" is a plural or a verb, and "walked" a past or a participle: the tag decides.
        by_tag = [name for name in fitting if name[1:3] == tag[:2]]
        exact = [name for name in by_tag if name == f"{{{tag}}}"]
        unchanged = [name for name in fitting if name in ("{same}", "{capital}", "{lower}")]
        parts.append((unchanged or exact or by_tag or fitting or [word])[0])
    return f"{len(source)}|{' '.join(parts)}"


def length(label: str) -> int:
    return int(label[0])


def render(label: str, source: Words) -> Words | None:
    """None where the label doesn't fit these words."""
    words = [_PARTS[part](source) if part in _PARTS else part for part in label[2:].split()]
    return tuple(word for word in words if word) if all(words) else None
