"""Choosing a tense."""

from itertools import pairwise, takewhile

from verbena.grammar.context import EditContext
from verbena.grammar.point import point
from verbena.grammar.verb_groups import VerbGroup
from verbena.grammar.words import (
    CONJUNCTIONS,
    DAYS,
    MID_ADVERBS,
    PERIODS,
    PREPOSITIONS,
    any_of,
    forms_of,
    is_year,
    spelt_out,
    verbs_of,
)
from verbena.text.morphology import MODALS
from verbena.text.tokens import is_word

_STATES = any_of(
    "know want need like love hate believe understand belong own seem prefer mean have cost agree remember"
)
_TIME_WORDS = any_of("when until till before after while once soon")


def _tenses(c: EditContext) -> tuple[VerbGroup, VerbGroup]:
    """The same verb before and after the edit, or two empty groups if the edit is of another kind."""
    old, new = c.groups
    if old != new and c.lead_in != "to" and (old.has_the_verb_of(new) or {old.verb, new.verb} <= MODALS):
        return old, new
    return VerbGroup(), VerbGroup()


def _opener(c: EditContext) -> str:
    """The word before this clause's subject, such as "if"."""
    words = [word for word in spelt_out(c.before + c.old[:1]) if word not in MID_ADVERBS]
    start = len(words) - len(spelt_out(c.old[:1])) if "'" not in c.was else len(words) - 2
    if c.noun_phrase_before:
        start -= len(c.noun_phrase_before)
    elif c.lead_in == "there":
        start -= 1
    return words[start - 1] if 0 < start <= len(words) else ""


def _past_time(c: EditContext) -> str:
    """A phrase such as "last summer" in the same clause."""
    after = tuple(takewhile(lambda word: is_word(word) and word not in CONJUNCTIONS, c.after))
    words = (*(c.before if len(c.before) < 7 else c.clause_before[-5:]), "", *after)
    for n, word in enumerate(words):
        earlier, later = words[n - 1] if n else "", "".join(words[n + 1 : n + 2])
        if earlier in any_of("since the until") or "since" in words[:n]:
            continue
        if word in {"yesterday", "ago"}:
            return word
        if word == "last" and later in PERIODS | DAYS | any_of("summer winter spring autumn weekend"):
            return f"last {later}"
        if word == "in" and is_year(later):
            return f"in {later}"
    return ""


@point(
    "stative-verbs",
    "verb-form",
    "Verbs for states",
    hint="Is this an action in progress, or a state?",
    lesson="""Verbs for states are not normally used in continuous tenses: know, want, need, like, believe,
        understand, belong, and “have” when it means “own”. Use a simple tense, even for now.""",
    examples="""
        I [am wanting|want] a new phone.
        He [is knowing|knows] my brother.""",
    items="""
        We [are needing|need] more time.
        She [is having|has] blue eyes.
        I [am understanding|understand] the problem now.
        This coat [is belonging|belongs] to me.
        They [are believing|believe] his story.
        I [am preferring|prefer] tea to coffee.
        He [is owning|owns] two restaurants.
        You [are seeming|seem] tired today.""",
)
def stative_verbs(c: EditContext) -> str | None:
    old, new = _tenses(c)
    if (
        old.continuous
        and not new.continuous
        and not new.passive
        and (verb := min(verbs_of(old.verb) & _STATES, default=""))
    ):
        return f"Here “{verb}” is a state, not an action, so it has no continuous form."
    return None


@point(
    "conditionals",
    "verb-form",
    "Conditionals",
    hint="Is the condition real or imagined? Look at the verbs in both parts.",
    lesson="""For a real possibility, use “if” with the present, and “will” in the other part. For something
        imagined, use “if” with the past, and “would”. For an imagined past, use “if” with “had done”, and
        “would have done”. The “if” part normally has no “will” or “would”.""",
    examples="""
        If you [will come|come] early, we will have lunch together.
        If I had more money, I [will|would] travel more.""",
    items="""
        If it [will snow|snows], we will go skiing.
        If I [would have|had] a car, I would drive to work.
        If I were you, I [will|would] talk to her.
        We will miss the bus if we [will not|do not|don't] hurry.
        If she [would know|knew] the answer, she would tell us.
        If I [have|had] more time, I would read more.
        If you had asked me, I [would help|would have helped] you.
        I will call you if I [will need|need] help.""",
)
def conditionals(c: EditContext) -> str | None:
    old, new = _tenses(c)
    if not new.words:
        return None
    around = spelt_out(c.before + c.after)
    asks = any(
        word == "if"
        and (verbs_of(earlier) & any_of("know ask wonder see") or earlier in any_of("sure me us"))
        for earlier, word in pairwise(c.before)
    )
    if _opener(c) in {"if", "unless"} and not asks:
        if old.time in {"will", "would"} and new.time == "present":
            return f"After “{_opener(c)}”, use the present, even when you mean the future."
        if (
            new.time == "past"
            and (old.time == "would" or "would" in around)
            and (old.time != "past" or new.perfect)
        ):
            tense = "“had” and the past participle" if new.perfect else "the past tense"
            return f"For something that you only imagine, use {tense} after “{_opener(c)}”."
        if old.time == "can" and new.time == "could" and "would" in around:
            return "With “would” in the other part, use “could” after “if”."
    elif "if" in around and new.time == "would" and not asks:
        if new.perfect and not old.perfect:
            return "For the result of an imagined past, use “would have” and the past participle."
        if old.time != "would":
            return "For the result of an “if” that is imagined or polite, use “would”."
    return None


@point(
    "time-clauses",
    "verb-form",
    "The future after “when”",
    hint="Which tense follows “when”, “until” or “as soon as” for the future?",
    lesson="""After when, before, after, until, while and as soon as, use the present to talk about the
        future. “Will” goes only in the other part: “I will call you when I arrive.”""",
    examples="""
        I will call you when I [will arrive|arrive].
        We will wait here until the rain [will stop|stops].""",
    items="""
        When I [will finish|finish] school, I will travel.
        I will tell her as soon as I [will see|see] her.
        Close the windows before you [will leave|leave].
        We will eat after he [will come|comes] home.
        I won't go until you [will be|are] ready.
        When she [will be|is] older, she will understand.
        I will feed your cat while you [will be|are] away.
        Text me when you [will get|get] there.""",
)
def time_clauses(c: EditContext) -> str | None:
    old, new = _tenses(c)
    if old.time == "will" and new.time == "present":
        opener = "as soon as" if _opener(c) == "as" and "soon" in c.before else _opener(c)
        if opener in _TIME_WORDS or opener == "as soon as":
            return f"After “{opener}”, use the present for the future, without “will”."
    return None


@point(
    "present-perfect",
    "verb-form",
    "The present perfect",
    hint="Does this connect the past with now?",
    lesson="""Use the present perfect (“have” or “has” and the past participle) for something that began in
        the past and is still true, often with “since” or “for”. Also use it for experiences and news when you
        do not say when they happened.""",
    examples="""
        I [live|have lived|have been living] in this town since 2018.
        She [is|has been] ill since Monday.""",
    items="""
        We [know|have known] each other since 2010.
        He [works|has worked|has been working] here since May.
        I [am|have been] here since eight o'clock.
        They [are|have been] married since 2005.
        I [study|have studied|have been studying] English since I was six.
        She [has|has had] that car since last year.
        It [is raining|has been raining] since this morning.
        I [am waiting|have been waiting] for you since noon.""",
)
def present_perfect(c: EditContext) -> str | None:
    old, new = _tenses(c)
    if not (new.perfect and new.time == "present") or (old.perfect and old.time == "present"):
        return None
    if old.words == new.words[1:] and "VBD" not in forms_of(old.first):
        return f"“{old.first.capitalize()}” is a past participle, so it needs “{new.first}” before it."
    if "since" in (*c.before[:1], *c.after):
        return f"With “since”, use the present perfect: “{' '.join(new.words)}”."
    return f"For something in the time up to now, use the present perfect: “{' '.join(new.words)}”."


@point(
    "past-perfect",
    "verb-form",
    "The past perfect",
    hint="Did this happen before another moment in the past?",
    lesson="""When you are already talking about the past, use “had” and the past participle for something
        that happened earlier: “When we arrived, the film had started.”""",
    examples="""
        When we arrived, the train [has|had] already left.
        I was nervous because I [have|had] never flown before.""",
    items="""
        She told me that she [has|had] lost her keys the day before.
        By the time I got home, they [have|had] eaten everything.
        I realised that I [have|had] left my bag on the bus.
        He was tired because he [has|had] worked all night.
        It was the first time that I [have|had] seen the sea.
        The shop [has|had] already closed when we got there.
        We couldn't get in because we [have|had] forgotten the tickets.
        When I got to the party, most people [have|had] gone home.""",
)
def past_perfect(c: EditContext) -> str | None:
    old, new = _tenses(c)
    if new.perfect and new.time == "past" and not (old.perfect and old.time == "past"):
        return f"For something before another past moment, use the past perfect: “{' '.join(new.words)}”."
    return None


@point(
    "past-simple",
    "verb-form",
    "The past simple",
    hint="When did this happen? Is that time finished?",
    lesson="""Use the past simple for things that happened in a finished time: yesterday, last week, two years
        ago, in 2020. Do not use the present perfect with these words. When you tell a story in the past, keep
        all its verbs in the past.""",
    examples="""
        Last weekend we [visit|visited] our grandparents.
        I [have met|met] her two years ago.""",
    items="""
        Yesterday I [go|went] to the dentist.
        We [have moved|moved] here in 2019.
        She [calls|called] me an hour ago.
        Last night the streets [are|were] empty.
        He opened the door and [walks|walked] in.
        I [have finished|finished] the book last week.
        They [don't|didn't] come to school yesterday.
        When I was a child, I [have|had] a rabbit.""",
)
def past_simple(c: EditContext) -> str | None:
    old, new = _tenses(c)
    if new.time != "past" or new.perfect or not (c.new or old.perfect) or c.previous in PREPOSITIONS:
        return None
    when = _past_time(c)
    if old.perfect and not new.continuous:
        if old.time == "past":
            return f"The past simple is enough for this past event: “{' '.join(new.words)}”."
        finished = f"“{when.capitalize()}” shows a finished time, so" if when else "For a finished time,"
        return f"{finished} use the past simple, not the present perfect."
    if old.words == (old.verb,) and forms_of(old.verb) == {"VBN"}:
        return f"“{old.verb.capitalize()}” is the past participle. The past simple is “{c.fix}”."
    if old.continuous and old.time == "past" and new.simple:
        return f"For a complete action in the past, use the past simple: “{' '.join(new.words)}”."
    if old.time != "present" or (old.continuous and not new.continuous):
        return None
    if (
        len(new.words) == 1
        and c.new_tags[:1] in {("VBN",), ("JJ",)}
        and not c.subject
        and c.previous not in {"and", "who", "which", "that"}
    ):
        return None  # Such as "a boy called Tom", where the verb is a participle.
    if when:
        return f"“{when.capitalize()}” shows that this is in the past, so use “{c.fix}”."
    if any_of("wish if") & set(c.before[-4:]):
        return f"Use the past tense here, for the past or for something imagined: “{c.fix}”."
    return f"You are writing about the past, so use the past tense: “{c.fix}”."


@point(
    "present-simple",
    "verb-form",
    "The present simple",
    hint="Is this always or usually true?",
    lesson="""Use the present simple for habits, for facts, and for things that are true now: “I walk to
        school every day.” The continuous (“I am walking”) is for something that is in progress.""",
    examples="""
        My uncle [is speaking|speaks] three languages.
        Water [is boiling|boils] at 100 degrees.""",
    items="""
        She never [is drinking|drinks] coffee.
        The sun [is rising|rises] in the east.
        We usually [are eating|eat] at seven.
        Cows [are eating|eat] grass, not meat.
        Most birds [are building|build] nests in spring.
        Nowadays most people [had|have] a mobile phone.
        I [am coming|come] from Poland, and I was born in Warsaw.
        These days she [lived|lives] with her aunt.""",
)
def present_simple(c: EditContext) -> str | None:
    old, new = _tenses(c)
    if not c.new or new.time != "present" or new.perfect or new.continuous or c.auxiliary:
        return None
    if old.continuous and old.time == "present" and new.simple:
        return f"For habits and facts, use the present simple: “{' '.join(new.words)}”."
    has_subject = (
        c.noun_phrase_before
        or c.lead_in in any_of("there who which that this")
        or c.now not in verbs_of(c.now)
    )
    if (
        old.time == "past"
        and not old.perfect
        and has_subject
        and not any(verbs_of(word) & any_of("make let help") for word in c.before[-3:])
    ):
        return f"For what is true now or in general, use the present: “{c.fix}”."
    return None


@point(
    "will-or-would",
    "verb-form",
    "Will and would, can and could",
    hint="Is this real and in the future, or is it past, imagined or polite?",
    lesson="""“Will” and “can” are for what is real, now or in the future. “Would” and “could” are their past
        forms. They are also for things that you imagine, and for polite phrases such as “I would like”.""",
    examples="""
        I [will|would] like to book a room, please.
        When I was five, I [can|could] already read.""",
    items="""
        He said that he [will|would] call me, but he never did.
        Last night I [can't|couldn't] sleep.
        [Will|Would] you like some tea?
        We looked everywhere, but we [can't|couldn't] find it.
        I thought that it [will|would] be easier.
        I wish I [can|could] fly.
        She [will|would] like to be a pilot.
        I promise that I [would|will] help you tomorrow.""",
)
def will_or_would(c: EditContext) -> str | None:
    old, new = spelt_out(c.old), spelt_out(c.new)
    changed = [word for word in old if word not in new], [word for word in new if word not in old]
    if changed in ((["will"], ["would"]), ([], ["would"])) and any_of("like love prefer rather") & set(
        c.after[:2]
    ):
        return "For a polite wish or offer, use “would”."
    if changed in ((["will"], ["would"]), (["can"], ["could"])):
        return f"For something past, imagined or polite, use “{changed[1][0]}”, not “{changed[0][0]}”."
    if changed in ((["would"], ["will"]), (["could"], ["can"])):
        return f"For something real, now or in the future, use “{changed[1][0]}”, not “{changed[0][0]}”."
    before, after = _tenses(c)
    if after.time == "would" and before.time in {"present", "past"}:
        return "For something imagined, or for the future seen from the past, use “would”."
    return None


@point(
    "future-with-will",
    "verb-form",
    "Talking about the future",
    hint="When does this happen?",
    lesson="""Use “will” and the base form for what you expect, promise or decide about the future: “I think
        it will rain”, “I will send it tomorrow.” The present simple is only for timetables, and after words
        such as “if” and “when”.""",
    examples="""
        I think it [rains|will rain] tomorrow.
        I promise I [call|will call] you next week.""",
    items="""
        Don't worry, I [help|will help] you tomorrow.
        In fifty years, people [live|will live] on Mars.
        I am sure that you [enjoy|will enjoy] next week's trip.
        If you ask her, I think she [says|will say] yes.
        One day I [am|will be] a doctor.
        Wait here, and I [bring|will bring] you a chair.
        In the future, cars [are|will be] much cleaner.
        I think our team [wins|will win] next year.""",
)
def future_with_will(c: EditContext) -> str | None:
    old, new = _tenses(c)
    if new.time == "will" and old.words and old.time not in MODALS:
        return f"For the future, use “will” and the base form: “{' '.join(new.words)}”."
    return None
