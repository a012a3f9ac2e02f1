"""What the store needs from a database. sqlite.py and postgres.py provide it."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, Protocol, TypeVar

from msgspec import Struct
from sqlalchemy import Connection
from sqlalchemy.exc import DBAPIError, StatementError

from app.log.chain import Link
from app.log.errors import StartupError

T = TypeVar("T")

Use = Literal["server", "command", "alone"]
"""Commands work beside servers. Key rotation and restore must be alone."""

Notice = tuple[str, str]
"""Topic and key."""


class Append(Struct, gc=False):
    filing_id: str
    previous: bytes
    links: list[Link]
    proof: bytes


class End(NamedTuple):
    """Where a filing's record says that its log ends, and the last event that is really there."""

    seq: int
    head: bytes
    proof: bytes
    erased_at: int | None
    last_stored: int | None


END_QUERY = """
    SELECT seq, head, head_proof, erased_at, (SELECT max(seq) FROM events WHERE filing_id = $1)
    FROM filings WHERE id = $1
"""
LINKS_QUERY = """
    SELECT seq, type, at, body, hash FROM events
    WHERE filing_id = $1 AND seq > $2 AND seq <= $3 ORDER BY seq
"""


def in_use(use: Use) -> StartupError:
    if use == "alone":
        return StartupError("another Ombuds process is using this data. Stop it first.")
    return StartupError("a key rotation or a restore is running. Try again after it.")


class BatchRefused(Exception):
    """The database is up but refused one of the appends, so it wrote none."""


class Database(Protocol):
    """Every method raises StoreUnavailable while the database is down or full."""

    shared: bool
    # How many links to read between turns of the event loop.
    page_size: int

    async def claim(self, use: Use) -> None:
        """Hold the database for this use until `close`, or raise StartupError."""

    async def set_up(self, work: Callable[[Connection], T]) -> T:
        """Run a transaction that no other process's `set_up` overlaps."""

    async def transact(self, work: Callable[[Connection], T]) -> T: ...

    async def read(self, work: Callable[[Connection], T]) -> T:
        """Run read-only work on one snapshot, without holding up writers."""

    async def append(self, batch: Sequence[Append]) -> Sequence[int]:
        """Commit the batch. Return the positions of appends whose log no longer ends there."""

    async def end(self, filing_id: str) -> End | None: ...

    async def links(self, filing_id: str, after: int, through: int) -> Sequence[Sequence[Any]]: ...

    async def scrub(self) -> None:
        """Remove overwritten data from the database's files, as far as it allows."""

    async def send(self, notices: Sequence[Notice]) -> None: ...

    async def listen(self, deliver: Callable[[str, str], None]) -> None:
        """Pass on other processes' notices from now on."""

    async def keep_up(self) -> None:
        """A server's periodic chores, such as collecting notices or reconnecting."""

    async def close(self) -> None: ...


def without_values(error: StatementError) -> StatementError:
    """The same kind of error without the driver's message, which may quote a value."""
    original = error.orig
    code = getattr(original, "sqlstate", None) or getattr(original, "sqlite_errorname", "")
    cause = Exception(f"{type(original).__name__} {code}".strip())
    if isinstance(error, DBAPIError):
        return type(error)(error.statement, None, cause)
    return StatementError(str(cause), error.statement, None, cause)
