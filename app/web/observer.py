"""Counts and logs each request by its route's pattern, never by its address."""

import logging
from time import perf_counter

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.web.tally import tally

logger = logging.getLogger("ombuds")

_METHODS = frozenset(("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"))


class Observer:
    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started = perf_counter()

        async def observed(message: Message) -> None:
            if message["type"] == "http.response.start":
                _record(scope, message["status"], perf_counter() - started)
            await send(message)

        return await self._app(scope, receive, observed)


def _record(scope: Scope, status: int, seconds: float) -> None:
    method = scope["method"] if scope["method"] in _METHODS else "other"
    route = scope["route"].path if "route" in scope else "other"
    tally.requests[method, route, status] += 1
    tally.request_seconds[route].add(seconds)
    level = logging.WARNING if status >= 500 and scope["path"] != "/healthz" else logging.DEBUG
    if logger.isEnabledFor(level):
        fields = {"method": method, "route": route, "status": status, "seconds": round(seconds, 4)}
        logger.log(level, "request", extra={"fields": fields})
