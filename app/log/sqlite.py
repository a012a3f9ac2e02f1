"""SQLite: one thread makes every write, so a process never waits on its own locks."""

import asyncio
import sqlite3
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from sqlalchemy import Connection, Engine, StaticPool, create_engine, event
from sqlalchemy.exc import StatementError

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
from app.log.tables import waiting_notices

T = TypeVar("T")

FILE_NAME = "ombuds.db"
BUSY_SECONDS = 10
SCRUB_WAIT_MS = 100
ROWS_A_STATEMENT = 128
_COLUMNS = 8
_OUTAGES = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_CORRUPT,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_NOTADB,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}
_END_QUERY = END_QUERY.replace("$", "?")
_LINKS_QUERY = LINKS_QUERY.replace("$", "?")

# Each statement makes the writing thread queue for the interpreter lock behind a busy event loop.
# This view lets one statement check, append and move the head for a whole batch.
_APPEND_VIEW = """
    CREATE TEMP VIEW IF NOT EXISTS appends (filing_id, previous, proof, seq, type, at, body, hash)
        AS SELECT 0, 0, 0, 0, 0, 0, 0, 0;
    CREATE TEMP TRIGGER IF NOT EXISTS append INSTEAD OF INSERT ON appends BEGIN
        UPDATE filings SET seq = NEW.seq, head = NEW.hash, head_proof = NEW.proof
            WHERE id = NEW.filing_id AND head = NEW.previous AND erased_at IS NULL;
        SELECT RAISE(ABORT, 'the log has moved on') WHERE changes() = 0;
        INSERT INTO events (filing_id, seq, type, at, body, hash)
            VALUES (NEW.filing_id, NEW.seq, NEW.type, NEW.at, NEW.body, NEW.hash);
    END;
"""


@cache
def _insert(rows: int) -> str:
    return "INSERT INTO appends VALUES " + ",".join(["(?,?,?,?,?,?,?,?)"] * rows)


def _raise_if_outage(error: BaseException | None) -> None:
    if getattr(error, "sqlite_errorcode", 0) & 0xFF in _OUTAGES:
        raise StoreUnavailable(f"SQLite: {error}") from None


def connect(path: Path, *pragmas: str) -> sqlite3.Connection:
    connection = sqlite3.connect(
        path, BUSY_SECONDS, isolation_level=None, check_same_thread=False, cached_statements=512
    )
    try:
        for pragma in pragmas:
            connection.execute(f"PRAGMA {pragma}")
    except sqlite3.Error:
        connection.close()
        raise
    return connection


def engine_on(connection: sqlite3.Connection, begin: str = "BEGIN") -> Engine:
    engine = create_engine(
        "sqlite://", creator=lambda: connection, poolclass=StaticPool, hide_parameters=True
    )
    event.listen(engine, "begin", lambda _: connection.execute(begin))
    return engine


def _run(engine: Engine, work: Callable[[Connection], T]) -> T:
    try:
        with engine.begin() as connection:
            return work(connection)
    except StatementError as error:
        _raise_if_outage(error.orig)
        raise without_values(error) from None
    except sqlite3.Error as error:
        _raise_if_outage(error)
        raise


class Sqlite:
    shared = False
    # Each link may be on a different page of a cold disk.
    page_size = 100

    def __init__(self, data_dir: Path) -> None:
        self._data_dir = data_dir
        path = data_dir / FILE_NAME
        if not path.exists():
            path.touch(mode=0o600)
        try:
            self._writer = connect(
                path,
                "journal_mode = WAL",
                "synchronous = FULL",
                "secure_delete = ON",
                "foreign_keys = ON",
                "temp_store = MEMORY",
            )
            self._reader = connect(path, "query_only = ON")
            self._pager = connect(path, "query_only = ON")
        except sqlite3.Error as error:
            raise StartupError(f"the database {path} cannot be opened: {error}") from None
        # Taking the write lock first means that a transaction never fails halfway to upgrade it.
        self._write_engine = engine_on(self._writer, "BEGIN IMMEDIATE")
        self._read_engine = engine_on(self._reader)
        self._write_thread = ThreadPoolExecutor(1, "sqlite-write")
        self._read_thread = ThreadPoolExecutor(1, "sqlite-read")
        self._locks: list[sqlite3.Connection] = []
        self._deliver: Callable[[str, str], None] | None = None
        # A crash may have come between an erasure and its scrub.
        self._scrub_owed = True
        self._closed = False

    def _on(
        self, thread: ThreadPoolExecutor, job: Callable[..., T], *args: Any
    ) -> asyncio.Future[T]:
        if self._closed:
            raise StoreUnavailable("the store is closed")
        return asyncio.get_running_loop().run_in_executor(thread, job, *args)

    async def claim(self, use: Use) -> None:
        if not self._lock("use.lock", exclusive=use == "alone"):
            raise in_use(use)
        if use == "server" and not self._lock("server.lock", exclusive=True):
            raise StartupError(
                f"another Ombuds server is using {self._data_dir}. Stop it first; "
                "several servers need PostgreSQL (--database-url)."
            )

    def _lock(self, name: str, exclusive: bool) -> bool:
        # An open transaction on an empty database: a lock that dies with its process, on any OS.
        try:
            lock = connect(self._data_dir / name, "busy_timeout = 0", "journal_mode = OFF")
            self._locks.append(lock)
            lock.execute("BEGIN EXCLUSIVE" if exclusive else "BEGIN")
            lock.execute("SELECT * FROM sqlite_schema").fetchall()
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
                raise StartupError(f"{self._data_dir / name} cannot be locked: {error}") from None
            return False
        return True

    async def set_up(self, work: Callable[[Connection], T]) -> T:
        result = await self.transact(work)
        await self._on(self._write_thread, self._writer.executescript, _APPEND_VIEW)
        return result

    async def transact(self, work: Callable[[Connection], T]) -> T:
        return await self._on(self._write_thread, _run, self._write_engine, work)

    async def read(self, work: Callable[[Connection], T]) -> T:
        return await self._on(self._read_thread, _run, self._read_engine, work)

    async def append(self, batch: Sequence[Append]) -> Sequence[int]:
        values: list[object] = []
        for append in batch:
            previous = append.previous
            for link in append.links:
                values += (append.filing_id, previous, append.proof)
                values += link
                previous = link[4]
        try:
            await self._on(self._write_thread, self._write, values)
        except (sqlite3.Error, OverflowError) as error:
            _raise_if_outage(error)
            name = getattr(error, "sqlite_errorname", type(error).__name__)
            if len(batch) == 1 and name == "SQLITE_CONSTRAINT_TRIGGER":
                return (0,)
            raise BatchRefused(name) from None
        return ()

    def _write(self, values: list[object]) -> None:
        step = ROWS_A_STATEMENT * _COLUMNS
        if len(values) <= step:
            self._writer.execute(_insert(len(values) // _COLUMNS), values)
            return
        with self._writer:
            self._writer.execute("BEGIN IMMEDIATE")
            for start in range(0, len(values), step):
                part = values[start : start + step]
                self._writer.execute(_insert(len(part) // _COLUMNS), part)

    def _fetch(self, query: str, *values: object) -> list[Any]:
        # On the event loop: these are short reads by primary key that no writer can block, and
        # a thread would have to win the interpreter lock back for every row.
        if self._closed:
            raise StoreUnavailable("the store is closed")
        try:
            return self._pager.execute(query, values).fetchall()
        except sqlite3.Error as error:
            _raise_if_outage(error)
            raise

    async def end(self, filing_id: str) -> End | None:
        rows = self._fetch(_END_QUERY, filing_id)
        return End(*rows[0]) if rows else None

    async def links(self, filing_id: str, after: int, through: int) -> Sequence[Sequence[Any]]:
        await asyncio.sleep(0)
        try:
            return self._fetch(_LINKS_QUERY, filing_id, after, through)
        except sqlite3.OperationalError:
            # Damaged text. Read it as it is, so that the chain check can name the event.
            self._pager.text_factory = lambda raw: raw.decode(errors="replace")
            return self._fetch(_LINKS_QUERY, filing_id, after, through)

    async def scrub(self) -> None:
        self._scrub_owed = True
        await self._on(self._write_thread, self._empty_write_ahead_log)

    def _empty_write_ahead_log(self) -> None:
        # A long read, such as a backup, pins the old pages. Appends must not wait for it, so the
        # scrub stays owed and `keep_up` tries again.
        self._writer.execute(f"PRAGMA busy_timeout = {SCRUB_WAIT_MS}")
        try:
            blocked, _, _ = self._writer.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
        except sqlite3.OperationalError:
            blocked = True
        finally:
            self._writer.execute(f"PRAGMA busy_timeout = {BUSY_SECONDS * 1000}")
        self._scrub_owed = bool(blocked)

    async def send(self, notices: Sequence[Notice]) -> None:
        if self._deliver is None:
            rows = [{"topic": topic, "key": key} for topic, key in notices]
            await self.transact(lambda db: db.execute(waiting_notices.insert(), rows))

    async def listen(self, deliver: Callable[[str, str], None]) -> None:
        self._deliver = deliver

    async def keep_up(self) -> None:
        if self._scrub_owed:
            await self.scrub()
        waiting = self._fetch("SELECT id, topic, key FROM waiting_notices ORDER BY id")
        if waiting and self._deliver:
            for _, topic, key in waiting:
                self._deliver(topic, key)
            # The command may have erased something, and will not be there to try again.
            self._scrub_owed = True
            delivered = waiting_notices.delete().where(waiting_notices.c.id <= waiting[-1][0])
            await self.transact(lambda db: db.execute(delivered))

    async def close(self) -> None:
        if self._closed:
            return
        self._closed = True
        await asyncio.to_thread(self._shut_down)

    def _shut_down(self) -> None:
        self._write_thread.shutdown()
        self._read_thread.shutdown()
        for connection in (self._pager, self._reader, self._writer, *self._locks):
            connection.close()
