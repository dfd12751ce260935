"""The engine's front door: text in, reports and dropdowns out."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from os import PathLike
from pathlib import Path

from verbena.engine.analysis import Judge, Verdict
from verbena.engine.encoder.runtime import Encoder
from verbena.engine.splicing import place
from verbena.engine.verbs.phrases import particle_after
from verbena.engine.verbs.target import Target
from verbena.errors import NotAVerb, TextTooLong
from verbena.findings import MAX_CHARACTERS, RULES, Alternative, Dropdown, Finding, FlagMap, Report, Sentence
from verbena.grammar.classify import EditClassifier
from verbena.model import Model
from verbena.text.language import englishness
from verbena.text.morphology import verb_lemma
from verbena.text.sentences import SentenceSplitter
from verbena.text.tagging import Tagger
from verbena.text.tokens import Token, Words, in_sentence_case, is_shouted, is_word

_NEW_WORDS_A_PART = 450
_WORDS_A_PART = 3000
# A sentence's language is judged together with the whole text's, which counts for this many words.
_WEIGHT_OF_TEXT = 3


@dataclass(frozen=True)
class _Typed:
    """`words` are as the models read them: a sentence in capitals is put in ordinary case."""

    tokens: list[Token]
    words: Words
    english: bool = True

    @property
    def is_checked(self) -> bool:
        return self.english and any(word[0].isalpha() for word in self.words)


class Analyzer:
    """Implements `verbena.findings.Checker`."""

    def __init__(self, model: Model, encoder: Encoder) -> None:
        self.version = model.version
        self._splitter = SentenceSplitter(**model.read("splitter").data)
        self._judge = Judge(model, encoder)
        self._proposer = self._judge.proposer
        self._classifier = EditClassifier(Tagger(model.read("tagger")), self._proposer.lexicon)
        verb_lemma("load")  # LemmInflect reads its tables on first use, which must not race between threads
        self.check("He said me that it realy work.")

    @classmethod
    def load(
        cls, model: str | PathLike[str] | None = None, encoder: str | PathLike[str] | None = None
    ) -> Analyzer:
        files = Model() if model is None else Model(Path(model))
        return cls(files, Encoder(files, None if encoder is None else Path(encoder)))

    def check(self, text: str) -> Report:
        return Report.joined(text, self.stream(text))

    def stream(self, text: str) -> Iterator[Report]:
        _refuse_if_too_long(text)
        return (self._report(text, part) for part in self._parts(text))

    def dropdown(self, text: str, start: int, end: int, top: int = 5) -> Dropdown:
        _refuse_if_too_long(text)
        tokens, index, with_particle = self._verb_at(text, start, end)
        target = Target(self._proposer.read([self._words(tokens)])[0], index)
        (ranking,) = self._proposer.ranker.rank([target])
        usage = self._proposer.ranker.collocations.usage
        shouted = is_shouted([token.word for token in tokens]) or (
            len(target.word) > 1 and target.word.isupper()
        )
        alternatives = tuple(
            Alternative(
                " ".join(words).upper() if shouted else " ".join(words),
                phrase.lemma,
                chance,
                usage(phrase, target.noun),
            )
            for phrase, words, chance in islice(ranking.options(with_particle), top)
        )
        span = tokens[index].start, tokens[index + with_particle].end
        return Dropdown(*span, target.phrase.lemma, usage(target.phrase, target.noun), alternatives)

    def flag_map(self) -> FlagMap:
        return FlagMap()

    def _verb_at(self, text: str, start: int, end: int) -> tuple[list[Token], int, bool]:
        """The sentence, the verb's place in it, and whether the span also takes in its particle."""
        for tokens in self._splitter.split(text):
            inside = [n for n, token in enumerate(tokens) if token.start < end and token.end > start]
            if inside:
                words = [token.word for token in tokens]
                with_particle = len(inside) == 2 and bool(particle_after(words, inside[0]))
                if verb_lemma(words[inside[0]].lower()) and (len(inside) == 1 or with_particle):
                    return tokens, inside[0], with_particle
                break
        raise NotAVerb("This is not a verb that Verbena knows.")

    def _words(self, tokens: Sequence[Token]) -> Words:
        typed = tuple(token.word for token in tokens)
        if not is_shouted(typed):
            return typed
        return tuple(self._proposer.lexicon.names.get(word, word) for word in in_sentence_case(typed))

    def _parts(self, text: str) -> Iterator[list[_Typed]]:
        """Sentences in groups of about equal work: those in the cache count for little."""
        lexicon = self._proposer.lexicon
        sentences = [(tokens, self._words(tokens)) for tokens in self._splitter.split(text)]
        languages = [(englishness(words, lexicon), sum(map(is_word, words))) for _, words in sentences]
        overall = sum(value * size for value, size in languages) / max(sum(size for _, size in languages), 1)
        part: list[_Typed] = []
        words_in_part = new_words = 0
        for (tokens, words), (value, size) in zip(sentences, languages, strict=True):
            part.append(_Typed(tokens, words, value * size + overall * _WEIGHT_OF_TEXT >= 0))
            words_in_part += len(words)
            new_words += len(words) + 2 if part[-1].is_checked and not self._judge.remembers(words) else 0
            if new_words >= _NEW_WORDS_A_PART or words_in_part >= _WORDS_A_PART:
                yield part
                part, words_in_part, new_words = [], 0, 0
        if part:
            yield part

    def _report(self, text: str, part: Sequence[_Typed]) -> Report:
        verdicts = self._judge.judge([typed.words for typed in part if typed.is_checked])
        sentences: list[Sentence] = []
        findings: list[Finding] = []
        for typed in part:
            verdict = verdicts[typed.words] if typed.is_checked else Verdict([])
            sentences.append(_sentence(typed, verdict))
            for finding in _findings(typed, verdict, self._classifier):
                if not findings or findings[-1].end <= finding.start:
                    findings.append(finding)
        return Report(text, tuple(sentences), tuple(findings))


def _refuse_if_too_long(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        raise TextTooLong(
            f"This text has {len(text):,} characters. Verbena checks up to {MAX_CHARACTERS:,} at a time."
        )


def _sentence(typed: _Typed, verdict: Verdict) -> Sentence:
    tokens = typed.tokens
    return Sentence(
        tokens[0].start,
        tokens[-1].end,
        round(verdict.score, 5),
        verdict.flagged,
        verdict.strong,
        tuple((tokens[n].start, tokens[n].end) for n in verdict.doubted),
        verdict.signals,
        "not-english" if not typed.english else None if verdict.signals else "short",
    )


def _findings(typed: _Typed, verdict: Verdict, classifier: EditClassifier) -> Iterator[Finding]:
    shouted = is_shouted([token.word for token in typed.tokens])
    for proposal in verdict.proposals:
        if shouted and proposal.rule == "capital":
            continue
        start, end, suggestions = place(typed.tokens, proposal.start, proposal.end, proposal.options)
        known = proposal.rule if RULES[proposal.rule].kind != "grammar" else None
        fix = next(iter(proposal.options), None)
        rule, point, reason = classifier.classify(typed.words, proposal.start, proposal.end, fix, known)
        yield Finding(
            start, end, RULES[rule].kind, rule, round(proposal.score, 4), reason, suggestions, point
        )
