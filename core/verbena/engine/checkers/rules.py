"""The checkers that go by rule: the grammar points' fix patterns, and five that no pattern can express."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise

from verbena.engine.checkers.proposal import Proposal
from verbena.engine.checkers.question_tags import right_tags, tag_start
from verbena.engine.sentence import ReadSentence
from verbena.grammar.fix_patterns import FixPattern
from verbena.grammar.matching import FIXES
from verbena.grammar.points import POINTS
from verbena.grammar.words import ARTICLES, POSSESSIVES, PREPOSITIONS, with_singular_unit
from verbena.text.lexicon import Lexicon
from verbena.text.sounds import indefinite_article, with_ordinal_ending
from verbena.text.tokens import capitalised

_NEVER_AFTER_AN_ARTICLE = POINTS["a-or-an"].words["never_after_an_article"]
_SELDOM_TWICE = ARTICLES | POSSESSIVES | PREPOSITIONS | {"and", "or", "but"}
# "A $80 ticket" starts with "eighty".
_UNSAID = ('"', "'", "$", "£", "€")


def _a_or_an(lexicon: Lexicon, sentence: ReadSentence) -> Iterator[Proposal]:
    for index, word in enumerate(sentence.words):
        opens = index == sentence.first_word
        if word not in ("a", "an") and not (opens and word in ("A", "An")):
            continue
        following = next((w for w in sentence.words[index + 1 : index + 3] if w not in _UNSAID), ".")
        # How a misspelt word is said depends on what was meant: "a istory".
        is_unclear = following.islower() and following.isalpha() and not lexicon.knows(following)
        if is_unclear or (following.lower() in _NEVER_AFTER_AN_ARTICLE and following != "A"):
            continue
        if (right := indefinite_article(following)) and right != word.lower():
            yield Proposal(index, index + 1, ((right.capitalize() if opens else right,),), certain=True)


def _ordinal_endings(_: Lexicon, sentence: ReadSentence) -> Iterator[Proposal]:
    # A weight of "12st" is twelve stone.
    weighs = any(word.lower().startswith("weigh") for word in sentence.words)
    for index, word in enumerate(sentence.words):
        if (right := with_ordinal_ending(word)) != word and not (weighs and word.endswith("st")):
            yield Proposal(index, index + 1, ((right,),), certain=True)


def _plural_units(_: Lexicon, sentence: ReadSentence) -> Iterator[Proposal]:
    """No label changes a part of a compound: "a five-stars hotel"."""
    for index, word in enumerate(sentence.words[:-1]):
        if (right := with_singular_unit(word)) and sentence.tags[index + 1] in ("NN", "NNS", "JJ"):
            yield Proposal(index, index + 1, ((right,),))


def _repeated_words(_: Lexicon, sentence: ReadSentence) -> Iterator[Proposal]:
    """The encoder shares its doubt between the two, so that neither may get a fix."""
    for index, (word, following) in enumerate(pairwise(sentence.words), 1):
        if word.lower() == following and following in _SELDOM_TWICE:
            yield Proposal(index, index + 1, ((),))


def _question_tags(_: Lexicon, sentence: ReadSentence) -> Iterator[Proposal]:
    words = sentence.words
    if (start := tag_start(words)) is None:
        return
    right = right_tags(words, sentence.tags, start)
    if right and words[start : start + 2] not in right:
        comma = () if words[start - 1] == "," else (",",)
        length = 1 if all(words[start + 1] == pronoun for _, pronoun in right) else 2
        yield Proposal(start, start + length, tuple((*comma, *tag[:length]) for tag in right))


def _by_pattern(pattern: FixPattern, _: Lexicon, sentence: ReadSentence) -> Iterator[Proposal]:
    rule = "spelling" if POINTS[pattern.point].rule == "spelling" else None
    for fix in pattern.find(sentence.words, sentence.traits):
        opens = fix.start == sentence.first_word
        options = tuple((*map(capitalised, o[:1]), *o[1:]) if opens else o for o in fix.options)
        yield Proposal(fix.start, fix.end, options, rule=rule, certain=fix.certain)


RULE_CHECKERS: dict[str, Callable[[Lexicon, ReadSentence], Iterator[Proposal]]] = {
    "a or an": _a_or_an,
    "ordinal endings": _ordinal_endings,
    "plural units": _plural_units,
    "repeated words": _repeated_words,
    "question tags": _question_tags,
    **{name: partial(_by_pattern, pattern) for name, pattern in FIXES.items()},
}
