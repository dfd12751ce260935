"""The rules that are written in Python. The grammar points' files hold the tests of their patterns."""

import pytest
from unread import lexicon, results, unread

from verbena.engine.checkers.rules import RULE_CHECKERS


def proposed(rule, text):
    sentence = unread(text)
    return results(sentence, RULE_CHECKERS[rule](lexicon(), sentence))


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("A apple and an pear.", ["An apple and an pear.", "A apple and a pear."]),
        ("Take vitamin A every day, or a or b, an istory.", []),
        ('I got a A, a "old" one.', ['I got an A, a "old" one.', 'I got a A, an "old" one.']),
        ("It is a $80 ticket.", ["It is an $80 ticket."]),
    ],
)
def test_a_or_an(text, fixed):
    assert proposed("a or an", text) == fixed


def test_ordinal_endings():
    assert proposed("ordinal endings", "1st 2nd 3rd 4th 11th 12th 13th 101st 111th 1,000th 22ND 4x4") == []
    wrong = {
        "22th": "22nd",
        "3st": "3rd",
        "11st": "11th",
        "112nd": "112th",
        "21TH": "21ST",
        "1,001th": "1,001st",
    }
    assert {word: proposed("ordinal endings", word)[0] for word in wrong} == wrong


def test_a_weight_in_stones_is_no_ordinal():
    assert proposed("ordinal endings", "He weighed 12st on the 3th.") == ["He weighed 12st on the 3rd."]


@pytest.mark.parametrize(
    ("text", "fixed"),
    [
        ("I have a nine-years-old cousin.", ["I have a nine-year-old cousin."]),
        ("It is a 10-minutes walk.", ["It is a 10-minute walk."]),
        ("My cousin is nine-years-old now.", []),
        ("They need a two-thirds majority.", []),
        ("It is a two-class system, with a well-wishers fund.", []),
    ],
)
def test_a_measure_before_a_noun_has_no_plural(text, fixed):
    assert proposed("plural units", text) == fixed


def test_a_small_word_that_stands_twice_loses_one():
    assert proposed("repeated words", "The the bus that that man had had went to to town.") == [
        "The bus that that man had had went to to town.",
        "The the bus that that man had had went to town.",
    ]


def test_a_patterns_fix_of_a_first_word_gets_a_capital():
    assert proposed("apostrophes, fix 1", "thats why i didnt.") == [
        "That's why i didnt.",
        "thats why i didn't.",
    ]


@pytest.mark.parametrize(
    ("clause", "typed", "right"),
    [
        ("They live here", "isn't it", "don't they"),
        ("She likes music", "isn't she", "doesn't she"),
        ("He can drive", "doesn't he", "can't he"),
        ("You went to the party", "don't you", "didn't you"),
        ("She isn't angry", "isn't she", "is she"),
        ("He never eats meat", "doesn't he", "does he"),
        ("We have met before", "isn't it", "haven't we"),
        ("You have a car", "isn't it", "don't you"),
        ("You'll help me", "don't you", "won't you"),
        ("I'm late", "isn't it", "aren't I"),
        ("There are two", "isn't it", "aren't there"),
        ("Your parents were there", "isn't it", "weren't they"),
        ("Your sister speaks French", "isn't she", "doesn't she"),
        ("Well, you like it", "isn't it", "don't you"),
        ("The children like it", "isn't it", "don't they"),
        ("My brother plays football", "isn't it", "doesn't he"),
        ("Tom and Ann are late", "isn't it", "aren't they"),
        ("Everybody knows that", "isn't it", "don't they"),
        ("Nobody came", "didn't they", "did they"),
        ("This is your bag", "isn't this", "isn't it"),
        ("He likes dogs", "doesn't him", "doesn't he"),
        ("He cut his finger", "isn't it", "didn't he"),
        ("She's eaten it", "didn't she", "hasn't she"),
        ("She's got a dog", "isn't she", "hasn't she"),
        ("You won't go", "won't you", "will you"),
        ("Let's go home", "don't we", "shall we"),
        ("Tom is from Spain", "isn't it", "isn't he"),
        ("Maria likes jazz", "isn't it", "doesn't she"),
        ("Mrs Okafor teaches maths", "isn't it", "doesn't she"),
        ("Mr Brown works here", "isn't it", "doesn't he"),
        ("The train leaves at six", "isn't it", "doesn't it"),
        ("The film was good", "isn't it", "wasn't it"),
        ("Your teacher is strict", "isn't it", "isn't he"),
        ("Tom's car is red", "doesn't it", "isn't it"),
        ("Your sister's friends came", "isn't it", "didn't they"),
        ("If it rains, we will stay", "isn't it", "won't we"),
        ("You'll call me when you are there", "isn't it", "won't you"),
        ("The shop's closed", "isn't it", None),
        ("Your mother's retired", "isn't she", None),
        ("The food served here tastes good", "doesn't it", None),
        ("The bill is high", "isn't it", None),
        ("Santa Maria is pretty", "isn't it", None),
        ("Tom is a common name", "isn't it", None),
        ("The driver was Tom", "wasn't it", None),
        ("Tom's late", "isn't he", None),
        ("Mr Smith works here", "doesn't she", "doesn't he"),
        ("There is a bank", "isn't it", "isn't there"),
        ("London is big", "isn't it", None),
        ("Victoria is near Vancouver", "isn't it", None),
        ("Her name is Anna", "isn't it", None),
        ("The winner is Tom", "isn't it", None),
        ("The baby is asleep", "isn't it", None),
        ("The team won", "didn't they", None),
        ("The news is good", "isn't it", None),
        ("Ten miles is a long way", "isn't it", None),
        ("Your teacher is strict", "isn't she", None),
        ("We should go because it's late", "isn't it", None),
        ("It's nice when they come", "isn't it", None),
        ("When it rains", "doesn't it", None),
        ("They was late", "weren't they", None),
        ("There is two cats", "aren't there", None),
        ("We ought to go", "shouldn't we", None),
        ("You'd better hurry", "hadn't you", None),
        ("They arrived in no time", "didn't they", None),
        ("You sit down", "won't you", None),
        ("The film was good", "wasn't it", None),
        ("You have a car", "haven't you", None),
        ("She's gone", "hasn't she", None),
        ("You put it there", "didn't you", None),
        ("You're Greek", "are you", None),
        ("I like it", "don't you", None),
        ("You must be tired", "aren't you", None),
        ("I think it's late", "isn't it", None),
        ("You know the shop is shut", "isn't it", None),
        ("She like music", "doesn't she", None),
        ("Open the door", "won't you", None),
        ("Nice day", "isn't it", None),
    ],
)
def test_question_tags(clause, typed, right):
    assert proposed("question tags", f"{clause}, {typed}?") == ([f"{clause}, {right}?"] if right else [])


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("You went there isn't it?", "You went there, didn't you?"),
        ("You like it, isn't it, Sam?", "You like it, don't you, Sam?"),
        ('"You are tired, isn\'t it?" she asked.', '"You are tired, aren\'t you?" she asked.'),
    ],
)
def test_a_tag_is_found_wherever_it_stands(text, right):
    assert proposed("question tags", text) == [right]
