"""`ombuds forms new`: a small working form for an author to build on."""

import re
import shlex
from pathlib import Path
from typing import Annotated

import typer

from app.cli.options import fail
from app.resources import FORMS_DIR

_STARTER = Path(__file__).with_name("starter")
_ID = re.compile(r"[a-z0-9][a-z0-9-]{0,59}")


def new(
    form_id: Annotated[str, typer.Argument(metavar="ID", help="For example, garden-plot.")],
    forms: Annotated[Path, typer.Option(file_okay=False, help="The folder to make it in.")] = Path(
        "forms"
    ),
) -> None:
    """Make a folder with a small working form in it."""
    if not _ID.fullmatch(form_id):
        fail("An id is up to 60 lowercase letters, digits and hyphens, such as garden-plot.")
    folder = forms / form_id
    if folder.exists():
        fail(f"{folder} exists already, and was left as it is.")
    if (FORMS_DIR / form_id).exists():
        fail(f"{form_id} is the id of a form that comes with Ombuds. Choose another.")

    title = form_id.replace("-", " ").capitalize()
    try:
        for source in _STARTER.rglob("*.yaml"):
            text = source.read_text("utf-8").replace("FORM_ID", form_id)
            file = folder / source.relative_to(_STARTER)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text.replace("FORM_TITLE", title), "utf-8")
    except OSError as error:
        fail(f"{folder} cannot be made: {error.strerror}")
    typer.echo(f"Made {folder}")
    typer.echo(f"Check it:   {shlex.join(['ombuds', 'forms', 'check', str(folder)])}")
    typer.echo(f"Preview it: {shlex.join(['ombuds', 'serve', '--forms', str(forms), '--reload'])}")
