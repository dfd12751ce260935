"""The LanguageTool API."""

from who_may import EVERYONE

CHECKS_WITHOUT_ACCOUNT = [
    "GET /v2/languages",
    "GET /v2/maxtextlength",
    "GET /v2/check",
    "POST /v2/check",
]
WHO_MAY = dict.fromkeys(CHECKS_WITHOUT_ACCOUNT, EVERYONE)
