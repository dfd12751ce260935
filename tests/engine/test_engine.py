"""The shipped model with the real encoder. The sentences here and in the files beside are model-written."""

import json
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.special import expit

import verbena
from verbena.engine.encoder.runtime import Encoder
from verbena.errors import EncoderMissing, ModelDamaged, NotAVerb, TextTooLong
from verbena.findings import MAX_CHARACTERS, Report
from verbena.model import SHIPPED, Model
from verbena.text.tokens import split_words

HERE = Path(__file__).parent
VERBS = [line.split("\t") for line in (HERE / "verbs.tsv").read_text(encoding="utf-8").splitlines()]
CORRECT = (HERE / "correct.txt").read_text(encoding="utf-8").splitlines()
PAIRS = json.loads((HERE / "same-result.json").read_bytes())
ESSAY = (
    "Last summer i went in Spain with my freinds. We did a lot of photos and we passed two weeks there. "
    "The weather were very good, however it was too much hot. My sister is teacher and she like swim. "
    "We discussed about the the plan for next year becuase we want go back"
)


def fixed(text, finding, choice=0):
    return text[: finding.start] + finding.suggestions[choice] + text[finding.end :]


def results(engine, text):
    findings = engine.check(text).findings
    return [fixed(text, finding, n) for finding in findings for n in range(min(3, len(finding.suggestions)))]


def alternatives(engine, text, words, top=5):
    start = text.index(words)
    return [choice.text for choice in engine.dropdown(text, start, start + len(words), top).alternatives]


def test_most_wrong_verbs_are_fixed_within_three_suggestions(engine):
    missed = [wrong for wrong, _, _, right in VERBS if right not in results(engine, wrong)]
    assert len(missed) <= 3, missed


@pytest.mark.parametrize("text", [*CORRECT, *(row[3] for row in VERBS)])
def test_correct_sentences_get_no_finding(engine, text):
    assert engine.check(text).findings == ()


@pytest.mark.parametrize(
    ("wrong", "right", "rule"),
    [
        ("I stayed at home becuase it rained.", "I stayed at home because it rained.", "spelling"),
        ("Yesterday we buyed a new car.", "Yesterday we bought a new car.", "verb-form"),
        ("All the people were starring at me.", "All the people were staring at me.", "spelling"),
        ("I have alot of friends.", "I have a lot of friends.", "spelling"),
        ("I dont like coffee.", "I don't like coffee.", "spelling"),
        ("My brother like football.", "My brother likes football.", "agreement"),
        ("I look forward to see you.", "I look forward to seeing you.", "verb-form"),
        ("I have two brother.", "I have two brothers.", "noun-number"),
        ("My mother is teacher.", "My mother is a teacher.", "article"),
        ("It depends of the weather.", "It depends on the weather.", "preposition"),
        ("Yesterday i went to school.", "Yesterday I went to school.", "capital"),
        ("I am learning english.", "I am learning English.", "capital"),
        ("I DID A MISTAKE IN LONDON.", "I MADE A MISTAKE IN LONDON.", "verb-choice"),
    ],
)
def test_each_kind_of_fix(engine, wrong, right, rule):
    [finding] = engine.check(wrong).findings
    assert (fixed(wrong, finding), finding.rule) == (right, rule)


@pytest.mark.parametrize("phrase", ["in hospital", "at university", "on holiday", "on stage"])
def test_set_phrases_need_no_article(engine, phrase):
    assert engine.check(f"My sister met her husband {phrase} last year.").findings == ()


def test_names_are_left_alone(engine):
    assert engine.check("Last week I met Tamaryn and Oluwadara in Szczebrzeszyn.").findings == ()


@pytest.mark.parametrize("pair", PAIRS, ids=lambda pair: pair["name"])
def test_the_way_text_is_typed_changes_nothing(engine, pair):
    plain, typed = (
        [(text[f.start : f.end], f.suggestions, f.score) for f in engine.check(text).findings]
        for text in (pair["plain"], pair["typed"])
    )
    assert plain == typed
    assert plain[0][0] == "did"


def test_a_wrong_sentence_is_flagged_with_its_doubted_words(engine):
    text = "My mother is a teacher. She go to school every days by foots. Thank you."
    right, wrong, short = engine.check(text).sentences
    assert (right.flagged, right.doubted, wrong.strong, short.skipped) == (False, (), True, "short")
    assert {text[start:end] for start, end in wrong.doubted} & {"go", "days", "foots"}
    assert wrong.signals[0].value > 0.5 > right.signals[0].value


def test_another_language_is_named_and_not_marked(engine):
    report = engine.check("Ayer fui al cine con mis amigos. No me gusta la escuela. 昨日は学校に行きました。")
    assert (report.english, report.findings) == (False, ())
    assert {sentence.skipped for sentence in report.sentences} == {"not-english"}


def test_accepting_a_fix_never_brings_up_its_opposite(engine):
    fixes = [finding for finding in engine.check(ESSAY).findings if finding.suggestions]
    assert len(fixes) > 5
    for finding in fixes:
        assert ESSAY not in [
            fixed(fixed(ESSAY, finding), f)
            for f in engine.check(fixed(ESSAY, finding)).findings
            if f.suggestions
        ]


@given(
    st.lists(
        st.sampled_from([*ESSAY.split(), ".", ",", '"', "\n", "😀", "\ud800", "<mask>", "DID", "½"]),
        max_size=25,
    )
)
@settings(derandomize=True, max_examples=60, deadline=None)
def test_findings_are_ordered_inside_the_text_and_change_it(engine, words):
    text = " ".join(words)
    findings = engine.check(text).findings
    assert all(0 <= f.start <= f.end <= len(text) and f.message for f in findings)
    assert all(one.end <= other.start for one, other in pairwise(findings))
    assert all(bool(f.suggestions) == (f.kind != "wording") for f in findings)
    assert all(fixed(text, f) != text for f in findings if f.suggestions)


@pytest.mark.parametrize(
    ("text", "verb", "first"),
    [
        ("Saying the truth is important.", "Saying", "Telling"),
        ("She always does the same mistake.", "does", "makes"),
        ("He has said me everything.", "said", "told"),
        ("My sister has ten years old.", "has", "is"),
        ("We assisted to the meeting.", "assisted to", "attended"),
    ],
)
def test_alternatives_agree_with_the_sentence(engine, text, verb, first):
    assert alternatives(engine, text, verb)[0] == first


def test_any_verb_gets_alternatives_but_never_itself(engine):
    offered = alternatives(engine, "They juggled the oranges.", "juggled", top=50)
    assert len(set(offered)) == 50
    assert not any(choice.startswith("juggl") for choice in offered)
    assert not {"realize", "realise"} & set(alternatives(engine, "I realise that now.", "realise", top=50))
    with pytest.raises(NotAVerb):
        alternatives(engine, "They are happy.", "happy")


def test_the_dropdown_repeats_the_finding_and_shows_native_counts(engine):
    text = "I did a mistake."
    [finding] = engine.check(text).findings
    dropdown = engine.dropdown(text, finding.start, finding.end)
    assert tuple(choice.text for choice in dropdown.alternatives) == finding.suggestions
    assert dropdown.alternatives[0].usage.phrase == "make + mistake"
    assert dropdown.alternatives[0].usage.count > 20 * dropdown.usage.count


def test_a_reading_hardly_depends_on_the_sentences_beside_it():
    encoder = Encoder(Model())
    sentences = [split_words(sentence) for sentence in ESSAY.split(". ")]
    for words, together in zip(sentences, encoder.read(sentences), strict=True):
        assert expit(encoder.read([words])[0].wrong) == pytest.approx(expit(together.wrong), abs=0.1)


def test_parts_and_threads_give_the_whole_report(engine):
    text = " ".join(f"On day {day} I did a mistake and my freind laughed." for day in range(60))
    parts = list(engine.stream(text))
    assert len(parts) > 1
    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(engine.check, [text] * 3)) == {Report.joined(text, parts)}


@pytest.mark.parametrize("filler", ["a", "😀", "🇪🇸", "\u0301", ". ", "a.", "a-", "\n", "x@"])
def test_odd_text_at_the_limit_is_checked_and_past_it_refused(engine, filler):
    text = (filler * MAX_CHARACTERS)[:MAX_CHARACTERS]
    assert engine.check(text).text == text
    with pytest.raises(TextTooLong, match="100,001"):
        engine.stream(text + "a")


def test_a_damaged_model_or_missing_encoder_is_named(tmp_path):
    shutil.copytree(SHIPPED, tmp_path / "model")
    (tmp_path / "model/splitter.npz").write_bytes(b"cut short")
    with pytest.raises(ModelDamaged, match="splitter.npz"):
        verbena.load(tmp_path / "model")
    with pytest.raises(ModelDamaged, match="manifest.json"):
        verbena.load(tmp_path)
    with pytest.raises(EncoderMissing, match="has no tokenizer.json"):
        verbena.load(encoder=tmp_path)
    (tmp_path / "tokenizer.json").write_text("{}")
    with pytest.raises(EncoderMissing, match="another encoder"):
        verbena.load(encoder=tmp_path)


def test_the_model_is_small_and_serving_loads_neither_torch_nor_the_hub(engine):
    assert sum(path.stat().st_size for path in SHIPPED.iterdir()) < 50_000_000
    program = (
        "import sys, verbena; verbena.load(); print({'torch', 'huggingface_hub', 'onnx'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"
