"""Reads the `{"text", "start", "end"}` objects that the editor and `verbena suggest` are given."""

from __future__ import annotations

import re
from collections.abc import Mapping

from verbena.errors import VerbenaError

_SURROGATE = re.compile("[\ud800-\udfff]")


def well_formed(text: str) -> str:
    """JSON can carry half of a UTF-16 pair, which no encoder accepts. Offsets are kept."""
    return _SURROGATE.sub("\ufffd", text)


def read_text(fields: Mapping[str, object]) -> str:
    text = fields.get("text")
    if not isinstance(text, str):
        raise VerbenaError('"text" must be a string.')
    return well_formed(text)


def read_span(fields: Mapping[str, object]) -> tuple[str, int, int]:
    text, start, end = read_text(fields), fields.get("start"), fields.get("end")
    if type(start) is not int or type(end) is not int or not 0 <= start <= end <= len(text):
        raise VerbenaError('"start" and "end" must be whole numbers that mark a part of the text.')
    return text, start, end
