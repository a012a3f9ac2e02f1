"""Starting a server process and telling the operator how it went."""

import gc
import logging
import signal
import socket
from collections.abc import Mapping, Sequence
from pathlib import Path

import typer
import uvloop

from app.cli.options import fail
from app.forms import Form, FormError, load_forms
from app.forms.pdf_mapping import pdf_mapping
from app.live.service import Settings, running
from app.log import LogError
from app.packet import template_path
from app.resources import FORMS_DIR
from app.web.application import application
from app.web.server import server_for


def run_server(
    settings: Settings, form_dirs: Sequence[Path], listener: socket.socket, trusted_proxies: str
) -> None:
    logging.basicConfig(level=logging.WARNING)
    try:
        forms = load_forms([FORMS_DIR, *form_dirs])
        uvloop.run(_serve(settings, forms, listener, trusted_proxies))
    except (FormError, LogError, OSError) as error:
        fail(error)
    except KeyboardInterrupt:
        pass


async def _serve(
    settings: Settings, forms: Mapping[str, Form], listener: socket.socket, trusted_proxies: str
) -> None:
    async with running(settings, forms) as service:
        server = server_for(application(service), trusted_proxies)
        _announce(settings, forms)
        # What is loaded by now lives as long as the process, so collections need not look at it.
        gc.freeze()
        # Uvicorn raises a signal again once it has stopped, which would skip closing the store.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, server.handle_exit)
        await server.serve([listener])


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
