"""`ombuds demo`."""

import signal
import socket
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Annotated

import typer

from app.cli.addresses import origins
from app.cli.options import fail

DEFAULT_PORT = 8001
_LINKS = {
    "Start here": "/demo",
    "Applicant": "/demo/applicant",
    "Caseworker": "/demo/caseworker",
    "Auditor": "/demo/auditor",
}


def demo(
    port: Annotated[
        int, typer.Option(help="0 picks a free port.", min=0, max=65535)
    ] = DEFAULT_PORT,
) -> None:
    """Try Ombuds with invented clients, on this computer only. Nothing is kept."""
    from app.cli.logs import start_logging
    from app.cli.running import run_to_end
    from app.web.server import listen

    try:
        listener = listen("127.0.0.1", port)
    except OSError as error:
        fail(f"Cannot listen on port {port}: {error.strerror}. Choose another with --port.")
    start_logging("warning", True)
    # However it is stopped, even by closing the terminal, the folder must go.
    for stop in (signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, lambda *_: signal.raise_signal(signal.SIGINT))
    with TemporaryDirectory(prefix="ombuds-demo-") as folder:
        run_to_end(_serve(Path(folder), listener))


async def _serve(data_dir: Path, listener: socket.socket) -> None:
    from app.cli.running import serve_until_stopped
    from app.demo.site import DemoSite, open_clinic
    from app.web.server import Server

    address, vault_address = origins(f"http://localhost:{listener.getsockname()[1]}", None)
    async with open_clinic(data_dir, address, vault_address) as clinic:
        links = "".join(f"  {name:<12}{address}{path}\n" for name, path in _LINKS.items())
        typer.echo(
            f"The Ombuds demo is running at {address}\n\n{links}\n"
            "Everyone in it is invented. Ctrl+C stops it and erases everything."
        )
        await serve_until_stopped(Server(DemoSite(clinic), "", 0), listener)
