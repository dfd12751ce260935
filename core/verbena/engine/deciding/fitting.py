"""Widens or trims a fix, so that the small words beside it still fit: "an [error]" gets "a mistake"."""

from __future__ import annotations

from dataclasses import replace

from verbena.engine.checkers.proposal import Proposal
from verbena.engine.deciding.clashes import (
    END_A_PHRASE,
    MARKS,
    REACH,
    SINGULAR_OF,
    ends_its_phrase,
    is_not_one_thing,
    puts_in_a_mistake,
)
from verbena.grammar.word_classes import CLASSES
from verbena.grammar.words import DETERMINERS
from verbena.text.morphology import ADVERB_PARTICLES, PLURALS_WITH_NO_S, lemmas
from verbena.text.sounds import indefinite_article
from verbena.text.tokens import Words, capitalised, is_word


def with_fitting_neighbours(words: Words, fix: Proposal) -> Proposal:
    for fit in (_with_one_particle, _with_fitting_apostrophe, _with_fitting_demonstrative, _without_for):
        fix = fit(words, fix)
    return with_fitting_articles(words, fix)


def with_fitting_articles(words: Words, fix: Proposal) -> Proposal:
    """With "a" or "an" as the next sound asks, even just before the fix: "an [error]", "[a mistake]"."""

    def fitted(start: int) -> Proposal:
        before, after = words[start : fix.start], words[fix.end : fix.end + 1]
        options = (_with_articles(before + option, after, opens=not start) for option in fix.options)
        return replace(fix, start=start, options=tuple(dict.fromkeys(options)))

    if bare := _without_article(words, fix):
        return bare
    if fix.start and words[fix.start - 1].lower() in ("a", "an") and fix.rule != "verb-choice":
        wider = fitted(fix.start - 1)
        # "A apples" does not need "an".
        if wider.options[0][0] != words[wider.start] and not puts_in_a_mistake(words, [wider]):
            return wider
    return fitted(fix.start)


def _with_fitting_apostrophe(words: Words, fix: Proposal) -> Proposal:
    """A plural with no -s needs one after its apostrophe: "childrens' boots" is "children's boots"."""
    last, (mark, owned, *_) = "".join(fix.options[0][-1:]), (*words[fix.end : fix.end + 2], "", "")
    is_quoted = "'" in words[: fix.start]
    if mark != "'" or not is_word(owned) or is_quoted or not last.lower().endswith(PLURALS_WITH_NO_S):
        return fix
    return replace(fix, end=fix.end + 1, options=((*fix.options[0][:-1], last + "'s"),))


def _with_fitting_demonstrative(words: Words, fix: Proposal) -> Proposal:
    """A fix that gives an uncountable noun settles the word before: "these advices" is "this advice"."""
    before = "".join(words[: fix.start][-1:])
    if " ".join(fix.options[0]) not in CLASSES["uncountable"] or not ends_its_phrase(words[fix.end - 1 :]):
        return fix
    if before.lower() in SINGULAR_OF.values():
        return replace(fix, settles=fix.settles | {fix.start - 1})
    if singular := SINGULAR_OF.get(before.lower()):
        first = capitalised(singular) if before.istitle() else singular
        return replace(fix, start=fix.start - 1, options=((first, *fix.options[0]),))
    return fix


def _with_one_particle(words: Words, fix: Proposal) -> Proposal:
    """Where the particle already follows the object, "take you up" gets "pick", and not "pick up"."""
    first, *rest = (word.lower() for word in words[fix.end : fix.end + REACH + 1] or ("",))
    ending = next((word for word in rest if word in ADVERB_PARTICLES | END_A_PHRASE | MARKS), "")
    if ending not in ADVERB_PARTICLES or first not in CLASSES["objects"] | DETERMINERS:
        return fix
    options = (option[:-1] if option[1:] == (ending,) else option for option in fix.options)
    return replace(fix, options=tuple(dict.fromkeys(options)))


def _without_for(words: Words, fix: Proposal) -> Proposal:
    """A fix that brings "to" for an -ing form takes "for" away: "for [buying]" is "to buy"."""
    is_after_for = words[: fix.start][-1:] == ("for",)
    if is_after_for and "".join(words[fix.start : fix.end]).endswith("ing") and fix.options[0][:1] == ("to",):
        return replace(fix, start=fix.start - 1, options=fix.options[:1])
    return fix


def _without_article(words: Words, fix: Proposal) -> Proposal | None:
    """A fix that ends in an uncountable noun takes "a" away too: "a good advices" is "good advice"."""
    if "".join(fix.options[0][-1:]) not in CLASSES["uncountable"]:
        return None
    fixed, stop = fix.applied_to(words), fix.start + len(fix.options[0])
    following = "".join(fixed[stop : stop + 1])
    # In "an information desk", the article is the desk's.
    if following in lemmas(following, "NOUN") and following not in END_A_PHRASE:
        return None
    for n in range(max(stop - REACH - 1, 0), stop - 1):
        if fixed[n].lower() in ("a", "an") and is_not_one_thing(tuple(map(str.lower, fixed[n + 1 : stop]))):
            start = min(n, fix.start)
            first = capitalised(fixed[n + 1]) if fixed[n].istitle() else fixed[n + 1]
            return replace(fix, start=start, options=((*fixed[start:n], first, *fixed[n + 2 : stop]),))
    return None


def _with_articles(option: Words, following: Words, opens: bool) -> Words:
    """Inside a sentence, "A" is a letter or a grade."""
    fitted = list(option)
    for n, (word, after) in enumerate(zip(option, (*option[1:], *following), strict=False)):
        is_article = word in ("a", "an") or (word in ("A", "An") and opens and not n)
        if is_article and (right := indefinite_article(after)):
            fitted[n] = right if word.islower() else right.capitalize()
    return tuple(fitted)
