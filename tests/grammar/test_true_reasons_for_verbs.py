"""A reason about a verb, a clause or a choice of word claims only what is true of its sentence."""

import pytest

from tests.grammar.test_classify import classify


@pytest.mark.parametrize(
    ("marked", "quoted"),
    [
        ("[Put|Turn] off the radio.", "“Turn off”"),
        ("Please [put|turn] it off.", "“turn it off”"),
        ("I want to [check out|find out] the truth.", "“find out”"),
        ("We were afraid to [get|go] out to the yard.", "“go out”"),
        ("I must [come|go] back there.", "“go back”"),
        ("I [never fly|have never flown] in my life.", "“have never flown”"),
        ("She [didn't call|hasn't called] since May.", "“has not called”"),
        ("[Whom|Who] did you ring?", "“Whom” is formal"),
        ("I met a man [whom|who] sells boats.", "never the subject"),
        ("Let's [do|make] the most of the sun.", "fixed phrases"),
        ("She was [scary|scared] to jump.", "an adjective"),
        ("Sing while you [|are] cooking.", "“are” before “cooking”"),
        ("It is a plan which I think [it |]is good.", "already has a subject"),
        ("The plan that I made [it |]is good.", "named the object"),
        ("We slept [at|in] our village.", "“in our village”"),
    ],
)
def test_a_reason_says_what_is_so(marked, quoted):
    assert quoted in classify(marked).reason


@pytest.mark.parametrize(
    ("marked", "untrue"),
    [
        ("We slept [at|in] owr village.", "owr"),
        ("It is [in|on] the oposite side.", "oposite"),
        ("This [result|results] in long queues.", "plural"),
        ("Children [loves|love] painting.", "noun"),
        ("We should walk and [uses|use] more buses.", "singular"),
        ("It is so good that [helps|help] you.", "count"),
        ("How could she [said|say] that.", "true now"),
        ("Our [engineer|engineering] club is new.", "verb"),
        ("I owe her a big [thanksgiving|thanks] for it.", "a verb"),
        ("I would love [|it] if you came.", "who or what"),
        ("The law makes [|it] illegal.", "who or what"),
        ("Cook the fish the way you like [it|].", "object"),
        ("I was sad because [|it] all went badly.", "needs a subject"),
        ("Invite ten bands, not two [like|as] this year.", "role"),
        ("She is [controling|controlling] the robot.", "going on"),
        ("All I want is [becoming|become] a vet.", "participle"),
        ("All I do is [becoming|become] lazier.", "passive"),
        ("I liked the party I went [|to] last week.", "to last"),
        ("I am looking foward to [seeing|see] you.", "base form"),
        ("Riding a bike is nicer than [ride|riding] a bus.", "same form"),
        ("I am looking forward to swim and [dive|diving].", "looking"),
        ("We can [get|make] good use of it.", "someone"),
        ("The band could [play|do] more next time.", "yoga"),
        ("I have [lived|been] interested for years.", "home"),
    ],
)
def test_a_reason_does_not_claim_what_is_not_so(marked, untrue):
    assert untrue not in classify(marked).reason
