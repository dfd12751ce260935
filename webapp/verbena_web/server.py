"""Runs the application: one process with threads, so that there is one model and one cache."""

from __future__ import annotations

import os
import socket
import sys
from collections.abc import Callable, Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from verbena.errors import VerbenaError
from verbena_web.scheduling import MAX_JOBS

# More than can be waiting for the engine, so that a save always finds one.
THREADS = MAX_JOBS + 32
IDLE_SECONDS = 60


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except OSError as error:
        cause = str(error.strerror).partition(" (")[0]
        raise VerbenaError(f"Cannot listen on {host}, port {port}: {cause}. Try --port or --host.") from None


def run(listener: socket.socket, start: Callable[[], WSGIApplication]) -> None:
    """Serve until stopped. `start` runs after any fork, which onnxruntime does not survive."""
    if sys.platform == "win32":
        import waitress

        waitress.serve(
            start(),
            sockets=[listener],
            threads=THREADS,
            connection_limit=500,
            channel_timeout=IDLE_SECONDS,
            clear_untrusted_proxy_headers=False,
        )
    else:
        _run_gunicorn(listener, start)


def _run_gunicorn(listener: socket.socket, start: Callable[[], WSGIApplication]) -> None:
    from gunicorn.app.base import BaseApplication
    from gunicorn.arbiter import Arbiter

    options = {
        "bind": f"fd://{listener.detach()}",
        "workers": 1,
        "worker_class": "gthread",
        "threads": THREADS,
        "keepalive": IDLE_SECONDS,
        # The first start downloads the encoder, and a laptop may sleep.
        "timeout": 0,
        "graceful_timeout": 5,
        "limit_request_line": 8190,
        "control_socket_disable": True,
        # A warning may quote a request line, and some clients put their text there.
        "loglevel": "error",
    }

    class Application(BaseApplication):  # type: ignore[misc]
        def load_config(self) -> None:
            for name, value in options.items():
                self.cfg.set(name, value)

        def load(self) -> WSGIApplication:
            try:
                return _dropping_silent_clients(start())
            except VerbenaError as error:
                print(error, file=sys.stderr)
                sys.exit(Arbiter.APP_LOAD_ERROR)

    master = os.getpid()
    try:
        Application().run()
    except SystemExit as stop:
        if os.getpid() == master and stop.code == Arbiter.APP_LOAD_ERROR:
            raise VerbenaError("Verbena could not start.") from None
        raise


def _dropping_silent_clients(app: WSGIApplication) -> WSGIApplication:
    """A phone that leaves the network in mid-request would otherwise hold its thread for ever."""

    def serve(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        environ["gunicorn.socket"].settimeout(IDLE_SECONDS)
        return app(environ, start_response)

    return serve
