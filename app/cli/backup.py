"""`ombuds backup` and `ombuds restore`."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.options import (
    DEFAULT_DATA_DIR,
    DatabaseUrl,
    DataDir,
    counted,
    fail,
    moment,
    run,
    with_store,
)
from app.cli.verify import report_on_store


def backup(
    file: Annotated[Path, typer.Argument(dir_okay=False, help="The new file to write.")],
    data_dir: DataDir = DEFAULT_DATA_DIR,
    database_url: DatabaseUrl = None,
) -> None:
    """Copy everything but temporary filings to one file. The server may keep running."""
    from app.access.backups import TEMPORARY
    from app.log.backup import back_up
    from app.log.keys import key_path

    if file.exists():
        fail(f"{file} exists already. Choose a new name.")
    if not file.parent.is_dir():
        fail(f"the folder {file.parent} does not exist")
    filings = with_store(
        data_dir, database_url, lambda store: back_up(store, file, TEMPORARY), create=False
    )
    typer.echo(f"Wrote {counted(filings, 'filing')} to {file}.")
    typer.echo(f"It can be restored only with {key_path(data_dir)}. Keep a copy of that elsewhere.")


def restore(
    file: Annotated[
        Path, typer.Argument(exists=True, dir_okay=False, help="A file from `ombuds backup`.")
    ],
    revocations: Annotated[
        list[Path] | None,
        typer.Option(
            exists=True,
            dir_okay=False,
            help="A revocations.log from another data folder. May be repeated.",
        ),
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Discard the filings that are there now.")
    ] = False,
    data_dir: DataDir = DEFAULT_DATA_DIR,
    database_url: DatabaseUrl = None,
) -> None:
    """Load a backup, then erase and revoke again whatever was since. Stop the server first."""
    from app.access.backups import settle
    from app.log import backup

    restored = run(
        backup.restore(
            file, data_dir, database_url, settle, revocation_logs=revocations or (), replace=replace
        )
    )
    typer.echo(f"Restored {counted(restored.filings, 'filing')} as of {moment(restored.taken_at)}.")
    typer.echo(f"Erased again: {counted(restored.erased_again, 'filing')}.")
    if not restored.had_revocation_log:
        typer.echo(
            "Warning: no revocations.log was found, so filings deleted and devices or shares "
            "revoked since the backup may be back. If the old data folder has one, restore again "
            "with --replace --revocations FILE.",
            err=True,
        )
    typer.echo("Staff must enrol again: run `ombuds staff reset NAME` for each who should.")
    with_store(data_dir, database_url, report_on_store, create=False)
