"""Bytes to text."""

import re

from charset_normalizer import from_bytes

from verbena.errors import UnreadableFile

# Given a free choice, detectors garble short Windows files: "£5" becomes "Ł5".
OTHER_ENCODINGS = ["utf_16", "utf_32", "cp1252"]
BINARY = re.compile(r"[\x00-\x06\x0e-\x19]")


def decode(data: bytes) -> str:
    """The text as it was typed, line ends included, without a byte-order mark."""
    try:  # Asked about very short UTF-8, the detector can prefer "Â£5" to "£5".
        text: str | None = data.decode()
    except UnicodeDecodeError:
        match = from_bytes(data, cp_isolation=OTHER_ENCODINGS).best()
        text = None if match is None else str(match)
    if text is None or BINARY.search(text):
        raise UnreadableFile("The file is binary, or its text is in an unusual encoding. Save it as UTF-8.")
    return text.removeprefix("\ufeff")
