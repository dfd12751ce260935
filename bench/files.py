"""`verbena check` on a folder's worth of files."""

from __future__ import annotations

import os
import subprocess
import time
from collections.abc import Iterator, Sequence
from pathlib import Path

from bench.essays import Essays, as_files
from bench.serving import VERBENA


def measure(essays: Essays, count: int, folder: Path) -> Iterator[tuple[str, str]]:
    files = as_files(essays.take(count), folder / "files")
    cores = sorted(os.sched_getaffinity(0))
    one, every = (_seconds(files, allowed) - _seconds(files[:1], allowed) for allowed in (cores[:1], cores))
    speed_up = f"{one / every:.1f} × as fast on {len(cores)} cores as on one"
    yield f"`verbena check` on {count} files", f"{1000 * every / (count - 1):.0f} ms a file; {speed_up}"


def _seconds(files: Sequence[str], cores: Sequence[int]) -> float:
    pinned = ["taskset", "--cpu-list", ",".join(map(str, cores))]
    started = time.perf_counter()
    subprocess.run([*pinned, *VERBENA, "check", "--format", "jsonl", *files], capture_output=True, check=True)
    return time.perf_counter() - started
