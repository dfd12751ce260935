"""Rewrites constraints.txt, then checks that it has wheels wherever the launcher says so. Needs uv.

Versions that are pinned already stay, unless `--upgrade` is given.
"""

from __future__ import annotations

import os
import subprocess
import sys
import tomllib

from launch import ROOT, usable_pythons

HEADER = "# What the launcher, make and CI install. Written by scripts/update-constraints.py.\n"
# Later versions of onnxruntime have no wheels for Intel Macs or for macOS 13.
LIMITS = """
onnxruntime<1.24; sys_platform == 'darwin' and python_version < '3.14'
onnxruntime>=1.24; sys_platform != 'darwin' or python_version >= '3.14'
cryptography>=49; sys_platform != 'darwin' or platform_machine != 'x86_64'
"""
# The launcher's name for a platform, its version of macOS, and uv's name for it.
PLATFORMS = (
    ("win-amd64", "", "x86_64-pc-windows-msvc"),
    ("win-arm64", "", "aarch64-pc-windows-msvc"),
    ("darwin-x86_64", "13.0", "x86_64-apple-darwin"),
    ("darwin-arm64", "13.0", "aarch64-apple-darwin"),
    ("darwin-arm64", "14.0", "aarch64-apple-darwin"),
    ("linux-x86_64", "", "x86_64-manylinux_2_28"),
    ("linux-aarch64", "", "aarch64-manylinux_2_28"),
)
COMPILE = ["uv", "pip", "compile", "--no-header", "--no-annotate", "pyproject.toml", "-"]


def pin() -> None:
    extras = ["--extra=dev", "--extra=postgres", "--extra=reproduce"]
    command = [*COMPILE, *extras, "--universal", "--python-version=3.11", "-qo", "constraints.txt"]
    subprocess.run([*command, *sys.argv[1:]], input=LIMITS, text=True, check=True)
    pins = ROOT / "constraints.txt"
    pins.write_text(HEADER + pins.read_text())


def has_wheels(python: str, mac_version: str, target: str) -> bool:
    options = ["--only-binary=:all:", f"--python-version={python}", f"--python-platform={target}"]
    result = subprocess.run(
        [*COMPILE, *options, "--constraints=constraints.txt"],
        input="\n".join(tomllib.loads((ROOT / "pyproject.toml").read_text())["build-system"]["requires"]),
        env={**os.environ, "MACOSX_DEPLOYMENT_TARGET": mac_version},
        capture_output=True,
        text=True,
    )
    print(target, mac_version, f"Python {python}:", result.stderr if result.returncode else "all wheels")
    return result.returncode == 0


if __name__ == "__main__":
    os.chdir(ROOT)
    pin()
    results = [
        has_wheels(python, mac_version, target)
        for build, mac_version, target in PLATFORMS
        for python in usable_pythons(build, mac_version)
    ]
    sys.exit(not all(results))
