"""Agreement, verb forms and the patterns that verbs take."""

from verbena.grammar.spoilers.classes import (
    ADVERB,
    BASE,
    BE,
    CLAUSE,
    DETERMINER,
    MODAL,
    NOUN,
    OBJECT,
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

_SINGULAR = "is>are, was>were, has>have, doesn't>don't, isn't>aren't"
_PLURAL = "are>is, were>was, have>has, don't>doesn't, aren't>isn't"
# British writers use these with a plural verb too.
_GROUPS = "family|team|government|class|staff|group|company|band|audience|committee|public|couple|crowd"
_TAKE_ING = any_form(
    "enjoy finish avoid mind keep suggest consider imagine practise practice miss deny risk quit"
)
_TAKE_TO = any_form("want decide hope plan promise agree refuse afford manage learn expect offer fail choose")
_NOT_CONTINUOUS = any_form(
    "agree depend belong like want know need think live work come go seem consist mean"
)
_NEVER_PASSIVE = "happened|died|arrived|appeared|disappeared|occurred|came|went|became|belonged"
_OWN_PARTICIPLE = any_of(
    """gone seen taken eaten written spoken broken chosen driven given done forgotten stolen fallen known
    flown grown thrown drunk sung swum begun worn ridden drawn hidden beaten bitten frozen woken"""
)
_GOING = any_form("go come")

SPOILERS = (
    Spoiler("third-person-s", f"{CLAUSE} he|she|it {ADVERB}? [VBZ&!is|-n't|-'s]", "{1:VB}", 300),
    Spoiler("third-person-s", f"START {OWNER}|the|this JJ? NN&!{_GROUPS} {ADVERB}? [VBZ&!is]", "{1:VB}", 300),
    Spoiler("third-person-s", f"START NNP {ADVERB}? [VBZ&!is|-n't]", "{1:VB}", 70),
    Spoiler("third-person-s", "[doesn't|does] he|she|it|not|VB", {"doesn't": "don't", "does": "do"}, 170),
    Spoiler("subject-verb-agreement", f"{CLAUSE} i|you|we|they|NNS {ADVERB}? [VBP&{BASE}]", "{1:VBZ}", 260),
    swaps(
        "subject-verb-agreement",
        f"{CLAUSE} {DETERMINER}|many|some? people|children|police|men|women [@]",
        _PLURAL,
        200,
    ),
    swaps("subject-verb-agreement", f"START {DETERMINER}? JJ? NNS|we|they|you [@]", _PLURAL, 200),
    swaps("subject-verb-agreement", f"START {SHORT_PHRASE} and {SHORT_PHRASE} [@]", _PLURAL, 80),
    swaps("subject-verb-agreement", f"START {DETERMINER} JJ? NN&!{_GROUPS} [@]", _SINGULAR, 140),
    swaps(
        "subject-verb-agreement",
        "news|mathematics|physics|information|money|furniture|hair|advice [@]",
        _SINGULAR,
    ),
    swaps("subject-verb-agreement", "everyone|everybody|nobody|everything|someone|each [@]", _SINGULAR, 110),
    Spoiler("subject-verb-agreement", "START everyone|everybody|nobody [VBZ&!is]", "{1:VB}", 60),
    swaps("subject-verb-agreement", f"START one|each of {DETERMINER}? JJ? NNS|them|us [@]", _SINGULAR, 60),
    Spoiler("subject-verb-agreement", f"START {WH}? [do] you|they|we|i VB|VBP", "does", 90),
    Spoiler(
        "subject-verb-agreement", f"START everyone|everybody|nobody|each IN {PHRASE} [VBZ&!is]", "{1:VB}", 50
    ),
    swaps(
        "there-is-or-are", "there [@] many|some|several|CD|no|too|few? many? JJ? NNS", "are>is, were>was", 130
    ),
    swaps("there-is-or-are", "there [@] a|an JJ? NN&!lot|number|couple|few !of|and", "is>are, was>were", 70),
    Spoiler("there-is-or-are", "START [there] is|are|was|were many|no|some|several", "it|", 90),
    swaps("be-or-have", "START there [@]", "is>has|have, are>have|has, was>had, were>had", 170),
    Spoiler(
        "be-or-have",
        "[am|is|are|was] [CD years] [old]",
        {
            "am": "have {2}|have {2} {3}",
            "is": "has {2}|has {2} {3}",
            "are": "have {2}",
            "was": "had {2}|had {2} {3}",
        },
        220,
    ),
    swaps(
        "be-or-have",
        f"i|he|she|we|you|they [@] hungry|thirsty|cold|right|afraid|lucky|hot|wrong {STOP}|of|and",
        "am>have, is>has, are>have",
        70,
    ),
    Spoiler(
        "be-or-have",
        "you|i [are|am right] .|,|about",
        {"am right": "have reason", "are right": "have reason"},
        30,
    ),
    Spoiler(
        "be-or-have",
        "i [am hungry|thirsty|afraid] .|and|of|now",
        {"am hungry": "have hunger", "am thirsty": "have thirst", "am afraid": "have fear"},
        70,
    ),
    swaps("be-or-have", "START how old [@] PRP$|you|he|she", "is>has, are>have", 40),
    Spoiler(
        "be-or-have",
        "[am|is|are|was in] a hurry",
        {"am in": "have", "is in": "has", "are in": "have", "was in": "had"},
        40,
    ),
    Spoiler(
        "be-or-have",
        "[is|are hungry|thirsty] .|and",
        {
            "is hungry": "has hunger",
            "are hungry": "have hunger",
            "is thirsty": "has thirst",
            "are thirsty": "have thirst",
        },
        40,
    ),
    Spoiler("base-form-after-did", f"did|didn't {SUBJECT}? not? [{BASE}]", "{1:VBD}", 380),
    Spoiler("base-form-after-did", f"did {PHRASE} [VB&{BASE}]", "{1:VBD}", 60),
    Spoiler("base-form-after-did", f"does|doesn't he|she|it|NNP? not? [{BASE}]", "{1:VBZ}", 240),
    Spoiler("base-form-after-modal", f"{MODAL} {SUBJECT}? not? [] VB", "to", 300),
    Spoiler("base-form-after-modal", f"{MODAL} {SUBJECT}? not? [VB&!be]", "{1:VBZ}|{1:VBD}|{1:VBG}", 330),
    Spoiler("base-form-after-modal", "had|you'd|we'd|i'd|would better|rather [] VB", "to", 40),
    Spoiler("base-form-after-modal", f"{SUBJECT} [can|must|should] VB", "{1:with_s}", 30),
    Spoiler("base-form-after-modal", f"{SUBJECT} ~have|ought [to] VB", "", 80),
    Spoiler("base-form-after-modal", f"{SUBJECT} [don't have to] VB", "don't must|haven't to", 30),
    Spoiler("base-form-after-modal", "let's [] VB", "to", 40),
    Spoiler(
        "base-form-after-to",
        f"{_TAKE_TO}|~have|~need|going|~like to [VB&!be]",
        "{1:VBD}|{1:VBG}|{1:VBZ}",
        240,
    ),
    Spoiler("irregular-verbs", f"{SUBJECT}|NNP [{PAST}&!had|did]", "{1:regular_past}", 150),
    Spoiler("irregular-verbs", f"START {SUBJECT} [{PAST}&!had|got]", "{1:participle}", 100),
    Spoiler(
        "past-participle",
        f"have|has|had|i've|haven't|hasn't {SUBJECT}? never|ever|already|just|not? [VBN&!been|got]",
        "{1:VBD}|{1:VBD}|{1:VB}",
        420,
    ),
    # Most verbs' past is their participle too, so the pattern above seldom gives "has took".
    Spoiler(
        "past-participle",
        f"have|has|had|i've|haven't|hasn't {SUBJECT}? RB? [{_OWN_PARTICIPLE}]",
        "{1:VBD}",
        420,
    ),
    Spoiler("be-before-main-verb", f"{CLAUSE} i {ADVERB}? [{_NOT_CONTINUOUS}&VBP]", "am {1}", 130),
    Spoiler("be-before-main-verb", f"{CLAUSE} we|they|you|NNS [{_NOT_CONTINUOUS}&VBP]", "are {1}", 80),
    Spoiler(
        "be-before-main-verb", f"he|she|it|NN|NNP [{_NOT_CONTINUOUS}&VBZ]", "is {1:VB}|is {1:VB}|is {1}", 240
    ),
    Spoiler(
        "be-before-main-verb", "[depends|belongs|consists|costs|means|contains] IN|TO|CD", "is {1:VB}", 110
    ),
    Spoiler("be-before-main-verb", "i [don't] agree|know|understand", "am not", 30),
    Spoiler("be-before-main-verb", f"i|he|she|it|NN [{_NEVER_PASSIVE}&VBD]", "was {1}", 130),
    Spoiler("be-before-main-verb", "START [i] come|agree|like|live|work|want|need|think", "i'm", 80),
    Spoiler("be-before-main-verb", f"START {WH} much? [does] {SHORT_PHRASE} {BASE}", "is", 80),
    Spoiler(
        "missing-be", f"START {SHORT_PHRASE} [am|is|are] very|so|too|really|not? JJ {STOP}|IN|TO|and", "", 380
    ),
    Spoiler("missing-be", f"START {SHORT_PHRASE} [am|is|are] a|an|from|in|at|CD", "", 170),
    Spoiler("missing-be", f"START {SHORT_PHRASE} [was|were] born", "", 90),
    Spoiler("missing-be", f"{MODAL} not? [be] very? JJ", "", 80),
    Spoiler("missing-be", f"START {WH} old|much? [is|are] {SHORT_PHRASE} from? ASKS", "", 170),
    Spoiler("missing-be", f"START {WH} [are] you|they VBG|from|so", "", 70),
    Spoiler("continuous-forms", f"START {SHORT_PHRASE} [am|is|are] VBG", "", 180),
    Spoiler("continuous-forms", "i'm|we're|they're|am [VBG&!being]", "{1:VB}", 50),
    Spoiler("continuous-forms", "what|where are|is you|he|she|they [VBG] ASKS|now", "{1:VB}", 30),
    Spoiler(
        "passive",
        "was|were|be|been|is|are RB? [VBN&!been|got] by|in|of|at|on|from|to|last|.",
        "{1:VB}|{1:VB}|{1:VBD}",
        400,
    ),
    Spoiler(
        "passive",
        "NN|NNS|it [was|were] [stolen|built|made|written|invented|painted|destroyed|discovered"
        "|founded|sent|born"
        "|cancelled|canceled|repaired|published|arrested|damaged|taken|given|held|invited|injured]"
        " IN|last|.|NN",
        "{2:VBD}",
        260,
    ),
    Spoiler(
        "passive", "NN|NNS|NNP [is|are|was|were] spoken|made|used|written|called|known|grown|sold IN", "", 80
    ),
    Spoiler("passive", f"was|were|is|are|be|been RB? [{_OWN_PARTICIPLE}&!gone|begun]", "{1:VBD}", 160),
    Spoiler("passive", f"{MODAL} [be] VBN&!been", "", 70),
    Spoiler("passive", "has|have [been] VBN&!been|got by|to|in|for", "", 80),
    Spoiler("passive", "[wasn't|weren't] VBN&-ed by|to|for|.", "didn't", 50),
    Spoiler(
        "passive",
        f"~have|~get {OWNER} hair|car|bike|watch|photo|picture|eyes|house [VBN|VBD]",
        "{1:VBG}|to {1:VB}",
        70,
    ),
    Spoiler("ing-or-to", f"{_TAKE_ING} [VBG]", "to {1:VB}|to {1:VB}|{1:VB}", 380),
    Spoiler("ing-or-to", f"{_TAKE_TO} [to] [VB&!be]", "{2:VBG}|{2:VBG}|{2}", 420),
    Spoiler("ing-or-to", "would|i'd you? like|love [to] [VB&!be]", "{2:VBG}|{2}", 100),
    Spoiler("ing-or-to", "~hate|~stop|~start [VBG&!working]", "{1:VB}", 60),
    Spoiler(
        "ing-or-to", "~go [shopping|swimming|fishing|skiing|camping|dancing|running]", "to {1}|for {1}", 60
    ),
    Spoiler("ing-or-to", "START [VBG] NN|NNS|RB? is", "{1:VB}", 70),
    Spoiler("ing-or-to", "~need|easy|difficult|important|hard|able|how [to] VB", "", 130),
    Spoiler(
        "ing-after-preposition",
        "of|in|at|about|without|before|after|by|for [VBG&!being]",
        "{1:VB}|to {1:VB}",
        340,
    ),
    Spoiler("ing-after-preposition", "forward to [VBG]", "{1:VB}", 80),
    Spoiler("ing-after-preposition", "~be|~get|i'm not? used to [VBG]", "{1:VB}", 40),
    Spoiler(
        "to-for-purpose",
        f"{_GOING} to|here|there|home|out {DETERMINER}? NN|NNP? [to] [VB&!be]",
        "for {2}|for to {2}|for {2:VBG}",
        320,
    ),
    Spoiler(
        "to-for-purpose",
        "NN|NNS|hard|early [to] [buy|get|see|learn|study|pay|catch|make|help|improve|visit|pass|keep|save]",
        "for {2}|for to {2}",
        200,
    ),
    Spoiler("to-for-purpose", "[so as not to] VB", "for not|for not to|for don't", 40),
    Spoiler("to-for-purpose", "[so that] PRP|everyone can|could", "for|for that", 70),
    Spoiler("verb-patterns", "~suggest [VBG]", "me to {1:VB}|us to {1:VB}|him to {1:VB}", 90),
    Spoiler("verb-patterns", "~suggest [that] [i|he|she|we|they|you] VB|VBP&!be", "{2:object} to", 90),
    Spoiler("verb-patterns", f"~explain|~describe|~suggest|~say [{PHRASE}] [to] [{OBJECT}]", "{3} {1}", 150),
    Spoiler("verb-patterns", f"~explain|~describe [it|that|this] [to] [{OBJECT}]", "{3} {1}", 30),
    Spoiler("verb-patterns", f"~explain [to] {OBJECT} WRB|WP|that", "", 70),
    Spoiler("verb-patterns", f"~make|~let {OBJECT} [] VB|VBP", "to", 180),
    Spoiler(
        "verb-patterns",
        "~want [me|you|him|her|us|them] [to] VB",
        {
            "me": "that i",
            "you": "that you",
            "him": "that he",
            "her": "that she",
            "us": "that we",
            "them": "that they",
        },
        140,
    ),
    Spoiler(
        "verb-patterns", f"~want|~ask|~tell|~allow|~advise|~teach|~invite {OBJECT} not? [to] VB", "", 130
    ),
    Spoiler("verb-patterns", f"~tell|~ask {OBJECT} [not to] VB", "don't|to don't|not", 50),
    Spoiler("verb-patterns", f"~tell [] {OBJECT} that|about|the|to|what", "to", 80),
    Spoiler("verb-patterns", f"~give|~show|~send [] {OBJECT} a|the|your|some", "to", 70),
    Spoiler("verb-patterns", "~spend DT|CD|PRP$? JJ? time|hours|day|weekend [VBG]", "to {1:VB}", 60),
    Spoiler("verb-patterns", "worth|can't stand|help? [VBG]", "to {1:VB}", 40),
    Spoiler("negatives-with-do", f"{SUBJECT}|{NOUN} [don't|doesn't] VB|VBP", "no|not", 260),
    Spoiler("negatives-with-do", f"{SUBJECT} [didn't] [{BASE}]", "not {2:VBD}|no {2:VBD}", 80),
    Spoiler("negatives-with-do", f"{BE} [not] JJ|very|VBG", "no", 50),
    Spoiler("negatives-with-do", f"{SUBJECT} [can't] VB", "don't can|no can|not can", 40),
    Spoiler("negatives-with-do", "START please? [don't] VB", "not|no", 100),
    Spoiler("negatives-with-do", "he|she [can't] VB", "doesn't can", 50),
    swaps(
        "double-negatives",
        "-n't|never|not RB|VB|VBP|VBN|VBD|IN|TO|PRP+ [@]",
        "anything>nothing, anyone>nobody, anybody>nobody, anywhere>nowhere, any>no, ever>never",
        260,
    ),
    Spoiler("double-negatives", "START nobody|nothing [VBD&!~be]", "didn't {1:VB}", 30),
    Spoiler("double-negatives", "i|we|they [] never VBP", "don't", 30),
    Spoiler("double-negatives", "[can|could] hardly VB", {"can": "can't", "could": "couldn't"}, 60),
    swaps("double-negatives", "without VBG [@]", "anything>nothing, anyone>nobody, anybody>nobody", 50),
    Spoiler("ing-as-subject", "START [VBG&!being] DT|IN? JJ? NN|NNS? is|can|makes", "{1:VB}", 130),
    Spoiler("matching-forms", "~like|~enjoy|~love|at|in VBG NN|NNS? and [VBG]", "{1:VB}|to {1:VB}", 110),
    swaps(
        "say-or-tell",
        f"[@] {OBJECT} that|the|about|to|your|what|where",
        "tell>say, told>said, tells>says",
        130,
    ),
    swaps("say-or-tell", f"{SUBJECT} [@] that {SUBJECT}", "said>told, says>tells", 90),
    swaps("come-or-go", "[@] back? here", "come>go, came>went, coming>going", 70),
    swaps(
        "see-or-watch",
        f"can't|couldn't|can|didn't [@] {OBJECT}|anything .|very|well|clearly",
        "hear>listen, see>look",
        110,
    ),
)
