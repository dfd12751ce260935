"""A class's own mistakes, made fit for the projector."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cache
from hashlib import sha256
from itertools import islice, zip_longest
from unicodedata import normalize

import regex

from verbena.classroom.edits import Confusion, Edit, diagnose
from verbena.classroom.insights import CommonMistake, MistakeExample
from verbena.grammar.points import title_for
from verbena.model import Model
from verbena.text.lexicon import Lexicon

LONGEST_EXAMPLE = 200
MASK = "•"
# How many characters before a word can show that it is a name.
CONTEXT = 40

_WORD = regex.compile(r"(?<![\p{L}\p{M}]['’]?)[\p{L}\p{M}]+")
_SENTENCE_START = regex.compile(r"(?:^|[.!?:“\"])[^\p{L}\p{N}]*$")
_INTRODUCTION = regex.compile(r"(?i)\b(?:(?:sur|nick)?name(?:['’]s| is| was)?|call me) +$")
_CAPITALISED_ANYWAY = {
    *("i", "english", "christmas", "tv", "monday", "tuesday", "wednesday", "thursday", "friday", "saturday"),
    *("sunday", "january", "february", "march", "july", "september", "october", "november", "december"),
}


@dataclass(frozen=True)
class Slide:
    """`edits` are all of the sentence's mistakes; `title` and `reason` are about the one that it shows."""

    key: str
    text: str
    edits: tuple[Edit, ...]
    title: str
    reason: str
    reviewed: bool

    @property
    def places(self) -> list[Edit]:
        """The marks without their answers."""
        return [replace(edit, replacement=None) for edit in self.edits]


class NameMask:
    """Hides what may be a name letter for letter, so that offsets hold: "I met Ana." → "I met •••."."""

    def __init__(self, class_list: Iterable[str]) -> None:
        self._listed = {_bare(word) for name in class_list for word in _WORD.findall(name) if len(word) > 1}

    def __call__(self, text: str, spared: Iterable[Edit] = ()) -> str:
        """A misspelling in `spared` stays, though no dictionary knows it."""
        misspelt = {edit.start for edit in spared if edit.rule == "spelling"}
        masked, name_ends = list(text), -1
        for word in _WORD.finditer(text):
            before = text[max(word.start() - CONTEXT, 0) : word.start()]
            follows_name = name_ends >= 0 and text[name_ends : word.start()] in (" ", "-")
            introduced = bool(_INTRODUCTION.search(before)) and word[0].lower() not in ("is", "was")
            if introduced or self._is_name(word[0], before, follows_name, word.start() in misspelt):
                masked[word.start() : word.end()] = MASK * len(word[0])
                name_ends = word.end()
        return "".join(masked)

    def in_words_about(self, example: MistakeExample, words: str) -> str:
        """A correction or a reason, without the names of the class list or of the example's sentence."""
        text, masked = example.line.text, self(example.line.text, example.line.edits)
        hidden = {_bare(word[0]) for word in _WORD.finditer(text) if masked[word.start()] == MASK}

        def without_name(word: regex.Match[str]) -> str:
            bare = _bare(word[0])
            known = bare in hidden or bare in self._listed
            return (
                MASK * len(word[0]) if known and not (word[0].islower() and _is_ordinary(bare)) else word[0]
            )

        return _WORD.sub(without_name, words)

    def confusion(self, mistake: CommonMistake) -> Confusion:
        rule, wrong, right = mistake.confusion
        example = min(mistake.examples, key=lambda each: len(each.line.text))
        return Confusion(
            rule, self.in_words_about(example, wrong), right and self.in_words_about(example, right)
        )

    def _is_name(self, word: str, before: str, follows_name: bool, misspelt: bool) -> bool:
        bare = _bare(word)
        if bare in self._listed:
            return not (word.islower() and _is_ordinary(bare))
        if bare in _CAPITALISED_ANYWAY or (misspelt and not follows_name):
            return False
        if word.islower():
            return not _is_ordinary(bare) and (follows_name or bare in _lexicon().names)
        shouted = word.isupper() and len(word) > 1
        return not _is_ordinary(bare) or not (shouted or _SENTENCE_START.search(before))


def slide_for(example: MistakeExample, mask: NameMask) -> Slide:
    line, edit = example
    text = mask(line.text, line.edits)
    edits = tuple(
        replace(e, replacement=e.replacement and mask.in_words_about(example, e.replacement))
        for e in line.edits
    )
    rule, point, reason = diagnose(line.text, edit)
    reason = mask.in_words_about(example, reason) if point else ""
    key = sha256(line.text.encode(errors="replace")).hexdigest()[:12]
    return Slide(key, text, edits, title_for(rule, point), reason, line.verdict is not None)


def short_examples(mistake: CommonMistake) -> list[MistakeExample]:
    return [example for example in mistake.examples if len(example.line.text) <= LONGEST_EXAMPLE]


def slides(mistakes: Sequence[CommonMistake], mask: NameMask, count: int) -> list[Slide]:
    """One example of each mistake before a second of any. A vague mark needs the teacher's verdict."""
    examples = (
        [each for each in short_examples(mistake) if each.edit.replacement is not None or each.line.verdict]
        for mistake in mistakes
    )
    chosen: dict[str, MistakeExample] = {}
    for one_of_each in zip_longest(*examples):
        for example in filter(None, one_of_each):
            chosen.setdefault(example.line.text, example)
    return [slide_for(example, mask) for example in islice(chosen.values(), count)]


@cache
def _lexicon() -> Lexicon:
    return Lexicon(Model().read("lexicon"))


def _is_ordinary(word: str) -> bool:
    # "don" and "isn" are what is left of "don’t" and "isn’t".
    return (_lexicon().knows(word) and word not in _lexicon().names) or f"{word}'t" in _lexicon().counts


def _bare(word: str) -> str:
    return regex.sub(r"\p{M}", "", normalize("NFKD", word).casefold())
