"""A teacher's feedback survives undo, a cut connection and a hasty hand-back."""

import pytest
from playwright.sync_api import expect

from verbena.classroom.store import reviews


@pytest.fixture
def teacher(page, school, live_server):
    cookie = school.browser(school.teacher).get_cookie("verbena_session")
    page.context.add_cookies([{"name": cookie.key, "value": cookie.value, "url": live_server}])
    page.on("dialog", lambda dialog: dialog.accept())
    page.goto(f"/teach/hand-ins/{school.hand_in().hand_in.id}")
    return page


def stored(school):
    work = reviews.hand_ins(school.database, school.class_)[0]
    return [
        line.verdict and (line.verdict.outcome, line.verdict.comment) for line in work.lines
    ], work.hand_in.remark


def test_undo_reverses_the_last_action(teacher, school):
    sentences, keys, held_up = teacher.locator(".sentence"), teacher.keyboard, []
    keys.type("jjmKeep me\n")
    expect(sentences.last).to_contain_text("Confirmed")
    sentences.nth(1).click()
    teacher.route("**/verdict", lambda route: held_up.append(route), times=1)
    with teacher.expect_request("**/verdict"):
        keys.type("cu")
    teacher.wait_for_timeout(100)
    held_up[0].continue_()
    keys.type("jd")
    expect(sentences.last).to_contain_text("Dismissed")
    keys.press("u")
    expect(sentences.last).to_contain_text("Confirmed")
    assert stored(school) == ([None, None, ("confirmed", "Keep me")], "")


def test_what_is_typed_is_stored_before_the_hand_back(teacher, school):
    teacher.keyboard.type("jmNever sent")
    teacher.context.set_offline(True)
    teacher.get_by_label("Comment on the whole essay").fill("Typed offline")
    expect(teacher.locator("#remark-state")).to_have_text("Not saved yet")
    teacher.context.set_offline(False)
    teacher.get_by_role("button", name="Hand back").click()
    expect(teacher.get_by_text("Essays handed back: 1")).to_be_visible(timeout=10_000)
    assert stored(school) == ([None, ("commented", "Never sent"), None], "Typed offline")


def test_the_queue_notices_an_essay_that_comes_in(teacher, school):
    teacher.goto(f"/teach/classes/{school.class_.id}/review")
    teacher.keyboard.type("cc")
    expect(teacher.locator("#review-left")).to_have_text("All reviewed")
    school.hand_in(learner=school.ben)
    expect(teacher.locator("#review-left")).to_contain_text("More essays", timeout=10_000)
