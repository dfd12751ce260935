"""Recognises each point of this topic in an edit."""

import re

from rapidfuzz.distance import OSA

from verbena.grammar.context import EditContext
from verbena.grammar.messages import Message
from verbena.grammar.point import Point
from verbena.grammar.words import (
    ALWAYS_WITH_S,
    AUXILIARIES,
    any_of,
    can_be,
    difference,
    misspelt_negative,
    spelt_out,
    verbs_of,
)
from verbena.text.sounds import sound, with_ordinal_ending

_VOWELS = frozenset("aeiouy")
_OPPOSITE = re.compile(r"(un|i[lmnr]|dis)(.{4,})")


# Where a letter is silent. The letter is in brackets, as in "w[h]ich".
_SILENT = re.compile(
    r"""[wrgc]\[h\] | ^\[h\](?:on|our|eir) | ^\[k\]n | ^\[w\]r | s\[w\](?:er|or) | ^\[p\]s
    | \[n\]m | m\[[nb]\]$ | s\[t\](?:en|le) | \[g\][nh] | [sx]\[c\][ei] | \[c\][kq] | \[d\][ngj]
    | (?:a|ou)\[l\][kdfm] | [^aeiou]\[e\](?:$|r[aeiy]|ment|ly) | g\[u\][aei]
    | [aeiou]\[r\]$""",
    re.VERBOSE,
)


def _looks_misspelt(c: EditContext) -> bool:
    return c.misspelt and c.now.removesuffix("'s").isalpha()


def _typed(c: EditContext, start: str) -> str:
    """The first letters of the fix, with their capital."""
    return c.typed_new[0][: len(start)]


def _placed(point: Point, name: str, c: EditContext) -> Message:
    """The reason `name` for letters at the start of the word, inside it, or at its end."""
    start, wrong, right, end = difference(c.was, c.now)
    where = "at_start" if not start else "inside" if end else "at_end"
    return point.reason(f"{name}_{where}", start=_typed(c, start), letters=right, wrong=wrong, letter=wrong)


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


def apostrophes(c: EditContext, point: Point) -> Message | None:
    letters = "".join(c.old).replace("'", "")
    if len(c.new) == 1 and "'" in c.now and c.was != c.now and letters == c.now.replace("'", ""):
        full = ("let", "us") if c.now == "let's" else spelt_out(c.new + c.after[:1])[:2]
        # "He's" can be "he is" or "he has", and "I'd" can be "I would" or "I had".
        if full[0] != c.now and c.now.endswith(("'s", "'d")) and c.now != "let's":
            return point.reason("two_words")
        if full[0] != c.now:
            long_form = " ".join(full).replace("can not", "cannot")
            return point.reason("short_form", phrase=long_form)
    if c.was == "i'am" and c.now in {"i'm", "i am"}:
        return point.reason("i_am")
    if c.one_word and c.now.endswith("n't") and c.now[:-3] in AUXILIARIES and misspelt_negative(c.was):
        return point.reason("negative", verb=c.now[:-3])
    return None


def one_word_or_two(c: EditContext, point: Point) -> Message | None:
    old, new = (re.sub("[- ]", "", side) for side in (c.was, c.now))
    if old != new or c.was == c.now or not old.isalnum() or "-" in c.old + c.new and len(c.old + c.new) < 3:
        return None
    if "-" in c.now:
        return point.reason("hyphen") if c.now.count("-") == 1 else point.reason("hyphens")
    return point.reason("one_word") if len(c.new) == 1 else point.reason("separate")


def words_ending_in_s(c: EditContext, point: Point) -> Message | None:
    if c.now in ALWAYS_WITH_S and c.was + "s" == c.now:
        return point.reason("with_s")
    return None


def spelling_before_endings(c: EditContext, point: Point) -> Message | None:
    if not _looks_misspelt(c):
        return None
    start, wrong, right, end = difference(c.was, c.now)
    if wrong == "y" and right in {"i", "ie"} and end in any_of("s es ed er est ly ness ful"):
        return point.reason("y_to_i")
    if (
        c.now.endswith("ying")
        and c.was in {c.now[:-4] + "ing", c.now[:-4] + "iing"}
        and c.now[:-3] in verbs_of(c.now)
    ):
        return point.reason("keep_y", verb=c.now[:-3])
    if (wrong, right, end) == ("e", "", "ing") and start + "e" in verbs_of(c.now):
        return point.reason("drop_e", verb=start + "e")
    if c.now.endswith("ful") and c.was == c.now + "l":
        return point.reason("ful")
    stem = c.now[:-2]
    if (
        c.now.endswith("ly")
        and can_be(stem, "ADJ")
        and c.was in {stem[:-1] + "ly", stem + "y", stem + "lly", stem[:-1] + "ley"}
    ):
        return point.reason("ly", word=stem)
    return None


def opposites_with_prefixes(c: EditContext, point: Point) -> Message | None:
    old, new = _OPPOSITE.fullmatch(c.was), _OPPOSITE.fullmatch(c.now)
    # "Inportant" is no opposite, since "portant" is no word.
    if not (_looks_misspelt(c) and old and new and old[2] == new[2] and c.lexicon.knows(new[2])):
        return None
    # Many words begin with "in" or "im" and are no opposites: "improve", "information", "immigrant".
    only_adjective = can_be(new[2], "ADJ") and not (can_be(new[2], "NOUN") or can_be(new[2], "VERB"))
    if only_adjective or {old[1], new[1]} & {"un", "dis"}:
        return point.reason("prefix", word=new[2], prefix=new[1])
    return None


def double_letters(c: EditContext, point: Point) -> Message | None:
    if not _looks_misspelt(c) or _undoubled(c.was) != _undoubled(c.now):
        return None
    runs = zip(*([run[0] for run in re.finditer(r"(.)\1*", word)] for word in (c.was, c.now)), strict=True)
    first, *others = (
        point.reason("double" if len(right) > 1 else "single", letter=right[0])
        for wrong, right in runs
        if wrong != right
    )
    for other in others:
        first = point.reason("both", first=first, second=other)
    return point.reason("letters", letters=first)


def letter_order(c: EditContext, point: Point) -> Message | None:
    if _looks_misspelt(c):
        _, wrong, right, _ = difference(c.was, c.now)
        if len(wrong) in {2, 3} and sorted(wrong) == sorted(right):
            return point.reason("order", letters=right, wrong=wrong)
    return None


def silent_letters(c: EditContext, point: Point) -> Message | None:
    if _looks_misspelt(c):
        start, wrong, right, end = difference(c.was, c.now)
        if not wrong and len(right) == 1 and _SILENT.search(f"{start}[{right}]{end}"):
            return _placed(point, "silent", c)
    return None


def vowel_spelling(c: EditContext, point: Point) -> Message | None:
    if not _looks_misspelt(c):
        return None
    start, wrong, right, end = difference(c.was, c.now)
    if not set(wrong + right) <= _VOWELS or max(len(wrong), len(right)) > 2:
        consonants = [re.sub("[aeiouy]", "", _undoubled(word)) for word in (c.was, c.now)]
        return point.reason("general") if consonants[0] == consonants[1] else None
    if wrong and right:
        return point.reason("swap", letters=right, wrong=wrong)
    if not start and wrong + right == "y":  # A first y is a consonant.
        return None
    return _placed(point, "missing" if right else "extra", c)


def consonant_spelling(c: EditContext, point: Point) -> Message | None:
    if _looks_misspelt(c):
        _, wrong, right, _ = difference(c.was, c.now)
        if any({wrong, right} <= any_of(letters) for letters in point.words["same_sounds"]):
            return point.reason("swap", letters=right, wrong=wrong)
    return None


def consonant_groups(c: EditContext, point: Point) -> Message | None:
    if not _looks_misspelt(c):
        return None
    start, wrong, right, end = difference(c.was, c.now)
    if wrong or len(right) != 1 or right in _VOWELS or (right == "s" and not end):
        return None
    group = re.split("[aeiouy]", start)[-1] + right + re.split("[aeiouy]", end)[0]
    return _placed(point, "missing", c) if len(group) > 1 else None


def long_words(c: EditContext, point: Point) -> Message | None:
    if _looks_misspelt(c) and len(c.now) > 6:
        start, wrong, right, end = difference(c.was, c.now)
        if start and end and not wrong and len(right) in {2, 3} and _VOWELS & set(right):
            return point.reason("missing", letters=right, start=_typed(c, start))
    return None


def close_consonants(c: EditContext, point: Point) -> Message | None:
    if _looks_misspelt(c):
        start, wrong, right, end = difference(c.was, c.now)
        if {f"{wrong} {right}", f"{right} {wrong}"} & point.words["close_sounds"]:
            return _placed(point, "close", c)
    return None


def extra_consonants(c: EditContext, point: Point) -> Message | None:
    if _looks_misspelt(c):
        start, wrong, right, end = difference(c.was, c.now)
        # A last s or d is an ending, and so a matter of grammar.
        if len(wrong) == 1 and not right and wrong not in _VOWELS and (end or wrong not in "sd"):
            return _placed(point, "extra", c)
    return None


def ordinal_endings(c: EditContext, point: Point) -> Message | None:
    if c.one_word and with_ordinal_ending(c.was) == c.now:
        return point.reason("ending", letters=c.now[-2:])
    return None


def one_wrong_letter(c: EditContext, point: Point) -> Message | None:
    if _looks_misspelt(c) and not c.lexicon.knows(c.was):
        _, wrong, right, end = difference(c.was, c.now)
        # A last s is an ending, and so a matter of grammar.
        if len(wrong) == len(right) == 1 and (end or wrong != "s"):
            return _placed(point, "wrong", c)
    return None


def spelling_and_sound(c: EditContext, point: Point) -> Message | None:
    if not _looks_misspelt(c) or c.lexicon.knows(c.was):
        return None
    old, new = sound(c.was), sound(c.now)
    # One more sound at the end is an ending, and so a matter of grammar.
    is_close = old == new or (len(new) > 3 and old[-1:] == new[-1] and OSA.distance(old, new) == 1)
    return point.reason("sound") if is_close else None


def look_alike_words(c: EditContext, point: Point) -> Message | None:
    pair = c.was, c.now
    if not c.one_word or not all(word.isalpha() and c.lexicon.knows(word) for word in pair):
        return None
    if len(c.now) == 1 or len(c.was) < 3 and c.was in point.words["chosen"] | any_of("no so go"):
        return None
    if c.same_noun or verbs_of(c.was) & verbs_of(c.now) or c.lexicon.same_word(*pair):
        return None
    _, wrong, right, end = difference(*pair)
    is_an_ending = not end and wrong + right in any_of("s d r n y")
    if max(len(wrong), len(right)) > 1 or is_an_ending or c.swaps(point.words["chosen"]):
        return None
    return _placed(point, "swap" if wrong and right else "missing" if right else "extra", c)


RECOGNISERS = (
    ordinal_endings,
    apostrophes,
    one_word_or_two,
    words_ending_in_s,
    spelling_before_endings,
    opposites_with_prefixes,
    double_letters,
    letter_order,
    silent_letters,
    vowel_spelling,
    consonant_spelling,
    consonant_groups,
    long_words,
    close_consonants,
    extra_consonants,
    one_wrong_letter,
    spelling_and_sound,
    look_alike_words,
)
