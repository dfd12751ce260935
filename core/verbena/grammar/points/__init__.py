"""The table of grammar points. Lessons, examples and practice items are model-written."""

from types import ModuleType

from verbena.findings import RULES
from verbena.grammar.point import Point
from verbena.grammar.points import verb_forms


def _points_in(module: ModuleType) -> tuple[Point, ...]:
    return tuple(value for value in vars(module).values() if isinstance(value, Point))


TOPICS: dict[str, tuple[Point, ...]] = {"Verb forms": _points_in(verb_forms)}
POINTS: dict[str, Point] = {point.id: point for points in TOPICS.values() for point in points}


def title_for(rule: str, point: str | None) -> str:
    return POINTS[point].name if point in POINTS else RULES[rule].title


def hint_for(rule: str, point: str | None) -> str:
    """What a learner reads in place of a reason, which would give the answer away."""
    return POINTS[point].hint if point in POINTS else RULES[rule].hint
