import re
from datetime import timedelta

import pytest
from doubles import FakeChecker
from hypothesis import given, settings
from hypothesis import strategies as st

from verbena.classroom import codes, feedback, insights, review
from verbena.classroom.drafts import worth_keeping
from verbena.classroom.edits import Edit, carried, checked, confusion, corrected, edits_between
from verbena.classroom.limits import Refused
from verbena.classroom.names import name_key, tidy
from verbena.classroom.review import CheckedSentence, Decision, Verdict
from verbena.classroom.slides import NameMask

quick = settings(derandomize=True, deadline=None, max_examples=300)
prose = st.lists(st.sampled_from(["I", "did", "a", "don’t", "é", "😀", " ", " ", "  ", "\n", ".", ","])).map(
    "".join
)

MADE = Verdict("I did a mistake.", Decision.CONFIRMED, (Edit(2, 5, "made", "verb-choice"),))


def lines(text, *verdicts):
    return review.lines(text, review.checked_sentences(FakeChecker().check(text)), verdicts)


@pytest.mark.parametrize(
    ("wrong", "right", "expected"),
    [
        ("I did a mistake.", "I made a mistake.", [("did", "made", "verb-choice")]),
        ("Open the light.", "Turn on the light.", [("Open", "Turn on", "verb-choice")]),
        ("He go home.", "He went home.", [("go", "went", "verb-form")]),
        ("They is here.", "They are here.", [("is", "are", "agreement")]),
        ("She is teacher.", "She is a teacher.", [("", "a", "article")]),
        ("We discussed about it.", "We discussed it.", [("about", "", "preposition")]),
        (
            "Two child came",
            "Two children came.",
            [("child", "children", "noun-number"), ("", ".", "punctuation")],
        ),
        ("i recieve it.", "I receive it.", [("i", "I", "capital"), ("recieve", "receive", "spelling")]),
        ("It is a high boy.", "It is a tall boy.", [("high", "tall", "word-choice")]),
        ("I know where is he.", "I know where he is.", [("is he", "he is", "word-order")]),
    ],
)
def test_a_rewritten_sentence_becomes_named_edits(wrong, right, expected):
    edits = edits_between(wrong, right)
    assert [(wrong[e.start : e.end].strip(), e.replacement.strip(), e.rule) for e in edits] == expected


@quick
@given(prose, prose)
def test_edits_rebuild_the_rewritten_sentence(old, new):
    edits = edits_between(old, new)
    assert checked(edits, old) == edits
    assert corrected(old, edits) == new


@quick
@given(prose, prose, st.data())
def test_a_carried_span_covers_the_same_text(old, new, data):
    start = data.draw(st.integers(0, len(old)))
    end = data.draw(st.integers(start, len(old)))
    (span,) = carried([(start, end)], old, new)
    assert span is None or new[span[0] : span[1]] == old[start:end]


def test_forms_of_a_verb_are_one_confusion():
    did = confusion("did", Edit(0, 3, "made", "verb-choice"))
    assert did == confusion("Does", Edit(0, 4, "Makes", "verb-choice")) == ("verb-choice", "do", "make")


def test_a_comma_for_a_full_stop_is_one_confusion_whatever_follows():
    assert confusion(", it’s", Edit(0, 6, ". It’s", "punctuation")) == ("punctuation", ",", ".")


def test_a_verdict_follows_its_sentence_into_a_later_draft():
    first, moved = lines("A new start 😀. I did a mistake.", MADE)
    assert (first.verdict, moved.verdict, moved.start, moved.waiting) == (None, MADE, 15, False)


def test_a_changed_or_extended_sentence_waits_again():
    for text in ("I did many mistakes.", "Then I did a mistake."):
        assert [(line.text, line.waiting) for line in lines(text, MADE)] == [(text, True)]


@pytest.mark.parametrize(
    ("engine", "waiting"),
    [
        ([CheckedSentence(0, 16), CheckedSentence(17, 25)], []),
        (
            [
                CheckedSentence(0, 5, flagged=True),
                CheckedSentence(6, 16, flagged=True),
                CheckedSentence(17, 25),
            ],
            [],
        ),
        ([CheckedSentence(0, 25, flagged=True, edits=(Edit(2, 5, "had", "verb-choice"),))], []),
        ([CheckedSentence(0, 25, flagged=True, edits=(Edit(20, 25, "sad", "wording"),))], ["So sad"]),
    ],
    ids=["no longer flags it", "splits it", "joins it to the next", "finds more beside it"],
)
def test_a_verdict_outlives_a_model_that(engine, waiting):
    text = "I did a mistake. So sorry"
    found = review.lines(text, review.recheck(text, engine, lines(text, MADE)), [MADE])
    assert [(note.start, note.advice) for note in feedback.notes(found)] == [(2, "Change “did” to “made”.")]
    assert [corrected(line.text, line.edits) for line in found if line.waiting] == waiting


def test_the_queue_has_strong_flags_first_and_like_mistakes_together():
    text = "It is becuase. He said me so. We did a mistake. It ran strangely. "
    text += "She like it. I did a mistake. No becuase."
    queue = [line for line in lines(text) if line.waiting]
    assert [queue[index].text for index in review.queue_order(queue)] == [
        *("We did a mistake.", "I did a mistake.", "He said me so."),
        *("It is becuase.", "No becuase.", "She like it.", "It ran strangely."),
    ]


def test_a_comment_on_an_unflagged_sentence_is_not_an_error():
    (line,) = lines("The sun was warm.")
    assert review.commented(line, (), "Lovely!") == Verdict(line.text, Decision.COMMENTED, (), "Lovely!")


def test_unticking_every_mark_dismisses():
    (line,) = lines("I did a mistake.")
    assert review.confirmed(line, (), "").outcome is Decision.DISMISSED


def test_notes_stay_open_until_their_own_words_change():
    text = "She is teacher and I did a mistake."
    (line,) = lines(text)
    notes = feedback.notes(lines(text, review.confirmed(line, line.edits, "")))
    revised = "Well. She is a teacher and I did a mistake."
    assert [revised[n.start : n.end] for n in feedback.still_open(notes, text, revised)] == ["did"]
    assert feedback.still_open(notes, text, text) == notes


def test_errors_are_the_teachers_where_there_is_a_verdict():
    text = "I did a mistake. She like it becuase - yes. He said me so."
    dismissed = Verdict("He said me so.", Decision.DISMISSED)
    tally = insights.count_errors(insights.count_words(text), lines(text, MADE, dismissed))
    assert tally == insights.ErrorCount(words=13, confirmed=1, unreviewed=2)
    assert tally.per_100_words == pytest.approx(300 / 13)


def test_a_slip_left_in_a_revision_counts_once():
    rounds = [lines("I did a mistake."), lines("Then I did a mistake again.")]
    common = insights.commonest([("a", rounds), ("b", [lines("I did a mistake. He said me so.")])])
    assert [(c.heading, c.count, c.learners) for c in common] == [("make-or-do", 2, 2), ("say-or-tell", 1, 1)]


def test_a_sentence_marked_as_wrong_counts_and_a_later_dismissal_holds():
    text = "The sun was warm. I did a mistake."
    verdicts = review.confirmed(lines(text)[0], (), ""), Verdict(MADE.sentence, Decision.DISMISSED)
    common = insights.commonest([("a", [lines(text), lines(text, *verdicts)])])
    assert [(c.heading, c.count) for c in common] == [("wording", 1)]


def test_spellings_of_one_name():
    assert len({name_key(name) for name in ("Ana López", "ANA  LO\u0301PEZ", "ana_lópez\u200b")}) == 1
    assert name_key("Li Yang") != name_key("Yang Li")
    assert name_key("Ana 2") != name_key("Ana")
    assert tidy(" Ana\u202e\tL\0. ") == "Ana L."
    for empty in ("", " \u200b", "..."):
        with pytest.raises(Refused):
            tidy(empty)


@pytest.mark.parametrize(
    "masked",
    [
        "I met [jose] and [Ana]’s dog, but a banana fell.",
        "My name is [Maria] [Garcia] [Lopez] and I do mistakes.",
        "my name is [pedro] [kowalczyk] and I don’t like English on Monday.",
        "[Pedro] said so. Then [Rose] [Baker] came.",
        "[Do] did it, and we do it too. The end.",
    ],
)
def test_names_are_masked(masked):
    text = masked.replace("[", "").replace("]", "")
    expected = re.sub(r"\[(.*?)]", lambda name: "•" * len(name[1]), masked)
    assert NameMask(["José", "Ana B", "Do Minh"])(text) == expected


def test_codes_are_read_as_people_type_them():
    assert codes.as_stored(" bcd–ＦＧ 7 ") == "BCDFG7"
    assert codes.as_shown("BCDFG7") == "BCD-FG7"


def test_what_is_kept_as_an_earlier_draft():
    text, moment = "A sentence of some length. " * 10, timedelta(seconds=5)
    assert not worth_keeping(text, text + "More.", moment)
    assert not worth_keeping(text, text[:-10], moment)
    assert worth_keeping(text, text + "More.", timedelta(minutes=6))
    assert worth_keeping(text, text[:100], moment)
    assert worth_keeping("My only short sentence.", "x", moment)
