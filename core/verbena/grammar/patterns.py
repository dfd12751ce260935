"""A small pattern language over tagged words.

    did|didn't not? [VB]        "did" or "didn't", perhaps "not", then a base form, which is captured

An item lists words, Penn tags, `~verb` for any form of a verb, or `-ly` for an ending. `!` negates an item,
`&` joins conditions on one word, and `?`, `*` and `+` repeat. START and END stand outside the sentence,
ASKS is a question mark, and CAPITAL a word that starts with a capital letter.
"""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache

from verbena.text.morphology import verb_lemma
from verbena.text.tokens import Words

Traits = frozenset[str]
"""All that an item can ask of one word."""

_REPEATS = {"?": (0, 1), "*": (0, 3), "+": (1, 3)}
_ENDINGS = ("ly", "ing", "ed", "'s", "n't", "s")
_TAGS = """CC CD DT EX FW IN JJ JJR JJS LS MD NN NNP NNPS NNS PDT POS PRP PRP$ RB RBR RBS RP SYM TO UH VB VBD
    VBG VBN VBP VBZ WDT WP WP$ WRB START END ASKS CAPITAL"""
_SPECIAL = frozenset([*_TAGS.split(), *(f"-{ending}" for ending in _ENDINGS)])
_WORD = re.compile(r"~?\w[\w'.:/-]*|[^\w?*+!~@<>{}]|\.\.\.")
_GROUPS = re.compile(r"[^\[\]]*(\[[^\[\]]*\]\s*)+[^\[\]]*")


def traits(words: Words, tags: Words) -> list[Traits]:
    return [frozenset({"START"}), *map(_traits, words, tags), frozenset({"END"})]


@lru_cache(maxsize=200_000)
def _traits(word: str, tag: str) -> Traits:
    lowered = word.lower()
    found = {lowered, tag, *(f"-{ending}" for ending in _ENDINGS if lowered.endswith(ending))}
    if tag.startswith("VB"):
        found.add(f"~{verb_lemma(lowered)}")
    if word[0].isupper():
        found.add("CAPITAL")
    return frozenset(found | {"ASKS"} if word == "?" else found)


@lru_cache(maxsize=256)
def _all_of(sentence: tuple[Traits, ...]) -> Traits:
    return frozenset[str]().union(*sentence)


@dataclass(frozen=True)
class _Item:
    needs: tuple[Traits, ...]
    refuses: Traits
    least: int
    most: int

    @classmethod
    @cache
    def parse(cls, text: str) -> _Item:
        conditions = (text[:-1] if text[-1] in _REPEATS else text).split("&")
        for name in (name for each in conditions for name in each.removeprefix("!").split("|")):
            if not name:
                raise ValueError(f"Something is missing beside a |, & or ! in {text}")
            if name not in _SPECIAL and not (name == name.lower() and _WORD.fullmatch(name)):
                raise ValueError(f"{name} is not a tag, an ending or a word in lower case.")
        needs = tuple(frozenset(each.split("|")) for each in conditions if each[0] != "!")
        refuses = frozenset(name for each in conditions if each[0] == "!" for name in each[1:].split("|"))
        return cls(needs, refuses, *_REPEATS.get(text[-1], (1, 1)))

    def fits(self, word: Traits) -> bool:
        for need in self.needs:
            if need.isdisjoint(word):
                return False
        return self.refuses.isdisjoint(word)


class Pattern:
    """Groups in square brackets follow one another with nothing between. `[]` captures a gap."""

    def __init__(self, text: str) -> None:
        if not _GROUPS.fullmatch(text):
            raise ValueError("A pattern needs a [group], closed, with no other words between two groups.")
        self.text = text
        self._items: list[_Item] = []
        self._edges: list[int] = []
        for piece in text.replace("[", " [ ").replace("]", " ] ").split():
            if piece == "]" or (piece == "[" and not self._edges):
                self._edges.append(len(self._items))
            elif piece != "[":
                self._items.append(_Item.parse(piece))
        self.required = [need for item in self._items if item.least for need in item.needs]
        if not self.required:
            raise ValueError("A pattern needs a word or a tag that must be there.")
        self.groups = len(self._edges) - 1

    def matches(self, sentence: Sequence[Traits]) -> Iterator[list[int]]:
        """For each match, the word positions where the first group starts and where each group ends."""
        # Most patterns need a word that the sentence lacks, and this sees it quickly.
        if any(map(_all_of(tuple(sentence)).isdisjoint, self.required)):
            return
        first = self._items[0]
        for start, word in enumerate(sentence):
            if (not first.least or first.fits(word)) and (places := self._match(sentence, 0, start)):
                edges = [places[edge] - 1 for edge in self._edges]
                # A group such as [!home] must not capture START or END.
                if edges[0] >= 0 and edges[-1] <= len(sentence) - 2:
                    yield edges

    def _match(self, sentence: Sequence[Traits], number: int, start: int) -> list[int] | None:
        if number == len(self._items):
            return [start]
        item, end = self._items[number], start
        while end < min(start + item.most, len(sentence)) and item.fits(sentence[end]):
            end += 1
        for stop in range(end, start + item.least - 1, -1):
            if rest := self._match(sentence, number + 1, stop):
                return [start, *rest]
        return None
