"""What the classroom's templates need from Python."""

from flask import Flask

from verbena.classroom import codes, limits
from verbena.classroom.feedback import advice
from verbena.findings import RULES

CONTEXT_WORDS = 14


def last_words(text: str) -> str:
    words = text.rsplit(maxsplit=CONTEXT_WORDS)
    return " ".join(["…", *words[1:]] if len(words) > CONTEXT_WORDS else words)


def first_words(text: str) -> str:
    words = text.split(maxsplit=CONTEXT_WORDS)
    return " ".join([*words[:-1], "…"] if len(words) > CONTEXT_WORDS else words)


def init_app(app: Flask) -> None:
    app.add_template_filter(codes.as_shown, "as_code")
    app.add_template_filter(last_words)
    app.add_template_filter(first_words)
    app.jinja_env.globals.update(RULES=RULES, advice=advice, limits=limits)
