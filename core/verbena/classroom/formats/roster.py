"""Learners' names from a class list. Where the list is unclear, the teacher's choices settle it."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain

import regex

from verbena.classroom.formats import tables
from verbena.classroom.formats.code_pages import code_page_readings, sample_of
from verbena.classroom.formats.documents import OLD_OFFICE_SIGNATURE
from verbena.classroom.formats.limits import MAX_ROSTER_BYTES, MAX_ROSTER_NAMES, refuse_larger
from verbena.classroom.formats.plain import decode
from verbena.classroom.formats.tables import Cells
from verbena.classroom.formats.zipped import ZIP_SIGNATURES
from verbena.errors import UnreadableFile

Columns = tuple[int, ...]

ROWS_ABOVE_HEADER = 20
# Headings are compared in lower case, without spaces or punctuation.
HEADINGS = {
    "nickname": "nickname nick displayname",
    "full": "fullname studentname studentsname learnername pupilname nombrecompleto nomcomplet nomecompleto"
    " nombreyapellidos apellidosynombre фио 氏名 姓名",
    "first": "firstname firstnames givenname forename studentfirstname vorname prénom prenom voornaam imię"
    " jméno имя 名",
    "last": "lastname surname familyname studentlastname nachname familienname nomdefamille apellido"
    " apellidos primerapellido apellido1 apellidopaterno cognome sobrenome achternaam nazwisko příjmení"
    " фамилия 姓",
    "second last": "segundoapellido apellido2 apellidomaterno",
    "name": "name names nom nombre nombres nome naam 名前 이름",
    "person": "student students learner learners pupil pupils schüler élève alumno estudiante aluno",
    "other": "email emailaddress id",
}
ROLES = {heading: role for role, headings in HEADINGS.items() for heading in headings.split()}
# Rows that are about the class: "Teacher: …", "Total 25", and those that Canvas and Google Classroom add.
NOT_A_LEARNER = re.compile(
    r"#.*|[^\d:]+[:：].*|(totals?|average|count|sum|date|points( possible)?|class|group)\b[\W\d]*(\d\w?)?"
    r"|(total\W+)?\d+ (students|learners|pupils)|total (number|students|learners|pupils)\b.*"
    r"|student, test|test student|(class )?teacher",
    re.IGNORECASE | re.DOTALL,
)
# What a name looks like once a program has lost its letters: "Zo?", "ZoÃ«".
GARBLED = regex.compile(r"[?\ufffd\x80-\x9f£¥³¹¾¿ƒ‡‰]|[ÃÄÅÐÑ][\xa1-\xbf\u2018-\u203a]")
LIST_MARK = re.compile(r"(\d{1,3}[.)]|[•*-]) ")
FAMILY_NAME_FIRST = re.compile(r"([^,]+), ?+(?![JS]r\b)([^,\d]+)")


@dataclass(frozen=True)
class ListChoices:
    encoding: str = ""
    sheet: str = ""
    columns: Columns = ()


@dataclass(frozen=True)
class ListedName:
    """`doubt` says why the row is probably not to be added as it stands."""

    name: str
    doubt: str = ""


@dataclass(frozen=True)
class ClassList:
    """`names` is empty while the encoding or the columns are still to be chosen."""

    chosen: ListChoices
    names: Sequence[ListedName] = ()
    # What there is to choose from. Code pages and columns come with a sample.
    encodings: Mapping[str, str] = field(default_factory=dict)
    sheets: Sequence[str] = ()
    columns: Mapping[int, str] = field(default_factory=dict)


def read_class_list(data: bytes, choices: ListChoices) -> ClassList:
    """The names come in the file's order, repeats included. Raises UnreadableFile."""
    refuse_larger(len(data), MAX_ROSTER_BYTES)
    if data.startswith(OLD_OFFICE_SIGNATURE):
        raise UnreadableFile(
            "The file is an old or encrypted workbook. Save it as .xlsx, or paste its cells."
        )
    if data.startswith((b"%PDF-", rb"{\rtf")):
        raise UnreadableFile("The file is a document, not a spreadsheet. Copy the names and paste them.")
    if data.startswith(ZIP_SIGNATURES):
        sheets = tables.workbook_sheets(data)
        headed = (sheet for sheet, rows in sheets.items() if _header(rows) is not None)
        sheet = choices.sheet if choices.sheet in sheets else next(chain(headed, sheets), "")
        found = replace(_read_rows(sheets.get(sheet, []), replace(choices, sheet=sheet)), sheets=list(sheets))
    elif readings := code_page_readings(data):
        samples = {code_page: sample_of(text) for code_page, text in readings.items()}
        if choices.encoding not in readings:
            return ClassList(ListChoices(), encodings=samples)
        found = replace(_read_rows(_split(readings[choices.encoding]), choices), encodings=samples)
    else:
        found = _read_rows(_split(decode(data)), choices)
    if not found.names and len(found.columns) < 2 and len(found.sheets) < 2:
        raise UnreadableFile("The list has no names in it.")
    return found


def _split(text: str) -> list[Cells]:
    rows = max((tables.csv_rows(text, separator) for separator in tables.SEPARATORS), key=_fit)
    header = _header(rows)
    if header is not None and len(rows[header]) == 1:  # "Silva, Ana", typed without quotes
        return [[", ".join(filter(None, row))] for row in rows]
    return rows


def _fit(rows: list[Cells]) -> tuple[int, int]:
    """The right separator splits the header most finely or, failing that, splits the most rows."""
    header = _header(rows)
    return (0, sum(len(row) > 1 for row in rows)) if header is None else (len(rows[header]), 0)


def _role(cell: str) -> str | None:
    return ROLES.get(re.sub(r"[\W_]", "", cell.casefold()))


def _is_header(row: Cells) -> bool:
    """Nick is a name too, so it takes another heading to make him one."""
    return any(_role(cell) and cell.casefold() != "nick" for cell in row)


def _header(rows: list[Cells]) -> int | None:
    """The fullest row with a heading in it, since a title such as "Students" may stand above."""
    headed = [number for number, row in enumerate(rows[: ROWS_ABOVE_HEADER + 1]) if _is_header(row)]
    return max(headed, key=lambda number: sum(map(bool, rows[number])), default=None)


def _read_rows(rows: list[Cells], choices: ListChoices) -> ClassList:
    width = max(map(len, rows), default=0)
    rows = [row + [""] * (width - len(row)) for row in rows]
    if (at := _header(rows)) is not None:
        titles, header, body = rows[:at], rows[at], rows[at + 1 :]
    else:
        filled = [sum(map(bool, row)) for row in rows]
        is_table = 2 * filled.count(1) < len(rows)  # so a lone cell at the top is its title
        start = next(number for number, count in enumerate(filled) if count > 1) if is_table else 0
        titles, header, body = rows[:start], [""] * width, rows[start:]
    people = [row for row in body if not _is_about_the_class(row)]
    columns = {
        column: ": ".join(filter(None, [header[column], ", ".join(cells[:2])]))
        for column in range(width)
        if (cells := [row[column] for row in people if row[column]])
    }
    picked = tuple(column for column in choices.columns if column in columns)
    sources = [picked] if picked else _headed_columns(header, people) or _only_wordy_column(people)
    names = [ListedName(next(filter(None, row)), "Above the list") for row in titles] if sources else []
    for row in body:
        name = next(filter(None, (_name(row, source) for source in sources)), "")
        if name and not (row == header or all(_role(cell) for cell in row if cell) and _is_header(row)):
            names.append(ListedName(name, _doubt(name, row)))
    if len(names) > MAX_ROSTER_NAMES:
        raise UnreadableFile(f"The list is too long: the limit is {MAX_ROSTER_NAMES:,} names.")
    return ClassList(replace(choices, columns=sources[0] if sources else ()), names, columns=columns)


def _is_about_the_class(row: Cells) -> bool:
    first, *others = filter(None, row)
    return first.endswith(":") or bool(NOT_A_LEARNER.fullmatch(first) and not any(map(_is_wordy, others)))


def _headed_columns(header: Cells, rows: list[Cells]) -> list[Columns]:
    """The sets of columns that can make a name, best first. Each row uses the first that it fills."""
    where = {_role(cell): column for column, cell in reversed(list(enumerate(header)))}
    parts = ["first", "last", "second last"]
    # "Name" is the given name beside "Surname", the family name beside "Vorname", or else the whole name.
    if "name" in where and ("first" in where) != ("last" in where):
        other = where["first" if "first" in where else "last"]
        is_whole = 2 * sum(row[other] in row[where["name"]].split() for row in rows) > len(rows)
        halves = ["first", "name"] if "first" in where else ["name", "last", "second last"]
        parts = [] if is_whole else halves
    options = (["nickname"], ["full"], parts, ["name"], ["person"])
    sources = (tuple(where[role] for role in roles if role in where) for roles in options)
    return [source for source in sources if any(_name(row, source) for row in rows)]


def _only_wordy_column(rows: list[Cells]) -> list[Columns]:
    wordy = [[column for column, cell in enumerate(row) if _is_wordy(cell)] for row in rows]
    if any(len(columns) > 1 for columns in wordy):
        return []
    return [(column,) for column in sorted({columns[0] for columns in wordy if columns})]


def _is_wordy(cell: str) -> bool:
    """Not a number, an address, or a label such as 9B."""
    is_label = len(cell) <= 4 and any(map(str.isdigit, cell))
    return any(map(str.isalpha, cell)) and "@" not in cell and not is_label


def _name(row: Cells, columns: Columns) -> str:
    name = " ".join(filter(None, (row[column] for column in columns)))
    name = name[mark.end() :] if (mark := LIST_MARK.match(name)) else name
    turned = FAMILY_NAME_FIRST.fullmatch(name) if len(columns) == 1 else None
    return f"{turned[2]} {turned[1]}" if turned else name


def _doubt(name: str, row: Cells) -> str:
    is_teacher = "teacher" in map(str.casefold, row)
    if "\n" in name:
        return 'Runs over several lines. If these are several names, look for a " that is not closed'
    if GARBLED.search(name):
        return "Some letters were lost before the list came here. Correct them, or use the .xlsx file"
    if _is_about_the_class(row) or is_teacher or NOT_A_LEARNER.fullmatch(name):
        return "Does not look like a learner"
    return ""
