"""Verdicts on part of a sentence: on one of the engine's marks, or on words that the teacher has selected."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from verbena.classroom.edits import Edit, edits_between
from verbena.classroom.review import CheckedSentence, Decision, ReviewSentence, Verdict, WordComment, in_order


def with_mark_decided(line: ReviewSentence, mark: Edit, upheld: Edit | None) -> Verdict:
    """`upheld` is the mark, or the mark with the teacher's own fix. None says that the words are right."""
    verdict = _so_far(line)
    edits = in_order([*verdict.edits, upheld]) if upheld else verdict.edits
    if verdict.outcome is Decision.CORRECTED or upheld not in (None, mark):
        outcome = Decision.CORRECTED
    else:
        outcome = Decision.CONFIRMED if edits else Decision.DISMISSED
    undecided = tuple(other for other in verdict.undecided if other != mark)
    return replace(verdict, outcome=outcome, edits=edits, undecided=undecided)


def with_fix(sentence: str, mark: Edit, fix: str) -> Edit | None:
    """The mark with the teacher's words for the engine's. None if they are what the learner wrote."""
    wrong = sentence[mark.start : mark.end]
    if fix == (mark.replacement or "").strip() and mark.replacement is not None:
        return mark
    if fix == wrong.strip():
        return None
    # One fix serves "Freind" and "freind".
    if mark.start == 0 and wrong[:1].isupper():
        fix = fix[:1].upper() + fix[1:]
    # The spaces that an insertion brings, or a deletion takes, are kept around the new words.
    model = wrong or mark.replacement or ""
    if fix[:1].isalnum():
        glued = not wrong and sentence[: mark.start][-1:].isalnum()
        fix = " " * (glued or model.startswith(" ")) + fix
    if fix and (model.endswith(" ") or not wrong) and sentence[mark.end :][:1].isalnum():
        fix += " "
    return Edit(mark.start, mark.end, fix, "wording")


def with_words_corrected(line: ReviewSentence, start: int, end: int, correction: str) -> Verdict:
    """The correction takes the place of the marks that it touches. The others stay as they are."""
    before, after = line.text[:start], line.text[end:]
    if not correction:
        # Words that are taken out take one space with them.
        before, after = (before, after[1:]) if after.startswith(" ") else (before.removesuffix(" "), after)
    new = edits_between(line.text, before + correction + after, line.engine.edits)
    verdict = _so_far(line)
    if not new:
        return verdict

    def untouched(edits: Iterable[Edit]) -> list[Edit]:
        return [edit for edit in edits if not any(clash(edit, other) for other in new)]

    return replace(
        verdict,
        outcome=Decision.CORRECTED,
        edits=in_order([*untouched(verdict.edits), *new]),
        undecided=tuple(untouched(verdict.undecided)),
    )


def with_words_commented(line: ReviewSentence, start: int, end: int, comment: str) -> Verdict:
    """Replaces the comment on just these words. An empty one removes it."""
    verdict = _so_far(line)
    others = [each for each in verdict.word_comments if (each.start, each.end) != (start, end)]
    added = [WordComment(start, end, comment)] if comment else []
    return replace(verdict, word_comments=tuple(sorted([*others, *added])))


def joined(text: str, lines: Sequence[ReviewSentence]) -> ReviewSentence:
    """Neighbouring sentences as one, with all their feedback, for a correction that runs across them."""
    if len(lines) == 1:
        return lines[0]
    start, end = lines[0].start, lines[-1].end
    parts = [(_so_far(line), line.start - start) for line in lines]
    verdict = Verdict(
        text[start:end],
        Decision.CORRECTED,
        tuple(edit.moved(shift) for part, shift in parts for edit in part.edits),
        " ".join(part.comment for part, _ in parts if part.comment),
        tuple(edit.moved(shift) for part, shift in parts for edit in part.undecided),
        tuple(
            WordComment(each.start + shift, each.end + shift, each.text)
            for part, shift in parts
            for each in part.word_comments
        ),
    )
    return ReviewSentence(verdict.sentence, CheckedSentence(start, end), verdict)


def _so_far(line: ReviewSentence) -> Verdict:
    return line.verdict or Verdict(line.text, Decision.COMMENTED, undecided=line.open_marks)


def clash(one: Edit, other: Edit) -> bool:
    same_place = (one.start, one.end) == (other.start, other.end)
    return same_place or (one.start < other.end and other.start < one.end)
