"""Words that stand for people and things."""

from verbena.grammar.context import EditContext
from verbena.grammar.point import point
from verbena.grammar.words import (
    BE,
    OBJECTS,
    POSSESSIVES,
    SUBJECTS,
    any_of,
    verbs_of,
)

_OBJECT_OF = {"i": "me", "he": "him", "she": "her", "we": "us", "they": "them"}
_OWNERS = [
    any_of(forms)
    for forms in (
        "i me my mine",
        "you your yours",
        "he him his",
        "she her hers",
        "it its",
        "we us our ours",
        "they them their theirs",
    )
]
_STANDING_ALONE = any_of("mine yours hers ours theirs")
_REFLEXIVES = any_of("myself yourself himself herself itself ourselves yourselves themselves")


@point(
    "pronoun-case",
    "small-word",
    "Subject and object pronouns",
    hint="Is this pronoun the subject, or does it follow a verb or preposition?",
    lesson="""Use I, he, she, we and they as the subject of a verb. Use me, him, her, us and them after a verb
        or a preposition. This does not change when you add “and”: “My sister and I went out.”""",
    examples="""
        My brother and [me|I] share a room.
        I gave the keys to [she|her].""",
    items="""
        Can you help [I|me] with this box?
        [Him|He] is my best friend.
        We visited [they|them] last summer.
        Come to the cinema with [we|us].
        My friend and [me|I] are going to Rome.
        I haven't seen [he|him] today.
        [Them|They] live next door.
        This present is for [she|her].""",
)
def pronoun_case(c: EditContext) -> str | None:
    if _OBJECT_OF.get(c.was) == c.now:
        return f"After a verb or a preposition, use “{c.now}”."
    if _OBJECT_OF.get(c.now) == c.was:
        return f"For the subject of a verb, use “{c.now}”."
    return None


@point(
    "his-or-her",
    "small-word",
    "Who a pronoun stands for",
    hint="Who or what does this word stand for?",
    lesson="""A pronoun matches the person or thing that it stands for: he and his for a man, she and her for
        a woman, it and its for a thing, they and their for a plural. “His” and “her” match the owner, not the
        thing that is owned.""",
    examples="""
        My mother lost [his|her] glasses, and she can't read.
        I bought new shoes, but I don't like [it|them].""",
    items="""
        My brother and [her|his] wife live in Leeds.
        My aunt is a nurse, and [he|she] works at night.
        My grandmother lives alone in [his|her] own flat.
        I called my father and told [her|him] the news.
        The children love [his|their] new school.
        Where are my keys? I can't find [it|them].
        My uncle sold [her|his] car because he never used it.
        This is my sister, and [his|her] name begins with an M.""",
)
def his_or_her(c: EditContext) -> str | None:
    male, female = any_of("he him his"), any_of("she her hers")
    if (c.was in male and c.now in female) or (c.was in female and c.now in male):
        return f"For {'a woman or a girl' if c.now in female else 'a man or a boy'}, use “{c.now}”."
    if (c.was, c.now) in {
        ("it", "them"),
        ("it", "they"),
        ("its", "their"),
        ("his", "their"),
        ("her", "their"),
    }:
        return f"For a plural, or for any person, use “{c.now}”."
    if (c.was, c.now) in {("them", "it"), ("they", "it"), ("their", "its"), ("his", "its"), ("her", "its")}:
        return f"For one thing, or something uncountable, use “{c.now}”."
    return None


@point(
    "possessive-pronouns",
    "small-word",
    "Words for whose it is",
    hint="You are saying whose it is. Does a noun follow?",
    lesson="""Before a noun, use my, your, his, her, its, our or their. With no noun after it, use mine,
        yours, his, hers, ours or theirs: “This is my bag”, “This bag is mine”, “a friend of mine”.""",
    examples="""
        This pen is [my|mine].
        Thank you for [you|your] letter.""",
    items="""
        She is a friend of [me|mine].
        Is this coat [your|yours]?
        They sold [they|their] house last year.
        [Mine|My] parents live in the country.
        Their garden is bigger than [our|ours].
        He forgot [him|his] passport.
        My phone is old, but [her|hers] is new.
        We love [ours|our] new flat.""",
)
def possessive_pronouns(c: EditContext) -> str | None:
    if c.now in _STANDING_ALONE and c.was == c.now[:-1] + "'s":
        return f"“{c.now.capitalize()}” has no apostrophe."
    if not any(c.swaps(forms) for forms in _OWNERS):
        return None
    if c.now == "yours" and c.opens and c.next[:4] in any_of("sinc fait trul"):
        return "A letter ends with “Yours”, as in “Yours sincerely”."
    if c.now in _STANDING_ALONE:
        return f"With no noun after it, use “{c.now}”."
    if c.now in POSSESSIVES and (c.noun_after[0] or c.now not in {"her", "his"}):
        return f"To say whose it is before a noun, use “{c.now}”."
    if c.was in POSSESSIVES | _STANDING_ALONE and c.now in SUBJECTS | OBJECTS:
        return f"“{c.was.capitalize()}” says whose something is. Here you need “{c.now}”."
    return None


@point(
    "reflexive-pronouns",
    "small-word",
    "Words with -self",
    hint="Are the subject and the object the same person? Does this verb need an object?",
    lesson="""Use myself, yourself, himself, herself, itself, ourselves or themselves when the subject and the
        object are the same: “I cut myself.” English does not use them with feel, relax or concentrate. For
        two people who act on one another, use “each other”.""",
    examples="""
        We enjoyed [us|ourselves] at the party.
        I [feel myself|feel] much better today.""",
    items="""
        I cut [me|myself] while I was cooking.
        He made the table [hisself|himself].
        Let me introduce [me|myself].
        They built the house [theirselves|themselves].
        You should sit down and [relax yourself|relax].
        Did you enjoy [you|yourself|yourselves] last night?
        She lives alone and looks after [her|herself].
        I can't [concentrate myself|concentrate] in this noise.""",
)
def reflexive_pronouns(c: EditContext) -> str | None:
    if c.now in _REFLEXIVES and c.was in OBJECTS:
        return f"When the object is the same person as the subject, use “{c.now}”."
    if c.now in _REFLEXIVES and c.one_word and c.was.endswith(("self", "selves", "selfs")):
        return f"The right form here is “{c.now}”."
    if c.removed in _REFLEXIVES and verbs_of(c.previous):
        return f"In English, “{c.previous}” does not need “{c.removed}” here."
    if c.was in _REFLEXIVES and c.now == "each other":
        return "When each person does it to the other, use “each other”."
    return None


@point(
    "it-or-that",
    "small-word",
    "Pointing back and pointing forward",
    hint="Does this word point back to a whole idea, or forward to the rest of the sentence?",
    lesson="""Use “that” or “this” to point back to a whole idea: “I was ill, and that is why I stayed at
        home.” Use “it” when the real subject comes later: “It is important to sleep well.”""",
    examples="""
        [That|It] is important to drink enough water.
        I missed the bus, and [it|that] is why I am late.""",
    items="""
        [That|It] is nice that you can come.
        The shop is closed, and [it|that|this] means we have no bread.
        [This|It] is difficult to learn Chinese.
        She loves animals, and [it|that|this] is why she became a vet.
        [That|It] was kind of you to help.
        He never listens, and [it|that|this] is the problem.
        [This|It] is a pity that you missed the show.
        We won the match, and [it|that|this] means we are in the final.""",
)
def it_or_that(c: EditContext) -> str | None:
    if c.was in {"that", "this"} and c.now == "it" and c.next in BE and {"to", "that"} & set(c.after[2:6]):
        return "When the real subject comes later, with “to” or “that”, begin with “it”."
    if c.was == "it" and c.now in {"that", "this"} and (c.opens or c.previous in any_of("and but so ,")):
        return f"To point back to the whole idea that you have just given, use “{c.now}”."
    return None
