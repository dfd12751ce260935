"""Training on a tiny model-written corpus folder."""

import io
import json
import lzma
import random
import shutil
import tarfile
from dataclasses import replace
from itertools import product
from types import SimpleNamespace

import numpy as np
import pytest
import torch
from click.testing import CliRunner
from sklearn.svm import OneClassSVM

import verbena
from verbena.engine.encoder.base import BASE, TOKENIZER, WEIGHTS
from verbena.engine.encoder.pieces import MASK, Pieces
from verbena.engine.encoder.runtime import Encoder
from verbena.engine.flagger import Flagger
from verbena.engine.words.classifier import VerbClassifier
from verbena.engine.words.objects import object_of
from verbena.errors import CorpusError
from verbena.model import Model
from verbena.research.corpora.essays import CorpusEdit, CorpusEssay, read_realec
from verbena.research.corpora.folder import CorpusFolder
from verbena.research.reproduce.sparse_features import context_features
from verbena.research.training import pipeline
from verbena.research.training.calibration.fitting import best_threshold, fit_ranker
from verbena.research.training.calibration.flagger import fit_flagger
from verbena.research.training.data.blanks import FilledBlanks
from verbena.research.training.data.drills import Drills
from verbena.research.training.data.examples import CORPUS_BIASES, ExampleMaker
from verbena.research.training.data.labels import label
from verbena.research.training.data.learners import is_for_tuning, learner_sentences
from verbena.research.training.data.mistakes import MistakeMaker
from verbena.research.training.data.pairs import parse_pair
from verbena.research.training.network.classifier import train_classifier
from verbena.research.training.network.encoder import EncoderNetwork
from verbena.research.training.network.lora import Lora
from verbena.research.training.network.mining import missed, to_try
from verbena.research.training.network.muon import orthogonalised
from verbena.research.training.settings import (
    AdapterSettings,
    ClassifierSettings,
    DistillationSettings,
    FlaggerSettings,
    MiningSettings,
    Round,
    TrainingSettings,
)
from verbena.text.lexicon import Lexicon
from verbena.text.sentences import SentenceSplitter
from verbena.text.story import Story
from verbena.text.tagging import Tagger
from verbena.text.tokens import split_words
from verbena_web.cli import main

TAGGED = [
    f"{who}_PRP {what} ._."
    for who, what in product(
        ["I", "We", "They", "She"],
        [
            "made_VBD a_DT mistake_NN at_IN school_NN",
            "did_VBD the_DT homework_NN at_IN home_NN",
            "told_VBD the_DT truth_NN to_TO them_PRP",
            "said_VBD nothing_NN because_IN it_PRP rained_VBD",
        ],
    )
]
MISTAKES = [
    ("Yesterday I did a mistake.", "did", "made", "RV"),
    ("He said me the truth.", "said", "told", "RV"),
    ("We left becuase it rained.", "becuase", "because", "S"),
    ("My brother like football.", "like", "likes", "AGV"),
    ("It depends of the weather.", "of", "on", "RT"),
]
# One writer's mistakes pass unmarked, so that some proposals count as false alarms.
LENIENT = 5


def archive(path, files):
    path.parent.mkdir(parents=True, exist_ok=True)
    with tarfile.open(path, "w:xz") as tar:
        for name, text in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(text.encode())
            tar.addfile(member, io.BytesIO(text.encode()))


def essay_row(writer):
    text, edits = "I made a mistake at school. They did the homework at home. ", []
    for sentence, wrong, right, code in MISTAKES:
        start = len(text) + sentence.index(wrong)
        edits += [[start, start + len(wrong), right, code]] if writer != LENIENT else []
        text += sentence + " "
    return {"id": str(writer), "text": text, "edits": [[0, edits]]}


@pytest.fixture(scope="module")
def corpora(tmp_path_factory):
    root = tmp_path_factory.mktemp("corpora")
    archive(root / "lexical/masc_tagged.tar.xz", {"masc_tagged/written/a.txt": "\n".join(TAGGED * 6)})
    archive(root / "lexical/wordnet.tar.xz", {"wordnet/index.noun": "football n\nbrother n\n"})
    plain = [" ".join(item.split("_")[0] for item in line.split()) for line in TAGGED]
    (root / "native").mkdir()
    (root / "native/tatoeba-en.txt.xz").write_bytes(lzma.compress("\n".join(plain * 8).encode()))
    (root / "learner/fce").mkdir(parents=True)
    tuning = [n for n in range(200) if is_for_tuning(CorpusEssay("", (), str(n), "fce"))][:3]
    rows = [essay_row(n) for n in {*tuning, *range(10, 22)}] + [{**essay_row(LENIENT), "id": str(tuning[0])}]
    (root / "learner/fce/fce.train.json").write_text("\n".join(map(json.dumps, rows)))
    return root


@pytest.fixture(scope="module")
def parse():
    model = Model()
    splitter, tagger = SentenceSplitter(**model.read("splitter").data), Tagger(model.read("tagger"))
    lexicon = Lexicon(model.read("lexicon"))

    def parse(text, wrong, right, code=""):
        edit = CorpusEdit(text.index(wrong), text.index(wrong) + len(wrong), right, code)
        [sentence] = learner_sentences([CorpusEssay(text, (edit,))], splitter, tagger, lexicon)
        return sentence, label(sentence, lexicon)

    return parse


TINY = Round(spoiled=0.5, fluent=0.05, spoilers=0.01, pairs=1.0, masks=0.3)
SHALLOW = AdapterSettings(layers=(0, 1, 5), fixed_layers=1, rounds=(TINY,), batches_a_step=8, rarest_label=2)
PAIRS = [parse_pair("Can you [borrow|lend] me [|a] pen?"), parse_pair("I borrowed a pen.")]
STUDENT = replace(SHALLOW, layers=(0, 5), rounds=(Round(exams=0, taught=1),))
TEACHER = replace(SHALLOW, layers=(0, 2))


def mining_for(network):
    return MiningSettings(4, 4, adapters=replace(network, rounds=(Round(exams=0, swaps=0, missed=1),)))


QUICK = TrainingSettings(
    SHALLOW,
    DistillationSettings(4, 4, 4, 4, adapters=STUDENT),
    mining_for(STUDENT),
    ClassifierSettings(native_verbs=8, corrections=8),
)
CAREFUL = replace(QUICK, adapters=TEACHER, mining=mining_for(TEACHER), partner=SHALLOW)


def test_training_resumes_but_trains_again_after_a_change(corpora, tmp_path, monkeypatch):
    monkeypatch.setattr("verbena.engine.encoder.cache.user_cache_path", lambda *_, **__: tmp_path / "cache")
    monkeypatch.setattr("verbena.research.training.network.adapters._STEPS_A_CHECKPOINT", 1)
    model, work = Model(tmp_path / "model"), tmp_path / "checkpoints"
    training = pipeline.Training(CorpusFolder(corpora), model, work, settings=CAREFUL, pairs=PAIRS)

    def first_to_do(training):
        def stop(line):
            if "done before" not in line:
                raise InterruptedError(line.split()[-1])

        with pytest.raises(InterruptedError) as stopped:
            training.run(stop)
        return str(stopped.value)

    # Two steps of training propose no fixes that could be calibrated.
    with pytest.raises(CorpusError, match="too few corrections"):
        training.run(print)
    assert model.read("confusions").data["corrections"]["say"]["tell"] > 3
    assert model.read("confusions").data["well_known"]["borrow"]["lend"] == 3
    assert np.abs(model.read("adapters").arrays["layers.2.expand.up"]).max() > 0
    assert np.abs(model.read("classifier").arrays["learner"]).max() > 0
    assert not list(work.glob("*.pt"))

    student = replace(training, model=Model(tmp_path / "student"), settings=QUICK, teacher=model)
    with pytest.raises(CorpusError, match="too few corrections"):
        student.run(print)
    taught, untaught = student.model.read("adapters"), model.read("partner")
    assert taught.data["layers"] == [0, 5]
    moved = taught.arrays["layers.5.expand.down"] - untaught.arrays["layers.5.expand.down"]
    assert 0 < np.abs(moved).max() < 0.01
    assert student.model.checksums()["lexicon"] == model.checksums()["lexicon"]
    assert first_to_do(replace(student, pairs=PAIRS[:1])) == "confusions"

    assert first_to_do(training) in ("rankers", "decisions")
    slower = replace(CAREFUL, classifier=replace(QUICK.classifier, rate=1e-4))
    assert first_to_do(replace(training, settings=slower)) == "classifier"
    longer = replace(CAREFUL, mining=replace(CAREFUL.mining, native=5))
    assert first_to_do(replace(training, settings=longer)) == "adapters"
    assert first_to_do(replace(training, spoilers=training.spoilers[1:])) == "partner"
    assert not model.has("adapters")

    arguments = ["train", str(corpora), "--out", str(tmp_path)]
    assert "another seed" in CliRunner().invoke(main, [*arguments, "--seed", "1"]).output
    assert "no corpus called nucle" in CliRunner().invoke(main, [*arguments, "--without", "nucle"]).output


def test_mining_finds_the_pairs_that_a_network_gets_wrong():
    model = Model()
    adapters, words = model.read("adapters"), Lexicon(model.read("lexicon"))
    maker = ExampleMaker([], words, Pieces(BASE.file(TOKENIZER, None)), 1)
    for head in ("replacements", "insertions"):
        setattr(maker, head, {name: n for n, name in enumerate(adapters.data[head])})
    known = ["She [go|goes] to school every day.", "I listen [|to ]music.", "We live in a small town."]
    absurd = ["She [goes|go] to school every day.", "I like [|to ]music.", "We lives in a small town."]
    splitter, tagger = SentenceSplitter(**model.read("splitter").data), Tagger(model.read("tagger"))
    pairs = list(learner_sentences(map(parse_pair, known + absurd), splitter, tagger, words))
    assert missed(pairs, adapters, maker, MiningSettings(), BASE.file(WEIGHTS, None)) == pairs[len(known) :]


def test_mining_tries_every_pair_some_spoilt_sentences_and_short_native_ones():
    short, long = (("word",) * 8, ("NN",) * 8), (("word",) * 30, ("NN",) * 30)
    material = SimpleNamespace(pairs=["pair"] * 3, spoilt=["spoilt"] * 9, native=[long, short, long])
    *written, native = to_try(material, MiningSettings(spoilt=2, native=5), random.Random(0))
    assert written == ["pair"] * 3 + ["spoilt"] * 2
    assert (native.marked.words, native.marked.changes) == (short[0], ())


def test_the_int8_product_has_nearly_the_exact_gradient():
    torch.manual_seed(0)
    weight, rows = torch.randn(48, 32), torch.randn(30, 32, requires_grad=True)
    layer = Lora(weight, torch.zeros(48))
    layer.up.data.normal_()
    gradient = torch.randn(30, 48)
    learned = (rows, layer.down, layer.up, layer.bias)
    exact = torch.autograd.grad(rows @ (weight + layer.up @ layer.down).T + layer.bias, learned, gradient)
    for found, wanted in zip(torch.autograd.grad(layer(rows), learned, gradient), exact, strict=True):
        assert (found - wanted).norm() < 0.05 * wanted.norm()


@pytest.mark.parametrize("shape", [(4, 50), (50, 4)])
def test_muon_keeps_an_updates_directions_and_evens_their_lengths(shape):
    left, _, right = torch.linalg.svd(torch.randn(shape, generator=torch.manual_seed(0)), full_matrices=False)
    update = left * torch.tensor([9.0, 3.0, 1.0, 0.3]) @ right
    assert torch.allclose(orthogonalised(update), left @ right, atol=0.01)
    assert not orthogonalised(torch.zeros(shape)).any()


def test_calibration_gives_a_model_that_serves(corpora, tmp_path):
    shutil.copytree(Model().folder, tmp_path / "model")
    training = pipeline.Training(CorpusFolder(corpora), Model(tmp_path / "model"), tmp_path)
    for name in ("rankers", "decisions", "flagger", "word_ranker"):
        training.build(name)
    checker = verbena.load(tmp_path / "model")
    assert checker.version != Model().version
    assert checker.dropdown("I did a mistake.", 2, 5).alternatives[0].text == "made"
    assert checker.dropdown("It depends of you.", 11, 13).alternatives[0].text == "on"
    wrong, right = checker.check(
        "She go to school every days by foots. I made a mistake at school."
    ).sentences
    assert wrong.score > right.score


def test_the_served_graph_agrees_with_the_trained_network():
    part = Model().read("adapters")
    adapters = part.arrays
    state = {
        name: torch.from_numpy(value).float() for name, value in adapters.items() if name != "vocabulary"
    }
    outputs = len(state["labels.bias"])
    words = split_words("Yesterday my brother do a big mistake in the school.")
    pieces, starts = Pieces(BASE.file(TOKENIZER, None)).of_sentence(words)
    vocabulary = adapters["vocabulary"].tolist()
    network = EncoderNetwork(
        BASE.file(WEIGHTS, None),
        part.data["layers"],
        0,
        vocabulary,
        outputs,
        CORPUS_BIASES,
        torch.tensor([pieces]),
    )
    assert not network.load_state_dict(state, strict=False).unexpected_keys
    with torch.no_grad():
        expected = network.labels(network(torch.tensor([pieces]))[starts])[:, 1].numpy()
    assert np.ptp(expected) > 4
    # Both sides round to int8, each in its own way.
    assert np.abs(Encoder(Model()).read([(words, Story.NONE)])[0].wrong_verb - expected).mean() < 0.5


def test_centring_keeps_the_base_models_guess():
    pieces = Pieces(BASE.file(TOKENIZER, None))
    sample, starts = pieces.of_sentence(["Everybody", MASK, "mistakes", "sometimes", "."])
    vocabulary = [pieces.first(word) for word in ("does", "makes", "banana")]
    network = EncoderNetwork(BASE.file(WEIGHTS, None), range(12), 0, vocabulary, 1, 1, torch.tensor([sample]))
    with torch.no_grad():
        rows = network(torch.tensor([sample]))
        chances = network.guess(rows[starts[1:2]], rows[:0])[0].softmax(1)
    assert rows.mean(0).abs().max() < 1
    assert chances[0, 1] > 0.95


@pytest.mark.parametrize(
    ("text", "wrong", "right", "swaps"),
    [
        ("I did a mistake.", "did", "made", ["do > make"]),
        ("We assisted to the class.", "assisted to", "attended", ["assist to > attend"]),
        ("I will open the light.", "open", "turn on", ["open > turn on"]),
        ("I go there yesterday.", "go", "went", []),
        ("He is gone home.", "is", "has", []),
        ("It was a good play.", "play", "show", []),
    ],
)
def test_verb_swaps_are_told_from_other_edits(parse, text, wrong, right, swaps):
    sentence, _ = parse(text, wrong, right)
    assert [f"{swap.wrong} > {swap.right}" for swap in sentence.swaps] == swaps


def test_labels(parse):
    assert parse("Cat is here.", "Cat", "The cat")[1].insertions == {0: "0|the"}
    assert parse("We left becuase of it.", "becuase", "because")[1].replacements == {2: "spelling"}
    assert parse("I like this color.", "color", "colour")[1].wrong == set()


@pytest.mark.parametrize("seed", range(5))
def test_made_up_mistakes_leave_the_correction_and_real_mistakes_as_they_were(parse, seed):
    known = [
        parse("I will open the light.", "open", "turn on"),
        parse("I go to the school.", "go to", "attend"),
    ]
    maker = MistakeMaker([sentence for sentence, _ in known], {}, Lexicon(Model().read("lexicon")))
    text = "We turn on the lamp, attend a class in in town and then turn on the radio."
    sentence, _ = parse(text, "in in", "in", "UT")
    chance = random.Random(seed)
    spoilt = [maker.spoil(sentence, chance) for _ in range(40)]
    assert {str(swap.wrong) for each in spoilt for swap in each.swaps} == {"open", "go to"}
    for each in spoilt:
        assert each.marked.corrected()[0] == sentence.corrected
        [real] = [change for change in each.marked.changes if change.code == "UT"]
        assert each.marked.words[real.start : real.end] == ("in", "in")


def test_drills_swap_a_verb_only_with_its_objects():
    tags = ("PRP", "VBD", "RP", "DT", "NN")
    native = [(split_words("He turned on the radio"), tags), (split_words("He turned on the charm"), tags)]
    drills = Drills(native).sentences(3, random.Random(0))
    assert {" ".join(drill.marked.words) for drill in drills if drill.swaps} == {"He opened the radio"}


def test_the_verb_papers_features():
    words = split_words("They communicate with other businessmen")
    tags = ("PRP", "VBP", "IN", "JJ", "NNS")
    features = context_features(words, tags, 1, {"businessmen": 0b11011001})
    assert {"w:<s> they *V*", "w:*V* with other", "t:prp *V* in", "L:they", "R:businessmen"} <= set(features)
    assert {"R8:217", "R7:89", "R6:25"} <= set(features)
    assert object_of(words, tags, 1) == "businessman"


def test_a_time_is_not_a_verbs_object():
    assert object_of(split_words("did a mistake today"), ("VBD", "DT", "NN", "NN"), 0) == "mistake"
    assert object_of(split_words("went last week"), ("VBD", "JJ", "NN"), 0) == ""


def test_the_classifier_learns_what_the_domains_share_and_where_they_differ():
    verbs = ["make", "say", "tell", "do", "speak", "talk", "chat"]
    vectors, no_guess = np.eye(2, dtype=np.float32)[[0, 1, 1] * 200] * 5, np.zeros((600, 7), np.float32)
    native = FilledBlanks(vectors, no_guess, *np.array([[0, 1, 1] * 200] * 2))
    # In the second context, what was written decides: "say" for "tell", but "speak" for "talk".
    corrections = FilledBlanks(vectors, no_guess, np.array([0, 2, 5] * 200), np.array([3, 1, 4] * 200))
    part = train_classifier(native, corrections, verbs, {}, ClassifierSettings(rate=0.05), seed=0)
    classifier, (first, second, *_) = VerbClassifier(part), vectors
    assert [verbs[classifier.native(each, no_guess[0]).argmax()] for each in (first, second)] == [
        "make",
        "say",
    ]
    asked = [(first, "do"), (first, "chat"), (second, "say"), (second, "speak")]
    best = [verbs[classifier.learner(vector, no_guess[0], written).argmax()] for vector, written in asked]
    assert best == ["make", "make", "tell", "talk"]


def test_realec_spans_that_miss_their_text_are_dropped(tmp_path):
    notes = "T1\tSpelling 2 5\tlik\n#1\tAnnotatorNotes T1\tlike\n"
    notes += "T2\tSpelling 7 9\tit\n#2\tAnnotatorNotes T2\tthem\n"
    archive(tmp_path / "r.tar.xz", {"r/1.txt": "I lik it.", "r/1.ann": notes})
    assert read_realec(tmp_path / "r.tar.xz")[0].edits == (CorpusEdit(2, 5, "like", "Spelling"),)


def test_the_flagger_is_the_svm_and_flags_only_the_bad_side():
    chance, settings = np.random.default_rng(0), FlaggerSettings()
    correct = np.column_stack([np.abs(chance.normal(1, 0.3, 400)), np.arange(400) % 40 == 0])
    part = fit_flagger(correct, settings)
    flagger, scaled = Flagger(part), correct * part.arrays["scales"]
    mirrored = np.concatenate([scaled * signs for signs in product((1, -1), repeat=2)])
    svm = OneClassSVM(gamma=settings.gamma, nu=settings.flagged).fit(mirrored)
    assert [flagger.density(row) for row in correct] == pytest.approx(svm.score_samples(scaled), rel=0.01)
    assert np.mean([flagger.score(row) >= 0.5 for row in correct]) == pytest.approx(
        settings.flagged + 1 / 40, abs=0.015
    )
    assert flagger.score(np.zeros(2)) < 0.5 <= flagger.score(np.array([0, settings.confident_mark]))
    assert flagger.strong < flagger.score(np.array([3.0, 1.0]))
    boundary = flagger.map().boundary
    assert (boundary[0][1], boundary[-1][0]) == (0, 0)
    assert (boundary[0][0], boundary[-1][1]) == pytest.approx((0.5, settings.confident_mark), abs=0.03)


def test_fitting_finds_the_useful_feature_and_a_precise_threshold():
    weights = fit_ranker([({"useful": np.array([1.0, 0]), "idle": np.array([1.0, 1])}, 0)] * 20)
    assert weights["useful"] > 1 and weights["idle"] == 0
    assert (
        best_threshold([0.9, 0.8, 0.3, 0.2], [True, True, False, True], wanted=3, least_precision=0.9) == 0.8
    )
