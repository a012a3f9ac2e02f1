"""The `ombuds` command. Each subcommand imports what it needs when it runs."""

import typer

from app.cli import forms, keys, staff
from app.cli.backup import backup, restore
from app.cli.demo import demo
from app.cli.doctor import doctor
from app.cli.serve import serve
from app.cli.vault import vault
from app.cli.verify import verify

app = typer.Typer(
    help="Finish long conditional forms with an agent that proposes and a person who decides.",
    no_args_is_help=True,
    add_completion=False,
    # A traceback with local variables could print answers.
    pretty_exceptions_enable=False,
)
for command in (serve, demo, vault, verify, backup, restore, doctor):
    app.command()(command)
app.add_typer(forms.app, name="forms")
app.add_typer(keys.app, name="keys")
app.add_typer(staff.app, name="staff")


def main() -> None:
    app()
