"""Options shared by every command that opens the store.

def command(data_dir: DataDir = DEFAULT_DATA_DIR, database_url: DatabaseUrl = None): ...
"""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine
from datetime import UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, NoReturn, TypeVar

import typer

from app.resources import FORMS_DIR

if TYPE_CHECKING:
    from app.log import Store

T = TypeVar("T")

DEFAULT_DATA_DIR = Path("ombuds-data")
DEFAULT_RETENTION_DAYS = 1095


def setting(name: str, help: str, **more: Any) -> typer.models.OptionInfo:
    """An option that can also be given as an environment variable."""
    variable = "OMBUDS_" + name.upper().replace("-", "_")
    option: typer.models.OptionInfo = typer.Option(f"--{name}", envvar=variable, help=help, **more)
    return option


DataDir = Annotated[
    Path,
    setting("data-dir", "The folder for the server key and the SQLite database.", file_okay=False),
]
DatabaseUrl = Annotated[
    str | None,
    setting("database-url", "A postgresql:// address. Without it, SQLite in the data folder."),
]
FormDirs = Annotated[
    list[Path] | None,
    setting("forms", "A folder of more forms. May be repeated.", exists=True, file_okay=False),
]
PublicUrl = Annotated[str | None, setting("public-url", "The https address that people open.")]
VaultUrl = Annotated[
    str | None, setting("vault-url", "The vault's address. By default, vault.<host name>.")
]
Organisation = Annotated[
    str | None, setting("organisation", "Who runs this server, as applicants are told.")
]
RetentionDays = Annotated[
    int, setting("retention-days", "How long a shared filing is kept.", min=1, max=36500)
]


def form_path(name: str, more_folders: list[Path] | None) -> Path:
    """Where a form is, given its id, its folder or its definition file."""
    from app.forms import FormError
    from app.forms.loading.offer import form_paths

    folders = [FORMS_DIR, *(more_folders or [])]
    try:
        place = form_paths(folders).get(name, Path(name))
    except FormError as error:
        fail(error)
    if not (name and place.exists()):
        fail(f"There is no form {name} in {' or '.join(map(str, folders))}, and no such file.")
    return place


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
