"""When an exercise comes back. FSRS works it out from the learner's first tries, so no schedule is stored."""

from collections.abc import Iterable
from datetime import UTC, datetime, timedelta

from fsrs import Card, Rating, Scheduler

# Tomorrow's lesson may begin earlier in the day than today's.
EARLY_BY = timedelta(hours=8)

# No steps of a few minutes: a sentence that was just shown with its answer waits for another day.
_SCHEDULER = Scheduler(learning_steps=(), relearning_steps=(), enable_fuzzing=False)


def due_times(tries: Iterable[tuple[str, datetime, bool]]) -> dict[str, datetime]:
    """By exercise, from (exercise, time, whether it was right), oldest first. Times are UTC with no zone."""
    cards: dict[str, Card] = {}
    for exercise, time, correct in tries:
        card = cards.get(exercise) or Card(card_id=0)
        rating = Rating.Good if correct else Rating.Again
        cards[exercise], _ = _SCHEDULER.review_card(card, rating, time.replace(tzinfo=UTC))
    return {exercise: card.due.replace(tzinfo=None) - EARLY_BY for exercise, card in cards.items()}
