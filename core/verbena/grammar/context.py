"""An edit as the recognisers see it: only the words that change, among the words around them."""

from __future__ import annotations

from collections.abc import Collection
from functools import cached_property
from itertools import dropwhile, takewhile

from verbena.grammar.verb_groups import VerbGroup
from verbena.grammar.words import (
    ARTICLES,
    AUXILIARIES,
    CONJUNCTIONS,
    DETERMINERS,
    MID_ADVERBS,
    OBJECTS,
    PERIODS,
    POSSESSIVES,
    PREPOSITIONS,
    QUESTION_WORDS,
    STOPS,
    SUBJECTS,
    TIME_ADVERBS,
    any_of,
    can_be,
    forms_of,
    is_number,
    spelt_out,
    verbs_of,
)
from verbena.text.lexicon import Lexicon
from verbena.text.morphology import ADVERB_PARTICLES, MODALS, lemmas
from verbena.text.tagging import Tagger
from verbena.text.tokens import Words, is_word, join_words

# How many words on each side are looked at, which bounds the cost of an edit.
_BEFORE, _AFTER = 14, 8
_HOW_OFTEN = any_of("always never usually")
_FINITE = any_of("VBZ VBD VBP MD")
_IN_A_SUBJECT = any_of("DT PRP$ JJ NN NNP")
_MOVING = any_of("go come sit stay")
_MODIFIERS = any_of("JJ JJR JJS RBS CD VBN VBG")


class EditContext:
    """For "He [is depend → depends] on it": `old` is ("is", "depend"), `was` "is depend", `now` "depends".

    Words are in lower case, but for `typed_old` and `typed_new`. Tags are those of the corrected sentence,
    which a tagger reads far better than the wrong one. A word or tag that is not there is "".
    """

    def __init__(
        self,
        words: Words,
        start: int,
        end: int,
        replacement: Words,
        tagger: Tagger,
        lexicon: Lexicon,
        rule: str | None,
    ) -> None:
        start, end, replacement = _trimmed(words, start, end, replacement)
        self.lexicon, self.known_rule = lexicon, rule
        self.typed_before = words[max(start - _BEFORE, 0) : start]
        self.typed_after = words[end : end + _AFTER]
        self.typed_old, self.typed_new = words[start:end], replacement
        self.before, self.old, self.new, self.after = (
            tuple(map(str.lower, part))
            for part in (self.typed_before, self.typed_old, replacement, self.typed_after)
        )
        self.was, self.now = " ".join(self.old), " ".join(self.new)
        self.added, self.removed = "" if self.old else self.now, "" if self.new else self.was
        self.one_word = len(self.old) == len(self.new) == 1 and self.was != self.now
        self.second_previous, self.previous = ("", "", *self.before)[-2:]
        self.next, self.second_next = (*self.after, "", "")[:2]
        self.opens = not any(map(is_word, self.before)) or self.previous in STOPS
        self.in_question = "?" in words[end:][-2:] or "?" in replacement

        tags = tagger.tag(self.typed_before + replacement[:_AFTER] + self.typed_after)
        first, last = len(self.before), len(tags) - len(self.after)
        self.before_tags, self.new_tags, self.after_tags = tags[:first], tags[first:last], tags[last:]
        self.previous_tag, self.next_tag = "".join(self.before_tags[-1:]), "".join(self.after_tags[:1])

    @property
    def fix(self) -> str:
        return join_words(self.new)

    def swaps(self, words: Collection[str]) -> bool:
        """Whether one of these words becomes another of them."""
        return self.was != self.now and self.was in words and self.now in words

    @cached_property
    def reorders(self) -> bool:
        return self.old != self.new and sorted(self.old) == sorted(self.new)

    @cached_property
    def misspelt(self) -> bool:
        return (
            self.one_word
            and self.was.removesuffix("'s").isalpha()
            and (self.known_rule == "spelling" or not self.lexicon.knows(self.was))
        )

    @cached_property
    def word_class(self) -> str:
        """The start of the first new word's tag, put right where its neighbours leave no doubt."""
        word, tag = "".join(self.new[:1]), "".join(self.new_tags[:1])[:2]
        verb, noun = bool(verbs_of(word)), can_be(word, "NOUN")
        if verb and self.lead_in in MODALS | any_of("i he she we they who don't doesn't didn't"):
            return "VB"
        gives_an_order = (
            (self.opens or self.previous == "please")
            and word in verbs_of(word)
            and (*self.new, self.next)[1] in ARTICLES | POSSESSIVES | any_of("on off up me us")
        )
        after_relative = (
            self.previous in {"that", "which"}
            and self.before_tags[-2:-1] == ("NN",)
            and word.endswith("s")
            and not self.next_tag.startswith(("VB", "MD"))
        )
        between_subject_and_object = (
            self.previous_tag == "NN"
            and self.next in ARTICLES | POSSESSIVES | any_of("me us him them")
            and not any(each.startswith("VB") for each in self.before_tags[-3:])
        )
        if verb and word.endswith("s") and (between_subject_and_object or self.previous in _HOW_OFTEN):
            return "VB"
        if gives_an_order or (verb and after_relative) or (verb and self.subject == "it"):
            return "VB"
        if verb and self._stands_as_a_verb(word):
            return "VB"
        if tag == "VB" and noun and word.endswith("s") and self.previous in PREPOSITIONS:
            return "NN"
        if self.before in {("best",), ("kind",)}:  # As in "Best regards".
            return "NN"
        if tag == "VB" and noun and self.previous in ARTICLES | POSSESSIVES - {"her"}:
            return "NN"
        if tag == "NN" and verb and not noun:
            return "VB"
        if tag == "VB" and noun and not verb:
            return "NN"
        return tag

    @cached_property
    def particle(self) -> Words:
        """The particle that stays after a new verb, with any pronoun between: "out", or "it off"."""
        if len(self.new) != 1:
            return ()
        end = 2 if self.next in OBJECTS else 1
        word, tag = "".join(self.after[end - 1 : end]), "".join(self.after_tags[end - 1 : end])
        is_particle = tag == "RP" or (word in ADVERB_PARTICLES and not tag.startswith("NN"))
        return self.after[:end] if is_particle else ()

    @cached_property
    def same_verb(self) -> bool:
        """Whether one form of a verb becomes another."""
        is_verb = self.word_class != "NN" or self.now.endswith("ing")
        return self.one_word and is_verb and bool(verbs_of(self.was) & verbs_of(self.now))

    @cached_property
    def same_noun(self) -> bool:
        """Whether a noun changes between singular and plural."""
        if not self.one_word or self.now in AUXILIARIES or (self.word_class == "VB" and verbs_of(self.now)):
            return False
        if self.word_class == "NN" and not self.misspelt and self.was + "s" == self.now:
            return True
        return self.was in lemmas(self.now, "NOUN") or self.now in lemmas(self.was, "NOUN")

    @cached_property
    def lead_in(self) -> str:
        """The previous word, not counting adverbs such as "always" and "not"."""
        return "".join(self._up_to_adverbs[-1:])

    @cached_property
    def auxiliary(self) -> str:
        """The auxiliary of a verb that stands here: "did" in both "I didn't …" and "Did your sister …?"."""
        # The next word tells "he's been" from "he's here".
        words = spelt_out((*self._up_to_adverbs, "".join(self.new[:1]).partition("'")[0]))[:-1]
        last = next((word for word in reversed(words) if word != "not"), "")
        if last in AUXILIARIES:
            return last
        if not (self.in_question and self.noun_phrase_before):
            return ""
        earlier = spelt_out(self._up_to_adverbs[: -len(self.noun_phrase_before)])
        opening = ["", "", *(word for word in earlier if word != "not")]
        last = opening.pop()
        inverted = not is_word(opening[-1]) or QUESTION_WORDS & set(opening[-3:])
        return last if inverted and last in AUXILIARIES else ""

    @cached_property
    def noun_phrase_before(self) -> Words:
        """The pronoun, or the noun with its adjectives and determiner, that ends just before the edit."""
        end = start = len(self._up_to_adverbs)
        if end and self.before[end - 1] in SUBJECTS:
            return self.before[end - 1 : end]
        while (
            start
            and self.before_tags[start - 1].startswith("NN")
            and self.before[start - 1] not in AUXILIARIES
        ):
            start -= 1
        if start == end:
            return ()
        while start and self.before_tags[start - 1] in {"JJ", "JJS", "JJR", "CD"}:
            start -= 1
        return self.before[start - (start > 0 and self.before[start - 1] in DETERMINERS - {"that"}) : end]

    @cached_property
    def subject(self) -> str:
        """The subject of a verb that stands here, but only where it is plain: it opens its clause."""
        phrase = self.noun_phrase_before
        outside = self._up_to_adverbs[: len(self._up_to_adverbs) - len(phrase)]
        if not outside or outside[-1] in CONJUNCTIONS - {"and", "or", "as"}:
            return " ".join(phrase)
        joined = outside[-1] in {"and", "or"}  # As in "my friend and I".
        return self.lead_in if self.lead_in in any_of("i he she we they") and not joined else ""

    @cached_property
    def noun_after(self) -> tuple[str, str]:
        """The noun that the next words lead to, and its tag: "shop" in "big shoe shop"."""
        return self._first_noun(past=any_of("very really more most"))

    @cached_property
    def object_after(self) -> str:
        """Like `noun_after`, but past a determiner: "mistake" in "a big mistake"."""
        quantities = any_of("very many much lot lots few so too more") | (
            {"of"} if any_of("lot lots") & set(self.after[:2]) else set()
        )
        return self._first_noun(past=DETERMINERS - {"that"} | quantities)[0]

    @cached_property
    def determiner(self) -> str:
        """The word before the adjectives of a noun that stands here: "two" in "two very big …"."""
        for word, tag in zip(reversed(self.before), reversed(self.before_tags), strict=True):
            counts = is_number(word) or word in any_of("many few several various numerous other one much")
            if counts or not (tag in {"JJ", "JJS", "JJR", "RBS"} or word in any_of("very most")):
                return word
        return ""

    @cached_property
    def clause_before(self) -> Words:
        """The words back to the last comma or other mark."""
        return tuple(takewhile(is_word, reversed(self.before)))[::-1]

    @cached_property
    def verb_follows(self) -> bool:
        """Whether the next word is a verb's base form."""
        if self.next == "last" and self.second_next in PERIODS:
            return False
        sure = self.next_tag.startswith("VB") or not (
            can_be(self.next, "NOUN") or can_be(self.next, "ADJ") or self.next in PREPOSITIONS
        )
        has_object = self.second_next in ARTICLES | POSSESSIVES
        return (sure or has_object) and self.next in verbs_of(self.next) - PREPOSITIONS

    @cached_property
    def groups(self) -> tuple[VerbGroup, VerbGroup]:
        """The verb with its auxiliaries, before and after the edit."""
        verbs = takewhile(
            lambda pair: (
                pair[0] in MID_ADVERBS | AUXILIARIES or (pair[1].startswith("VB") and forms_of(pair[0]))
            ),
            zip(self.after, self.after_tags, strict=True),
        )
        after = tuple(word for word, _ in verbs)
        if (
            self.word_class == "NN"
            and "'" not in self.now
            and not (self.same_verb or AUXILIARIES & set(self.old))
        ):
            return VerbGroup(), VerbGroup()
        return VerbGroup.around(self.before, self.old, after), VerbGroup.around(self.before, self.new, after)

    @cached_property
    def _up_to_adverbs(self) -> Words:
        return tuple(dropwhile(MID_ADVERBS.__contains__, reversed(self.before)))[::-1]

    def _stands_as_a_verb(self, word: str) -> bool:
        """For a word that may be a noun too: whether a subject is before it, or an object after it."""
        if len(self.new) != 1:
            return False
        if self.previous in {"that", "which"} and self.next in OBJECTS:
            return self.previous == "which" or self.next not in SUBJECTS or not self._finite_verb_after
        if word.endswith("ing") and word not in verbs_of(word):
            # As in "sat reading poems". Without the lost -s, it could be "swimming lessons".
            return self.was == word + "s" and bool(self.noun_after[0]) and self.determiner not in DETERMINERS
        if word not in verbs_of(word):
            return word.endswith("s") and self._takes_an_s_verb
        # The tag keeps out the preposition of "people like me".
        tagged_as_noun = self.new_tags[0].startswith("NN")
        if tagged_as_noun and self.next in OBJECTS - SUBJECTS - POSSESSIVES:
            return self.previous not in DETERMINERS
        if self.previous in {"and", "or"}:
            # In "go home and cook dinner", the object has no article.
            goes_to_do = any(verbs_of(each) & _MOVING for each in self.before[-3:-1])
            has_object = self.next in ARTICLES | POSSESSIVES | {"more"} or goes_to_do
            return has_object and self.second_next not in any_of("lot than often")
        if tagged_as_noun and self.previous_tag == "NNS" and not self.previous.endswith("s"):
            # As in "women love dancing", but not in "the police report".
            return self.next_tag not in _FINITE and self.previous != "police"
        plural = self.previous_tag.startswith("NN") and self.previous not in lemmas(self.previous, "NOUN")
        after_plural = self.previous_tag == "NNS" or (plural and can_be(self.previous, "NOUN"))
        return after_plural and bool(self.subject) and not self._finite_verb_after

    @property
    def _takes_an_s_verb(self) -> bool:
        """Whether a word in -s here is a verb, which the tagger often takes for a plural."""
        if self.previous == "this":
            return self._this_is_the_subject
        if self.previous == "and" and self.now != "sports":
            # As in "comes home and watches TV". Hardly any other plural describes a noun: "sports shoes".
            has_object = self.next in ARTICLES | POSSESSIVES or self.next_tag.startswith("NN")
            return has_object and "VBZ" in self.before_tags[-5:] and self.before_tags[-2] != "NNS"
        # In "my mother cooks dinner", only a subject is before it, and no other verb follows.
        is_a_subject = self.previous_tag in ("NN", "NNP") and _IN_A_SUBJECT.issuperset(self.before_tags)
        return is_a_subject and is_word(self.next) and self.next != "of" and not self._finite_verb_after

    @property
    def _this_is_the_subject(self) -> bool:
        """No plural follows "this", so "this results in" has a verb, unless "this" stands for "these"."""
        if self.second_previous in PREPOSITIONS - CONJUNCTIONS or self.next == "of":
            return False
        opens = not is_word(self.second_previous) or self.second_previous in CONJUNCTIONS
        # In "this sports centre is new", the verb comes later.
        later = self.after_tags[: 2 if self.next_tag == "NN" else 1]
        return (opens or is_word(self.next)) and _FINITE.isdisjoint(later)

    @property
    def _finite_verb_after(self) -> bool:
        return not _FINITE.isdisjoint(self.after_tags)

    def _first_noun(self, past: Collection[str]) -> tuple[str, str]:
        found = "", ""
        for n, (word, tag) in enumerate(zip(self.after, self.after_tags, strict=True)):
            is_noun = tag.startswith("NNP") or (tag.startswith("NN") and can_be(word, "NOUN"))
            if is_noun and is_word(word) and word not in past and not (found[0] and word in TIME_ADVERBS):
                found = word, tag
                if (tag == "NNS" and self.after[n + 1 : n + 2] != ("'",)) or "'" in word:
                    break
            elif word == "'" and found[1] == "NNS":
                continue  # In "teachers' room", the teachers only own the noun.
            elif found[0] or not (tag in _MODIFIERS or word in past):
                break
        return found


def _trimmed(words: Words, start: int, end: int, new: Words) -> tuple[int, int, Words]:
    """Without the words that stay. One whose capital changes counts as staying, unless that is the edit."""
    only_case = [word.lower() for word in words[start:end]] == [word.lower() for word in new]
    key = str if only_case else str.lower
    while start < end and new and key(words[start]) == key(new[0]):
        start, new = start + 1, new[1:]
    while start < end and new and key(words[end - 1]) == key(new[-1]):
        end, new = end - 1, new[:-1]
    return start, end, new
