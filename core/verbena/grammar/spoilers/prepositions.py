"""Prepositions that are wrong, missing or not needed."""

from verbena.grammar.spoilers.classes import (
    DAY,
    DETERMINER,
    MONTH,
    NOT_NOUN,
    OBJECT,
    OWNER,
    PLACES,
    SEASON,
    STOP,
)
from verbena.grammar.spoilers.spoiler import Spoiler

_THING = f"{DETERMINER}|{OBJECT}|it|NN|NNS|NNP|VBG"
# The word, its preposition, and what learners write in its place. An empty choice leaves it out.
_DEPENDENT = (
    ("good|bad|better", "at", "in|on"),
    ("interested", "in", "on|about|for|at|of"),
    ("afraid|scared|frightened", "of", "from|about|to"),
    ("proud|tired|full|fond|jealous|aware|capable", "of", "for|from|with|about"),
    ("married|engaged", "to", "with"),
    ("similar", "to", "with|as|than"),
    ("kind|polite|rude", "to", "with|at"),
    ("different", "from", "of|with"),
    ("famous|responsible|ready|late", "for", "of|to|about"),
    ("keen", "on", "in|of|about"),
    ("angry|satisfied|pleased", "with", "to|of|on"),
    ("worried|~worry|excited", "about", "of|on"),
    ("~listen", "to", ""),
    ("~depend|~rely", "on", "of|from|in|"),
    ("~wait", "for", "|||to"),
    ("~look|~stare", "at", "|"),
    ("~laugh|~smile", "at", "of|to|on"),
    ("looking|~search|~apply", "for", ""),
    ("~pay", "for", "of"),
    ("~belong|~reply|~apologize|~speak|~talk|~happen", "to", "|at"),
    ("~agree|~disagree", "with", "|at"),
    ("~think|~dream", "about|of", "in|on|at"),
    ("~consist|~die|care|advantage|instead", "of", "in|on|with"),
    ("~concentrate|~focus|~insist", "on", "in|at|to"),
    ("~believe|~succeed|~participate|part", "in", "on|at|to"),
    ("~suffer", "from", "of|with"),
    ("~complain", "about", "for|on"),
    ("reason", "for", "of"),
    ("solution|answer|key", "to", "of"),
)
_TAKE_NONE = (
    ("~discuss|~mention|~describe|~consider", "about"),
    ("~enter", "in|to|into"),
    ("~marry|~contact", "with|to"),
    ("~phone|~call|~tell|~ask|~answer|~visit|~help|~thank", "to"),
    ("~reach|~attend|~approach|~join", "to|at"),
    ("~affect|~influence", "on|to"),
    ("~lack", "of"),
)

SPOILERS = (
    Spoiler("prepositions-of-time", f"[in] {MONTH} !CD", "on|on|at", 150),
    Spoiler("prepositions-of-time", f"[in] the? {SEASON} {NOT_NOUN}", "on|at", 70),
    Spoiler("prepositions-of-time", f"born|VBN|VBD|NN [in] CD {STOP}", "on|at", 90),
    Spoiler("prepositions-of-time", f"[on] {DAY}|sundays|mondays|saturdays", "in|at", 180),
    Spoiler("prepositions-of-time", f"[on] {MONTH} CD", "in|at", 50),
    Spoiler("prepositions-of-time", f"[on] {OWNER} birthday", "in|at", 20),
    Spoiler("prepositions-of-time", "[at] CD o'clock|a.m.|p.m.|pm|am", "in|on|to", 120),
    Spoiler("prepositions-of-time", f"[at] night|noon|midnight|christmas {NOT_NOUN}", "in|on", 90),
    Spoiler("prepositions-of-time", f"[in] the morning|afternoon|evening {STOP}", "at|on", 100),
    Spoiler(
        "prepositions-of-time",
        f"NN|NNS|VB|VBD|you [] next|last|every week|year|month|day|{SEASON} {STOP}",
        "in|on|at",
        130,
    ),
    Spoiler(
        "prepositions-of-time",
        f"~finish|~submit|~return|ready|back !IN* [by] {DAY}|tomorrow|noon",
        "until|till",
        70,
    ),
    Spoiler("prepositions-of-place", f"~arrive [in] {PLACES}", "to|to|at", 100),
    Spoiler("prepositions-of-place", f"~arrive [at] the|school|work|{OWNER}", "to", 110),
    Spoiler("prepositions-of-place", f"~live|born|~stay|~work [in] {PLACES}", "at|on|to", 120),
    Spoiler("prepositions-of-place", f"~go|~move|~travel|been [to] {PLACES}|school|work|bed", "in|at|", 210),
    Spoiler("prepositions-of-place", "~go|~come [to] the NN", "at|", 110),
    Spoiler(
        "prepositions-of-place",
        f"[on] the wall|floor|ceiling|internet|radio|phone|left|right|beach {STOP}",
        "in",
        130,
    ),
    Spoiler("prepositions-of-place", "[on] tv|television|foot|holiday|vacation", "in|by|at", 80),
    Spoiler("prepositions-of-place", f"[at] home|work {NOT_NOUN}", "in|on", 80),
    Spoiler(
        "prepositions-of-place",
        f"[in] the|this|{OWNER} picture|photo|world|sky|kitchen|room|park|garden {STOP}",
        "on",
        110,
    ),
    Spoiler("prepositions-of-place", f"[by] bus|car|train|plane|taxi|bike {NOT_NOUN}", "with|in|on", 110),
    Spoiler("prepositions-of-place", "~get [on] the bus|train|plane", "up|in to", 20),
    Spoiler(
        "unneeded-preposition",
        "~go|~come|~get|~arrive|~return back? [] home|there|abroad|downtown|outside",
        "to|to|at",
        170,
    ),
    *(
        Spoiler("unneeded-preposition", f"{verb}&!VBN [] {DETERMINER}|me|him|them|us|NNP", extra, 60)
        for verb, extra in _TAKE_NONE
    ),
    Spoiler(
        "unneeded-preposition",
        "~enter [] the|my|our room|classroom|house|building|office|shop",
        "into|in|to",
        50,
    ),
    *(
        Spoiler("dependent-prepositions", f"{word} [{right}] {_THING}", wrong, 60)
        for word, right, wrong in _DEPENDENT
    ),
    Spoiler("dependent-prepositions", "~spend !IN+ money [on] NN|NNS", "in|for", 40),
    Spoiler("preposition-phrases", "[in] my opinion|view", "on|for|to|according to", 70),
    Spoiler("preposition-phrases", "[by] mistake|chance|accident|heart .", "for|with|on", 40),
    Spoiler("preposition-phrases", "[on] purpose|strike .", "in|by", 40),
    Spoiler("preposition-phrases", "[at] the moment|age .|,|of", "in|on", 60),
    Spoiler("preposition-phrases", "[for] example|instance ,", "by|in", 30),
    Spoiler("preposition-phrases", "[for] the first time", "in|at|by", 30),
    Spoiler("preposition-phrases", "in front [of] DT|PRP$", "to|", 30),
    Spoiler("preposition-phrases", "next|close [to] the|my|our", "|of", 60),
    Spoiler("preposition-phrases", "~live|is near [] the|my|our", "of|from", 40),
    Spoiler("preposition-phrases", "in love [with]", "of|to", 30),
    Spoiler(
        "by-or-with",
        "~cut|~write|~eat|~open|~draw !IN* [with] a? knife|pen|pencil|key|fork|spoon|scissors|chopsticks",
        "by",
        80,
    ),
    Spoiler(
        "by-or-with",
        "was|were written|painted|built|made|directed|invented|bitten [by] NNP|a|my",
        "from|of|for",
        110,
    ),
    Spoiler("to-or-for", f"~buy|~cook|~bake|~make a|some NN|NNS [for] {OBJECT}|{OWNER}", "to", 90),
    Spoiler(
        "to-or-for", f"~give|~send|~lend|~show DT|PRP$? NN|NNS|it [to] {OBJECT}|{OWNER}|NNP", "for|at", 110
    ),
    Spoiler("to-or-for", "good|bad|difficult|easy [for] your|me|you health|to", "to", 70),
    Spoiler("to-or-for", "thank you [for] your|the|VBG", "|to|of", 60),
    Spoiler("to-or-for", "~ask [for] help|money", "", 40),
    Spoiler("of-or-from", "cup|glass|bottle|piece|slice|pair|kind [of] NN|NNS", "", 110),
    Spoiler("of-or-from", "am|is|are|come|comes [from] NNP .", "of", 50),
    Spoiler("of-or-from", "the name|colour|color|end|capital|top|middle [of] the|this|my", "from", 70),
    Spoiler("of-or-from", "~borrow DT|some? NN|NNS [from]", "to|of", 30),
)
