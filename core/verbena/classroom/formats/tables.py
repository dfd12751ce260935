"""Rows of cells from a workbook, a CSV file or cells pasted from a spreadsheet."""

import csv
import re
import unicodedata
import warnings
from collections.abc import Iterable, Sequence
from contextlib import closing
from io import BytesIO, StringIO
from itertools import islice

import regex

from verbena.classroom.formats import limits
from verbena.classroom.formats.zipped import DAMAGED, open_zip, unpack
from verbena.errors import UnreadableFile

Cells = list[str]

SEPARATORS = ",;\t|"
MAX_ROWS = 5 * limits.MAX_ROSTER_NAMES
MAX_COLUMNS = 100
MAX_SHEETS = 50
MAX_CELL = 200

# What Excel's plain "CSV" is written in, by the computer's language. Nothing in the file says which.
CODE_PAGES = {
    "cp1252": "Western European",
    "cp1250": "Central European",
    "cp1251": "Cyrillic",
    "cp1254": "Turkish",
    "cp1253": "Greek",
    "cp1257": "Baltic",
    "cp1256": "Arabic",
    "cp1255": "Hebrew",
    "cp1258": "Vietnamese",
    "cp874": "Thai",
    "cp932": "Japanese",
    "gb18030": "Simplified Chinese",
    "cp950": "Traditional Chinese",
    "cp949": "Korean",
    "mac_roman": "Western European (Mac)",
    "cp850": "Western European (MS-DOS)",
}
# Rare in names: symbols, mixed scripts, three accented letters in a row, an accented capital inside a word.
ODD = regex.compile(
    r"[[^\p{L}\p{M}\s’]--\p{ASCII}]|[a-zA-Z][\p{L}--\p{Latin}]|[\p{L}--\p{Latin}][a-zA-Z]"
    r"|[\p{Latin}--\p{ASCII}]{3}|\p{Ll}[\p{Lu}--\p{ASCII}]",
    regex.V1,
)


def code_page_readings(data: bytes) -> dict[str, str]:
    """The different texts that the bytes can be, by code page, likeliest first. Empty for Unicode."""
    if b"\0" in data or data.decode(errors="ignore").encode() == data:
        return {}
    by_text: dict[str, str] = {}
    for code_page in CODE_PAGES:
        text = data.decode(code_page, errors="replace")
        if "\ufffd" not in text:
            by_text.setdefault(text, code_page)
    return {by_text[text]: text for text in sorted(by_text, key=lambda text: len(ODD.findall(text)))}


def csv_rows(text: str, separator: str) -> list[Cells]:
    text = re.sub(r'\A"?sep=.*', "", text)
    reader = csv.reader(StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        return _tidy_rows(reader)
    except csv.Error:
        raise UnreadableFile(f"Line {reader.line_num} is too long to be a row of a class list.") from None


def workbook_sheets(data: bytes) -> dict[str, list[Cells]]:
    """The rows of each visible sheet, by its name. The sheet that was open comes first."""
    # Imported late: openpyxl is slow to load, and only class lists need it.
    from openpyxl import load_workbook

    _refuse_other_archives(data)
    try:
        # Its warnings are about formatting, which is not read.
        with (
            warnings.catch_warnings(action="ignore"),
            closing(load_workbook(BytesIO(data), read_only=True, data_only=True)) as workbook,
        ):
            visible = [sheet for sheet in workbook.worksheets if sheet.sheet_state == "visible"]
            visible.sort(key=lambda sheet: sheet is not workbook.active)
            return {
                sheet.title: _tidy_rows(sheet.iter_rows(1, MAX_ROWS, 1, MAX_COLUMNS, values_only=True))
                for sheet in visible[:MAX_SHEETS]
            }
    except UnreadableFile:
        raise
    except Exception:  # On a malformed file openpyxl raises whatever its parser trips over.
        raise UnreadableFile(DAMAGED) from None


def _refuse_other_archives(data: bytes) -> None:
    with open_zip(data) as archive:
        if "xl/workbook.xml" not in archive.namelist():
            raise UnreadableFile("The file is not an Excel workbook. Save it as .xlsx, or paste its cells.")
        parts = archive.infolist()
        limits.refuse_larger(
            sum(p.file_size for p in parts), limits.MAX_FILE_BYTES, "The file's unpacked size"
        )
        limits.refuse_more_markup(b"".join(unpack(archive, part) for part in parts))


def _tidy_rows(rows: Iterable[Sequence[object]]) -> list[Cells]:
    tidied = ([_tidy(str(cell)) if cell else "" for cell in row[:MAX_COLUMNS]] for row in rows if any(row))
    filled = (row for row in tidied if any(map(str.isalnum, "".join(row))) or "??" in "".join(row))
    return list(islice(filled, MAX_ROWS))


def _tidy(cell: str) -> str:
    visible = re.sub("[\u200b\ufeff]", "", unicodedata.normalize("NFC", cell.strip()[:MAX_CELL]))
    return re.sub(r"[^\S\n]+", " ", visible).strip()
