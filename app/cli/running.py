"""Starting a server process and telling the operator how it went."""

import gc
import logging
import resource
import signal
import socket
import sys
from collections.abc import Coroutine, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

import typer
import uvloop

from app.cli.options import fail
from app.forms import Form, FormError, load_forms
from app.forms.pdf_mapping import pdf_mapping
from app.live.service import Service, Settings, running
from app.log import LogError
from app.packet import template_path
from app.resources import FORMS_DIR
from app.web.application import application
from app.web.server import Server

logger = logging.getLogger("ombuds")

_SPARE_FILES = 1_000


class Listening(NamedTuple):
    listener: socket.socket
    trusted_proxies: str = ""
    metrics_host: str = "127.0.0.1"
    metrics_port: int | None = None
    drain_seconds: float = 0


def run_server(settings: Settings, form_dirs: Sequence[Path], listening: Listening) -> None:
    _allow_open_files(settings.limits.sockets + _SPARE_FILES)
    run_to_end(_serve(settings, form_dirs, listening))


def run_to_end(serving: Coroutine[object, object, None]) -> None:
    try:
        uvloop.run(serving)
    except (FormError, LogError, OSError) as error:
        fail(error)
    except KeyboardInterrupt:
        pass


def _allow_open_files(wanted: int) -> None:
    """Each socket is an open file, and many systems start a program with room for only 1,024."""
    allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    if 0 <= allowed < wanted:
        wanted = wanted if most == resource.RLIM_INFINITY else min(wanted, most)
        resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


async def _serve(settings: Settings, form_dirs: Sequence[Path], listening: Listening) -> None:
    forms = load_forms([FORMS_DIR, *form_dirs])
    async with running(settings, forms) as service:
        server = Server(application(service), listening.trusted_proxies, listening.drain_seconds)
        if listening.metrics_port is not None:
            _start_metrics(service, listening.metrics_host, listening.metrics_port)
        _announce(settings, forms)
        # What is loaded by now lives as long as the process, so collections need not look at it.
        gc.freeze()
        # Every collection holds up all sockets, so young ones are kept small and full ones rare.
        gc.set_threshold(200, 2, 2_000)
        gc.enable()
        # A thread that makes a PDF must hand the interpreter back to the event loop promptly.
        sys.setswitchinterval(0.001)
        logger.info("started", extra={"fields": {"address": settings.address}})
        await serve_until_stopped(server, listening.listener)
    logger.info("stopped")


async def serve_until_stopped(server: Server, listener: socket.socket) -> None:
    # Uvicorn raises a signal again once it has stopped, which would skip closing the store.
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, server.handle_exit)
    await server.serve([listener])


def _start_metrics(service: Service, host: str, port: int) -> None:
    from app.web.metrics import serve_metrics

    try:
        port = serve_metrics(service, host, port)
    except OSError as error:
        fail(f"Cannot serve metrics on {host} port {port}: {error.strerror}.")
    typer.echo(f"Metrics are at http://{host}:{port}/metrics")


def _announce(settings: Settings, forms: Mapping[str, Form]) -> None:
    typer.echo(f"Ombuds is running at {settings.address}")
    for form in forms.values():
        for feature in form.unsupported:
            typer.echo(f"{form.id}: {feature}")
        if pdf_mapping(form) and not template_path(settings.data_dir, form):
            typer.echo(
                f"The official {form.id} PDF is not installed, so packets hold only the worksheet. "
                f"Install it with: ombuds forms template {form.id} --data-dir {settings.data_dir}"
            )
