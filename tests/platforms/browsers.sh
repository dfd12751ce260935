#!/usr/bin/env bash
# The editor and a lesson in Firefox and WebKit, or in the one that is named. Run `make test` once first.
# Needs geckodriver on PATH, and Debian's firefox-esr, webkit2gtk-driver, xvfb, xauth and iproute2.
set -euo pipefail
cd "$(dirname "$0")/../.."
python=${PYTHON:-.venv/bin/python}
export BROWSER="echo opened %s"
for browser in ${1:-firefox webkit}; do
  xvfb-run -a -s "-screen 0 1280x900x24" tests/platforms/own-network.sh \
    "$python" tests/platforms/lesson.py "$browser" "$python" -m verbena_web
done
