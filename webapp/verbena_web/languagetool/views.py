"""The routes under /v2. They store nothing and read no cookies."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from importlib.metadata import version
from typing import Any

from flask import Blueprint, Response, abort, request

from verbena.findings import MAX_CHARACTERS
from verbena_web.engine import current_checker
from verbena_web.languagetool.document import Document, DocumentPiece
from verbena_web.languagetool.matches import matches
from verbena_web.languagetool.rules import enabled_rules

LANGUAGES = {
    "en": "English",
    "en-US": "English (US)",
    "en-GB": "English (GB)",
    "en-AU": "English (Australian)",
    "en-CA": "English (Canadian)",
    "en-NZ": "English (New Zealand)",
    "en-ZA": "English (South African)",
}
# "zz" is LanguageTool's code for a language that it does not check.
NOT_ENGLISH = {"name": "Not English", "code": "zz"}

blueprint = Blueprint("languagetool", __name__, url_prefix="/v2")


@blueprint.after_request
def allow_add_ons(response: Response) -> Response:
    """A browser add-on calls from its own origin, and no answer depends on who asks."""
    response.headers["Access-Control-Allow-Origin"] = "*"
    response.headers["Access-Control-Allow-Headers"] = "*"
    return response


@blueprint.get("/languages")
def languages() -> list[dict[str, str]]:
    return [{"name": name, "code": "en", "longCode": code} for code, name in LANGUAGES.items()]


@blueprint.get("/maxtextlength")
def max_text_length() -> Response:
    return Response(str(MAX_CHARACTERS), mimetype="text/plain")


@blueprint.route("/check", methods=["GET", "POST"])
def check() -> dict[str, Any]:
    parameters = request.values
    document, language, rules = _document(parameters), _language(parameters), enabled_rules(parameters)
    if parameters.get("mode") == "textLevelOnly":
        # Add-ons ask twice, for sentence rules and for whole-text rules. Verbena has only the first sort.
        document = Document([])
    report = current_checker().check(document.text)
    detected = {**(language if report.english else NOT_ENGLISH), "confidence": 1.0}
    return {
        "software": {"name": "Verbena", "version": _version(), "buildDate": "", "apiVersion": 1},
        "warnings": {"incompleteResults": False},
        "language": {**language, "detectedLanguage": detected},
        "matches": list(matches(document, report, rules)),
    }


@cache
def _version() -> str:
    return version("verbena")


def _document(parameters: Mapping[str, str]) -> Document:
    if ("text" in parameters) == ("data" in parameters):
        abort(400, "Send either 'text' or 'data', form-encoded.")
    if "data" in parameters:
        return Document.from_data(parameters["data"])
    return Document([DocumentPiece(parameters["text"])])


def _language(parameters: Mapping[str, str]) -> dict[str, str]:
    asked = parameters.get("language", "").strip()
    if not asked:
        abort(400, "The 'language' parameter is missing. Use 'auto', 'en-GB' or 'en-US'.")
    codes = [asked]
    if asked.lower() == "auto":
        codes = [*parameters.get("preferredVariants", "").split(","), "en-US"]
    for code in codes:
        language, _, region = code.strip().replace("_", "-").partition("-")
        if language.lower() == "en":
            variant = f"en-{region.upper()}"
            code = variant if variant in LANGUAGES else "en"
            return {"name": LANGUAGES[code], "code": code}
    abort(400, f"Verbena checks only English, not '{asked[:20]}'. Use auto, {', '.join(LANGUAGES)}.")
