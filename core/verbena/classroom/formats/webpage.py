"""The text of an essay that was typed into Moodle's own editor, which exports it as HTML."""

import re
from html.parser import HTMLParser

BLOCKS = {"p", "div", "li", "tr", "td", "th", "blockquote", "pre", "h1", "h2", "h3", "h4", "h5", "h6"}
UNSEEN = {"script", "style", "title"}


class _TextCollector(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.lines: list[list[str]] = [[]]
        self.hidden = False

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.hidden = tag in UNSEEN
        if tag in BLOCKS or tag == "br":
            self.lines.append([])

    def handle_endtag(self, tag: str) -> None:
        self.hidden = False
        if tag in BLOCKS:
            self.lines.append([])

    def handle_data(self, data: str) -> None:
        if not self.hidden:
            self.lines[-1].append(data)


def read_webpage(html: str) -> str:
    collector = _TextCollector()
    collector.feed(html)
    collector.close()
    lines = (re.sub(r"[ \t\r\n]+", " ", "".join(pieces)).strip() for pieces in collector.lines)
    return "\n".join(filter(None, lines))
