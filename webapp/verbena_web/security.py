"""Protections that hold for every request: host names, HTTPS, body size and response headers."""

from __future__ import annotations

import re
import secrets
from functools import cached_property
from typing import IO, cast

from flask import Flask, Request, Response, abort, g, request
from werkzeug.middleware.proxy_fix import ProxyFix
from werkzeug.wsgi import LimitedStream, get_input_stream

from verbena_web.network import is_address, is_loopback, local_url, own_names, served_networks
from verbena_web.settings import Settings

# The longest text, even if every character takes twelve bytes once it is escaped.
MAX_BODY_BYTES = 2_000_000

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'{nonce}; img-src 'self' data:; font-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


_PROXY_HEADERS = ("Forwarded", "Via", "X-Forwarded-For", "X-Forwarded-Host", "X-Real-IP")


class _ChunkedBody(LimitedStream):
    """Refuses a body that reaches the limit, where werkzeug would cut it short in silence."""

    def readall(self) -> bytes:
        body = super().readall()
        if self.is_exhausted:
            self.on_exhausted()
        return body


class _LimitedRequest(Request):
    @cached_property
    def stream(self) -> IO[bytes]:
        limit = self.max_content_length
        if self.content_length is None and limit is not None:
            return cast(IO[bytes], _ChunkedBody(get_input_stream(self.environ), limit + 1, is_max=True))
        return get_input_stream(self.environ, max_content_length=limit)


def init_app(app: Flask, settings: Settings) -> None:
    app.request_class = _LimitedRequest
    app.config.update(MAX_CONTENT_LENGTH=MAX_BODY_BYTES, MAX_FORM_MEMORY_SIZE=MAX_BODY_BYTES)
    if hops := settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=hops, x_host=hops)  # type: ignore[method-assign]
    names = {*own_names(), settings.host.lower(), *settings.trusted_hosts}

    # Flask's TRUSTED_HOSTS cannot say "any address", and a laptop's address changes with the network.
    # Only a name can be rebound to this server by another site.
    @app.before_request
    def refuse_unknown_names() -> None:
        name = _host_name()
        if name not in names and not is_address(name):
            abort(400, f"This server does not know the name {name}. Add it to VERBENA_TRUSTED_HOSTS.")

    @app.before_request
    def keep_teachers_off_plain_http() -> None:
        private = request.is_secure or settings.teachers_over_http
        if request.path.split("/")[1] == "teach" and not (private or on_this_computer(settings)):
            abort(
                403,
                "Others on this network could read the teacher’s pages, so they open only over HTTPS, or on "
                f"the computer that runs Verbena, at {local_url(settings)}/teach. Learners go to “My class”. "
                "For other set-ups, see VERBENA_TEACHERS_OVER_HTTP in Verbena’s settings.",
            )

    app.add_template_global(style_nonce)
    app.after_request(_add_headers)


def on_this_computer(settings: Settings) -> bool:
    """Whether the request never left the computer that runs Verbena."""
    # A proxy on this computer makes everyone look local, unless its headers are believed.
    if not settings.proxies and any(header in request.headers for header in _PROXY_HEADERS):
        return False
    client, name = request.remote_addr or "", _host_name()
    if is_loopback(client):
        return is_loopback(name) or name in {*own_names(), settings.host.lower()}
    return client in {network.address for network in served_networks(settings)}


def _host_name() -> str:
    return re.sub(r"\.?(:\d+)?$", "", request.host.lower(), count=1)


def style_nonce() -> str:
    """Lets CodeMirror add its own style sheet."""
    return str(g.setdefault("style_nonce", secrets.token_urlsafe(16)))


def _add_headers(response: Response) -> Response:
    nonce = f" 'nonce-{g.style_nonce}'" if "style_nonce" in g else ""
    response.headers["Content-Security-Policy"] = _POLICY.format(nonce=nonce)
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    response.headers["Cross-Origin-Opener-Policy"] = "same-origin"
    if request.endpoint != "static":
        response.headers["Cache-Control"] = "no-store"
    return response
