import re
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial

import pytest
from doubles import FakeChecker

from verbena.engine.encoder import batching
from verbena.errors import TextTooLong
from verbena.findings import MAX_CHARACTERS, Report, Sentence
from verbena_web import scheduling
from verbena_web.scheduling import (
    LONG_TEXT,
    MAX_JOBS,
    MAX_LONG_JOBS,
    TURN_SECONDS,
    Busy,
    FairChecker,
    Scheduler,
)


class RecordingChecker(FakeChecker):
    """Each word is one part. The part "wait" holds its core until `go_on` is set."""

    def __init__(self):
        self.order = []
        self.go_on = threading.Event()

    def stream(self, text):
        for match in re.finditer(r"\S+", text):
            word = match[0]
            self.order.append(word)
            if word == "wait":
                self.go_on.wait(30)
            time.sleep(TURN_SECONDS)
            yield Report(text, (Sentence(*match.span()),))


def until(condition):
    give_up = time.monotonic() + 30
    while not condition():
        assert time.monotonic() < give_up
        time.sleep(0.002)


def test_a_check_is_refused_as_busy_once_the_server_is_stopping():
    scheduler = Scheduler(FakeChecker(), 1)
    scheduler._threads.shutdown()
    with pytest.raises(Busy):
        FairChecker(scheduler).check("I did a mistake.")


def test_a_short_check_overtakes_a_longer_one():
    checker = RecordingChecker()
    scheduler = Scheduler(checker, cores=1)
    with ThreadPoolExecutor(2) as pool:
        pool.submit(FairChecker(scheduler).check, "wait long long")
        until(lambda: checker.order)
        pool.submit(FairChecker(scheduler).check, "short")
        until(lambda: scheduler.signed_in.quick_lane.waiting == 1)
        checker.go_on.set()
    assert checker.order == ["wait", "short", "long", "long"]


def test_a_short_check_never_queues_behind_background_work():
    checker = RecordingChecker()
    scheduler = Scheduler(checker, cores=2)
    with ThreadPoolExecutor(2) as pool:
        for _ in range(2):
            pool.submit(FairChecker(scheduler, background=True).check, "wait")
        until(lambda: checker.order and scheduler.slow_lane.waiting == 1)
        FairChecker(scheduler).check("short")
        assert checker.order == ["wait", "short"]
        checker.go_on.set()


def test_a_long_check_moves_to_the_slow_lane(monkeypatch):
    monkeypatch.setattr(scheduling, "QUICK_SECONDS", TURN_SECONDS / 2)
    checker = RecordingChecker()
    scheduler = Scheduler(checker, cores=1)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(FairChecker(scheduler).check, "long wait long")
        until(lambda: "wait" in checker.order)
        FairChecker(scheduler).check("short")
        checker.go_on.set()
    assert checker.order == ["long", "wait", "short", "long"]


def test_background_work_is_not_starved(monkeypatch):
    monkeypatch.setattr(scheduling, "QUICK_SECONDS", 0.01)
    monkeypatch.setattr(scheduling, "GAP_SECONDS", 0.02)
    scheduler = Scheduler(RecordingChecker(), cores=1)
    with scheduler.signed_in.quick_lane.take(0):
        assert FairChecker(scheduler, background=True).check("import").sentences


def test_a_learner_never_queues_behind_guests():
    checker = RecordingChecker()
    scheduler = Scheduler(checker, cores=1)
    with ThreadPoolExecutor(2) as pool:
        for _ in range(2):
            pool.submit(FairChecker(scheduler, guest=True).check, "wait")
        until(lambda: checker.order and scheduler.guests.quick_lane.waiting == 1)
        FairChecker(scheduler).check("learner")
        assert checker.order == ["wait", "learner"]
        checker.go_on.set()


def test_guests_go_last_in_the_slow_lane():
    scheduler, order = Scheduler(RecordingChecker(), cores=1), []
    with ThreadPoolExecutor(2) as pool, scheduler.slow_lane.take(0):
        pool.submit(scheduler.run, lambda: order.append("guest"), scheduling.QUICK_SECONDS, guest=True)
        until(lambda: scheduler.slow_lane.waiting == 1)
        pool.submit(scheduler.run, lambda: order.append("import"), scheduling.PATIENCE_SECONDS)
        until(lambda: scheduler.slow_lane.waiting == 2)
    assert order == ["import", "guest"]


@pytest.mark.parametrize(("used", "guest"), [(scheduling.QUICK_SECONDS, False), (0, True)])
def test_other_work_leaves_the_encoder_free_between_the_runs_of_a_learners_check(monkeypatch, used, guest):
    monkeypatch.setattr(scheduling, "GAP_SECONDS", 30)
    monkeypatch.setattr(batching, "_CROWDED_SECONDS", 600)
    scheduler, runs = Scheduler(RecordingChecker(), cores=1), []

    def encode(sentences):
        runs.append(sentences)
        until(lambda: len(runs) > 1 or len(batcher._requests) == 2)
        return sentences

    def learners_check():
        for step in ("read", "read again"):
            batcher.results([step], [10])
            time.sleep(TURN_SECONDS)

    batcher = batching.Batcher(encode, 1)
    essay = partial(batcher.results, ["one", "two", "three"], [batching.LARGEST_RUN, 30, 30])
    with ThreadPoolExecutor(1) as pool:
        other = pool.submit(scheduler.run, essay, used, guest)
        until(lambda: runs)
        scheduler.run(learners_check, 0)
    assert runs == [["one"], ["read"], ["read again"], ["two"], ["three"]]
    assert other.result() == ["one", "two", "three"]


def started(checker, text, count):
    streams = [checker.stream(text) for _ in range(count)]
    for stream in streams:
        next(stream)
    return streams


def test_long_texts_cannot_take_every_place(checker):
    fair = FairChecker(Scheduler(checker, cores=1))
    streams = started(fair, "a" * (LONG_TEXT + 1), MAX_LONG_JOBS)
    with pytest.raises(Busy):
        fair.check("a" * (LONG_TEXT + 1))
    assert fair.check("I did a mistake.").findings
    streams.pop().close()
    assert fair.check("a" * (LONG_TEXT + 1)).sentences


def test_a_failed_check_gives_its_place_back(checker):
    fair = FairChecker(Scheduler(checker, cores=1))
    for _ in range(MAX_JOBS + 1):
        with pytest.raises(TextTooLong):
            fair.check("a" * (MAX_CHARACTERS + 1))


def test_past_capacity_checks_are_told_to_retry_and_the_rest_goes_on(app, client):
    scheduler = app.extensions["verbena.scheduler"]
    streams = started(FairChecker(scheduler, guest=True), "Hello.", MAX_JOBS)
    for response in (
        client.post("/editor/check", json={"text": "Hello."}),
        client.post("/v2/check", data={"text": "Hello.", "language": "en"}),
    ):
        assert (response.status_code, response.headers["Retry-After"]) == (503, "3")
    assert client.get("/").status_code == 200
    assert FairChecker(scheduler, background=True).check("Hello.").sentences
    streams.pop().close()
    assert client.post("/editor/check", json={"text": "Hello."}).status_code == 200
