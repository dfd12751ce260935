"""The engine's hand-set numbers. Scores are calibrated with these, so a model carries its own copy."""

from __future__ import annotations

from dataclasses import dataclass


@dataclass(frozen=True)
class EngineSettings:
    # A word's doubt from which fixes are proposed for it, and the chance from which a label is one of them.
    least_doubt: float = 0.2
    least_label: float = 0.03
    labels_a_place: int = 4
    # Log-odds of a wrong verb from which a masked pass is spent on it.
    doubted_verb: float = -1.4
    # A sentence is otherwise right when fewer other wrong words than this are to be expected in it.
    hardly_any: float = 0.4

    # A hidden unknown word is guessed from so many words a side. Its respelling needs this log-probability
    # there, and `fit_a_slip` more for each further letter or sound that differs.
    spelling_reach: int = 5
    least_fit: float = -19.0
    fit_a_slip: float = 5.5
    # A lower-case non-word close to a word with this count in 50 million is mended by rule, with this score.
    everyday_count: int = 60
    plain_slip: float = 0.8

    # Fixes that score between these two are read again, in a window of `reach` words a side.
    promising: float = 0.34
    sure: float = 0.56
    reach: int = 5
    # A short sentence is cheap to read, so its best `tries` fixes are, over a wider range of scores.
    short_sentence: int = 13
    long_shot: float = 0.08
    surest: float = 0.7
    tries: int = 3
    # A fix makes a short sentence right when its doubt goes from the first of these to under the second.
    # Examiners' habits decide the scores, so such a fix, which a teacher expects, gains this in log-odds.
    clearly_wrong: float = 0.45
    clearly_right: float = 0.2
    makes_right: float = 1.2
    # Two fixes mend the same mistake when one leaves less than this share of the other's doubt.
    explained_away: float = 0.35
    # The chance from which a second change, seen on reading again, is made part of a fix.
    completes: float = 0.6

    # A mark with no fix spreads to the words beside it that have this doubt.
    spreads: float = 0.5
    # A second option is offered when it scores this share of the first.
    runner_up: float = 0.3
    least_verb_probability: float = 0.01
