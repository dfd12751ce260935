import mimetypes
import socket
from dataclasses import replace

import pytest
import requests
from doubles import FakeChecker

from verbena_web.app import create_app
from verbena_web.security import MAX_BODY_BYTES


def test_an_unknown_page_is_explained(page, assert_accessible):
    assert page.goto("/nowhere").status == 404
    assert page.get_by_role("heading").inner_text() == "Page not found"
    assert_accessible(page)


def test_health_names_the_model(client):
    assert client.get("/healthz").json == {"status": "ok", "model": "fake-1"}


@pytest.mark.parametrize("path", ["/", "/demo", "/nowhere", "/v2/languages"])
def test_every_response_is_locked_down_and_sets_no_cookie(client, path):
    headers = client.get(path).headers
    assert headers["Content-Security-Policy"].startswith("default-src 'none'; script-src 'self';")
    assert "unsafe" not in headers["Content-Security-Policy"]
    assert headers["Cache-Control"] == "no-store"
    assert "Set-Cookie" not in headers


@pytest.mark.parametrize(
    ("host", "status"),
    [
        ("localhost:8000", 200),
        ("192.168.1.20:8000", 200),
        ("[::1]:8000", 200),
        (f"{socket.gethostname().partition('.')[0].upper()}.local:8000", 200),
        ("verbena.school.example", 200),
        ("other.example", 400),
        ("localhost.other.example:8000", 400),
    ],
)
def test_only_known_names_are_served(make_app, settings, checker, host, status):
    app = make_app(replace(settings, trusted_hosts=("verbena.school.example",)), checker)
    response = app.test_client().get("/healthz", headers={"Host": host})
    assert response.status_code == status
    assert status == 200 or "VERBENA_TRUSTED_HOSTS" in response.text


@pytest.mark.parametrize(("proxies", "status"), [(0, 200), (1, 400)])
def test_forwarded_headers_count_only_behind_a_proxy(settings, checker, proxies, status):
    client = create_app(replace(settings, proxies=proxies), checker).test_client()
    assert client.get("/healthz", headers={"X-Forwarded-Host": "other.example"}).status_code == status


@pytest.mark.parametrize("path", ["/editor/dropdown", "/demo/sentence", "/v2/check"])
def test_a_large_body_is_refused(client, path):
    assert client.post(path, data={"text": "a" * MAX_BODY_BYTES}).status_code == 413


class QuotingChecker(FakeChecker):
    def __init__(self, good_parts):
        self.good_parts = good_parts

    def stream(self, text):
        yield from list(super().stream(text))[: self.good_parts]
        raise KeyError(text)


@pytest.mark.parametrize("checker", [QuotingChecker(0), QuotingChecker(1)], ids=["at once", "mid-stream"])
def test_a_crash_is_logged_without_the_essay(client, caplog):
    answer = client.post("/editor/check", json={"text": "My private diary."}).text
    assert "KeyError" in caplog.text
    assert "diary" not in caplog.text + answer
    assert "done" not in answer


@pytest.mark.parametrize(("extra", "status"), [(0, 200), (1, 413)])
@pytest.mark.parametrize(
    ("path", "start", "media_type"),
    [
        ("/editor/check", b'{"text": "Hello."}', "application/json"),
        ("/v2/check", b"language=en&text=Hello.&more=", "application/x-www-form-urlencoded"),
    ],
)
def test_a_chunked_body_has_the_same_limit(live_server, path, start, media_type, extra, status):
    chunks = iter([start.ljust(MAX_BODY_BYTES + extra)])
    response = requests.post(live_server + path, data=chunks, headers={"Content-Type": media_type})
    assert response.status_code == status


def test_scripts_are_scripts_whatever_the_system_calls_them(settings, checker):
    mimetypes.add_type("text/plain", ".js")
    assert create_app(settings, checker).test_client().get("/static/base.js").mimetype == "text/javascript"


LAPTOP, OTHER, LOCAL, NAME = "192.168.1.20", "192.168.1.55", "127.0.0.1", "school.example"
FORWARDED = {"X-Forwarded-For": OTHER}


@pytest.mark.parametrize(
    ("changes", "client_address", "host", "headers", "served"),
    [
        ({}, LOCAL, "localhost:8000", {}, True),
        ({}, "::1", "[::1]:8000", {}, True),
        ({"host": LAPTOP}, LAPTOP, LAPTOP, {}, True),
        ({"host": LAPTOP}, OTHER, LAPTOP, {}, False),
        ({"host": LAPTOP}, OTHER, "localhost", {"X-Forwarded-Proto": "https"}, False),
        ({"host": LAPTOP, "teachers_over_http": True}, OTHER, LAPTOP, {}, True),
        # A proxy on this computer that Verbena was not told of.
        ({}, LOCAL, LOCAL, FORWARDED, False),
        ({}, LOCAL, NAME, {}, False),
        ({"proxies": 1}, LOCAL, NAME, {**FORWARDED, "X-Forwarded-Proto": "https"}, True),
        ({"proxies": 1}, LOCAL, NAME, {**FORWARDED, "X-Forwarded-Proto": "http"}, False),
        ({"proxies": 1}, LOCAL, LOCAL, {"X-Forwarded-For": f"{LOCAL}, {OTHER}"}, False),
        ({"proxies": 1}, LOCAL, LOCAL, {}, True),
    ],
)
def test_teachers_pages_never_cross_a_network_readable(
    make_app, settings, checker, changes, client_address, host, headers, served
):
    client = make_app(replace(settings, trusted_hosts=(NAME,), **changes), checker).test_client()
    options = {"headers": {"Host": host, **headers}, "environ_base": {"REMOTE_ADDR": client_address}}
    for path in ("/teach", "/teach/sign-in", "/teach/setup/x"):
        for response in (client.get(path, **options), client.post(path, **options)):
            assert (response.status_code == 403 and "HTTPS" in response.text) != served
    assert client.get("/join", **options).status_code == 200
