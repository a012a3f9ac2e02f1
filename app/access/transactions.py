"""One transaction's view of the store, and the notices that follow its commit."""

import asyncio
import unicodedata
from collections.abc import Callable, Coroutine, Sequence
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar

from sqlalchemy import Column, Connection, Executable, Insert, Row, Table
from sqlalchemy.dialects import postgresql, sqlite

from app.log import Store

# Somebody may have lost access. The key is a principal's id or device, or the id of a filing,
# a passkey or a recovery code. A restore applies these again.
REVOKED = "revoked"
# A list of devices, shares, clients or readings is different. The key is the id of the
# applicant, filing or member of staff whose list it is.
ACCESS_CHANGED = "access"

MAX_NAME_LENGTH = 80


class Transaction:
    def __init__(self, store: Store, connection: Connection) -> None:
        self.store = store
        self.connection = connection
        self.notices: list[tuple[str, str]] = []
        self.destroyed_key = False

    def run(self, statement: Executable) -> int:
        """Returns the number of rows changed."""
        return self.connection.execute(statement).rowcount

    def rows(self, statement: Executable, **parameters: object) -> Sequence[Row[*tuple[Any, ...]]]:
        return self.connection.execute(statement, parameters).all()

    def row(self, statement: Executable, **parameters: object) -> Row[*tuple[Any, ...]] | None:
        return next(iter(self.rows(statement, **parameters)), None)

    def values(self, statement: Executable) -> list[Any]:
        return list(self.connection.scalars(statement))

    def upsert(self, table: Table, row: dict[str, Any], **otherwise: Any) -> Insert:
        """A statement that adds `row`, or sets `otherwise` where its primary key is taken."""
        dialect = sqlite if self.connection.dialect.name == "sqlite" else postgresql
        insert = dialect.insert(table).values(row)
        statement: Insert = insert.on_conflict_do_update(
            index_elements=table.primary_key, set_=otherwise
        )
        return statement

    def seal(self, column: Column[bytes], text: str) -> bytes:
        return self.store.seal(str(column), text.encode())

    def unseal(self, column: Column[bytes], sealed: bytes) -> str:
        return self.store.unseal(str(column), sealed).decode()

    def revoked(self, *keys: str) -> None:
        self.notices += [(REVOKED, key) for key in keys]

    def changed(self, *keys: str) -> None:
        self.notices += [(ACCESS_CHANGED, key) for key in keys]


class Records:
    def __init__(self, store: Store) -> None:
        self._store = store


R = TypeVar("R", bound=Records)
P = ParamSpec("P")
T = TypeVar("T")


def transaction(
    method: Callable[Concatenate[R, Transaction, P], T], *, read_only: bool = False
) -> Callable[Concatenate[R, P], Coroutine[Any, Any, T]]:
    """Make `def act(self, tx, …)` into `await records.act(…)`, run as one transaction."""

    @wraps(method)
    async def run(self: R, /, *args: P.args, **kwargs: P.kwargs) -> T:
        store = self._store

        def work(connection: Connection) -> tuple[T, Transaction]:
            tx = Transaction(store, connection)
            return method(self, tx, *args, **kwargs), tx

        async def commit_and_tell() -> T:
            result, tx = await store.transact(work)
            for topic, key in dict.fromkeys(tx.notices):
                store.notices.publish(topic, key)
            if tx.destroyed_key:
                await store.scrub()
            return result

        if read_only:
            return (await store.read(work))[0]
        # A caller that goes away must not leave a revocation committed and unannounced.
        return await asyncio.shield(commit_and_tell())

    return run


def look_up(
    method: Callable[Concatenate[R, Transaction, P], T],
) -> Callable[Concatenate[R, P], Coroutine[Any, Any, T]]:
    """A transaction that only reads, and so holds up no writer."""
    return transaction(method, read_only=True)


def tidy_name(typed: str) -> str:
    """One printable line."""
    line = " ".join(unicodedata.normalize("NFC", typed).split())
    printable = "".join(each for each in line if each.isprintable())
    return printable[:MAX_NAME_LENGTH]
