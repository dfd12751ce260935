#!/bin/sh
# Double-click this file, or choose "Run as a Program", to start Verbena on Linux.

# A file manager gives no window, in which to see the progress and to stop Verbena.
if [ ! -t 0 ] && [ ! -t 1 ] && [ "${TERM:-dumb}" = dumb -o "${TERM:-}" = linux ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ]; then
  for terminal in "x-terminal-emulator -e" "gnome-terminal --" "ptyxis --" "konsole -e" "xfce4-terminal -x" "xterm -e"; do
    if command -v "${terminal% *}" >/dev/null; then
      exec $terminal sh "$(realpath "$0")" "$@"
    fi
  done
fi

if command -v python3 >/dev/null; then
  python3 "$(dirname "$0")/scripts/launch.py" "$@" && exit
else
  echo "Verbena needs Python. Install your system's python3 package and open this file again."
fi
if [ -t 0 ]; then
  echo "Press Enter to close this window."
  read -r _
fi
exit 1
