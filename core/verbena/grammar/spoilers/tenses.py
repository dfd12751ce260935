"""Tenses, where the sentence itself shows which one is needed."""

from verbena.grammar.spoilers.classes import (
    ADVERB,
    BASE,
    DAY,
    DETERMINER,
    PAST,
    PERIODS,
    SEASON,
    SHORT_PHRASE,
    STATIVE,
    SUBJECT,
)
from verbena.grammar.spoilers.spoiler import Spoiler, swaps

_LAST = f"last week|year|month|night|weekend|{SEASON}|{DAY}"
# Up to six words with no other verb or clause among them.
_REST = "!VBD|VBZ|VBP|MD|that|since|,|and|but|than|for* " * 2
_PLURAL = "i|we|you|they"
_WHEN = "when|until|before|after|soon"
_HABITUAL = "usually|often|never|sometimes"
_ONE = "he|she|it|NN|NNP"


def _past_time(subject: str, wrong: str, examples: int) -> list[Spoiler]:
    verb = f"[{PAST}&!said|thought|told]"
    patterns = (
        f"START {subject} {verb} {_REST} yesterday|ago",
        f"START {subject} {verb} {_REST} {_LAST}",
        f"START yesterday ,? {subject} {verb}",
        f"START {_LAST} ,? {subject} {verb}",
        f"START CD|a few? {PERIODS} ago ,? {subject} {verb}",
        f"START {subject} {verb} {_REST} when {SUBJECT} was|were",
    )
    return [Spoiler("past-simple", pattern, wrong, examples) for pattern in patterns]


SPOILERS = (
    *_past_time(_PLURAL, "have {1:VBN}|{1:VB}", 110),
    *_past_time(f"{DETERMINER}? {_ONE}", "has {1:VBN}|{1:VBZ}", 65),
    swaps("past-simple", f"START {SHORT_PHRASE} [@] {_REST} yesterday|ago", "was>is|has been, were>are", 70),
    swaps("past-simple", f"START when {SUBJECT} [@] {_REST} ,? {SUBJECT} VBD", "were>are", 15),
    Spoiler("past-simple", f"START {SUBJECT} [didn't] VB {_REST} yesterday|ago", "don't", 30),
    Spoiler("past-simple", f"START {SUBJECT} {PAST} {_REST} and then? [{PAST}]", "{1:VB}", 130),
    Spoiler("past-simple", f"START when [did] [you|they|we] [{BASE}]", "have {2} {3:VBN}", 40),
    Spoiler(
        "past-simple",
        f"START then? {_PLURAL} [{PAST}&!{STATIVE}|~think|~love|~hope|~feel|~have|~live]",
        "{1:VB}",
        400,
        needs_story=True,
    ),
    Spoiler(
        "past-simple",
        f"START then? {DETERMINER}? {_ONE} [{PAST}&!{STATIVE}|~love|~have|~live]",
        "{1:VBZ}",
        400,
        needs_story=True,
    ),
    Spoiler(
        "past-simple",
        f"START [did] [you|they] [{BASE}] {_REST} yesterday|last|ago",
        "have {2} {3:VBN}|do {2} {3}",
        110,
    ),
    Spoiler(
        "present-perfect", f"{_PLURAL}|NNS [have] [VBN&!been|got] {_REST} since", "{2:VB}|{2:VB}|{2:VBD}", 130
    ),
    Spoiler("present-perfect", f"{_ONE} [has] [VBN&!been|got] {_REST} since", "{2:VBZ}|{2:VBZ}|{2:VBD}", 110),
    Spoiler("present-perfect", f"i [have been] {_REST} since", "am", 50),
    Spoiler("present-perfect", f"{_ONE} [has been] {_REST} since", "is", 100),
    Spoiler("present-perfect", f"we|they|you [have been] {_REST} since", "are", 50),
    Spoiler(
        "present-perfect",
        f"{_PLURAL} [have] [known|lived|worked] {_REST} for CD|many {PERIODS}",
        "{2:VB}",
        50,
    ),
    Spoiler(
        "present-perfect", f"{_PLURAL} [have] never|ever|already|just? been|seen|done|eaten|gone", "", 100
    ),
    Spoiler("present-perfect", "[haven't] [VBN&!been] !yet* yet", "don't {2:VB}", 40),
    Spoiler("present-perfect", "have|has|i've been [VBG] !.* for|since", "{1:VB}", 50),
    Spoiler("present-perfect", "START [have] you ever VBN", "did|are", 70),
    Spoiler(
        "present-perfect", "START how long [have] [you|they] [known|lived|worked|had]", "do {2} {3:VB}", 50
    ),
    Spoiler("present-perfect", "START how long [have] [you|they] [been] VBG|here|married", "are {2}", 50),
    Spoiler(
        "since-or-for",
        f"VBN|VBG {_REST} [for] CD|many|several|a|over|about few|long? {PERIODS}|time|year",
        "since|since|during|from",
        300,
    ),
    Spoiler("since-or-for", f"VBN|VBG {_REST} [since] CD|last|{DAY}|yesterday", "for|from", 130),
    Spoiler("since-or-for", f"VBD {_REST} [for] CD {PERIODS}", "during", 50),
    Spoiler("since-or-for", f"[CD {PERIODS}] [ago]", "before {1}|ago {1}|since {1} ago", 70),
    Spoiler(
        "conditionals",
        f"START if {DETERMINER}? {_ONE} [VBZ&!is|-n't] {_REST} ,? {SUBJECT}? will|i'll|we'll|won't",
        "will {1:VB}",
        140,
    ),
    Spoiler(
        "conditionals",
        f"START if {_PLURAL} [{BASE}] {_REST} ,? {SUBJECT}? will|i'll|we'll|you'll|won't",
        "will {1}",
        160,
    ),
    Spoiler(
        "conditionals",
        f"will|i'll|we'll VB&!ask|see|know|check {_REST} if|unless {SUBJECT} [VBZ|VBP&!~be|-n't]",
        "will {1:VB}",
        110,
    ),
    Spoiler(
        "conditionals",
        f"START if {SHORT_PHRASE} [is|are|am] {_REST} ,? {SUBJECT}? will|i'll|we'll",
        "will be",
        60,
    ),
    Spoiler(
        "conditionals",
        f"START if {SUBJECT} [{PAST}] !VBN|not {_REST} ,? {SUBJECT}? would|i'd|could",
        "would {1:VB}",
        200,
    ),
    Spoiler(
        "conditionals", f"START if {SUBJECT} [were|was] {_REST} ,? {SUBJECT}? would|i'd", "would be|am", 60
    ),
    Spoiler("conditionals", f"if {SUBJECT} [had] VBN", "would have", 90),
    Spoiler(
        "conditionals", f"START if {SUBJECT} were|had|knew !VBN {_REST} , {SUBJECT} [would] VB", "will", 80
    ),
    Spoiler(
        "conditionals",
        "i wish i [had|knew|could|were]",
        {"had": "have|would have", "knew": "know", "could": "can", "were": "am"},
        70,
    ),
    Spoiler("conditionals", f"if {SUBJECT} had VBN {_REST} ,? {SUBJECT} [would] have VBN", "will", 50),
    Spoiler(
        "time-clauses",
        f"will|i'll|we'll|please VB {_REST} {_WHEN} as? {SUBJECT} [VBZ|VBP&!~be|-n't]",
        "will {1:VB}",
        200,
    ),
    Spoiler(
        "time-clauses",
        f"START when {SUBJECT} [VBZ|VBP&!~be|-n't] {_REST} ,? {SUBJECT}? will|i'll",
        "will {1:VB}",
        60,
    ),
    Spoiler("stative-verbs", f"START i [{STATIVE}&VBP]", "am {1:VBG}", 170),
    Spoiler("stative-verbs", f"START we|they|you [{STATIVE}&VBP]", "are {1:VBG}", 80),
    Spoiler("stative-verbs", f"START {DETERMINER}? {_ONE} [{STATIVE}&VBZ]", "is {1:VBG}", 190),
    Spoiler(
        "stative-verbs",
        f"START {DETERMINER}? {_ONE} [has] CD|a|blue|long JJ? NNS|car|dog|cat|brother|sister|house|hair",
        "is having",
        90,
    ),
    Spoiler(
        "stative-verbs",
        "START i [have] CD|a JJ? brothers|sisters|children|car|dog|cat|brother|sister|house",
        "am having",
        50,
    ),
    Spoiler(
        "stative-verbs", f"what|much [does] [{SHORT_PHRASE}] [mean|cost|want|need]", "is {2} {3:VBG}", 50
    ),
    Spoiler("stative-verbs", "START [do] [you] [understand|know|believe|like|want]", "are {2} {3:VBG}", 50),
    Spoiler("stative-verbs", "START i [don't] [understand|know|believe|like]", "am not {2:VBG}", 40),
    Spoiler("stative-verbs", "have|has|i've|we've [known|owned|belonged]", "been {1:VBG}", 60),
    Spoiler(
        "stative-verbs",
        "i|he|she [didn't] [know|understand|believe|want]",
        "was not {2:VBG}|wasn't {2:VBG}",
        70,
    ),
    Spoiler("continuous-forms", f"START i [am] [VBG&!going|being] {_REST} now|moment", "{2:VB}", 30),
    Spoiler(
        "continuous-forms",
        f"START {DETERMINER}? {_ONE} [is] [VBG&!going|being] {_REST} now|moment",
        "{2:VBZ}",
        70,
    ),
    Spoiler(
        "continuous-forms",
        f"START i [{BASE}&VBP&!~work|~try|~get] {_REST} every day|morning|week|{DAY}",
        "am {1:VBG}",
        50,
    ),
    Spoiler(
        "continuous-forms", f"START he|she [{ADVERB}&!always|also|really] [VBZ&!is|has]", "is {1} {2:VBG}", 50
    ),
    Spoiler("continuous-forms", f"while {SUBJECT} [was|were] VBG", "", 50),
    Spoiler("used-to", f"{SUBJECT} [used] to VB", "use|was used|am used", 90),
    Spoiler("used-to", f"{SUBJECT} used to [VB&!be]", "{1:VBG}|{1:VBD}", 70),
    Spoiler("used-to", "am|is|are|i'm|got|get not? used to [VBG]", "{1:VB}", 90),
    Spoiler("base-form-after-modal", f"{SUBJECT} will [be able to] VB", "can", 40),
    Spoiler("past-perfect", f"by the time {SUBJECT} VBD {_REST} ,? {SUBJECT}|DT NN? [had]", "have|has", 40),
    Spoiler("past-perfect", f"was|were JJ because {SUBJECT} [had] never|not? VBN", "have|has", 30),
    Spoiler(
        "present-simple",
        f"START we|they [{_HABITUAL}] [{BASE}&VBP&!have]",
        "are {1} {2:VBG}|{1} are {2:VBG}",
        70,
    ),
    Spoiler(
        "present-simple",
        f"START {_ONE} [VBZ&!is|has|-'s|-n't] {_REST} every day|morning|week|{DAY}",
        "is {1:VBG}",
        70,
    ),
    Spoiler(
        "present-simple",
        "sun|water [rises|sets|boils|freezes] in|at",
        "is {1:VBG}",
        40,
    ),
    Spoiler("will-or-would", f"{SUBJECT} thought|knew that? {SUBJECT} [would] VB", "will", 110),
    Spoiler("will-or-would", "START [would] you like", "will", 50),
    Spoiler("will-or-would", f"START {SUBJECT} [couldn't] VB {_REST} yesterday|last", "can't", 50),
    Spoiler("will-or-would", "START i [would] like to VB", "will", 40),
    Spoiler(
        "future-with-will",
        f"i think|promise that? [i|we|you|they] [will] VB&!be {_REST} tomorrow|next",
        "{1}",
        50,
    ),
    Spoiler("future-with-will", f"START {SUBJECT} [will] [VB&!be] {_REST} tomorrow", "{2:VBD}", 70),
    Spoiler("future-with-will", "am|is|are|i'm going [to] VB", "", 70),
)
