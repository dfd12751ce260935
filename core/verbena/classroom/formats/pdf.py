"""The text of a PDF, with the lines that the page wrapped joined again."""

import logging
import re
import unicodedata
from io import BytesIO
from itertools import pairwise

from pypdf import PdfReader, apply_configuration
from pypdf.errors import FileNotDecryptedError, LimitReachedError

from verbena.classroom.formats.limits import MAX_FILE_BYTES, MAX_PDF_PAGES, refuse_longer
from verbena.classroom.formats.zipped import DAMAGED, ENCRYPTED
from verbena.errors import UnreadableFile

# pypdf's warnings quote the file, and essays stay out of logs.
logging.getLogger("pypdf").setLevel(logging.CRITICAL)

LIGATURE = re.compile("[\ufb00-\ufb06]")
UNMAPPED = re.compile("[\x00-\x08\x0e-\x1f\ud800-\udfff]")
PAGE_NUMBER = re.compile(r"(page )?-? ?\d{1,3} ?-?(( of | ?/ ?)\d{1,3})?", re.IGNORECASE)
LIST_ITEM = re.compile(r"([•●▪*–-]|\d{1,2}[.)]) ")
# Letters differ in width, so a full line may hold fewer than the longest one does.
FULL_LINE_SHARE = 0.85
NARROWEST_PAGE = 50


def read_pdf(data: bytes) -> str:
    lines = [line for page in _pages(data) for line in _body_lines(page)]
    text = _unwrap(lines)
    if not any(character.isalpha() for character in text):
        raise UnreadableFile("The PDF has no text: it is probably scanned. Ask for the typed document.")
    if UNMAPPED.search(text):
        raise UnreadableFile("The PDF's fonts hide some of its letters. Ask for the original document.")
    return LIGATURE.sub(lambda match: unicodedata.normalize("NFKC", match[0]), text)


def _pages(data: bytes) -> list[str]:
    pages: list[str] = []
    try:
        with apply_configuration(zlib_maximum_output_length=MAX_FILE_BYTES):
            reader = PdfReader(BytesIO(data))
            if len(reader.pages) > MAX_PDF_PAGES:
                raise UnreadableFile(f"The PDF is too long: the limit is {MAX_PDF_PAGES} pages.")
            for page in reader.pages:
                pages.append(page.extract_text())
                refuse_longer(sum(map(len, pages)))
    except UnreadableFile:
        raise
    except FileNotDecryptedError:
        raise UnreadableFile(ENCRYPTED) from None
    except LimitReachedError:
        raise UnreadableFile("The PDF's unpacked size is too large.") from None
    except Exception:  # On a malformed file pypdf raises whatever its parser trips over.
        raise UnreadableFile(DAMAGED) from None
    return pages


def _body_lines(page: str) -> list[str]:
    lines = [" ".join(line.split()) for line in page.strip().splitlines()]
    for edge in (-1, 0):
        if lines and PAGE_NUMBER.fullmatch(lines[edge]):
            del lines[edge]
    return "\n".join(lines).strip().splitlines()


def _unwrap(lines: list[str]) -> str:
    full = FULL_LINE_SHARE * max([NARROWEST_PAGE, *map(len, lines)])
    pieces = lines[:1]
    for line, following in pairwise(lines):
        if not _wraps(line, following, full):
            pieces.append("\n")
        elif not re.search(r"\w[-\u00ad\u2010]$", line):
            pieces.append(" ")
        pieces.append(following)
    return "".join(pieces).replace("\u00ad", "")


def _wraps(line: str, following: str, full: float) -> bool:
    if not line or not following or LIST_ITEM.match(following):
        return False
    if line[-1].isalpha() and following[0].islower():
        return True
    return len(line) + 1 + len(following.split()[0]) > full
