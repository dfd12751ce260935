"""Word classes and phrases that the spoilers' patterns share."""


def any_of(words: str) -> str:
    return "|".join(words.split())


def any_form(verbs: str) -> str:
    return "|".join(f"~{verb}" for verb in verbs.split())


SUBJECT = "i|you|he|she|it|we|they"
OBJECT = "me|you|him|her|us|them"
OWNER = "my|your|his|her|our|their"
DETERMINER = f"a|an|the|this|these|those|{OWNER}"
NOUN = "NN|NNS&!-'s|-n't"
NOT_NOUN = "!NN|NNS|NNP|JJ|POS|'"
PHRASE = f"{DETERMINER}? JJ? NN|NNS|NNP&!-'s|-n't|yesterday|today|tomorrow+"
"""A short noun phrase."""
SHORT_PHRASE = f"{DETERMINER}? NN|NNS|NNP|{SUBJECT}&!-'s|-n't"
CLAUSE = "START|,|and|but|because|when|if|so"
STOP = ".|,|END"
BE = "am|is|are|was|were"
MODAL = "can|could|must|should|will|would|might|may|can't|cannot|won't|shouldn't|mustn't|couldn't|wouldn't"
DO = "do|does|did|don't|doesn't|didn't"
AUXILIARY = f"{BE}|{MODAL}|{DO}|have|has|haven't|hasn't|isn't|aren't|wasn't"
WH = "what|where|when|why|how"
ADVERB = "always|never|often|usually|sometimes|really|also"
BASE = "VB|VBP&!be|am|are|-n't"
PAST = "VBD&!~be|-n't"
DAY = "monday|tuesday|wednesday|thursday|friday|saturday|sunday"
MONTH = "january|february|march|april|may|june|july|august|september|october|november|december&CAPITAL"
SEASON = "summer|winter|spring|autumn"
PERIODS = "years|months|weeks|days|hours|minutes|ages"
NUMBER = "two|three|four|five|six|seven|eight|nine|ten|twelve|fifteen|twenty|thirty|forty|fifty"
PLACES = any_of(
    """japan china france germany spain italy england canada australia america india brazil russia mexico
    europe africa asia london paris tokyo boston rome scotland ireland egypt greece poland portugal"""
)
JOBS = any_of(
    """teacher doctor student engineer nurse lawyer dentist driver pilot actor actress artist writer singer
    farmer musician scientist waiter journalist architect manager mechanic painter vet chef policeman"""
)
UNCOUNTABLE = any_of(
    """information advice furniture luggage baggage homework housework equipment knowledge research progress
    evidence traffic weather music money bread news fun accommodation rubbish software pollution"""
)
STATIVE = any_form("know believe understand want need belong own prefer seem hate like contain mean cost")
