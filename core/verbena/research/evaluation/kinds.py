"""Readable names for examiners' error codes."""

import re

from verbena.research.corpora.essays import CorpusEdit

# The Cambridge Learner Corpus, of which FCE is a part, mostly joins a fault to a word class.
_FAULTS = {
    "R": "wrong {}",
    "M": "missing {}",
    "U": "unnecessary {}",
    "F": "form of {}",
    "D": "derivation of {}",
    "I": "inflection of {}",
    "T": "tense of {}",
    "C": "countability of {}",
    "AG": "agreement of {}",
}
_CLASSES = {
    "": "words",
    "A": "pronoun",
    "C": "conjunction",
    "D": "determiner",
    "J": "adjective",
    "N": "noun",
    "P": "punctuation",
    "Q": "quantifier",
    "T": "preposition",
    "V": "verb",
    "Y": "adverb",
}
_WHOLE_CODES = {
    "S": "spelling",
    "SA": "American spelling",
    "SX": "spelling, as another word",
    "W": "word order",
    "ID": "idiom",
    "AS": "argument structure",
    "CE": "complex error",
    "CL": "collocation",
    "L": "register",
    "X": "negation",
}
_JOINED_CODE = re.compile(f"({'|'.join(_FAULTS)})({'|'.join(_CLASSES)})")


def kind_of(edit: CorpusEdit) -> str:
    if edit.code in _WHOLE_CODES:
        return f"{_WHOLE_CODES[edit.code]} ({edit.code})"
    if parts := _JOINED_CODE.fullmatch(edit.code):
        return f"{_FAULTS[parts[1]].format(_CLASSES[parts[2]])} ({edit.code})"
    if edit.code:
        return edit.code
    if edit.start == edit.end:
        return "missing words"
    return "unnecessary words" if edit.correction == "" else "other changes"
