"""The text to check, and the way back from it to the client's document."""

from __future__ import annotations

import json
from collections.abc import Iterable
from typing import NamedTuple

from werkzeug.exceptions import BadRequest

from verbena.errors import TextTooLong
from verbena.findings import MAX_CHARACTERS
from verbena_web.spans import well_formed


def utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


class DocumentPiece(NamedTuple):
    """Text, or markup that is read as `text`."""

    text: str
    markup: str | None = None


class Document:
    def __init__(self, pieces: Iterable[DocumentPiece]) -> None:
        pieces = list(pieces)
        self.text = well_formed("".join(piece.text for piece in pieces))
        if len(self.text) > MAX_CHARACTERS:
            raise TextTooLong(f"This text is too long. The limit is {MAX_CHARACTERS:,} characters.")
        # For each character, where the client has it in UTF-16 units; None if it stands for markup.
        self._offsets: list[int | None] = []
        offset = 0
        for text, markup in pieces:
            if markup is None:
                for character in text:
                    self._offsets.append(offset)
                    offset += 2 if character > "\uffff" else 1
            else:
                self._offsets += [None] * len(text)
                offset += utf16_length(markup)

    @classmethod
    def from_data(cls, data: str) -> Document:
        """From the `data` parameter: `{"text": …}` or `{"annotation": […]}`."""
        try:
            fields = json.loads(data)
        except (ValueError, RecursionError):
            raise BadRequest("'data' is not valid JSON.") from None
        match fields:
            case {"text": _, "annotation": _}:
                raise BadRequest("'data' takes either 'text' or 'annotation', not both.")
            case {"text": str(text)}:
                return cls([DocumentPiece(text)])
            case {"annotation": list(items)}:
                return cls(map(_piece, items))
        raise BadRequest("'data' needs a string 'text' or a list 'annotation'.")

    def locate(self, start: int, end: int) -> tuple[int, int] | None:
        """The client's offset and length for a span that is not empty; None if it is partly a stand-in."""
        offsets = [offset for offset in self._offsets[start:end] if offset is not None]
        if len(offsets) < end - start or not offsets:
            return None
        return offsets[0], offsets[-1] + utf16_length(self.text[end - 1]) - offsets[0]


def _piece(item: object) -> DocumentPiece:
    match item:
        case {"text": _, "markup": _}:
            pass
        case {"text": str(text)}:
            return DocumentPiece(text)
        case {"markup": str(markup), "interpretAs": str(text)}:
            return DocumentPiece(text, markup)
        case {"markup": str(markup)}:
            return DocumentPiece("", markup)
    raise BadRequest("Each 'annotation' item needs either a string 'text' or a string 'markup'.")
