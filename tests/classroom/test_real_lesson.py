"""One whole lesson with the shipped model, on a model-written essay with plain mistakes."""

import json

import pytest
from lxml import html

from verbena.classroom.store import reviews

WRONG, RIGHT = "My brother go to school by bus every day.", "My brother goes to school by bus every day."
MISSPELT, FINE = "He is my best freind.", "We like to play football in the park."


@pytest.fixture
def checker(engine):
    return engine


def test_a_whole_lesson_with_the_real_engine(school):
    teacher, learner = school.browser(school.teacher), school.browser()
    class_, assignment = f"/teach/classes/{school.class_.id}", f"/teach/assignments/{school.assignment.id}"
    learner.post("/join", data={"code": school.class_.code, "name": "Chen"})
    essay = learner.get(f"/learn/assignments/{school.assignment.id}").location

    def save(text, sequence, **more):
        learner.post(
            f"{essay}/save", json={"text": text, "base": 0, "tab": "t", "sequence": sequence, **more}
        )

    def queue():
        while teacher.post(f"{class_}/check").status_code != 204:
            pass
        return set(
            html.fromstring(teacher.get(f"{class_}/review?sentences").text).xpath("//article/@data-text")
        )

    text = f"{WRONG} {MISSPELT} {FINE}"
    save(text, 1)
    part = json.loads(learner.post(f"{essay}/check", json={"text": text}, buffered=True).text.splitlines()[0])
    assert [finding["suggestions"][0] for finding in part["findings"]] == ["goes", "friend"]

    teacher.post(f"{assignment}/collect")
    assert queue() == {WRONG, MISSPELT}
    (work,) = reviews.hand_ins(school.database, school.assignment)
    school.judge(work, WRONG, "comment", comment="Remember the s.")
    school.judge(work, MISSPELT, "confirm")
    assert queue() == set()
    assert "“freind” → “friend”" in teacher.get(f"{class_}/mistakes").text

    teacher.post(f"{assignment}/hand-back", data={"hand_ins": work.hand_in.id})
    feedback = learner.get(essay).text
    assert all(f"{fix}</ins>" in feedback for fix in ("goes", "friend")) and "Remember the s." in feedback

    save(f"{RIGHT} {MISSPELT} {FINE}", 2, hand_in=True)
    assert queue() == set()
    assert [work.errors.confirmed for work in reviews.hand_ins(school.database, school.assignment)] == [2, 1]
