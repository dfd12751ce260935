"""Commas and end marks, where a course book allows no choice."""

from verbena.grammar.spoilers.classes import AUXILIARY, BE, OBJECT, SUBJECT, WH, any_of
from verbena.grammar.spoilers.spoiler import Spoiler

_OPENERS = any_of("however firstly secondly moreover furthermore nevertheless")
_WORDS = "!.|,|;|and|but|if|when|because* " * 3
_STATEMENT = f"START {SUBJECT}|the|my|this NN|NNS? VBD|VBZ|VBP !.|,|;|if|when|because {_WORDS}"

SPOILERS = (
    Spoiler("comma-after-opening", f"START {_OPENERS} [,] {SUBJECT}|DT|PRP$|there", "", 200),
    Spoiler("comma-after-opening", "START for example|instance [,]", "", 90),
    Spoiler("commas-inside-sentences", "VBD|VBP|VBZ NNS [,] NNS and NNS", "", 60),
    Spoiler("commas-inside-sentences", "~speak|~study|~visit CAPITAL [,] CAPITAL and CAPITAL", "", 20),
    Spoiler("unneeded-comma", f"{SUBJECT} ~say|~think|~know|~hope|~believe [] that {SUBJECT}", ",", 110),
    Spoiler("unneeded-comma", f"~know|~wonder|~ask {OBJECT}? [] {WH}|if|whether {SUBJECT}|to", ",", 80),
    Spoiler("run-on-sentences", f"{_STATEMENT} [;] {SUBJECT} VBD|VBZ|VBP|MD", ",", 260),
    Spoiler("end-marks", f"START {WH}|who {AUXILIARY} {SUBJECT} {_WORDS} [ASKS] END", ".", 80),
    Spoiler("end-marks", f"START can|could|do|did|{BE} you {_WORDS} [ASKS] END", ".", 80),
    Spoiler("end-marks", f"START {SUBJECT} ~wonder|asked {OBJECT}? {WH}|if {_WORDS} [.] END", "?", 90),
)
