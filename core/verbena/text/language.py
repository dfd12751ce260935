"""Tells English, however badly spelt, from other languages."""

from __future__ import annotations

from collections.abc import Sequence

from verbena.text.lexicon import Lexicon

# Counts in 50 million words. Foreign words that are listed at all ("la", "und") are seldom this common.
_EVERYDAY = 5000
_FAMILIAR = 150
# Rarer in the native text than in learners' letters.
_IN_LETTERS = frozenset({"dear", "sir", "mr", "mrs", "ms", "yours", "hi", "hello", "bye", "thanks", "okay"})
_SHARED_WITH_NEIGHBOURS = frozenset(
    {
        "a",
        "i",
        "in",
        "no",
        "me",
        "so",
        "on",
        "as",
        "an",
        "he",
        "de",
        "do",
        "to",
        "was",
        "die",
        "man",
        "war",
        "son",
    }
)


def englishness(words: Sequence[str], lexicon: Lexicon) -> float:
    """From -1 to 1; below 0, the words are more like another language's. Names and numbers don't count."""
    votes = []
    for position, word in enumerate(word for word in words if word[0].isalpha()):
        lowered = word.lower()
        count = lexicon.counts.get(lowered.removesuffix("'s"), 0)
        if not word.isascii() and not count and (position == 0 or not word.istitle()):
            votes.append(-1.0)
        elif lowered in _IN_LETTERS:
            votes.append(1.0)
        elif lowered in _SHARED_WITH_NEIGHBOURS or len(word) == 1:
            votes.append(0.25)
        elif count >= _FAMILIAR and lowered not in lexicon.names and (len(word) > 3 or count >= _EVERYDAY):
            votes.append(1.0 if count >= _EVERYDAY else 0.6)
        elif word.islower():
            votes.append(0.0 if len(word) > 4 and lexicon.knows(word) else -0.7)
        else:
            votes.append(0.0 if word.isascii() else -0.3)
    return sum(votes) / len(votes) if votes else 0.0
