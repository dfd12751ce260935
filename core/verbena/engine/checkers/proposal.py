"""A change that a checker proposes for a sentence."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace

from verbena.text.tokens import Words


@dataclass(frozen=True)
class Proposal:
    """`options`, best first, could replace `words[start:end]`; a doubt with no fix has none.

    `features` decide the score. A rule's proposal has none, and gets its score from a second reading. Only a
    `certain` one, whose words are wrong in every context, needs no score to be shown. `rule` is set where the
    checker knows it better than the classifier of edits could.
    """

    start: int
    end: int
    options: tuple[Words, ...]
    features: dict[str, float] = field(default_factory=dict)
    rule: str | None = None
    certain: bool = False
    score: float = 1.0
    checker: str = ""
    # Set on reading again: the positions of the words whose doubt this fix takes away, and what it
    # gains in log-odds for making the sentence right.
    settles: frozenset[int] = frozenset()
    bonus: float = 0.0

    @property
    def places(self) -> range:
        """An insertion belongs to the word after it."""
        return range(self.start, max(self.end, self.start + 1))

    @property
    def growth(self) -> int:
        return len(self.options[0]) - (self.end - self.start)

    def applied_to(self, words: Words) -> Words:
        return words[: self.start] + self.options[0] + words[self.end :]


def without_options(proposals: Iterable[Proposal], is_bad: Callable[[Proposal], bool]) -> Iterator[Proposal]:
    """`is_bad` is asked of each option, as a proposal of its own. A proposal that has none left goes."""
    for fix in proposals:
        if options := tuple(each for each in fix.options if not is_bad(replace(fix, options=(each,)))):
            yield replace(fix, options=options)


def with_fixes(words: Words, fixes: Iterable[Proposal]) -> Words:
    """The words with all these fixes made. They must not overlap."""
    for fix in sorted(fixes, key=lambda fix: (fix.start, fix.end))[::-1]:
        words = fix.applied_to(words)
    return words
