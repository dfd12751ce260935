import io
import tarfile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verbena.classroom.formats import Correction, ReviewedText, write_corpus
from verbena.errors import CorpusError
from verbena.research.corpora.essays import CorpusEdit
from verbena.research.corpora.files import read_corpora
from verbena.research.corpora.jle import read_jle
from verbena.text.tokens import split_words


def m2(sentence, *annotations):
    lines = [f"A {span}|||{code}|||{fix}|||REQUIRED|||-NONE-|||{who}" for span, code, fix, who in annotations]
    return "\n".join([f"S {sentence}", *lines, "", ""])


def read(tmp_path, text, encoding="utf-8"):
    (tmp_path / "corpus").write_bytes(text.encode(encoding))
    return read_corpora([tmp_path / "corpus"])


def read_pair(folder, source, corrected):
    (folder / "source").write_text(source, encoding="utf-8")
    (folder / "corrected").write_text(corrected, encoding="utf-8")
    return read_corpora([], [(folder / "source", folder / "corrected")])


def corrected_words(essay):
    text = essay.text
    for edit in reversed(essay.edits):
        fix = f" {edit.correction} " if edit.start == edit.end else edit.correction
        text = text[: edit.start] + fix + text[edit.end :]
    return split_words(text)


@pytest.mark.parametrize(("encoding", "line_end"), [("utf-8", "\n"), ("utf-16", "\r\n"), ("utf-8-sig", "\r")])
def test_m2_becomes_typed_text_with_the_first_annotators_edits(tmp_path, encoding, line_end):
    text = m2(
        "I did n't do mistake , Zoë .",
        ("3 4", "R:VERB", "make||commit", 0),
        ("4 4", "M:DET", "a", 0),
        ("6 7", "UNK", "Zoë", 0),
        ("0 1", "R:PRON", "We", 1),
    ) + m2("Fine .", ("-1 -1", "noop", "-NONE-", 0), ("0 1", "U:ADJ", "-NONE-", 1))
    wrong, right = read(tmp_path, text.replace("\n", line_end), encoding)
    assert wrong.text == "I didn't do mistake, Zoë."
    assert wrong.edits == (
        CorpusEdit(9, 11, "make", "RV"),
        CorpusEdit(12, 12, "a", "M:DET"),
        CorpusEdit(21, 24, None, "UNK"),
    )
    assert (right.text, right.edits) == ("Fine.", ())


@pytest.mark.parametrize(
    ("sentence", "span", "fix", "expected"),
    [
        ("I do n't go", "2 3", "not", "I do not go"),
        ("He do n't go", "1 2", "does", "He doesn't go"),
        ("my sister bike", "2 2", "'s", "my sister's bike"),
        ("cats , dogs", "1 2", "and", "cats and dogs"),
        ("I go", "2 2", "home .", "I go home."),
        ("I to go", "1 2", "-NONE-", "I go"),
    ],
)
def test_m2_edits_keep_words_apart_and_contractions_whole(tmp_path, sentence, span, fix, expected):
    [essay] = read(tmp_path, m2(sentence, (span, "X", fix, 0)))
    assert corrected_words(essay) == split_words(expected)


def test_parallel_files_give_one_edit_for_each_word(tmp_path):
    wrong, right = read_pair(tmp_path, "I did errors .\n\nFine.\n", "I made mistakes .\n\nFine.\n\n")
    assert wrong.edits == (CorpusEdit(2, 5, "made"), CorpusEdit(6, 12, "mistakes"))
    assert right.edits == ()


SENTENCES = st.lists(st.sampled_from(["I", "go", "don't", "a", "café", ",", "?"]), min_size=1, max_size=7)


@settings(derandomize=True, deadline=None)
@given(source=SENTENCES, corrected=SENTENCES)
def test_parallel_edits_turn_the_source_into_the_correction(tmp_path_factory, source, corrected):
    [essay] = read_pair(tmp_path_factory.getbasetemp(), " ".join(source), " ".join(corrected))
    assert corrected_words(essay) == tuple(corrected)


def test_parallel_files_must_pair_up(tmp_path):
    with pytest.raises(CorpusError, match="has 2 lines and .* has 1"):
        read_pair(tmp_path, "One.\nTwo.", "One.")


def test_a_teachers_export_is_read_back(tmp_path):
    reviewed = ReviewedText(
        "1", "w", "I did a mistake.", [Correction(2, 5, "made", "verb-choice")], "ja", "B1"
    )
    [essay] = read(tmp_path, write_corpus([reviewed]).decode())
    assert (essay.edits, essay.writer, essay.level) == ((CorpusEdit(2, 5, "made", "RV"),), "w", "B1")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "empty"),
        ("\x00\x01", "corpus: .*binary"),
        ("Just an essay.", "line 1: expected M2"),
        (m2("Short .", ("1 5", "X", "a", 0)), "line 2: expected M2"),
        ('{"text": "No edits."}', "line 1: expected a JSON"),
    ],
)
def test_a_bad_corpus_is_named(tmp_path, text, cause):
    with pytest.raises(CorpusError, match=cause):
        read(tmp_path, text)


def test_jle_keeps_what_the_learner_meant_to_say(tmp_path):
    markup = (
        b'<A>What did you do?</A>\n<B><F>Er</F>. I <R>I <F>um</F></R> <v_tns odr="2" crr="watched">'
        b'<v_lxc odr="1" crr="watch">see</v_lxc></v_tns> <at odr="1" crr="a"></at> film. <F>Mm</F>.</B>'
    )
    with tarfile.open(tmp_path / "jle.tar.xz", "w:xz") as tar:
        member = tarfile.TarInfo("tagged/1.txt")
        member.size = len(markup)
        tar.addfile(member, io.BytesIO(markup))
    [essay] = read_jle(tmp_path / "jle.tar.xz")
    assert essay.text.strip() == "I see film."
    assert essay.edits == (CorpusEdit(2, 5, "watch", "RV"), CorpusEdit(6, 6, "a", "at"))
