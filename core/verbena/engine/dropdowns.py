"""Other words for a word that someone asks about, marked or not."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import NamedTuple

import numpy as np
from scipy.special import softmax

from verbena.engine.checkers.proposal import Proposal
from verbena.engine.deciding.clashes import puts_in_a_mistake
from verbena.engine.linear import Weights, weighted
from verbena.engine.preparing import LocatedSentence
from verbena.engine.resources import Resources
from verbena.engine.words.alike import MOST_READ_AGAIN, Readings, may_be_alike
from verbena.engine.words.partners import partner_to_show
from verbena.engine.words.phrases import Phrase, particle_after
from verbena.engine.words.ranking import Option, Ranking
from verbena.engine.words.target import RIGHT, Target
from verbena.engine.words.vocabulary import SMALL_WORDS, Entry
from verbena.engine.words.word_ranking import Shortlist, WordRanker
from verbena.errors import NotAVerb
from verbena.findings import Alternative, Dropdown, Usage
from verbena.model import Model
from verbena.text.morphology import MODALS, verb_lemma
from verbena.text.splicing import splice
from verbena.text.tokens import Words, capitalised, is_word

NO_OTHER_WORDS = "Verbena has other words only for a verb, a noun, an adjective, an adverb or a preposition."
# The chance that an examiner would replace a word.
_PROBABLY_RIGHT, _PROBABLY_WRONG = 0.05, 0.5
# Log-odds of a wrong verb from which a word is a verb, whatever else it can be, outside a noun phrase.
_DOUBTED_VERB = -5.0


class Offer(NamedTuple):
    entry: Entry
    word: str
    probability: float
    alike: bool


class Dropdowns:
    def __init__(self, model: Model, resources: Resources) -> None:
        part = model.read("word_ranker")
        self._resources = resources
        self.words = WordRanker(model, part, resources.encoder, resources.lexicon)
        self.weights: Weights = part.data["weights"]

    def at(self, text: str, located: LocatedSentence, places: Sequence[int], top: int) -> Dropdown:
        """`places` are those of one word in its sentence, or of a verb and its particle."""
        words, index = located.plain.words, places[0]
        with_particle = len(places) == 2 and bool(
            particle_after(words, index) and verb_lemma(words[index].lower())
        )
        if len(places) > 1 + with_particle:
            raise NotAVerb("Choose one word, or a verb with its particle.")
        target = Target(self._resources.read([located.plain])[0], index)
        shortlist = None if with_particle else self.shortlist(target)
        if shortlist is None:
            return self._of_verb(located, target, with_particle, top)
        if not located.english:
            raise NotAVerb("This sentence does not look like English.")
        return self._of_word(text, located, shortlist, top)

    def shortlist(self, target: Target) -> Shortlist | None:
        """None for a verb, which has a ranker of its own. Raises NotAVerb."""
        word = target.word.lower()
        classes = self.words.vocabulary.readings(word).keys() - {"verb"}
        is_doubted_verb = target.sentence.encoding.wrong_verb[target.index] >= _DOUBTED_VERB
        is_no_verb = target.is_in_a_noun_phrase or ("adjective" in classes and target.is_graded)
        if verb_lemma(word) and (is_doubted_verb or not classes) and not is_no_verb:
            return None
        if "'" in word:
            raise NotAVerb("Verbena has no other words for a word with an apostrophe.")
        if word in SMALL_WORDS or not (word.isascii() and word.replace("-", "").isalpha()):
            raise NotAVerb(NO_OTHER_WORDS)
        (guessed,) = self.words.guess([target])
        word_class = self.words.word_class(guessed)
        if word_class == "verb":
            return None
        if _is_a_name(target, is_common=bool(classes)) or word in self._resources.lexicon.names:
            raise NotAVerb("This looks like a name, so Verbena has no other words for it.")
        return self.words.shortlist(guessed, word_class)

    def offers(self, shortlist: Shortlist, weights: Weights, top: int) -> list[Offer]:
        """Best first. A right word gets only words of like meaning: not "winter" for "summer"."""
        target = shortlist.target
        scores = weighted(shortlist.features, weights)
        cased = capitalised if target.word[0].isupper() else str
        words = {n: cased(shortlist.words[n]) for n in np.argsort(-scores, kind="stable").tolist()}
        order = [
            n
            for n, word in words.items()
            if not shortlist.is_stray[n]
            and not puts_in_a_mistake(target.sentence.words, [_swap(target, word)])
        ]
        readings = Readings(self._resources.encoder, target)
        alike: set[int] = set()
        if target.doubt < _PROBABLY_RIGHT:
            tried = {n: (words[n],) for n in order if shortlist.may_be_alike[n]}
            alike = readings.well(tried)
            order = [n for n in _alike_early(order, alike) if n in alike or target.doubt >= RIGHT]
        chances = softmax(scores[order]).tolist() if order else []
        return [
            Offer(shortlist.entries[order[n]], words[order[n]], chances[n], order[n] in alike)
            for n in _that_read_right(readings, [(words[n],) for n in order], top)
        ]

    def _of_word(self, text: str, located: LocatedSentence, shortlist: Shortlist, top: int) -> Dropdown:
        target, written = shortlist.target, shortlist.written
        offers = self.offers(shortlist, self.weights, top)
        swaps = [_swap(target, offer.word.upper() if target.is_shouted else offer.word) for offer in offers]
        # All the choices replace one span, so if any needs the other article, all have theirs.
        words, first = target.sentence.words, target.index
        if any(swap.options[0][:-1] != words[swap.start : first] for swap in swaps):
            first -= 1
        options = [swap.options[0][first - swap.start :] for swap in swaps]
        start, end, texts = splice(text, located.tokens, first, target.index + 1, options)
        partner = partner_to_show(words, target.sentence.tags, target.index, written.word_class)

        def usage(entry: Entry) -> Usage:
            if partner is None or not self._resources.lexicon.knows(partner.lemma):
                return Usage()
            if not partner.makes_a_phrase_with(entry.lemma):
                return Usage()
            return Usage(partner.phrase(entry.lemma), self.words.count_with(partner, entry))

        alternatives = tuple(
            Alternative(
                typed,
                offer.entry.lemma,
                offer.probability,
                usage(offer.entry),
                corrections=self.words.candidates.corrections(str(written), str(offer.entry)),
                alike=offer.alike,
            )
            for offer, typed in zip(offers, texts, strict=True)
        )
        return Dropdown(
            start,
            end,
            written.lemma,
            usage(written),
            alternatives,
            written.word_class,
            target.doubt < _PROBABLY_RIGHT,
        )

    def _of_verb(self, located: LocatedSentence, target: Target, with_particle: bool, top: int) -> Dropdown:
        ranker = self._resources.verbs
        (ranking,) = ranker.rank([target])
        readings = Readings(self._resources.encoder, target, 1 + with_particle)
        ranked = list(islice(self._verb_offers(ranking, with_particle, readings), max(top, MOST_READ_AGAIN)))
        kept = _that_read_right(readings, [option.words for option, _ in ranked], top)
        offers = [ranked[n] for n in kept]
        _, native, learner = ranker.classified(ranking, [option.phrase for option, _ in offers])
        # That native writers never say "do + becuase" tells nothing about the verb, nor does a name.
        lexicon = self._resources.lexicon
        noun = target.noun if lexicon.knows(target.noun) and not lexicon.is_a_name(target.noun) else ""

        def usage(phrase: Phrase) -> Usage:
            # In "have seen the film", the film is not the object of "have". Nor is "was born in" "bear in".
            has_no_object = target.helps_a_verb or target.is_passive or phrase.lemma in MODALS
            return Usage() if has_no_object else ranker.collocations.usage(phrase, noun)

        alternatives = tuple(
            Alternative(
                " ".join(words).upper() if target.is_shouted else " ".join(words),
                phrase.lemma,
                chance,
                usage(phrase),
                native[rank],
                learner[rank],
                ranker.candidates.corrections(target.phrase.lemma, phrase.lemma),
                alike,
            )
            for rank, ((phrase, words, chance), alike) in enumerate(offers)
        )
        span = located.tokens[target.index].start, located.tokens[target.index + with_particle].end
        return Dropdown(
            *span,
            target.phrase.lemma,
            usage(target.phrase),
            alternatives,
            "verb",
            target.doubt < _PROBABLY_RIGHT,
        )

    def _verb_offers(
        self, ranking: Ranking, with_particle: bool, readings: Readings
    ) -> Iterator[tuple[Option, bool]]:
        """With whether each is of like meaning. A wrong verb keeps its opposite: "lend" for "borrow"."""
        target, options = ranking.target, ranking.options(with_particle)
        if target.phrase.lemma in MODALS and target.helps_a_verb:
            # A bare verb follows: "you could spend" and "you have to spend", but not "you have spend".
            options = (each for each in options if each.phrase.lemma in MODALS or each.words[-1] == "to")
        if target.doubt >= _PROBABLY_WRONG:
            return ((option, False) for option in options)
        relations = self.words.relations(
            Entry(target.phrase.lemma, "verb"), [Entry(p.lemma, "verb") for p in ranking.phrases]
        )
        ranks = {phrase: n for n, phrase in enumerate(ranking.phrases)}
        if target.doubt >= _PROBABLY_RIGHT:
            # The best stays, in case the verb is wrong after all.
            return (
                (option, False)
                for place, option in enumerate(options)
                if not (place and relations["opposites"][ranks[option.phrase]])
            )
        possible = may_be_alike(
            relations, ranking.features["native"], ranking.features["intended"], ranking.own["native"]
        )
        kept = {
            ranks[option.phrase]: option
            for option in options
            if not relations["opposites"][ranks[option.phrase]]
        }
        # The thesaurus has no phrasal verbs: "give up" is not like "offer up".
        tried = {
            n: option.words for n, option in kept.items() if possible[n] and not target.phrase.is_phrasal
        }
        alike = readings.well(tried)
        return ((kept[n], n in alike) for n in _alike_early(list(kept), alike))


def _that_read_right(readings: Readings, ranked: list[Words], top: int) -> list[int]:
    """The ranks to offer. Only a long list goes on to the words that read wrongly, or were not read."""
    tried = ranked[:MOST_READ_AGAIN]
    wrong = readings.wrongly(tried)
    if readings.target.doubt >= _PROBABLY_WRONG:
        wrong -= set(tried[:1])  # A finding may show it.
    ranks = [n for n, words in enumerate(tried) if words not in wrong]
    if top > MOST_READ_AGAIN:
        ranks += [n for n in range(len(ranked)) if n not in ranks]
    return ranks[:top]


def _alike_early(order: list[int], alike: set[int]) -> list[int]:
    """The best stays first, in case the word is wrong after all."""
    return order[:1] + sorted(order[1:], key=lambda n: n not in alike)


def _swap(target: Target, word: str) -> Proposal:
    """With the "a" or "an" before it, if there is one."""
    option: Words = (target.article_for(word), word) if target.article else (word,)
    return Proposal(target.index + 1 - len(option), target.index + 1, (option,))


def _is_a_name(target: Target, is_common: bool) -> bool:
    """A capital shows one, unless a common word has it for opening a sentence or a quotation."""
    words, index = target.sentence.words, target.index
    opens = index <= target.sentence.first_word or not (is_word(words[index - 1]) or words[index - 1] == ",")
    return target.word.istitle() and not (opens and is_common)
