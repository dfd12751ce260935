"""The body text of Word and OpenDocument files, as it reads with tracked changes accepted."""

import re
from collections.abc import Iterable, Iterator
from zipfile import ZipFile

from lxml import etree
from lxml.etree import _Element as Element

from verbena.classroom.formats.limits import refuse_longer
from verbena.classroom.formats.zipped import DAMAGED, ENCRYPTED, open_zip, unpack
from verbena.errors import UnreadableFile

# Word for the web names the part document2.xml.
WORD_BODY = re.compile(r"word/document\d*\.xml")
WORD_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
# Deleted and moved-away text, settings, ruby glosses, and the second copy of each text box.
WORD_UNSEEN = {"del", "moveFrom", "pPr", "rPr", "rt", "Fallback"}

ODF_TEXT = "{urn:oasis:names:tc:opendocument:xmlns:text:1.0}"
ODF_CHARACTERS = {"tab": "\t", "line-break": "\n"}
ODF_UNSEEN = {"annotation", "tracked-changes", "note", "ruby-text", "title", "desc", "binary-data", "number"}
ODF_SPACE = re.compile(r"[ \t\r\n]+")


def read_office(data: bytes) -> str:
    with open_zip(data) as archive:
        names = archive.namelist()
        if word_body := next(filter(WORD_BODY.fullmatch, names), None):
            return _joined(_word_pieces(_parse(archive, word_body)))
        if "encrypted-package" in names or _lists_encrypted_parts(archive):
            raise UnreadableFile(ENCRYPTED)
        if "content.xml" in names:
            body = _parse(archive, "content.xml").find("{*}body/{*}text")
            if body is not None:
                return _joined(_odf_pieces(body, in_paragraph=False))
    raise UnreadableFile("The file is an archive, a spreadsheet or slides, not a text document.")


def _lists_encrypted_parts(archive: ZipFile) -> bool:
    manifest = "META-INF/manifest.xml"
    return manifest in archive.namelist() and b"encryption-data" in unpack(archive, archive.getinfo(manifest))


def _parse(archive: ZipFile, name: str) -> Element:
    parser = etree.XMLParser(resolve_entities=False, remove_comments=True, remove_pis=True)
    try:
        root = etree.fromstring(unpack(archive, archive.getinfo(name)), parser)
    except etree.XMLSyntaxError:
        raise UnreadableFile(DAMAGED) from None
    etree.strip_elements(root, etree.Entity, with_tail=False)
    return root


def _joined(pieces: Iterable[str]) -> str:
    kept, length = [], 0
    for piece in pieces:
        kept.append(piece)
        length += len(piece)
        refuse_longer(length - 1)
    return "".join(kept).removesuffix("\n")


def _word_pieces(element: Element) -> Iterator[str]:
    name = etree.QName(element).localname
    if name == "t":
        yield element.text or ""
    elif name in WORD_CHARACTERS:
        yield WORD_CHARACTERS[name]
    elif name not in WORD_UNSEEN:
        if name == "txbxContent":
            yield "\n"
        for child in element:
            yield from _word_pieces(child)
        if name == "p" and element.find("{*}pPr/{*}rPr/{*}del") is None:
            yield "\n"


def _odf_pieces(element: Element, in_paragraph: bool) -> Iterator[str]:
    name = etree.QName(element).localname
    if name == "s":
        count = element.get(f"{ODF_TEXT}c", "1")
        if not re.fullmatch(r"[0-9]{1,6}", count):
            raise UnreadableFile(DAMAGED)
        yield " " * int(count)
    elif name in ODF_CHARACTERS:
        yield ODF_CHARACTERS[name]
    elif name not in ODF_UNSEEN:
        paragraph = name in ("p", "h")
        has_text = paragraph or (in_paragraph and element.tag.startswith(ODF_TEXT))
        if name == "text-box":
            yield "\n"
        if has_text:
            yield ODF_SPACE.sub(" ", element.text or "")
        for child in element:
            yield from _odf_pieces(child, has_text)
            if has_text:
                yield ODF_SPACE.sub(" ", child.tail or "")
        if paragraph:
            yield "\n"
