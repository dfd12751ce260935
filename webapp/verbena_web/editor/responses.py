"""Answers to the editor's requests. The caller decides who may ask."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict
from itertools import chain, islice
from typing import Any

from flask import Response, abort, jsonify, render_template, request

from verbena.classroom.writing.hints import without_answer
from verbena.errors import NotAVerb
from verbena.findings import Dropdown, Finding, Report, Usage
from verbena.grammar.points import title_for
from verbena.grammar.verb_notes import Note, usage_note
from verbena.text.tokens import split_words
from verbena_web.engine import current_checker
from verbena_web.failures import log_without_text
from verbena_web.languages import N_
from verbena_web.languages.choosing import language
from verbena_web.languages.language import Language
from verbena_web.languages.markup import false_friend
from verbena_web.languages.own_notes import note_on
from verbena_web.languages.text import explanation, with_english_marked
from verbena_web.scheduling import Busy
from verbena_web.spans import read_span, read_text

_NEARBY = 100  # Characters on each side of a verb.
_WORD_CHOICES = frozenset({"verb-choice", "word-choice", "preposition"})


def check_response(hints: bool = False, keep: Callable[[Report], Report] = lambda part: part) -> Response:
    """Check the posted `{"text"}`, one JSON line for each part as it is ready, then `{"done": true}`.

    With `hints`, no answer leaves the server. `keep` filters each part, outside the request's context.
    """
    text = read_text(posted())
    parts = current_checker().stream(text)
    # Taken now, so that a refusal still gets its own status.
    first, into = list(islice(parts, 1)), language()

    def lines() -> Iterator[str]:
        seen = []
        try:
            for part in map(keep, chain(first, parts)):
                seen.append(part)
                yield json.dumps(_part_json(text, part, hints, into)) + "\n"
            yield json.dumps({"done": True, "english": Report.joined(text, seen).english}) + "\n"
        except Busy:  # The missing last line tells the editor to try again.
            return
        except Exception as error:
            log_without_text(error)

    # Waitress closes the connection after a streamed answer, and most answers have only one part.
    whole = all(part.sentences and part.sentences[-1].end >= len(text.rstrip()) for part in first)
    body = "".join(lines()) if whole else lines()
    return Response(body, mimetype="application/x-ndjson", headers={"X-Accel-Buffering": "no"})


def reveal_response(keep: Callable[[Report], Report] = lambda report: report) -> Response:
    """The whole finding at the posted `{"text", "start", "end"}`."""
    text, start, end = read_span(posted())
    for finding in keep(current_checker().check(text)).findings:
        if (finding.start, finding.end) == (start, end):
            return jsonify(_mark_json(text, finding, False, language()))
    abort(404, N_("There is nothing to change here now."))


def dropdown_response() -> str:
    """The choices for the word at the form's `text`, `start` and `end`, as HTML."""
    offsets = {name: request.form.get(name, type=int) for name in ("start", "end")}
    text, start, end = read_span({"text": request.form.get("text"), **offsets})
    friend = false_friend(text[start:end])
    try:
        dropdown = current_checker().dropdown(text, start, end)
    except NotAVerb:
        if not friend:
            raise
        dropdown = Dropdown(start, end, "", Usage(), ())
    note = note_for(text, dropdown)
    return render_template("editor/dropdown.html", dropdown=dropdown, note=note, false_friend=friend)


def note_for(text: str, dropdown: Dropdown) -> Note | None:
    """The usage note on the written verb and its best alternative."""
    if dropdown.word_class != "verb" or not dropdown.alternatives:
        return None
    start, end, best = dropdown.start, dropdown.end, dropdown.alternatives[0]
    written = " ".join([dropdown.lemma, *text[start:end].split()[1:]])
    suggested = " ".join([best.lemma, *best.text.split()[1:]])
    before, after = split_words(text[:start][-_NEARBY:]), split_words(text[end:][:_NEARBY])
    return usage_note(written, suggested, before, after)


def posted() -> Mapping[str, object]:
    try:
        fields = request.get_json()
    except RecursionError:
        fields = None
    if not isinstance(fields, dict):
        abort(400, "Send a JSON object.")
    return fields


def _part_json(text: str, part: Report, hints: bool, into: Language) -> dict[str, Any]:
    sentences = [
        {"start": s.start, "end": s.end, "strong": s.strong, "doubted": s.doubted, "foreign": not s.flagged}
        | ({"failed": True} if s.skipped == "failed" else {})
        for s in part.sentences
        if s.flagged or s.is_unchecked
    ]
    return {
        "end": max((sentence.end for sentence in part.sentences), default=0),
        "sentences": sentences,
        "findings": [_mark_json(text, finding, hints, into) for finding in part.findings],
    }


def _mark_json(text: str, finding: Finding, hints: bool, into: Language) -> dict[str, Any]:
    """A choice of word comes with any note on a false friend. In a hint, that would give the answer."""
    fields = finding_json(finding, hints, into)
    if hints or not (finding.rule in _WORD_CHOICES or finding.kind == "wording"):
        return fields
    if note := note_on(text[finding.start : finding.end], into.translations.false_friends):
        fields["friend"] = {"text": with_english_marked(note.text, {}, into), "english": note.english}
    return fields


def finding_json(finding: Finding, hints: bool, into: Language) -> dict[str, Any]:
    shown = without_answer(finding) if hints else finding
    fields = {**asdict(shown), "title": title_for(shown.rule, shown.point)}
    if not into.is_english:
        texts = {"title": fields["title"], "message": shown.message}
        fields["translated"] = {name: explanation(text, into) for name, text in texts.items()}
    return {**fields, "hint": bool(finding.suggestions)} if hints else fields
