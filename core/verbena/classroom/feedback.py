"""Verdicts as the learner gets them back: numbered notes on spans of the essay."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

from verbena.classroom.edits import Edit, carried, diagnose
from verbena.classroom.review import Decision, ReviewSentence, Verdict, proposal
from verbena.findings import Report
from verbena.grammar.points import title_for


@dataclass(frozen=True)
class FeedbackNote:
    number: int
    start: int
    end: int
    label: str
    advice: str
    reason: str = ""
    point: str | None = None

    @property
    def message(self) -> str:
        return f"{self.label}: {self.advice} {self.reason}".strip()


def advice(sentence: str, edit: Edit) -> str:
    wrong = sentence[edit.start : edit.end].strip()
    if edit.replacement is None:
        whole = wrong == sentence.strip()
        return "Look at this sentence again." if whole else f"Look again at “{wrong or '…'}”."
    right = edit.replacement.strip()
    if not wrong:
        return f"Add “{right}”." if right else "Check the spaces here."
    return f"Change “{wrong}” to “{right}”." if right else f"Take out “{wrong}”."


def notes(lines: Iterable[ReviewSentence]) -> list[FeedbackNote]:
    """Only what the teacher has decided: a flag that nobody reviewed is not handed back."""
    found: list[FeedbackNote] = []
    for line in lines:
        if line.verdict is None:
            continue
        for edit in line.verdict.edits:
            span = edit.moved(line.start)
            rule, point, reason = diagnose(line.text, edit)
            words = title_for(rule, point), advice(line.text, edit), reason if point else ""
            found.append(FeedbackNote(len(found) + 1, span.start, span.end, *words, point))
        if line.verdict.comment:
            found.append(FeedbackNote(len(found) + 1, line.start, line.end, "Comment", line.verdict.comment))
    return found


def respecting(report: Report, verdicts: Iterable[Verdict]) -> Report:
    """Without the marks that the teacher has rejected, so that they do not come back during a revision."""
    judged = {verdict.sentence: verdict for verdict in verdicts if verdict.outcome is not Decision.COMMENTED}
    sentences, findings = [], list(report.findings)
    for sentence in report.sentences:
        if verdict := judged.get(report.text[sentence.start : sentence.end]):
            upheld = {edit.moved(sentence.start) for edit in verdict.edits}
            findings = [
                f for f in findings if not sentence.start <= f.start <= sentence.end or proposal(f) in upheld
            ]
            flagged = sentence.flagged and bool(upheld)
            sentence = replace(sentence, flagged=flagged, strong=sentence.strong and flagged, doubted=())
        sentences.append(sentence)
    return Report(report.text, tuple(sentences), tuple(findings))


def still_open(given: Sequence[FeedbackNote], reviewed: str, revised: str) -> list[FeedbackNote]:
    """The notes whose words the learner has not yet changed, with offsets into the revised text."""
    spans = carried([(note.start, note.end) for note in given], reviewed, revised)
    return [replace(n, start=span[0], end=span[1]) for n, span in zip(given, spans, strict=True) if span]
