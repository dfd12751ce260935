import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verbena.engine import edit_labels
from verbena.engine.encoder.packing import pack
from verbena.engine.label_rules import rule_for
from verbena.engine.splicing import place
from verbena.research.corpora.alignment import align
from verbena.research.corpora.essays import Edit, Essay
from verbena.text.sentences import SentenceSplitter
from verbena.text.tokens import split_words, tokenize

seeded = settings(derandomize=True, max_examples=400, deadline=None)
word = st.sampled_from(["we", "went", "the", "café", "don't", ",", "!", "(", ")"])
gap = st.sampled_from([" ", " ", "  ", "\n", "\r\n", "\u00a0", " 😀 ", ""])


@st.composite
def typed_texts(draw):
    return "".join(draw(word) + draw(gap) for _ in range(draw(st.integers(1, 7))))


def spliced(text, start, end, *options):
    left, right, suggestions = place(tokenize(text), start, end, [split_words(option) for option in options])
    return [text[:left] + suggestion + text[right:] for suggestion in suggestions]


@given(typed_texts(), st.data())
@seeded
def test_every_suggestion_gives_exactly_the_intended_words(text, data):
    words = split_words(text)
    start = data.draw(st.integers(0, len(words)))
    end = data.draw(st.integers(start, min(start + 2, len(words))))
    options = data.draw(
        st.lists(st.lists(word, min_size=int(start == end), max_size=2), min_size=1, max_size=3)
    )
    for option, result in zip(options, spliced(text, start, end, *map(" ".join, options)), strict=True):
        assert split_words(result) == (*words[:start], *option, *words[end:])
        assert end > start + 1 or (result.count("😀"), result.count("\n")) == (
            text.count("😀"),
            text.count("\n"),
        )


@pytest.mark.parametrize(
    ("text", "start", "end", "new", "result"),
    [
        ("He is teacher.", 2, 2, "a", "He is a teacher."),
        ("However it rained.", 1, 1, ",", "However, it rained."),
        ("It rained", 2, 2, ".", "It rained."),
        ("I like the music.", 2, 3, "", "I like music."),
        ("I went there too.", 3, 4, "", "I went there."),
        ("I think, that it is.", 2, 3, "", "I think that it is."),
        ("I think,that it is.", 2, 3, "", "I think that it is."),
        ("Cats and dogs", 1, 2, ",", "Cats, dogs"),
        ("Cats, dogs", 1, 2, "and", "Cats and dogs"),
        ("HE IS TEACHER", 2, 2, "a", "HE IS A TEACHER"),
    ],
)
def test_a_fix_is_spaced_as_a_person_would(text, start, end, new, result):
    assert spliced(text, start, end, new) == [result]


@pytest.mark.parametrize(
    ("source", "target", "tags", "label", "rule"),
    [
        ("goes", "go", "VBP", "1|{VB}", "agreement"),
        ("is", "are", "VBP", "1|are", "agreement"),
        ("walk", "walks", "NNS", "1|{NNS}", "noun-number"),
        ("walk", "walks", "VBZ", "1|{VBZ}", "agreement"),
        ("going", "to go", "TO VB", "1|to {VB}", "verb-form"),
        ("english", "English", "NNP", "1|{capital}", "capital"),
        ("any thing", "anything", "NN", "2|{joined}", "spelling"),
        ("also can", "can also", "MD RB", "2|{same} also", "word-order"),
        ("in", "on", "IN", "1|on", "preposition"),
        ("", "the", "DT", "0|the", "article"),
        (",", "", "", "1|", "punctuation"),
    ],
)
def test_labels_rebuild_the_correction_and_name_its_rule(source, target, tags, label, rule):
    source, target = split_words(source), split_words(target)
    assert edit_labels.describe(source, target, tuple(tags.split())) == label
    assert edit_labels.render(label, source) == target
    assert rule_for(label, source, target, "NN") == rule


def test_character_edits_become_word_changes():
    text = "He go home .She is teacher. It cost's a lot"
    edits = (Edit(3, 5, "goes"), Edit(19, 19, "a"), Edit(35, 36, ""), Edit(len(text), len(text), "."))
    corrected = [" ".join(s.corrected()[0]) for s in align(Essay(text, edits), SentenceSplitter([], []))]
    assert corrected == ["He goes home .", "She is a teacher .", "It costs a lot ."]


@given(st.lists(st.integers(1, 60), min_size=1, max_size=30))
@seeded
def test_packed_sentences_neither_overlap_nor_cross_lines(lengths):
    lines, width, starts = pack(lengths)
    places = [
        place for start, length in zip(starts, lengths, strict=True) for place in range(start, start + length)
    ]
    assert len(set(places)) == sum(lengths)
    assert max(places) < lines * width
    assert all(start % width + length <= width for start, length in zip(starts, lengths, strict=True))
