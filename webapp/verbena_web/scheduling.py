"""Shares the engine fairly between everyone who is waiting for it.

Work is done one part (a few hundred words) at a time. Short checks have a lane of their own, so they
never queue behind a huge paste or an import. Those share a narrow lane, and use the gaps between checks.
Guests, who are not signed in, have their own limits and short lane, and give way to everyone else.
"""

from __future__ import annotations

import heapq
import itertools
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from werkzeug.exceptions import ServiceUnavailable

from verbena.engine.encoder.batching import giving_way
from verbena.findings import Checker, Dropdown, FlagMap, Overview, Report
from verbena.translatable import N_

# For those who are signed in, and as many again for guests.
MAX_JOBS = 64
MAX_LONG_JOBS = 8
LONG_TEXT = 20_000
RETRY_SECONDS = 3
# Cached parts are so quick that several share a turn.
TURN_SECONDS = 0.02
# A check moves to the slow lane once it has had this long. A new essay needs about half of it.
QUICK_SECONDS = 0.5
# The encoder spreads one part over several cores.
CORES_PER_SLOW_JOB = 4
# A job is overtaken by newer ones for at most this long at each part, so that none starves.
PATIENCE_SECONDS = 2.0
# Work that gives way waits at most this long for a gap, before each of the encoder's runs.
GAP_SECONDS = 0.3
# In the slow lane. It is longer than a full queue of guests takes, so all of them can be overtaken.
GUEST_DELAY_SECONDS = 60.0

Result = TypeVar("Result")


class Busy(ServiceUnavailable):
    def __init__(self) -> None:
        super().__init__(N_("Verbena is very busy. Please try again in a moment."), retry_after=RETRY_SECONDS)


class Lane:
    """A semaphore that wakes the waiter with the earliest deadline."""

    def __init__(self, count: int) -> None:
        self._places = self._free = count
        self._lock = threading.Condition()
        self._waiters: list[tuple[float, int, threading.Event]] = []
        self._arrivals = itertools.count()

    @property
    def waiting(self) -> int:
        return len(self._waiters)

    def wait_until_empty(self, seconds: float) -> None:
        with self._lock:
            self._lock.wait_for(lambda: self._free == self._places, seconds)

    @contextmanager
    def take(self, deadline: float) -> Iterator[None]:
        turn = threading.Event()
        with self._lock:
            if self._free:
                self._free -= 1
                turn.set()
            else:
                heapq.heappush(self._waiters, (deadline, next(self._arrivals), turn))
        turn.wait()
        try:
            yield
        finally:
            with self._lock:
                if self._waiters:
                    heapq.heappop(self._waiters)[-1].set()
                else:
                    self._free += 1
                    self._lock.notify_all()


class Room:
    """What one sort of visitor can fill."""

    def __init__(self, quick_places: int) -> None:
        self.quick_lane = Lane(quick_places)
        self.jobs = threading.Semaphore(MAX_JOBS)
        self.long_jobs = threading.Semaphore(MAX_LONG_JOBS)


class Scheduler:
    def __init__(self, checker: Checker, cores: int, least_places: int = 1) -> None:
        self.checker = checker
        quick_places, slow_places = max(cores, least_places), max(1, cores // CORES_PER_SLOW_JOB)
        self.signed_in, self.guests = Room(quick_places), Room(quick_places)
        self.slow_lane = Lane(slow_places)
        # The allocator keeps freed memory for each thread, so the engine runs on just a few.
        self._threads = ThreadPoolExecutor(2 * quick_places + slow_places, "engine")

    def room_for(self, guest: bool) -> Room:
        return self.guests if guest else self.signed_in

    def run(self, work: Callable[[], Result], used: float, guest: bool = False) -> Result:
        """Do `work` in the turn of a job that has had `used` seconds so far."""
        lane, delay = self.room_for(guest).quick_lane, min(used, PATIENCE_SECONDS)
        ahead = [self.signed_in.quick_lane] if guest else []
        if used >= QUICK_SECONDS:
            ahead.append(lane)
            lane, delay = self.slow_lane, delay + GUEST_DELAY_SECONDS * guest
        with lane.take(time.monotonic() + delay):
            try:
                started = self._threads.submit(partial(_in_gaps, ahead, work) if ahead else work)
            except RuntimeError as error:  # The server is stopping.
                raise Busy from error
            return started.result()

    def wait_for_gap(self) -> None:
        """For one of many small steps that do not use the engine."""
        _wait_for_gap([self.signed_in.quick_lane])

    def wait_for_slow_turn(self) -> None:
        """For work in another process. It keeps no place in the lane, so nobody queues behind it."""
        self.run(lambda: None, PATIENCE_SECONDS)


@dataclass(frozen=True)
class FairChecker:
    """A `Checker` that waits its turn. Past capacity it raises `Busy`, unless it is a background one."""

    scheduler: Scheduler
    background: bool = False
    guest: bool = False

    @property
    def version(self) -> str:
        return self.scheduler.checker.version

    def corrected_to(self, verb: str) -> dict[str, int]:
        return self.scheduler.checker.corrected_to(verb)

    def flag_map(self) -> FlagMap:
        return self.scheduler.checker.flag_map()

    def check(self, text: str) -> Report:
        return Report.joined(text, self.stream(text))

    def stream(self, text: str) -> Iterator[Report]:
        with self._admitted(text):
            # Just cutting a long text into sentences would hold up a quick lane.
            used = PATIENCE_SECONDS if self.background else QUICK_SECONDS * (len(text) > LONG_TEXT)
            turns = _turns(self.scheduler.checker, text)
            finished = False
            while not finished:
                parts, seconds, finished = self.scheduler.run(lambda: next(turns), used, self.guest)
                used += seconds
                # The place in the lane is given back first: the reader may be slow.
                yield from parts

    def dropdown(self, text: str, start: int, end: int, top: int = 5) -> Dropdown:
        with self._admitted(text):
            work = partial(self.scheduler.checker.dropdown, text, start, end, top)
            return self.scheduler.run(work, 0.0, self.guest)

    def check_sentences(self, text: str, start: int, end: int, less_sure: bool = False) -> Report:
        return self._in_one_turn(text, lambda checker: checker.check_sentences(text, start, end, less_sure))

    def overview(self, text: str) -> Overview:
        return self._in_one_turn(text, lambda checker: checker.overview(text))

    def _in_one_turn(self, text: str, work: Callable[[Checker], Result]) -> Result:
        used = QUICK_SECONDS if len(text) > LONG_TEXT else 0.0
        with self._admitted(text):
            return self.scheduler.run(lambda: work(self.scheduler.checker), used, self.guest)

    @contextmanager
    def _admitted(self, text: str) -> Iterator[None]:
        room = self.scheduler.room_for(self.guest)
        limits = [room.jobs, *([room.long_jobs] if len(text) > LONG_TEXT else [])]
        with ExitStack() as held:
            for limit in () if self.background else limits:
                if not limit.acquire(blocking=False):
                    raise Busy
                held.callback(limit.release)
            yield


def _in_gaps(lanes: Sequence[Lane], work: Callable[[], Result]) -> Result:
    _wait_for_gap(lanes)
    with giving_way(partial(_wait_for_gap, lanes)):
        return work()


def _wait_for_gap(lanes: Sequence[Lane]) -> None:
    for lane in lanes:
        lane.wait_until_empty(GAP_SECONDS)


def _turns(checker: Checker, text: str) -> Iterator[tuple[list[Report], float, bool]]:
    """One turn's parts, the seconds they took, and whether the text is finished."""
    parts, started, length = [], time.monotonic(), len(text.rstrip())
    for part in checker.stream(text):
        parts.append(part)
        seconds = time.monotonic() - started
        more = bool(part.sentences) and part.sentences[-1].end < length
        if more and seconds >= TURN_SECONDS:
            yield parts, seconds, False
            parts, started = [], time.monotonic()
    yield parts, time.monotonic() - started, True
