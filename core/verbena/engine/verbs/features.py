"""A verb's context: the fill-in-the-blank features of Sawai, Komachi and Matsumoto, and its object."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from verbena.engine.verbs.phrases import particle_after
from verbena.text.morphology import noun_lemma

BLANK = "*V*"
_CLUSTER_BITS = (8, 7, 6)
_MODIFIERS = ("DT", "PDT", "PRP$", "JJ", "RB", "CD", "VBN")
_QUANTITIES = frozenset({"lot", "lots", "couple", "number", "kind", "plenty"})


def context_features(
    words: Sequence[str], tags: Sequence[str], index: int, clusters: Mapping[str, int]
) -> list[str]:
    """`clusters` maps a word to its Brown cluster, whose lowest bit is the root."""
    features = []
    for name, items in (("w", words), ("t", tags)):
        window = [items[n].lower() if 0 <= n < len(items) else "<s>" for n in range(index - 2, index + 3)]
        window[2] = BLANK
        features += [f"{name}:{' '.join(window[n : n + 3])}" for n in range(3)]
    left = next((n for n in range(index - 1, -1, -1) if _is_head(tags[n])), None)
    right = next((_head_of(tags, n) for n in range(index + 1, len(tags)) if _is_head(tags[n])), None)
    for side, head in (("L", left), ("R", right)):
        if head is not None:
            word = words[head].lower()
            features += [f"{side}:{word}", f"{side}t:{tags[head]}"]
            if word in clusters:
                features += [f"{side}{bits}:{clusters[word] % (1 << bits)}" for bits in _CLUSTER_BITS]
    return features


def object_of(words: Sequence[str], tags: Sequence[str], index: int) -> str:
    """The lemma of the noun that follows the verb and its particle, if one does."""
    position = index + 1 + bool(particle_after(words, index))
    if position < len(tags) and tags[position] == "PRP":
        position += 1
    while position < len(tags):
        if tags[position].startswith("NN"):
            head = _head_of(tags, position)
            if words[head].lower() not in _QUANTITIES or head + 1 == len(words) or words[head + 1] != "of":
                return noun_lemma(words[head].lower())
            position = head + 1
        elif not tags[position].startswith(_MODIFIERS):
            break
        position += 1
    return ""


def _is_head(tag: str) -> bool:
    return tag.startswith("NN") or tag == "PRP"


def _head_of(tags: Sequence[str], position: int) -> int:
    """In a run of nouns, the last is the head."""
    while (
        position + 1 < len(tags) and tags[position].startswith("NN") and tags[position + 1].startswith("NN")
    ):
        position += 1
    return position
