"""Articles, plurals, quantities and possessives."""

from verbena.grammar.spoilers.classes import (
    BE,
    DAY,
    JOBS,
    NOT_NOUN,
    NUMBER,
    OWNER,
    PLACES,
    STOP,
    UNCOUNTABLE,
    any_of,
)
from verbena.grammar.spoilers.spoiler import Spoiler, swaps

_COUNTABLE = (
    JOBS
    + "|"
    + any_of(
        """car book dog cat house friend letter question problem job picture bike bicycle computer ticket pen
    brother sister boy girl man woman person idea place city country day hotel shop present gift umbrella
    table chair bag camera song story film movie mistake headache dictionary student apple key window watch
    garden flat apartment party holiday message phone laptop sandwich jacket shirt village restaurant"""
    )
)
_NEED_THE = any_of(
    """cinema theatre theater park beach station airport library bank museum supermarket kitchen bathroom
    garden office world sun moon sky sea internet morning afternoon evening door window gym zoo dentist
    countryside mountains centre center weekend environment floor doctor pool"""
)
_NEED_NONE = "breakfast|lunch|dinner"
_GAMES = "football|tennis|soccer|basketball|baseball|golf|chess|volleyball"
_SUBJECTS = "english|french|spanish|german|japanese|chinese|maths|math|mathematics|history|physics|chemistry"
_IRREGULAR = "children|men|women|feet|teeth|mice|people|wives|knives|leaves|shelves"

SPOILERS = (
    swaps("a-or-an", "[@] NN|JJ", "a>an, an>a", 120),
    Spoiler("missing-article", f"{BE}|i'm|he's|she's|~become|as [a|an] JJ? {JOBS} {NOT_NOUN}", "", 200),
    Spoiler("missing-article", f"VB|VBD|VBP|VBZ|IN&!of|by [a|an] very? JJ* {_COUNTABLE} {NOT_NOUN}", "", 400),
    Spoiler("missing-article", f"to|in|at|on|from|into|~open|~close [the] {_NEED_THE} {NOT_NOUN}", "", 300),
    Spoiler("missing-article", "!one|of [the] JJS|same|first|only&!most|least NN|NNS", "", 200),
    Spoiler("missing-article", f"~play [the] piano|violin|flute {NOT_NOUN}", "", 20),
    Spoiler("missing-article", "IN|TO|~visit [the] usa|uk|united|netherlands|alps|philippines", "", 50),
    Spoiler("missing-article", f"START [the] sun|moon|sky|weather|world|internet|{JOBS} VBZ|VBD", "", 80),
    Spoiler("missing-article", "!quite [a] lot of", "", 50),
    Spoiler("missing-article", "what|such [a|an] JJ NN", "", 50),
    Spoiler("missing-article", "once|twice|times [a] day|week|month|year", "", 60),
    Spoiler(
        "unneeded-article", f"~have|~eat|for|after|before [] {_NEED_NONE} {NOT_NOUN}&!that", "the|the|a", 90
    ),
    Spoiler("unneeded-article", f"IN|TO|START|~visit|~love [] {PLACES} {NOT_NOUN}|one|last|next", "the", 200),
    Spoiler("unneeded-article", f"~play|~speak|~study [] {_GAMES}|{_SUBJECTS} {NOT_NOUN}", "the", 120),
    Spoiler("unneeded-article", f"by [] bus|car|train|plane|bike|taxi {STOP}|every|to", "the|a", 50),
    Spoiler("unneeded-article", f"~go to [] bed|work {NOT_NOUN}", "the", 60),
    Spoiler(
        "unneeded-article", f"!the|of|in|for|during|over [] next|last week|year|month|{DAY} {STOP}", "the", 70
    ),
    Spoiler("unneeded-article", "START [] life|love|nature|happiness|health|music is JJ|very", "the", 40),
    Spoiler("unneeded-article", f"{BE}|~have|~buy|~like [] JJ? NNS&!yours {STOP}", "a", 140),
    Spoiler("unneeded-article", f"IN|VBD|START [] {OWNER}&!her NN", "the|a", 60),
    Spoiler("unneeded-article", f"~stay|~be|~work at [] home {NOT_NOUN}", "the", 50),
    Spoiler("a-or-the", "is|was [the] JJS|same|most", "a", 70),
    Spoiler("a-or-the", "there is|was [a|an] JJ? NN in|on|near", "the", 40),
    Spoiler("uncountable-nouns", f"[{UNCOUNTABLE}] !NN|NNS|VBZ|was", "{1:with_s}", 260),
    Spoiler(
        "uncountable-nouns",
        f"VB|VBD|VBP|VBZ|me|you|us|what|such [] JJ? {UNCOUNTABLE} {NOT_NOUN}",
        "a|an",
        220,
    ),
    Spoiler("uncountable-nouns", "[some] JJ? advice|information|furniture|news|homework|bread", "a|an", 60),
    Spoiler("uncountable-nouns", f"{OWNER} JJ* [hair] !NN|NNS|VBZ|was", "hairs", 30),
    Spoiler(
        "uncountable-nouns",
        "[a lot of|much] information|advice|homework|furniture|money|luggage|work",
        "many",
        80,
    ),
    Spoiler(
        "uncountable-nouns",
        "[a lot of|much] [information|advice|homework|furniture|luggage|equipment]",
        "many {2:with_s}",
        110,
    ),
    Spoiler(
        "uncountable-nouns",
        "two|three|few|several [pieces of] [advice|information|furniture|news|luggage]",
        "{2:with_s}",
        30,
    ),
    Spoiler("much-or-many", "[many] JJ? NNS", "much", 200),
    Spoiler("much-or-many", f"[much] NN {NOT_NOUN}", "many", 200),
    Spoiler("much-or-many", "[a lot of] JJ? NN|NNS", "a lot|lot of|a lots of|much of", 70),
    Spoiler(
        "few-or-little", "a|very|only [few] people|friends|days|minutes|words|questions|years", "little", 60
    ),
    Spoiler("few-or-little", "a|very [little] money|time|water|milk|sugar|food|salt|english", "few", 70),
    Spoiler("few-or-little", "[less] sugar|money|time|water|meat|salt|food|work|coffee", "fewer", 50),
    Spoiler("irregular-plurals", f"[{_IRREGULAR}]", "{1:regular_plural}|{1:with_s}", 120),
    Spoiler("plural-nouns", f"{NUMBER}|many|several|few|both JJ? [NNS] !NN|NNS", "{1:NN}", 350),
    Spoiler("plural-nouns", f"lot|lots|all|some of {OWNER}? [NNS] !NN|NNS", "{1:NN}", 70),
    Spoiler("plural-nouns", "CD [hundred|thousand|million] NNS", "{1:with_s}|{1:with_s} of", 80),
    Spoiler("plural-nouns", "CD [years] old .|,|and", "year", 40),
    Spoiler(
        "plural-nouns",
        "~wear|~buy PRP$? new|blue|black? [jeans|trousers|glasses|shorts|scissors]",
        "{1:NN}",
        30,
    ),
    Spoiler("singular-nouns", f"every|each|another|a|an JJ&!few? [NN&!lot|few] {NOT_NOUN}", "{1:NNS}", 220),
    Spoiler("one-of-the-plural", f"one of the|{OWNER} most? JJ|JJS* [NNS] !NN|NNS", "{1:NN}", 220),
    swaps("this-or-these", "[@] JJ? NNS !NN", "these>this, those>that", 250),
    swaps("this-or-these", f"!VBD|NN|NNS [@] JJ? NN {NOT_NOUN}", "this>these, that>those", 250),
    Spoiler("this-or-these", "START are [these] PRP$|the JJ? NNS", "this", 40),
    Spoiler("this-or-these", "START is [this] PRP$|the|a JJ? NN ASKS", "these", 40),
    swaps("this-or-these", "[@] JJ JJ? NNS !NN", "these>this, those>that", 70),
    swaps("other-or-another", "[@] NNS", "other>others|another", 100),
    Spoiler("other-or-another", "VB|VBD|VBP|IN [another] NN", "other|an other", 70),
    Spoiler(
        "other-or-another",
        "~visit|in|from|with|of [other] countries|people|cultures|cities|students|languages",
        "another|others",
        80,
    ),
    Spoiler(
        "possessive-s", f"{OWNER}|the [-'s&!it's|that's|let's] JJ? NN|NNS", "{1:owner}|{1:no_apostrophe}", 260
    ),
    Spoiler("possessive-s", f"{OWNER}|the|{NUMBER} NNS&-s ['] NN|NNS", "", 70),
    Spoiler("possessive-s", "[NNP&-'s] NN|NNS", "{1:no_apostrophe}", 50),
    Spoiler("apostrophes", f"{NUMBER}|many|some [NNS&-s] {NOT_NOUN}", "{1:with_apostrophe}", 60),
    Spoiler("adjectives-have-no-plural", "[JJ&!many|few|several|other|such] NNS", "{1:with_s}", 120),
    Spoiler("most-or-most-of", "START|,|that|for|but [most] NNS", "most of|the most|the most of|almost", 110),
    Spoiler("most-or-most-of", f"!the|at [most of] the|{OWNER}|them|us", "most|the most of|almost of", 80),
    Spoiler("a-or-one", "from [one] NN to another", "a", 30),
    Spoiler("a-or-one", "START [one] day|morning|evening|night ,", "a", 40),
    Spoiler("a-or-one", "is|was|has [a] very JJ NN", "one", 50),
    Spoiler(
        "article-or-possessive",
        f"~wash|~brush|~break|~hurt|~comb|~close [{OWNER}] hair|teeth|hands|face|leg|arm|eyes",
        "the",
        130,
    ),
)
