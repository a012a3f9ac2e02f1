"""Options shared by every command that opens the store.

def command(data_dir: DataDir = DEFAULT_DATA_DIR, database_url: DatabaseUrl = None): ...
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn, TypeVar

import typer

if TYPE_CHECKING:
    from app.log import Store

T = TypeVar("T")

DEFAULT_DATA_DIR = Path("ombuds-data")

DataDir = Annotated[
    Path,
    typer.Option(
        "--data-dir",
        envvar="OMBUDS_DATA_DIR",
        file_okay=False,
        help="The folder for the server key and the SQLite database.",
    ),
]
DatabaseUrl = Annotated[
    str | None,
    typer.Option(
        "--database-url",
        envvar="OMBUDS_DATABASE_URL",
        help="A postgresql:// address. Without it, SQLite in the data folder is used.",
    ),
]


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def moment(milliseconds: int) -> str:
    return f"{datetime.fromtimestamp(milliseconds / 1000, UTC):%Y-%m-%d %H:%M} UTC"


def fail(cause: object) -> NoReturn:
    typer.echo(f"Error: {cause}", err=True)
    raise typer.Exit(1)


def run(work: Coroutine[Any, Any, T]) -> T:
    """Run a command's work, turning the store's errors into one line and exit status 1."""
    from app.log import LogError

    try:
        return asyncio.run(work)
    except (LogError, OSError) as error:
        fail(error)


def with_store(
    data_dir: Path,
    database_url: str | None,
    work: Callable[["Store"], Awaitable[T]],
    *,
    create: bool = True,
) -> T:
    """Run `work` on the store, beside any server that is using it."""
    from app.log import Store

    async def opened() -> T:
        async with await Store.open(data_dir, database_url, serving=False, create=create) as store:
            return await work(store)

    return run(opened())
