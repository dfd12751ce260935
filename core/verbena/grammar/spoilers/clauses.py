"""Subjects, objects, pronouns, questions and the words that join clauses."""

from verbena.grammar.people import MEN, WOMEN
from verbena.grammar.spoilers.classes import (
    AUXILIARY,
    BASE,
    BE,
    DETERMINER,
    MODAL,
    NOT_NOUN,
    OWNER,
    PAST,
    PHRASE,
    SHORT_PHRASE,
    STOP,
    SUBJECT,
    WH,
    any_form,
    any_of,
)
from verbena.grammar.spoilers.spoiler import Spoiler, swaps

_WOMEN, _MEN = any_of(WOMEN), any_of(MEN)
_PEOPLE = f"{_WOMEN}|{_MEN}|" + any_of(
    "people person friend friends teacher students someone children doctor"
)
_THINGS = any_of(
    """book books car house film movie letter thing things picture song computer camera watch bag dress
    present cake phone hotel city place train bus shop story money job room food game restaurant key"""
)
_REPORTS = any_form("know wonder ask tell remember understand explain show") + "|sure|idea"
_ASKING = f"START {WH}|who|which many|much|long|old|often|time|far? NN|NNS?"
_INDIRECT = f"{_REPORTS} me|us|him|her|you? {WH}|who many|much|long|old|time|far?"
_NOT_STOP = "!.|,*"

SPOILERS = (
    Spoiler("missing-subject", "because|but|when|if|that|so|,|think [it] is|was|VBZ|will", "", 300),
    Spoiler("missing-subject", "START [it] is|was very|not|so|too|really? JJ|VBG|a", "", 300),
    Spoiler("missing-subject", f"START i {_NOT_STOP} {_NOT_STOP} because|when|if [i] VBP|VBD", "", 70),
    Spoiler("missing-subject", "START|,|and|but [there] is|are a|many|no|some", "", 70),
    Spoiler("missing-subject", "time is [it] ASKS|now|in", "", 40),
    Spoiler("missing-subject", f"START {WH}? do|did|can [you] {BASE}", "", 90),
    Spoiler("missing-subject", "because|when|if|but [we|they] were|are", "", 70),
    Spoiler("doubled-subject", f"START {OWNER}|the JJ? {_WOMEN} [] VBZ|VBD|MD", "she", 130),
    Spoiler("doubled-subject", f"START {OWNER}|the JJ? {_MEN} [] VBZ|VBD|MD", "he", 130),
    Spoiler("doubled-subject", f"START {DETERMINER} JJ? {_THINGS}|weather|school|town [] VBZ|was", "it", 130),
    Spoiler("doubled-subject", f"START {DETERMINER}|many|some? JJ? NNS [] VBP|VBD", "they", 130),
    Spoiler("doubled-subject", "NN|NNS who|which [] VBZ|VBD|VBP", "he|it|they", 70),
    Spoiler(
        "doubled-object",
        f"the|a JJ|JJS? NN&{_THINGS} that|which? {SUBJECT} have|ever* VBD|VBP|VBN&!~be [] .|yesterday"
        "|last|is|was|IN|TO",
        "it",
        280,
    ),
    Spoiler(
        "doubled-object", f"NNS that|which {SUBJECT} VBD|VBP&!~be [] .|yesterday|last|are|were", "them", 50
    ),
    Spoiler(
        "doubled-object",
        f"{_MEN} that|who|whom? {SUBJECT} met|saw|know|love [] .|yesterday|last|is|was|IN",
        "him",
        40,
    ),
    Spoiler(
        "doubled-object",
        f"is|was too JJ for? me|us? to carry|drink|eat|read|lift|wear|understand [] {STOP}",
        "it",
        50,
    ),
    Spoiler("missing-object", f"~like|~enjoy|~love|~buy|~put|~want [it] {STOP}|very|on|in", "", 110),
    Spoiler("missing-object", "~enjoy [myself|ourselves|yourself|himself|herself|themselves]", "", 40),
    Spoiler("missing-object", f"{SUBJECT} told [me|us|him] that", "", 60),
    Spoiler(
        "question-word-order",
        f"{_ASKING} [{AUXILIARY}&!do|does|did] [{SHORT_PHRASE}] VB|VBG|VBN|VBP|from|ASKS|so",
        "{2} {1}",
        520,
    ),
    Spoiler("question-word-order", f"{_ASKING} [do] you|they|we|i {BASE}", "", 180),
    Spoiler("question-word-order", f"{_ASKING} [does] [{SHORT_PHRASE}] [{BASE}]", "{2} {3:VBZ}", 170),
    Spoiler("question-word-order", f"{_ASKING} [did] [{SHORT_PHRASE}] [{BASE}]", "{2} {3:VBD}", 180),
    Spoiler("question-word-order", "START what [does] [this|that|it|the NN?] [mean|cost]", "{3:VBZ} {2}", 30),
    Spoiler("question-word-order", "START [do] you like|want|know|agree|have|speak|live", "are", 70),
    Spoiler("question-word-order", f"START [can] [{SUBJECT}] VB", "do {2} {1}", 40),
    Spoiler("question-word-order", "START who [] VBD&!~be|did|had", "did", 30),
    Spoiler("question-word-order", "START [does] he|she|it VB|VBP", "do|is", 80),
    Spoiler("question-word-order", "START [are] you JJ|VBG|from", "do", 60),
    Spoiler("question-word-order", f"{_ASKING} [does] [{PHRASE}] [{BASE}] ASKS|IN", "{3:VBZ} {2}", 170),
    Spoiler("question-word-order", f"{_ASKING} [does] [{PHRASE}] [{BASE}] ASKS", "{2} {3:VBZ}", 80),
    Spoiler("question-word-order", f"{_ASKING} [did] [{SHORT_PHRASE}] [{BASE}]", "{3:VBD} {2}", 130),
    Spoiler("question-word-order", f"START who [{PAST}&!did|had] DT|PRP$", "did {1:VB}", 40),
    Spoiler("indirect-questions", f"{_INDIRECT} [{PHRASE}] [{BE}] {STOP}", "{2} {1}", 330),
    Spoiler("indirect-questions", f"{_INDIRECT} [{SUBJECT}] [{BE}|{MODAL}]", "{2} {1}", 300),
    Spoiler(
        "indirect-questions", f"{_INDIRECT} [{SHORT_PHRASE}] [VBZ&!is|has|-n't|-'s]", "does {1} {2:VB}", 220
    ),
    Spoiler("indirect-questions", f"{_INDIRECT} [{SHORT_PHRASE}] [{PAST}&!had]", "did {1} {2:VB}", 170),
    Spoiler("indirect-questions", f"{_INDIRECT} [] you|they|i|we VBP&!~be|have|-n't", "do", 130),
    Spoiler("indirect-questions", f"{_INDIRECT} [{PHRASE}] [{MODAL}] VB", "{2} {1}", 100),
    Spoiler(
        "indirect-questions",
        f"~know|~tell me? [if|whether] [{SHORT_PHRASE}] [VBZ&!is|has|-n't|-'s]",
        "does {2} {3:VB}",
        60,
    ),
    Spoiler("indirect-questions", f"~know|~tell|~ask me? [if|whether] [{SUBJECT}] [{BE}]", "{3} {2}", 60),
    swaps(
        "question-tags",
        ", [@] he|she|you|they|we ASKS",
        "isn't>doesn't, aren't>don't|isn't, don't>aren't|isn't, doesn't>isn't, didn't>don't|isn't,"
        " can't>don't",
        90,
    ),
    Spoiler("relative-pronouns", f"{_PEOPLE} [who] VBZ|VBD|VBP|MD", "which|which|what", 240),
    Spoiler("relative-pronouns", f"{_THINGS} [which|that] VBZ|VBD|VBP|{SUBJECT}", "who|what", 230),
    Spoiler(
        "relative-pronouns",
        f"everything|all|something|anything|nothing [that] {SUBJECT}|VBZ|VBD",
        "what",
        130,
    ),
    Spoiler("relative-pronouns", f"everything|all [] {SUBJECT} VBD|VBP|MD", "what", 60),
    Spoiler("relative-pronouns", "NN|NNS [whose] NN|NNS", "who|which|who's|that his", 80),
    Spoiler(
        "relative-pronouns",
        f"place|town|house|city|hotel|village [where] {SUBJECT} was|live|lived|grew|work|stayed",
        "which",
        50,
    ),
    Spoiler("relative-pronouns", ", [which] VBZ|VBD", "what|that", 70),
    Spoiler("relative-pronouns", f"is|are|have a|many JJ? {_PEOPLE} [who] VBZ|VBP", "", 50),
    Spoiler(
        "relative-pronouns",
        f"hotel|house|place|city|town|room [which|that] {SUBJECT} booked|visited|bought|built|like|love|saw",
        "where",
        40,
    ),
    Spoiler("relative-pronouns", ", both|all|some|one|most|many|none of [whom|which]", "them|who", 60),
    Spoiler("linking-words", "[despite] DT|PRP$|VBG|NN", "despite of|despite of|although|in spite", 180),
    Spoiler("linking-words", "[in spite of]", "in spite|despite of|although", 70),
    Spoiler(
        "linking-words",
        f"START although|though {_NOT_STOP} {_NOT_STOP} {_NOT_STOP} , [] {SUBJECT}|DT",
        "but",
        200,
    ),
    Spoiler(
        "linking-words", f"START because|since|as {SUBJECT} {_NOT_STOP} {_NOT_STOP} , [] {SUBJECT}", "so", 80
    ),
    Spoiler("linking-words", f"[although] {SUBJECT} VBD|VBZ|VBP", "despite|despite of|in spite of", 100),
    Spoiler("linking-words", f"because [of] {PHRASE} {STOP}", "", 100),
    Spoiler("linking-words", f"because [] {SUBJECT} VBD|VBZ|VBP", "of", 90),
    Spoiler("linking-words", f"[while] {SUBJECT} was|were VBG", "during", 70),
    Spoiler("linking-words", f"[during] the|{OWNER} NN {STOP}", "while", 50),
    Spoiler("linking-words", "[on] the other hand", "in|by", 30),
    Spoiler("linking-words", f"[unless] {SUBJECT} VBP|VBZ&!-n't", "if not", 20),
    Spoiler("linking-words", "[even though] PRP", "even", 50),
    Spoiler("linking-words", "neither !.|,+ [nor]", "or|and", 40),
    Spoiler("linking-words", "both NN|NNP|JJ|NNS [and]", "or", 20),
    Spoiler("linking-words", "START [despite] DT|PRP$ JJ? NN|NNS ,", "although", 60),
    swaps(
        "pronoun-case", "VBD|VBZ|with|for|to|between [@] .|to|a|the", "me>i, him>he, them>they, us>we", 130
    ),
    swaps("pronoun-case", "START [@] VBD|VBZ|VBP", "he>him, she>her, they>them, we>us", 60),
    swaps("pronoun-case", "START PRP$? NN|NNP and [@] VBD|VBP", "i>me", 40),
    Spoiler(
        "his-or-her",
        f"START {OWNER}|the? {_WOMEN}|she RB? ~love|~lose|~do|~brush|~wash|~finish|~visit|~forget"
        "|~live|~like with? [her] JJ? job|homework|teeth|hair|husband|parents|keys|work|boyfriend",
        "his",
        80,
    ),
    Spoiler(
        "his-or-her",
        f"START {OWNER}|the? {_MEN}|he RB? VBZ|VBD with? [his] JJ? job|homework|teeth|wife|parents"
        "|keys|girlfriend",
        "her",
        70,
    ),
    Spoiler(
        "his-or-her",
        f"START {OWNER} {_WOMEN} {_NOT_STOP} {_NOT_STOP} ,? and|because|but|when [she]",
        "he",
        40,
    ),
    Spoiler(
        "his-or-her", f"START {OWNER} {_MEN} {_NOT_STOP} {_NOT_STOP} ,? and|because|but|when [he]", "she", 40
    ),
    Spoiler("his-or-her", f"START she {_NOT_STOP} {_NOT_STOP} [her] husband|boyfriend|own", "his", 50),
    Spoiler("his-or-her", f"START {OWNER} {_WOMEN} VBZ|VBD IN? [her] JJ? NN|NNS", "his", 40),
    swaps(
        "possessive-pronouns",
        "IN|START [@] NN|NNS",
        "my>me|mine, your>you|yours, their>them|they|theirs, our>us|ours, his>he|him",
        200,
    ),
    swaps(
        "possessive-pronouns",
        f"is|are|of|than [@] {STOP}",
        "mine>my|the mine, yours>your|your's, ours>our, hers>her's, theirs>their",
        110,
    ),
    Spoiler(
        "possessive-pronouns",
        "a friend of [mine|yours|ours] !NN",
        {"mine": "me|my", "yours": "you", "ours": "us"},
        40,
    ),
    Spoiler("possessive-pronouns", "VBD|VBZ|VBG [its] NN|NNS", "it", 50),
    swaps(
        "reflexive-pronouns",
        "~enjoy|~hurt|~cut|~introduce|~teach|by [@]",
        "myself>me, ourselves>us|ourself, themselves>theirselves|themself, himself>hisself",
        80,
    ),
    Spoiler("reflexive-pronouns", "i feel|felt|relax|relaxed [] JJ|very|.", "myself|me", 70),
    Spoiler("reflexive-pronouns", "we enjoyed [ourselves]", "us", 20),
    swaps("some-or-any", "don't|didn't|doesn't have|want|need|buy [@] NN|NNS", "any>some", 70),
    swaps("some-or-any", f"START {SUBJECT} have|need|bought|want|has [@] NN|NNS {NOT_NOUN}", "some>any", 60),
    Spoiler("some-or-any", "-n't|never VB|VBN|VBP [anything] .", "something", 30),
    Spoiler("it-or-that", "START [it] is|was very|not? JJ to VB DT|PRP$|NN|NNS|NNP", "this|that", 70),
    Spoiler("it-or-that", "START [it] is|was very|not? JJ that", "this|that", 40),
    Spoiler("what-or-which", "START [what] time is|does|do|did|will", "which", 40),
    Spoiler("what-or-which", "START [which] one|of", "what", 70),
    Spoiler("no-or-not", "there|i|we|he|she is|are|was|have|has [no] NN|NNS", "not", 110),
    Spoiler("all-or-everything", "START [everyone|everybody] VBZ|VBD", "all", 40),
    Spoiler("all-or-everything", "[the whole] city|book|town|house|story|film", "all the|whole", 60),
    Spoiler("how-or-what", f"START [what] does|do|did|is|was {SHORT_PHRASE} look? like ASKS", "how", 80),
    Spoiler("how-or-what", "START [what] do|did you|they think|call of|about|this|that|it|the", "how", 90),
    Spoiler("how-or-what", "START [how] do you say|spell|pronounce", "what", 30),
    Spoiler("like-or-as", "START|, [as] you|i know|can|said|told", "like", 40),
    Spoiler("like-or-as", "[such as] NN|NNS|NNP", "as|such like|such", 50),
    Spoiler("ordering-ideas", "START [finally|lastly] , i would|want", "at the end|at last", 30),
    Spoiler("ordering-ideas", "START [first|firstly] , i|you|we would|want|need|must|should", "at first", 40),
)
