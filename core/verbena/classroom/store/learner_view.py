"""A hand-in as its writer may see it."""

from functools import cached_property

from verbena.classroom import focus, hints
from verbena.classroom.feedback import FeedbackNote
from verbena.classroom.review import ReviewSentence
from verbena.classroom.store.reviews import MarkedHandIn


class LearnerView(MarkedHandIn):
    """Whatever a learner is shown or given is made from this, so that no withheld answer can get into it."""

    @classmethod
    def of(cls, work: MarkedHandIn) -> "LearnerView":
        return cls(work.hand_in, work.verdicts, accepted=work.accepted)

    @cached_property
    def lines(self) -> list[ReviewSentence]:
        return self._whole.lines if self.gives_answers else hints.places_only(self._whole.lines)

    @cached_property
    def engine_lines(self) -> list[ReviewSentence]:
        assignment, lines = self.essay.assignment, self._whole.engine_lines
        if assignment.focus_only:
            lines = focus.lines_on(assignment.focus, lines)
        return lines if self.gives_answers else hints.places_only(lines)

    @cached_property
    def notes(self) -> list[FeedbackNote]:
        return self._whole.notes if self.gives_answers else hints.hinted_notes(self._whole.lines)

    @cached_property
    def _whole(self) -> MarkedHandIn:
        return MarkedHandIn(self.hand_in, self.verdicts, accepted=self.accepted)
