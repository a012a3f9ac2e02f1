"""Group commit: a batch is whatever arrived while the last one was being written."""

import asyncio
import logging
from dataclasses import dataclass
from time import perf_counter

from app.log.database import Append, BatchRefused, Database
from app.log.errors import StoreUnavailable

logger = logging.getLogger(__name__)

_Waiting = tuple[Append, asyncio.Future[bool]]


@dataclass
class Writes:
    """Running totals, for metrics."""

    commits: int = 0
    seconds: float = 0.0
    appends: int = 0
    collisions: int = 0
    failures: int = 0


class GroupCommit:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._loop = asyncio.get_running_loop()
        self._waiting: list[_Waiting] = []
        self._settling: list[asyncio.Event] = []
        self._failing = False
        self.writes = Writes()
        self._writer: asyncio.Task[None] | None = None

    def submit(self, append: Append) -> asyncio.Future[bool]:
        """True once the append is durable; False if its log no longer ends where it says."""
        landed = self._loop.create_future()
        self._waiting.append((append, landed))
        if self._writer is None:
            self._writer = self._loop.create_task(self._write_waiting())
        return landed

    async def settle(self) -> None:
        """Wait until every append submitted so far has landed or failed."""
        if self._writer is not None:
            settled = asyncio.Event()
            self._settling.append(settled)
            await settled.wait()

    async def drain(self) -> None:
        if self._writer is not None:
            await asyncio.shield(self._writer)

    async def _write_waiting(self) -> None:
        try:
            while self._waiting or self._settling:
                batch, self._waiting = self._waiting, []
                settling, self._settling = self._settling, []
                if batch:
                    await self._write(batch)
                for settled in settling:
                    settled.set()
        finally:
            self._writer = None

    async def _write(self, batch: list[_Waiting]) -> None:
        started = perf_counter()
        try:
            stale = await self._database.append([append for append, _ in batch])
        except BatchRefused as error:
            if len(batch) == 1:
                self._fail(batch, StoreUnavailable(f"the database refused the append: {error}"))
            else:
                # Halving finds the bad append in a few commits, and the others all land.
                await self._write(batch[: len(batch) // 2])
                await self._write(batch[len(batch) // 2 :])
        except Exception as error:
            self._fail(batch, error)
        else:
            writes, self._failing = self.writes, False
            writes.commits += 1
            writes.seconds += perf_counter() - started
            writes.appends += len(batch) - len(stale)
            writes.collisions += len(stale)
            for position, (_, landed) in enumerate(batch):
                if not landed.done():
                    landed.set_result(position not in stale)

    def _fail(self, batch: list[_Waiting], error: Exception) -> None:
        self.writes.failures += len(batch)
        if isinstance(error, StoreUnavailable) and not self._failing:
            self._failing = True
            logger.error("Changes cannot be stored: %s", error)
        for _, landed in batch:
            if not landed.done():
                landed.set_exception(error)
