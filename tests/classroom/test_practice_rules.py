import random
from datetime import datetime, timedelta

import pytest
from doubles import FakeChecker

from verbena.classroom.edits import Edit, corrected, edits_between
from verbena.classroom.practice.answers import Outcome, mark
from verbena.classroom.practice.exercises import Exercise, from_edit, from_lesson, from_report
from verbena.classroom.practice.fixes import FixWatcher
from verbena.classroom.practice.spacing import due_times
from verbena.grammar.points import POINTS
from verbena.text.tokens import split_words

CHECKER = FakeChecker()


def exercise(wrong, right) -> Exercise:
    (edit,) = edits_between(wrong, right)
    return from_edit(wrong, edit)


def test_every_item_takes_its_answers_and_refuses_its_mistake():
    for point in POINTS.values():
        for item in from_lesson(point):
            pair = item.pair
            for typed in (*pair.answers, pair.right):
                assert mark(item, typed, CHECKER)[0] is Outcome.RIGHT, (pair, typed)
            for typed in (pair.mistake, pair.wrong):
                assert mark(item, typed, CHECKER)[0] is Outcome.UNCHANGED, (pair, typed)


MISTAKE = ("I did a mistake.", "I made a mistake.")


@pytest.mark.parametrize(
    ("sentences", "typed", "outcome"),
    [
        (MISTAKE, " Made. ", "right"),
        (MISTAKE, "ｍａｄｅ", "right"),
        (MISTAKE, "i made a mistake", "right"),
        (MISTAKE, "committed", "also-right"),
        (MISTAKE, "ate", "unsure"),
        (MISTAKE, " \u200b", "empty"),
        (MISTAKE, "DID.", "unchanged"),
        (MISTAKE, "?", "wrong"),
        (MISTAKE, "made becuase", "wrong"),
        (MISTAKE, "banana", "unsure"),
        (MISTAKE, "I", "unsure"),
        (MISTAKE, "сделал", "unsure"),
        (MISTAKE, "The sun shines.", "unsure"),
        (MISTAKE, "The weather is very nice today.", "too-long"),
        (MISTAKE, "made " * 500, "too-long"),
        # The checker does not see this mistake, so its silence says nothing.
        (("We live at Rome.", "We live in Rome."), "on", "unsure"),
        (("I left becuase it rained.", "I left because it rained."), "becase", "unsure"),
        (("He is teacher.", "He is a teacher."), "a", "right"),
        (("He is teacher.", "He is a teacher."), "the teacher", "also-right"),
        (("He don't care.", "He doesn't care."), "does not", "right"),
        (("He don't care.", "He doesn't care."), "doesn’t", "right"),
        (("I love italian food.", "I love Italian food."), "ITALIAN", "unchanged"),
        (("Is it far.", "Is it far?"), "far", "unsure"),
        (("Is it far.", "Is it far?"), "far?", "right"),
    ],
    ids=lambda value: value[:20] if isinstance(value, str) else "",
)
def test_how_an_answer_is_marked(sentences, typed, outcome):
    assert mark(exercise(*sentences), typed, CHECKER)[0] == outcome


@pytest.mark.parametrize(
    ("wrong", "right", "mistake", "answer"),
    [
        ("He is teacher.", "He is a teacher.", "teacher", "a teacher"),
        ("We discussed about it.", "We discussed it.", "about it", "it"),
        ("I like.", "I like it.", "like", "like it"),
        ("However we left.", "However, we left.", "However", "However,"),
        ("I know, that it is.", "I know that it is.", "know,", "know"),
    ],
)
def test_there_is_always_a_word_to_retype(wrong, right, mistake, answer):
    pair = exercise(wrong, right).pair
    assert (pair.mistake, pair.answers, pair.wrong, pair.right) == (mistake, (answer,), wrong, right)


def test_an_exercise_solved_is_the_sentence_with_all_its_corrections():
    rng, made = random.Random(3), 0
    words = ["the", "dog", "saw", "it's", "a", "café", "😀", "ran,", "home"]
    for _ in range(150):
        wrong = rng.choices(words, k=6)
        right = [new for old in wrong for new in rng.choice([[old]] * 4 + [[], rng.choices(words, k=2)])]
        wrong, right = " ".join(wrong) + ".", " ".join(right) + "."
        edits = edits_between(wrong, right)
        for edit in edits:
            others = [other for other in edits if other != edit]
            if built := from_edit(wrong, edit, others):
                made += 1
                assert split_words(built.pair.right) == split_words(right)
                assert split_words(built.pair.wrong) == split_words(corrected(wrong, others))
    assert made > 100


def test_marks_with_nothing_to_type_make_no_exercise():
    assert from_edit("It is  fine.", Edit(5, 7, " ", "punctuation")) is None
    report = CHECKER.check("It is very much nice. I did a mistake. I did a mistake. She like it.")
    assert [each.pair.mistake for each in from_report(report)] == ["did", "like"]


def test_a_fix_is_noticed_once_however_slowly_it_is_typed():
    watcher, noticed = FixWatcher(), []
    for text in (
        "I did a mistake",
        "I made a mistake",
        "She like it.",
        "She  it.",
        "She li it.",
        *["She likes it."] * 2,
    ):
        noticed += watcher.take_fixes(text)
        watcher.watch(CHECKER.check(text))
    assert noticed == [("She like it.", "She likes it.")]


def test_right_answers_come_back_ever_later_and_a_miss_the_next_day():
    time, tries, gaps = datetime(2026, 3, 2, 10), [], []
    for _ in range(3):
        tries.append(("key", time, True))
        due = due_times(tries)["key"]
        gaps.append(due - time)
        time = due
    assert timedelta(days=1) < gaps[0] < gaps[1] < gaps[2]
    assert timedelta(hours=12) < due_times([("key", time, False)])["key"] - time < timedelta(days=1)
