"""What can be told about words without the encoder."""

import pytest

from verbena.text.morphology import reshaped
from verbena.text.offensive import is_offensive
from verbena.text.sounds import indefinite_article
from verbena.text.story import Story, stories
from verbena.text.tokens import split_words


@pytest.mark.parametrize(
    ("article", "words"),
    [
        (
            "an",
            "apple hour honest heir umbrella unimportant uninteresting onion ugly usher MBA FBI SMS x-ray",
        ),
        ("an", "8 80 11 18-year-old 18,000 11th e-mail F MP3 HTML upper urgent Oscar"),
        ("a", "house European university useful one-way once usual unique unanimous UFO U-turn US ukulele"),
        ("a", "1 110 180 100 BBC DVD TV year Ukrainian euro uniform"),
        (None, "historic herb NASA SIM FAQ 1800 école ("),
    ],
)
def test_a_or_an_goes_by_sound(article, words):
    assert {word: indefinite_article(word) for word in words.split()} == dict.fromkeys(words.split(), article)


@pytest.mark.parametrize(
    ("word", "form", "result"),
    [
        ("easy", "JJR", "easier"),
        ("bigger", "JJS", "biggest"),
        ("taller", "JJ", "tall"),
        ("easy", "adverb", "easily"),
        ("terrible", "adverb", "terribly"),
        ("good", "adverb", "well"),
        ("happily", "adjective", "happy"),
        ("fully", "adjective", "full"),
        ("family", "adjective", None),
    ],
)
def test_degree_and_word_class(word, form, result):
    assert reshaped(word, form) == result


def test_offensive_words_are_told_from_their_innocent_neighbours():
    assert all(map(is_offensive, ["Shit", "fucking", "bitches", "pissed", "raped", "half-assed", "retarded"]))
    innocent = "class assess pass grape title spices cocktail Essex therapist rapping document cumin sixty"
    assert list(filter(is_offensive, innocent.split())) == []


def test_a_story_needs_the_past_before_and_no_present_after():
    def middle(*texts):
        return stories(list(map(split_words, texts)))[1]

    assert middle("We went out.", "It rains.", "We came home.") == Story.AROUND
    assert middle("We went out.", "It rains.") == Story.BEFORE
    assert middle("We went out.", "It rains.", "I am wet.") == Story.NONE
    assert middle("I have closed it.", "It rains.", "We came home.") == Story.NONE


def test_handles_tags_and_broken_words_are_one_token():
    assert split_words("Ask @greenclub or #trees for infor-\r\nmation") == (
        *("Ask", "@greenclub", "or", "#trees", "for", "infor-mation"),
    )
