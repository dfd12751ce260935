"""Ten times the text."""

from __future__ import annotations

import random
import re
import string
from collections.abc import Callable, Iterator
from statistics import mean

import requests

from bench.essays import Essays
from bench.serving import Server, timed_check

EMOJI = [chr(code) for code in range(0x1F600, 0x1F640)]


def measure(server: Server, essays: Essays, longest: int) -> Iterator[tuple[str, str]]:
    chance = random.Random(0)
    shapes: dict[str, Callable[[int], str]] = {
        "prose": essays.prose,
        "no full stops": lambda size: re.sub(r"[.!?\n]", " ", essays.prose(size)),
        "one endless word": lambda size: "".join(chance.choices(string.ascii_lowercase, k=size)),
        "only emoji": lambda size: "".join(chance.choices(EMOJI, k=size)),
    }
    with requests.Session() as session:
        url = f"{server.url}/editor/check"
        for shape, make in shapes.items():
            short = mean(timed_check(session, url, make(longest // 10)).whole for _ in range(3))
            before = server.megabytes()
            long = timed_check(session, url, make(longest))
            yield (
                f"Ten times the text ({longest:,} characters): {shape}",
                f"{long.whole / short:.1f} × the time; {server.megabytes() / before:.2f} × the memory",
            )
            if shape == "prose":
                share = long.first_part / long.whole
                yield "Its first marks", f"{1000 * long.first_part:.0f} ms; {share:.0%} of the whole time"
