"""Runs the application on a listening socket, and stops it without losing a reply."""

import asyncio
import socket
import sys
from typing import Any

import uvicorn
from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.filing.refusals import Refusal
from app.live.requests import MAX_MESSAGE_BYTES
from app.web.exchange import Json, error_reply, is_stream
from app.web.observer import Observer

SHUTDOWN_SECONDS = 5
# Longer than the proxy keeps an idle connection, so that it never sends on one being closed.
_KEEP_ALIVE_SECONDS = 75
_UNREAD_MILLISECONDS = 60_000


def listen(host: str, port: int) -> socket.socket:
    """Binding first means that port 0 is known, and a taken port is found, before anything else."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=2048)
    if sys.platform == "linux":
        # Closing waits for unsent data, so a client that never reads would be kept for ever.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _UNREAD_MILLISECONDS)
    return listener


class Server(uvicorn.Server):
    """On stopping, sockets are told to reconnect, event streams end, and requests may finish.

    First it fails its health check for `drain_seconds`, so that a proxy sends it nobody new.
    """

    def __init__(self, app: ASGIApp, trusted_proxies: str, drain_seconds: float) -> None:
        self._app = app
        self._drain_seconds = drain_seconds
        self._streams: set[asyncio.Task[Any]] = set()
        config = uvicorn.Config(
            Observer(self._respond),
            interface="asgi3",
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
            timeout_keep_alive=_KEEP_ALIVE_SECONDS,
            timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        )
        super().__init__(config)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        await asyncio.sleep(self._drain_seconds)
        for stream in self._streams:
            stream.cancel()
        await super().shutdown(sockets)
        # Those that ran out of time were cancelled, and need the store to tidy up.
        if cancelled := self.server_state.tasks:
            await asyncio.wait(cancelled, timeout=1)

    async def _respond(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        if self.should_exit and scope["path"] == "/healthz":
            return await Json({"status": "stopping"}, 503)(scope, receive, send)
        if is_stream(scope) and (task := asyncio.current_task()):
            self._streams.add(task)
            task.add_done_callback(self._streams.discard)
        last: Message = {}

        async def noted(message: Message) -> None:
            nonlocal last
            last = message
            await send(message)

        try:
            await self._app(scope, receive, noted)
        except asyncio.CancelledError:
            if not last:
                reply = error_reply(HTTPConnection(scope), Refusal("UNAVAILABLE"))
                await reply(scope, receive, send)
            elif last["type"] == "http.response.start" or last.get("more_body"):
                await send({"type": "http.response.body"})
        return None
