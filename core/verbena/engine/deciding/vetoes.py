"""Fixes that are never offered, whichever checker proposes them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from verbena.engine.checkers.proposal import Proposal, without_options
from verbena.engine.deciding.clashes import puts_in_a_mistake
from verbena.engine.deciding.fitting import with_fitting_neighbours
from verbena.engine.sentence import ReadSentence
from verbena.grammar.fix_patterns import AllowPattern
from verbena.grammar.matching import ALLOWED
from verbena.grammar.words import forms_of
from verbena.text.loan_words import LOAN_WORDS
from verbena.text.offensive import is_offensive
from verbena.text.story import is_past
from verbena.text.tokens import is_address

Veto = Callable[[ReadSentence, Proposal], bool]
"""Whether a proposal's first option must not be offered."""

_PAST_TIMES = frozenset({"yesterday", "ago", "last", "suddenly"})
_NEGATIVE = re.compile(
    r"no|not|never|nobody|nothing|hardly|barely|scarcely|cannot|without|unless|.+n't", re.IGNORECASE
)


def vetted(
    sentence: ReadSentence, proposals: Iterable[Proposal], vetoes: Iterable[Veto]
) -> Iterator[Proposal]:
    """The proposals with only their allowed options, and the small words and marks that those need."""
    words = sentence.words

    def is_bad(fix: Proposal) -> bool:
        return fix.applied_to(words) == words or any(veto(sentence, fix) for veto in vetoes)

    return without_options((with_fitting_neighbours(words, fix) for fix in proposals), is_bad)


def _changes_an_address(sentence: ReadSentence, fix: Proposal) -> bool:
    return any(map(is_address, sentence.words[fix.start : fix.places.stop]))


def _joins_two_numbers(sentence: ReadSentence, fix: Proposal) -> bool:
    """Without its comma, "12 ,50" is no longer the price that was meant."""
    around = sentence.words[fix.start - 1 : fix.start] + sentence.words[fix.end : fix.end + 1]
    return not fix.options[0] and sum(map(str.isdigit, around)) == 2


def _adds_an_insult(sentence: ReadSentence, fix: Proposal) -> bool:
    return any(map(is_offensive, set(fix.options[0]) - set(sentence.words[fix.start : fix.end])))


def _drops_a_borrowed_word(sentence: ReadSentence, fix: Proposal) -> bool:
    """A loan word may become plural or gain a capital. No guess translates a word of another language."""
    old, new = ({w.lower() for w in words} for words in (sentence.words[fix.start : fix.end], fix.options[0]))
    borrowed = old & (LOAN_WORDS | {sentence.words[n].lower() for n in sentence.foreign})
    return any({word, word + "s", word.removesuffix("s")}.isdisjoint(new) for word in borrowed)


def _drops_the_no(sentence: ReadSentence, fix: Proposal) -> bool:
    """A fix must not turn the meaning round: "she no like" is not "she likes", nor "mustn't" "must"."""
    old, new = sentence.words, fix.applied_to(sentence.words)
    # A "no" or "not" that only becomes another word may be a slip for "on" or "now".
    is_dropped = len(new) < len(old) or any(word.lower().endswith("n't") for word in old)
    return is_dropped and any(map(_NEGATIVE.fullmatch, old)) and not any(map(_NEGATIVE.fullmatch, new))


def _parts_a_noun_from_of(sentence: ReadSentence, fix: Proposal) -> bool:
    """A move is of a few words, and would leave the rest of a long phrase behind: "the idea a lot of it"."""
    old, new = sentence.words[fix.start : fix.end], fix.options[0]
    is_a_move = sorted(old) == sorted(new) and old[-1:] != new[-1:]
    return is_a_move and sentence.words[fix.end :][:1] == ("of",) and sentence.tags[fix.end - 1][:2] == "NN"


def _invents_a_past(sentence: ReadSentence, fix: Proposal) -> bool:
    """In exams, "Then he goes home" is mostly from a story. With no sign of one, it tells of a habit."""
    words, new = [word.lower() for word in sentence.words], fix.options[0]
    if sentence.plain.story or words[:1] != ["then"] and words[:2] != ["after", "that"]:
        return False
    if fix.end - fix.start != 1 or len(new) != 1 or not is_past(new[0]) or any(map(is_past, words)):
        return False
    # "Then he go home" is wrong in any tense.
    is_plural = words[fix.start - 1] in ("i", "you", "we", "they") or sentence.tags[fix.start - 1] == "NNS"
    return ("VBP" if is_plural else "VBZ") in forms_of(words[fix.start]) and _PAST_TIMES.isdisjoint(words)


def _needs_case(sentence: ReadSentence, fix: Proposal) -> bool:
    """In capitals, nothing shows which words are names, and names go without "the": ACROSS TOWER BRIDGE."""
    old, new = ([w.lower() for w in words] for words in (sentence.words[fix.start : fix.end], fix.options[0]))
    return sentence.plain.shouted and new in (old, ["the", *old])


def _is_right_already(pattern: AllowPattern, sentence: ReadSentence, fix: Proposal) -> bool:
    return pattern.forbids(sentence.words, sentence.traits, fix.start, fix.end, fix.options[0])


VETOES: dict[str, Veto] = {
    "addresses": _changes_an_address,
    "numbers": _joins_two_numbers,
    "offensive words": _adds_an_insult,
    "borrowed words": _drops_a_borrowed_word,
    "the only negative": _drops_the_no,
    "half a phrase moved": _parts_a_noun_from_of,
    "a past with no story": _invents_a_past,
    "text in capitals": _needs_case,
    "new mistakes": lambda sentence, fix: puts_in_a_mistake(sentence.words, [fix]),
    **{name: partial(_is_right_already, pattern) for name, pattern in ALLOWED.items()},
}
