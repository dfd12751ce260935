"""What a clause must have, and how clauses are joined."""

from verbena.grammar.context import EditContext
from verbena.grammar.point import point
from verbena.grammar.words import (
    AUXILIARIES,
    BE,
    DO,
    MID_ADVERBS,
    OBJECTS,
    PERIODS,
    PREPOSITIONS,
    QUESTION_WORDS,
    SUBJECTS,
    any_of,
    spelt_out,
    verbs_of,
)

_RELATIVES = any_of("who which that what whom whose where")
_WITH_NOUN = {
    "despite": "although",
    "in spite of": "although",
    "because of": "because",
    "during": "while",
    "due to": "because",
}


def _finite_verb_follows(c: EditContext) -> bool:
    following = "".join(spelt_out(c.after[:1])[:1])
    return (
        following in AUXILIARIES - any_of("be been being having")
        or c.next_tag in {"VBZ", "VBD", "VBP"}
        or (c.next in MID_ADVERBS and c.after_tags[1:2] in {("VBZ",), ("VBD",), ("VBP",), ("MD",)})
    )


@point(
    "missing-subject",
    "small-word",
    "A verb needs a subject",
    hint="Who or what is this verb about?",
    lesson="""An English verb needs a subject, even when the meaning is clear without one. For the weather,
        the time and opinions, use “it”: “It is raining”, “It is important to rest.”""",
    examples="""
        I like this town because [is|it is] quiet.
        [Is|It is|It's] difficult to learn Chinese.""",
    items="""
        Take a coat because [is|it is|it's] cold outside.
        I think [is|it is|it's] a good idea.
        [Was|It was] raining all day yesterday.
        My sister is happy because [has|she has] a new job.
        When [arrived|we arrived], we were very tired.
        I bought this bag because [was|it was] cheap.
        In my opinion, [is|it is|it's] better to walk.
        They said that [would|they would] be late.""",
)
def missing_subject(c: EditContext) -> str | None:
    old, new = spelt_out(c.old), spelt_out(c.new)
    if (
        new
        and new[0] in SUBJECTS | {"there"}
        and new[1:] == old
        and (old[:1] and old[0] in AUXILIARIES or not old and _finite_verb_follows(c))
    ):
        verb = next((word for word in old + c.after if word not in MID_ADVERBS), c.next)
        return f"The verb “{verb}” needs a subject: “{new[0]}”."
    return None


@point(
    "doubled-subject",
    "small-word",
    "One subject is enough",
    hint="How many subjects does this verb have?",
    lesson="""A verb has one subject. If you have named the person or thing, or used “who” or “which”, do not
        add he, she, it or they as well.""",
    examples="""
        My [brother he|brother] works in a hotel.
        I have a friend [who she|who] lives in Paris.""",
    items="""
        My [parents they|parents] are both doctors.
        The [weather it|weather] was terrible.
        Our [teacher she|teacher] is very kind.
        This is the man [who he|who] helped me.
        The [students they|students] were tired.
        I bought a phone [which it|which] doesn't work.
        My [town it|town] is near the sea.
        Her [father he|father] drives a taxi.""",
)
def doubled_subject(c: EditContext) -> str | None:
    phrase = c.noun_phrase_before
    # A noun phrase that opens its clause, as in "Now, my life it is easy".
    named = len(phrase) > 1 and phrase == c.clause_before and c.previous not in PERIODS | {"time"}
    has_subject = (
        c.previous_tag.startswith("NN")
        and c.subject
        or c.previous in any_of("who which")
        or c.previous == "that"
        and c.before_tags[-2:-1] == ("NN",)
    )
    if c.removed in any_of("he she it they") and (has_subject or named) and _finite_verb_follows(c):
        return f"The verb already has a subject, so you do not need “{c.removed}”."
    return None


@point(
    "doubled-object",
    "small-word",
    "One object is enough",
    hint="Have you already named this person or thing?",
    lesson="""In “the book that I read”, the object of “read” is “the book”. Do not repeat it with it, him,
        her or them. The same is true after “easy to” and “difficult to”.""",
    examples="""
        This is the book that I [read it|read] last week.
        The people who we [met them|met] were friendly.""",
    items="""
        I like the jacket that you [bought it|bought].
        The film which we [saw it|saw] was boring.
        She is the girl that I [met her|met] on holiday.
        These are the photos that I [took them|took] in Spain.
        The cake that he [made it|made] was delicious.
        Have you found the keys that you [lost them|lost]?
        This word is difficult to [pronounce it|pronounce].
        That is the song which I [like it|like] best.""",
)
def doubled_object(c: EditContext) -> str | None:
    if (
        c.removed not in any_of("it him her them")
        or not (verbs_of(c.previous) or c.previous in PREPOSITIONS)
        or _finite_verb_follows(c)
        and c.previous_tag == "IN"
    ):
        return None
    relative = any(
        word in _RELATIVES | SUBJECTS and c.before_tags[n - 1].startswith("NN") or word == "which"
        for n, word in enumerate(c.before)
        if n and n >= len(c.before) - 7
    )
    if (relative and c.second_next not in QUESTION_WORDS) or (
        c.second_previous == "to" and c.before_tags[-3:-2] == ("JJ",)
    ):
        return f"You have already named the object, so do not repeat it with “{c.removed}”."
    return None


@point(
    "missing-object",
    "small-word",
    "A verb that needs an object",
    hint="Who or what? Something is missing after the verb.",
    lesson="""Many verbs need an object, even when the meaning is clear: like, enjoy, buy, put, tell, give. If
        you have already named the thing or person, use a pronoun such as “it”, “them” or “me”.""",
    examples="""
        Thank you for the present. I really [like|like it].
        She [told|told me|told us] that she was tired.""",
    items="""
        The party was great, and we all [enjoyed|enjoyed it].
        The shoes were cheap, so I [bought|bought them].
        I took the letter and [put|put it] on the table.
        If you need help, please [tell|tell me|tell us].
        I have lost my pen, and I can't [find|find it].
        This soup is delicious. Did you [make|make it]?
        I would [appreciate|appreciate it] if you could reply soon.
        Here is my number, so please don't [lose|lose it].""",
)
def missing_object(c: EditContext) -> str | None:
    is_verb = (
        verbs_of(c.previous)
        and c.previous not in BE | DO
        and (
            c.previous_tag.startswith("VB")
            or c.before_tags[-2:-1] != ("DT",)
            and c.second_previous in MID_ADVERBS | SUBJECTS | {"please", "and"}
        )
    )
    if c.added in OBJECTS and is_verb and not _finite_verb_follows(c):
        return f"Here “{c.previous}” needs an object: “{c.added}”."
    return None


@point(
    "double-negatives",
    "small-word",
    "One negative is enough",
    hint="How many negative words are in this part of the sentence?",
    lesson="""Standard English uses one negative word in a clause. After “not” or “never”, use any, anything,
        anyone, anywhere or ever: “I didn’t see anything”, or else “I saw nothing.”""",
    examples="""
        I didn't see [nothing|anything].
        We don't have [no|any] milk.""",
    items="""
        She doesn't know [nobody|anybody|anyone] here.
        I can't find it [nowhere|anywhere].
        He never says [nothing|anything].
        There isn't [no|any] time.
        I haven't [never|ever] been to London.
        They didn't buy [nothing|anything].
        Don't tell [nobody|anybody|anyone].
        I don't like tea, and I don't like coffee [neither|either].""",
)
def double_negatives(c: EditContext) -> str | None:
    negatives = any_of("no nothing nobody none nowhere never neither")
    earlier = [word for word in spelt_out(c.clause_before) if word in negatives | {"not", "without"}]
    if (
        earlier
        and c.old[:1]
        and c.old[0] in negatives
        and (c.now.startswith("any") or c.now in {"ever", "either"})
    ):
        return f"“{earlier[-1].capitalize()}” is already negative, so use “{c.now}”."
    return None


@point(
    "relative-pronouns",
    "small-word",
    "Who, which, that, what",
    hint="Does this word point back to a person, a thing or a place?",
    lesson="""Use “who” for people, “which” for things, and “that” for either, but not after a comma. “Whose”
        says who something belongs to. “What” means “the thing that”, so it never follows a noun or
        “everything”.""",
    examples="""
        I have a friend [which|who|that] speaks Russian.
        This is the phone [what|that|which] I want.""",
    items="""
        The man [which|who|that] called you is my uncle.
        I read a book [who|which|that] was very funny.
        Tell me everything [what|that] you know.
        That is the girl [who|whose] father is a pilot.
        My bike, [that|which] is ten years old, still works well.
        People [which|who|that] exercise sleep better.
        He passed the exam, [what|which] surprised everyone.
        This is the town [which|where] I was born.""",
)
def relative_pronouns(c: EditContext) -> str | None:
    if c.added in {"who", "which", "that"} and c.previous_tag.startswith("NN") and _finite_verb_follows(c):
        return f"To join this verb to “{c.previous}”, you need “{c.added}”."
    if not c.swaps(_RELATIVES) or c.opens:
        return None
    if c.now == "what" and c.next_tag.startswith("NN") and c.was == "which":
        return None
    if c.was == "that" and c.previous == "," and c.now in {"which", "who"}:
        return f"After a comma, use “{c.now}”, not “that”."
    if c.was == "what" and c.now in {"that", "which"}:
        return f"“What” cannot point back to something that you have named. Use “{c.now}”."
    if c.was in {"who", "whom"} and c.now in {"which", "that"}:
        return f"“{c.was.capitalize()}” is only for people. Here, use “{c.now}”."
    return {
        "who": "For people, use “who”.",
        "whom": "For a person who is the object, or after a preposition, use “whom”.",
        "whose": "To say who or what something belongs to, use “whose”.",
        "where": "For the place in which something happens, use “where”.",
        "what": "When you mean “the thing that”, use “what”.",
        "which": "To point back to a thing, use “which”.",
    }.get(c.now)


@point(
    "linking-words",
    "small-word",
    "Linking words",
    hint="Look at the word that links the two ideas, and at what follows it.",
    lesson="""“Although”, “because” and “while” are followed by a subject and a verb. “Despite”, “in spite
        of”, “because of” and “during” are followed by a noun. One linking word is enough: do not use
        “although” with “but”, or “because” with “so”.""",
    examples="""
        Although it was cold, [but we|we] went swimming.
        We stayed at home [because|because of] the rain.""",
    items="""
        [Despite of|Despite|In spite of] the traffic, we arrived on time.
        [Despite|Although] she was ill, she went to work.
        Because I was tired, [so I|I] went to bed.
        The match was cancelled [because|because of] the snow.
        I fell asleep [during|while] I was watching TV.
        [Although|Despite|In spite of] the bad weather, we had fun.
        He was late [because of|because] he missed the bus.
        [Even|Even though|Although] he is rich, he isn't happy.""",
)
def linking_words(c: EditContext) -> str | None:
    first = next((word for word in c.before if word in any_of("although though because since")), "")
    if (c.removed == "but" and first.endswith("though")) or (
        c.removed == "so" and first in {"because", "since"} and c.next_tag[:2] not in {"JJ", "RB"}
    ):
        return f"You already have “{first}”, so you do not need “{c.removed}”."
    if c.removed == "of" and c.previous == "despite":
        return "“Despite” has no “of”. Say “despite” or “in spite of”."
    old, new = (f"because {side}".strip() if c.previous == "because" else side for side in (c.was, c.now))
    if old in _WITH_NOUN and new in {_WITH_NOUN[old], "even though", "though", "when"}:
        return f"Before a subject and a verb, use “{new}”. “{old.capitalize()}” goes before a noun."
    if _WITH_NOUN.get(new) == old:
        return f"Before a noun, use “{new}”. “{old.capitalize()}” goes before a subject and a verb."
    if c.previous == "even" and c.added in {"though", "if"}:
        return f"“Even” alone cannot link two ideas. Say “even {c.added}”."
    if c.was == "and" and c.now == "or" and "not" in spelt_out(c.clause_before):
        return "After a negative, link two things with “or”."
    return None


@point(
    "how-or-what",
    "small-word",
    "How or what",
    hint="Your language may use another question word here.",
    lesson="""Ask for a description with “what … like” or with “how” alone, never with both “how” and “like”.
        English also uses “what” with “call” and “think”, and before a noun in an exclamation: “What a day!”
        Say “the way” or “how”, but not both.""",
    examples="""
        [How|What] is the weather like today?
        [How|What] do you call this in English?""",
    items="""
        [How|What] does your brother look like?
        [How|What] do you think of my idea?
        Tell me [how|what] your school is like.
        [How|What] a lovely garden!
        [How|What] is this flower called?
        I wonder [how|what] life will be like in 2050.
        [How|What] was the hotel like?
        [How|What] is your name?""",
)
def how_or_what(c: EditContext) -> str | None:
    if c.removed == "how" and c.previous == "way":
        return "Say “the way” or “how”, but not both."
    if c.was != "how" or c.now != "what":
        return None
    if "like" in c.after:
        return "With “like”, ask “what … like”, not “how”."
    if c.next in {"a", "an"}:
        return f"In an exclamation with a noun, say “what {c.next} …”."
    return "“How” asks about the way. To ask about a thing, a name or an opinion, use “what”."


@point(
    "like-or-as",
    "small-word",
    "Like or as",
    hint="Is it similar to something, or is it really that thing?",
    lesson="""“Like” means “similar to”, and comes before a noun: “She swims like a fish.” “As” gives a real
        job or use: “She works as a nurse.” Also use “as” before a subject and a verb: “as you know”.""",
    examples="""
        He works [like|as] a waiter in the summer.
        You look [as|like] your mother.""",
    items="""
        [Like|As] you know, I am moving house.
        It sounds [as|like] a good idea.
        We use this room [like|as] an office.
        She sings [as|like] an angel.
        I got a job [like|as] a tour guide.
        This tastes [as|like] chicken.
        I enjoy sports such [like|as] tennis.
        He behaves [as|like] a child, but he is forty.""",
)
def like_or_as(c: EditContext) -> str | None:
    if not c.swaps({"like", "as"}):
        return None
    if c.now == "like":
        return "For “similar to” or “for example”, use “like”."
    if c.previous == "such":
        return "To give examples, say “such as”."
    return (
        "Before a subject and a verb, use “as”."
        if c.next in SUBJECTS
        else "For a real job, role or use, say “as”."
    )
