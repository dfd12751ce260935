import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from verbena.classroom.marking.edits import confusion, diagnose, edits_between
from verbena.findings import RULES
from verbena.grammar.classify import shipped_classifier
from verbena.grammar.points import POINTS
from verbena.text.tokens import split_words


def classify(marked, rule=None):
    """From "I [did|made] it". With no bar, there is no fix."""
    before, rest = marked.split("[")
    edit, after = rest.split("]")
    old, bar, new = edit.partition("|")
    span = len(before), len(before + old)
    return shipped_classifier().classify_text(before + old + after, *span, new if bar else None, rule)


@pytest.mark.parametrize(
    ("marked", "reason"),
    [
        ("I did not [went|go] home.", "After “did”, use the base form: “go”."),
        ("It [is depend|depends] on you.", "The verb here is “depend”, so you do not need “is”."),
        ("We waited [a|an] hour.", "“Hour” starts with a vowel sound, so use “an”."),
        ("I [has|have] a dog.", "After “I”, use “have”."),
        ("My parents [is|are] here.", "“My parents” is plural, so use “are”."),
        ("My friend and I [was|were] late.", "With a plural subject, or with “you”, use “were”."),
        ("The price of the tickets [are|is] high.", "The subject here is singular, so use “is”."),
        ("Last Monday we [go|went] out.", "“Last Monday” shows that this is in the past, so use “went”."),
        (
            "We [live|have lived] here since two years.",
            "For something in the time up to now, use the present perfect: “have lived”.",
        ),
        ("We met in [|the] teachers' room.", "Use “the” when the reader knows which “room” you mean."),
        ("[Those advices|That advice] helped.", "“Advice” cannot be counted here, so it has no plural."),
        (
            "It is a [five-stars|five-star] hotel.",
            "“Five-star” is an adjective here, and adjectives never take -s.",
        ),
        ("We [live|have lived] here since May.", "With “since”, use the present perfect: “have lived”."),
        ("She has many [CD's|CDs].", "A normal plural has no apostrophe: “CDs”."),
        ("I was [amazng|amazing].", "Check the vowels: “amazing” has “i” after “amaz”."),
        ("Best [regard|regards],", "With this meaning, the word always ends in -s: “regards”."),
        ("My [freind’s|friend’s] dog", "The order of the letters is “ie”, not “ei”: “friend's”."),
        ("I [didin't|didn't] go.", "Write all of “did”, and then n’t: “didn't”."),
        ("It is [ok|OK].", "“OK” is written in capital letters."),
        ("I can [relaxe|relax] there.", "Check the vowels: “relax” has no “e” at the end."),
        ("I can stay here or [going|go] out.", "Use the same form as “stay”: “go”."),
        ("I can't [be missed|miss] it.", "The subject does the action, so do not use the passive."),
        ("[to|To] do that, press here.", "A sentence starts with a capital letter."),
        ("We phoned [to|the] police.", "Here, “the” fits better."),
        (
            "It was a [course of language|language course].",
            "Put “language” before “course”, with no “of”: “language course”.",
        ),
        (
            "I love [campings|camping].",
            "Check the spelling. Did you mean “camping”?",
        ),
        ("She [borns|born] in May.", "Check the spelling. Did you mean “born”?"),
        ("I saw [the |]Anna's dog.", "You need no article before “Anna's” here."),
        ("We went to St [Jame's|James's] School.", "To show whose it is, add ’s: “James's”."),
        ("I sat [in|on] Anna's bed.", "The preposition “on” fits better here."),
        (
            "I was surprised [for|to] have received it.",
            "After “surprised”, use “to” and the base form here: “to have”.",
        ),
        ("For [exaple|example], tea.", "A letter is missing: “example” has “m” after “exa”."),
        ("It is in [Auguest|August].", "Check the vowels: “August” has no “e” after “Augu”."),
        ("She has [|a ]little dog.", "Here “dog” is singular, so it needs “a” before it."),
        ("The [chief|chef] cooks well.", "Only one letter is different: “chef” has no “i” after “ch”."),
        ("It was a story [of|by] Dickens.", "Use “by” for the person who wrote or made it."),
        ("I [was |]used to play golf.", "For a past habit, say “used to”, with no “was” before it."),
        ("It is important [for|to] me.", "Here “important” takes “to” before the person: “important to me”."),
        ("[Is|It is] good.", "The verb “is” needs a subject: “it”."),
        ("[Hes|He's] gone.", "“He's” is two words made into one, so it needs an apostrophe."),
        ("I was [dissapointed|disappointed].", "“Disappointed” has a single s and a double p here."),
    ],
)
def test_a_reason_speaks_of_the_learners_own_words(marked, reason):
    assert classify(marked).reason == reason


@pytest.mark.parametrize(
    ("marked", "known", "rule", "point"),
    [
        ("I need more [informations|information].", "spelling", "noun-number", "uncountable-nouns"),
        ("They did many [researches|research].", None, "noun-number", "uncountable-nouns"),
        ("She [like|likes] it.", None, "agreement", "third-person-s"),
        ("I [did|made] a mistake.", "verb-choice", "verb-choice", "make-or-do"),
        ("I [reckon|think] so.", "verb-choice", "verb-choice", None),
        ("He suggested [me to go|that I go] by train.", None, "verb-form", "verb-patterns"),
        ("I [have twenty years|am twenty years old].", None, "verb-choice", "be-or-have"),
        ("[Cat|The cat] is asleep.", None, "article", "missing-article"),
        ("I DID NOT [WENT|GO] HOME.", None, "verb-form", "base-form-after-did"),
        ("I didn’t [went|go] home.", None, "verb-form", "base-form-after-did"),
        ("I don't know if he [will come|comes] today.", None, "verb-form", None),
        ("All you have to do is [putting|put] it on.", None, "verb-form", "verb-patterns"),
        ("We saw the show near [of|to] the stage.", None, "preposition", "dependent-prepositions"),
        ("The shop will be [opened|open] all day.", None, "verb-form", None),
        ("It is [posipole|possible].", "spelling", "spelling", "spelling-and-sound"),
        ("We buy [theart|theatre] tickets.", "spelling", "spelling", None),
        ("It is [unlegal|illegal].", "spelling", "spelling", "opposites-with-prefixes"),
        ("We saw the [the|] film.", None, "small-word", "repeated-words"),
        ("Modern technology [change|changes] me.", None, "agreement", "third-person-s"),
        ("I found [|it] very hard to sleep.", None, "small-word", None),
        ("It will [become|get] better.", "verb-choice", "verb-choice", None),
        ("I am writing to relate [|to] my story.", None, "preposition", None),
        ("I went to a [sport|sports] camp.", None, "noun-number", None),
        ("I said that it [was|were] cold.", None, "verb-form", None),
        ("It is a film [showed|shown] in schools.", None, "verb-form", None),
        ("I went there [by|with] my friend.", None, "preposition", None),
        ("She [took|made] copies for us.", "verb-choice", "verb-choice", None),
        ("It [uses|is] a good way.", "verb-choice", "verb-choice", None),
        ("Modern technology [change|changes] my life.", None, "agreement", "third-person-s"),
        ("Most of the people[, they|] are here.", None, "small-word", "doubled-subject"),
        ("They [doing|do] it for money.", None, "verb-form", "present-simple"),
        ("My [mom|mum] is here.", None, "word-choice", None),
        ("We had many [points|things] in common.", None, "word-choice", None),
    ],
)
def test_an_edit_gets_its_rule_and_a_point_only_where_one_fits(marked, known, rule, point):
    assert classify(marked, known)[:2] == (rule, point)


def test_a_mark_with_no_fix_says_what_to_check():
    diagnosis = classify("He [goed] home.", "verb-form")
    assert diagnosis[:2] == ("wording", None)
    assert diagnosis.reason == "This may be wrong. Is this the right form of the verb?"


@pytest.mark.parametrize(
    ("misspelling", "is_opposite"),
    [
        ("inprove|improve", False),
        ("imformation|information", False),
        ("inmigrant|immigrant", False),
        ("inmediately|immediately", False),
        ("inpolite|impolite", True),
        ("unadvantage|disadvantage", True),
    ],
)
def test_only_an_opposite_is_called_one(misspelling, is_opposite):
    assert ("opposite" in classify(f"I wrote [{misspelling}] here.", "spelling").reason) == is_opposite


@pytest.mark.parametrize(("wrong", "right"), [("travel", "trip"), ("work", "job")])
def test_a_teachers_change_of_noun_is_no_verb_choice(wrong, right):
    sentence = f"It was a good {wrong}."
    (edit,) = edits_between(sentence, sentence.replace(wrong, right))
    assert edit.rule == confusion(sentence, edit).rule == "word-choice"
    assert diagnose(sentence, edit).point == "confused-nouns"


SENTENCES = [split_words(pair.wrong) for point in POINTS.values() for pair in point.items]
WORDS = sorted({word for sentence in SENTENCES for word in sentence} | {"'", "’", "{fix}", "-", "n't", "é"})


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.sampled_from([(), *SENTENCES]), st.sampled_from([None, *RULES]), st.data())
def test_any_edit_gets_a_rule_and_a_whole_reason(words, known, data):
    start = data.draw(st.integers(0, len(words)))
    end = data.draw(st.integers(start, min(start + 4, len(words))))
    near = st.sampled_from(words[max(start - 1, 0) : end + 1] or WORDS)
    new = tuple(data.draw(st.lists(near | st.sampled_from(WORDS), max_size=3)))
    rule, point, message = shipped_classifier().classify(words, start, end, new, known)
    reason = message.render()
    assert rule in RULES
    assert point is None or POINTS[point].rule == rule
    assert reason and "“”" not in reason and "None" not in reason
