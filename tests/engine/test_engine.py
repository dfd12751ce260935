"""The shipped model with the real encoder. The sentences here and in the files beside are model-written."""

import json
import random
import re
import shutil
import subprocess
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from functools import reduce
from itertools import combinations, pairwise
from pathlib import Path
from threading import Barrier

import numpy as np
import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from unread import unread

import verbena
from verbena.engine.checkers.spelling import SpellingChecker
from verbena.engine.encoder.runtime import Encoder
from verbena.errors import EncoderMissing, ModelDamaged, TextTooLong
from verbena.findings import MAX_CHARACTERS, Report
from verbena.grammar.points import POINTS, SPOILERS
from verbena.model import SHIPPED, Model
from verbena.text.offensive import is_offensive
from verbena.text.story import Story
from verbena.text.tokens import join_words, split_words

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
        ("Congratulatons!", "Congratulations!", "spelling"),
        ("Can you here the music?", "Can you hear the music?", "spelling"),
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


def all_fixed(engine, text):
    for finding in reversed(engine.check(text).findings):
        text = fixed(text, finding) if finding.suggestions else text
    return text


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("It is depend on you.", "It depends on you."),
        ("I wonder what does it mean.", "I wonder what it means."),
        ("Can you said me the time?", "Can you tell me the time?"),
        ("I have twenty years.", "I am twenty years old."),
        ("I don't know weather he is at home.", "I don't know whether he is at home."),
        ("Can we meet on Wendesday?", "Can we meet on Wednesday?"),
        ("They gave us many informations.", "They gave us a lot of information."),
        (
            "We was very exciting because it was our first time.",
            "We were very excited because it was our first time.",
        ),
        ("I have hunger.", "I am hungry."),
        ("Borrow me your bike until Sunday.", "Lend me your bike until Sunday."),
        ("Cook some water for the tea.", "Boil some water for the tea."),
        ("Thank a lot for the lift.", "Thanks a lot for the lift."),
        ("Listen me!", "Listen to me!"),
        ("This equipments are new.", "This equipment is new."),
        ("Those advices helped me.", "That advice helped me."),
        ("The furnitures are new.", "The furniture is new."),
        ("I am a begginer.", "I am a beginner."),
        ("They insisted to help us.", "They insisted on helping us."),
        ("We have a big gardan.", "We have a big garden."),
        ("See you on Wensday.", "See you on Wednesday."),
        ("He is a very success businessman.", "He is a very successful businessman."),
        ("I didn't buyed it.", "I didn't buy it."),
        ("Look at this beautiful old houses!", "Look at these beautiful old houses!"),
        ("Everybody in my family like spicy food.", "Everybody in my family likes spicy food."),
        ("Ella bought yesterday a new dress.", "Ella bought a new dress yesterday."),
        ("We had a great time. the weather was perfect.", "We had a great time. The weather was perfect."),
        ("She has eyes blue.", "She has blue eyes."),
        ("She no like fish.", "She doesn't like fish."),
        ("My freind said me that the boat was gone.", "My friend told me that the boat was gone."),
        ("Last year I visited Rome. I see the Colosseum.", "Last year I visited Rome. I saw the Colosseum."),
        ("thats why i didnt call you.", "That's why I didn't call you."),
        ("José paid 20€ becuase it was old.", "José paid 20€ because it was old."),
        ("My freind’s gardan is AMAZNG.", "My friend’s garden is AMAZING."),
        ("Deer Anna,\nI agre.\nBest regard,\nOmar", "Dear Anna,\nI agree.\nBest regards,\nOmar"),
        ("We went to turkey in may.", "We went to Turkey in May."),
        ("I bought apples,peachs and milk .", "I bought apples, peaches and milk."),
        ("Me and my cousin went skating.", "My cousin and I went skating."),
        ("They live here, isn't it?", "They live here, don't they?"),
        ("I bought a writting machine.", "I bought a writing machine."),
        ("Don't forget to close the light.", "Don't forget to turn off the light."),
        ("She wore her coat quickly and ran out.", "She put on her coat quickly and ran out."),
        ("He is badder.", "He is worse."),
        ("Remember him to lock the door.", "Remind him to lock the door."),
        ("I will phone you when I will be at the station.", "I will phone you when I am at the station."),
        ("Infact, the test is on Wenesday.", "In fact, the test is on Wednesday."),
    ],
)
def test_one_round_of_fixes_mends_the_whole_mistake(engine, wrong, right):
    assert all_fixed(engine, wrong) == right


@pytest.mark.parametrize(
    "text",
    [
        "We need more infor-\nmation about the course.",
        "MY SISTER ROSE STUDIES IN BATH.",
        "It was the proudest day of my life.",
        "The park has unlandscaped slopes.",
        "In winter we drink salep and eat simit.",
        "These studies problematise the idea of a native speaker.",
        "I found it on the internet.",
        "That's why I didn't call you.",
        "I have a shower.",
        "Then he goes home.",
        "I prefer chicken to turkey.",
        "Singers pay attention to breath control.",
        "Cows chew their cud all day.",
        "Have you got any plans at the weekend?",
        "He rose early, as was his wont.",
        "I look forward to meeting your llama.",
    ],
)
def test_what_only_looks_wrong_is_left_alone(engine, text):
    assert engine.check(text).findings == ()


def test_a_sentence_with_a_confident_mark_is_flagged(engine):
    for text in ("Can you borrow me your dictionary?", "I wnat."):
        [sentence] = engine.check(text).sentences
        assert (sentence.flagged, sentence.skipped) == (True, None)


def test_a_verb_is_not_offered_for_starting_like_the_best_one(engine):
    [finding] = engine.check("I have hungry.").findings
    assert finding.suggestions[0] == "am"
    assert not [word for word in finding.suggestions[1:] if re.match(r"am\w", word)]


@pytest.mark.parametrize(
    ("text", "wrong"),
    [
        ("I have cold.", r"am in"),
        ("She said me that the shop was closed.", r"told to"),
        ("They told that the bus would be late.", r"said to"),
        ("Open the light, please.", r"Turn (up|in)"),
        ("We would like to join the exhibition in May.", r"go|attend to"),
        ("I read todays paper.", r"todays'"),
        ("We cant see the sea from here.", r"can"),
        ("Phones have changed peoples lives.", r"peoples'"),
        ("The train leaves in a few hours time.", r"hour's"),
        ("I have never swimmed in a lake.", r"swam"),
    ],
)
def test_no_suggestion_is_ungrammatical_or_the_opposite(engine, text, wrong):
    offered = [each for finding in engine.check(text).findings for each in finding.suggestions]
    assert offered
    assert not [each for each in offered if re.fullmatch(wrong, each)]


@pytest.mark.parametrize(
    ("text", "right"),
    [
        ("My sister has tenis lessons on Mondays.", "My sister has tennis lessons on Mondays."),
        ("My cousin does parkour after school.", "My cousin does parkour after school."),
        ("Nobody knows whatyou want.", "Nobody knows what you want."),
    ],
)
def test_a_word_is_split_only_where_the_halves_read_well(engine, text, right):
    assert all_fixed(engine, text) == right


def test_a_verb_is_not_offered_for_being_spelt_like_anothers_past(engine):
    assert "felled" not in alternatives(engine, "Prices increased last year.", "increased", top=10)


def test_a_past_with_an_s_stays_a_past(engine):
    assert (
        all_fixed(engine, "Two days ago we cames back from Spain.") == "Two days ago we came back from Spain."
    )


def test_a_verb_after_go_and_is_not_explained_as_a_noun(engine):
    [finding] = engine.check("He will come home and cooks dinner.").findings
    assert (finding.suggestions[0], finding.rule) in {("cook", "verb-form"), ("cook", "agreement")}


def test_not_before_hardly_is_explained_as_a_double_negative(engine):
    [finding] = engine.check("I can't hardly hear you.").findings
    assert (finding.suggestions[0], finding.point) == ("can", "double-negatives")


def test_a_verb_is_not_offered_before_a_particle_that_it_does_not_take(engine):
    text = "My father gave up smoking."
    assert "quit" not in alternatives(engine, text, "gave", top=20)
    assert {"quit", "stopped"} & set(alternatives(engine, text, "gave up", top=20))


def test_an_obscenity_is_not_offered_beside_the_word_that_was_meant(engine):
    [finding] = engine.check("He wore a clean white shirtt to school.").findings
    assert "shirt" in finding.suggestions
    assert not any(map(is_offensive, finding.suggestions))


def test_a_respelling_fits_its_sentence(engine):
    assert all_fixed(engine, "My aunt won the competion.") == "My aunt won the competition."
    assert "completion" in all_fixed(engine, "After the competion of the bridge, traffic fell.")


def test_a_word_in_another_language_is_marked_as_such(engine):
    text = "I went to the biblioteca with my 友達 and Иван."
    marks = [(text[f.start : f.end], f.point, f.suggestions) for f in engine.check(text).findings]
    assert marks == [("biblioteca", "another-language", ()), ("友達", "another-language", ())]


@pytest.mark.parametrize(
    "text",
    [
        "We had crème brûlée for dessert.",
        "My friend 王伟 met 민수 at school.",
        "We cooked mansaf for them.",
        "Please open notes.txt and report.docx now.",
    ],
)
def test_loan_words_and_names_are_left_alone(engine, text):
    assert not engine.check(text).findings


def test_a_fix_that_also_changes_a_or_an_keeps_its_point(engine):
    findings = engine.check("It is a 11st century church. She gave me a informations.").findings
    assert [(f.point, f.suggestions) for f in findings] == [
        ("ordinal-endings", ("an 11th",)),
        ("uncountable-nouns", ("information",)),
    ]


def test_spacing_and_ordinal_endings_have_their_points(engine):
    findings = engine.check("It was late.We left on the 22th of May , as planned.").findings
    assert [(f.point, f.suggestions) for f in findings] == [
        ("spacing", (". ",)),
        ("ordinal-endings", ("22nd",)),
        ("spacing", (",",)),
    ]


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


AWKWARD = [
    *".,\"'?\n😀\ud800½",
    "<mask>",
    "DID",
    "a" * 128,
    "Ab" * 200,
    "22th",
    "寿司",
    "n't",
    "Then",
    "isn't it?",
]
any_text = st.lists(st.sampled_from([*ESSAY.split(), *AWKWARD]) | st.text(max_size=6), max_size=20)


@given(any_text, st.sampled_from([" ", " ", ""]))
@example(["It is very", "a" * 128, "now."], " ")
@settings(derandomize=True, max_examples=80, deadline=None)
def test_any_text_is_checked_and_its_findings_are_in_order_and_change_it(engine, words, gap):
    text = gap.join(words) + "\n\nI know that they have been there becuase it was the best."
    report = engine.check(text)
    findings = report.findings
    assert "failed" not in {sentence.skipped for sentence in report.sentences}
    assert "because" in {word for f in findings for word in f.suggestions}
    assert all(0 <= f.start <= f.end <= len(text) and f.message for f in findings)
    assert all(one.end <= other.start for one, other in pairwise(findings))
    assert all(bool(f.suggestions) == (f.kind != "wording") for f in findings)
    assert all(fixed(text, f) != text for f in findings if f.suggestions)


def test_a_sentence_that_fails_is_skipped_and_logged_without_its_words(engine, monkeypatch, caplog):
    proposals = SpellingChecker._proposals

    def fragile(self, respelling):
        if "secret" in respelling.sentence.words:
            raise ValueError(" ".join(respelling.sentence.words))
        return proposals(self, respelling)

    text = "We came becuase of you. My secret is beutiful. We left becuase of him."
    with monkeypatch.context() as patch:
        patch.setattr(SpellingChecker, "_proposals", fragile)
        report = engine.check(text)
    assert [sentence.skipped for sentence in report.sentences] == [None, "failed", None]
    assert [finding.suggestions[0] for finding in report.findings] == ["because", "because"]
    assert ("ValueError" in caplog.text, "in fragile" in caplog.text, "beutiful" in caplog.text) == (
        True,
        True,
        False,
    )
    assert len(engine.check(text).findings) == 3


CLASHES = {
    "doubled word": r"\b(\w+) \1\b",
    "two determiners": r"\b(?:a|an|the) (?:a|an|the|my|your|his|our|their)\b",
    "wrong sound": r"\ba [aeio](?!ne|nce|u)\w|\ban [b-df-gj-np-tv-z][aeiou]",
    "an before what is not counted": r"\ban (?:information|advice|equipment)s?\b(?! \w)",
    "two marks": r"[,.?!] ?[,.?!]",
    "two spaces": r"  ",
}


def spoilt_sentences(count):
    """Right sentences of the lessons, each with up to three mistakes put in."""
    chance = random.Random(0)
    for pair in chance.sample([pair for point in POINTS.values() for pair in point.items], count):
        text = pair.right
        for _ in range(3):
            sentence = unread(text)
            tries = (
                each.spoil(sentence.words, sentence.traits, chance) for each in chance.sample(SPOILERS, 150)
            )
            text = next((join_words(words) for made in tries for words in made), text)
        yield text


def test_any_subset_of_a_sentences_fixes_puts_in_no_clash(engine):
    def clashes(text):
        return Counter({name: len(re.findall(each, text.lower())) for name, each in CLASHES.items()})

    reported = ["I play tennis,why I like it?", "We phoned to police.", "She gave me a informations."]
    with_several = 0
    for text in [*reported, *spoilt_sentences(120)]:
        fixes = [finding for finding in reversed(engine.check(text).findings) if finding.suggestions]
        with_several += len(fixes) > 1
        for subset in (each for size in range(len(fixes)) for each in combinations(fixes, size + 1)):
            result = reduce(fixed, subset, text)
            assert not clashes(result) - clashes(text), (text, result)
    assert with_several > 30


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


def test_the_dropdown_repeats_the_finding_and_shows_native_counts(engine):
    text = "I did a mistake today."
    [finding] = engine.check(text).findings
    dropdown = engine.dropdown(text, finding.start, finding.end)
    likely = tuple(choice.text for choice in dropdown.alternatives if choice.probability >= 0.03)
    assert likely == finding.suggestions
    assert dropdown.alternatives[0].native_probability != dropdown.alternatives[0].learner_probability
    assert dropdown.alternatives[0].usage.phrase == "make + mistake"
    assert dropdown.alternatives[0].usage.count > 20 * dropdown.usage.count


def test_a_misspelt_word_is_not_counted_as_a_verbs_object(engine):
    assert engine.dropdown("We did a mistaek in the test.", 3, 6).usage.phrase == ""


def test_a_sentence_is_read_exactly_alike_whatever_is_beside_it():
    encoder = Encoder(Model())
    sentences = [(split_words(sentence), Story.NONE) for sentence in ["Yes", *ESSAY.split(". ")]]
    together = encoder.read(sentences)
    guesses = encoder.guess_intended([(encoding, 0) for encoding in together])
    for sentence, encoding, guess in zip(sentences, together, guesses, strict=True):
        [alone] = encoder.read([sentence])
        assert np.array_equal(alone.replacements, encoding.replacements)
        assert np.array_equal(encoder.guess_intended([(alone, 0)])[0], guess)


def test_marks_depend_neither_on_other_threads_nor_on_what_was_checked_before(engine):
    fresh, sentences = verbena.load(), ESSAY.split(". ")
    texts = [". ".join(sentences[n:] + [f"On day {n} I did a mistake."]) for n in range(4)]
    start = Barrier(len(texts))

    def check(text):
        start.wait()
        return fresh.check(text)

    with ThreadPoolExecutor(len(texts)) as pool:
        reports = list(pool.map(check, texts))
    assert reports == list(map(engine.check, texts))
    assert all(len(report.findings) > 3 for report in reports)


def test_parts_give_the_whole_report(engine):
    text = " ".join(f"On day {day} I did a mistake and my freind laughed." for day in range(60))
    parts = list(engine.stream(text))
    assert len(parts) > 1
    assert Report.joined(text, parts) == engine.check(text)
    assert len(engine.check(text).findings) >= 60


@pytest.mark.parametrize("filler", ["a", "😀", "🇪🇸", "\u0301", ". ", "a.", "a-", "\n", "x@"])
def test_odd_text_at_the_limit_is_checked_and_past_it_refused(engine, filler):
    text = (filler * MAX_CHARACTERS)[:MAX_CHARACTERS]
    assert engine.check(text).text == text
    with pytest.raises(TextTooLong, match="100,001"):
        engine.stream(text + "a")


def test_a_damaged_model_or_missing_encoder_is_named(tmp_path):
    shutil.copytree(Model().folder, tmp_path / "model")
    (tmp_path / "model/splitter.npz").write_bytes(b"cut short")
    with pytest.raises(ModelDamaged, match="splitter.npz"):
        verbena.load(tmp_path / "model")
    with pytest.raises(ModelDamaged, match="manifest.json.*quick and careful"):
        verbena.load(tmp_path)
    with pytest.raises(EncoderMissing, match="has no tokenizer.json"):
        verbena.load(encoder=tmp_path)
    (tmp_path / "tokenizer.json").write_text("{}")
    with pytest.raises(EncoderMissing, match="another encoder"):
        verbena.load(encoder=tmp_path)


def test_the_model_is_small_and_serving_loads_neither_torch_nor_the_hub(engine):
    assert sum(path.stat().st_size for path in SHIPPED.rglob("*.*")) < 50_000_000
    program = (
        "import sys, verbena; verbena.load(); print({'torch', 'huggingface_hub', 'onnx'} & set(sys.modules))"
    )
    assert subprocess.check_output([sys.executable, "-c", program], text=True).strip() == "set()"


@pytest.mark.parametrize("text", ["She whant's a dog.", "He whant's to go.", "My freinds's cars are old."])
def test_a_respelling_adds_no_second_ending_after_an_apostrophe(engine, text):
    offered = [each for finding in engine.check(text).findings for each in finding.suggestions]
    assert offered and not any(each.endswith("s's") for each in offered)
