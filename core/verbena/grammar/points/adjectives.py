"""Adjectives and adverbs."""

from verbena.grammar.context import EditContext
from verbena.grammar.point import point
from verbena.grammar.words import (
    BE,
    FEELINGS,
    HAVE,
    SUBJECTS,
    any_of,
    can_be,
    verbs_of,
)
from verbena.text.morphology import lemmas

_IRREGULAR = {"better": "good", "best": "good", "worse": "bad", "worst": "bad"}


def _adjective_of(word: str, ending: str) -> str:
    """ "easier" with the ending "er" gives "easy". Empty if the word is no such form."""
    if word in _IRREGULAR:
        return _IRREGULAR[word] if word.endswith("st") == (ending == "est") else ""
    bases = (*lemmas(word, "ADJ"), *lemmas(word, "ADV"))
    return next((base for base in bases if base != word), "") if word.endswith(ending) else ""


def _degree(c: EditContext, ending: str, helper: str, purpose: str) -> str | None:
    """The reason for a comparative ("er", "more") or a superlative ("est", "most")."""
    if c.removed == helper and _adjective_of(c.next, ending):
        return f"“{c.next.capitalize()}” already compares, so it does not need “{helper}”."
    base = _adjective_of(c.now, ending)
    if base and c.old and len(c.old) < 3:
        misformed = {base + ending, base + base[-1] + ending} - {c.now}
        if (
            c.old == (helper, base)
            or (c.was in misformed and c.now in _IRREGULAR)
            or c.old == (helper, "well")
        ):
            kind = "is irregular" if c.now in _IRREGULAR else f"is short, so it takes -{ending}"
            return f"“{base.capitalize()}” {kind}: “{c.now}”."
        if c.old[-1] == base or base in {_adjective_of(c.old[-1], "er"), _adjective_of(c.old[-1], "est")}:
            return f"{purpose}, use “{c.now}”."
    if (
        len(c.new) == 2
        and c.new[0] == helper
        and len(c.old) == 1
        and c.was.endswith(ending)
        and c.was.startswith(c.new[1][:-1])
    ):
        return f"“{c.new[1].capitalize()}” takes “{helper}”, not -{ending}."
    if c.now == helper and c.was in {"more", "most"} - {helper} and c.next_tag[:2] in {"JJ", "RB"}:
        return f"{purpose}, use “{helper}”."
    return None


@point(
    "comparatives",
    "word-choice",
    "Comparatives",
    hint="How does this adjective compare two things, and which word follows it?",
    lesson="""Short adjectives take -er: “older”, “easier”. Longer ones take “more”: “more expensive”. Never
        use both. “Good” becomes “better”, and “bad” becomes “worse”. The second thing follows “than”.""",
    examples="""
        My bag is [more heavy|heavier] than yours.
        Trains are faster [that|than] buses.""",
    items="""
        She is [more older|older] than her brother.
        This exercise is [more easy|easier] than that one.
        Your English is [more good|better] than mine.
        Gold is [expensiver|more expensive] than silver.
        Today is [cold|colder] than yesterday.
        He runs faster [then|than] me.
        The weather is [more bad|worse] than last week.
        I feel much [more better|better] now.""",
)
def comparatives(c: EditContext) -> str | None:
    compares = any(
        word in any_of("more less rather") or _adjective_of(word, "er") for word in c.clause_before
    )
    if c.now == "than" and c.was in any_of("that then as of from like to") and compares:
        return "To compare two things, use “than”."
    if c.now == "as" and c.was in any_of("than like that") and any_of("as same") & set(c.before[-4:]):
        return "For things that are equal, say “as … as” or “the same as”."
    return _degree(c, "er", "more", "To compare two things")


@point(
    "superlatives",
    "word-choice",
    "Superlatives",
    hint="You are comparing one with all the others. Which form do you need?",
    lesson="""To compare one thing with all the others, use “the” and -est for short adjectives: “the oldest”.
        Use “the most” for longer ones: “the most expensive”. “Good” becomes “the best”, and “bad” becomes
        “the worst”.""",
    examples="""
        It is the [most big|biggest] city in my country.
        This is the [better|best] pizza that I have ever eaten.""",
    items="""
        He is the [most tall|tallest] boy in the class.
        It was the [most happiest|happiest] day of my life.
        This is the [more|most] beautiful place in the world.
        That was the [worse|worst] film that I have ever seen.
        She is the [younger|youngest] of the five children.
        Which is the [most cheap|cheapest] ticket?
        He is the [famousest|most famous] actor in my country.
        You are my [most best|best] friend.""",
)
def superlatives(c: EditContext) -> str | None:
    return _degree(c, "est", "most", "To compare one with all the others")


@point(
    "ed-or-ing-adjectives",
    "word-choice",
    "Adjectives in -ed and -ing",
    hint="Is this how someone feels, or what causes the feeling?",
    lesson="""Adjectives in -ed say how a person feels: bored, excited, tired. Adjectives in -ing describe
        what causes the feeling: boring, exciting, tiring. “I was bored because the film was boring.”""",
    examples="""
        I am very [interesting|interested] in history.
        The journey was long and [tired|tiring].""",
    items="""
        We were [exciting|excited] about the trip.
        This book is really [bored|boring].
        She was [surprising|surprised] to see me.
        The instructions are very [confused|confusing].
        I was [disappointing|disappointed] with my marks.
        It was an [amazed|amazing] concert.
        He is [frightening|frightened] of spiders.
        We had a [relaxed|relaxing] bath after the walk.""",
)
def ed_or_ing_adjectives(c: EditContext) -> str | None:
    if not (c.one_word and verbs_of(c.was) & verbs_of(c.now)):
        return None
    if (
        c.now in FEELINGS
        and (c.was.endswith("ing") or c.auxiliary in BE or c.previous in any_of("very so feel felt"))
        and c.lead_in not in SUBJECTS | HAVE
    ):
        return f"For how a person feels, use the -ed form: “{c.now}”."
    if c.was in FEELINGS and c.now.endswith("ing"):
        return f"For what causes the feeling, use the -ing form: “{c.now}”."
    return None


@point(
    "adjectives-have-no-plural",
    "noun-number",
    "Adjectives with plural nouns",
    hint="Does an English adjective change with its noun?",
    lesson="""An English adjective has one form for singular and plural: “a different idea”, “different
        ideas”. Only the noun takes -s.""",
    examples="""
        We visited many [differents|different] places.
        These exercises are [importants|important].""",
    items="""
        She has two [beautifuls|beautiful] cats.
        I met some [interestings|interesting] people.
        They sell [expensives|expensive] watches.
        My neighbours are very [nices|nice].
        He bought some [news|new] shoes.
        There are many [olds|old] buildings here.
        These are my [favourites|favourite] songs.
        The questions were [difficults|difficult].""",
)
def adjectives_have_no_plural(c: EditContext) -> str | None:
    describes = c.word_class == "JJ" or not can_be(c.now, "NOUN") and not verbs_of(c.now)
    if (
        c.one_word
        and c.was == c.now + "s"
        and c.now != "other"
        and describes
        and c.auxiliary not in {"do", "does", "did"}
        and can_be(c.now, "ADJ")
    ):
        return f"“{c.now.capitalize()}” is an adjective here, and adjectives never take -s."
    return None


def _is_adverb_of(adverb: str, adjective: str) -> bool:
    made = {
        adjective + "ly",
        adjective[:-1] + "ily",
        adjective[:-1] + "y" * adjective.endswith("le"),
        adjective + "ally",
        adjective[:-1] + "ly",
    }
    return (adverb, adjective) == ("well", "good") or (
        adverb in made and adverb.endswith("ly") and can_be(adjective, "ADJ")
    )


@point(
    "adjective-or-adverb",
    "word-choice",
    "Adjective or adverb",
    hint="Does this word describe a thing, or how something is done?",
    lesson="""An adjective describes a noun, and also follows be, feel, look and sound: “a slow train”, “I
        feel bad.” An adverb describes a verb, an adjective or a whole sentence, and usually ends in -ly:
        “Walk slowly.” The adverb of “good” is “well”. “Hard” and “fast” do not change.""",
    examples="""
        Please speak [slow|slowly].
        He plays the guitar very [good|well].""",
    items="""
        She answered all the questions [correct|correctly].
        You can [easy|easily] walk there.
        This soup smells [well|good].
        Listen [careful|carefully] to the instructions.
        The test was [extreme|extremely] difficult.
        They worked very [hardly|hard] all day.
        [Unfortunate|Unfortunately], I can't come.
        We had a [quickly|quick] lunch.""",
)
def adjective_or_adverb(c: EditContext) -> str | None:
    if not c.one_word or c.misspelt:
        return None
    if _is_adverb_of(c.now, c.was):
        if c.previous == "yours":
            return f"A letter ends with the adverb: “Yours {c.now}”."
        return f"To describe a verb, an adjective or a whole sentence, use the adverb: “{c.now}”."
    if _is_adverb_of(c.was, c.now):
        if (
            c.now in any_of("hard fast late high near straight")
            and not c.noun_after[0]
            and c.auxiliary not in BE
        ):
            return f"With this meaning, the adverb is “{c.now}”, with no -ly."
        if c.now not in any_of("first last"):
            return f"To describe a person or a thing, use the adjective: “{c.now}”."
    return None


@point(
    "too-or-very",
    "small-word",
    "Too or very",
    hint="Is this simply a lot, or more than is good?",
    lesson="""“Very” makes a word stronger. “Too” means “more than is good or possible”: “too hot to drink”.
        Put them straight before an adjective, without “much”. Before a comparative, use “much”: “much
        better”. Before a verb, or a strong word such as “fantastic”, use “really”.""",
    examples="""
        Thank you, the meal was [too|very] good.
        The box is [very|too] heavy for me to lift.""",
    items="""
        I am [too|very|so] happy to see you.
        He is [very|too] young to drive.
        This coat is [too much|too] expensive.
        I love this town because it is [too|very|so] beautiful.
        It was [very|too] dark to see anything.
        My new room is [very|much] bigger than the old one.
        The music is [too much|too] loud.
        She is [too|very|so] kind, and everyone likes her.""",
)
def too_or_very(c: EditContext) -> str | None:
    if c.was == "too" and c.now in {"very", "so", "really"}:
        return f"“Too” means “more than is good”. To make a word stronger, use “{c.now}”."
    if c.was in {"very", "so"} and c.now == "too":
        return "For more than is good or possible, use “too”."
    if c.removed == "much" and c.previous in any_of("too very so") and can_be(c.next, "ADJ"):
        return f"Put “{c.previous}” straight before an adjective, without “much”."
    extreme = any_of("fantastic wonderful amazing delighted excellent awful terrible perfect huge brilliant")
    if c.was == "very" and c.now in {"really", "absolutely"} and c.next in extreme:
        return f"“{c.next.capitalize()}” is already a strong word, so it takes “{c.now}”, not “very”."
    before_verb = c.next_tag.startswith("VB") or (c.previous in SUBJECTS and verbs_of(c.next))
    if c.was in {"very", "extremely"} and c.now in {"really", ""} and before_verb and c.auxiliary not in BE:
        return f"“{c.was.capitalize()}” does not go before a verb.{' Use “really”.' * bool(c.now)}"
    if c.was == "very" and c.now == "much" and (c.next == "more" or _adjective_of(c.next, "er")):
        return "Before a comparative, use “much”, not “very”."
    return None


@point(
    "so-or-such",
    "small-word",
    "So or such",
    hint="Is there a noun after the adjective?",
    lesson="""Use “so” before an adjective alone, and before “much” and “many”: “so cold”. Use “such” when a
        noun follows: “such a cold day”, “such nice people”.""",
    examples="""
        It was [so|such] a beautiful day.
        The film was [such|so] long that I fell asleep.""",
    items="""
        They are [so|such] friendly people.
        Why are you [such|so] tired?
        I have never seen [so|such] a big dog.
        We had [so|such] good weather.
        There were [such|so] many people there.
        She is [so|such] a good teacher.
        He speaks [such|so] quickly.
        It was [a so|such a] boring lesson.""",
)
def so_or_such(c: EditContext) -> str | None:
    if c.was == "a such" and c.now == "such a":
        return "“Such” goes before “a”: “such a”."
    if "so" in c.old and c.new[:1] == ("such",) and len(c.old) < 3:
        return f"When a noun follows, use “{c.now}”, not “so”."
    if c.was == "such" and c.now == "so":
        return "Before an adjective or adverb alone, or “much” and “many”, use “so”."
    return None
