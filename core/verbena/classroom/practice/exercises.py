"""An exercise is a sentence with one wrong part to retype. It comes from a lesson or a learner's text."""

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import dataclass

import regex

from verbena.classroom.edits import Edit, corrected, diagnose
from verbena.findings import Report
from verbena.grammar.point import MinimalPair, Point
from verbena.text.tokens import split_words

# Nobody could guess a longer correction, or would want to read a longer sentence.
MAX_ANSWER_WORDS = 8
MAX_SENTENCE_CHARACTERS = 600

_WORD = r"[\p{L}\p{M}\p{N}]+(?:['’-][\p{L}\p{M}\p{N}]+)*"
_LAST_WORD, _FIRST_WORD = regex.compile(rf"(?r){_WORD}\W*$"), regex.compile(rf"\s*{_WORD}")
_STARTS_WITH_PUNCTUATION = regex.compile(r"\s*[^\w\s]")


@dataclass(frozen=True)
class Exercise:
    """`key` names it from one day to the next. `pair` is what the learner sees of `edit` in `sentence`."""

    sentence: str
    edit: Edit
    pair: MinimalPair
    point: str | None

    @property
    def key(self) -> str:
        both = ascii((self.sentence, corrected(self.sentence, [self.edit])))
        return hashlib.sha256(both.encode()).hexdigest()[:16]

    @property
    def reason(self) -> str:
        return diagnose(self.sentence, self.edit).reason


def from_lesson(point: Point) -> list[Exercise]:
    exercises = []
    for item in point.items:
        edit = Edit(len(item.before), len(item.before + item.mistake), item.answers[0], point.rule)
        exercises.append(Exercise(item.wrong, edit, item, point.id))
    return exercises


def from_edit(sentence: str, edit: Edit, others: Sequence[Edit] = ()) -> Exercise | None:
    """`others` are the sentence's further corrections, which are shown as already made."""
    if edit.replacement is None:
        return None
    before = corrected(sentence[: edit.start], [each for each in others if each.end <= edit.start])
    later = [each.moved(-edit.end) for each in others if each.end > edit.start and each.start >= edit.end]
    after = corrected(sentence[edit.end :], later)
    pair = _typable(before, sentence[edit.start : edit.end], edit.replacement, after)
    return Exercise(sentence, edit, pair, diagnose(sentence, edit).point) if pair else None


def from_report(report: Report, kept: Collection[tuple[str, str]] = ()) -> list[Exercise]:
    """The findings that have a fix, in order, but for the (rule, words) that the learner chose to keep."""
    exercises: dict[str, Exercise] = {}
    sentences = iter(report.sentences)
    around = next(sentences, None)
    for finding in report.findings:
        while around and around.end < finding.end:
            around = next(sentences, None)
        marked = report.text[finding.start : finding.end]
        if not around or finding.start < around.start or (finding.rule, marked.lower()) in kept:
            continue
        sentence = report.text[around.start : around.end]
        start, end = finding.start - around.start, finding.end - around.start
        if finding.suggestions and (
            pair := _typable(sentence[:start], marked, finding.suggestions[0], sentence[end:])
        ):
            exercise = Exercise(
                sentence, Edit(start, end, finding.suggestions[0], finding.rule), pair, finding.point
            )
            exercises.setdefault(exercise.key, exercise)
    return list(exercises.values())


def _typable(before: str, mistake: str, answer: str, after: str) -> MinimalPair | None:
    """Takes in a neighbour where a side has no word: "" → "a " becomes "nurse" → "a nurse"."""
    if len(before + mistake + after) > MAX_SENTENCE_CHARACTERS:
        return None
    sides, solved = [mistake, answer], split_words(before + answer + after)
    punctuation = any(map(_STARTS_WITH_PUNCTUATION.match, sides))
    if punctuation or not all(side.strip() for side in sides):
        last, first = _LAST_WORD.search(before), _FIRST_WORD.match(after)
        if last and (punctuation or not first):
            before, sides = before[: last.start()], [last[0] + side for side in sides]
        elif first:
            after, sides = after[first.end() :], [side + first[0] for side in sides]
    wrong, right = (side.strip() for side in sides)
    words = [split_words(side) for side in (wrong, right)]
    if not all(0 < len(side) <= MAX_ANSWER_WORDS for side in words) or words[0] == words[1]:
        return None
    leading, _, trailing = sides[0].partition(wrong)
    pair = MinimalPair(before + leading, wrong, (right,), trailing + after)
    # The spaces around the answer are the mistake's, which may not suit it.
    return pair if split_words(pair.right) == solved else None
