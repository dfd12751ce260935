import json
import subprocess
import sys
from pathlib import Path

import language_tool_python
import pytest
from doubles import FakeChecker
from hypothesis import given, settings
from hypothesis import strategies as st

from verbena.findings import RULES, Finding, Report, Sentence
from verbena_web.languagetool.document import Document, DocumentPiece
from verbena_web.languagetool.matches import matches
from verbena_web.languagetool.rules import describe

TEXT = "I did a mistake becuase she like it."


@pytest.fixture
def check(client):
    return lambda **form: client.post("/v2/check", data={"language": "en-GB", **form})


def marked(text, match):
    units = text.encode("utf-16-le")
    return units[2 * match["offset"] : 2 * (match["offset"] + match["length"])].decode("utf-16-le")


def test_the_answer_has_what_the_api_description_requires(check):
    answer = check(text=TEXT, motherTongue="de", level="picky", somethingNew="1").json
    assert answer["software"].keys() >= {"name", "version", "buildDate", "apiVersion"}
    assert answer["language"]["code"] == answer["language"]["detectedLanguage"]["code"] == "en-GB"
    match = answer["matches"][0]
    assert match.keys() >= {"message", "shortMessage", "offset", "length", "replacements", "context"}
    assert match["rule"].keys() >= {"id", "description", "issueType", "category"}
    assert (match["sentence"], match["replacements"][0]) == (TEXT, {"value": "made"})


def test_offsets_are_utf16_units(client):
    text = "😀😀 Hello.\nI 😀 did a mistake."
    [match] = client.get("/v2/check", query_string={"text": text, "language": "en"}).json["matches"]
    assert marked(text, match) == marked(match["context"]["text"], match["context"]) == "did"


@pytest.mark.parametrize(
    ("form", "words"),
    [
        ({"disabledRules": "VERBENA_SPELLING_RULE,UNKNOWN"}, ["did", "like"]),
        ({"disabledCategories": "TYPOS, GRAMMAR"}, ["did"]),
        ({"disabledCategories": "TYPOS,GRAMMAR", "enabledRules": "VERBENA_AGREEMENT"}, ["did", "like"]),
        ({"enabledRules": "VERBENA_SPELLING_RULE"}, ["did", "becuase", "like"]),
        ({"enabledRules": "VERBENA_SPELLING_RULE", "enabledOnly": "true"}, ["becuase"]),
        ({"enabledCategories": "GRAMMAR", "enabledOnly": "true"}, ["like"]),
        ({"mode": "allButTextLevelOnly"}, ["did", "becuase", "like"]),
        ({"mode": "textLevelOnly"}, []),
    ],
)
def test_rules_and_categories_can_be_switched(check, form, words):
    assert [marked(TEXT, match) for match in check(text=TEXT, **form).json["matches"]] == words


@pytest.mark.parametrize(
    ("form", "code"),
    [
        ({"language": "en-us"}, "en-US"),
        ({"language": "en-IE"}, "en"),
        ({"language": "auto"}, "en-US"),
        ({"language": "auto", "preferredVariants": "de-DE, en-GB"}, "en-GB"),
    ],
)
def test_english_variants(check, form, code):
    assert check(text=TEXT, **form).json["language"]["code"] == code


def test_text_in_another_language_is_named(check):
    answer = check(text="Это не английский.", language="auto").json
    assert (answer["language"]["detectedLanguage"]["name"], answer["matches"]) == ("Not English", [])


@pytest.mark.parametrize(
    ("form", "status", "words"),
    [
        ({"text": TEXT, "language": "de-DE"}, 400, "only English"),
        ({"text": TEXT, "language": ""}, 400, "'language'"),
        ({}, 400, "'text' or 'data'"),
        ({"text": TEXT, "data": "{}"}, 400, "'text' or 'data'"),
        ({"data": "[" * 100_000}, 400, "JSON"),
        ({"data": "[]"}, 400, "'annotation'"),
        ({"data": '{"annotation": [{"text": 1}]}'}, 400, "'annotation'"),
        ({"text": TEXT, "enabledOnly": "true"}, 400, "'enabledOnly'"),
        ({"text": "a" * 100_001}, 413, "100,000"),
    ],
)
def test_a_bad_request_names_its_cause(check, form, status, words):
    response = check(**form)
    assert (response.status_code, response.mimetype) == (status, "text/plain")
    assert words in response.text


def test_markup_is_skipped_and_never_replaced(check):
    items = [
        {"markup": "<p title='😀 becuase'>", "interpretAs": "\n\n"},
        {"text": "I "},
        {"markup": "<b>"},
        {"text": "did"},
        {"markup": "</b>"},
        {"text": " a mistake bec"},
        {"markup": "<i>"},
        {"text": "uase "},
        {"markup": "&word;", "interpretAs": "becuase"},
    ]
    source = "".join(item.get("text") or item["markup"] for item in items)
    found = check(data=json.dumps({"annotation": items})).json["matches"]
    assert [(marked(source, m), bool(m["replacements"])) for m in found] == [
        ("did", True),
        ("bec<i>uase", False),
    ]


@pytest.mark.parametrize(
    ("text", "at", "insert", "word", "replacement"),
    [
        ("She is teacher.", 7, "a ", "teacher", "a teacher"),
        ("However we went.", 7, ",", "However", "However,"),
        ("We went", 7, ".", "went", "went."),
    ],
)
def test_an_insertion_is_shown_on_a_word(text, at, insert, word, replacement):
    finding = Finding(at, at, "grammar", "article", 0.9, "", (insert,))
    [match] = matches(
        Document([DocumentPiece(text)]), Report(text, (Sentence(0, len(text)),), (finding,)), {"article"}
    )
    assert (marked(text, match), match["replacements"]) == (word, [{"value": replacement}])


@settings(derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.sampled_from([" becuase ", "😀", "é. ", "\r\n", "<b>"]), st.booleans())))
def test_a_match_points_at_its_word_in_any_document(parts):
    document = Document(
        DocumentPiece("", text) if is_markup else DocumentPiece(text) for text, is_markup in parts
    )
    found = matches(document, FakeChecker().check(document.text), {"spelling"})
    source = "".join(text for text, _ in parts)
    assert [marked(source, match) for match in found] == ["becuase"] * parts.count((" becuase ", False))


def test_every_rule_is_documented():
    manual = (Path(__file__).parents[2] / "docs" / "languagetool.md").read_text(encoding="utf-8")
    assert [rule for rule in RULES if f"`{describe(rule)['id']}`" not in manual] == []


def test_add_ons_may_call_without_cookies(client):
    headers = client.options("/v2/check").headers
    assert headers["Access-Control-Allow-Origin"] == "*"
    assert "Access-Control-Allow-Credentials" not in headers


def test_language_tool_python(live_server):
    with language_tool_python.LanguageTool("en-GB", remote_server=live_server) as tool:
        text = "😀 I did a mistake becuase she is teacher."
        assert tool.correct(text) == "😀 I made a mistake because she is a teacher."
        tool.disable_spellchecking()
        assert [match.rule_id for match in tool.check(text)] == ["VERBENA_VERB_CHOICE", "VERBENA_ARTICLE"]


def test_pylanguagetool(live_server):
    command = [sys.executable, "-c", "from pylanguagetool.cli import main; main()"]
    options = ["--api-url", f"{live_server}/v2/", "--no-color", "--rules", "--rule-categories"]
    result = subprocess.run([*command, *options], input=TEXT, capture_output=True, encoding="utf-8")
    assert "Traceback" not in result.stderr
    assert "I made a mistake" in result.stdout


def test_ltex_takes_only_the_spelling_rule_for_a_spellers():
    # LTeX's isUnknownWordRule goes by the id, and its personal dictionary covers only such rules.
    assert [rule for rule in RULES if describe(rule)["id"].endswith("_SPELLING_RULE")] == ["spelling"]


def test_a_match_names_its_grammar_point(check):
    (match,) = check(text="I did a mistake.").json["matches"]
    assert match["shortMessage"] == "Make or do"
