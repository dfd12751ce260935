"""One way to make one point's mistake."""

from __future__ import annotations

import random
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from verbena.grammar.spoilers.patterns import Pattern, Traits
from verbena.text.morphology import FORMS, inflect, noun_lemma, reshaped, verb_lemma
from verbena.text.sounds import indefinite_article
from verbena.text.tokens import Words, capitalised

_GROUP = re.compile(r"\{(\d)(?::(\w+))?\}")
_OBJECTS = {"i": "me", "he": "him", "she": "her", "we": "us", "they": "them", "you": "you"}


def _regular(word: str, base: str | None, ending: str) -> str | None:
    """bought → buyed, children → childs. None for a word that is regular anyway."""
    return base.removesuffix(ending[0]) + ending if base and not word.endswith(ending) else None


_FORMS: dict[str, Callable[[str], str | None]] = {
    "lower": str,
    "object": _OBJECTS.get,
    "regular_past": lambda word: _regular(word, verb_lemma(word), "ed"),
    "regular_plural": lambda word: _regular(word, noun_lemma(word), "s"),
    "with_s": lambda word: None if word.endswith(("s", "h", "y")) else word + "s",
    "with_apostrophe": lambda word: word.removesuffix("s") + "'s",
    "no_apostrophe": lambda word: word.replace("'", ""),
    "owner": lambda word: word.removesuffix("'s"),
    # Only where the form differs from the past, so that the result can't be right.
    "participle": lambda word: None if inflect(word, "VBN") == inflect(word, "VBD") else inflect(word, "VBN"),
}


@dataclass(frozen=True)
class Spoiler:
    """`wrong` replaces the pattern's groups. It is a template, or maps the first group's words to one.

    In a template, `|` separates choices, `{2}` is the second group, and `{2:VBD}` is that group in another
    form. `examples` is how many wrong sentences training should get. With `needs_story`, the result is
    wrong only among sentences about the past.
    """

    point: str
    pattern: str
    wrong: str | Mapping[str, str]
    examples: int = 150
    needs_story: bool = False

    @cached_property
    def compiled(self) -> Pattern:
        return Pattern(self.pattern)

    def spoil(self, words: Words, traits: Sequence[Traits], chance: random.Random) -> Iterator[Words]:
        """The sentence with the mistake, for each place where it fits."""
        keeps_capital = "NNP" in traits[1] or words[0].partition("'")[0] in ("I", "OK")
        plain = words if keeps_capital else (words[0].lower(), *words[1:])
        for edges in self.compiled.matches(traits):
            groups = [plain[start:end] for start, end in pairwise(edges)]
            key = " ".join(groups[0]).lower()
            template = self.wrong if isinstance(self.wrong, str) else self.wrong.get(key)
            new = None if template is None else _filled(chance.choice(template.split("|")), groups)
            if new is None:
                continue
            spoilt = (*plain[: edges[0]], *new, *plain[edges[-1] :])
            if edges[0] or self.point != "capital-letters":
                spoilt = (capitalised(spoilt[0]), *spoilt[1:])
            if spoilt != words and (self.point == "a-or-an" or _articles_fit(spoilt)):
                yield spoilt


def swaps(point: str, pattern: str, pairs: str, examples: int = 150) -> Spoiler:
    """`pairs` is "right>wrong, right>wrong|other wrong". The right words stand for `@` in the pattern."""
    wrong = dict(pair.strip().split(">") for pair in pairs.split(","))
    return Spoiler(point, pattern.replace("@", "|".join(wrong)), wrong, examples)


def _filled(template: str, groups: Sequence[Words]) -> Words | None:
    words: list[str] = []
    for part in template.split():
        if not (group := _GROUP.fullmatch(part)):
            words.append("I" if part == "i" else part)
            continue
        captured, form = groups[int(group[1]) - 1], group[2]
        if form:
            last = captured[-1].lower()
            changed = reshaped(last, form) if form in FORMS else _FORMS[form](last)
            if not changed:
                return None
            captured = (*captured[:-1], changed)
        words += captured
    return tuple(words)


def _articles_fit(words: Words) -> bool:
    """A changed word must not bring a second mistake with it: "a interesting", "an boring"."""
    return all(
        indefinite_article(following) in (None, word.lower())
        for word, following in pairwise(words)
        if word.lower() in ("a", "an")
    )
