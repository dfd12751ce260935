"""Finds a question tag, and works out the one that its sentence needs.

Only a sentence of one clause is judged. "You're Greek, are you?" and "I like it, don't you?" are right.
"""

from __future__ import annotations

from typing import NamedTuple

from verbena.grammar.words import (
    CONJUNCTIONS,
    DETERMINERS,
    MID_ADVERBS,
    OBJECTS,
    QUESTION_WORDS,
    SUBJECTS,
    any_of,
    forms_of,
    spelt_out,
    verbs_of,
)
from verbena.text.tokens import Words

_SINGULAR = any_of("he she it")
_PLURAL_OF = {"is": "are", "was": "were", "has": "have", "does": "do"}
_HELPERS = any_of("am is are was were has have had do does did can could will would should")
_DENIALS = any_of("not never hardly rarely seldom")
_NOTHING = any_of("no nothing nobody none nowhere")
_IRREGULAR = {"am": "aren't", "can": "can't", "will": "won't"}
# The tag may belong to what is reported or guessed ("I think it is late, isn't it?"), or have several forms.
_UNCLEAR = any_of(
    "think believe suppose guess hope expect imagine say tell mean seem use ought better rather"
)
_JOINS = CONJUNCTIONS | QUESTION_WORDS
_STARTS_A_CLAUSE = _JOINS | _HELPERS - {"have", "had", "do"} | any_of(", ; : i he she we they")
_PRONOUNS = {
    **dict.fromkeys(any_of("mother sister aunt grandmother daughter wife girl woman mum mom lady"), "she"),
    **dict.fromkeys(any_of("father brother uncle grandfather son husband boy man dad"), "he"),
    **dict.fromkeys(any_of("these those people children men women"), "they"),
    **dict.fromkeys(any_of("this that everything"), "it"),
}
_ANYONE = any_of("everybody everyone somebody someone nobody")
_TAKE_HAS = any_of("gone left come arrived finished won lost")
_LONGEST_SUBJECT = 4
_QUOTES = ('"', "'")


class _Clause(NamedTuple):
    """`rest` is what follows the subject, with its contractions spelt out."""

    pronoun: str
    rest: Words
    is_contracted: bool = False


def tag_start(words: Words) -> int | None:
    """Where the two words of a tag begin. A name may follow them, and a negative one may lack its comma."""
    if "?" not in words:
        return None
    lowered, mark = [word.lower() for word in words], words.index("?")
    start = mark - (4 if words[mark - 2 : mark - 1] == (",",) else 2)
    if start < 2 or lowered[start + 1] not in SUBJECTS | OBJECTS | {"there", "this", "that"}:
        return None
    helper, *negative = spelt_out((lowered[start],))
    before = lowered[start - 1]
    return start if helper in _HELPERS and (before == "," or (negative and before not in _JOINS)) else None


def right_tags(words: Words, tags: Words, start: int) -> list[Words]:
    """The tags that could stand at `start`, the likeliest first. None if that is unclear."""
    lowered = tuple(word.lower() for word in words)
    typed, typed_pronoun = lowered[start : start + 2]
    end = start - (lowered[start - 1] == ",")
    first = int(words[0] in _QUOTES)
    # Past "Well," or "Sam,".
    first += next((n + 1 for n in (1, 2) if lowered[first + n : end][:1] == (",",)), 0)
    if lowered[first] == "let's":
        return [("shall", "we")] if typed.endswith("n't") and _JOINS.isdisjoint(lowered[first:end]) else []
    if not (clause := _clause(lowered[first:end], tags[first:end], typed_pronoun)):
        return []
    denied = not _DENIALS.isdisjoint(clause.rest[:2]) or not _NOTHING.isdisjoint(
        (lowered[first], *clause.rest[1:2])
    )
    if not denied and not (typed.endswith("n't") and (_DENIALS | _NOTHING).isdisjoint(clause.rest)):
        return []
    # With another subject it is a new question, but for the "isn't it" that learners put everywhere.
    is_new = typed_pronoun in SUBJECTS - {clause.pronoun} and (typed, typed_pronoun) != ("isn't", "it")
    is_request = typed_pronoun == "you" and typed in ("won't", "can't") and clause.rest[0] not in _HELPERS
    pronoun = "I" if clause.pronoun == "i" else clause.pronoun
    helpers = [] if is_new or is_request else _helpers(clause)
    return [(each if denied else _IRREGULAR.get(each, f"{each}n't"), pronoun) for each in helpers]


def _clause(words: Words, tags: Words, typed_pronoun: str) -> _Clause | None:
    if len(words) < 2:
        return None
    subject, *rest = spelt_out(words)
    if subject in SUBJECTS | {"there"} or (subject in _PRONOUNS and rest[0] in _HELPERS):
        return _Clause(_PRONOUNS.get(subject, subject), tuple(rest), "'" in words[0])
    if subject in _ANYONE:
        verb = (
            "do"
            if "VBZ" in forms_of(rest[0]) and rest[0] not in _HELPERS
            else _PLURAL_OF.get(rest[0], rest[0])
        )
        return _Clause("they", (verb, *rest[1:]))
    verb_at = next(
        (
            n
            for n in range(1, min(len(words), _LONGEST_SUBJECT + 1))
            if tags[n].startswith(("VB", "MD"))
            or "n't" in words[n]
            or words[n - 1] in _PRONOUNS.keys() - DETERMINERS
        ),
        0,
    )
    if not verb_at or not all(tag.startswith(("NN", "DT", "PRP$", "JJ", "CC")) for tag in tags[:verb_at]):
        return None
    if "and" in words[:verb_at] or tags[verb_at - 1] == "NNS":
        pronoun = "they"
    else:
        # "It" may be wrong for a name or a job, but nothing here says what would be right.
        pronoun = _PRONOUNS.get(words[verb_at - 1], typed_pronoun if typed_pronoun in ("he", "she") else "")
    return _Clause(pronoun, spelt_out(words[verb_at:])) if pronoun else None


def _helpers(clause: _Clause) -> list[str]:
    """None if the clause is unclear, or its own verb is wrong."""
    verb, *after = [word for word in clause.rest if word not in MID_ADVERBS] or [""]
    following = "".join(after[:1])
    after = after[:-1] if after[-1:] == ["that"] else after
    if not _STARTS_A_CLAUSE.isdisjoint(after) or _UNCLEAR & {
        verb,
        following,
        *verbs_of(verb),
        *verbs_of(following),
    }:
        return []
    is_singular = clause.pronoun in _SINGULAR
    if clause.pronoun == "there":
        # Whether "there is" or "there are" is right is for another checker to say.
        numbers = [each for pair in _PLURAL_OF.items() if verb in pair for each in pair if each != verb]
        return [verb, *numbers] if verb in _HELPERS else []
    if verb in (_PLURAL_OF.values() if is_singular else _PLURAL_OF) and (clause.pronoun, verb) != (
        "i",
        "was",
    ):
        return []
    present, is_perfect = "does" if is_singular else "do", "VBN" in forms_of(following)
    if verb in ("have", "has") and following == "got":
        return [verb, present]
    if verb in ("have", "has", "had") and not is_perfect:
        # "You have a car, haven't you?" is British.
        return ["did" if verb == "had" else present, verb]
    if clause.is_contracted and is_perfect and verb in ("is", "would"):
        has = "has" if verb == "is" else "had"
        is_active = following in _TAKE_HAS or not (OBJECTS | DETERMINERS).isdisjoint(after[1:2])
        return [has, verb] if is_active and verb == "is" else [verb, has]
    if verb in _HELPERS:
        return [verb]
    options = ((present, "VBZ" if is_singular else "VBP"), ("did", "VBD"))
    return [helper for helper, tag in options if tag in forms_of(verb)]
