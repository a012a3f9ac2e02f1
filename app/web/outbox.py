"""A socket's bounded queue of outgoing messages, so that a stalled reader slows nobody else."""

import asyncio
import logging
from collections import deque
from collections.abc import Coroutine
from contextlib import suppress
from typing import Any

from starlette.websockets import WebSocket, WebSocketDisconnect

from app.web.tally import tally

logger = logging.getLogger("ombuds")

MAX_UNSENT_CHARACTERS = 2_000_000

CLOSE_CODES = {
    "BAD_REQUEST": 4400,
    "SIGNED_OUT": 4401,
    "FORBIDDEN": 4401,
    "NOT_FOUND": 4401,
    "STALLED": 4408,
    "ERASED": 4410,
    "HISTORY_DAMAGED": 4422,
}
_TRY_AGAIN_LATER = 1013
_CLOSING_SECONDS = 2


class Outbox:
    """`closed` is done once the server has decided to end the socket."""

    def __init__(self, socket: WebSocket) -> None:
        self._socket = socket
        self._unsent: deque[str] = deque()
        self._unsent_size = 0
        self._wake: asyncio.Future[None] | None = None
        self._loop = asyncio.get_running_loop()
        self.closed: asyncio.Future[str] = self._loop.create_future()

    def send(self, text: str) -> None:
        if self.closed.done():
            return None
        if self._unsent_size > MAX_UNSENT_CHARACTERS:
            self._unsent.clear()
            return self.close("STALLED")
        self._unsent.append(text)
        self._unsent_size += len(text)
        if self._wake is not None:
            wake, self._wake = self._wake, None
            if not wake.done():
                wake.set_result(None)
        return None

    def close(self, refusal_code: str) -> None:
        if not self.closed.done():
            tally.sockets_closed[refusal_code] += 1
            self.closed.set_result(refusal_code)

    async def deliver(self) -> None:
        """Send what is queued, for as long as the socket lasts."""
        while True:
            await self._flush()
            self._wake = self._loop.create_future()
            await self._wake

    async def finish(self) -> None:
        """Tell the client why it was closed, without waiting on one that does not read."""
        if self.closed.done():
            reason = self.closed.result()
            with suppress(Exception):
                async with asyncio.timeout(_CLOSING_SECONDS):
                    await self._flush()
                    await self._socket.close(CLOSE_CODES.get(reason, _TRY_AGAIN_LATER), reason)

    async def _flush(self) -> None:
        unsent, send = self._unsent, self._socket.send
        while unsent:
            text = unsent.popleft()
            self._unsent_size -= len(text)
            await send({"type": "websocket.send", "text": text})


async def serve_socket(outbox: Outbox, *work: Coroutine[Any, Any, None]) -> None:
    """Run until the client leaves, a send fails or the outbox is closed."""
    tasks = [asyncio.create_task(each) for each in (*work, outbox.deliver())]
    try:
        endings: list[asyncio.Future[Any]] = [*tasks, outbox.closed]
        await asyncio.wait(endings, return_when=asyncio.FIRST_COMPLETED)
    finally:
        for task in tasks:
            task.cancel()
        *outcomes, _ = await asyncio.gather(*tasks, return_exceptions=True)
        for outcome in outcomes:
            if isinstance(outcome, Exception) and not isinstance(outcome, WebSocketDisconnect):
                logger.error("A socket failed", exc_info=outcome)
                outbox.close("INTERNAL")
        await outbox.finish()
