import pytest
from unread import lexicon

from verbena.engine.spelling.candidates import NearWords
from verbena.text.offensive import is_offensive


@pytest.fixture(scope="module")
def near():
    return NearWords(lexicon())


@pytest.mark.parametrize(
    ("typed", "offered", "never"),
    [
        ("unuseful", "useless", "useful"),
        ("unhonest", "dishonest", "honest"),
        ("swimed", "swam", "swimmer"),
        ("puppys", "puppies", "puppets"),
        ("therties", "thirties", "twenties"),
        ("thirtys", "thirties", "thirty"),
        ("begginer", "beginner", "beggar"),
        ("thort", "short", "Thor"),
    ],
)
def test_a_respelling_keeps_the_meaning(near, typed, offered, never):
    candidates = near.candidates(typed, opens=False)
    assert (offered,) in candidates
    assert (never,) not in candidates


@pytest.mark.parametrize(("typed", "never"), [("unrecycling", "recycling"), ("unforgetting", "unforgiving")])
def test_a_coined_opposite_is_not_respelt_as_another_word(near, typed, never):
    assert (never,) not in near.candidates(typed, opens=False)


@pytest.mark.parametrize(("typed", "innocent"), [("shitt", "shirt"), ("bich", "rich"), ("damm", "damp")])
def test_nothing_offensive_is_a_candidate(near, typed, innocent):
    words = [word for candidate in near.candidates(typed, opens=False) for word in candidate]
    assert innocent in words
    assert list(filter(is_offensive, words)) == []


@pytest.mark.parametrize("length", [127, 128, 300])
def test_a_very_long_word_has_no_near_words(near, length):
    assert near.candidates("a" * length, opens=False) == []
