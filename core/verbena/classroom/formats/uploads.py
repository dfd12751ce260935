"""A teacher's bulk import: one document, or a .zip of them such as Moodle exports."""

import re
import unicodedata
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import PurePosixPath
from typing import NoReturn
from zipfile import ZipInfo

from verbena.classroom.formats import limits
from verbena.classroom.formats.documents import SAVE_AS, SUFFIXES, WEBPAGE_SUFFIXES, read_document
from verbena.classroom.formats.zipped import open_zip, unpack
from verbena.errors import UnreadableFile

# Moodle puts this at the start of a folder's name, or of the file's when folders are switched off.
MOODLE_PREFIX = re.compile(r"(?P<name>.+?)_(?P<number>\d+)_assignsubmission_")
CLUTTER = re.compile(r"(^|/)(__MACOSX/|\.[^./]|~\$|thumbs\.db$|desktop\.ini$)", re.IGNORECASE)
UTF8_NAME_FLAG = 0x800


@dataclass(frozen=True)
class Submission:
    path: str
    learner: str
    text: str


@dataclass(frozen=True)
class Refusal:
    path: str
    reason: str


@dataclass(frozen=True)
class UploadedFile:
    """A file that has been listed but not yet unpacked."""

    path: str
    learner: str
    content: Callable[[], bytes]

    def read(self) -> Submission | Refusal:
        try:
            data = self.content()
            suffix = PurePosixPath(self.path).suffix.lower()
            if suffix == ".zip":
                raise UnreadableFile("The file is a .zip inside a .zip. Import it by itself.")
            if suffix and suffix not in SUFFIXES + WEBPAGE_SUFFIXES:
                raise UnreadableFile(f"Verbena does not read {suffix} files. {SAVE_AS}")
            text = read_document(self.path, data)
            limits.refuse_longer(len(text))
        except UnreadableFile as error:
            return Refusal(self.path, str(error))
        return Submission(self.path, self.learner, text)


def read_upload(name: str, data: bytes) -> list[Submission | Refusal]:
    return [file.read() for file in list_upload(name, data)]


def list_upload(name: str, data: bytes) -> list[UploadedFile]:
    """An archive that cannot be opened is listed as one file, whose `read` gives the reason."""
    if not name.lower().endswith(".zip"):
        return [UploadedFile(name, _learner(name), lambda: data)]
    try:
        return _list_archive(data)
    except UnreadableFile as error:
        return [UploadedFile(name, "", partial(_refuse, str(error)))]


def _refuse(reason: str) -> NoReturn:
    raise UnreadableFile(reason)


def _list_archive(data: bytes) -> list[UploadedFile]:
    limits.refuse_larger(len(data), limits.MAX_ARCHIVE_BYTES, "The archive")
    archive = open_zip(data)
    named = ((_path(member), member) for member in archive.infolist())
    files = [(path, member) for path, member in named if not path.endswith("/") and not CLUTTER.search(path)]
    if not files:
        raise UnreadableFile("The archive is empty.")
    if len(files) > limits.MAX_ARCHIVE_FILES:
        raise UnreadableFile(f"The archive has too many files: the limit is {limits.MAX_ARCHIVE_FILES:,}.")
    unpacked = sum(member.file_size for _, member in files)
    limits.refuse_larger(unpacked, limits.MAX_UNPACKED_BYTES, "The archive's unpacked size")
    folders = {PurePosixPath(path).parent for path, _ in files}
    return [
        UploadedFile(path, _learner(path, len(folders) > 1), partial(unpack, archive, member))
        for path, member in files
    ]


def _path(member: ZipInfo) -> str:
    path = member.filename
    if not member.flag_bits & UTF8_NAME_FLAG:
        # macOS writes UTF-8 names without saying so.
        with suppress(UnicodeError):
            path = path.encode("cp437").decode()
    return path.replace("\\", "/")


def _learner(path: str, folder_for_each: bool = False) -> str:
    file = PurePosixPath(unicodedata.normalize("NFC", path))
    if moodle := next(filter(None, map(MOODLE_PREFIX.match, file.parts)), None):
        # With anonymous marking everybody is "Participant".
        name = f"Participant {moodle['number']}" if moodle["name"] == "Participant" else moodle["name"]
    else:
        name = (folder_for_each and file.parent.name) or file.stem
    return " ".join(name.replace("_", " ").split())
