"""The projector page, which reveals one sentence in steps."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from flask import Blueprint, abort, render_template, request, url_for

from verbena.findings import RULES, Alternative, Finding, Report, Sentence
from verbena.grammar.verb_notes import Note
from verbena_web.editor.responses import note_for
from verbena_web.engine import current_checker

MAX_SENTENCE = 1000

# Model-written.
EXAMPLES = (
    "I did a mistake in my English test.",
    "She said me that the shop was closed.",
    "Can you borrow me your dictionary?",
    "We had a wonderful time at the beach.",
    "I was late because I lost the train.",
    "My grandmother learned me how to cook.",
    "He go to work by bus every day.",
    "They passed the whole summer in Spain.",
)

blueprint = Blueprint("demo", __name__, url_prefix="/demo")


class Answer(NamedTuple):
    finding: Finding
    written: str
    verbs: Sequence[Alternative] = ()
    note: Note | None = None


@blueprint.get("")
def page() -> str:
    return render_demo(EXAMPLES)


def render_demo(
    examples: Sequence[str],
    title: str = "Find the mistake",
    check_url: str | None = None,
    headers: Mapping[str, str] | None = None,
) -> str:
    """The page with other examples. `check_url` names a view that returns `render_sentence()`."""
    return render_template(
        "demo/page.html",
        examples=examples,
        title=title,
        check_url=check_url or url_for("demo.render_sentence"),
        headers=headers or {},
    )


@blueprint.post("/sentence")
def render_sentence() -> str:
    """Every step for the form's `text`. Of several sentences, the least usual one is shown."""
    text = " ".join(request.form.get("text", "").split())
    if len(text) > MAX_SENTENCE:
        abort(413, f"This is too long for the projector. The limit is {MAX_SENTENCE:,} characters.")
    report = current_checker().check(text)
    if not report.sentences:
        abort(422, "Type a sentence first.")
    sentence = max(report.sentences, key=lambda sentence: sentence.score)
    findings = [found for found in report.findings if sentence.start <= found.start <= sentence.end]
    return render_template(
        "demo/sentence.html",
        sentence=sentence,
        pieces=list(_pieces(text, sentence, findings)),
        answers=[_answer(report, finding) for finding in findings],
        rules=RULES,
    )


def _answer(report: Report, finding: Finding) -> Answer:
    written = report.text[finding.start : finding.end].strip()
    if finding.kind != "verb":
        return Answer(finding, written)
    dropdown = current_checker().dropdown(report.text, finding.start, finding.end)
    return Answer(finding, written, dropdown.alternatives, note_for(dropdown))


def _pieces(text: str, sentence: Sentence, findings: Sequence[Finding]) -> Iterator[tuple[str, str]]:
    """The sentence cut at its marks, each piece with its CSS classes."""
    marks = [(f.start, f.end, f"{'gap' if f.start == f.end else 'mark'} kind-{f.kind}") for f in findings]
    marks += [
        (start, end, "doubted")
        for start, end in sentence.doubted
        if not any(found.start <= end and start <= found.end for found in findings)
    ]
    done = sentence.start
    for start, end, style in sorted(marks):
        yield text[done:start], ""
        yield text[start:end], style
        done = end
    yield text[done : sentence.end], ""
