"""Lemmas and inflected forms, from LemmInflect's dictionary. Words go in and come out in lower case."""

from __future__ import annotations

from functools import lru_cache

from lemminflect import getAllInflections, getAllLemmas

VERB_TAGS = ("VB", "VBP", "VBZ", "VBD", "VBN", "VBG")
MODALS = frozenset({"can", "could", "may", "might", "must", "shall", "should", "will", "would"})
PARTICLES = (
    *("about", "after", "around", "at", "away", "back", "by", "down", "for", "from", "in", "into"),
    *("of", "off", "on", "out", "over", "through", "to", "up", "with"),
)
# These are hardly ever prepositions, so they belong to the verb: "give up".
ADVERB_PARTICLES = frozenset({"away", "back", "down", "off", "out", "up"})
# As endings, so that "grandchildren" and "policemen" count.
PLURALS_WITH_NO_S = ("children", "men", "people")
FORMS = ("NNS", "NN", "VB", "VBZ", "VBD", "VBN", "VBG", "JJ", "JJR", "JJS", "adverb", "adjective")
_ADVERB_ENDINGS = {
    **{"good": "well", "true": "truly", "public": "publicly", "ble": "bly", "ple": "ply", "tle": "tly"},
    **{"ic": "ically", "ll": "lly", "shy": "shyly", "y": "ily", "": "ly"},
}
_CACHED_WORDS = 100_000


@lru_cache(maxsize=_CACHED_WORDS)
def lemmas(word: str, part_of_speech: str) -> tuple[str, ...]:
    return tuple(getAllLemmas(word, upos=part_of_speech).get(part_of_speech, ()))


def verb_lemma(word: str) -> str | None:
    """None unless the word can be a verb. Each modal is its own lemma."""
    if word in MODALS:
        return word
    return next(iter(lemmas(word, "VERB")), None) if word.isalpha() else None


def noun_lemma(word: str) -> str:
    return next(iter(lemmas(word, "NOUN")), word)


@lru_cache(maxsize=_CACHED_WORDS)
def verb_forms(lemma: str) -> dict[str, tuple[str, ...]]:
    """Each tag's spellings, the usual one first; empty for an unknown verb."""
    if lemma in MODALS:
        return {"MD": (lemma,)}
    known = getAllInflections(lemma, upos="VERB")
    if "VBD" in known:
        known.setdefault("VBN", known["VBD"])
    forms = {tag: tuple(form for form in known.get(tag, ()) if form.isalpha()) for tag in VERB_TAGS}
    return {tag: spellings for tag, spellings in forms.items() if spellings}


def verb_tags(word: str) -> tuple[str, ...]:
    """Every tag that this form of a verb can have."""
    forms = verb_forms(verb_lemma(word) or "")
    return tuple(tag for tag, spellings in forms.items() if word in spellings)


@lru_cache(maxsize=_CACHED_WORDS)
def inflect(word: str, tag: str) -> str | None:
    """Another form of the same verb (a VB tag) or noun (NN, NNS)."""
    if tag in VERB_TAGS:
        return next(iter(verb_forms(verb_lemma(word) or "").get(tag, ())), None)
    known = lemmas(word, "NOUN")
    if not known:
        return None
    singular = next((lemma for lemma in known if lemma != word), word)
    if tag == "NN":
        return singular
    plurals = getAllInflections(singular, upos="NOUN").get("NNS", ())
    return next((plural for plural in plurals if plural != singular), None)


@lru_cache(maxsize=_CACHED_WORDS)
def in_degree(word: str, tag: str) -> str | None:
    """An adjective's plain form (JJ), comparative (JJR) or superlative (JJS): easy, easier, easiest."""
    plain = next(iter(lemmas(word, "ADJ")), None)
    return plain and next(iter(getAllInflections(plain, upos="ADJ").get(tag, ())), None)


def adverb_of(adjective: str) -> str | None:
    """careful → carefully, easy → easily, good → well."""
    # LemmInflect has "complete" only as a verb.
    if not (lemmas(adjective, "ADJ") or adjective == "complete") or adjective.endswith("ly"):
        return None
    ending = next(ending for ending in _ADVERB_ENDINGS if adjective.endswith(ending))
    return adjective.removesuffix(ending) + _ADVERB_ENDINGS[ending]


def adjective_of(adverb: str) -> str | None:
    stems = (adverb.removesuffix(new) + old for old, new in _ADVERB_ENDINGS.items() if adverb.endswith(new))
    return next((stem for stem in stems if adverb_of(stem) == adverb), None)


def reshaped(word: str, form: str) -> str | None:
    """`form` is one of FORMS."""
    if form == "adverb":
        return adverb_of(word)
    if form == "adjective":
        return adjective_of(word)
    return in_degree(word, form) if form.startswith("JJ") else inflect(word, form)
