"""Fixes that are never offered, whichever checker proposes them."""

from __future__ import annotations

import re
from dataclasses import replace

from verbena.engine.proposal import Proposal
from verbena.engine.sentence import Passage
from verbena.text.morphology import PARTICLES, inflect, verb_lemma
from verbena.text.offensive import is_offensive
from verbena.text.sounds import indefinite_article
from verbena.text.tokens import Words, is_word

_NOT_PROSE = re.compile(r"[@#]\w|www\.|.*(?:://|@|\.(?:com|org|net|edu|gov)$)")
# British writers give these a singular or a plural verb.
_GROUPS = frozenset(
    {
        "government",
        "team",
        "family",
        "staff",
        "class",
        "committee",
        "band",
        "audience",
        "public",
        "crew",
        "jury",
    }
    | {
        "council",
        "crowd",
        "company",
        "club",
        "group",
        "army",
        "couple",
        "majority",
        "population",
        "orchestra",
    }
)
_AGREEING = ({"is", "are"}, {"was", "were"})
_IN_OR_ON = {"street", "team", "line"}
# "In hospital" and "on holiday" need no article, but "in hospital car park" does.
_INSTITUTIONS = {"bed", "church", "class", "college", "court"} | {
    "hospital",
    "jail",
    "prison",
    "school",
    "university",
}
_BARE_NOUNS = {
    **dict.fromkeys(("at", "from", "in", "into", "to"), _INSTITUTIONS),
    "on": {"campus", "holiday", "stage", "television", "tv", "vacation"},
}
_ENDS_A_PHRASE = frozenset(
    {*PARTICLES, "and", "but", "because", "when", "last", "next", "this", "every"} - {"of"}
)
# "A coffee" is a cup of it.
_SERVINGS = ("coffee", "tea", "beer", "juice", "lemonade", "yoghurt", "yogurt", "soup", "salad", "pizza")
_NEGATIVE = re.compile(r"no|not|never|nobody|nothing|hardly|cannot|without|unless|.+n't", re.IGNORECASE)
_PERSONS = ("me", "him", "her", "us", "them", "you")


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
        and not _is_right_somewhere(words[:start], source, option, words[end:])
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


def _is_right_somewhere(before: Words, source: Words, option: Words, after: Words) -> bool:
    """What was written is standard in British or in American English."""
    previous = "".join(before[-1:]).lower()
    following = "".join(after[:1]).lower()
    if (source, option) == ((), ("the",)):
        stands_alone = not after[1:] or after[1] in _ENDS_A_PHRASE or not is_word(after[1])
        return following in _BARE_NOUNS.get(previous, ()) and stands_alone
    if (source, option) == (("a",), ()):
        return following in _SERVINGS
    if not source:
        return option == ("to",) and verb_lemma(previous) == "write" and following in _PERSONS
    if len(source) != 1 or len(option) != 1:
        return False
    old, new = source[0].lower().removesuffix("n't"), option[0].lower().removesuffix("n't")
    if old == new == "internet" or (old in ("at", "on") and {"weekend", "weekends"} & set(after[:2])):
        return True
    if {old, new} == {"in", "on"} and _IN_OR_ON & set(after[:3]):
        return True
    return previous in _GROUPS and (
        {old, new} in _AGREEING
        or old in (inflect(new, "VBZ"), inflect(new, "VB"))
        and new in (inflect(old, "VBZ"), inflect(old, "VB"))
    )


def _drops_the_no(words: Words, source: Words, option: Words) -> bool:
    """A fix must not turn the meaning round: "she no like" is not "she likes"."""
    lost = sum(map(bool, map(_NEGATIVE.fullmatch, source))) - sum(map(bool, map(_NEGATIVE.fullmatch, option)))
    return lost > 0 and lost == sum(map(bool, map(_NEGATIVE.fullmatch, words))) and len(option) < len(source)


def _needs_case(source: Words, option: Words) -> bool:
    """In capitals, nothing shows which words are names, and names go without "the": ACROSS TOWER BRIDGE."""
    old, new = ([word.lower() for word in words] for words in (source, option))
    return old == new or new == ["the", *old]
