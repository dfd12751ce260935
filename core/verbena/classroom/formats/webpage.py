"""The text of an essay that was typed into Moodle's or Canvas's own editor, which export it as HTML."""

import re

from lxml import etree

from verbena.classroom.formats.limits import MAX_MARKUP, refuse_more_markup

BLOCKS = {"p", "div", "li", "tr", "td", "th", "blockquote", "pre", "h1", "h2", "h3", "h4", "h5", "h6"}
UNSEEN = {"script", "style", "title"}
# Lower than for XML, since the parser searches all the open tags whenever one closes that was never opened.
MAX_HTML_MARKUP = MAX_MARKUP // 10


class _TextCollector:
    """A parser target: lxml calls these methods and builds no tree."""

    def __init__(self) -> None:
        self.lines: list[list[str]] = [[]]
        self.hidden = False

    def start(self, tag: str, attributes: object) -> None:
        self.hidden = tag in UNSEEN
        if tag in BLOCKS or tag == "br":
            self.lines.append([])

    def end(self, tag: str) -> None:
        self.hidden = False
        if tag in BLOCKS:
            self.lines.append([])

    def data(self, data: str) -> None:
        if not self.hidden:
            self.lines[-1].append(data)

    def close(self) -> None:
        pass


def read_webpage(html: str) -> str:
    markup = html.encode()
    refuse_more_markup(markup, MAX_HTML_MARKUP)
    collector = _TextCollector()
    # Without huge_tree, the text would end at a large pasted picture.
    parser = etree.HTMLParser(target=collector, encoding="utf-8", huge_tree=True)  # type: ignore[arg-type]
    etree.fromstring(markup, parser)
    lines = (re.sub(r"[ \t\r\n]+", " ", "".join(pieces)).strip() for pieces in collector.lines)
    return "\n".join(filter(None, lines))
