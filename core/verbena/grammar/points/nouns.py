"""Singular, plural and possessive nouns."""

from verbena.grammar.context import EditContext
from verbena.grammar.point import point
from verbena.grammar.words import (
    ALWAYS_WITH_S,
    DETERMINERS,
    PERIODS,
    QUESTION_WORDS,
    SUBJECTS,
    any_of,
    can_be,
    is_number,
    is_year,
    with_s,
)
from verbena.text.morphology import MODALS, lemmas
from verbena.text.tokens import is_word

_NO_PLURAL = any_of(
    """information advice furniture luggage baggage homework housework equipment knowledge research news
    money weather traffic music progress evidence rubbish garbage scenery clothing jewellery jewelry software
    fun luck health pollution electricity transport accommodation stuff bread rice feedback leisure safety
    happiness shopping machinery vocabulary slang gossip"""
)
_OFTEN_UNCOUNTABLE = any_of(
    "work food hair water fruit sugar milk snow sand nature behaviour damage help training staff"
)
_SINGULAR_DETERMINERS = any_of("a an one each every another this")
_SINGULARS = {
    "children": "child",
    "men": "man",
    "women": "woman",
    "people": "person",
    "feet": "foot",
    "teeth": "tooth",
    "mice": "mouse",
    "sheep": "sheep",
    "fish": "fish",
    "lives": "life",
    "knives": "knife",
    "wives": "wife",
    "leaves": "leaf",
    "shelves": "shelf",
}


@point(
    "uncountable-nouns",
    "noun-number",
    "Uncountable nouns",
    hint="Can you count this noun in English?",
    lesson="""Some nouns cannot be counted in English, even if they can in your language: information, advice,
        furniture, luggage, homework, news, weather. They have no plural and no “a” or “an”. Use “some”, or
        count pieces: “two pieces of advice”.""",
    examples="""
        I need some [informations|information] about the trains.
        We had [a wonderful|wonderful] weather on holiday.""",
    items="""
        My teacher gave me some useful [advices|advice].
        We bought new [furnitures|furniture] for the kitchen.
        You can leave your [luggages|luggage] at the hotel.
        I have a lot of [homeworks|homework] this week.
        The gym has very modern [equipments|equipment].
        I have [a good|good|some good] news for you.
        Scientists do a lot of [researches|research] on sleep.
        You have made [a great|great] progress this year.""",
)
def uncountable_nouns(c: EditContext) -> str | None:
    if (
        c.one_word
        and c.was in with_s(c.now)
        and (c.word_class != "VB" or c.now in _NO_PLURAL and c.lead_in not in SUBJECTS | MODALS | {"to"})
    ):
        if c.now in _NO_PLURAL:
            return f"“{c.now.capitalize()}” is uncountable here, so it has no plural."
        if c.now in _OFTEN_UNCOUNTABLE and c.determiner not in _SINGULAR_DETERMINERS:
            return f"With this meaning, “{c.now}” is uncountable and has no -s."
    if (
        c.was in {"a", "an"}
        and c.now in {"", "some", "any"}
        and c.noun_after[0] in _NO_PLURAL | _OFTEN_UNCOUNTABLE
    ):
        return f"“{c.noun_after[0].capitalize()}” is uncountable here, so it does not take “{c.was}”."
    return None


@point(
    "irregular-plurals",
    "noun-number",
    "Irregular plurals",
    hint="This noun does not make its plural in the usual way.",
    lesson="""A few nouns do not add -s: child → children, man → men, woman → women, person → people, foot →
        feet, tooth → teeth. Many nouns in -f or -fe take -ves: knife → knives. Do not add another -s to these
        plurals.""",
    examples="""
        They have three [childs|children].
        There were a lot of [peoples|people] at the concert.""",
    items="""
        Two [womans|women] were waiting outside.
        I brush my [tooths|teeth] twice a day.
        My [foots|feet] hurt after the long walk.
        Put the [knifes|knives] and forks on the table.
        The [childrens|children] are playing in the park.
        Three [mans|men] carried the piano.
        Phones have changed our [lifes|lives].
        The [leafs|leaves] turn red in autumn.""",
)
def irregular_plurals(c: EditContext) -> str | None:
    if c.now in any_of("data media criteria paparazzi") and c.was == c.now + "s":
        return f"“{c.now.capitalize()}” is already a plural form, so it needs no -s."
    if not c.one_word or c.now not in _SINGULARS:
        return None
    if c.was == c.now + "s":
        return f"“{c.now.capitalize()}” is already plural, so it needs no -s."
    singular = _SINGULARS[c.now]
    if c.was in with_s(singular) or (c.was == singular and c.word_class != "VB"):
        return f"The plural of “{singular}” is “{c.now}”."
    return None


@point(
    "possessive-s",
    "punctuation",
    "Saying whose it is",
    hint="How do you show who this belongs to?",
    lesson="""To say whose something is, add ’s to the owner: “my sister’s room”. If the owner is a plural
        that ends in -s, add only the apostrophe: “my parents’ house”. An ordinary plural has no
        apostrophe.""",
    examples="""
        This is my [sister|sister's] room.
        I bought two [ticket's|tickets] for the show.""",
    items="""
        We went there in my [father|father's] car.
        What is your [teachers|teacher's] name?
        Tomorrow is my [mother|mother's] birthday.
        The [childrens|children's] toys were on the floor.
        I borrowed my [friend|friend's] bike.
        Have you read [todays|today's] newspaper?
        She took a lot of [photo's|photos] in Rome.
        The [dogs|dog's] tail is very long.""",
)
def possessive_s(c: EditContext) -> str | None:
    if (
        c.added == "'"
        and c.previous in PERIODS
        or c.now == c.was + "'s"
        and c.was in PERIODS
        and c.previous in {"a", "an", "one"}
    ):
        return "A length of time before a noun takes an apostrophe, as in “a week’s holiday”."
    if c.added == "'" and c.previous.endswith("s") and c.noun_after[0] and "'" not in c.before:
        return f"To show whose it is, put an apostrophe after “{c.previous}”."
    old, new = "".join(c.old), "".join(c.new)
    owner = new.removesuffix("'s") if new.endswith("'s") else new.removesuffix("'")
    not_owners = SUBJECTS | QUESTION_WORDS | any_of("that there here let")
    if (
        owner != new
        and owner not in not_owners
        and old.replace("'", "") in {owner, owner + "s", owner[:-1], owner[:-1] + "ies"}
        and old != new
    ):
        if new.endswith("s'"):
            return f"After a plural in -s, the apostrophe comes last: “{new}”."
        if c.next not in DETERMINERS and not c.next_tag.startswith(("VB", "RB")):
            return f"To show whose it is, add ’s: “{new}”."
    stem = old.removesuffix("'s")
    if c.one_word and stem != old and stem not in not_owners and new in with_s(stem) and c.word_class == "NN":
        return f"A plural has no apostrophe: “{new}”."
    return None


def _becomes_plural(c: EditContext) -> bool:
    return (
        c.same_noun
        and (c.was + "s" == c.now or c.was in lemmas(c.now, "NOUN"))
        and c.was not in with_s(c.now)
    )


@point(
    "one-of-the-plural",
    "noun-number",
    "The noun after “one of”",
    hint="“One of” picks one from a group. How many are in the group?",
    lesson="""“One of” picks one person or thing from a group, so the noun after it is plural: “one of my
        friends”, “one of the best films”. The verb stays singular: “One of my friends is a nurse.”""",
    examples="""
        It is one of the oldest [building|buildings] in the city.
        One of my [friend|friends] lives in Canada.""",
    items="""
        She is one of the best [student|students] in the class.
        One of the [window|windows] is broken.
        Tokyo is one of the biggest [city|cities] in the world.
        I have lost one of my [glove|gloves].
        It was one of the happiest [day|days] of my life.
        One of our [teacher|teachers] comes from Ireland.
        This is one of my favourite [song|songs].
        Noise is one of the main [problem|problems] here.""",
)
def one_of_the_plural(c: EditContext) -> str | None:
    if _becomes_plural(c):
        for n in range(max(len(c.before) - 6, 1), len(c.before)):
            between = c.before[n + 1 :]
            if (
                c.before[n - 1 : n + 1] == ("one", "of")
                and all(map(is_word, between))
                and not {"IN", "NNS", "VBZ", "VBD"} & set(c.before_tags[n + 1 :])
            ):
                return f"“One of” picks one from a group, so use the plural: “{c.now}”."
    return None


@point(
    "plural-nouns",
    "noun-number",
    "When a noun is plural",
    hint="Do you mean one, or more than one?",
    lesson="""Use the plural after numbers above one and after words such as many, several, a few, these and
        both. Also use the plural, with no article, for things in general: “I like dogs.”""",
    examples="""
        I have lived here for three [year|years].
        There are many [shop|shops] in our street.""",
    items="""
        She has two [brother|brothers].
        We stayed there for a few [day|days].
        I have visited several [country|countries].
        These [shoe|shoes] are too small.
        How many [language|languages] do you speak?
        The journey takes four [hour|hours].
        He has a lot of [friend|friends] at school.
        Both [answer|answers] are correct.""",
)
def plural_nouns(c: EditContext) -> str | None:
    if not _becomes_plural(c) or c.now in ALWAYS_WITH_S:
        return None
    counted = (
        is_number(c.determiner)
        and c.determiner.isdigit() != c.determiner.isalpha()
        and c.determiner != "1"
        and not is_year(c.determiner)
    )
    if counted or c.determiner in any_of("many several few these those both various numerous"):
        return f"After “{c.determiner}”, use the plural: “{c.now}”."
    if c.before[-2:] in {("lot", "of"), ("lots", "of")}:
        return f"After “a lot of” or “lots of”, a countable noun is plural: “{c.now}”."
    if c.now in any_of(
        """regards thanks wishes congratulations clothes trousers jeans glasses goods series means
        surroundings news pants panties shorts pyjamas scissors"""
    ):
        return f"With this meaning, the word always ends in -s: “{c.now}”."
    return f"For more than one, or for things in general, use the plural: “{c.now}”."


@point(
    "singular-nouns",
    "noun-number",
    "When a noun is singular",
    hint="Look at the words around the noun. One, or more than one?",
    lesson="""Use the singular after a, an, one, each, every and another. Numbers such as “hundred” have no -s
        after another number, and a noun that describes another noun is usually singular: “a shoe shop”.""",
    examples="""
        I go running every [days|day].
        She bought a new [dresses|dress] for the party.""",
    items="""
        Each [students|student] has a locker.
        Can I ask you a [questions|question]?
        We go to the coast every [years|year].
        I have only one [sisters|sister].
        Would you like another [biscuits|biscuit]?
        The bike cost two [hundreds|hundred] pounds.
        It was an interesting [ideas|idea].
        Every [rooms|room] has a balcony.""",
)
def singular_nouns(c: EditContext) -> str | None:
    if not c.same_noun or _becomes_plural(c):
        return None
    if c.now in any_of("hundred thousand million"):
        return f"In an exact number, “{c.now}” has no -s."
    if (
        c.next_tag in {"NN", "NNS"}
        and c.next not in any_of("today yesterday tomorrow tonight")
        and can_be(c.next, "NOUN")
    ):
        return f"A noun that describes another noun is usually singular: “{c.now} {c.next}”."
    if c.determiner in _SINGULAR_DETERMINERS:
        return f"After “{c.determiner}”, use the singular: “{c.now}”."
    return f"For one thing, or something that is not counted, use the singular: “{c.now}”."
