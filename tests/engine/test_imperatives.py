"""Reading an order after a cue, with an encoder whose doubts the test sets."""

from dataclasses import replace

import pytest
from unread import ScriptedEncoder, unread

from verbena.engine.imperatives import with_imperatives_judged
from verbena.engine.settings import EngineSettings


class Encoder(ScriptedEncoder):
    """It knows of no missing word."""

    def encoding(self, words):
        encoding = super().encoding(words)
        insertions = encoding.insertions.copy()
        insertions[:, 0] = 0
        return replace(encoding, rows=(encoding.wrong,), insertions=insertions)


def judged(text, doubts):
    encoder, sentence = Encoder(doubts), unread(text)
    read = replace(sentence, encoding=encoder.encoding(sentence.words))
    [after] = with_imperatives_judged([read], encoder, EngineSettings())
    return after, encoder.seen


def test_each_word_keeps_its_place_when_the_cue_shows_a_wrong_verb():
    sentence, seen = judged("Borrow me a pen.", {"Please borrow": 0.9, "pen": 0.3})
    assert (seen, sentence.cue) == (["Please borrow me a pen."], ("Please",))
    assert sentence.doubts == pytest.approx([0.9, 0.01, 0.01, 0.3, 0.01, 0.01])
    assert len(sentence.encoding.insertions) == len(sentence.encoding.rows[0]) == len(sentence.doubts)


@pytest.mark.parametrize(
    "doubts", [{}, {"Please time": 0.9, "time the race began": 0.8}], ids=["no doubt", "the rest is worse"]
)
def test_the_plain_reading_stands(doubts):
    sentence, seen = judged("Time the race began.", doubts)
    assert (len(seen), sentence.cue, sentence.doubts[0]) == (1, (), pytest.approx(0.01))


@pytest.mark.parametrize("text", ["Work is hard.", "Thank you.", "Do the boys know?", "She left.", "Go"])
def test_only_what_may_be_an_order_is_read_twice(text):
    assert judged(text, {})[1] == []
