"""Builds the word list from the native text, two dictionaries and the examiners' corrections."""

from __future__ import annotations

import gzip
import json
import re
from collections import Counter, defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from importlib.resources import files
from itertools import islice
from typing import Any

import numpy as np
from lemminflect import getAllInflections, getAllLemmas
from rapidfuzz.distance import OSA
from tqdm import tqdm

from verbena.model import Part
from verbena.research.corpora.essays import CorpusEssay
from verbena.research.corpora.folder import CorpusFolder

_WORD = re.compile(r"[^\W\d_]+(?:'[a-z]+)?")
_OUTSIDE_DICTIONARY = 25
_NAME_SHARE = 0.9


def lookup_table(name: str) -> dict[str, Any]:
    """One of spacy-lookups-data's English tables."""
    content = files("spacy_lookups_data").joinpath(f"data/en_{name}.json.gz").read_bytes()
    return dict(json.loads(gzip.decompress(content)))


def train_lexicon(corpora: CorpusFolder, essays: Sequence[CorpusEssay]) -> Part:
    inside, opening = _count_words(corpora)
    totals: Counter[str] = Counter()
    for word, count in (inside + opening).items():
        totals[word.lower()] += count
    dictionary = _wordnet_words(corpora)
    american = _american_spellings()
    misspelt, vouched = _examiners_verdicts(essays)

    changed = Counter(wrong for wrong, _ in _changes(essays))
    # Native text has some "dont" and "im" too.
    contractions = Counter(
        {word.replace("'", ""): count for word, count in totals.items() if "'" in word and count >= 300}
    )

    def is_plural(word: str, count: int) -> bool:
        return count > 1 and word.endswith("s") and word[:-1] in dictionary and not misspelt[word]

    def is_english(word: str, count: int) -> bool:
        if word.endswith("'s") and count < 2000:
            return False
        listed = word in dictionary or bool(getAllLemmas(word))
        if contractions[word] > count * (30 if listed else 3) and not (listed and word.endswith("s")):
            return False
        if not listed and changed[word] >= 3 and count < 100:
            return False
        if count >= _OUTSIDE_DICTIONARY or listed or is_plural(word, count):
            # Some rare real words ("wold", "alway") are far more often a learner's slip.
            return misspelt[word] < 3 or count >= (30 if listed else 100)
        return False

    words = {word for word, count in totals.items() if is_english(word, count)}
    words |= {word for word in dictionary if len(word) > 5 and not misspelt[word]} | vouched
    words |= {
        form
        for word in words
        for forms in getAllInflections(word).values()
        for form in forms
        if _safe(form, misspelt)
    }
    american = {british: other for british, other in american.items() if other in words}
    words |= american.keys()
    names = [
        word
        for word, count in inside.items()
        if not word.islower()
        and word.lower() in words
        and count > _NAME_SHARE * (totals[word.lower()] - opening[word])
    ]
    ordered = sorted(words, key=lambda word: (-totals[word], word))
    counts = np.array([totals[word] for word in ordered], np.int32)
    data = {"words": ordered, "names": sorted(names), "american": american}
    return Part(data | {"respellings": count_respellings(essays, words)}, {"counts": counts})


def count_respellings(essays: Sequence[CorpusEssay], words: Container[str]) -> dict[str, Counter[str]]:
    """The near words that examiners put in place of each non-word."""
    counts: dict[str, Counter[str]] = defaultdict(Counter)
    for wrong, right in _changes(essays):
        is_respelt = wrong.isalpha() and wrong not in words and right in words
        if is_respelt and OSA.distance(wrong, right) <= max(2, len(wrong) // 2):
            counts[wrong][right] += 1
    return counts


def _changes(essays: Iterable[CorpusEssay]) -> Iterator[tuple[str, str]]:
    """What each edit replaces, and with what, in lower case."""
    for essay in essays:
        for edit in essay.edits:
            yield essay.text[edit.start : edit.end].lower(), (edit.correction or "").lower()


def _safe(form: str, misspelt: Counter[str]) -> bool:
    return form.isalpha() and form.islower() and not misspelt[form]


def _count_words(corpora: CorpusFolder) -> tuple[Counter[str], Counter[str]]:
    """Words inside a sentence, and those that open one, whose capital says nothing."""
    inside: Counter[str] = Counter()
    opening: Counter[str] = Counter()
    for source in tqdm(corpora.native_sources(), desc="words", unit="source"):
        for sentence in corpora.native(source):
            words = _WORD.findall(sentence.replace("’", "'"))
            opening.update(words[:1])
            inside.update(islice(words, 1, None))
    return inside, opening


def _wordnet_words(corpora: CorpusFolder) -> set[str]:
    return {
        word
        for name, text in corpora.archive_texts("wordnet")
        if "/index." in name and not name.endswith("sense")
        for line in text.splitlines()
        if (word := line.partition(" ")[0]).isalpha()
    }


def _american_spellings() -> dict[str, str]:
    """The table also expands slang and abbreviations, which are left out."""
    pairs = {"practise": "practice", "programme": "program", "learnt": "learned", "grey": "gray"}
    for british, american in lookup_table("lexeme_norm").items():
        plain = british.isalpha() and british.islower() and american.isalpha() and len(british) > 3
        if plain and american != british + "g" and OSA.distance(british, american) <= 2:
            pairs[british] = american
    return pairs


def _examiners_verdicts(essays: Sequence[CorpusEssay]) -> tuple[Counter[str], set[str]]:
    """How often each word was respelt, and the words that examiners wrote themselves more than twice."""
    respelt: Counter[str] = Counter()
    written: Counter[str] = Counter()
    for wrong, right in _changes(essay for essay in essays if essay.corpus != "realec"):
        if right.isalpha() and wrong != right:
            written[right] += 1
            respelt[wrong] += OSA.distance(wrong, right) <= 2
    return respelt, {word for word, count in written.items() if count > 2 and count > respelt[word] / 2}
