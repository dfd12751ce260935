"""Looks after the data while the server runs, and tells the teacher when it cannot."""

from __future__ import annotations

import logging
import shutil
import threading
import time

from flask import Flask

from verbena.classroom.store import StoreError, backup
from verbena_web.classroom.site import Site
from verbena_web.failures import log_without_text

log = logging.getLogger(__name__)

LOOK_EVERY_SECONDS = 600
NEARLY_FULL_BYTES = 200_000_000


class Upkeep:
    def __init__(self, site: Site) -> None:
        self._site = site
        self._backup_problem = ""

    def start(self) -> None:
        threading.Thread(target=self._repeat, name="upkeep", daemon=True).start()

    def _repeat(self) -> None:
        while True:
            self.back_up_if_due()
            time.sleep(LOOK_EVERY_SECONDS)

    def back_up_if_due(self) -> None:
        try:
            backup.back_up_daily(self._site.database, self._site.settings.data)
        except StoreError as error:
            self._backup_problem = f"Today’s automatic backup failed. {error}"
            log.error(self._backup_problem)
        except Exception as error:
            self._backup_problem = "Today’s automatic backup failed. The server’s log says more."
            log_without_text(error)
        else:
            self._backup_problem = ""

    def problems(self) -> list[str]:
        found = [self._backup_problem] if self._backup_problem else []
        if self._site.database.file and (free := self._free_bytes()) < NEARLY_FULL_BYTES:
            found.append(
                f"The disk of the computer that runs Verbena is full or nearly full: {free // 10**6} MB are "
                "left. Free some space now. On a full disk, learners’ work cannot be saved."
            )
        return found

    def _free_bytes(self) -> int:
        return shutil.disk_usage(self._site.settings.data).free


def init_app(app: Flask) -> None:
    upkeep = app.extensions["verbena.upkeep"] = Upkeep(app.extensions["verbena.classroom"])
    app.add_template_global(upkeep.problems, "upkeep_problems")


def start(app: Flask) -> None:
    app.extensions["verbena.upkeep"].start()
