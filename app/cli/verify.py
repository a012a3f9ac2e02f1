"""`ombuds verify`: check an export, or every filing in the store."""

import re
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, NoReturn

import typer

from app.cli.options import DEFAULT_DATA_DIR, DatabaseUrl, DataDir, counted, moment, with_store

if TYPE_CHECKING:
    from app.log import Store


def _hash(typed: str | None) -> str | None:
    """A SHA-256 as it is copied from paper: in groups, over lines, in either case."""
    if typed is None:
        return None
    digits = re.sub(r"[\s:-]", "", typed).lower()
    if not re.fullmatch("[0-9a-f]{64}", digits):
        raise typer.BadParameter(f"expected 64 digits of 0-9 and a-f, got {len(digits)} characters")
    return digits


def verify(
    export: Annotated[
        Path | None,
        typer.Argument(
            exists=True, dir_okay=False, help="An export. Without it, the whole store is checked."
        ),
    ] = None,
    head: Annotated[
        str | None,
        typer.Option(callback=_hash, metavar="HASH", help="The hash on an applicant's receipt."),
    ] = None,
    fingerprint: Annotated[
        str | None,
        typer.Option(
            callback=_hash,
            metavar="HASH",
            help="The server's fingerprint, as `ombuds keys fingerprint` prints it.",
        ),
    ] = None,
    data_dir: DataDir = DEFAULT_DATA_DIR,
    database_url: DatabaseUrl = None,
) -> None:
    """Check that a history is intact. Exits with 0 only if it is."""
    receipt = bytes.fromhex(head) if head else None
    if export is not None:
        _verify_export(export, receipt, fingerprint)
    else:
        with_store(
            data_dir,
            database_url,
            lambda store: report_on_store(store, receipt, fingerprint),
            create=False,
        )


def _not_intact(*problems: object) -> NoReturn:
    for problem in problems:
        typer.echo(f"NOT INTACT: {problem}")
    raise typer.Exit(1)


def _verify_export(path: Path, head: bytes | None, fingerprint: str | None) -> None:
    from app.log import LogError
    from app.log.export import verify_export

    try:
        export = verify_export(path.read_bytes(), head, fingerprint)
    except LogError as error:
        _not_intact(error)
    typer.echo(
        f"Intact: filing {export.filing_id!r} on form {export.form_id!r}, "
        f"{counted(len(export.entries), 'event')}, exported {moment(export.exported_at)}."
    )
    typer.echo(f"Head:   {export.head.hex()}")
    typer.echo(f"Signer: {export.fingerprint}")
    if export.receipt_seq is not None:
        typer.echo(f"The receipt matches the history up to event {export.receipt_seq}.")
    if fingerprint is None:
        typer.echo("Anyone can sign a file. To check that your server did, add --fingerprint.")


async def report_on_store(
    store: "Store", head: bytes | None = None, fingerprint: str | None = None
) -> None:
    from app.log.inspection import inspect_store

    found = await inspect_store(store, head)
    if fingerprint not in (None, store.fingerprint):
        found.problems.append(f"this store's fingerprint is {store.fingerprint}")
    if found.problems:
        _not_intact(*found.problems)
    typer.echo(
        f"Intact: {counted(found.filings, 'filing')} ({found.erased} erased), "
        f"{counted(found.events, 'event')}."
    )
    if found.receipt is not None:
        filing_id, seq = found.receipt
        typer.echo(f"The receipt matches filing {filing_id} up to event {seq}.")
