"""For text that is not Unicode: the ways to read it, of which the teacher picks one."""

import re

import regex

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


def sample_of(text: str) -> str:
    """The words that differ between code pages."""
    words = dict.fromkeys(word for word in re.split(r'[ ,;|"\t\r\n]+', text) if not word.isascii())
    return ", ".join(words)[:100]
