"""What changed between one hand-in and the next."""

from collections.abc import Sequence

from rapidfuzz import fuzz, process

from verbena.classroom.review import ReviewSentence

MIN_SIMILARITY = 60
# How many sentences away an earlier version is looked for, which keeps a long essay's cost in step with it.
REACH = 25


def earlier_versions(
    old: Sequence[ReviewSentence], new: Sequence[ReviewSentence]
) -> dict[int, ReviewSentence]:
    """By its start, each new sentence's old self: the same words, else the closest that is now gone."""
    by_text = {line.text: line for line in old}
    kept = {line.text for line in new}
    gone = [line for line in old if line.text not in kept]
    changed = [line for line in new if line.text not in by_text]
    found = {line.start: by_text[line.text] for line in new if line.text in by_text}
    for index, line in enumerate(changed):
        middle = index * len(gone) // len(changed)
        near = gone[max(middle - REACH, 0) : middle + REACH]
        texts = [each.text for each in near]
        if best := process.extractOne(line.text, texts, scorer=fuzz.ratio, score_cutoff=MIN_SIMILARITY):
            found[line.start] = near[best[2]]
    return found
