"""Fixes that are never offered, whichever checker proposes them."""

from __future__ import annotations

import re
from dataclasses import replace

from verbena.engine.proposal import Proposal
from verbena.engine.sentence import Passage
from verbena.engine.varieties import is_right_somewhere
from verbena.text.offensive import is_offensive
from verbena.text.sounds import indefinite_article
from verbena.text.tokens import Words

_NOT_PROSE = re.compile(r"[@#]\w|www\.|.*(?:://|@|\.(?:com|org|net|edu|gov)$)")
_NEGATIVE = re.compile(r"no|not|never|nobody|nothing|hardly|cannot|without|unless|.+n't", re.IGNORECASE)


def is_untouchable(word: str) -> bool:
    """Addresses, @handles and #tags."""
    return bool(_NOT_PROSE.match(word))


def vetted(passage: Passage, proposal: Proposal) -> Proposal | None:
    """The proposal with only its allowed options, and with "a" and "an" as the next sound asks."""
    words, start, end = passage.words, proposal.start, proposal.end
    source = words[start:end]
    if any(map(is_untouchable, words[start : proposal.places.stop])):
        return None
    options = [
        option
        for option in (_with_articles(option, words[end : end + 1]) for option in proposal.options)
        if option != source
        and not any(map(is_offensive, set(option) - set(source)))
        and not is_right_somewhere(words[:start], source, option, words[end:])
        and not _drops_the_no(words, source, option)
        and not (passage.shouted and _needs_case(source, option))
    ]
    if not options:
        return None
    # "An" must change with the word after it: "an error" but "a mistake".
    article = words[start - 1] if start else ""
    if article.lower() in ("a", "an") and proposal.rule != "verb-choice":
        longer = [_with_articles((article, *option), words[end : end + 1]) for option in options]
        if longer[0][0] != article and options[0]:
            return replace(proposal, start=start - 1, options=tuple(dict.fromkeys(longer)))
    return replace(proposal, options=tuple(dict.fromkeys(options)))


def _with_articles(option: Words, following: Words) -> Words:
    def fitted(word: str, after: str) -> str:
        right = after and word.lower() in ("a", "an") and indefinite_article(after)
        return word if not right else right.capitalize() if word[0] == "A" else right

    return tuple(map(fitted, option, (*option[1:], *following, "")))


def _drops_the_no(words: Words, source: Words, option: Words) -> bool:
    """A fix must not turn the meaning round: "she no like" is not "she likes"."""
    lost = sum(map(bool, map(_NEGATIVE.fullmatch, source))) - sum(map(bool, map(_NEGATIVE.fullmatch, option)))
    return lost > 0 and lost == sum(map(bool, map(_NEGATIVE.fullmatch, words))) and len(option) < len(source)


def _needs_case(source: Words, option: Words) -> bool:
    """In capitals, nothing shows which words are names, and names go without "the": ACROSS TOWER BRIDGE."""
    old, new = ([word.lower() for word in words] for words in (source, option))
    return old == new or new == ["the", *old]
