"""Saving and handing in a learner's text, and delivering text that was left unsent in a browser."""

from __future__ import annotations

from dataclasses import asdict, replace
from datetime import timedelta
from typing import Any

from flask import Blueprint, abort, request
from itsdangerous import BadData, URLSafeTimedSerializer

from verbena.classroom.store import essays, hand_ins
from verbena.classroom.store.tables import Essay
from verbena_web.classroom.access import mine
from verbena_web.classroom.site import database, site

pages = Blueprint("saving", __name__)
without_sign_in = Blueprint("saving", __name__)

TICKET_LIFETIME = timedelta(days=90)
_SAVE_FIELDS = {"text": str, "base": int, "tab": str, "sequence": int}
_LARGEST_NUMBER = 2**31 - 1


@pages.post("/essays/<essay_id>/save")
def save(essay_id: str) -> dict[str, Any]:
    essay = mine(Essay, essay_id)
    sent, change = _posted_save()
    if sent.get("hand_in") is True:
        seen = sent.get("hand_ins")
        return asdict(hand_ins.hand_in(database(), essay.id, change, seen if isinstance(seen, int) else None))
    saved = asdict(essays.save(database(), essay.id, change))
    if change.recovered:
        current = database().get(Essay, essay.id)
        saved.update(text=current.text, revision=current.revision)
    return saved


@without_sign_in.post("/join/unsent/<essay_id>")
def deliver(essay_id: str) -> dict[str, Any]:
    """Lets the next user of a shared computer send the last one's unsent text home. It reveals nothing."""
    sent, change = _posted_save()
    essay = database().get(Essay, essay_id)
    try:
        _tickets(essay).loads(str(sent.get("ticket")), max_age=int(TICKET_LIFETIME.total_seconds()))
    except BadData:
        abort(404)
    essays.deliver(database(), essay.id, replace(change, recovered=True))
    return {}


def ticket_for(essay: Essay) -> str:
    """Kept in the browser with unsent text, and only as long as that. A new personal code cancels it."""
    return _tickets(essay).dumps("unsent")


def _tickets(essay: Essay) -> URLSafeTimedSerializer:
    return URLSafeTimedSerializer(site().secret_key, salt=f"unsent {essay.id} {essay.learner.code}")


def _posted_save() -> tuple[dict[str, Any], essays.Save]:
    try:
        sent = request.get_json(silent=True)
    except RecursionError:
        sent = None
    if not isinstance(sent, dict) or any(
        type(sent.get(key)) is not kind for key, kind in _SAVE_FIELDS.items()
    ):
        abort(400, f"A save needs {', '.join(_SAVE_FIELDS)}.")
    if not (0 < len(sent["tab"]) <= 64 and 0 < sent["sequence"] <= _LARGEST_NUMBER):
        abort(400, "A save needs a short name for its tab and a number from 1.")
    return sent, essays.Save(
        **{key: sent[key] for key in _SAVE_FIELDS}, recovered=sent.get("recovered") is True
    )
