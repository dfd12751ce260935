import re

import pytest

from verbena.findings import RULES
from verbena.grammar.classify import shipped_classifier
from verbena.grammar.points import POINTS, TOPICS

each_point = pytest.mark.parametrize("point", POINTS.values(), ids=POINTS)


@each_point
def test_the_classifier_names_the_point_of_each_example_and_item(point):
    def named(pair):
        start, end = len(pair.before), len(pair.before + pair.mistake)
        return shipped_classifier().classify_text(pair.wrong, start, end, pair.answers[0]).point

    pairs = point.examples + point.items
    assert {pair.wrong: named(pair) for pair in pairs} == {pair.wrong: point.id for pair in pairs}


@each_point
def test_a_point_has_enough_to_teach_and_practise(point):
    pairs = point.examples + point.items
    assert point.rule in RULES
    assert re.fullmatch(r"[a-z]+(-[a-z]+)*", point.id)
    assert 2 <= len(point.examples) <= 3
    assert len(point.items) >= 8
    assert len({pair.wrong for pair in pairs}) == len(pairs)
    assert all(all(pair.answers) and pair.mistake not in pair.answers for pair in pairs)


def test_no_two_points_share_an_id_or_a_name():
    listed = [point for points in TOPICS.values() for point in points]
    assert len(listed) == len(POINTS) == len({point.name for point in listed}) >= 60
