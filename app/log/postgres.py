"""PostgreSQL: any number of processes, which hear of each other's writes through NOTIFY."""

import asyncio
import logging
import os
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from typing import Any, TypeVar

import asyncpg  # type: ignore[import-untyped]
import msgspec
from sqlalchemy import Connection, exc, text
from sqlalchemy.ext.asyncio import AsyncEngine, create_async_engine

from app.log.database import (
    END_QUERY,
    LINKS_QUERY,
    Append,
    BatchRefused,
    End,
    Notice,
    Use,
    in_use,
    without_values,
)
from app.log.errors import StartupError, StoreUnavailable

logger = logging.getLogger(__name__)

T = TypeVar("T")

CHANNEL = "ombuds"
# The first append is announced at once; under load, those that follow share a notice.
ANNOUNCE_PAUSE_SECONDS = 0.003
CONNECT_SECONDS = 5
STATEMENT_SECONDS = 15
# NOTIFY refuses a payload of 8,000 bytes.
PAYLOAD_BYTES = 7000
_SET_UP_LOCK = 0x6F6D62756401
_USE_LOCK = 0x6F6D62756402
# SQLSTATE classes: connection, read-only standby, sign-in, no such database, deadlock, resources,
# locks, shutdown, I/O and corruption.
_OUTAGES = ("08", "25006", "28", "3D", "40", "53", "55", "57", "58", "XX")
# Planning each batch would cost more than running it. The one plan must use the indexes, although
# it may be made while the tables are still small.
_PLAN_ONCE = {"plan_cache_mode": "force_generic_plan", "enable_seqscan": "off"}
_DRIVER_ERRORS = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError)

# Heads are locked in id order, so two processes' batches cannot deadlock. An append whose head
# has moved matches no row, so it drops out without disturbing the others.
_APPEND = """
    WITH locked AS MATERIALIZED (
        SELECT id FROM filings WHERE id = ANY($1::text[]) ORDER BY id FOR NO KEY UPDATE
    ), moved AS (
        UPDATE filings SET seq = new.seq, head = new.head, head_proof = new.proof
        FROM unnest($1::text[], $2::bytea[], $3::int[], $4::bytea[], $5::bytea[])
            WITH ORDINALITY AS new (id, previous, seq, head, proof, position)
            JOIN locked USING (id)
        WHERE filings.id = ANY($1::text[]) AND filings.id = new.id
            AND filings.head = new.previous AND filings.erased_at IS NULL
        RETURNING filings.id, new.position - 1 AS position
    ), inserted AS (
        INSERT INTO events (filing_id, seq, type, at, body, hash)
        SELECT moved.id, link.seq, link.type, link.at, link.body, link.hash
        FROM unnest($6::int[], $7::int[], $8::text[], $9::bigint[], $10::bytea[], $11::bytea[])
            AS link (position, seq, type, at, body, hash)
            JOIN moved USING (position)
    )
    SELECT coalesce(array_agg(position), '{}') FROM moved
"""
_NOTIFY = f"SELECT pg_notify('{CHANNEL}', payload) FROM unnest($1::text[]) AS payload"
_SECRETS = "SELECT sealed FROM store_secrets ORDER BY name"
_payload_decoder = msgspec.json.Decoder(tuple[str, list[Notice]])


def _is_outage(error: BaseException | None) -> bool:
    while error is not None:
        if isinstance(error, asyncpg.PostgresError):
            return str(error.sqlstate).startswith(_OUTAGES)
        if isinstance(error, (OSError, exc.TimeoutError, *_DRIVER_ERRORS)):
            # The driver reports a value that it cannot encode as a ValueError too.
            return not isinstance(error, ValueError)
        if isinstance(error, exc.DBAPIError) and error.connection_invalidated:
            return True
        error = error.__cause__
    return False


@contextmanager
def _translated() -> Iterator[None]:
    try:
        yield
    except (OSError, exc.TimeoutError, exc.StatementError, *_DRIVER_ERRORS) as error:
        if _is_outage(error):
            cause = getattr(error, "orig", error)
            reason = str(cause).partition("\n")[0] or type(cause).__name__
            raise StoreUnavailable(f"PostgreSQL: {reason}") from None
        if isinstance(error, exc.StatementError):
            raise without_values(error) from None
        raise BatchRefused(type(error).__name__) from None


class _Line:
    """One connection with one job, which is opened again when it has failed."""

    def __init__(self, url: str, **settings: str) -> None:
        self._url = url
        self._settings = _PLAN_ONCE | settings
        self._turn = asyncio.Lock()
        self._connection: Any = None
        self._closed = False

    async def fetch(self, query: str, *values: object) -> list[Any]:
        async with self._turn:
            if self._closed:
                raise StoreUnavailable("the store is closed")
            try:
                with _translated():
                    if self._connection is None or self._connection.is_closed():
                        self._connection = await _connect(self._url, **self._settings)
                    rows: list[Any] = await self._connection.fetch(
                        query, *values, timeout=STATEMENT_SECONDS
                    )
                    return rows
            except (StoreUnavailable, asyncio.CancelledError):
                self._drop()
                raise

    def _drop(self) -> None:
        if self._connection is not None:
            self._connection.terminate()
            self._connection = None

    async def close(self) -> None:
        async with self._turn:
            self._closed = True
            self._drop()


async def _connect(url: str, **settings: str) -> Any:
    settings = {"application_name": "ombuds", "jit": "off", **settings}
    try:
        return await asyncpg.connect(url, timeout=CONNECT_SECONDS, server_settings=settings)
    except ValueError:
        raise StartupError(
            "the database address is not valid: expected postgresql://USER:PASSWORD@HOST/NAME, "
            "with any punctuation in the password percent-encoded"
        ) from None


class Postgres:
    shared = True
    page_size = 500

    def __init__(self, url: str) -> None:
        scheme, separator, rest = url.strip().partition("://")
        if not separator or scheme.partition("+")[0] not in ("postgresql", "postgres"):
            raise StartupError(
                "the database address must start with postgresql://. For SQLite, leave it out."
            )
        self._url = f"postgresql://{rest}"
        self._engine = create_async_engine(
            "postgresql+asyncpg://",
            async_creator=lambda: _connect(self._url),
            hide_parameters=True,
            pool_size=4,
            max_overflow=4,
            pool_timeout=STATEMENT_SECONDS,
            pool_pre_ping=True,
        )
        self._snapshots = self._engine.execution_options(
            isolation_level="REPEATABLE READ", postgresql_readonly=True
        )
        self._writer = _Line(self._url)
        self._pager = _Line(self._url)
        # Notices need not survive a crash, so they wait for no disk.
        self._notifier = _Line(self._url, synchronous_commit="off")
        # Holds the lock that says how this process uses the database, and hears notices.
        self._listener: Any = None
        self._secrets: list[Any] = []
        self._origin = os.urandom(8).hex()
        self._deliver: Callable[[str, str], None] = lambda topic, key: None
        self._unannounced: set[str] = set()
        self._announcer: asyncio.Task[None] | None = None
        self._closed = False

    async def claim(self, use: Use) -> None:
        if not await self._hold(exclusive=use == "alone"):
            raise in_use(use)

    async def set_up(self, work: Callable[[Connection], T]) -> T:
        def alone(db: Connection) -> T:
            db.execute(text(f"SELECT pg_advisory_xact_lock({_SET_UP_LOCK})"))
            return work(db)

        try:
            return await self.transact(alone)
        except exc.DBAPIError as error:
            raise StartupError(
                f"the tables cannot be set up ({error.orig}). The database user must own the "
                "database, and nothing else may use it."
            ) from None

    async def transact(self, work: Callable[[Connection], T]) -> T:
        return await self._run(self._engine, work)

    async def read(self, work: Callable[[Connection], T]) -> T:
        return await self._run(self._snapshots, work)

    async def _run(self, engine: AsyncEngine, work: Callable[[Connection], T]) -> T:
        if self._closed:
            raise StoreUnavailable("the store is closed")
        with _translated():
            async with engine.begin() as connection:
                return await connection.run_sync(work)

    async def append(self, batch: Sequence[Append]) -> Sequence[int]:
        heads = [
            (each.filing_id, each.previous, each.links[-1][0], each.links[-1][4], each.proof)
            for each in batch
        ]
        rows = [(position, *link) for position, append in enumerate(batch) for link in append.links]
        columns = (*zip(*heads, strict=True), *zip(*rows, strict=True))
        ((landed,),) = await self._writer.fetch(_APPEND, *columns)
        self._unannounced.update(batch[position].filing_id for position in landed)
        if self._announcer is None:
            self._announcer = asyncio.create_task(self._announce())
        if len(landed) == len(batch):
            return ()
        return sorted(set(range(len(batch))).difference(landed))

    async def _announce(self) -> None:
        # After the commit, not in it: NOTIFY holds a cluster-wide lock until its transaction
        # ends, which would make every process wait for every other's disk.
        try:
            while self._unannounced:
                ids, self._unannounced = self._unannounced, set()
                with suppress(StoreUnavailable):
                    await self.send([("appended", filing_id) for filing_id in ids])
                await asyncio.sleep(ANNOUNCE_PAUSE_SECONDS)
        finally:
            self._announcer = None

    async def end(self, filing_id: str) -> End | None:
        rows = await self._pager.fetch(END_QUERY, filing_id)
        return End(*rows[0]) if rows else None

    async def links(self, filing_id: str, after: int, through: int) -> Sequence[Sequence[Any]]:
        return await self._pager.fetch(LINKS_QUERY, filing_id, after, through)

    async def scrub(self) -> None:
        """Old row versions and WAL are out of a client's reach; key rotation voids them."""

    async def send(self, notices: Sequence[Notice]) -> None:
        await self._notifier.fetch(_NOTIFY, list(self._payloads(notices)))

    def _payloads(self, notices: Sequence[Notice]) -> Iterator[str]:
        payload = msgspec.json.encode((self._origin, notices))
        if len(payload) <= PAYLOAD_BYTES or len(notices) == 1:
            yield payload.decode()
        else:
            yield from self._payloads(notices[: len(notices) // 2])
            yield from self._payloads(notices[len(notices) // 2 :])

    def _on_notification(self, _connection: Any, _pid: int, _channel: str, payload: str) -> None:
        origin, notices = _payload_decoder.decode(payload)
        if origin != self._origin:
            for topic, key in notices:
                self._deliver(topic, key)

    async def listen(self, deliver: Callable[[str, str], None]) -> None:
        self._deliver = deliver
        self._secrets = await self._pager.fetch(_SECRETS)
        with _translated():
            await self._listener.add_listener(CHANNEL, self._on_notification)

    async def _hold(self, exclusive: bool) -> bool:
        self._release()
        lock = "pg_try_advisory_lock" if exclusive else "pg_try_advisory_lock_shared"
        with _translated():
            self._listener = await _connect(self._url)
            query = f"SELECT {lock}({_USE_LOCK})"
            return bool(await self._listener.fetchval(query, timeout=CONNECT_SECONDS))

    def _release(self) -> None:
        if self._listener is not None:
            self._listener.terminate()
            self._listener = None

    async def keep_up(self) -> None:
        if self._closed:
            raise StoreUnavailable("the store is closed")
        # A connection that only listens never learns that its peer has vanished, so ask it.
        with suppress(StoreUnavailable), _translated():
            if self._listener is not None:
                await self._listener.fetchval("SELECT 1", timeout=CONNECT_SECONDS)
                return
        try:
            await self._rejoin()
        except StoreUnavailable:
            self._release()
            raise

    async def _rejoin(self) -> None:
        if await self._hold(exclusive=False) and await self._pager.fetch(_SECRETS) == self._secrets:
            await self.listen(self._deliver)
            self._deliver("resumed", "")
        else:
            # Whatever it sealed from here on would be under a key that no longer exists.
            logger.error("The key or the data was replaced while this server was away. Restart it.")
            await self.close()

    async def close(self) -> None:
        self._closed = True
        if self._announcer is not None:
            await self._announcer
        for line in (self._writer, self._pager, self._notifier):
            await line.close()
        await self._engine.dispose()
        if self._listener is not None:
            # Waiting for the goodbye means that the lock is free by the time this returns.
            with suppress(StoreUnavailable), _translated():
                await self._listener.close(timeout=CONNECT_SECONDS)
        self._release()
