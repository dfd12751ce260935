"""The dropdown for any word, on model-written sentences. The word that is asked about is in brackets."""

import pytest

from verbena.errors import NotAVerb
from verbena.findings import Usage
from verbena.model import CAREFUL, Model
from verbena.text.morphology import MODALS


def ask(engine, marked, top=5):
    text = marked.replace("[", "").replace("]", "")
    return text, engine.dropdown(text, marked.index("["), marked.index("]") - 1, top)


def results(engine, marked, top=5):
    text, dropdown = ask(engine, marked, top)
    return [text[: dropdown.start] + each.text + text[dropdown.end :] for each in dropdown.alternatives]


@pytest.mark.parametrize(
    ("marked", "word_class"),
    [
        ("[Last] summer we went to Spain.", "adjective"),
        ("The lessons [last] two hours.", "verb"),
        ("I was very [tired] after the match.", "adjective"),
        ("We are [going] to the beach.", "verb"),
        ("I like my [school].", "noun"),
        ("We must work [hard] to pass.", "adverb"),
        ("She works very [hard].", "adverb"),
        ("He tried so [hard] to win.", "adverb"),
        ("We got up too [early].", "adverb"),
        ("The exam was very [hard].", "adjective"),
        ("The train is [fast].", "adjective"),
        ("The shop is very [close].", "adjective"),
        ("I quite [like] it.", "verb"),
        ("He looks [like] his father.", "preposition"),
    ],
)
def test_a_word_is_read_in_the_class_that_it_has_here(engine, marked, word_class):
    assert ask(engine, marked)[1].word_class == word_class


@pytest.mark.parametrize(
    ("marked", "right"),
    [
        ("We had a long [travel] to London.", "We had a long journey to London."),
        ("There was [strong] rain all day.", "There was heavy rain all day."),
        ("I was very [boring] in the lesson.", "I was very bored in the lesson."),
        ("Can you [borrow] me your pen?", "Can you lend me your pen?"),
        ("It depends [of] the weather.", "It depends on the weather."),
        ("We have two big [problems].", "We have two big issues."),
        ("It was the [biggest] room in the house.", "It was the largest room in the house."),
        ("[Maybe] he is ill.", "Perhaps he is ill."),
        ("[Unfortunately], he is ill.", "Sadly, he is ill."),
        ("That is a [good] idea.", "That is an excellent idea."),
        ("An [enormous] dog ran past.", "A huge dog ran past."),
        ("THAT IS A [GOOD] IDEA.", "THAT IS AN EXCELLENT IDEA."),
        ("That is a\n[good] idea.", "That is an\nexcellent idea."),
    ],
)
def test_other_words_come_in_the_form_that_the_sentence_needs(engine, marked, right):
    assert right in results(engine, marked)


@pytest.mark.parametrize(
    ("marked", "unlike"),
    [
        ("The food was very [good].", {"bad", "badly", "poor", "terrible"}),
        ("She [always] walks to work.", {"never"}),
        ("I swim a lot in [summer].", {"winter"}),
        ("We had dinner [before] the show.", {"after"}),
        ("I [love] my new school.", {"hate", "dislike"}),
        ("We now recycle our waste, which has greatly [decreased] it.", {"increase"}),
        ("I have a very [good] news for you.", {"bad"}),
    ],
)
def test_an_opposite_is_not_offered(engine, marked, unlike):
    assert not unlike & {each.lemma for each in ask(engine, marked, top=50)[1].alternatives}


@pytest.mark.parametrize(
    ("marked", "start"), [("I did a lot of [works] yesterday.", "work"), ("We arrived [to] London.", "in")]
)
def test_a_word_is_not_offered_for_starting_like_the_right_one(engine, marked, start):
    offered = {each.lemma for each in ask(engine, marked, top=8)[1].alternatives}
    assert {lemma for lemma in offered if lemma.startswith(start)} <= {start, "working", "into", "inside"}


@pytest.mark.parametrize(
    ("marked", "start", "joined"),
    [
        ("She is a [well-known] singer.", "well", set()),
        ("I bought a [reasonably-priced] ticket.", "reasonably", set()),
        ("I work as a [baby-sitter].", "baby", {"babysitter"}),
    ],
)
def test_a_compound_is_not_offered_its_own_first_part(engine, marked, start, joined):
    offered = {each.lemma for each in ask(engine, marked, top=8)[1].alternatives}
    assert {lemma for lemma in offered if lemma.startswith(start)} == joined


def test_a_right_word_gets_only_words_of_like_meaning_with_native_counts(engine):
    _, dropdown = ask(engine, "I think that is a [good] idea.", top=50)
    assert {each.alike for each in dropdown.alternatives} == {True}
    assert dropdown.looks_right
    assert dropdown.usage.phrase == "good + idea"
    assert dropdown.usage.count > dropdown.alternatives[0].usage.count > 0
    assert results(engine, "I am interested [in] music.") == []


@pytest.mark.parametrize(
    ("marked", "phrase"),
    [
        ("They are [more] expensive.", ""),
        ("We have several [problems].", ""),
        ("I am bored [with] it.", "bored + with"),
        ("It depends [on] the weather.", "depend + on"),
        ("She [visited] Spain.", ""),
    ],
)
def test_a_count_is_shown_only_for_a_phrase_that_is_english(engine, marked, phrase):
    assert ask(engine, marked)[1].usage.phrase == phrase


@pytest.mark.parametrize(
    ("marked", "wrong"),
    [
        ("We [won] the match.", "We beat the match."),
        ("She [told] me a story.", "She said me a story."),
        ("He [made] a mistake.", "He did a mistake."),
        ("I [missed] the bus.", "I thought the bus."),
        ("Please [give] me know soon.", "Please make me know soon."),
        ("He was [accommodated] in a log cabin.", "He was stayed in a log cabin."),
        ("I'll [take] you up at the station.", "I'll pickle you up at the station."),
        ("It depends [of] the weather.", "It depends from the weather."),
    ],
)
def test_a_word_that_would_be_marked_in_its_turn_is_not_offered(engine, marked, wrong):
    offered = results(engine, marked)
    assert offered
    assert wrong not in offered


def test_an_auxiliary_has_no_objects(engine):
    for marked in ("I [have] never seen the film.", "[Can] I leave the room?"):
        assert ask(engine, marked)[1].usage == Usage()
    assert ask(engine, "I [have] a problem.")[1].usage.phrase == "have + problem"


def test_a_passive_is_not_shown_as_an_active_verb(engine):
    for marked in ("I was [born] in a big city.", "It is not [made] of wood.", "Was it [built] in a year?"):
        assert ask(engine, marked)[1].usage == Usage()
    assert ask(engine, "She is [making] a cake.")[1].usage.phrase == "make + cake"


@pytest.mark.parametrize("text", ["I assisted to a meeting.", "We assisted to the concert yesterday."])
def test_the_best_verb_is_not_offered_again_with_the_particle_that_it_drops(engine, text):
    [finding] = engine.check(text).findings
    assert finding.suggestions[0] == "attended" and "attended to" not in finding.suggestions


def test_a_modal_gets_only_words_that_a_bare_verb_can_follow(engine):
    _, dropdown = ask(engine, "You [should] spend more money on food.", top=20)
    assert dropdown.alternatives
    assert all(each.lemma in MODALS or each.text.endswith(" to") for each in dropdown.alternatives)


@pytest.mark.parametrize(
    "marked",
    ["I saw [the] dog.", "I met Mr [Brown] today.", "It costs [25] euros.", "A [big dog] ran.", "Go[ ]home."],
)
def test_names_small_words_and_phrases_are_refused(engine, marked):
    with pytest.raises(NotAVerb):
        ask(engine, marked)


@pytest.mark.parametrize("marked", ["I [don't] know.", "It is the [people’s] choice."])
def test_a_word_with_an_apostrophe_is_refused_for_that(engine, marked):
    with pytest.raises(NotAVerb, match="apostrophe"):
        ask(engine, marked)


def test_the_careful_model_has_a_piece_for_each_form():
    careful = Model.named(CAREFUL)
    assert careful.read("word_ranker").arrays["columns"].shape == (
        2,
        len(careful.read("vocabulary").data["words"]),
    )
