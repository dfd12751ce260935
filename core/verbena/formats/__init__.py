"""The files that teachers and learners bring, and the files that they take away."""

from verbena.formats.corpus import Correction, ReviewedText, write_corpus
from verbena.formats.documents import SUFFIXES, read_document
from verbena.formats.feedback import Comment, write_feedback
from verbena.formats.limits import MAX_ARCHIVE_BYTES, MAX_FILE_BYTES
from verbena.formats.roster import read_roster
from verbena.formats.spreadsheet import write_csv
from verbena.formats.uploads import Refusal, Submission, UploadedFile, list_upload, read_upload

__all__ = [
    "MAX_ARCHIVE_BYTES",
    "MAX_FILE_BYTES",
    "SUFFIXES",
    "Comment",
    "Correction",
    "Refusal",
    "ReviewedText",
    "Submission",
    "UploadedFile",
    "list_upload",
    "read_document",
    "read_roster",
    "read_upload",
    "write_corpus",
    "write_csv",
    "write_feedback",
]
