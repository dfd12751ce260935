"""Patterns of spelling."""

import re

from verbena.grammar.context import EditContext
from verbena.grammar.point import point
from verbena.grammar.words import (
    ALWAYS_WITH_S,
    AUXILIARIES,
    any_of,
    can_be,
    difference,
    misspelt_negative,
    spelt_out,
    verbs_of,
)

_VOWELS = frozenset("aeiouy")
_SAME_SOUNDS = [
    any_of(group)
    for group in (
        "c s ss sc",
        "c z",
        "c k ck q ch cc",
        "s z",
        "f ph ff gh",
        "g j dg",
        "sh ch",
        "t s c sh ss",
        "x cs ks xc",
        "m n",
        "v w",
    )
]
_CLOSE_SOUNDS = [any_of(pair) for pair in ("t d", "p b", "k g", "c g", "f v", "b v", "l r", "th f")]


# Where a letter is silent. The letter is in brackets, as in "w[h]ich".
_SILENT = re.compile(
    r"""[wrgc]\[h\] | ^\[h\](?:on|our|u) | ^\[k\]n | ^\[w\]r | s\[w\](?:er|or) | ^\[p\]s
    | \[n\]m | m\[[nb]\]$ | s\[t\](?:en|le) | \[g\][nh] | [sx]\[c\][ei] | \[c\][kq] | \[d\][ngj]
    | (?:a|ou)\[l\][kdfm] | [^aeiou]\[e\](?:$|r[aeiy]|ment|ly) | g\[u\][aei]
    | [aeiou]\[r\]$""",
    re.VERBOSE,
)


def _looks_misspelt(c: EditContext) -> bool:
    return c.misspelt and c.now.removesuffix("'s").isalpha()


def _place(start: str, end: str) -> str:
    """Where in a word a letter stands, given the letters on each side of it."""
    return "at the start" if not start else f"after “{start}”" if end else "at the end"


def _undoubled(word: str) -> str:
    return re.sub(r"(.)\1+", r"\1", word)


@point(
    "apostrophes",
    "spelling",
    "Apostrophes in short forms",
    hint="This is two words made into one. What shows the missing letters?",
    lesson="""In a short form, an apostrophe stands where letters are left out: do not → don’t, I am → I’m,
        that is → that’s. In negatives it goes between the n and the t.""",
    examples="""
        I [dont|don't] know his name.
        [Im|I'm] sorry that I am late.""",
    items="""
        She [doesnt|doesn't] live here.
        We [didnt|didn't] see the sign.
        I [cant|can't] come tomorrow.
        [Thats|That's] a great idea.
        It [is'nt|isn't] very far.
        [Ive|I've] never been there.
        [Lets|Let's] go to the beach.
        They [werent|weren't] at home.""",
)
def apostrophes(c: EditContext) -> str | None:
    letters = "".join(c.old).replace("'", "")
    if len(c.new) == 1 and "'" in c.now and c.was != c.now and letters == c.now.replace("'", ""):
        full = ("let", "us") if c.now == "let's" else spelt_out(c.new + c.after[:1])[:2]
        if full[0] != c.now:
            long_form = " ".join(full).replace("can not", "cannot")
            return f"“{c.now.capitalize()}” is short for “{long_form}”, and the apostrophe shows that."
    if c.was == "i'am" and c.now in {"i'm", "i am"}:
        return "Write “I am” in full, or “I’m”, where the apostrophe takes the place of the a."
    if c.one_word and c.now.endswith("n't") and c.now[:-3] in AUXILIARIES and misspelt_negative(c.was):
        return f"Write all of “{c.now[:-3]}”, and then n’t: “{c.now}”."
    return None


@point(
    "one-word-or-two",
    "spelling",
    "One word or two",
    hint="Is this written as one word, as two, or with a hyphen?",
    lesson="""Some phrases are one word: something, everyone, myself, cannot, without. Others are two: a lot,
        in fact, of course, thank you. Words that make one adjective before a noun often have hyphens: “a
        two-week holiday”.""",
    examples="""
        I like this song [alot|a lot].
        I have [some thing|something] to tell you.""",
    items="""
        [Every body|Everybody] enjoyed the party.
        I did it by [my self|myself].
        [Infact|In fact], it was very easy.
        I go running [everyday|every day].
        We had a picnic at the [week end|weekend].
        [Ofcourse|Of course] you can come.
        I never go out [with out|without] my phone.
        [Thankyou|Thank you] for your help.""",
)
def one_word_or_two(c: EditContext) -> str | None:
    old, new = (re.sub("[- ]", "", side) for side in (c.was, c.now))
    if old != new or c.was == c.now or not old.isalnum() or "-" in c.old + c.new and len(c.old + c.new) < 3:
        return None
    if "-" in c.now:
        return f"Here “{c.fix}” is written with {'a hyphen' if c.now.count('-') == 1 else 'hyphens'}."
    return f"Here “{c.fix}” is written as {'one word' if len(c.new) == 1 else 'separate words'}."


@point(
    "words-ending-in-s",
    "spelling",
    "Words with a fixed ending",
    hint="Look at the end of this word. Is it complete?",
    lesson="""Some words end in -s although they are not the plural of anything: always, sometimes, nowadays,
        perhaps, physics. “Besides” means “also”, but “beside” means “next to”.""",
    examples="""
        I [alway|always] walk to school.
        [Nowaday|Nowadays], most people have a phone.""",
    items="""
        We [sometime|sometimes] eat in the garden.
        [Perhap|Perhaps] she has missed the bus.
        It is too far. [Beside|Besides], I am tired.
        He is [alway|always] late on Mondays.
        My sister does [gymnastic|gymnastics] after school.
        Few people write letters [nowaday|nowadays].
        [Sometime|Sometimes] I forget my keys.
        Our [mathematic|mathematics] teacher is very kind.""",
)
def words_ending_in_s(c: EditContext) -> str | None:
    if c.now in ALWAYS_WITH_S and c.was + "s" == c.now:
        return f"With this meaning, the word always ends in -s: “{c.now}”."
    return None


@point(
    "spelling-before-endings",
    "spelling",
    "Adding an ending",
    hint="What happens to this word when you add the ending?",
    lesson="""After a consonant, y becomes i before -es, -ed, -er and -ly: study → studies. A silent e goes
        before -ing, but stays before -ly: make → making, nice → nicely. Add -ly to the whole word: real →
        really. The ending -ful has one l.""",
    examples="""
        She [studys|studies] every evening.
        We are [haveing|having] a great time.""",
    items="""
        I have visited many [countrys|countries].
        He [tryed|tried] to open the door.
        They are [makeing|making] a cake.
        It is a [beautifull|beautiful] place.
        I [realy|really] like your coat.
        [Unfortunatly|Unfortunately], the shop was closed.
        She is [studing|studying] law.
        You can [easyly|easily] find it.""",
)
def spelling_before_endings(c: EditContext) -> str | None:
    if not _looks_misspelt(c):
        return None
    start, wrong, right, end = difference(c.was, c.now)
    if wrong == "y" and right in {"i", "ie"} and end in any_of("s es ed er est ly ness ful"):
        return f"After a consonant, y becomes i before this ending: “{c.now}”."
    if (
        c.now.endswith("ying")
        and c.was in {c.now[:-4] + "ing", c.now[:-4] + "iing"}
        and c.now[:-3] in verbs_of(c.now)
    ):
        return f"Keep the y of “{c.now[:-3]}” before -ing: “{c.now}”."
    if (wrong, right, end) == ("e", "", "ing") and start + "e" in verbs_of(c.now):
        return f"“{start.capitalize()}e” loses its e before -ing: “{c.now}”."
    if c.now.endswith("ful") and c.was == c.now + "l":
        return f"The ending -ful has only one l: “{c.now}”."
    stem = c.now[:-2]
    if (
        c.now.endswith("ly")
        and can_be(stem, "ADJ")
        and c.was in {stem[:-1] + "ly", stem + "y", stem + "lly", stem[:-1] + "ley"}
    ):
        return f"Add -ly to the whole word “{stem}”: “{c.now}”."
    return None


@point(
    "double-letters",
    "spelling",
    "Single and double letters",
    hint="Is every letter here single or double as it should be?",
    lesson="""You cannot hear a double letter, so learn these words by sight: address, different, tomorrow,
        accommodation. After one short, stressed vowel, the last consonant doubles before -ing, -ed and -er:
        stop → stopped, swim → swimming.""",
    examples="""
        We went [swiming|swimming] in the lake.
        I will wait [untill|until] six o'clock.""",
    items="""
        What is your email [adress|address]?
        The bus [stoped|stopped] outside the school.
        See you [tomorow|tomorrow].
        I am [writting|writing] a letter.
        The two sisters are very [diferent|different].
        I can [recomend|recommend] this hotel.
        The [begining|beginning] of the film was slow.
        Is it [neccessary|necessary] to book?""",
)
def double_letters(c: EditContext) -> str | None:
    if not _looks_misspelt(c) or _undoubled(c.was) != _undoubled(c.now):
        return None
    runs = zip(*([run[0] for run in re.finditer(r"(.)\1*", word)] for word in (c.was, c.now)), strict=True)
    changes = [
        f"{'a double' if len(right) > 1 else 'a single'} {right[0]}"
        for wrong, right in runs
        if wrong != right
    ]
    return f"“{c.now.capitalize()}” has {' and '.join(changes)} here."


@point(
    "letter-order",
    "spelling",
    "The order of letters",
    hint="All the letters are here. Are they in the right order?",
    lesson="""Two letters easily change places, above all i and e. For the sound “ee”, write “ie” (believe,
        piece), but “ei” after c (receive). Learn “friend”, “their” and “foreign” by sight, and read your text
        slowly to catch typing slips.""",
    examples="""
        Did you [recieve|receive] my message?
        She is my best [freind|friend].""",
    items="""
        I don't [beleive|believe] you.
        I stayed at home [becuase|because] I was ill.
        He speaks two [foriegn|foreign] languages.
        They sold [thier|their] car.
        What a [beuatiful|beautiful] garden!
        We want to [acheive|achieve] good results.
        Many [poeple|people] came to the party.
        English is a useful [langauge|language].""",
)
def letter_order(c: EditContext) -> str | None:
    if _looks_misspelt(c):
        _, wrong, right, _ = difference(c.was, c.now)
        if len(wrong) in {2, 3} and sorted(wrong) == sorted(right):
            return f"The order of the letters is “{right}”, not “{wrong}”: “{c.now}”."
    return None


@point(
    "silent-letters",
    "spelling",
    "Letters that are hard to hear",
    hint="A letter that you can hardly hear is missing.",
    lesson="""Many words have a letter that is silent, or almost silent: the h in “which”, the n in
        “government”, the first e in “interesting”, the e at the end of “before”. When you learn such a word,
        say it once as it is written.""",
    examples="""
        I don't know [wich|which] bus to take.
        It was an [intresting|interesting] lesson.""",
    items="""
        The [goverment|government] built a new road.
        We must protect the [enviroment|environment].
        I like to [lisen|listen] to music.
        The test is on [Wenesday|Wednesday].
        Cut it with a sharp [nife|knife].
        My favourite subject is [sience|science].
        Wash your hands [befor|before] dinner.
        My brother and I are very [diffrent|different].""",
)
def silent_letters(c: EditContext) -> str | None:
    if _looks_misspelt(c):
        start, wrong, right, end = difference(c.was, c.now)
        if not wrong and len(right) == 1 and _SILENT.search(f"{start}[{right}]{end}"):
            where = _place(start, end)
            return f"“{c.now.capitalize()}” has a letter that is hard to hear: the {right} {where}."
    return None


@point(
    "vowel-spelling",
    "spelling",
    "Spelling the vowels",
    hint="Look at the vowels in this word.",
    lesson="""One English vowel sound can be written in several ways, and vowels with no stress all sound much
        the same. So you cannot spell them by ear. Learn the difficult part of each word: sep-a-rate,
        defin-i-tely, bec-au-se.""",
    examples="""
        We sleep in [seperate|separate] rooms.
        I will [definately|definitely] come.""",
    items="""
        This chair is very [comfortible|comfortable].
        I was late [becouse|because] of the traffic.
        We had dinner in a [restarant|restaurant].
        English [grammer|grammar] is not so hard.
        Who is [responsable|responsible] for this?
        I saw an [advertisament|advertisement] for the job.
        She is very [independant|independent].
        It was a great [experiance|experience].""",
)
def vowel_spelling(c: EditContext) -> str | None:
    if not _looks_misspelt(c):
        return None
    if {c.was[:2], c.now[:2]} == {"un", "in"} and c.was[2:] == c.now[2:] and c.lexicon.knows(c.now[2:]):
        return f"The opposite of “{c.now[2:]}” begins with “{c.now[:2]}”: “{c.now}”."
    start, wrong, right, end = difference(c.was, c.now)
    if not set(wrong + right) <= _VOWELS or max(len(wrong), len(right)) > 2:
        consonants = [re.sub("[aeiouy]", "", _undoubled(word)) for word in (c.was, c.now)]
        return f"Check the vowels, letter by letter: “{c.now}”." if consonants[0] == consonants[1] else None
    if wrong and right:
        return f"“{c.now.capitalize()}” is spelled with “{right}” here, not “{wrong}”."
    letters = f"“{right}”" if right else f"no “{wrong}”"
    return f"Check the vowels: “{c.now}” has {letters} {_place(start, end)}."


@point(
    "consonant-spelling",
    "spelling",
    "One sound, several spellings",
    hint="One sound in this word is written with other letters.",
    lesson="""Some consonant sounds have several spellings. The sound “s” can be s or c (sense, city), “k” can
        be c, k or ch, “f” can be f or ph, and “sh” can be sh, ti or ci (station, special). Your own language
        may spell a similar word differently.""",
    examples="""
        Write one [sentense|sentence] about your town.
        We waited at the [stasion|station].""",
    items="""
        I have [desided|decided] to stay.
        Can I use your [telefone|telephone]?
        This sofa is very [confortable|comfortable].
        You need more [exersise|exercise].
        Today is a [spetial|special] day.
        The view was [amasing|amazing].
        The hotel was too [expencive|expensive].
        Please pay [attension|attention].""",
)
def consonant_spelling(c: EditContext) -> str | None:
    if _looks_misspelt(c):
        _, wrong, right, _ = difference(c.was, c.now)
        if any({wrong, right} <= letters for letters in _SAME_SOUNDS):
            return f"“{c.now.capitalize()}” is spelled with “{right}” here, not “{wrong}”."
    return None


@point(
    "consonant-groups",
    "spelling",
    "Consonants that stand together",
    hint="Say the word slowly. Have you written every consonant?",
    lesson="""English often puts two or three consonants together: the nsf in “transfer”, the str in
        “strange”, the nts in “students”. In fast speech one of them is easy to miss. Say the word slowly, and
        write each one.""",
    examples="""
        There are twenty [studens|students] in my class.
        We ate in a small [resaurant|restaurant].""",
    items="""
        My little brother is [afaid|afraid] of the dark.
        What is the main [advatage|advantage] of this plan?
        We went to a rock [conert|concert].
        Modern [techology|technology] changes quickly.
        This is a very [importat|important] day.
        Can you [expain|explain] it again?
        I have a [poblem|problem] with my computer.
        She is [obiously|obviously] very tired.""",
)
def consonant_groups(c: EditContext) -> str | None:
    if not _looks_misspelt(c):
        return None
    start, wrong, right, end = difference(c.was, c.now)
    if wrong or len(right) != 1 or right in _VOWELS or (right == "s" and not end):
        return None
    group = re.split("[aeiouy]", start)[-1] + right + re.split("[aeiouy]", end)[0]
    return f"Write every letter of “{group}” in “{c.now}”." if len(group) > 1 else None


@point(
    "long-words",
    "spelling",
    "Every part of a long word",
    hint="Say the word slowly. Is a part of it missing?",
    lesson="""In a long word, the parts with no stress are said very quickly, and are easy to leave out when
        you write. Break the word into syllables and check each one: un-for-tu-nate-ly, a-vail-a-ble,
        re-mem-ber.""",
    examples="""
        Is this room still [avaible|available]?
        I can't [rember|remember] his name.""",
    items="""
        We will [probly|probably] be late.
        [Unfortunaly|Unfortunately], it rained all day.
        My sister is at [univerty|university].
        It was an [intesting|interesting] talk.
        The [tempeture|temperature] is falling.
        Thank you for the [infortion|information].
        This is a great [opportuty|opportunity].
        I read the [advertiment|advertisement] yesterday.""",
)
def long_words(c: EditContext) -> str | None:
    if _looks_misspelt(c) and len(c.now) > 6:
        start, wrong, right, end = difference(c.was, c.now)
        if start and end and not wrong and len(right) in {2, 3} and _VOWELS & set(right):
            return f"A part of the word is missing: “{c.now}” has “{right}” after “{start}”."
    return None


@point(
    "close-consonants",
    "spelling",
    "Consonants that sound close",
    hint="One consonant here sounds almost like the right one. Which is it?",
    lesson="""Some consonants are made in almost the same way, and your language may not keep them apart: t
        and d, p and b, k and g, f and v, l and r, f and th. In English they make different words, such as
        “hat” and “had”. Say the word slowly, and check these letters.""",
    examples="""
        I look [forwart|forward] to your reply.
        My [combuter|computer] is very slow.""",
    items="""
        I borrowed it from the [liblary|library].
        It [depents|depends] on the weather.
        We have a small [broblem|problem].
        Who [invended|invented] the radio?
        I don't [beliefe|believe] this story.
        Running is good for your [healf|health].
        We had [prenty|plenty] of time.
        Her [husbant|husband] is a teacher.""",
)
def close_consonants(c: EditContext) -> str | None:
    if _looks_misspelt(c):
        start, wrong, right, end = difference(c.was, c.now)
        if {wrong, right} in _CLOSE_SOUNDS:
            return f"“{c.now.capitalize()}” has “{right}” {_place(start, end)}, not “{wrong}”."
    return None


@point(
    "extra-consonants",
    "spelling",
    "A consonant too many",
    hint="Say the word slowly. Does every consonant belong in it?",
    lesson="""A consonant can slip in from a word that looks or sounds similar. “Which” has wh, but “with” has
        only w. “Watch” has tch, but “much” has only ch. “Excellent” has xc, but “exercise” has only x. Learn
        such words in pairs.""",
    examples="""
        Come [whith|with] us to the park.
        Thank you very [mutch|much].""",
    items="""
        Swimming is good [excercise|exercise].
        I like [mordern|modern] art.
        My parents [whork|work] in a hospital.
        Our teacher is very [strickt|strict].
        The singer came onto the [stadge|stage].
        Best [whishes|wishes] to your family.
        I have bought a new [carmera|camera].
        Who is the main [charachter|character] in the book?""",
)
def extra_consonants(c: EditContext) -> str | None:
    if _looks_misspelt(c):
        start, wrong, right, end = difference(c.was, c.now)
        # A last s or d is an ending, and so a matter of grammar.
        if len(wrong) == 1 and not right and wrong not in _VOWELS and (end or wrong not in "sd"):
            return f"“{c.now.capitalize()}” has no “{wrong}” {_place(start, end)}."
    return None
