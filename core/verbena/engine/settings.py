"""The engine's hand-set numbers. Scores are calibrated with these, so a model carries its own copy."""

from __future__ import annotations

from dataclasses import dataclass

from verbena.text.tokens import Words


@dataclass(frozen=True)
class EngineSettings:
    # A word's doubt from which fixes are proposed for it, and the chance from which a label is one of them.
    least_doubt: float = 0.2
    least_label: float = 0.03
    labels_a_place: int = 4
    # A guessed word that is spelt or said almost like the written one is so many times likelier.
    slip_odds: float = 10.0
    # Log-odds of a wrong verb from which a masked pass is spent on it, and the same in a short sentence.
    doubted_verb: float = -0.6
    doubted_verb_if_short: float = -1.4
    # A sentence is otherwise right when fewer other wrong words than this are to be expected in it.
    hardly_any: float = 0.4

    # The chance of the best respelling from which an unknown word need not be hidden too.
    clear_respelling: float = 0.7
    # A hidden unknown word is guessed from so many words a side. Its respelling needs this log-probability
    # there, and `fit_a_slip` more for each further letter or sound that differs.
    spelling_reach: int = 5
    least_fit: float = -19.0
    fit_a_slip: float = 5.5
    # A lower-case non-word close to a word with this count in 50 million is marked whatever its score.
    everyday_count: int = 60
    # Under this doubt it may be a rare word ("as was his wont"), so its respelling must also fit this well.
    no_doubt: float = 0.1
    good_fit: float = -4.0

    # An unknown word is not split where that leaves this doubt in a half: "parkour" is not "park our".
    bad_split: float = 0.5

    # No fix is read again from this score. Under it, a verb swap is from `promising`, and a change of order
    # from `promising_move`, in a window of `reach` words a side.
    sure: float = 0.66
    promising: float = 0.34
    promising_move: float = 0.2
    reach: int = 4
    # Where a short sentence is otherwise right, its best `tries` fixes are read again from a lower score.
    short_sentence: int = 13
    long_shot: float = 0.1
    tries: int = 3
    # A fix makes a short sentence right when its doubt goes from the first of these to under the second.
    # Examiners' habits decide the scores, so such a fix, which a teacher expects, gains this in log-odds.
    clearly_wrong: float = 0.45
    clearly_right: float = 0.2
    makes_right: float = 0.6
    # The usual tense always reads better than a rarer one, so a change of tense needs more doubt for that.
    # Another form of the same verb depends on no meaning, and needs less.
    clearly_wrong_tense: float = 0.65
    clearly_wrong_form: float = 0.25
    # A rule's fix scores 0.5 when it makes the doubt so many times smaller.
    rule_fall: float = 2.0
    # Two fixes mend the same mistake when one leaves less than this share of the other's doubt.
    explained_away: float = 0.35
    # The chance from which a second change, seen on reading again, is made part of a fix.
    completes: float = 0.6

    # A long sentence's draft has the fixes that score this much.
    drafted: float = 0.4
    # A draft seldom moves a score far, so only one between these is open. Reading costs time by the word, and
    # is worth so many words for each open score.
    hopeless: float = 0.4
    beyond_doubt: float = 0.55
    words_an_open_score: int = 20

    # "Try this" also makes the fixes that score this much, which are too often wrong to underline.
    less_sure: float = 0.35

    # A mark with no fix spreads to the words beside it that have this doubt.
    spreads: float = 0.5
    # What a verb needs to be offered after the best one.
    least_verb_probability: float = 0.03

    def is_short(self, sentence: Words) -> bool:
        return len(sentence) <= self.short_sentence
