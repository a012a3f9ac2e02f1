"""Hints that something changed. They carry only ids, and a lost one is made good on "tick".

"resumed" says that this process could not hear the others for a while, and now can.
"""

import asyncio
import logging
from collections.abc import Callable

from app.log.database import Database, Notice
from app.log.errors import StoreUnavailable

logger = logging.getLogger(__name__)

TICK_SECONDS = 2.0
MAX_NOTICE_BYTES = 1000


class Notices:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.database_up = True
        self._subscribers: dict[str, dict[object, Callable[[str], object]]] = {}
        self._unsent: list[Notice] = []
        self._sender: asyncio.Task[None] | None = None
        self._ticker: asyncio.Task[None] | None = None

    def subscribe(self, topic: str, callback: Callable[[str], object]) -> Callable[[], None]:
        """Call `callback(key)` for each notice, until the returned function is called."""
        subscribers = self._subscribers.setdefault(topic, {})
        ticket = object()
        subscribers[ticket] = callback

        def unsubscribe() -> None:
            subscribers.pop(ticket, None)

        return unsubscribe

    def publish(self, topic: str, key: str) -> None:
        """Tell this process now and the others soon. Call it on the event loop."""
        if len(f"{topic}{key}".encode()) > MAX_NOTICE_BYTES:
            raise ValueError(f"a notice may hold at most {MAX_NOTICE_BYTES} bytes")
        self._unsent.append((topic, key))
        self._send_soon()
        self._deliver(topic, key)

    async def start(self) -> None:
        await self._database.listen(self._deliver)
        self._ticker = asyncio.create_task(self._tick())

    async def close(self) -> None:
        if self._ticker is not None:
            self._ticker.cancel()
            await asyncio.wait([self._ticker])
        if self._sender is not None:
            await self._sender

    def _deliver(self, topic: str, key: str) -> None:
        for callback in tuple(self._subscribers.get(topic, {}).values()):
            try:
                callback(key)
            except Exception:
                # The others must still hear of a revocation or an erasure.
                logger.exception("A subscriber to %r failed", topic)

    def _send_soon(self) -> None:
        if self._unsent and self._sender is None:
            self._sender = asyncio.create_task(self._send())

    async def _send(self) -> None:
        try:
            while self._unsent:
                notices, self._unsent = self._unsent, []
                try:
                    await self._database.send(notices)
                except StoreUnavailable:
                    self._unsent = list(dict.fromkeys(notices + self._unsent))
                    return
        finally:
            self._sender = None

    async def _tick(self) -> None:
        while True:
            await asyncio.sleep(TICK_SECONDS)
            try:
                await self._database.keep_up()
                if not self.database_up:
                    logger.info("The database is available again")
                self.database_up = True
            except StoreUnavailable as error:
                if self.database_up:
                    logger.warning("The database is unavailable: %s", error)
                self.database_up = False
            except Exception:
                # Ticks are what make lost notices harmless, so nothing may stop them.
                logger.exception("The database's upkeep failed")
            self._send_soon()
            self._deliver("tick", "")
