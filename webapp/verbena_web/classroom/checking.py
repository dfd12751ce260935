"""Has the engine read what was handed in.

Nothing runs in the background: the pages that need readings ask for them, so a crash loses no work and any
app server can carry on. A draft is read again when the model changes.
"""

from __future__ import annotations

import time
from collections.abc import Sequence

from verbena.classroom.review import readings
from verbena.classroom.store import reviews
from verbena.classroom.store.tables import Draft, Essay
from verbena_web.classroom.site import database
from verbena_web.engine import current_checker
from verbena_web.failures import log_without_text


def unread(scope: reviews.Scope) -> Sequence[str]:
    return reviews.unread(database(), scope, current_checker().version)


def read(draft_ids: Sequence[str], seconds: float = float("inf")) -> int:
    """Read until the time is up, and count the drafts done. One that fails stays unread."""
    checker = current_checker(background=True)
    deadline = time.monotonic() + seconds
    done = 0
    for draft_id in draft_ids:
        draft = database().get(Draft, draft_id)
        try:
            report = checker.check(draft.text)
        except Exception as error:
            log_without_text(error)
            continue
        reviews.put_readings(database(), draft, readings(report), checker.version)
        done += 1
        if time.monotonic() > deadline:
            break
    return done


def hand_ins_of(essay: Essay) -> list[reviews.HandIn]:
    read(unread(essay))
    return reviews.hand_ins(database(), essay)
