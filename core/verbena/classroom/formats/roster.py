"""Learners' names from a class list that a spreadsheet saved as CSV."""

import csv
import re
import unicodedata
from io import StringIO

from verbena.classroom.formats.documents import OLD_OFFICE_SIGNATURE
from verbena.classroom.formats.limits import MAX_ROSTER_BYTES, MAX_ROSTER_NAMES, refuse_larger
from verbena.classroom.formats.plain import decode
from verbena.classroom.formats.zipped import ZIP_SIGNATURES
from verbena.errors import UnreadableFile

Row = list[str]

SEPARATORS = ",;\t|"
ROWS_ABOVE_HEADER = 20
# Headings are compared in lower case, without spaces or punctuation.
HEADINGS = {
    "nickname": "nickname nick displayname",
    "full": "fullname studentname studentsname learnername pupilname nombrecompleto nomcomplet nomecompleto"
    " фио 氏名 姓名",
    "first": "firstname firstnames givenname forename studentfirstname vorname prénom prenom imię имя 名",
    "last": "lastname surname familyname studentlastname nachname apellido apellidos cognome sobrenome"
    " nazwisko фамилия 姓",
    "name": "name names nom nombre nome naam 名前 이름",
    "person": "student students learner learners pupil pupils schüler élève alumno estudiante aluno",
}
ROLES = {heading: role for role, headings in HEADINGS.items() for heading in headings.split()}
# What Central European and old Mac letters turn into when they are read as Western ones.
GARBLED = re.compile("[£¥³¹¾¿ƒ‡‰\ufffd]")
SUMMARIES = {"total", "totals", "average", "count", "sum"}


def read_roster(data: bytes) -> list[str]:
    """The names in the file's order, repeats included. Raises UnreadableFile."""
    refuse_larger(len(data), MAX_ROSTER_BYTES)
    if data.startswith((*ZIP_SIGNATURES, OLD_OFFICE_SIGNATURE)):
        raise UnreadableFile("The file is a workbook, not CSV. Choose Save As, then CSV UTF-8.")
    text = re.sub(r'\A"?sep=.*', "", decode(data))
    rows = max((_rows(text, separator) for separator in SEPARATORS), key=_fit)
    header = _header(rows)
    names = _names_without_header(rows) if header is None else _names_under(rows[header], rows[header + 1 :])
    if not names:
        raise UnreadableFile("The file has no names in it.")
    if len(names) > MAX_ROSTER_NAMES:
        raise UnreadableFile(f"The list is too long: the limit is {MAX_ROSTER_NAMES:,} names.")
    if any("\n" in name for name in names):
        raise UnreadableFile(
            'A name runs over several rows. Look for a quotation mark (") that is not closed.'
        )
    if garbled := next(filter(GARBLED.search, names), None):
        raise UnreadableFile(f"The letters of “{garbled[:40]}” look garbled. Save the list as CSV UTF-8.")
    return names


def _rows(text: str, separator: str) -> list[Row]:
    reader = csv.reader(StringIO(text, newline=None), delimiter=separator, skipinitialspace=True)
    try:
        rows = [[_tidy(cell) for cell in row] for row in reader]
    except csv.Error:
        raise UnreadableFile(f"Line {reader.line_num} is too long to be a row of a class list.") from None
    return [row for row in rows if any(map(str.isalnum, "".join(row))) and not re.match(r"#\s*\w+ ", row[0])]


def _tidy(cell: str) -> str:
    visible = re.sub("[\u200b\ufeff]", "", unicodedata.normalize("NFC", cell))
    return re.sub(r"[^\S\n]+", " ", visible).strip()


def _key(cell: str) -> str:
    return re.sub(r"[\W_]", "", cell.casefold())


def _fit(rows: list[Row]) -> tuple[int, int]:
    """The right separator splits the header most finely or, failing that, splits the most rows."""
    header = _header(rows)
    return (0, sum(len(row) > 1 for row in rows)) if header is None else (len(rows[header]), 0)


def _header(rows: list[Row]) -> int | None:
    """The fullest row with a heading in it, since a title such as "Students" may stand above."""
    top = rows[: ROWS_ABOVE_HEADER + 1]
    headed = [number for number, row in enumerate(top) if any(_key(cell) in ROLES for cell in row)]
    return max(headed, key=lambda number: sum(map(bool, rows[number])), default=None)


def _names_under(header: Row, rows: list[Row]) -> list[str]:
    roles = [ROLES.get(_key(cell)) for cell in header]
    names = []
    for row in rows:
        if len(header) == 1:  # "Silva, Ana", typed without quotes
            row = [", ".join(filter(None, row))]
        cells = {role: cell for role, cell in reversed(list(zip(roles, row, strict=False))) if role and cell}
        repeats_header = all(_key(cell) in ROLES for cell in cells.values())
        if not repeats_header and _key(next(filter(None, row))) not in SUMMARIES:
            names.append(_name(cells))
    return names


def _name(cells: dict[str, str]) -> str:
    if whole := cells.get("nickname") or cells.get("full"):
        return whole
    first, last, name = (cells.get(role, "") for role in ("first", "last", "name"))
    # "Name" is the given name beside "Surname", and the family name beside "Vorname".
    if name and not (first and last):
        if first in name.split() or last in name.split():
            return name
        first, last = (first, name) if first else (name, last)
    return f"{first} {last}".strip() or cells["person"]


def _names_without_header(rows: list[Row]) -> list[str]:
    filled = [sum(map(bool, row)) for row in rows]
    if 2 * filled.count(1) < len(rows):  # a table, so a lone cell at the top is its title
        rows = rows[next(number for number, count in enumerate(filled) if count > 1) :]
    wordy = [[cell for cell in row if any(map(str.isalpha, cell)) and "@" not in cell] for row in rows]
    if unclear := next((cells for cells in wordy if len(cells) > 1), None):
        raise UnreadableFile(
            f"It is not clear which column has the names (“{unclear[0][:40]}” or “{unclear[1][:40]}”). "
            "Add a first row with the heading Name, or First name and Last name."
        )
    return [cells[0] for cells in wordy if cells]
