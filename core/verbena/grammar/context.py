"""An edit as the recognisers see it."""

from __future__ import annotations

from dataclasses import dataclass

from verbena.text.tokens import Words


@dataclass(frozen=True)
class EditContext:
    before: Words
    old: Words
    new: Words
