"""Rows of cells from a workbook, a CSV file or cells pasted from a spreadsheet."""

import csv
import re
import unicodedata
import warnings
from collections.abc import Iterable, Sequence
from contextlib import closing
from io import BytesIO, StringIO
from itertools import islice

from verbena.classroom.formats import limits
from verbena.classroom.formats.zipped import DAMAGED, open_zip, unpack
from verbena.errors import UnreadableFile

Cells = list[str]

SEPARATORS = ",;\t|"
MAX_ROWS = 5 * limits.MAX_ROSTER_NAMES
MAX_COLUMNS = 100
MAX_SHEETS = 50
MAX_CELL = 200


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
