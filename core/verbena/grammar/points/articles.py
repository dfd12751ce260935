"""A, an, the, or no article."""

from verbena.grammar.context import EditContext
from verbena.grammar.point import point
from verbena.grammar.words import (
    ARTICLES,
    DAYS,
    DETERMINERS,
    PERIODS,
    POSSESSIVES,
    any_of,
)
from verbena.text.tokens import capitalised, is_word

_ONLY_ONE = any_of("same first second third last next only best worst most")
_USUALLY_WITH_THE = any_of(
    """sun moon sky world earth internet environment cinema theatre radio police government weather morning
    afternoon evening future past countryside sea beach piano guitar violin"""
)
_MEALS = any_of("breakfast lunch dinner supper")


@point(
    "a-or-an",
    "article",
    "A or an",
    hint="Say the next word aloud. What is its first sound?",
    lesson="""Use “an” before a vowel sound and “a” before a consonant sound. The sound matters, not the
        letter: “an hour” has a silent h, and “a university” begins like “you”.""",
    examples="""
        She is eating [a|an] orange.
        He wears [an|a] uniform at work.""",
    items="""
        We waited for [a|an] hour.
        I saw [a|an] elephant at the zoo.
        This is [an|a] useful book.
        They live in [a|an] old house.
        My uncle is [a|an] honest man.
        We stayed in [an|a] hotel near the sea.
        That is [a|an] interesting question.
        It was [an|a] very easy test.""",
)
def a_or_an(c: EditContext) -> str | None:
    if not c.swaps({"a", "an"}):
        return None
    sound = "vowel" if c.now == "an" else "consonant"
    if (
        is_word(c.next)
        and (c.next[0] in "aeiou") == (c.now == "an")
        or c.next[:1] in {"h", "u"}
        or c.next[:2] in {"eu", "on"}
    ):
        return f"“{capitalised(c.typed_after[0])}” starts with a {sound} sound, so use “{c.now}”."
    return f"Use “{c.now}” before a {sound} sound."


@point(
    "missing-article",
    "article",
    "A noun that needs an article",
    hint="A small word is missing before the noun.",
    lesson="""A singular noun that you can count needs a word such as “a”, “the” or “my” before it. Use “a” or
        “an” for one of many, and for jobs. Use “the” when the reader knows which one you mean, or when there
        is only one.""",
    examples="""
        My mother is [nurse|a nurse].
        It was [best|the best] day of my life.""",
    items="""
        I would like to buy [new|a new] phone.
        He wants to be [engineer|an engineer].
        We go to [same|the same] school.
        Paris is [capital|the capital] of France.
        There is [park|a park] near my house.
        I found it on [internet|the internet].
        She has [lot|a lot] of friends.
        I get up early in [morning|the morning].""",
)
def missing_article(c: EditContext) -> str | None:
    if c.added not in ARTICLES:
        return None
    noun, tag = c.noun_after
    if c.added != "the":
        if c.next in any_of("lot few little bit couple"):
            return f"The phrase is “a {c.next}”, with “a”."
        if tag == "NN":
            return f"Here “{noun}” is singular and countable, so it needs “{c.added}”."
        return f"A singular countable noun needs an article: “{c.added}”."
    if c.next in _ONLY_ONE or c.next_tag == "JJS":
        return f"“{c.next.capitalize()}” shows which one you mean, so use “the” before it."
    if c.next == noun and noun in _USUALLY_WITH_THE:
        return f"We usually say “the {noun}”."
    if tag.startswith("NNP") and (noun in c.lexicon.names or not c.opens):
        return "This name is used with “the”."
    if noun and c.after[c.after.index(noun) + 1 :][:1] == ("of",):
        return f"The words after “{noun}” say which you mean, so use “the”."
    return f"Use “the” when the reader knows which {f'“{noun}”' if noun else 'one'} you mean."


@point(
    "unneeded-article",
    "article",
    "Nouns with no article",
    hint="Does this noun need an article?",
    lesson="""Use no article for things in general (“I love music”, “Cats sleep a lot”), for meals, and for
        most names of people, cities and countries. Never use “a” or “an” with a plural.""",
    examples="""
        My cousin lives in [the Spain|Spain].
        They are [a good|good] friends.""",
    items="""
        What time do you have [the lunch|lunch] on Sundays?
        We flew to [the London|London] last week.
        She has [a blue|blue] eyes.
        I play [the tennis|tennis] on Saturdays.
        I will see you [the next|next] Monday.
        He bought [a new|new|some new] shoes.
        I go to work by [the bus|bus].
        Do you speak [the English|English]?""",
)
def unneeded_article(c: EditContext) -> str | None:
    if c.removed not in ARTICLES:
        return None
    noun, tag = c.noun_after
    if c.next in DETERMINERS - {"that"} or c.previous in POSSESSIVES | ARTICLES:
        other = c.next if c.next in DETERMINERS else c.previous
        return f"You already have “{other}”, so you do not need another article."
    if c.next in _MEALS:
        return f"Meals usually have no article: “{c.next}”."
    if c.previous == "by" and c.next in any_of("bus car train plane bike boat taxi air sea phone email post"):
        return f"We say “by {c.next}”, with no article."
    if c.next in {"next", "last"} and c.second_next in PERIODS | DAYS | any_of("summer winter weekend"):
        return f"Counting from now, we say “{c.next} {c.second_next}”, with no article."
    if c.removed != "the" and tag == "NNS":
        return f"“{c.removed.capitalize()}” means one, so it does not go with the plural “{noun}”."
    if tag == "NNP" and c.typed_after[0][0].isupper():
        return "Most names, like this one, have no article."
    if f"{c.previous} {c.next}" in {
        "at home",
        "to bed",
        "in bed",
        "at night",
        "at work",
        "to work",
        "to school",
        "at school",
        "in fact",
        "at first",
        "at last",
        "at least",
    }:
        return f"The phrase is “{c.previous} {c.next}”, with no article."
    if not noun:
        return f"You need no article before “{c.next}” here." if is_word(c.next) else None
    if c.removed == "the" and c.next != "most":
        phrase = " ".join(c.after[: c.after.index(noun) + 1])
        return f"When you mean “{phrase}” in general, use no article."
    return f"Here “{noun}” is used with no article."


@point(
    "a-or-the",
    "article",
    "A or the",
    hint="Is it one of many, or does the reader know which one?",
    lesson="""Use “a” or “an” when you mention something for the first time, or when it is one of many. Use
        “the” when the reader knows which one: you have mentioned it, you say which, or there is only one.""",
    examples="""
        She is [a|the] tallest girl in our class.
        We had [the|a] great time at the party.""",
    items="""
        Rome is [a|the] capital of Italy.
        My brother and I have [a|the] same hobby.
        There is [the|a] small problem with my order.
        It was [a|the] first time that I had flown.
        I have [the|a] headache today.
        He is [a|the] best player in the team.
        I go swimming twice [the|a] week.
        What [the|a] beautiful day!""",
)
def a_or_the(c: EditContext) -> str | None:
    if c.was == "some" and c.now in {"a", "an"}:
        return f"For one thing that you can count, use “{c.now}”, not “some”."
    if not c.swaps(ARTICLES):
        return None
    if c.now != "the":
        if c.next in any_of("lot few little bit couple") or c.previous in any_of(
            "once twice times such what"
        ):
            phrase = (
                f"{c.now} {c.next}"
                if c.next in any_of("lot few little bit couple")
                else f"{c.previous} {c.now} …"
            )
            return f"The phrase is “{phrase}”."
        return f"Use “{c.now}” for something that is new to the reader, or one of many."
    if c.next in _ONLY_ONE or c.next_tag == "JJS":
        return f"“{c.next.capitalize()}” shows which one you mean, so use “the” before it."
    return "Use “the” when it is clear which one you mean."


@point(
    "article-or-possessive",
    "small-word",
    "The, or my, your and their",
    hint="Is it important whose this is?",
    lesson="""English uses “my”, “your”, “her” and so on for parts of the body, clothes, family and other
        things that belong to someone. Many languages use “the” here, or no word at all.""",
    examples="""
        I wash [the|my] hair every morning.
        She has changed [the|her] mind about the trip.""",
    items="""
        He broke [the|his] leg while he was skiing.
        I always brush [the|my] teeth after breakfast.
        You should wash [the|your] hands before you eat.
        They spend [the|their] free time in the park.
        She closed [the|her] eyes and fell asleep.
        It was the best day of [the|my] life.
        We did [the|our] best, but we lost.
        He put [the|his] hands in his pockets.""",
)
def article_or_possessive(c: EditContext) -> str | None:
    if (
        c.now in POSSESSIVES
        and c.was in ARTICLES | {""}
        and c.noun_after[0]
        or (c.was in ARTICLES and c.now in POSSESSIVES)
    ):
        return f"English says whose it is here: “{c.now}”."
    return None
