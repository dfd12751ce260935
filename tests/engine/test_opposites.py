from types import SimpleNamespace

from hypothesis import given, settings
from hypothesis import strategies as st

from verbena.engine.evidence import Proposal
from verbena.engine.opposites import without_opposites

LEXICON = SimpleNamespace(knows=lambda word: True)
phrases = st.lists(st.sampled_from(["a", "A", "in", "on", "the", ","]), max_size=2).map(tuple)


def offered(wanted, sentences):
    """`wanted` maps a whole sentence to the one that a checker would turn it into."""

    def fixes(words):
        return [Proposal(0, len(words), "small-word", (wanted[words],))] if words in wanted else []

    def fixes_at(places):
        return [fixes(words) for words, _ in places]

    kept = without_opposites(sentences, [fixes(words) for words in sentences], fixes_at, LEXICON)
    return {words: fix.applied_to(words) for words, own in zip(sentences, kept, strict=True) for fix in own}


@given(phrases, phrases)
@settings(derandomize=True, max_examples=300, deadline=None)
def test_exactly_one_of_two_opposite_fixes_is_offered(one, other):
    if one != other:
        assert len(offered({one: other, other: one}, [one, other])) == 1
        assert offered({one: other}, [one, other]) == {one: other}


def test_the_fix_that_adds_a_word_or_a_capital_wins():
    for less, more in [(("cat",), ("a", "cat")), (("june",), ("June",))]:
        assert offered({less: more, more: less}, [less, more]) == {less: more}
