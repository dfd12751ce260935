"""How much a class may hold. Each limit is well above what a school brings."""

from verbena.errors import VerbenaError

MAX_NAME = 60
MAX_TITLE = 120
MAX_COMMENT = 1_000
MAX_INSTRUCTIONS = 5_000
MAX_LEARNERS = 500
MAX_DRAFTS = 500
MIN_PASSWORD = 10
MAX_PASSWORD = 200


class Refused(VerbenaError):
    """What was typed cannot be accepted; the message says what to change."""


def within(text: str, limit: int, what: str) -> str:
    text = text.replace("\r\n", "\n").strip()
    if len(text) > limit:
        raise Refused(f"The {what} is too long. Use {limit:,} characters or fewer.")
    return text


def checked_password(password: str) -> str:
    if not MIN_PASSWORD <= len(password) <= MAX_PASSWORD:
        raise Refused(f"A password needs {MIN_PASSWORD} to {MAX_PASSWORD} characters.")
    return password
