"""The application factory."""

from __future__ import annotations

from pathlib import Path

from flask import Flask, abort, request

from verbena.findings import Checker
from verbena_web import classroom, demo, engine, failures, security
from verbena_web.editor import views as editor
from verbena_web.languagetool import views as languagetool
from verbena_web.settings import Settings

_PACKAGE = Path(__file__).parent
# A wheel carries these folders inside the package; a checkout has them at its root.
_ASSETS = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parents[1]

_WITHOUT_ACCOUNT = (editor.blueprint, demo.blueprint, languagetool.blueprint)


def create_app(settings: Settings, checker: Checker) -> Flask:
    app = Flask(
        "verbena_web",
        template_folder=_ASSETS / "templates",
        static_folder=_ASSETS / "static" / "dist",
        static_url_path="/static",
    )
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    security.init_app(app, settings)
    failures.init_app(app)
    engine.init_app(app, checker)
    for blueprint in _WITHOUT_ACCOUNT:
        app.register_blueprint(blueprint)
    classroom.init_app(app, settings)

    @app.before_request
    def close_during_tests() -> None:
        if request.blueprint in {each.name for each in _WITHOUT_ACCOUNT} and classroom.checking_closed():
            abort(403, "A teacher has closed this page for a test. To write, go to “My class”.")

    @app.get("/healthz")
    def healthz() -> dict[str, str]:
        return {"status": "ok", "model": checker.version}

    return app
