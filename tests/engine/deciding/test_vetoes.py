"""The vetoes that are written in Python. The grammar points' files hold the tests of their allow patterns."""

from dataclasses import replace

import pytest
from unread import fix, results, unread

from verbena.engine.deciding.vetoes import VETOES, vetted
from verbena.text.story import Story


def allowed(sentence, *fixes):
    return results(sentence, vetted(sentence, fixes, VETOES.values()))


@pytest.mark.parametrize(
    ("text", "old", "new", "result"),
    [
        ("The team have won.", "have", "has", None),
        ("The boy have won.", "have", "has", "The boy has won."),
        ("The team go there yesterday.", "go", "went", "The team went there yesterday."),
        ("Then I have a shower.", "have", "had", None),
        ("Then he goes home.", "goes", "went", None),
        ("Then he go home.", "go", "went", "Then he went home."),
        ("Then I have a shower and left.", "have", "had", "Then I had a shower and left."),
        ("Follow @greenclub now.", "@greenclub", "us", None),
        ("She no like it.", "no like", "likes", None),
        ("You mustn't pay.", "mustn't", "must", None),
        ("You mustn't pay.", "mustn't", "needn't", "You needn't pay."),
        ("I can't barely see.", "can't", "can", "I can barely see."),
        ("If we live in log cabins I'll be glad.", "^log", "a", None),
        ("It is no the table.", "no", "on", "It is on the table."),
        ("I'll take you up at six.", "take", "pick up", "I'll pick you up at six."),
        ("Put your old coat off.", "Put", "Take off", "Take your old coat off."),
        ("Take the pen and stand up.", "Take", "Pick up", "Pick up the pen and stand up."),
        ("I don't never go.", "don't never", "never", "I never go."),
        ("We ate paneer.", "paneer", "panzer", None),
        ("Y'all came.", "Y'all", "I'll", None),
        ("We ate two kebab.", "kebab", "kebabs", "We ate two kebabs."),
        ("It is a ship.", "ship", "shit", None),
        ("I got an A in it.", "A in", "A on", "I got an A on it."),
        ("It is an error.", "error", "mistake", "It is a mistake."),
        ("He has the MBA.", "the", "a", "He has an MBA."),
        ("It is a intresting film.", "intresting", "interesting", "It is an interesting film."),
        ("She gave me a informations.", "informations", "information", "She gave me information."),
        ("A good advices helps.", "advices", "advice", "Good advice helps."),
        ("I have an homeworks today.", "an homeworks", "a homework", "I have homework today."),
        ("Ask at a informations desk.", "informations", "information", "Ask at an information desk."),
        ("The childrens' boots were wet.", "childrens", "children", "The children's boots were wet."),
        ("My freinds' boots were wet.", "freinds", "friends", "My friends' boots were wet."),
        ("The mens' coats.", "mens", "men", "The men's coats."),
        ("The girls' room is big.", "girls", "girl's", None),
        ("My parents ' car is red.", "parents", "parents '", None),
        ("They are late.", "are", "is", None),
        ("This advices are good.", "This", "These", None),
        ("These advices are good.", "advices", "advice", "This advice are good."),
        ("This music lessons are good.", "This", "These", "These music lessons are good."),
        ("I like this kind of films.", "this", "these", None),
        ("I came for helping you.", "helping", "to help", "I came to help you."),
        ("I is late.", "I is", "I's", None),
        ("I like a lot the idea of it.", "a lot the idea", "the idea a lot", None),
        ("I like a lot the idea.", "a lot the idea", "the idea a lot", "I like the idea a lot."),
        ("This are late.", "are", "is", "This is late."),
        ("We slept in log cabins.", "^log", "a", None),
        ("At night dog barks.", "^dog", "a", "At night a dog barks."),
        ("Ask about a baby's helth.", "helth", "health", "Ask about a baby's health."),
        ("It costs 12 ,50 euros.", ",", "", None),
        ("Open notes.txt now.", "notes.txt", "notes", None),
        ("It is a apples.", "a ", "an", None),
        ("I prefer old tents.", "^old", "an", None),
        ("I have sports car.", "^sports", "a", "I have a sports car."),
        ("I have few books.", "^few", "a", "I have a few books."),
        ("I hear you from you.", "you", "from", None),
        ("It is my bag.", "^my", "the", None),
    ],
)
def test_vetoes(text, old, new, result):
    assert allowed(unread(text), fix(text, old, new)) == ([result] if result else [])


def test_a_story_allows_a_past():
    text = "Then he goes home."
    assert allowed(unread(text, story=Story.BEFORE), fix(text, "goes", "went")) == ["Then he went home."]


def test_capitals_hide_names():
    text = "We crossed tower bridge."
    article = fix(text, "^tower", "the")
    assert allowed(unread(text, shouted=True), article) == []
    assert allowed(unread(text), article) == ["We crossed the tower bridge."]


def test_a_veto_takes_only_the_options_that_it_objects_to():
    sentence = unread("It is a ship.")
    proposal = replace(fix("It is a ship.", "ship", "shit"), options=(("shit",), ("shop",)))
    assert allowed(sentence, proposal) == ["It is a shop."]


def test_a_closing_quote_is_not_taken_for_an_apostrophe():
    text = "It says 'no childrens' here."
    [kept] = vetted(unread(text), [fix(text, "childrens", "children")], VETOES.values())
    assert kept.options == (("children",),)
