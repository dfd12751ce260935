"""A reason claims only what holds in the learner's sentence."""

import re

import pytest

from verbena.grammar.classify import shipped_classifier


def reason(marked, rule=None):
    before, old, new, after = re.split(r"[\[|\]]", marked)
    span = len(before), len(before + old)
    return shipped_classifier().classify_text(before + old + after, *span, new, rule).reason


@pytest.mark.parametrize(
    ("marked", "false_claim"),
    [
        ("Please keep [|the ]environment clean.", "“clean”"),
        ("Things changed for [|the ]better.", "which one"),
        ("As [|the ]French say, life is short.", "name"),
        ("We sat near [|the ]Television.", "name"),
        ("She studies [|the ]Tokyo market.", "name"),
        ("We stayed for [|a ]very few days.", "one thing"),
        ("Wait at [the |]platform number two.", "in general"),
        ("I paid [the |]half of the bill.", "in general"),
        ("It is [the |]time to leave.", "in general"),
        ("We met at [the |]Libary.", "names"),
        ("That is [a |]one problem.", "“problem”"),
        ("It was built [a |]200 years ago.", "plural"),
        ("I never use [a |]social media.", "plural"),
        ("We walk a lot and [uses|use] the bus.", "singular"),
        ("He sat there [readings|reading] poems.", "noun"),
        ("It is a book that [helps|help] you.", "counted"),
        ("This [book|books] are good.", "verb"),
        ("I read the police [reports|report] yesterday.", "verb"),
        ("We leave in two [week's|weeks] time.", "normal plural"),
        ("It is my [parents|parents'] ' car.", "add ’s"),
        ("Most [of the |]children like sweets.", "Straight before"),
        ("She told me [abouts|about] trains.", "adjective"),
        ("It can warm you and [makes|make] you happy.", "plural"),
        ("Prices increased [|in ]recent months.", "goes with"),
        ("We were pleased [with|by] just watching.", "passive"),
        ("The snow fell [in|at] the night.", "at the night"),
        ("They sell it [at|in] every shops.", "every shops"),
        ("[In|On] the other side, it is cheap.", "top or side"),
        ("The firm went [on|into] debt.", "place"),
        ("It was a sad day [to|for] me.", "helps"),
        ("Life has changed [to|for] the worse.", "who or what"),
        ("We left because the rain fell on the town and on all the farms all day[|,] it is true.", "main"),
        ("Today in the north of the country[|,] bread and milk cost more.", "list"),
        ("We all had the chance[,|] to see Rome.", "main part"),
        ("I have forgotten[,|] where she lives.", "which one"),
        ("I like the [sport|sports] activities.", "in general"),
        ("I wasted an hour [for |]waiting.", "spend"),
        ("I wasted an hour [to wait|waiting].", "spend"),
        ("I study [latin|Latin] at school.", "Names"),
        ("The room was very [crowd|crowded].", "verb"),
        ("What shoes do I need [to|for] the party?", "need for"),
        ("It is a [uge|huge] house.", "hard to hear"),
        ("The door is [ellow|yellow].", "vowels"),
    ],
)
def test_a_reason_makes_no_false_claim(marked, false_claim):
    assert false_claim not in reason(marked)


@pytest.mark.parametrize(
    ("marked", "claim"),
    [
        ("For [|the ]other hand, it is cheap.", "“the other hand”"),
        ("It is [|the ]most useful tool.", "“Most useful” shows"),
        ("I left for [the|a] number of reasons.", "“a number of”"),
        ("This [result|results] in long queues.", "-s form of the verb"),
        ("Many women [loves|love] dancing.", "plural"),
        ("I know this [help|helps] people.", "-s form of the verb"),
        ("People [works|work] hard when they are young.", "“People” is plural"),
        ("We leave in a few [month's|months'] time.", "After a plural in -s, the apostrophe"),
        ("She is in her [thirtys|thirties].", "y becomes i"),
        ("He comes home and [watch|watches] TV.", "-s form of the verb"),
        ("My mother [cook|cooks] dinner.", "-s form of the verb"),
        ("Tom [drink|drinks] milk.", "-s form of the verb"),
        ("He likes cats and [dog|dogs].", "plural"),
        ("Mine is [worser|worse] than yours.", "irregular"),
        ("There is no need [of|for] a coat.", "need for"),
        ("I lost [all|everything].", "usually"),
        ("Write soon [Your|Yours] sincerely", "A letter ends"),
        ("Thank you for asking me [|for ]help.", "“ask … for”"),
        ("We replaced it [by|with] a new lamp.", "“replace … with”"),
        ("Regarding [to |]the price, it is fair.", "“Regarding” is already a preposition"),
        ("Could you tell me please[,|] if it is open?", "what is said, thought or asked"),
    ],
)
def test_an_edit_gets_the_reason_that_fits(marked, claim):
    assert claim in reason(marked)
