"""The parts of a model that the checkers share."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from verbena.engine.encoder.runtime import Encoder
from verbena.engine.imperatives import with_imperatives_judged
from verbena.engine.linear import Weights
from verbena.engine.sentence import PlainSentence, ReadSentence
from verbena.engine.settings import EngineSettings
from verbena.engine.spelling.speller import Speller
from verbena.engine.words.candidates import known_changes
from verbena.engine.words.forms import VerbForms
from verbena.engine.words.ranking import VerbRanker
from verbena.grammar.points import POINTS
from verbena.model import Model
from verbena.text.language import foreign_words
from verbena.text.lexicon import Lexicon
from verbena.text.tagging import Tagger

# A count in 50 million words.
_COMMONEST_NAME = 10_000
_FOREIGN = POINTS["another-language"].words["everyday"]


class Resources:
    """`rankers` holds the weights that order verbs and respellings."""

    def __init__(
        self, model: Model, encoder: Encoder, rankers: Mapping[str, Weights], settings: EngineSettings
    ) -> None:
        self.encoder, self.rankers, self.settings = encoder, rankers, settings
        self.tagger = Tagger(model.read("tagger"))
        self.lexicon = Lexicon(model.read("lexicon"))
        forms = model.read("forms")
        self.speller = Speller(encoder, self.lexicon, forms.arrays["piece_counts"], settings)
        self.piece_words: list[str] = forms.data["piece_words"]
        self.word_changes = known_changes(model.read("word_counts"))
        self.verbs = VerbRanker(model, VerbForms(forms), encoder, self.lexicon, rankers["verb"])

    def read(self, plain_sentences: Sequence[PlainSentence]) -> list[ReadSentence]:
        read = self._read(plain_sentences)
        named = [self._with_names(each) if each.plain.shouted else each for each in read]
        return with_imperatives_judged(named, self.encoder, self.settings)

    def _read(self, plain_sentences: Sequence[PlainSentence]) -> list[ReadSentence]:
        encodings = self.encoder.read([(plain.words, plain.story) for plain in plain_sentences])
        return [
            ReadSentence(
                plain,
                self.tagger.tag(plain.words),
                encoding,
                foreign_words(plain.words, _FOREIGN, self.lexicon),
            )
            for plain, encoding in zip(plain_sentences, encodings, strict=True)
        ]

    def _with_names(self, sentence: ReadSentence) -> ReadSentence:
        """Capitals hide names: MY SISTER ROSE. Doubted words are taken for names if that reads better."""
        words = tuple(
            word.capitalize()
            if doubt >= 0.5 and 0 < self.lexicon.counts.get(word, 0) < _COMMONEST_NAME
            else word
            for word, doubt in zip(sentence.words, sentence.doubts, strict=False)
        )
        if words == sentence.words:
            return sentence
        (named,) = self._read([sentence.plain._replace(words=words)])
        return named if named.doubts.sum() < sentence.doubts.sum() - 0.5 else sentence
