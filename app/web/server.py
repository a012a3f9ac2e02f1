"""Runs the application on a listening socket."""

import socket

import uvicorn
from starlette.types import ASGIApp

from app.live.requests import MAX_MESSAGE_BYTES

_SHUTDOWN_SECONDS = 10


def listen(host: str, port: int) -> socket.socket:
    """Binding first means that port 0 is known, and a taken port is found, before anything else."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=2048)


def server_for(app: ASGIApp, trusted_proxies: str = "") -> uvicorn.Server:
    config = uvicorn.Config(
        app,
        ws="websockets-sansio",
        # Room to read a message that is somewhat too large, and say so.
        ws_max_size=4 * MAX_MESSAGE_BYTES,
        ws_per_message_deflate=False,
        log_config=None,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=bool(trusted_proxies),
        forwarded_allow_ips=trusted_proxies,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
    )
    return uvicorn.Server(config)
