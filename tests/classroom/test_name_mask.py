"""What hiding names may cost."""

import unicodedata

from verbena.classroom import slides
from verbena.classroom.limits import MAX_UNTIDY


def test_an_endless_word_is_hidden_without_normalising_all_of_it(monkeypatch):
    lengths = []

    def normalize(form, text):
        lengths.append(len(text))
        return unicodedata.normalize(form, text)

    monkeypatch.setattr(slides, "normalize", normalize)
    word = "Ana" + "\u0301\u0316" * 5_000
    assert slides.NameMask(["Ana"])(f"I met {word}.") == f"I met {slides.MASK * len(word)}."
    assert max(lengths) <= MAX_UNTIDY
