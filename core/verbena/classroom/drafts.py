"""When a text that is about to be replaced is kept as an earlier draft."""

from datetime import timedelta
from enum import StrEnum

from rapidfuzz.distance import Postfix, Prefix

DRAFT_INTERVAL = timedelta(minutes=5)
LARGE_DELETION = 80


class Reason(StrEnum):
    EARLIER = "earlier"
    CONFLICT = "conflict"
    LATE = "late"
    HANDED_IN = "handed-in"


def worth_keeping(old: str, new: str, since_last_draft: timedelta) -> bool:
    """Every few minutes, and at once when a passage or most of the text is deleted or pasted over."""
    shared_start = Prefix.similarity(old, new)
    removed = len(old) - shared_start - Postfix.similarity(old[shared_start:], new[shared_start:])
    return since_last_draft >= DRAFT_INTERVAL or removed >= LARGE_DELETION or 2 * removed > max(len(old), 20)
