import json

import pytest
from click.testing import CliRunner

import verbena
from verbena_web.cli import main

ESSAYS = [
    {"text": "I did a mistake today. The rest is right.", "edits": [[0, [[2, 5, "made", "RV"]]]]},
    {"text": "We goed to the zoo.", "edits": [[0, [[3, 7, "went", "<b>|"]]]]},
]
NOTHING = '{"findings": []}\n'


@pytest.fixture
def evaluate(tmp_path, monkeypatch, checker):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(verbena, "load", lambda model, encoder: checker)
    (tmp_path / "essays.json").write_text("\n".join(map(json.dumps, ESSAYS)))
    return lambda *arguments: CliRunner().invoke(main, ["evaluate", "essays.json", *arguments])


def test_verbena_is_scored_beside_another_checker_and_the_baseline(evaluate, tmp_path):
    (tmp_path / "other.jsonl").write_text(NOTHING + '{"findings": [{"start": 3, "end": 10}]}')
    result = evaluate("--compare", "Other", "other.jsonl", "--out", "out", "--format", "json")
    systems = json.loads(result.stdout)["systems"]
    precisions = {name: figures["word_precision"]["value"] for name, figures in systems.items()}
    assert precisions == {"Verbena": 1, "Other": 0.5, "Trivial": round(2 / 17, 3)}
    assert systems["Verbena"]["mrr"]["value"] == 1
    assert systems["Other"]["mrr"] is None
    assert r"| \<b>\| | 1 | 0.00 / 0.00 | 1.00 / 0.00 |" in (tmp_path / "out/report.md").read_text("utf-8")
    assert (tmp_path / "out/precision-recall.png").read_bytes().startswith(b"\x89PNG")


def test_essays_are_written_for_another_checker(evaluate, tmp_path):
    assert evaluate("--write-essays", "texts").exit_code == 0
    assert [path.read_text() for path in sorted(tmp_path.glob("texts/*"))] == [e["text"] for e in ESSAYS]
    assert "not empty" in evaluate("--write-essays", "texts").stderr


@pytest.mark.parametrize(
    ("answers", "cause"),
    [
        (NOTHING, "1 answers for 2 essays"),
        (NOTHING + "[]", "line 2: expected a JSON object"),
        (NOTHING + '{"findings": [{"start": 0, "end": 99}]}', "line 2: this answer does not fit"),
        (NOTHING + '{"findings": [], "text": "Another essay."}', "line 2: this answer does not fit"),
    ],
)
def test_answers_that_do_not_fit_are_refused(evaluate, tmp_path, answers, cause):
    (tmp_path / "other.jsonl").write_text(answers)
    result = evaluate("--compare", "Other", "other.jsonl")
    assert result.exit_code == 2
    assert cause in result.stderr
