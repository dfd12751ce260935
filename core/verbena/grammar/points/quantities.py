"""Words that say how many, how much and which."""

from verbena.grammar.context import EditContext
from verbena.grammar.point import point
from verbena.grammar.words import (
    DETERMINERS,
    OBJECTS,
    any_of,
    spelt_out,
)


@point(
    "much-or-many",
    "small-word",
    "Much or many",
    hint="Can you count this noun?",
    lesson="""Use “many” with plural nouns and “much” with nouns that you cannot count. “A lot of” goes with
        both, and is more usual than “much” in positive sentences.""",
    examples="""
        There are too [much|many] cars in the city.
        We don't have [many|much] time.""",
    items="""
        How [much|many] brothers do you have?
        How [many|much] money do you need?
        I have never seen so [much|many] people.
        There is too [many|much] sugar in this tea.
        She doesn't have [much|many] friends here.
        We didn't get [many|much] information.
        I made too [much|many] mistakes.
        Is there [many|much] traffic in the morning?""",
)
def much_or_many(c: EditContext) -> str | None:
    if c.was == "much" and c.now == "many":
        return "Use “many” with plural nouns. “Much” is for things that you cannot count."
    if c.was == "many" and c.now in {"much", "a lot of"} and c.noun_after[1] != "NNS":
        return f"“Many” is only for plural nouns. Here, use “{c.now}”."
    if c.was == "much" and c.now in {"a lot of", "a lot"}:
        return f"In a positive sentence, “{c.now}” is more usual than “much”."
    return None


@point(
    "few-or-little",
    "small-word",
    "Few or little",
    hint="Is this a small number, or a small amount?",
    lesson="""Use “few”, “a few” and “fewer” with plural nouns. Use “little”, “a little” and “less” with nouns
        that you cannot count.""",
    examples="""
        I only have a [few|little] money.
        We stayed for a [little|few] days.""",
    items="""
        Can I have a [few|little] milk in my coffee?
        She asked me a [little|few] questions.
        We have very [few|little] time.
        I will be ready in a [little|few] minutes.
        You should eat [fewer|less] sugar.
        He speaks a [few|little] French.
        Very [little|few] people know about it.
        I saw her a [little|few] weeks ago.""",
)
def few_or_little(c: EditContext) -> str | None:
    if c.was in {"little", "less"} and c.now in {"few", "fewer", "a few"}:
        return f"With a plural noun, use “{c.now}”."
    if c.was in {"few", "fewer"} and c.now in {"little", "less", "a little"}:
        return f"With something that you cannot count, use “{c.now}”."
    return None


@point(
    "this-or-these",
    "noun-number",
    "This, these, that, those",
    hint="Are you pointing to one thing, or to more than one?",
    lesson="""“This” and “that” go with singular and uncountable nouns. “These” and “those” go with plural
        nouns.""",
    examples="""
        [This|These] apples are very sweet.
        Who is [those|that] man over there?""",
    items="""
        How much are [this|these] jeans?
        I don't understand [these|this] word.
        Look at [that|those] birds in the tree.
        [These|This] information is very useful.
        People travel a lot [this|these] days.
        I took [this|these] photos in Greece.
        [Those|That] film was too long.
        Do you know [that|those] people?""",
)
def this_or_these(c: EditContext) -> str | None:
    if c.was in {"this", "that"} and c.now in {"these", "those"}:
        return f"“{c.was.capitalize()}” is for one thing. For more than one, use “{c.now}”."
    if c.was in {"these", "those"} and c.now in {"this", "that"}:
        return f"“{c.was.capitalize()}” is for plurals. Here, use “{c.now}”."
    return None


@point(
    "other-or-another",
    "noun-number",
    "Other, others, another",
    hint="Is it one more or several more, and does a noun follow?",
    lesson="""“Another” means “one more” and goes with a singular noun. “Other” goes with plural nouns, and
        after “the” or “my”. “Others” stands alone, with no noun after it.""",
    examples="""
        I would like to visit [another|other] countries.
        The [others|other] students have gone home.""",
    items="""
        Can I have [other|another] cup of tea?
        He never listens to [another|other] people.
        Some people like cats, and [other|others] prefer dogs.
        We have [others|other] plans for Saturday.
        Let's meet on [other|another] day.
        The bank is on the [another|other] side of the road.
        Do you have any [others|other] questions?
        This pen is broken, so I need [other|another] one.""",
)
def other_or_another(c: EditContext) -> str | None:
    if not c.swaps({"other", "others", "another", "an other"}) or c.was == "an other":
        return None
    if c.now == "another":
        return "For one more, or a different one, use “another”."
    if c.now == "others":
        return "With no noun after it, the plural is “others”."
    if c.was == "others":
        return "“Other” has no -s before a noun, or in “each other”."
    return "“Another” means “an other”. With a plural, or after a word such as “the”, use “other”."


@point(
    "most-or-most-of",
    "small-word",
    "Most, some, all and “of”",
    hint="Do you mean a particular group, or people and things in general?",
    lesson="""For things in general, put most, some, many or all straight before the noun: “most people”. For
        a particular group, use “of” with “the”, “my” or a pronoun: “most of my friends”, “some of them”.""",
    examples="""
        [Most of|Most] people have a phone.
        [Most|Most of] my friends like football.""",
    items="""
        [Most of|Most] children love ice cream.
        I spend [most|most of] my time at home.
        [Some of|Some] people never eat meat.
        [Many|Many of] them were late.
        [The most|Most] students work in the summer.
        I have read [some|some of] his books.
        [Almost|Most|Almost all] people enjoy music.
        It rained for [most|most of] the day.""",
)
def most_or_most_of(c: EditContext) -> str | None:
    if c.previous in any_of("most some many all both few several much any none each"):
        if c.removed in {"of", "of the"} and c.next not in DETERMINERS | OBJECTS:
            return f"Straight before a noun, “{c.previous}” has no “of”."
        if c.added == "of" and c.next in DETERMINERS | OBJECTS:
            return f"Before “{c.next}”, say “{c.previous} of”."
    if c.removed == "the" and c.next == "most" and (c.second_next == "of" or c.after_tags[1:2] == ("NNS",)):
        return "When “most” means “nearly all”, it has no “the”."
    if c.was == "almost" and c.now == "most":
        return "“Almost” means “nearly”. For the biggest part of a group, use “most”."
    return None


@point(
    "some-or-any",
    "small-word",
    "Some or any",
    hint="Is the sentence positive, negative or a question?",
    lesson="""Use “some”, “something” and “someone” in positive sentences, and in offers and requests. Use
        “any”, “anything” and “anyone” in negative sentences and in most questions.""",
    examples="""
        I don't have [some|any] money.
        There is [anyone|someone|somebody] at the door.""",
    items="""
        We didn't buy [some|any] bread.
        She never says [something|anything] in class.
        I have [any|some] good news for you.
        There aren't [some|any] shops in the village.
        He left without saying [something|anything].
        I can't find my keys [somewhere|anywhere].
        Wait, I want to tell you [anything|something].
        I didn't know [someone|anyone|anybody] at the party.""",
)
def some_or_any(c: EditContext) -> str | None:
    endings = ("", "thing", "one", "body", "where")
    negative = any_of("not never without hardly no nobody") & set(spelt_out(c.before))
    if c.was in {"some" + e for e in endings} and c.now in {"any" + e for e in endings}:
        if negative or c.in_question or "if" in c.before:
            return f"In negative sentences, in most questions and after “if”, use “{c.now}”."
        return f"When it does not matter which, use “{c.now}”."
    if c.was in {"any" + e for e in endings} and c.now in {"some" + e for e in endings}:
        return f"In positive sentences, offers and requests, use “{c.now}”."
    return None


@point(
    "what-or-which",
    "small-word",
    "Asking about a choice",
    hint="Is the choice open, or is it among a few known things?",
    lesson="""Use “what” when any answer is possible: “What music do you like?”, “What kind of job is it?” Use
        “which” for a choice among a few known things, and before “of” and “one”: “Which of these is
        yours?”""",
    examples="""
        [Which|What] kind of music do you like?
        [What|Which] of these bags is yours?""",
    items="""
        [Which|What] time does the film start?
        Tell me [which|what] sort of job you want.
        [What|Which] one do you prefer, the red or the blue?
        I don't know [which|what] kind of food she likes.
        [What|Which] of your friends lives nearest?
        [Which|What] is your name?
        Please tell me [which|what] type of room you need.
        I can't decide [what|which] of the two to buy.""",
)
def what_or_which(c: EditContext) -> str | None:
    asks = c.opens and c.in_question
    if (c.was, c.now) == ("which", "what") and (asks or c.next_tag.startswith("NN")):
        return "When the choice is open, and not among a few known things, use “what”."
    if (c.was, c.now) == ("what", "which") and (asks or c.next in any_of("of one ones")):
        return "For a choice among a few known things, use “which”."
    return None


@point(
    "no-or-not",
    "small-word",
    "Negative words",
    hint="What does the negative word belong to: a noun, or something else?",
    lesson="""“No” goes before a noun and means “not any”: “There are no buses.” “Not” goes with verbs,
        adjectives and words such as “very”, “a” and “enough”. “Any” alone is not negative.""",
    examples="""
        There are [not|no] buses on Sunday.
        The test was [no|not] difficult.""",
    items="""
        I have [not|no] idea where he is.
        This room is [no|not] very big.
        There is [not|no] milk in the fridge.
        She is [no|not] at home today.
        Sadly, there were [any|no] tickets left.
        We are [no|not] ready yet.
        He has [not|no] brothers or sisters.
        That is [no|not] a good plan.""",
)
def no_or_not(c: EditContext) -> str | None:
    if c.now == "no" and c.was == "not" and c.noun_after[0]:
        return "Straight before a noun, use “no”, which means “not any”."
    if c.now == "no" and c.was == "any":
        return "“Any” alone is not negative. For “not any”, use “no”."
    if c.now == "not" and c.was == "no":
        return "“No” goes straight before a noun. To make other words negative, use “not”."
    return None


@point(
    "all-or-everything",
    "small-word",
    "Talking about the whole of something",
    hint="Do you mean all the things, each one, or one complete thing?",
    lesson="""“All” seldom stands alone: say “everything” for things and “everyone” for people. Use “every”
        with a singular noun for each one (“every day”), and “the whole” for one complete thing (“the whole
        film”).""",
    examples="""
        Thank you for [all|everything].
        I read [all the|the whole] book in one day.""",
    items="""
        Don't worry, [all|everything] is ready.
        [All|Everything] went wrong that morning.
        We walked round [all the|the whole] city.
        I hope that [all|everyone|everybody] has a ticket.
        She told me [all|everything].
        He ate [all the|the whole] cake by himself.
        [All|Everything] in this shop is cheap.
        I brush my teeth [all the|every] morning.""",
)
def all_or_everything(c: EditContext) -> str | None:
    if c.was == "all" and c.now in any_of("everything everyone everybody"):
        return f"“All” seldom stands alone. With no noun after it, use “{c.now}”."
    if c.was in {"all", "all the", "all of the"} and c.now == "the whole":
        return "For one complete thing, use “the whole”."
    if c.was == "all the" and c.now == "every":
        return "For each one, use “every” and a singular noun."
    return None


@point(
    "a-or-one",
    "small-word",
    "When the number matters",
    hint="Does the number matter here, or is this a set phrase?",
    lesson="""Use “a” or “an” when the number does not matter. Use “one” when it does, before “of”, in “from
        one … to another”, and for a time in a story: “One day, a letter came.”""",
    examples="""
        [A|One] day, a stranger came to our village.
        My brother is [one|a] doctor.""",
    items="""
        We moved from [a|one] town to another.
        She has [one|a] very kind face.
        [A|One] morning, I woke up very early.
        It is [a|one] of my favourite films.
        What [one|a] lovely surprise!
        I asked for two tickets, but I got only [a|one].
        He wants to be [one|an] engineer.
        The bird flew from [a|one] tree to another.""",
)
def a_or_one(c: EditContext) -> str | None:
    if c.was == "one" and c.now in {"a", "an"}:
        return f"When the number does not matter, use “{c.now}”, not “one”."
    if c.was not in {"a", "an"} or c.now != "one":
        return None
    if c.opens and c.next in any_of("day night morning afternoon evening"):
        return f"For a time in a story or in the future, say “one {c.next}”."
    if any_of("another other") & set(c.after):
        return "Use “one” to contrast with “another” or “the other”."
    return "When the number matters, or no noun follows, use “one”."
