"""Protections that hold for every request: host names, body size and response headers."""

from __future__ import annotations

import re
import secrets

from flask import Flask, Response, abort, g, request
from werkzeug.middleware.proxy_fix import ProxyFix

from verbena_web.network import is_address, own_names
from verbena_web.settings import Settings

# The longest text, even if every character takes twelve bytes once it is escaped.
MAX_BODY_BYTES = 2_000_000

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'{nonce}; img-src 'self' data:; font-src 'self'; "
    "connect-src 'self'; form-action 'self'; base-uri 'none'; frame-ancestors 'none'"
)


def init_app(app: Flask, settings: Settings) -> None:
    app.config.update(MAX_CONTENT_LENGTH=MAX_BODY_BYTES, MAX_FORM_MEMORY_SIZE=MAX_BODY_BYTES)
    if hops := settings.proxies:
        app.wsgi_app = ProxyFix(app.wsgi_app, x_for=hops, x_proto=hops, x_host=hops)  # type: ignore[method-assign]
    names = {*own_names(), settings.host.lower(), *settings.trusted_hosts}

    # Flask's TRUSTED_HOSTS cannot say "any address", and a laptop's address changes with the network.
    # Only a name can be rebound to this server by another site.
    @app.before_request
    def refuse_unknown_names() -> None:
        name = re.sub(r"\.?(:\d+)?$", "", request.host.lower(), count=1)
        if name not in names and not is_address(name):
            abort(400, f"This server does not know the name {name}. Add it to VERBENA_TRUSTED_HOSTS.")

    app.add_template_global(style_nonce)
    app.after_request(_add_headers)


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
