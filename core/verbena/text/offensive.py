"""Slurs and obscenities. Children use Verbena, so it never suggests these, though it knows them as words."""

from __future__ import annotations

import re

# Any word that contains one of the first group, or is one of the second with an ordinary ending.
_INSIDE = """fuck shit cunt bitch nigga nigge fagg whore slut wank asshole arsehole porn dildo masturbat
    cocksuck blowjob"""
_WHOLE = """arse ass bastard bollock boner boob bugger chink clit cock coolie coon crap cum dago damn
    darkie darky dick dickhead dike douche dyke ejaculate fag fart fellatio goddamn gook gyp gypsy hardon
    homo honky hooker horny injun jackass jap jerkoff jizz kaffir kike midget mongoloid mulatto negress
    negro orgasm orgy paki penis pimp piss poof poofter prick pussy pussies queer raghead rape rapist
    redskin retard scrotum semen sex sexy shag skank sodomize sodomy spastic spaz spic spick squaw tit
    titty titties tosser towelhead tranny turd twat vagina wetback wog wop yid anal anus bimbo moron idiot
    penile"""
_ENDING = "(?:e?s|e?d|ing|[gpt](?:ed|ing|y)|'s)?"
_OFFENSIVE = re.compile(f".*(?:{'|'.join(_INSIDE.split())}).*|(?:{'|'.join(_WHOLE.split())}){_ENDING}|raping")
_INNOCENT = frozenset(
    {"spices", "spiced", "spicing", "assess", "japes", "shitake", "swank", "swanky", "cocked"}
)


def is_offensive(word: str) -> bool:
    lowered = word.lower()
    return lowered not in _INNOCENT and any(map(_OFFENSIVE.fullmatch, lowered.split("-")))
