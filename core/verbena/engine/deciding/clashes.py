"""Mistakes that show without a model, and that no fix or set of fixes may put in: "the the", "a enormous"."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from verbena.engine.checkers.proposal import Proposal, with_fixes
from verbena.grammar.word_classes import CLASSES
from verbena.grammar.words import (
    ARTICLES,
    AUXILIARIES,
    CONJUNCTIONS,
    DETERMINERS,
    PREPOSITIONS,
    TIME_ADVERBS,
    can_be,
)
from verbena.text.morphology import ADVERB_PARTICLES, PLURALS_WITH_NO_S, lemmas
from verbena.text.sounds import indefinite_article
from verbena.text.tokens import Words, capitalised, is_word

# How many words apart two fixes can clash: "[a] big old [houses]".
REACH = 3
_MARKS = frozenset(",.;:?!")
# "Her" may be an object: "I gave her a book".
_OPEN_A_PHRASE = ARTICLES | CLASSES["possessives"] - {"her"}
_END_A_PHRASE = AUXILIARIES | CONJUNCTIONS | DETERMINERS | PREPOSITIONS | CLASSES["subjects"] | TIME_ADVERBS
# After "a", these can stand before a plural.
_AMOUNTS = CLASSES["numbers"] | {"few", "little", "many", "dozen", "further", "couple"}
# "You" and "I" are left out: "for you is", "Henry I is".
_ONLY_SUBJECTS, _SINGULAR_VERBS = frozenset({"we", "they"}), frozenset({"am", "is", "was", "has", "does"})
_SINGULAR_OF = {"these": "this", "those": "that"}
_NO_CONTRACTIONS = frozenset({"i's", "we's", "you's", "they's"})


def puts_in_a_mistake(words: Words, fixes: Iterable[Proposal]) -> bool:
    """Whether accepting these fixes, which do not overlap, gives a clash that was not there."""
    return adds_a_fault(words, fixes, _clashes)


def adds_a_fault(words: Words, fixes: Iterable[Proposal], faults: Callable[[Words], Iterator[str]]) -> bool:
    """`faults` names each fault in a run of words."""
    fixes = sorted(fixes, key=lambda fix: (fix.start, fix.end))
    fixed = with_fixes(words, fixes)
    first, unchanged = max(fixes[0].start - REACH - 1, 0), max(len(words) - fixes[-1].end - REACH - 1, 0)
    old, new = (each[first : len(each) - unchanged] for each in (words, fixed))
    found = list(faults(new))
    return bool(found and Counter(found) - Counter(faults(old)))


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


def with_fitting_apostrophe(words: Words, fix: Proposal) -> Proposal:
    """A plural with no -s needs one after its apostrophe: "childrens' boots" is "children's boots"."""
    last, (mark, owned, *_) = "".join(fix.options[0][-1:]), (*words[fix.end : fix.end + 2], "", "")
    is_quoted = "'" in words[: fix.start]
    if mark != "'" or not is_word(owned) or is_quoted or not last.lower().endswith(PLURALS_WITH_NO_S):
        return fix
    return replace(fix, end=fix.end + 1, options=((*fix.options[0][:-1], last + "'s"),))


def with_fitting_demonstrative(words: Words, fix: Proposal) -> Proposal:
    """A fix that gives an uncountable noun settles the word before: "these advices" is "this advice"."""
    before = "".join(words[: fix.start][-1:])
    if " ".join(fix.options[0]) not in CLASSES["uncountable"] or not _ends_its_phrase(words[fix.end - 1 :]):
        return fix
    if before.lower() in _SINGULAR_OF.values():
        return replace(fix, settles=fix.settles | {fix.start - 1})
    if singular := _SINGULAR_OF.get(before.lower()):
        first = capitalised(singular) if before.istitle() else singular
        return replace(fix, start=fix.start - 1, options=((first, *fix.options[0]),))
    return fix


def with_one_particle(words: Words, fix: Proposal) -> Proposal:
    """Where the particle already follows the object, "take you up" gets "pick", and not "pick up"."""
    first, *rest = (word.lower() for word in words[fix.end : fix.end + REACH + 1] or ("",))
    ending = next((word for word in rest if word in ADVERB_PARTICLES | _END_A_PHRASE | _MARKS), "")
    if ending not in ADVERB_PARTICLES or first not in CLASSES["objects"] | DETERMINERS:
        return fix
    options = (option[:-1] if option[1:] == (ending,) else option for option in fix.options)
    return replace(fix, options=tuple(dict.fromkeys(options)))


def _without_article(words: Words, fix: Proposal) -> Proposal | None:
    """A fix that ends in an uncountable noun takes "a" away too: "a good advices" is "good advice"."""
    if "".join(fix.options[0][-1:]) not in CLASSES["uncountable"]:
        return None
    fixed, stop = fix.applied_to(words), fix.start + len(fix.options[0])
    following = "".join(fixed[stop : stop + 1])
    # In "an information desk", the article is the desk's.
    if following in lemmas(following, "NOUN") and following not in _END_A_PHRASE:
        return None
    for n in range(max(stop - REACH - 1, 0), stop - 1):
        if fixed[n].lower() in ("a", "an") and _is_not_one_thing(tuple(map(str.lower, fixed[n + 1 : stop]))):
            start = min(n, fix.start)
            first = capitalised(fixed[n + 1]) if fixed[n].istitle() else fixed[n + 1]
            return replace(fix, start=start, options=((*fixed[start:n], first, *fixed[n + 2 : stop]),))
    return None


def _ends_its_phrase(words: Words) -> bool:
    """Whether the first word, an uncountable noun, does not describe another as in "these music lessons"."""
    noun, following, *_ = (*words, "", "")
    has_an_s = noun.endswith("s") and noun not in CLASSES["uncountable"]
    return has_an_s or following in _END_A_PHRASE or not can_be(following, "NOUN")


def _with_articles(option: Words, following: Words, opens: bool) -> Words:
    """Inside a sentence, "A" is a letter or a grade."""
    fitted = list(option)
    for n, (word, after) in enumerate(zip(option, (*option[1:], *following), strict=False)):
        is_article = word in ("a", "an") or (word in ("A", "An") and opens and not n)
        if is_article and (right := indefinite_article(after)):
            fitted[n] = right if word.islower() else right.capitalize()
    return tuple(fitted)


def _clashes(words: Words) -> Iterator[str]:
    lowered = tuple(word.lower() for word in words)
    for n, (word, following) in enumerate(zip(lowered, lowered[1:], strict=False)):
        if word == following and is_word(word):
            yield f"{word} twice"
        elif {word, following} <= _MARKS or (word.endswith(("'s", "'")) and following == "'"):
            yield "two marks"
        elif (word in _ONLY_SUBJECTS and following in _SINGULAR_VERBS) or word in _NO_CONTRACTIONS:
            yield "no agreement"
        elif word in _OPEN_A_PHRASE and _after_modifiers(lowered[n + 1 :]) in _OPEN_A_PHRASE:
            yield "two determiners"
        is_uncountable = following.removesuffix("s") in CLASSES["uncountable"]
        if word in _SINGULAR_OF and is_uncountable and _ends_its_phrase(lowered[n + 1 :]):
            yield "plural of no count"
        if word in ("a", "an"):
            if indefinite_article(words[n + 1]) not in (None, word):
                yield "wrong sound"
            # "In a log cabins" is one phrase, but "when a dog barks" is not.
            is_an_object = "".join(lowered[:n][-1:]) in PREPOSITIONS - CONJUNCTIONS
            if _is_not_one_thing(lowered[n + 1 :], is_an_object):
                yield f"{word} with no single thing"


def _after_modifiers(words: Words) -> str:
    """The first word that can be a noun, or is no adjective or adverb: the second "a" of "a really a"."""
    heads = (
        w
        for w in words
        if w in DETERMINERS or can_be(w, "NOUN") or not (can_be(w, "ADJ") or can_be(w, "ADV"))
    )
    return next(heads, "")


def _is_not_one_thing(words: Words, is_an_object: bool = False) -> bool:
    """Whether the phrase that these words begin with ends in a plural or an uncountable noun."""
    # "I'll" and "it's" end it as their first parts do.
    ends = (
        word.partition("'")[0] in _END_A_PHRASE or word.endswith("n't") or not is_word(word) for word in words
    )
    length = next((n for n, is_end in enumerate(ends) if is_end), None)
    *before, noun = words[:length] or [""]
    noun = noun.rpartition("-")[2]
    is_one_phrase = all(can_be(word, "ADJ") or (is_an_object and "'" not in word) for word in before)
    if len(before) >= REACH or not is_one_phrase or not _AMOUNTS.isdisjoint(before):
        return False
    return (
        noun in CLASSES["uncountable"]
        or (can_be(noun, "NOUN") and noun not in lemmas(noun, "NOUN"))
        or (noun.removesuffix("s") in CLASSES["uncountable"])
    )
