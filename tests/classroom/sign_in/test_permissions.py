"""Every route of the whole application against every kind of visitor."""

import io
from copy import copy
from importlib import import_module
from pkgutil import iter_modules

import pytest
import who_may
from doubles import FakeChecker
from school import PASSWORD, School
from who_may import EVERYONE
from who_may import grammar as lessons

from verbena.classroom.store import accounts, classes, essays, records, sharing
from verbena_web.app import create_app
from verbena_web.settings import Settings

AREAS = [import_module(f"who_may.{module.name}") for module in iter_modules(who_may.__path__)]
AREA_OF = {route: area for area in AREAS for route in area.WHO_MAY}
WHO_MAY = {route: area.WHO_MAY[route] for route, area in AREA_OF.items()}
CHECKS_WITHOUT_ACCOUNT = [route for area in AREAS for route in getattr(area, "CHECKS_WITHOUT_ACCOUNT", [])]
CONVERTERS = [route for area in AREAS for route in getattr(area, "CONVERTERS", [])]
TEXT = {"text": "I did a mistake.", "start": 2, "end": 5}


class World:
    """Two teachers' classes. Every address points into the first."""

    def __init__(self, school):
        self.school = school
        other = School(school.database, teacher="Teacher Two")
        school.write("Secret draft, soon to be replaced.")
        work = school.hand_in("Secret: I did a mistake.")
        school.judge(work, work.hand_in.text, "comment", comment="Secret remark", keep="on")
        school.hand_back()
        self.waiting = school.hand_in(work.hand_in.text, assignment=school.assign("Next"))
        school.judge(self.waiting, work.hand_in.text, "confirm")
        self.people = {
            "nobody": None,
            "learner": school.ana,
            "classmate": school.ben,
            "other learner": other.ana,
            "teacher": school.teacher,
            "other teacher": other.teacher,
        }
        self.values = {
            "path:filename": "base.css",
            "token": school.app.extensions["verbena.classroom"].setup_token,
            "class_id": school.class_.id,
            "assignment_id": school.assignment.id,
            "learner_id": school.ana.id,
            "essay_id": work.essay.id,
            "draft_id": essays.drafts_of(school.database, work.essay.id)[-1].id,
            "hand_in_id": work.hand_in.id,
            "comment_id": accounts.saved_comments(school.database, school.teacher.id)[0].id,
        }
        for area in AREAS:
            if hasattr(area, "placeholders"):
                self.values |= area.placeholders(self)

    def address(self, route):
        path = route.split()[1]
        if path.endswith(("/verdict", "/remark", "/words", "/grade", "/ungrade")):
            path = path.replace("<hand_in_id>", self.waiting.hand_in.id)
        for name, value in self.values.items():
            path = path.replace(f"<{name}>", value)
        return path

    def ask(self, role, route):
        """A request that would succeed if it were allowed."""
        browser, path = self.school.browser(self.people[role]), self.address(route)
        if route.startswith("GET"):
            return browser.get(path, query_string={**TEXT, "language": "en"}, buffered=True)
        if path.endswith(("/save", "/answer", "/check")) and not path.startswith(("/v2", "/teach")):
            return browser.post(path, json={**TEXT, "base": 1, "tab": "t", "sequence": 1}, buffered=True)
        if path.endswith(("/rewrite", "/overview")):
            return browser.post(path, json=TEXT)
        if "/unsent/" in path:
            return browser.post(path, json={**TEXT, "base": 1, "tab": "t", "sequence": 1, "ticket": "forged"})
        form = {
            **TEXT,
            **{
                "language": "en",
                "title": "T",
                "mode": "none",
                "names": "Chen",
                "sure": "on",
                "remark": "Good",
            },
            **{
                "name": "Teacher One" if "sign-in" in path else role + "!",
                "password": PASSWORD,
                "current": PASSWORD,
            },
            **{"code": self.school.class_.code, "personal_code": self.school.ben.code},
            **{"learner_id": self.school.ben.id, "files": (io.BytesIO(b"An essay."), "Chen.txt")},
            **({"start": 0, "end": 24, "action": "dismiss"} if path.endswith("verdict") else {}),
        }
        if hasattr(AREA_OF[route], "fields"):
            form |= AREA_OF[route].fields(self, route)
        return browser.post(path, data=form, buffered=True)

    def records(self):
        return records.everything_about(self.school.database, self.school.class_)


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    """One for all these tests, because compiling its templates takes longer than any of them."""
    return create_app(Settings(data=tmp_path_factory.mktemp("data")), FakeChecker())


@pytest.fixture(scope="module")
def first_world(app):
    return World(School(app.extensions["verbena.classroom"].database, app))


@pytest.fixture
def world(first_world):
    """Putting the database back is much quicker than filling it again."""
    fresh, database = copy(first_world), first_world.school.database
    fresh.school, untouched = copy(first_world.school), database.file.read_bytes()
    yield fresh
    database.close()
    database.file.write_bytes(untouched)


def test_the_table_lists_every_route(app):
    served = {
        f"{method} {rule}"
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
    }
    assert served == set(WHO_MAY)


@pytest.mark.parametrize("route", WHO_MAY)
def test_only_those_listed_get_in(world, route):
    before = world.records()
    for role in sorted(EVERYONE - WHO_MAY[route]):
        response = world.ask(role, route)
        assert response.status_code in (401, 404) or response.location in ("/join", "/teach/sign-in"), role
        assert "Secret" not in response.text
    assert world.records() == before

    for role in sorted(WHO_MAY[route]):
        response = world.ask(role, route)
        assert response.status_code < 400, (role, response.text)
        assert route == "POST /sign-out" or response.location not in ("/join", "/teach/sign-in"), role
        if role not in ("teacher", "learner"):
            assert b"Secret" not in response.data, role


@pytest.mark.parametrize("shared", [True, False], ids=["shared", "no longer shared"])
def test_a_colleague_opens_every_page_of_a_class_while_it_is_shared(world, shared):
    school, colleague = world.school, world.people["other teacher"]
    sharing.share(school.database, school.class_.id, school.teacher.id, colleague.id)
    if not shared:
        sharing.unshare(school.database, school.class_.id, school.teacher.id, colleague.id)
    for route in WHO_MAY:
        if WHO_MAY[route] == {"teacher"} and (route.startswith("GET") or not shared):
            status = world.ask("other teacher", route).status_code
            assert status < 400 if shared else status == 404, route


def test_every_change_needs_a_csrf_token(world):
    for route, allowed in WHO_MAY.items():
        if route.startswith("POST") and route not in CHECKS_WITHOUT_ACCOUNT + CONVERTERS:
            browser = world.school.browser(world.people["learner" if "learner" in allowed else "teacher"])
            response = browser.post(world.address(route), headers={"X-CSRFToken": "forged"})
            assert (response.status_code, "too old" in response.text) == (400, True), route


def test_the_test_switch_closes_every_check_without_an_account(world):
    for testing, status in ((True, 403), (False, 200)):
        classes.change_class(world.school.database, world.school.class_.id, testing=testing)
        for route in CHECKS_WITHOUT_ACCOUNT:
            assert {world.ask(role, route).status_code for role in ("nobody", "learner")} == {status}, route


def test_checks_without_an_account_use_no_cookie_and_store_nothing(world):
    for route in CHECKS_WITHOUT_ACCOUNT + CONVERTERS:
        browser = world.school.browser(world.school.ana)
        world.school.browser = lambda _person, browser=browser: browser
        before = world.school.database.file.read_bytes()
        response = world.ask("learner", route)
        assert "Set-Cookie" not in response.headers, route
        # Lessons check no text. They look at who is signed in, for the learner's menu and for tests.
        assert route in lessons.WHO_MAY or "Cookie" not in response.vary, route
        assert world.school.database.file.read_bytes() == before


def test_ids_in_queries_and_forms_are_checked_too(world):
    other_teacher = world.school.browser(world.people["other teacher"])
    theirs = world.people["other learner"]
    for page in (
        "review",
        "review/arrivals",
        "mistakes",
        "worksheet",
        "slides",
        "results.csv",
        "mistakes.csv",
        "corpus.json",
    ):
        path = f"/teach/classes/{theirs.class_id}/{page}?assignment={world.values['assignment_id']}"
        assert other_teacher.get(path).status_code == 404
    move = world.address("POST /teach/hand-ins/<hand_in_id>/writer")
    assert (
        world.school.browser(world.school.teacher).post(move, data={"learner_id": theirs.id}).status_code
        == 404
    )


@pytest.mark.parametrize(
    "value", ["", " \0\u202e", "-1", "9" * 30, "é" * 6000], ids=lambda value: repr(value[:5])
)
def test_no_field_can_crash_a_page(world, value):
    fields = (
        "name password current code personal_code title instructions mode names remark learner_id hand_ins"
    )
    form = dict.fromkeys(
        [
            *fields.split(),
            "form_id",
            *("secret", "teacher_id", "class_id", "also"),
            "action_id",
            "replacing",
            *("marks", "fix-0", "wrong-0", "phrase", "scale", "criteria", "rubric", "criterion", "mark"),
            "start",
            "end",
            "total",
            "comment",
            "correction",
            "text",
        ],
        value,
    )
    # Percent-encoding the long value and decoding it again would take most of the time.
    encoding = {"content_type": "multipart/form-data"} if len(value) > 1000 else {}
    verdicts = [{"start": 0, "end": 24, "action": action} for action in ("confirm", "correct", "comment")]
    for route, allowed in WHO_MAY.items():
        if route.startswith("POST"):
            browser = world.school.browser(world.people["learner" if "learner" in allowed else "teacher"])
            for more in verdicts if route.endswith("verdict") else [{}, {"mode": "none"}]:
                response = browser.post(world.address(route), data=form | more, buffered=True, **encoding)
                assert response.status_code < 500, route
