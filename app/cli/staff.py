"""`ombuds staff`: who may sign in as a caseworker or an auditor."""

import time
from collections.abc import Awaitable, Callable
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TypeVar

import typer

from app.cli.addresses import origin
from app.cli.options import DEFAULT_DATA_DIR, DatabaseUrl, DataDir, fail, moment, with_store

if TYPE_CHECKING:
    from app.access import Code, Member
    from app.access.staff import Staff

T = TypeVar("T")

app = typer.Typer(help="Add and remove caseworkers and auditors.", no_args_is_help=True)

# Browsers make passkeys for localhost, but not for 127.0.0.1.
DEFAULT_PUBLIC_URL = "http://localhost:8000"


class Role(StrEnum):
    caseworker = "caseworker"
    auditor = "auditor"


Name = Annotated[str, typer.Argument(help="Their name, as applicants see it.")]
PublicUrl = Annotated[
    str,
    typer.Option(
        "--public-url",
        envvar="OMBUDS_PUBLIC_URL",
        callback=lambda address: origin(address),
        help="The address at which people reach the server.",
    ),
]


def _with_staff(
    data_dir: Path,
    database_url: str | None,
    work: Callable[["Staff", int], Awaitable[T]],
    *,
    create: bool = False,
) -> T:
    from app.access import AccessError
    from app.access.staff import Staff

    now = time.time_ns() // 1_000_000
    try:
        return with_store(
            data_dir, database_url, lambda store: work(Staff(store), now), create=create
        )
    except AccessError as error:
        fail(error.message())


def _print_link(member: "Member", code: "Code", public_url: str) -> None:
    typer.echo(
        f"Send this link to {member.name} ({member.role}). "
        f"It enrols one passkey, until {moment(code.expires_at or 0)}:"
    )
    typer.echo(f"{public_url}/staff/enrol#{code.text}")


@app.command()
def add(
    name: Name,
    role: Annotated[Role, typer.Option(case_sensitive=False, help="What they may do.")],
    public_url: PublicUrl = DEFAULT_PUBLIC_URL,
    data_dir: DataDir = DEFAULT_DATA_DIR,
    database_url: DatabaseUrl = None,
) -> None:
    """Add a member of staff and print the one-time link that enrols their passkey."""
    member, code = _with_staff(
        data_dir, database_url, lambda staff, now: staff.add(name, role.value, now), create=True
    )
    _print_link(member, code, public_url)


@app.command("list")
def list_staff(data_dir: DataDir = DEFAULT_DATA_DIR, database_url: DatabaseUrl = None) -> None:
    """List staff, past and present."""

    async def read(staff: "Staff", now: int) -> tuple[list["Member"], set[str]]:
        return await staff.members(), await staff.enrolled()

    members, enrolled = _with_staff(data_dir, database_url, read)
    if not members:
        typer.echo("There are no staff yet. Add one with: ombuds staff add NAME --role caseworker")
    width = max((len(member.name) for member in members), default=0)
    for member in members:
        state = "enrolled" if member.id in enrolled else "not enrolled"
        if member.removed_at is not None:
            state = f"removed {moment(member.removed_at)}"
        typer.echo(f"{member.name:<{width}}  {member.role:<10}  {state}")


@app.command()
def reset(
    name: Name,
    public_url: PublicUrl = DEFAULT_PUBLIC_URL,
    data_dir: DataDir = DEFAULT_DATA_DIR,
    database_url: DatabaseUrl = None,
) -> None:
    """After a lost passkey: sign them out everywhere and print a new link. Clients are kept."""
    member, code = _with_staff(data_dir, database_url, lambda staff, now: staff.reset(name, now))
    _print_link(member, code, public_url)


@app.command()
def remove(
    name: Name, data_dir: DataDir = DEFAULT_DATA_DIR, database_url: DatabaseUrl = None
) -> None:
    """End their access at once. History keeps their name."""
    member, clients = _with_staff(
        data_dir, database_url, lambda staff, now: staff.remove(name, now)
    )
    typer.echo(f"Removed {member.name}.")
    if clients:
        typer.echo(f"Shares ended: {clients}. A colleague needs to invite those clients again.")
