"""The one-line reason for each finding, in English that a B1 learner can read."""

from __future__ import annotations

from verbena.text.tokens import Words, join_words

_MARKS = {",": "comma", ".": "full stop", "?": "question mark", "!": "exclamation mark", ";": "semicolon"}
_REPLACED = {
    "verb-choice": "People usually use another verb here, such as “{new}”.",
    "spelling": "Check the spelling. Did you mean “{new}”?",
    "verb-form": "The verb needs another form here: “{new}”.",
    "agreement": "The verb must match its subject: “{new}”.",
    "noun-number": "Check if you mean one or more than one: “{new}”.",
    "article": "The article “{new}” fits better here.",
    "preposition": "The usual preposition here is “{new}”.",
    "punctuation": "Check the punctuation: “{new}” fits better here.",
    "word-order": "These words usually go in another order: “{new}”.",
}


def reason(rule: str, old: Words, new: Words | None) -> str:
    if new is None:
        return "This part may be wrong. Try to say it in another way."
    if rule == "capital":
        return (
            "This word needs a capital letter."
            if new[0][0].isupper()
            else "This word needs no capital letter."
        )
    # The next word is part of a fix when only its capital changes.
    if old and new and len(old) != len(new) and old[-1].lower() == new[-1].lower():
        old, new = old[:-1], new[:-1]
    if not old:
        return f"You need {_named(new, 'a')} here."
    if not new:
        return f"You do not need {_named(old, 'the')} here."
    if rule == "punctuation" and new[0] in _MARKS:
        return f"Use {_named(new[:1], 'a')} here."
    return _REPLACED.get(rule, "“{new}” fits better here.").format(new=join_words(new))


def _named(words: Words, article: str) -> str:
    text = join_words(words)
    if text not in _MARKS:
        return f"“{text}”"
    return f"{'an' if text == '!' and article == 'a' else article} {_MARKS[text]}"
