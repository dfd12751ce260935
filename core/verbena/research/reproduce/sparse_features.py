"""A verb's context: the fill-in-the-blank features of Sawai, Komachi and Matsumoto."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

BLANK = "*V*"
_CLUSTER_BITS = (8, 7, 6)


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


def _is_head(tag: str) -> bool:
    return tag.startswith("NN") or tag == "PRP"


def _head_of(tags: Sequence[str], position: int) -> int:
    """In a run of nouns, the last is the head."""
    while (
        position + 1 < len(tags) and tags[position].startswith("NN") and tags[position + 1].startswith("NN")
    ):
        position += 1
    return position
