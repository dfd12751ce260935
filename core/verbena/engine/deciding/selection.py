"""Decides which proposals a learner sees."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import combinations, permutations

from verbena.engine.checkers.proposal import Proposal
from verbena.engine.deciding.clashes import REACH, puts_in_a_mistake
from verbena.grammar.words import ARTICLES
from verbena.text.tokens import Words, is_word


def threshold_of(proposal: Proposal) -> str:
    """A verb's score is for the underline, and any other for the fix, so they have a threshold each."""
    return "verb" if proposal.checker == "verb" else "fix"


def select(words: Words, proposals: list[Proposal], thresholds: Mapping[str, float]) -> list[Proposal]:
    """The best fixes, best first. Any of them can be accepted with any others."""

    def passes(fix: Proposal) -> bool:
        return fix.certain or fix.score >= thresholds[threshold_of(fix)]

    passing = list(filter(passes, proposals))
    proposals = [fix for fix in proposals if not any(_gives_way(words, fix, other) for other in passing)]
    # Among fixes that score alike, the one that makes the sentence right is the whole fix.
    ordered = sorted(proposals, key=lambda proposal: -proposal.score - proposal.bonus / 10)
    chosen: list[Proposal] = []
    for fix in ordered:
        if not (passes(fix) or fix.settles):
            continue
        rival = next((n for n, other in enumerate(chosen) if _are_rivals(words, fix, other)), None)
        if passes(fix) and rival is None and _fits_with(words, fix, chosen):
            chosen.append(fix)
        elif rival is not None and chosen[rival].start in fix.settles:
            # Each mends the other's mistake, so no doubt is left at this one's place.
            chosen[rival] = replace(chosen[rival], settles=chosen[rival].settles | set(fix.places))
    return chosen


def _gives_way(words: Words, fix: Proposal, other: Proposal) -> bool:
    """Whether a fix that sees one word or two yields to one that sees more.

    "Many informations" needs "a lot of information", and "he dont" needs "doesn't".
    """
    is_wider = set(fix.places) < set(other.places)
    if fix.checker == "spelling":
        return is_wider and set(fix.options[0]) <= set(other.options[0])
    if not fix.certain or not other.start <= fix.start < fix.end <= other.end:
        return False
    own, others = (" ".join(each.options[0]).lower() for each in (fix, other))
    is_other_fix = is_wider or (other.checker == "grammar" and own != others)
    wrong = set(words[fix.start : fix.end]) - set(fix.options[0])
    return is_other_fix and wrong.isdisjoint(other.options[0])


def _are_rivals(words: Words, fix: Proposal, better: Proposal) -> bool:
    """Whether two fixes overlap, or mend the same mistake."""
    if not set(fix.places).isdisjoint(better.places):
        return True
    if fix.applied_to(words) == better.applied_to(words) or _repeats(words, fix, better):
        return True
    if any(
        one.rule == "verb-choice" and one.end == other.start == other.end
        for one, other in permutations((fix, better))
    ):
        return True  # "Said me" needs "told" or "to", but not both.
    # "This shoes" needs "these" or "shoe", but not both.
    return better.start in fix.settles or fix.start in better.settles


def _repeats(words: Words, fix: Proposal, better: Proposal) -> bool:
    """Whether both put in, or take out, the same word close together: "is still is" keeps one "is"."""

    def changed(one: Proposal) -> set[tuple[str, int]]:
        counts = Counter(word.lower() for word in one.options[0])
        counts.subtract(word.lower() for word in words[one.start : one.end])
        is_swap = not counts.total()
        return {(w, n) for w, n in counts.items() if n and is_word(w) and w not in ARTICLES and not is_swap}

    return _gap(fix, better) <= 1 and bool(changed(fix) & changed(better))


def _fits_with(words: Words, fix: Proposal, chosen: Sequence[Proposal]) -> bool:
    """A learner, or a teacher who confirms a group of marks, may accept any subset."""
    near = [other for other in chosen if _gap(fix, other) <= REACH]
    subsets = (subset for size in range(len(near)) for subset in combinations(near, size + 1))
    return not any(puts_in_a_mistake(words, [fix, *subset]) for subset in subsets)


def _gap(one: Proposal, other: Proposal) -> int:
    return max(one.start - other.end, other.start - one.end)
