import gc
import logging
import os
import shutil
import threading
from collections import Counter
from contextlib import closing
from pathlib import Path

import pytest
import shortcuts
from doubles import FakeChecker
from jinja2 import FileSystemBytecodeCache
from playwright.sync_api import sync_playwright
from werkzeug.serving import make_server

import verbena
from bench.chromium import find_chromium
from verbena.classroom.store import Database, backup
from verbena_web.app import create_app
from verbena_web.settings import Settings

AXE = Path(__file__).parents[1] / "node_modules" / "axe-core" / "axe.min.js"
# Long for their number of tests. Begun late, one of these would keep the other processes waiting.
LONG_FILES = {
    "test_behind_caddy.py",
    "test_careful.py",
    "test_durability.py",
    "test_lesson.py",
    "test_product.py",
    "test_reproduce_command.py",
    "test_review_browser.py",
    "test_state_machine.py",
}

logging.getLogger("werkzeug").setLevel(logging.WARNING)


def pytest_configure():
    shortcuts.share_compiled_sql()
    shortcuts.share_url_builders()
    # By default, looking for garbage takes a quarter of a classroom test's time.
    gc.set_threshold(50_000, 10, 10)


def pytest_collection_modifyitems(config, items):
    if hasattr(config, "workerinput"):
        sizes = Counter(item.path for item in items)
        items.sort(key=lambda item: (item.path.name not in LONG_FILES, -sizes[item.path], item.path))


def pytest_collection_finish():
    # What is imported stays to the end, so the garbage collector need not look at it again.
    gc.freeze()


@pytest.fixture(scope="session")
def engine():
    """The shipped model with the real encoder."""
    return verbena.load(encoder=os.environ.get("VERBENA_ENCODER"))


@pytest.fixture
def checker():
    return FakeChecker()


@pytest.fixture
def settings(tmp_path):
    return Settings(data=tmp_path / "data")


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    folder = tmp_path_factory.mktemp("empty")
    with closing(Database.open(folder, None)) as database:
        backup.migrate(database, folder)
    return database.file


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture(scope="session")
def make_app(empty_database, compiled_templates):
    """Like `create_app`, where migrating and compiling afresh would take most of a test's time."""

    def make(settings, checker, careful=None):
        if not settings.data.exists():
            shutil.copytree(empty_database.parent, settings.data)
        built = create_app(settings, checker, careful)
        built.jinja_env.bytecode_cache = compiled_templates
        return built

    return make


@pytest.fixture
def app(make_app, settings, checker):
    return make_app(settings, checker)


@pytest.fixture
def client(app):
    return app.test_client()


@pytest.fixture
def live_server(app):
    """The address of `app`, served on loopback."""
    server = make_server("127.0.0.1", 0, app, threaded=True)
    threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
    yield f"http://127.0.0.1:{server.port}"
    server.shutdown()
    server.server_close()


@pytest.fixture(scope="session")
def browser():
    # The same engine without a browser's windows, which are costly to make for every test.
    path = os.environ.get("CHROMIUM") or shutil.which("chromium-headless-shell") or find_chromium()
    if path is None:
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("Browser tests need Chromium on PATH, or its path in CHROMIUM.")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture
def new_page(browser, live_server):
    """Opens a page with its own cookies. A script error, CSP breach or outside request fails the test."""
    contexts, faults = [], []

    def watch_console(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    def watch_request(request):
        if not request.url.startswith(("http://127.0.0.1:", "data:", "blob:")):
            faults.append(request.url)

    def open_page(**options):
        context = browser.new_context(base_url=live_server, **options)
        context.set_default_timeout(15_000)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("console", watch_console)
        context.on("request", watch_request)
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def assert_accessible():
    """Fails if axe-core finds anything serious on the page as it now stands."""
    source = AXE.read_text(encoding="utf-8")

    def audit(page):
        page.evaluate(source)
        violations = page.evaluate("axe.run({preload: false}).then(result => result.violations)")
        serious = [
            (violation["id"], [node["html"] for node in violation["nodes"]])
            for violation in violations
            if violation["impact"] in ("serious", "critical")
        ]
        assert serious == [], page.url

    return audit
