"""Verbena's rules under LanguageTool's names, and a client's choice among them."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from werkzeug.exceptions import BadRequest

from verbena.findings import RULES

# LanguageTool's own categories and issue types: clients choose colours and switches by them.
_CATEGORIES = {
    "verb": ("COLLOCATIONS", "Collocations", "grammar"),
    "spelling": ("TYPOS", "Possible Typo", "misspelling"),
    "grammar": ("GRAMMAR", "Grammar", "grammar"),
    "capital": ("CASING", "Capitalization", "typographical"),
    "punctuation": ("PUNCTUATION", "Punctuation", "typographical"),
    "wording": ("STYLE", "Style", "style"),
}


def describe(rule: str) -> dict[str, Any]:
    kind, title, *_, protocol_id = RULES[rule]
    category, name, issue_type = _CATEGORIES.get(rule) or _CATEGORIES[kind]
    return {
        "id": protocol_id,
        "description": title,
        "issueType": issue_type,
        "category": {"id": category, "name": name},
    }


def enabled_rules(parameters: Mapping[str, str]) -> set[str]:
    """A rule that is named wins over its category. Ids that Verbena does not have are ignored."""
    rules_on, rules_off, categories_on, categories_off = (
        set(parameters.get(name, "").replace(",", " ").split())
        for name in ("enabledRules", "disabledRules", "enabledCategories", "disabledCategories")
    )
    only = parameters.get("enabledOnly", "").lower() in ("true", "yes")
    if only and not (rules_on or categories_on):
        raise BadRequest("'enabledOnly' needs 'enabledRules' or 'enabledCategories'.")

    def is_enabled(rule: dict[str, Any]) -> bool:
        category = rule["category"]["id"]
        by_category = category not in categories_off and (not only or category in categories_on)
        return rule["id"] not in rules_off and (rule["id"] in rules_on or by_category)

    return {rule for rule in RULES if is_enabled(describe(rule))}
