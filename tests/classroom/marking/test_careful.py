"""The switch "Check hand-ins carefully", from the teacher's side."""

import threading

import psutil
import pytest
from careful_double import FakeLoader, wait_for
from lxml import html
from playwright.sync_api import expect
from school import ESSAY, School

from verbena.classroom.marking.review import checked_sentences
from verbena.classroom.store import accounts, careful, reviews
from verbena.classroom.store.tables import HandIn
from verbena_web.app import create_app
from verbena_web.classroom import careful_checks

FIRST, SUNNY, LAST = "Yesterday I did a mistake.", "The sun was warm.", "I was sad becuase of it."
QUICK_MARKS, CAREFUL_MARKS = {FIRST, LAST}, {FIRST, SUNNY}


@pytest.fixture
def loader(tmp_path):
    return FakeLoader(tmp_path)


@pytest.fixture
def app(settings, checker, loader, make_app):
    built = make_app(settings, checker, loader)
    yield built
    database = built.extensions["verbena.classroom"].database
    for teacher in accounts.teachers(database):
        careful.switch(database, teacher.id, False)
    built.extensions["verbena.careful"].wake()
    wait_until_nothing_runs()
    database.close()


def wait_until_nothing_runs():
    wait_for(lambda: all(thread.name != "careful checks" for thread in threading.enumerate()))


def switch(school, state):
    assert school.browser(school.teacher).post("/teach/careful", data={"careful": state}).status_code == 303


def page_text(school, path="/teach/account"):
    return " ".join(html.fromstring(school.browser(school.teacher).get(path).text).text_content().split())


def wait_to_read(school, stage, words):
    wait_for(lambda: school.app.extensions["verbena.careful"].status.stage == stage)
    assert words in page_text(school)


def review_path(school):
    return f"/teach/classes/{school.class_.id}/review?sentences"


def waiting(school, work):
    return {line.text for line in reviews.marked(school.database, work.hand_in).waiting}


def wait_for_careful_check(school, work):
    wait_for(lambda: school.database.get(HandIn, work.hand_in.id).model_version == "careful:fake-careful")


def test_nothing_is_loaded_while_it_is_off(school, loader):
    careful_checks.start(school.app)
    work = school.hand_in()
    school.check()
    assert all(cost in page_text(school) for cost in ("1.4 GB", "2 GB of disk", "1.2 GB more", "four times"))
    wait_until_nothing_runs()
    assert (loader.processes, waiting(school, work)) == ([], QUICK_MARKS)


def test_only_the_hand_ins_of_those_who_ask_are_checked_carefully(school, loader):
    other = School(school.database, school.app, "Teacher Two")
    mine, theirs = school.hand_in(), other.hand_in()
    for _ in range(2):
        switch(school, "on")
    wait_for_careful_check(school, mine)
    other.check()
    assert (waiting(school, mine), waiting(other, theirs)) == (CAREFUL_MARKS, QUICK_MARKS)
    essay = school.write("Not yet.", school.ben)
    live = school.browser(school.ben).post(f"/learn/essays/{essay.id}/check", json={"text": ESSAY}).text
    assert "because" in live and "hot" not in live

    switch(other, "on")
    switch(school, "off")
    wait_for_careful_check(other, theirs)
    (process,) = loader.processes
    switch(other, "off")
    wait_until_nothing_runs()
    assert not psutil.pid_exists(process)
    school.check()
    assert waiting(school, mine) == CAREFUL_MARKS


def test_marks_that_she_is_reviewing_change_only_when_she_asks(school, loader):
    (loader.folder / "downloading").touch()
    switch(school, "on")
    wait_to_read(school, "downloading", "700 of 1,422 MB")
    seen = school.hand_in()
    school.check()
    assert "becuase" in page_text(school, review_path(school))
    unseen = school.hand_in(learner=school.ben)
    (loader.folder / "downloading").unlink()
    wait_for_careful_check(school, unseen)
    assert "1 essay has had only the quick check" in page_text(school, review_path(school))
    told = [
        "This essay has had only" in page_text(school, f"/teach/hand-ins/{work.hand_in.id}")
        for work in (seen, unseen)
    ]
    assert (told, waiting(school, seen)) == ([True, False], QUICK_MARKS)

    school.judge(seen, LAST, "confirm")
    decided = reviews.marked(school.database, seen.hand_in).decided
    school.browser(school.teacher).post(f"/teach/classes/{school.class_.id}/check-carefully")
    wait_for_careful_check(school, seen)
    assert waiting(school, seen) == CAREFUL_MARKS
    assert reviews.marked(school.database, seen.hand_in).decided == decided
    assert "only the quick check" not in page_text(school, review_path(school))


def test_a_revision_does_not_bring_back_a_sentence_that_she_has_decided(school, loader):
    text = "She like it becuase of the sun."
    first = school.hand_in(text)
    switch(school, "on")
    wait_for_careful_check(school, first)
    school.judge(first, text, "confirm")
    school.hand_back()

    (loader.folder / "checking").touch()
    revision = school.hand_in(f"{text} That is all.")
    school.browser(school.teacher).get(f"/teach/assignments/{school.assignment.id}/live")
    assert waiting(school, revision) == {text}
    (loader.folder / "checking").unlink()
    wait_for_careful_check(school, revision)
    assert waiting(school, revision) == set()


def test_no_page_waits_for_a_careful_check_and_a_late_one_is_dropped(school, loader):
    (loader.folder / "checking").touch()
    work = school.hand_in()
    switch(school, "on")
    wait_for((loader.folder / "began").exists)
    progress = school.browser(school.teacher).post(f"/teach/classes/{school.class_.id}/check").text
    assert "0 of 1 checked" in progress and "could not" not in progress
    assert "Go on with the marks so far" in page_text(school, review_path(school))
    assert "becuase" in page_text(school, review_path(school) + "&anyway=1")
    assert "because" in school.browser(school.ana).get(f"/learn/essays/{work.essay.id}").text

    later = school.hand_in(learner=school.ben)
    (loader.folder / "checking").unlink()
    wait_for_careful_check(school, later)
    assert waiting(school, work) == QUICK_MARKS


def test_a_failure_is_told_and_stands_until_she_tries_again(school, loader):
    (loader.folder / "offline").touch()
    switch(school, "on")
    wait_to_read(school, "failed", "The download failed.")
    work = school.hand_in()
    school.check()
    assert "Try again" in page_text(school, "/teach")
    assert (len(loader.processes), waiting(school, work)) == (1, QUICK_MARKS)

    (loader.folder / "offline").unlink()
    switch(school, "on")
    wait_for_careful_check(school, work)
    psutil.Process(loader.processes[-1]).kill()
    wait_to_read(school, "failed", "most likely because the memory ran out")


def test_an_essay_that_breaks_the_model_keeps_its_quick_marks(school, capfd):
    sound = school.hand_in()
    broken = [school.hand_in(f"{ESSAY} Private {word}.", school.join(word)) for word in ("fatal", "poison")]
    switch(school, "on")
    wait_to_read(school, "failed", "It stopped")
    switch(school, "on")
    wait_for_careful_check(school, sound)
    school.check()
    assert [waiting(school, work) for work in broken] == [QUICK_MARKS] * 2
    log = capfd.readouterr().err
    assert "ValueError" in log and "Private" not in log


def test_turning_it_off_stops_the_download(school, loader):
    (loader.folder / "downloading").touch()
    switch(school, "on")
    wait_to_read(school, "downloading", "Downloading")
    switch(school, "off")
    wait_until_nothing_runs()
    assert not psutil.pid_exists(loader.processes[0]) and (loader.folder / "cleaned up").exists()


def test_after_a_restart_it_loads_again_and_careful_marks_stay_meanwhile(school, loader, settings, checker):
    before = school.hand_in()
    switch(school, "on")
    wait_for_careful_check(school, before)
    switch(school, "off")
    wait_until_nothing_runs()

    careful.switch(school.database, school.teacher.id, True)
    (loader.folder / "preparing").touch()
    school.app = create_app(settings, checker, loader)
    careful_checks.start(school.app)
    wait_for(lambda: len(loader.processes) == 2)
    wait_to_read(school, "preparing", "Preparing")
    after = school.hand_in(learner=school.ben)
    school.check()
    assert (waiting(school, before), waiting(school, after)) == (CAREFUL_MARKS, QUICK_MARKS)
    (loader.folder / "preparing").unlink()
    wait_for_careful_check(school, after)


def test_a_server_on_the_careful_model_loads_no_second_one(school, loader, settings, checker):
    quick_app, checker.version = school.app, loader.version
    school.app = create_app(settings, checker, loader)
    switch(school, "on")
    work = school.hand_in()
    school.check()
    assert "checks everything carefully" in page_text(school) and loader.processes == []

    switch(school, "off")
    school.app, checker.version = quick_app, "fake-1"
    school.check()
    assert school.database.get(HandIn, work.hand_in.id).model_version == "careful:fake-careful"


def test_a_late_quick_check_never_replaces_a_careful_one(database, checker):
    school = School(database)
    hand_in_id = school.hand_in().hand_in.id
    careful.switch(database, school.teacher.id, True)
    assert (careful.is_wanted(database), careful.due(database, "careful:1")) == (True, [hand_in_id])
    for version in ("careful:1", "quick"):
        reviews.put_check(database, hand_in_id, checked_sentences(checker.check(ESSAY)), version)
    assert database.get(HandIn, hand_in_id).model_version == "careful:1"
    assert (careful.due(database, "careful:1"), careful.due(database, "careful:2")) == ([], [hand_in_id])
    school.hand_back()
    assert careful.due(database, "careful:2") == []


def test_the_page_follows_the_progress(school, loader, page, assert_accessible):
    for stage in ("downloading", "preparing"):
        (loader.folder / stage).touch()
    cookie = school.browser(school.teacher).get_cookie("verbena_session")
    page.context.add_cookies(
        [{"name": cookie.key, "value": cookie.value, "domain": "127.0.0.1", "path": "/"}]
    )
    page.goto(f"/teach/classes/{school.class_.id}/settings")
    page.get_by_role("link", name="Check hand-ins carefully").click()
    control = page.get_by_role("switch", name="Check hand-ins carefully")
    control.click()
    expect(control).to_be_checked()
    for stage in ("downloading", "preparing"):
        expect(page.get_by_text(f"{stage} the careful model")).to_be_visible(timeout=60_000)
        assert_accessible(page)
        (loader.folder / stage).unlink()
    expect(page.get_by_text("The careful model is ready")).to_be_visible(timeout=60_000)
    control.click()
    expect(control).not_to_be_checked()
