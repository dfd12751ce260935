"""Bytes to text."""

import re

from charset_normalizer import from_bytes

from verbena.errors import UnreadableFile

# Given a free choice, detectors garble short Windows files: "£5" becomes "Ł5".
ENCODINGS = ["utf_8", "utf_16", "utf_16_le", "utf_16_be", "utf_32", "cp1252"]
BINARY = re.compile(r"[\x00-\x06\x0e-\x19]")


def decode(data: bytes) -> str:
    """The text as it was typed, line ends included, without a byte-order mark."""
    match = from_bytes(data, cp_isolation=ENCODINGS, preemptive_behaviour=False).best()
    if match is None or BINARY.search(text := str(match)):
        raise UnreadableFile(
            "The file is binary, or its text is in an unusual encoding. Save it as UTF-8 text."
        )
    return text.removeprefix("\ufeff")
