"""The form that a verb takes with its auxiliaries."""

from verbena.grammar.context import EditContext
from verbena.grammar.point import point
from verbena.grammar.words import (
    BE,
    DO,
    FEELINGS,
    HAVE,
    SUBJECTS,
    any_of,
    forms_of,
    misspelt_negative,
    spelt_out,
    verbs_of,
)
from verbena.text.morphology import MODALS, verb_lemma

_NEVER_PASSIVE = any_of(
    "happen die come go arrive occur appear disappear become agree belong consist depend seem"
)


def _becomes_base_form(c: EditContext) -> bool:
    return c.one_word and c.now in verbs_of(c.was)


@point(
    "base-form-after-did",
    "verb-form",
    "The verb after do, does and did",
    hint="Which form of a verb comes after “do”, “does” or “did”?",
    lesson="""In questions and negatives, “do”, “does” or “did” shows the time and the person. So the main
        verb stays in its base form, with no -s and no past ending.""",
    examples="""
        I didn't [went|go] to school yesterday.
        Does your sister [likes|like] music?""",
    items="""
        We didn't [saw|see] the end of the film.
        Did you [bought|buy] any bread?
        He doesn't [eats|eat] meat.
        Where did they [stayed|stay] last summer?
        She did not [knew|know] the answer.
        What time does the shop [opens|open]?
        I didn't [understood|understand] the question.
        Why did he [left|leave] so early?""",
)
def base_form_after_did(c: EditContext) -> str | None:
    if _becomes_base_form(c) and c.auxiliary in DO and (c.word_class == "VB" or c.previous not in DO):
        return f"After “{c.auxiliary}”, use the base form: “{c.now}”."
    return None


@point(
    "base-form-after-modal",
    "verb-form",
    "The verb after can, must and will",
    hint="Which form of a verb comes after words such as “can”, “must” and “will”?",
    lesson="""After can, could, may, might, must, should, will and would, use the base form of the verb. Do
        not add “to”, -s, -ed or -ing.""",
    examples="""
        She can [speaks|speak] three languages.
        You should [to see|see] a doctor.""",
    items="""
        We must [to leave|leave] now.
        He will [comes|come] tomorrow.
        I couldn't [found|find] my keys.
        Can you [helping|help] me?
        It might [rains|rain] later.
        They can't [to swim|swim].
        You should [took|take] an umbrella.
        I would [liked|like] a cup of tea.""",
)
def base_form_after_modal(c: EditContext) -> str | None:
    if c.auxiliary not in MODALS:
        return None
    if c.removed == "to" and c.next in verbs_of(c.next):
        return f"After “{c.auxiliary}”, use the verb without “to”."
    if _becomes_base_form(c) or (c.old[:1] == ("to",) and len(c.old) == 2 and c.now in verbs_of(c.old[1])):
        return f"After “{c.auxiliary}”, use the base form: “{c.now}”."
    return None


@point(
    "base-form-after-to",
    "verb-form",
    "The verb after “to”",
    hint="Which form of a verb comes after this “to”?",
    lesson="""In “want to”, “have to”, “decided to” and similar phrases, the verb after “to” is in its base
        form. It does not change for the past, or for he and she.""",
    examples="""
        We decided to [went|go] by train.
        She wants to [buys|buy] a car.""",
    items="""
        I had to [waited|wait] for an hour.
        He needs to [studies|study] harder.
        They wanted to [saw|see] the castle.
        I would like to [visiting|visit] Mexico.
        It is difficult to [finding|find] a job.
        She forgot to [locked|lock] the door.
        We are going to [having|have] a party.
        I tried to [called|call] you last night.""",
)
def base_form_after_to(c: EditContext) -> str | None:
    if c.lead_in == "to" and _becomes_base_form(c) and (c.word_class == "VB" or not c.same_noun):
        return f"After this “to”, use the base form: “{c.now}”."
    return None


@point(
    "irregular-verbs",
    "verb-form",
    "Irregular verbs",
    hint="This verb does not make its past forms with -ed.",
    lesson="""Many common verbs do not take -ed. Learn their three forms together: go, went, gone; buy,
        bought, bought; take, took, taken. A few do not change at all: put, cut, cost.""",
    examples="""
        I [buyed|bought] a new jacket yesterday.
        She [teached|taught] us English last year.""",
    items="""
        We [goed|went] to the beach on Sunday.
        He [catched|caught] the last bus home.
        I [thinked|thought] that you were ill.
        The tickets [costed|cost] ten pounds each.
        She [falled|fell] off her bike.
        They [spended|spent] a week in Rome.
        I have [payed|paid] for the meal.
        Who [bringed|brought] this cake?""",
)
def irregular_verbs(c: EditContext) -> str | None:
    if (
        not (c.one_word and c.was.endswith("ed") and forms_of(c.now) & {"VBD", "VBN"})
        or c.now.endswith("ed")
        and len(c.now) > 4
    ):
        return None
    for verb in sorted(verbs_of(c.now)):
        if any(
            c.was in {stem + "ed", stem + "d", stem + stem[-1] + "ed", stem[:-1] + "ied"}
            for stem in (verb, c.now)
        ):
            return f"“{verb.capitalize()}” is irregular, so it does not take -ed: “{c.now}”."
    return None


@point(
    "past-participle",
    "verb-form",
    "The verb after have, has and had",
    hint="Which form of a verb comes after “have”, “has” or “had”?",
    lesson="""Perfect tenses use “have”, “has” or “had” and the past participle. For regular verbs it ends in
        -ed. For irregular verbs it is the third form: see, saw, seen; write, wrote, written.""",
    examples="""
        I have never [saw|seen] snow.
        She has [finish|finished] her homework.""",
    items="""
        Have you ever [ate|eaten] sushi?
        He has [wrote|written] three books.
        We have [live|lived] here for ten years.
        The train had already [leave|left].
        I have [forgot|forgotten] my password.
        They have just [arrive|arrived].
        Someone has [took|taken] my umbrella.
        I haven't [did|done] the shopping yet.""",
)
def past_participle(c: EditContext) -> str | None:
    if c.same_verb and c.auxiliary in HAVE and "VBN" in forms_of(c.now):
        return f"After “{c.auxiliary}”, use the past participle: “{c.now}”."
    return None


@point(
    "be-before-main-verb",
    "verb-form",
    "No “be” before a main verb",
    hint="Do you need both of these verbs?",
    lesson="""Do not put am, is, are, was or were before a verb in a simple tense. “Agree”, “depend”, “belong”
        and “happen” are verbs, not adjectives, so they work alone: “I agree”, “it happened”.""",
    examples="""
        I [am agree|agree] with you.
        The accident [was happened|happened] last night.""",
    items="""
        It [is depend|depends] on the price.
        This bag [is belong|belongs] to my sister.
        We [are live|live] in a small flat.
        My grandfather [was died|died] in 2019.
        They [are agree|agree] with our plan.
        I [am like|like] playing chess.
        The team [is consist|consists] of five players.
        He [was came|came] home late.""",
)
def be_before_main_verb(c: EditContext) -> str | None:
    old, new = c.groups
    if (
        c.removed in any_of("am is are was were")
        and spelt_out(c.after[:1])[:1] in [(word,) for word in DO | MODALS]
        and c.subject
    ):
        return f"You already have “{c.next}”, so you do not need “{c.removed}”."
    loses_be = len(old.words) == 2 and old.first in any_of("am is are was were") and new.words and new.simple
    if not loses_be or not old.has_the_verb_of(new) or old.continuous or new.verb in BE | {"used"}:
        return None
    if DO & set(new.words[:-1]) and "not" in spelt_out(c.old + c.after[:1]):
        return None
    verb = verb_lemma(new.verb)
    if old.passive and verb not in _NEVER_PASSIVE:
        has_subject = c.subject or c.noun_phrase_before
        return f"The subject does the action, so you do not need “{old.first}”." if has_subject else None
    return f"The verb here is “{verb}”, so you do not need “{old.first}”."


@point(
    "passive",
    "verb-form",
    "The passive",
    hint="Does the subject do the action, or is the action done to it?",
    lesson="""Use the passive when the action is done to the subject. It has two parts: a form of “be” and the
        past participle. “They built it in 1900” becomes “It was built in 1900”.""",
    examples="""
        This house was [build|built] in 1950.
        The letter [sent|was sent] yesterday.""",
    items="""
        English is [speak|spoken] all over the world.
        My wallet was [stole|stolen] on the bus.
        These cars are [make|made] in Germany.
        The book was [wrote|written] by a teacher.
        The match will be [play|played] on Sunday.
        I [born|was born] in a small town.
        The rooms are [clean|cleaned] by our staff every day.
        The telephone [invented|was invented] in 1876.""",
)
def passive(c: EditContext) -> str | None:
    old, new = c.groups
    if c.added in BE and c.next in {"born", "supposed"}:
        return f"With this meaning, “{c.next}” always follows a form of “be”: “{c.added} {c.next}”."
    if c.same_verb and c.auxiliary in BE and "VBN" in forms_of(c.now) and c.now not in FEELINGS:
        return f"When something is done to the subject, use “be” and the past participle: “{c.now}”."
    if new.passive and not old.passive and old.has_the_verb_of(new) and new.verb not in FEELINGS:
        return f"The action is done to the subject, so use the passive: “{' '.join(new.words)}”."
    if old.passive and len(old.words) > 2 and old.has_the_verb_of(new) and not BE & set(new.words):
        return "The subject does the action, so do not use the passive."
    return None


@point(
    "continuous-forms",
    "verb-form",
    "Continuous tenses",
    hint="Is the action in progress? That form has two parts.",
    lesson="""For an action in progress, use a form of “be” and the -ing form: “I am reading”, “they were
        waiting”. You need both parts.""",
    examples="""
        She is [cook|cooking] dinner at the moment.
        Look, the bus [coming|is coming].""",
    items="""
        I am [write|writing] to ask about the course.
        They were [play|playing] football when it started to rain.
        What are you [do|doing] now?
        Be quiet, the baby [sleeping|is sleeping].
        We have been [wait|waiting] for an hour.
        I [looking|am looking] for my glasses.
        He was [drive|driving] home when I called.
        Listen, someone [sings|is singing] outside.""",
)
def continuous_forms(c: EditContext) -> str | None:
    old, new = c.groups
    if (
        not c.now.endswith("ing")
        and not new.continuous
        or any(word[:-3] + "ed" in FEELINGS for word in (c.now, new.verb))
    ):
        return None
    if c.same_verb:
        # In "My hobby is swimming", nothing is in progress.
        doers = {*spelt_out(c.before[-3:])} & (SUBJECTS | {"been", "be"}) or c.before_tags[-2:-1] in {
            ("NNS",),
            ("NNP",),
        }
        if c.auxiliary in BE and doers and c.now.endswith("ing"):
            return f"For an action in progress, use the -ing form after “{c.auxiliary}”: “{c.now}”."
    elif new.continuous and not old.continuous and old.has_the_verb_of(new) and old.perfect == new.perfect:
        if old.words == (new.verb,):
            return f"An -ing form needs “be” before it: “{' '.join(new.words)}”."
        if new.time in {"present", "past"}:
            return (
                f"For something in progress or already arranged, use “be” and -ing: “{' '.join(new.words)}”."
            )
    return None


@point(
    "missing-be",
    "verb-form",
    "A sentence needs a verb",
    hint="A short verb is missing here.",
    lesson="""Every English sentence needs a verb. Before an adjective, a noun or a place, that verb is often
        a form of “be”: “She is tired”, “They are at home”, “It will be cold”.""",
    examples="""
        My room [very|is very] small.
        We will [late|be late] for the lesson.""",
    items="""
        She [a|is a] good swimmer.
        I [afraid|am afraid] of dogs.
        The shops [very|are very|were very] busy.
        It will [cold|be cold] tomorrow.
        My parents [from|are from] Brazil.
        You must [careful|be careful] on this road.
        Yesterday the weather [terrible|was terrible].
        I think it [important|is important].""",
)
def missing_be(c: EditContext) -> str | None:
    old, new = spelt_out(c.old), spelt_out(c.new)
    if new and new[-1] in BE - {"being"} and new[:-1] == old and (not c.old or c.was in SUBJECTS):
        return (
            f"This part of the sentence has no verb. It needs “{new[-1]}”."
            if c.next_tag[:2] != "VB"
            else f"You need “{new[-1]}” before “{c.next}”."
        )
    return None


@point(
    "negatives-with-do",
    "verb-form",
    "Making a verb negative",
    hint="How do you make this verb negative?",
    lesson="""To make a simple tense negative, put “do not”, “does not” or “did not” before the base form.
        “No” or “not” alone is not enough, and “am not” or “is not” does not go with a base form.""",
    examples="""
        I [no|do not|don't] understand this word.
        He [not|does not|doesn't] like tea.""",
    items="""
        We [no|do not|don't] have a car.
        She [not|does not|doesn't] work on Fridays.
        I [not|did not|didn't] see him yesterday.
        They [no|do not|don't] want to come.
        I [am not|do not|don't] agree with you.
        He [isn't|doesn't|does not] know my name.
        My phone [no|does not|doesn't] work.
        Please [not|do not|don't] open the window.""",
)
def negatives_with_do(c: EditContext) -> str | None:
    old, new = (spelt_out(side + c.after[:1]) for side in (c.old, c.new))
    if (
        len(new) > 1
        and new[0] in DO
        and new[1] == "not"
        and not DO & set(old)
        and not misspelt_negative(c.was)
        and {"no", "not"} & set(old)
        and not (MODALS | HAVE) & set(old[:1])
        and "there" not in c.before[-1:]
    ):
        return f"To make this verb negative, use “{new[0]} not” and the base form."
    return None
