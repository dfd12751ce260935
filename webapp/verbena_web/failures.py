"""Turns every failure into a short message for the user, and keeps essays out of the log."""

from __future__ import annotations

import logging
import traceback

from flask import Flask, Response, make_response, render_template, request
from werkzeug import exceptions
from werkzeug.exceptions import HTTPException

from verbena.errors import TextTooLong, VerbenaError

log = logging.getLogger(__name__)

_HEADINGS = {403: "This page is closed", 404: "Page not found", 429: "Please wait", 503: "Please wait"}
_PLAIN_ENGLISH = {
    exceptions.NotFound.description: "There is no page at this address.",
    exceptions.Forbidden.description: "You cannot open this page.",
    exceptions.RequestEntityTooLarge.description: "This is too large for Verbena. Send a smaller part.",
    exceptions.InternalServerError.description: "Something went wrong on the server. Please try again.",
}


def init_app(app: Flask) -> None:
    app.register_error_handler(Exception, _respond)


def explain(error: Exception) -> HTTPException:
    """The status and message for any failure. An unexpected one is logged."""
    if isinstance(error, TextTooLong):
        return exceptions.RequestEntityTooLarge(str(error))
    if isinstance(error, VerbenaError):
        return exceptions.UnprocessableEntity(str(error))
    if not isinstance(error, HTTPException):
        log_without_text(error)
        error = exceptions.InternalServerError()
    error.description = _PLAIN_ENGLISH.get(error.description or "", error.description)
    return error


def log_without_text(error: BaseException) -> None:
    """Log the type and the stack. The message is left out, because it may quote an essay."""
    log.error("%s\n%s", type(error).__name__, "".join(traceback.format_tb(error.__traceback__)).rstrip())


def _respond(error: Exception) -> Response:
    failure = explain(error)
    status = failure.code or 500
    if "text/html" in request.headers.get("Accept", ""):
        heading = _HEADINGS.get(status, "That did not work")
        response = make_response(render_template("error.html", heading=heading, message=failure.description))
    else:
        response = Response(failure.description, mimetype="text/plain")
    response.status_code = status
    response.headers.extend(header for header in failure.get_headers() if header[0] != "Content-Type")
    return response
