"""Verbs that learners confuse."""

import re

from verbena.grammar.context import EditContext
from verbena.grammar.point import point
from verbena.grammar.rules import changes_the_verb
from verbena.grammar.verb_notes import usage_note
from verbena.grammar.words import (
    BE,
    FEELINGS,
    HAVE,
    OBJECTS,
    any_of,
    is_number,
    spelt_out,
)
from verbena.text.morphology import noun_lemma, verb_lemma
from verbena.text.tokens import is_word

# For each verb, nouns that it goes with.
_PARTNERS = {
    "make": """mistake decision friend noise effort plan progress money choice suggestion change difference
        call cake bed complaint promise appointment reservation speech list mess sense film""",
    "do": """homework housework shopping exercise sport job work research business favour course test exam
        thing activity dish best damage""",
    "take": """photo photograph picture break bus train taxi exam test shower risk care part place medicine
        note look time holiday""",
    "have": """fun party breakfast lunch dinner meal time baby look rest shower holiday problem experience
        accident drink coffee dream conversation chance opportunity""",
    "pay": "attention visit bill",
    "give": "advice speech talk answer example presentation concert opportunity chance information",
    "catch": "cold bus train",
    "miss": "bus train flight plane lesson class chance opportunity",
    "spend": "time day week hour holiday weekend month year night money",
    "ask": "question",
    "ride": "bike bicycle horse",
    "keep": "secret promise diary",
    "commit": "crime",
    "earn": "money salary",
    "gain": "experience knowledge weight",
    "solve": "problem",
    "play": "role part game",
    "attend": "course meeting class lesson conference",
}


def _verbs(c: EditContext) -> tuple[str, str]:
    """The base forms of the two verbs, or two empty strings if the edit is of another kind."""
    if not changes_the_verb(c):
        return "", ""
    return verb_lemma(c.old[0]) or c.old[0], verb_lemma(c.new[0]) or c.new[0]


def _partner(c: EditContext, verb: str) -> str:
    """The verb's object, if the two are a known pair."""
    return (
        c.object_after
        if len(c.new) == 1 and noun_lemma(c.object_after) in any_of(_PARTNERS.get(verb, ""))
        else ""
    )


def _note(c: EditContext) -> str | None:
    old, new = _verbs(c)
    note = usage_note(" ".join((old, *c.old[1:])), " ".join((new, *c.new[1:]))) or usage_note(old, new)
    return re.sub(r'"([^"]*)"', r"“\1”", note.text) if note else None


@point(
    "be-or-have",
    "verb-choice",
    "Be or have",
    hint="Your language may use another verb here. Which one does English use?",
    lesson="""English uses “be” for age and for many feelings: “I am fifteen”, “She is hungry”, “You are
        right.” To say that something exists, use “there is” or “there are”, not “have”.""",
    examples="""
        My sister [has twelve years|is twelve years old|is twelve].
        There [have|are] two cafés in our street.""",
    items="""
        I [have|am] sixteen years old.
        You [have|are] right about that.
        He [has thirty years|is thirty years old|is thirty].
        There [has|is] a big park near my house.
        The children [have|are] afraid of the dark.
        I [have hunger|am hungry].
        When I [had|was] ten years old, we moved house.
        We [had|were] lucky with the weather.""",
)
def be_or_have(c: EditContext) -> str | None:
    old, new = (set(spelt_out(side)) for side in (c.old, c.new))
    if (
        not (old & HAVE and new & BE and not new & HAVE)
        or len(c.groups[1].words) > 1
        and c.next not in any_of("right afraid lucky")
    ):
        return None
    if "years" in c.old + c.after[:2] or (is_number(c.next) and not is_word(c.second_next)):
        return "English gives age with “be”: “I am ten”, or “I am ten years old”."
    if "there" in (c.previous, *new):
        return "To say that something exists, use “there” and a form of “be”."
    if c.one_word and c.next in FEELINGS:
        return f"English says “be {c.next}”, not “have”."
    if word := min(
        any_of("right wrong afraid lucky hungry thirsty cold hot sleepy") & {*c.new, c.next}, default=""
    ):
        return f"English says “be {word}”, not “have”."
    return None


@point(
    "say-or-tell",
    "verb-choice",
    "Say, tell, speak, talk",
    hint="Which verb of speaking fits the words after it?",
    lesson="""You “tell” a person something, and you tell a story, a lie or the truth. You “say” words, or say
        something to a person. You “speak” a language, and you “talk” to someone about something.""",
    examples="""
        He [said|told] me that he was busy.
        She [told|said] that she was tired.""",
    items="""
        Can you [say|tell] me your name?
        He left and didn't [tell|say] goodbye.
        You should always [say|tell] the truth.
        Do you [talk|speak] German?
        My grandmother [said|told] us a story.
        What did she [tell|say] to you?
        Please don't [say|tell] anyone about this.
        I want to [tell|say] sorry.""",
)
def say_or_tell(c: EditContext) -> str | None:
    old, new = _verbs(c)
    if not {old, new} <= any_of("say tell speak talk"):
        return None
    if new == "tell":
        if noun_lemma(c.object_after) in any_of("story truth lie joke secret") and c.next not in OBJECTS:
            return f"The verb that goes with “{c.object_after}” is “tell”."
        return "Use “tell” when you name the person who listens: “tell someone something”."
    return {
        "say": "Use “say” for the words themselves, with no person straight after it.",
        "speak": "Use “speak” for languages, and for speaking to someone.",
        "talk": "Use “talk” for a conversation: “talk to someone about something”.",
    }[new]


@point(
    "make-or-do",
    "verb-choice",
    "Make or do",
    hint="Is this a task or an activity, or does it produce something?",
    lesson="""You “do” work, tasks and activities: do homework, do the shopping, do sport. You “make”
        something that was not there before: make a cake, a plan, a decision, a mistake, a noise, friends.""",
    examples="""
        I [did|made] a mistake in the test.
        Have you [made|done] your homework?""",
    items="""
        We must [do|make] a decision today.
        I [make|do] the shopping on Saturdays.
        Please don't [do|make] so much noise.
        Can you [make|do] me a favour?
        She is [doing|making] good progress.
        You should [make|do] more exercise.
        It is easy to [do|make] friends here.
        He [made|did] a very good job.""",
)
def make_or_do(c: EditContext) -> str | None:
    old, new = _verbs(c)
    if {old, new} != {"make", "do"}:
        return None
    if noun := _partner(c, new):
        return f"“{noun.capitalize()}” goes with “{new}”, not “{old}”."
    return (
        "Use “do” for tasks and activities."
        if new == "do"
        else "Use “make” for producing or causing something."
    )


@point(
    "verb-noun-pairs",
    "verb-choice",
    "Verbs and nouns that go together",
    hint="Which verb usually goes with this noun?",
    lesson="""Many nouns have a usual verb, and it may not be the one that your language uses. Learn them in
        pairs: take a photo, have fun, pay attention, ask a question, miss the bus, spend time, ride a
        bike.""",
    examples="""
        We [made|took] a lot of photos on holiday.
        Hurry up, or we will [lose|miss] the train.""",
    items="""
        Can I [make|ask] a question?
        We [passed|spent] two weeks in Italy.
        Please [put|pay] attention to the road.
        They are [making|having] a party on Saturday.
        I learned to [drive|ride] a bike when I was five.
        She always [holds|keeps] her promises.
        She [made|gave] me some good advice.
        I [lost|missed] the bus this morning.""",
)
def verb_noun_pairs(c: EditContext) -> str | None:
    old, new = _verbs(c)
    if noun := _partner(c, new):
        return f"Here “{noun}” goes with “{new}”, not “{old}”."
    if (
        new == "give"
        and c.next in OBJECTS
        and (noun := min(any_of(_PARTNERS[new]) & set(c.after[:4]), default=""))
    ):
        return f"Here “{noun}” goes with “give”, not “{old}”."
    return None


@point(
    "come-or-go",
    "verb-choice",
    "Come and go, bring and take",
    hint="Is the movement towards the speaker or listener, or away from them?",
    lesson="""“Come” and “bring” are for movement to where the speaker or the listener is. “Go” and “take” are
        for movement to any other place.""",
    examples="""
        Please [go|come] here and look at this.
        Can you [bring|take] me to the airport?""",
    items="""
        Would you like to [go|come] here for dinner tonight?
        I have never been to Peru, but I want to [come|go] there.
        Please [take|bring] me a glass of water.
        [Bring|Take] this letter to the post office, please.
        Wait for me, I am [going|coming]!
        [Come|Go] away and leave me alone!
        When you visit us, [take|bring] your guitar.
        Where do you [go|come] from?""",
)
def come_or_go(c: EditContext) -> str | None:
    old, new = _verbs(c)
    if {old, new} not in ({"come", "go"}, {"bring", "take"}) or c.lead_in == "it":
        return None
    if new == "come" and c.next == "from":
        return "For the place where someone or something began, say “come from”."
    if new in {"come", "bring"}:
        return f"Use “{new}” for movement towards the speaker or the listener."
    return f"Use “{new}” for movement away, to another place."


@point(
    "see-or-watch",
    "verb-choice",
    "See, look, watch, hear, listen",
    hint="Does this simply happen, or is the person paying attention?",
    lesson="""You “see” and “hear” things without trying. You “look at” something, or “listen to” it, when you
        pay attention. You “watch” something that moves or changes, such as TV or a match.""",
    examples="""
        I [look|watch] TV every evening.
        Speak up, please. I can't [listen|hear] you.""",
    items="""
        It was so dark that I couldn't [look|see] anything.
        I like to [hear|listen to] music while I cook.
        [See|Look] at this photo!
        Did you [listen|hear] that strange noise?
        We [looked|watched|saw] the match on TV.
        You can [watch|see] the sea from my window.
        Please [hear|listen] to me carefully.
        I [looked|saw] your brother in town yesterday.""",
)
def see_or_watch(c: EditContext) -> str | None:
    old, new = _verbs(c)
    if not ({old, new} <= any_of("see look watch") or {old, new} == {"hear", "listen"}) or c.next in {
        "if",
        "whether",
    }:
        return None
    return {
        "see": "Use “see” for what comes to your eyes, and for shows, places and people that you visit.",
        "look": "Use “look” when you turn your eyes to something, or for how something seems.",
        "watch": "Use “watch” when you follow something that moves or changes.",
        "hear": "Use “hear” for sounds that come to your ears.",
        "listen": "Use “listen to” when you pay attention to a sound.",
    }[new]


@point(
    "confused-verbs",
    "verb-choice",
    "Verbs that are easy to confuse",
    hint="English has two verbs with close meanings here. Which one fits?",
    lesson="""One verb in your language may be two in English. You “lend” to someone but “borrow” from them.
        You “teach” others but “learn” yourself. You “remind” someone, so that they “remember”. You “win” a
        game, but “earn” money.""",
    examples="""
        Can you [borrow|lend] me your pen?
        My father [learned|taught] me to swim.""",
    items="""
        Can I [lend|borrow] your dictionary?
        Please [remember|remind] me to buy milk.
        Who [learns|teaches] you English?
        I first [knew|met] my best friend at school.
        Could you [open|turn on|switch on] the light?
        She was [carrying|wearing] a red dress and black shoes.
        We [won|beat] the other team easily.
        Someone [robbed|stole] my phone.""",
)
def confused_verbs(c: EditContext) -> str | None:
    old, new = _verbs(c)
    # The notes on these pairs are about one use only.
    if (
        {old, new} == {"be", "go"}
        and c.next not in {"to", "there"}
        or {old, new} == {"do", "go"}
        and not c.next.endswith("ing")
    ):
        return None
    return _note(c) if old and not {old, new} <= any_of("be have do") else None
