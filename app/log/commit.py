"""Group commit: a batch is whatever arrived while the last one was being written."""

import asyncio

from app.log.database import Append, BatchRefused, Database
from app.log.errors import StoreUnavailable

_Waiting = tuple[Append, asyncio.Future[bool]]


class GroupCommit:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._loop = asyncio.get_running_loop()
        self._waiting: list[_Waiting] = []
        self._writer: asyncio.Task[None] | None = None

    def submit(self, append: Append) -> asyncio.Future[bool]:
        """True once the append is durable; False if its log no longer ends where it says."""
        landed = self._loop.create_future()
        self._waiting.append((append, landed))
        if self._writer is None:
            self._writer = self._loop.create_task(self._write_waiting())
        return landed

    async def drain(self) -> None:
        if self._writer is not None:
            await asyncio.shield(self._writer)

    async def _write_waiting(self) -> None:
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                await self._write(batch)
        finally:
            self._writer = None

    async def _write(self, batch: list[_Waiting]) -> None:
        try:
            stale = await self._database.append([append for append, _ in batch])
        except BatchRefused as error:
            if len(batch) == 1:
                _fail(batch, StoreUnavailable(f"the database refused the append: {error}"))
            else:
                # Halving finds the bad append in a few commits, and the others all land.
                await self._write(batch[: len(batch) // 2])
                await self._write(batch[len(batch) // 2 :])
        except Exception as error:
            _fail(batch, error)
        else:
            for position, (_, landed) in enumerate(batch):
                if not landed.done():
                    landed.set_result(position not in stale)


def _fail(batch: list[_Waiting], error: Exception) -> None:
    for _, landed in batch:
        if not landed.done():
            landed.set_exception(error)
