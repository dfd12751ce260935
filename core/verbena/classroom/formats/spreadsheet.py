"""CSV that spreadsheets open with the right letters and without running anything."""

import csv
import re
from collections.abc import Iterable, Sequence
from io import StringIO

Cell = str | int | float | None

# A spreadsheet set to semicolons ignores our quotes, and starts a cell after each semicolon or line end.
FORMULA_START = re.compile(r'(?:\A|(?<=[;\r\n]))(?=[ \t"]*[=+\-@＝＋－＠])|\A(?=[\t\r\n])')


def write_csv(header: Sequence[str], rows: Iterable[Sequence[Cell]]) -> bytes:
    out = StringIO()
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    for row in (header, *rows):
        writer.writerow(FORMULA_START.sub("'", cell) if isinstance(cell, str) else cell for cell in row)
    # Without the byte-order mark Excel assumes the system's old code page.
    return out.getvalue().encode("utf-8-sig", errors="replace")
