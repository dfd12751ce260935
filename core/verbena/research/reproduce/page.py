"""Puts generated tables into a Markdown page, between marks, and leaves its prose alone."""

from __future__ import annotations

import re
from collections.abc import Mapping

_BLOCK = re.compile(r"<!-- generated: ([\w-]+) -->.*?<!-- end -->", re.DOTALL)


def fill(page: str, blocks: Mapping[str, str]) -> str:
    """A marked block that has no new content keeps its old one."""
    return _BLOCK.sub(lambda mark: _marked(mark[1], blocks[mark[1]]) if mark[1] in blocks else mark[0], page)


def bare_page(blocks: Mapping[str, str]) -> str:
    sections = (
        f"## {name.replace('-', ' ').capitalize()}\n\n{content}\n" for name, content in blocks.items()
    )
    return "\n".join(["# Results of `verbena reproduce`\n", *sections])


def _marked(name: str, content: str) -> str:
    return f"<!-- generated: {name} -->\n\n{content}\n\n<!-- end -->"
