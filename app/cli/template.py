"""`ombuds forms template`: install the blank official PDF that packets fill."""

from pathlib import Path
from typing import Annotated

import typer

from app.cli.options import DEFAULT_DATA_DIR, DataDir, FormDirs, fail, form_path

DOWNLOAD_TIMEOUT_SECONDS = 30


def template(
    form: Annotated[str, typer.Argument(help="A form's id or folder.")],
    file: Annotated[
        Path | None,
        typer.Argument(
            exists=True,
            dir_okay=False,
            help="The agency's blank PDF. Without it, it is downloaded from the form's address.",
        ),
    ] = None,
    data_dir: DataDir = DEFAULT_DATA_DIR,
    forms: FormDirs = None,
) -> None:
    """Install a form's blank official PDF, so that packets include it filled in."""
    import logging

    from msgspec import ValidationError

    from app.forms import FormError, load_form
    from app.packet import PacketError
    from app.packet.template import MAX_BLANK_BYTES, install_template, required_mapping

    # pypdf narrates its attempts to read a wrong file; the refusal below says it once.
    logging.getLogger("pypdf").setLevel(logging.ERROR)
    try:
        chosen = load_form(form_path(form, forms))
        mapping = required_mapping(chosen)
        if file:
            with file.open("rb") as opened:
                original = opened.read(MAX_BLANK_BYTES + 1)
        else:
            original = _download(mapping.url, form, MAX_BLANK_BYTES + 1)
        path = install_template(data_dir, chosen, original)
    except (FormError, PacketError, ValidationError, OSError) as error:
        fail(error)
    typer.echo(f"Installed {mapping.name}, edition {mapping.edition}, as {path}")


def _download(url: str | None, form: str, most_bytes: int) -> bytes:
    from http.client import HTTPException
    from urllib.request import Request, urlopen

    by_hand = f"Save the blank PDF yourself, then run: ombuds forms template {form} FILE"
    if not url or not url.startswith(("https://", "http://")):
        fail(f"The form gives no web address for its PDF. {by_hand}")
    typer.echo(f"Downloading {url}")
    try:
        request = Request(url, headers={"User-Agent": "ombuds", "Accept": "application/pdf"})
        with urlopen(request, timeout=DOWNLOAD_TIMEOUT_SECONDS) as response:
            return bytes(response.read(most_bytes))
    except (OSError, HTTPException) as error:
        fail(f"Could not download {url} ({error}). {by_hand}")
