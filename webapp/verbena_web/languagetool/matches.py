"""Findings as LanguageTool's matches."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Container, Iterator
from dataclasses import replace
from typing import Any

import regex

from verbena.findings import Finding, Report
from verbena.grammar.points import title_for
from verbena_web.languagetool.document import Document, utf16_length
from verbena_web.languagetool.rules import describe

CONTEXT = 40
_NEXT_WORD = regex.compile(r"\s*+(?:[\w'’]+|\X)")
_PREVIOUS_WORD = regex.compile(r"(?r)(?:[\w'’]+|\X)\s*+")
_LINE_BREAKS = str.maketrans("\r\n\t", "   ")


def matches(document: Document, report: Report, rules: Container[str]) -> Iterator[dict[str, Any]]:
    text = document.text
    for finding in _visible(text, [finding for finding in report.findings if finding.rule in rules]):
        place = document.locate(finding.start, finding.end)
        if place is None:
            continue
        offset, length = place
        written = text[finding.start : finding.end]
        # A replacement that reached across markup would delete the markup.
        suggestions = finding.suggestions if length == utf16_length(written) else ()
        before = text[max(0, finding.start - CONTEXT) : finding.start]
        context = before + text[finding.start : finding.end + CONTEXT]
        sentence = report.sentences[bisect_right(report.sentences, finding.start, key=lambda s: s.start) - 1]
        rule = describe(finding.rule)
        yield {
            "message": finding.message,
            "shortMessage": title_for(finding.rule, finding.point),
            "offset": offset,
            "length": length,
            "replacements": [{"value": suggestion} for suggestion in suggestions],
            "context": {
                "text": context.translate(_LINE_BREAKS),
                "offset": utf16_length(before),
                "length": utf16_length(written),
            },
            "sentence": text[sentence.start : sentence.end],
            "type": {"typeName": "UnknownWord" if finding.kind == "spelling" else "Other"},
            "rule": rule,
            "ignoreForIncompleteSentence": finding.kind != "spelling",
            "contextForSureMatch": 0,
        }


def _visible(text: str, findings: list[Finding]) -> Iterator[Finding]:
    """Clients cannot underline nothing, so an insertion takes in a word beside it that is still free."""
    free_from = 0
    for index, finding in enumerate(findings, start=1):
        free_to = findings[index].start if index < len(findings) else len(text)
        shown = finding if finding.start < finding.end else _widened(text, finding, free_from, free_to)
        if shown:
            free_from = shown.end
            yield shown


def _widened(text: str, finding: Finding, free_from: int, free_to: int) -> Finding | None:
    at = finding.start
    before = _PREVIOUS_WORD.match(text, free_from, at)
    after = _NEXT_WORD.match(text, at, free_to)
    ends_a_word = not text[at : at + 1].isalnum()
    choices = (before, after) if ends_a_word else (after, before)
    word = next((choice for choice in choices if choice and choice[0].strip()), None)
    if word is None:
        return None
    start, end = word.span()
    suggestions = tuple(text[start:at] + suggestion + text[at:end] for suggestion in finding.suggestions)
    return replace(finding, start=start, end=end, suggestions=suggestions)
