"""A learner's commonest grammar points, and whether each is getting rarer."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from verbena.classroom.edits import Edit, diagnose, edits_between
from verbena.classroom.insights import count_words
from verbena.classroom.practice.own_mistakes import EssayHistory
from verbena.grammar.point import Point
from verbena.grammar.points import POINTS

POINTS_SHOWN = 3
# The newest essays, at most this many, are compared with as many before them.
ESSAYS_COMPARED = 3
# A smaller change in the rate, or one of less than a whole mistake, may well be chance.
CLEAR_CHANGE = 0.25

Trend = Literal["rarer", "same", "commoner", "too-early"]


class CommonPoint(NamedTuple):
    point: Point
    times: int
    trend: Trend


class _Tally(NamedTuple):
    words: int
    mistakes: Counter[str]


def commonest_points(essays: Sequence[EssayHistory]) -> list[CommonPoint]:
    counts = {essay.id: _mistakes_by_point(essay) for essay in essays}
    # An essay that is unfinished or unchecked would look like one with few mistakes.
    complete = [essay for essay in essays if essay.hand_ins and essay.hand_ins[0].checked]
    complete.sort(key=lambda essay: essay.hand_ins[0].created)
    tallies = [_Tally(count_words(essay.hand_ins[0].text), counts[essay.id]) for essay in complete]
    ranked = sorted(sum(counts.values(), Counter[str]()).items(), key=lambda item: (-item[1], item[0]))
    return [
        CommonPoint(POINTS[point], times, _trend(point, tallies)) for point, times in ranked[:POINTS_SHOWN]
    ]


def _mistakes_by_point(essay: EssayHistory) -> Counter[str]:
    """Those mended before the first hand-in, and those handed in. One left in a revision counts once."""
    handed_in: Counter[str] = Counter()
    for hand_in in essay.hand_ins:
        handed_in |= _count((line.text, essay.judged.get(line.text, line).edits) for line in hand_in.lines)
    return handed_in + _count(
        (fix.sentence, edits_between(fix.sentence, fix.corrected))
        for fix in essay.fixes
        if not essay.hand_ins or fix.created < essay.hand_ins[0].created
        if fix.sentence not in essay.text
    )


def _count(sentences: Iterable[tuple[str, Sequence[Edit]]]) -> Counter[str]:
    points = (diagnose(sentence, edit).point for sentence, edits in sentences for edit in edits)
    return Counter(filter(None, points))


def _trend(point: str, tallies: Sequence[_Tally]) -> Trend:
    compared = min(len(tallies) // 2, ESSAYS_COMPARED)
    if not compared:
        return "too-early"
    recent, earlier = tallies[-compared:], tallies[:-compared][-ESSAYS_COMPARED:]
    now, before = (sum(each.mistakes[point] for each in part) for part in (recent, earlier))
    words_now, words_before = (sum(each.words for each in part) for part in (recent, earlier))
    if not now and not before:
        return "rarer" if any(each.mistakes[point] for each in tallies) else "too-early"
    expected = before * words_now / max(words_before, 1)
    if abs(now - expected) < max(1, CLEAR_CHANGE * expected):
        return "same" if now else "too-early"
    return "rarer" if now < expected else "commoner"
