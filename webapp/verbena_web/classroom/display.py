"""What the classroom's templates need from Python."""

import secrets

from flask import Flask

from verbena.classroom import codes, limits
from verbena.classroom.edits import Edit, diagnose, edits_between
from verbena.classroom.feedback import advice
from verbena.findings import RULES
from verbena.grammar.points import title_for

CONTEXT_WORDS = 14


def last_words(text: str) -> str:
    words = text.rsplit(maxsplit=CONTEXT_WORDS)
    return " ".join(["…", *words[1:]] if len(words) > CONTEXT_WORDS else words)


def first_words(text: str) -> str:
    words = text.split(maxsplit=CONTEXT_WORDS)
    return " ".join([*words[:-1], "…"] if len(words) > CONTEXT_WORDS else words)


def title_of(sentence: str, edit: Edit) -> str:
    rule, point, _ = diagnose(sentence, edit)
    return title_for(rule, point)


def init_app(app: Flask) -> None:
    app.add_template_filter(codes.as_shown, "as_code")
    app.add_template_filter(last_words)
    app.add_template_filter(first_words)
    app.jinja_env.globals.update(
        RULES=RULES,
        advice=advice,
        title_of=title_of,
        edits_between=edits_between,
        limits=limits,
        new_form_id=lambda: secrets.token_hex(8),
    )
