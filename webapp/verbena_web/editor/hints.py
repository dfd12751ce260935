"""What a learner reads in place of a reason that would give the answer away."""

HINTS = {
    "verb-choice": "English uses a different verb here. Which one?",
    "spelling": "Check how this word is spelled.",
    "verb-form": "Is this the right form of the verb?",
    "agreement": "Does the verb agree with its subject?",
    "noun-number": "One, or more than one?",
    "article": "Think about the article: a, an, the, or none?",
    "preposition": "Think about the preposition. Do you need one, and which?",
    "capital": "Look at the capital letters.",
    "punctuation": "Look at the punctuation here.",
    "small-word": "A small word is wrong, missing or not needed here.",
    "word-choice": "Is this the right word, in the right form?",
    "word-order": "Are these words in the right order?",
    "wording": "Read these words again. Can you say this in another way?",
}
