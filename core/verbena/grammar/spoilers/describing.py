"""Adjectives and adverbs: their places, their degrees, and words of the wrong class."""

from verbena.grammar.spoilers.classes import (
    BE,
    DETERMINER,
    MODAL,
    NOT_NOUN,
    OWNER,
    PHRASE,
    STOP,
    SUBJECT,
    any_form,
    any_of,
)
from verbena.grammar.spoilers.spoiler import Spoiler, swaps

_FREQUENCY = "always|never|often|usually"
_PLAIN = any_of(
    """blue red green black white brown yellow long short big small new old beautiful interesting
    important good expensive nice young large delicious difficult famous modern cheap wonderful dark
    comfortable curly blond"""
)
_ACTIONS = any_form(
    """speak drive sing play work walk run write read talk listen dance cook swim eat sleep do behave answer
    explain smile think move learn open close finish understand know"""
)
_FEELINGS = "bored|interested|excited|tired|surprised|confused|disappointed|embarrassed|frightened|worried"
_FEELINGS += "|amazed|annoyed|shocked|exhausted|relaxed|satisfied|depressed|fascinated"
_DEGREE = "very|so|really|quite|too"
_ADJECTIVES = """important>importance, successful>success, beautiful>beauty, different>difference,
    dangerous>danger, healthy>health, happy>happiness, difficult>difficulty, famous>fame, safe>safety,
    comfortable>comfort, useful>use, helpful>help, careful>care, interesting>interest,
    intelligent>intelligence, noisy>noise, friendly>friend, lucky>luck, angry>anger, hungry>hunger,
    patient>patience, confident>confidence, possible>possibility, responsible>responsibility,
    popular>popularity, sunny>sun, rainy>rain, windy>wind, cloudy>cloud, traditional>tradition,
    natural>nature, cultural>culture, national>nation, true>truth, strong>strength, proud>pride,
    peaceful>peace, powerful>power, painful>pain, stressful>stress, silent>silence,
    convenient>convenience, independent>independence, honest>honesty, creative>creativity, free>freedom,
    attractive>attraction, expensive>expense, dirty>dirt, tasty>taste, colorful>color, crowded>crowd,
    enjoyable>enjoy, necessary>necessity, ill>illness, kind>kindness, sad>sadness, dead>death|died,
    high>height, religious>religion, professional>profession, ambitious>ambition, talented>talent,
    violent>violence"""
_NOUNS = """importance>important, success>successful|succeed, beauty>beautiful, difference>different,
    danger>dangerous, health>healthy, happiness>happy, difficulty>difficult, safety>safe, patience>patient,
    confidence>confident, truth>true, strength>strong, freedom>free, decision>decide, choice>choose,
    advice>advise, belief>believe, life>live, arrival>arrive, explanation>explain, invitation>invite,
    information>inform, education>educate, pollution>pollute, discussion>discuss, suggestion>suggest,
    improvement>improve, development>develop, knowledge>know, death>die|dead, loss>lose, flight>fly,
    weight>weigh, complaint>complain, breath>breathe, proof>prove, speech>speak, pronunciation>pronounce,
    possibility>possible, responsibility>responsible, ability>able, illness>ill, kindness>kind, height>high,
    performance>perform, solution>solve, permission>permit, description>describe, effect>affect, luck>lucky"""
_VERBS = """advise>advice, believe>belief, choose>choice, decide>decision, succeed>success, live>life,
    lose>loss, breathe>breath, prove>proof, complain>complaint, explain>explanation, invite>invitation,
    die>death|dead, apologize>apology, weigh>weight, solve>solution, discuss>discussion,
    improve>improvement, save>safe, communicate>communication, arrive>arrival, fly>flight, sell>sale,
    affect>effect, describe>description, pronounce>pronunciation, develop>development, protect>protection,
    relax>relaxation, sing>song, grow>growth"""

SPOILERS = (
    Spoiler("adverb-position", f"~like|~love|~enjoy|~miss [{PHRASE}] [very much]", "{2} {1}", 220),
    Spoiler("adverb-position", f"~like|~love|~enjoy [{PHRASE}] [a lot] {STOP}", "{2} {1}", 50),
    Spoiler("adverb-position", "~like|~enjoy [VBG|it|him|her NN|NNS?] [very much]", "{2} {1}", 50),
    Spoiler(
        "adverb-position",
        f"{_ACTIONS} [{PHRASE}] [very? well|fluently|quickly|slowly|carefully|badly] {STOP}",
        "{2} {1}",
        300,
    ),
    Spoiler(
        "adverb-position", f"VBP|VBZ&!~be [{PHRASE}] [every day|morning|week|night] {STOP}", "{2} {1}", 90
    ),
    Spoiler("adverb-position", f"VBD&!~be [{PHRASE}] [yesterday] {STOP}", "{2} {1}", 70),
    Spoiler("adverb-position", f"{SUBJECT}|NN|NNP [{_FREQUENCY}] [VBP|VBZ|VBD&!~be]", "{2} {1}", 280),
    Spoiler("adverb-position", f"{SUBJECT}|NN|NNP [{BE}] [always|never] JJ|VBG|IN|late", "{2} {1}", 130),
    Spoiler("adverb-position", f"{SUBJECT} [{MODAL}|have|has] [always|never] VB|VBN", "{2} {1}", 70),
    Spoiler("adverb-position", "START [i|we|he|she] [always|never] VBP|VBZ", "{2} {1}", 50),
    Spoiler("adverb-position", f"START i [] like|love|enjoy {PHRASE} .", "very", 60),
    Spoiler("adverb-position", "have|has|i've [just|already|never] [VBN&!been] DT|PRP$", "{2} {1}", 100),
    Spoiler("adverb-position", f"do|does [you|he|she|they] [{_FREQUENCY}|ever] VB|VBP", "{2} {1}", 70),
    Spoiler("adverb-position", f"VBD&!~be [{DETERMINER} JJ NN|NNS] [yesterday|today] {STOP}", "{2} {1}", 60),
    Spoiler(
        "adjective-position",
        f"{DETERMINER}|~have|~wear|~like [very? {_PLAIN}] [NN|NNS] {STOP}|and",
        "{2} {1}",
        420,
    ),
    Spoiler("adjective-position", "~be|not|-n't [JJ] [enough]", "{2} {1}", 170),
    Spoiler("adjective-position", f"~have [enough] [NN|NNS] {STOP}|for|to", "{2} {1}", 40),
    Spoiler("adjective-position", "[something|anything|nothing] [JJ&!else] .|to", "{2} {1}", 60),
    Spoiler(
        "adjective-position",
        "a|an [big|small|beautiful|nice|little|lovely] [red|black|white|blue|old|new|wooden] NN",
        "{2} {1}",
        70,
    ),
    Spoiler("adjective-position", f"a|an [very? {_PLAIN}] [NN] IN|TO", "{2} {1}", 130),
    Spoiler("adjective-position", f"a|an|~like|~eat [JJ&CAPITAL] [NN&!CAPITAL] {STOP}|IN", "{2} {1}", 80),
    Spoiler("adjective-position", "~be [too] [JJ] for|to", "{2} {1}", 50),
    Spoiler("adjective-position", f"~have|the [two|three|four|five] [{_PLAIN}] NNS", "{2} {1}", 60),
    Spoiler(
        "adjective-position",
        "a [black|red|brown|white|blue] [leather|cotton|silk|plastic|wooden|wool] NN",
        "{2} {1}",
        30,
    ),
    Spoiler("comparatives", "!no|any [] JJR&!more|less|fewer than|.", "more", 250),
    Spoiler("comparatives", "[JJR|RBR&!more|less|fewer|later|older] than", "more {1:JJ}", 330),
    Spoiler("comparatives", "~be much? [JJR&!more|less|fewer] than", "{1:JJ}", 110),
    Spoiler("comparatives", "~be [more] JJ than", "", 70),
    Spoiler("comparatives", "JJR|RBR&!more|less [than] DT|PRP|NNP|PRP$", "that|then|as|of", 200),
    Spoiler("comparatives", "more JJ [than]", "that|then|as", 80),
    Spoiler("comparatives", "as JJ|RB&!well|soon|long|far [as]", "than|like", 100),
    Spoiler("comparatives", "as [JJ] as", "{1:JJR}", 60),
    Spoiler("comparatives", "same NN? [as]", "than|like|of|with", 70),
    Spoiler("comparatives", "[much] JJR&!more|less", "very", 50),
    swaps("comparatives", "~be [@] than", "better>gooder|more good, worse>badder|more bad|worst", 50),
    Spoiler("comparatives", "~be much? [more] JJ than", "most", 40),
    Spoiler("comparatives", "START the JJR|RBR !,+ !,* , [the] JJR|RBR", "", 50),
    Spoiler("comparatives", "[older] than", "elder|more old", 50),
    Spoiler("superlatives", "the [] JJS&!most|least NN|NNS", "most", 120),
    Spoiler("superlatives", "the [JJS&!most|least|latest] NN|NNS", "most {1:JJ}|more {1:JJ}", 160),
    Spoiler("superlatives", "the [JJS&!most|least] NN in|i|of", "{1:JJR}", 90),
    Spoiler("superlatives", "the [most] JJ NN|NNS in|i|of", "more", 70),
    Spoiler("superlatives", "JJS NN [in] the world|class|city|country", "of", 40),
    Spoiler(
        "adjective-or-adverb",
        f"{_ACTIONS} DT|PRP$? NN|NNS|NNP|PRP? {_DEGREE}? [well] {STOP}|in|at|last",
        "good",
        230,
    ),
    Spoiler(
        "adjective-or-adverb",
        f"{_ACTIONS} DT|PRP$? NN|NNS|NNP|PRP? {_DEGREE}|more? [RB&-ly] {STOP}|IN|TO|and",
        "{1:adjective}",
        420,
    ),
    Spoiler("adjective-or-adverb", "~be [RB&-ly&!really] JJ|VBN", "{1:adjective}", 90),
    Spoiler(
        "adjective-or-adverb",
        f"~be|~look|~feel|~smell|~taste|~sound|~seem {_DEGREE}? [JJ&!good|late] {STOP}",
        "{1:adverb}",
        180,
    ),
    Spoiler("adjective-or-adverb", f"~smell|~taste|~sound {_DEGREE}? [good]", "well", 40),
    Spoiler("adjective-or-adverb", f"a|an very? [JJ] NN {NOT_NOUN}", "{1:adverb}", 100),
    swaps(
        "adjective-or-adverb",
        f"~work|~study|~try|~run|~drive|~arrive|~come|~get {_DEGREE}|up|home? [@]",
        "hard>hardly, fast>fastly, late>lately",
        160,
    ),
    Spoiler(
        "adjective-or-adverb",
        f"~smell|~taste|~sound|~look {_DEGREE}? [beautiful|nice|terrible|wonderful] {STOP}",
        "{1:adverb}",
        90,
    ),
    Spoiler(
        "adjective-or-adverb",
        "~be [completely|extremely|absolutely|totally|terribly|incredibly] JJ|VBN",
        "{1:adjective}",
        70,
    ),
    Spoiler(
        "ed-or-ing-adjectives",
        f"i|we|you am|was|were|are|feel|felt|get|got not? {_DEGREE}? [{_FEELINGS}]",
        "{1:VBG}",
        240,
    ),
    Spoiler("ed-or-ing-adjectives", f"[{_FEELINGS}] in|about|with|by|that", "{1:VBG}", 150),
    Spoiler(
        "ed-or-ing-adjectives",
        f"it|that|this|NN&!teacher|man|boy|girl is|was not? {_DEGREE}? [{_FEELINGS.replace('ed|', 'ing|')}]",
        "{1:VBN}",
        220,
    ),
    Spoiler(
        "ed-or-ing-adjectives",
        "a|an very? [boring|interesting|exciting|amazing|tiring|surprising] NN",
        "{1:VBN}",
        110,
    ),
    Spoiler(
        "ed-or-ing-adjectives",
        f"instructions|rules|lessons|films|movies|books|games|questions|results|stories are|were {_DEGREE}?"
        " [confusing|boring|interesting|exciting|tiring|surprising|disappointing]",
        "{1:VBN}",
        60,
    ),
    swaps("word-class", f"{_DEGREE}|more|most [@]", _ADJECTIVES, 460),
    swaps(
        "word-class", f"it|he|she|i|they|NN ~be not? [@&!free|kind|high] {STOP}|to|for|from", _ADJECTIVES, 150
    ),
    swaps("word-class", "a|an [@] NN", _ADJECTIVES, 130),
    swaps("word-class", f"the|a|an|{OWNER}|of|JJ [@&NN] {NOT_NOUN}", _NOUNS, 460),
    swaps("word-class", f"{MODAL}|to|don't|didn't|i|please [@&VB|VBP]", _VERBS, 380),
    Spoiler(
        "word-class",
        "to|can't|can|could [breathe|advise|choose|lose] .|IN|DT",
        {"breathe": "breath", "advise": "advice", "choose": "choice", "lose": "loss"},
        60,
    ),
    swaps(
        "word-class",
        "i|he|she|friend|wife|husband|mother|father am|is [@] .|,|and",
        "german>Germany, french>France, spanish>Spain, italian>Italy, japanese>Japan, chinese>China",
        60,
    ),
    Spoiler("word-class", "to|not|can|can't|could|couldn't|hardly [breathe]", "breath", 60),
    Spoiler("so-or-such", "[such] a|an JJ NN", "so", 100),
    Spoiler("so-or-such", "[such a] JJ NN", "so|a so", 70),
    Spoiler("so-or-such", "~be [so] JJ that|.", "such", 90),
    Spoiler("too-or-very", "~be [too] JJ to|for", "too much", 100),
    Spoiler("too-or-very", "~be [very] JJ .", "very much|much", 80),
    Spoiler("too-or-very", "~be [so] JJ that", "too|very", 60),
    Spoiler("too-or-very", "too [much|many] NN|NNS", "", 50),
    Spoiler("too-or-very", "~be [too] young|old|tired|heavy|small|hot|short|busy|late to VB", "very", 70),
    Spoiler("too-or-very", "START thank you [very] much", "too", 20),
    Spoiler("too-or-very", "[much|far] too JJ", "very", 40),
)
