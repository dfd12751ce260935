"""Which form a verb takes after another word."""

from verbena.grammar.context import EditContext
from verbena.grammar.point import point
from verbena.text.morphology import verb_lemma


@point(
    "base-form-after-did",
    "verb-form",
    "The verb after do, does and did",
    hint="Which form of a verb comes after “do”, “does” or “did”?",
    lesson="""In questions and negatives, “do”, “does” or “did” shows the time and the person.
        So the main verb stays in its base form, with no -s and no past ending.""",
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
    helper = next((word for word in c.before[-4:] if word.removesuffix("n't") in {"do", "does", "did"}), None)
    if helper and len(c.old) == 1 and c.new == (verb_lemma(c.old[0]),):
        return f"After “{helper}”, use the base form: “{c.new[0]}”."
    return None
