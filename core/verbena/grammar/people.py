"""Words for people, and the pronouns that each can take. Model-written, and in lower case."""

from __future__ import annotations

WOMEN = "mother sister aunt grandmother daughter wife girl woman mum mom lady"
MEN = "father brother uncle grandfather son husband boy man dad"
_EITHER = """teacher friend doctor nurse student neighbour neighbor boss cousin driver manager singer actor
    dentist classmate colleague partner writer artist chef engineer lawyer president"""
# No name here is also a well-known place, or common for both women and men.
_HER_NAMES = """aisha alice amy ana ann anna anne carmen claire clara elena elizabeth ella emily emma eva
    fatima hannah helen isabel jane jenny jessica julia julie karen kate laura lena linda lisa lucy maria
    marta mary mia monica nina olga olivia paula rachel sally sara sarah sophie sue susan"""
_HIS_NAMES = """adam ahmed ali andrew ben bill bob carlos daniel david george hassan ivan jack james jim joe
    john juan leo luis marco mark martin michael mike mohammed nick omar pablo paul pedro peter richard
    robert simon steve thomas tim tom tony"""


def _pronouns(women: str, men: str, either: str = "") -> dict[str, tuple[str, ...]]:
    groups = {("she",): women, ("he",): men, ("he", "she"): either}
    return {word: pronouns for pronouns, words in groups.items() for word in words.split()}


NOUNS = _pronouns(f"{WOMEN} grandma girlfriend niece actress", f"{MEN} grandpa boyfriend nephew", _EITHER)
NOUNS |= dict.fromkeys(("people", "children", "men", "women"), ("they",))
NAMES = _pronouns(_HER_NAMES, _HIS_NAMES)
TITLES = _pronouns("mrs miss ms", "mr")
