"""How a view reaches the engine."""

from __future__ import annotations

import joblib
from flask import Flask, current_app

from verbena.findings import Checker
from verbena_web.scheduling import FairChecker, Scheduler

# Checks that are under way together share the encoder's runs, which makes each cheaper.
LEAST_PLACES = 8


def init_app(app: Flask, checker: Checker) -> None:
    app.extensions["verbena.scheduler"] = Scheduler(checker, joblib.cpu_count(), LEAST_PLACES)


def current_checker(*, background: bool = False) -> Checker:
    """The engine, shared fairly. The result may be kept and used in another thread.

    A background checker gives way to people who are waiting, and is never refused.
    """
    return FairChecker(current_app.extensions["verbena.scheduler"], background)
