"""`verbena serve`."""

from __future__ import annotations

import gc
from dataclasses import replace
from pathlib import Path
from wsgiref.types import WSGIApplication

import click

import verbena
from verbena_web.cli.options import data_option, encoder_option, model_option
from verbena_web.network import lan_urls, local_url
from verbena_web.settings import Settings


@click.command()
@click.option("--host", help="Address to listen on; 0.0.0.0 lets a classroom in.  [default: 127.0.0.1]")
@click.option("--port", type=click.IntRange(0, 65535), help="0 takes any free port.  [default: 8000]")
@data_option
@model_option
@encoder_option
def serve(
    host: str | None, port: int | None, data: Path | None, model: Path | None, encoder: Path | None
) -> None:
    """Serve the editor, the classroom and the API."""
    from verbena_web import server

    asked = Settings.from_environment(host=host, port=port, data=data)
    listener = server.listen(asked.host, asked.port)
    settings = replace(asked, port=listener.getsockname()[1])

    def start() -> WSGIApplication:
        # What is loaded now lives as long as the server, so collecting it is wasted time, now and later.
        gc.disable()
        # Imported in the worker, so that the process that watches it stays small.
        from verbena_web import classroom
        from verbena_web.app import create_app

        setup_path = classroom.prepare(settings)
        app = create_app(settings, verbena.load(model, encoder))
        gc.freeze()
        gc.enable()
        _announce(settings, setup_path)
        return app

    click.echo("Loading the model…", err=True)
    server.run(listener, start)


def _announce(settings: Settings, setup_path: str | None) -> None:
    here = local_url(settings)
    lines = [f"Verbena is ready at {here}"]
    lines += [f"  Learners on your network open {url}/join" for url in lan_urls(settings)] or [
        "  Only this computer can open it. For a class, start with --host 0.0.0.0"
    ]
    if setup_path:
        lines.append(f"  Make the first teacher's account at {here}{setup_path}")
    click.echo("\n".join([*lines, "  Press Ctrl+C to stop."]))
