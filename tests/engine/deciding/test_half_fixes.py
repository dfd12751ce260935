from dataclasses import replace

import pytest
from unread import fix

from verbena.engine.deciding.half_fixes import whole_fixes
from verbena.text.tokens import split_words


@pytest.mark.parametrize(
    ("text", "old", "new", "is_half"),
    [
        ("I wish I didn't say that.", "say", "said", True),
        ("I wish I didn't say that.", "didn't", "hadn't", True),
        ("I wish I didn't say that.", "didn't say", "hadn't said", False),
        ("We could never finish it.", "finish", "finished", True),
        ("We couldn't never finished it.", "couldn't", "could", False),
        ("It is a film which I've seen on Monday.", "I've", "I", True),
        ("It is a film which I've seen on Monday.", "I've seen", "I saw", False),
        ("She is interested to buy the house.", "to", "in", True),
        ("She is interested to buy the house.", "to buy", "in buying", False),
        ("He is to work today.", "to", "at", False),
        ("Has she saw it?", "saw", "seen", False),
        ("He didn't put it back yet.", "didn't", "hasn't", False),
    ],
)
def test_half_a_fix_is_told_from_a_whole_one(text, old, new, is_half):
    proposed = [fix(text, old, new)]
    assert list(whole_fixes(split_words(text), proposed)) == ([] if is_half else proposed)


def test_a_later_option_takes_the_place_of_half_a_fix():
    text = "We could colaborated."
    both = replace(fix(text, "colaborated", "collaborated"), options=(("collaborated",), ("collaborate",)))
    assert [each.options for each in whole_fixes(split_words(text), [both])] == [(("collaborate",),)]


@pytest.mark.parametrize(
    "text", ["I wish I didn't say that yesterday.", "I wish I didn't eat so much last night."]
)
def test_half_a_fix_is_not_offered(engine, text):
    offered = {each for finding in engine.check(text).findings for each in finding.suggestions}
    assert offered.isdisjoint({"said", "eaten", "hadn't"})
