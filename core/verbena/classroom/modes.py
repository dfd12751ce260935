"""How much help an assignment gives while the learner writes."""

from enum import StrEnum


class Mode(StrEnum):
    """From the least help to the most."""

    NONE = "none"
    HINTS = "hints"
    SUGGESTIONS = "suggestions"
