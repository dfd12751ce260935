"""Candidate verbs by translating into another language and back (Bannard and Callison-Burch 2005)."""

from __future__ import annotations

import lzma
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from verbena.text.morphology import verb_lemma
from verbena.text.tagging import Tagger
from verbena.text.tokens import is_word, split_words

Scores = dict[str, dict[str, float]]
Pair = tuple[list[str], list[str]]

LANGUAGES = ("jpn", "deu", "fra", "spa")
_ALIGNER_PASSES = 5
# Keeps the verb "book" apart from the noun.
_VERB = "/V"


def read_pairs(path: Path) -> list[list[str]]:
    with lzma.open(path, "rt", encoding="utf-8") as lines:
        return [pair[:2] for line in lines if len(pair := line.strip().split("\t")) > 1]


def tokenised(pairs: Iterable[Sequence[str]], language: str, tagger: Tagger) -> list[Pair]:
    segment = _japanese_segmenter() if language == "jpn" else lambda text: split_words(text.lower())
    both = (
        (_english(english, tagger), list(filter(is_word, segment(foreign)))) for english, foreign in pairs
    )
    return [pair for pair in both if all(pair)]


def _english(sentence: str, tagger: Tagger) -> list[str]:
    words = split_words(sentence)
    return [
        lemma + _VERB if tag.startswith("VB") and (lemma := verb_lemma(word.lower())) else word.lower()
        for word, tag in zip(words, tagger.tag(words), strict=True)
        if is_word(word)
    ]


def _japanese_segmenter() -> Callable[[str], Sequence[str]]:
    from janome.tokenizer import Tokenizer

    segmenter = Tokenizer()
    return lambda text: [token.base_form for token in segmenter.tokenize(text) if not isinstance(token, str)]


def aligned_words(pairs: Sequence[Pair]) -> Counter[tuple[str, str]]:
    """How often each English word is linked to each foreign one, by fast_align in both directions."""
    from thot.alignment import FastAlignModel, SymmetrizationHeuristic, SymmetrizedAligner

    forward, backward = FastAlignModel(), FastAlignModel()
    for english, foreign in pairs:
        forward.add_sentence_pair(english, foreign)
        backward.add_sentence_pair(foreign, english)
    for model in (forward, backward):
        model.start_training()
        for _ in range(_ALIGNER_PASSES):
            model.train()
        model.end_training()
    aligner = SymmetrizedAligner(forward, backward)
    aligner.heuristic = SymmetrizationHeuristic.GROW_DIAG_FINAL_AND
    links: Counter[tuple[str, str]] = Counter()
    for english, foreign in pairs:
        _, matrix = aligner.get_best_alignment(english, foreign)
        links.update((english[i], foreign[j]) for i, j in zip(*matrix.to_numpy().nonzero(), strict=True))
    return links


def round_trips(links: Counter[tuple[str, str]], verbs: Iterable[str]) -> Scores:
    """P(other | verb), summed over the foreign words between them."""
    lemmas = {verb + _VERB: verb for verb in verbs}
    english_totals: Counter[str] = Counter()
    translations: defaultdict[str, Counter[str]] = defaultdict(Counter)
    for (english, foreign), count in links.items():
        english_totals[english] += count
        translations[foreign][english] = count
    scores: defaultdict[str, defaultdict[str, float]] = defaultdict(lambda: defaultdict(float))
    for back in translations.values():
        total = back.total()
        listed = [word for word in back if word in lemmas]
        for verb in listed:
            for other in listed:
                scores[lemmas[verb]][lemmas[other]] += back[verb] / english_totals[verb] * back[other] / total
    return {verb: dict(others) for verb, others in scores.items()}
