"""Makes a question tag agree with its sentence by rule: "They live here, isn't it?" → "don't they?"

Only a sentence of one clause is judged. "You're Greek, are you?" and "I like it, don't you?" are right.
"""

from __future__ import annotations

from collections.abc import Iterator

from verbena.engine.checkers.base import RuleChecker
from verbena.engine.proposal import Proposal
from verbena.engine.sentence import ReadSentence
from verbena.grammar.words import (
    CONJUNCTIONS,
    MID_ADVERBS,
    QUESTION_WORDS,
    SUBJECTS,
    any_of,
    forms_of,
    spelt_out,
    verbs_of,
)
from verbena.text.tokens import Words

_SINGULAR = any_of("he she it")
_ONLY_SINGULAR, _ONLY_PLURAL = any_of("is has does"), any_of("are were have do")
_HELPERS = _ONLY_SINGULAR | _ONLY_PLURAL | any_of("am was had did can could will would should")
_NEGATIVES = any_of("not never no nothing nobody hardly rarely seldom")
_IRREGULAR = {"am": "aren't", "can": "can't", "will": "won't"}
# The tag may belong to what is reported or guessed: "I think it is late, isn't it?"
_REPORTS = any_of("think believe suppose guess hope expect imagine say tell mean seem use")
_STARTS_A_CLAUSE = (
    CONJUNCTIONS | QUESTION_WORDS | _HELPERS - {"have", "had", "do"} | any_of(", ; : i he she we they")
)
_LONGEST_SUBJECT = 3


class QuestionTagChecker(RuleChecker):
    def find(self, sentence: ReadSentence) -> Iterator[Proposal]:
        words = tuple(word.lower() for word in sentence.words)
        if len(words) < 6 or (words[-4], words[-1]) != (",", "?"):
            return
        typed, *tag_is_negative = spelt_out(words[-3:-2])
        if typed not in _HELPERS or not (clause := _clause(words[:-4], sentence.tags, words[-2])):
            return
        pronoun, rest = clause
        is_negative = not _NEGATIVES.isdisjoint(rest)
        # With another pronoun it is a new question, but for the "isn't it" that learners put everywhere.
        is_a_tag = words[-2] == pronoun or ((typed, words[-2]) == ("is", "it") and tag_is_negative)
        helpers = _helpers(pronoun, rest, "'" in words[0])
        if not (is_a_tag and helpers and (is_negative or tag_is_negative)):
            return
        right = [each if is_negative else _IRREGULAR.get(each, f"{each}n't") for each in helpers]
        if words[-3] not in right or words[-2] != pronoun:
            end = len(words) - 1 - (words[-2] == pronoun)
            tag = (right[0], "I" if pronoun == "i" else pronoun)
            yield Proposal(len(words) - 3, end, (tag[: end - len(words) + 3],))


def _clause(words: Words, tags: Words, typed_pronoun: str) -> tuple[str, Words] | None:
    """The subject as a pronoun, and the words after it."""
    full = spelt_out(words)
    if full[0] in SUBJECTS | {"there"}:
        return full[0], full[1:]
    verb = next((n for n in range(1, len(words)) if tags[n].startswith(("VB", "MD")) or "n't" in words[n]), 0)
    if not 0 < verb <= _LONGEST_SUBJECT or not all(
        t.startswith(("NN", "DT", "PRP$", "JJ")) for t in tags[:verb]
    ):
        return None
    if tags[verb - 1] == "NNS":
        return "they", spelt_out(words[verb:])
    return (typed_pronoun, spelt_out(words[verb:])) if typed_pronoun in _SINGULAR else None


def _helpers(pronoun: str, rest: Words, contracted: bool) -> list[str]:
    """The verbs that a tag may have, the usual one first. None if the clause is unclear, or wrong itself."""
    verb, *after = [word for word in rest if word not in MID_ADVERBS] or [""]
    if not _STARTS_A_CLAUSE.isdisjoint(after) or any(_REPORTS & verbs_of(w) for w in (verb, *after[:1])):
        return []
    if pronoun != "there" and verb in (_ONLY_PLURAL if pronoun in _SINGULAR else _ONLY_SINGULAR):
        return []
    present = "does" if pronoun in _SINGULAR else "do"
    forms, is_perfect = forms_of(verb), any("VBN" in forms_of(word) for word in after[:1])
    if verb in ("have", "has", "had") and not is_perfect:
        # "You have a car, haven't you?" is British.
        return ["did" if verb == "had" else present, verb]
    if verb in _HELPERS:
        return [verb, *(["has", "had"] if contracted and is_perfect else [])]
    if verb == "be" or not forms & {"VBD", "VBZ" if pronoun in _SINGULAR else "VBP"}:
        return []
    return [helper for helper, tags in ((present, {"VBP", "VBZ"}), ("did", {"VBD"})) if forms & tags]
