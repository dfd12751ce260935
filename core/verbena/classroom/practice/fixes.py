"""Noticing that a learner has mended a marked mistake, whether by a click or by retyping."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from verbena.classroom.edits import Edit, corrected
from verbena.classroom.practice.exercises import MAX_SENTENCE_CHARACTERS
from verbena.findings import Report

MAX_WATCHED = 300
# Every combination of a sentence's fixes is looked for, so only its first few take part.
MAX_COMBINED = 4
_SENTENCE_ENDS = tuple(".!?\"”’')")


def mended_forms(sentence: str, edits: Sequence[Edit]) -> Iterator[str]:
    """The sentence with some of these edits made, the most first."""
    fixes = [edit for edit in edits if edit.replacement is not None][:MAX_COMBINED]
    for count in range(len(fixes), 0, -1):
        for chosen in combinations(fixes, count):
            yield corrected(sentence, chosen)


class FixWatcher:
    """Remembers one essay's marked sentences, by how each would read once it is mended."""

    def __init__(self) -> None:
        self._marked: dict[str, str] = {}

    def watch(self, report: Report) -> None:
        """A sentence that is still being typed is left out: it would make a poor exercise."""
        marked = dict(self._marked)
        for span in report.sentences:
            sentence = report.text[span.start : span.end]
            finished = sentence.endswith(_SENTENCE_ENDS) or report.text.startswith("\n", span.end)
            if not finished or len(sentence) > MAX_SENTENCE_CHARACTERS:
                continue
            choices = [
                [Edit(f.start, f.end, fix, f.rule).moved(-span.start) for fix in f.suggestions]
                for f in report.findings
                if f.suggestions and span.start <= f.start and f.end <= span.end
            ]
            forms = [*mended_forms(sentence, [edits[0] for edits in choices])]
            forms += [corrected(sentence, [edit]) for edits in choices for edit in edits]
            for form in forms:
                marked.pop(form, None)
                marked[form] = sentence
        self._marked = dict(list(marked.items())[-MAX_WATCHED:])

    def take_fixes(self, text: str) -> list[tuple[str, str]]:
        """The marked sentences that `text` now has in a mended form, before and after. Each is given once."""
        marked = self._marked
        fixes = {old: new for new, old in marked.items() if new in text and old not in text}
        self._marked = {new: old for new, old in marked.items() if old not in fixes}
        return list(fixes.items())
