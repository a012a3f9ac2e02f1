"""Keeps one client from crowding out the others, on every route and socket."""

import asyncio
from collections import Counter
from collections.abc import Awaitable
from math import ceil, inf
from time import monotonic

from starlette.requests import HTTPConnection
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.filing.refusals import Refusal
from app.live.limits import Limits
from app.live.requests import MAX_MESSAGE_BYTES
from app.web.exchange import error_reply, is_stream
from app.web.tally import tally
from app.web.ways_in import client_of

BURST_SECONDS = 10
LONGEST_WAIT_SECONDS = 2
# A socket pays for its messages in lots, so most of them cost one subtraction.
MESSAGES_A_LOT = 32
_HOUR = 3600
_FEW_CLIENTS = 10_000


class Allowance:
    """A steady rate for each client, of which `burst_seconds` may be saved up."""

    def __init__(self, per_second: float, burst_seconds: float) -> None:
        self._seconds_each = 1 / per_second
        self._burst_seconds = burst_seconds
        # When each client will have paid off what it has used.
        self._clear_at: dict[str, float] = {}
        self._tidy_at = _FEW_CLIENTS

    def take(self, client: str, count: int = 1, patience: float = inf) -> float:
        """The seconds that the client must wait first. Beyond its patience, nothing is taken."""
        now = monotonic()
        owed = max(self._clear_at.get(client, now) - now, 0) + count * self._seconds_each
        wait = max(owed - self._burst_seconds, 0)
        if wait <= patience:
            self._clear_at[client] = now + owed
            if len(self._clear_at) > self._tidy_at:
                self._clear_at = {who: at for who, at in self._clear_at.items() if at > now}
                self._tidy_at = 2 * len(self._clear_at) + _FEW_CLIENTS
        return wait


class Throttle:
    def __init__(self, app: ASGIApp, limits: Limits) -> None:
        self._app = app
        self._limits = limits
        self._commands = Allowance(limits.commands_per_second, BURST_SECONDS)
        self._filings = Allowance(limits.filings_per_hour / _HOUR, _HOUR)
        self._sockets: Counter[str] = Counter()

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        connection = HTTPConnection(scope)
        client = client_of(connection)
        if refusal := await self._refusal(connection, client):
            return await refusal(scope, receive, send)
        if scope["type"] == "websocket":
            return await self._hold(connection, client, self._paced(client, receive), send)
        if is_stream(scope):
            return await self._hold(connection, client, _bounded(receive), send)
        return await self._app(scope, _bounded(receive), send)

    async def _refusal(self, connection: HTTPConnection, client: str) -> Response | None:
        wait = self._commands.take(client, patience=LONGEST_WAIT_SECONDS)
        if wait > LONGEST_WAIT_SECONDS:
            return _refuse(connection, "commands", wait, Refusal("TOO_FAST"))
        if wait:
            await _slow_down(wait)
        scope = connection.scope
        starts_filing = scope["path"] == "/api/filings" and scope.get("method") == "POST"
        if starts_filing and (wait := self._filings.take(client, patience=0)):
            refusal = Refusal("TOO_FAST", "filings", limit=self._limits.filings_per_hour)
            return _refuse(connection, "filings", wait, refusal)
        return None

    async def _hold(
        self, connection: HTTPConnection, client: str, receive: Receive, send: Send
    ) -> None:
        """Count a connection that stays open."""
        limits, scope = self._limits, connection.scope
        if self._sockets[client] >= limits.sockets_per_client:
            refusal = Refusal("TOO_FAST", "sockets", limit=limits.sockets_per_client)
            return await _refuse(connection, "sockets_per_client", 5, refusal)(scope, receive, send)
        if tally.sockets >= limits.sockets:
            refusal = Refusal("UNAVAILABLE", "busy")
            return await _refuse(connection, "sockets", 5, refusal)(scope, receive, send)
        self._sockets[client] += 1
        tally.sockets += 1
        try:
            return await self._app(scope, receive, send)
        finally:
            tally.sockets -= 1
            self._sockets[client] -= 1
            if not self._sockets[client]:
                del self._sockets[client]

    def _paced(self, client: str, receive: Receive) -> Receive:
        """A socket that runs ahead is read more slowly, and is never refused."""
        left = MESSAGES_A_LOT

        async def after_paying() -> Message:
            if wait := self._commands.take(client, MESSAGES_A_LOT):
                await _slow_down(wait)
            else:
                # Messages that have already arrived would otherwise never give others a turn.
                await asyncio.sleep(0)
            return await receive()

        def paced() -> Awaitable[Message]:
            nonlocal left
            tally.socket_messages += 1
            left -= 1
            if left:
                return receive()
            left = MESSAGES_A_LOT
            return after_paying()

        return paced


async def _slow_down(seconds: float) -> None:
    tally.limited["commands", "slowed"] += 1
    await asyncio.sleep(seconds)


def _refuse(connection: HTTPConnection, limit: str, wait: float, refusal: Refusal) -> Response:
    tally.limited[limit, "refused"] += 1
    response = error_reply(connection, refusal)
    response.headers["Retry-After"] = str(ceil(wait))
    return response


def _bounded(receive: Receive) -> Receive:
    """However a route reads its body, it cannot read more than the limit."""
    size = 0

    async def bounded() -> Message:
        nonlocal size
        message = await receive()
        size += len(message.get("body", b""))
        if size > MAX_MESSAGE_BYTES:
            raise Refusal("TOO_LARGE", limit=MAX_MESSAGE_BYTES)
        return message

    return bounded
