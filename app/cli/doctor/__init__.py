"""`ombuds doctor`: check each step of setting up a server, and say how to put it right."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.addresses import origins
from app.cli.options import (
    DEFAULT_DATA_DIR,
    DEFAULT_RETENTION_DAYS,
    DatabaseUrl,
    DataDir,
    FormDirs,
    Organisation,
    PublicUrl,
    RetentionDays,
    VaultUrl,
    counted,
    run,
)


def doctor(
    data_dir: DataDir = DEFAULT_DATA_DIR,
    database_url: DatabaseUrl = None,
    forms: FormDirs = None,
    public_url: PublicUrl = None,
    vault_url: VaultUrl = None,
    organisation: Organisation = None,
    retention_days: RetentionDays = DEFAULT_RETENTION_DAYS,
    key_copy: Annotated[
        typer.FileText | None,
        typer.Option(
            encoding="utf-8-sig",
            errors="replace",
            help="Check your copy of the server key. With -, it is read from standard input.",
        ),
    ] = None,
    backup: Annotated[
        Path | None,
        typer.Option(exists=True, dir_okay=False, help="Rehearse restoring this backup."),
    ] = None,
) -> None:
    """Check a server's set-up. Give it the server's own options. Exits with 1 on a problem."""
    from app.cli.doctor import data, offer, site

    addresses = origins(public_url, vault_url) if public_url else None
    findings = [
        *site.check(addresses, (organisation or "").strip(), retention_days),
        *offer.check(data_dir, forms or []),
        *run(data.check(data_dir, database_url, key_copy.read() if key_copy else None, backup)),
    ]
    for finding in findings:
        typer.echo(f"{finding.verdict:<8}{finding.topic}: {finding.text}")
    problems, warnings = (
        sum(finding.verdict == verdict for finding in findings)
        for verdict in ("PROBLEM", "warning")
    )
    typer.echo(f"\n{counted(problems, 'problem')}, {counted(warnings, 'warning')}.")
    raise typer.Exit(1 if problems else 0)
