"""`ombuds keys`: the server key and the key that signs exports."""

from typing import TYPE_CHECKING

import typer

from app.cli.options import DEFAULT_DATA_DIR, DatabaseUrl, DataDir, counted, run, with_store

if TYPE_CHECKING:
    from app.log import Store

app = typer.Typer(help="Manage the server's keys.", no_args_is_help=True)


@app.command()
def rotate(data_dir: DataDir = DEFAULT_DATA_DIR, database_url: DatabaseUrl = None) -> None:
    """Replace the server key. Stop every server first; earlier backups need the old key."""
    from app.log.rotation import rotate_key

    rotation = run(rotate_key(data_dir, database_url))
    typer.echo(f"Moved {counted(rotation.rewrapped, 'value')} to a new key in {rotation.key_file}.")
    if rotation.damaged:
        typer.echo(
            f"Warning: {counted(rotation.damaged, 'value')} could not be read with the old key "
            "either. `ombuds verify` names damaged filings.",
            err=True,
        )
    typer.echo(
        "Give the new key to every server, keep a copy, and take a backup. Then destroy your "
        "copies of the old key, which makes all earlier backups unreadable."
    )


@app.command()
def fingerprint(data_dir: DataDir = DEFAULT_DATA_DIR, database_url: DatabaseUrl = None) -> None:
    """Print the fingerprint against which auditors check this server's exports."""

    async def show(store: "Store") -> None:
        typer.echo(store.fingerprint)

    with_store(data_dir, database_url, show, create=False)
