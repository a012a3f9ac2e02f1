"""`ombuds forms`: check, export and try forms without a server."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, date, datetime
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from app.cli.new_form import new
from app.cli.options import FormDirs, counted, fail, form_path
from app.cli.template import template
from app.resources import FORMS_DIR

if TYPE_CHECKING:
    from app.forms import Form
    from app.forms.checks import Findings

app = typer.Typer(help="Check, export and try forms.", no_args_is_help=True)

_FORM_HELP = "A form's id, its folder, or a definition file."
FormName = Annotated[str, typer.Argument(metavar="FORM", help=_FORM_HELP)]
Language = Annotated[str, typer.Option(help="The language of the messages.")]
Today = Annotated[
    datetime | None,
    typer.Option(formats=["%Y-%m-%d"], help="The day to take as today, if it is another."),
]


class Profile(StrEnum):
    LIVE = "live"
    ON_SUBMIT = "on-submit"
    ON_DEMAND = "on-demand"
    OFF = "off"


@app.command()
def check(
    form: Annotated[
        str | None, typer.Argument(help=f"{_FORM_HELP} Without it, every form.")
    ] = None,
    today: Today = None,
    forms: FormDirs = None,
) -> None:
    """Find a form's mistakes, each with its file and place. Exits with 1 if there is an error."""
    failed = False
    for name, path in _to_check(form, forms).items():
        errors, warnings = _findings(path, _day(today))
        for severity, faults in (("error", errors), ("warning", warnings)):
            for fault in faults:
                typer.echo(f"{severity}: {fault}")
        verdict = counted(len(errors), "error") if errors else "ok"
        typer.echo(f"{name}: {verdict}" + f", {counted(len(warnings), 'warning')}" * bool(warnings))
        failed = failed or bool(errors)
    raise typer.Exit(int(failed))


def _to_check(form: str | None, folders: list[Path] | None) -> dict[str, Path]:
    from app.forms import FormError
    from app.forms.loading.offer import form_paths, is_one_form

    try:
        if form is None:
            return form_paths([FORMS_DIR, *(folders or [])])
        path = form_path(form, folders)
        several = form_paths([path]) if path.is_dir() and not is_one_form(path) else None
    except FormError as error:
        fail(error)
    return several or {form: path}


def _findings(path: Path, today: date) -> "Findings":
    from app.forms import FormError, load_form
    from app.forms.checks import Findings, check_form
    from app.packet.check import check_pdf_mapping, declare_packet_texts

    try:
        form = load_form(path)
    except FormError as error:
        return Findings(list(error.faults), [])
    declare_packet_texts(form)
    findings = check_form(form, today)
    findings.errors.extend(map(form.sources.locate_told, check_pdf_mapping(form)))
    return findings


@app.command()
def export(form: FormName, forms: FormDirs = None) -> None:
    """Print a form as one plain Formspec definition in JSON."""
    with _opened(form, forms) as loaded:
        _print(loaded.exported())


@app.command()
def evaluate(
    form: FormName,
    answers: Annotated[
        Path,
        typer.Argument(
            help="A Formspec response, nested data, or an object keyed by path or by bare key."
        ),
    ],
    today: Today = None,
    profile: Annotated[Profile, typer.Option(help="Which rules to run.")] = Profile.ON_SUBMIT,
    language: Language = "en",
    response: Annotated[
        bool, typer.Option("--response", help="Print a Formspec Response instead.")
    ] = False,
    forms: FormDirs = None,
) -> None:
    """Validate a file of answers, and print the results with the filing window and the fee."""
    from msgspec import to_builtins

    from app.forms import AnswersError, response_of, validation_report
    from app.forms.guidance import Adviser
    from app.forms.loading.documents import read_document
    from app.forms.response import evaluation_of

    with _opened(form, forms) as loaded:
        ignored: list[str] = []
        try:
            evaluation = evaluation_of(loaded, read_document(answers), _day(today), ignored)
        except AnswersError as error:
            fail(f"{answers}: {error}")
        for words in (*loaded.unsupported, *(f"The form has no question {k}." for k in ignored)):
            typer.echo(f"Warning: {words}", err=True)
        now = datetime.now(UTC).isoformat(timespec="seconds")
        if response:
            _print(response_of(evaluation, now, "completed", language=language))
            return
        report = validation_report(evaluation, now, profile.value, language)
        advice = Adviser.of(loaded).advise(evaluation, language)
        _print(
            {
                "valid": report["valid"],
                "results": report["results"],
                "data": evaluation.data(),
                **{key: to_builtins(getattr(advice, key)) for key in ("window", "fee", "notices")},
            }
        )


@app.command()
def find(
    form: FormName,
    words: Annotated[str, typer.Argument(help="The situation, in everyday words.")],
    language: Language = "en",
    forms: FormDirs = None,
) -> None:
    """Ask a form's finder which choice fits a description."""
    from app.forms.finder import Finder

    with _opened(form, forms) as loaded:
        finder = Finder.of(loaded) or fail(f"The form {loaded.id} has no finder.")
        _print(finder.find(words, language))


@app.command()
def strings(
    form: FormName,
    missing: Annotated[
        str | None, typer.Option(metavar="LANGUAGE", help="Only those that this language lacks.")
    ] = None,
    forms: FormDirs = None,
) -> None:
    """Print each translatable key with its text, ready to be a locale document's `strings`."""
    from app.forms.checks import translatable, untranslated
    from app.packet.check import declare_packet_texts

    with _opened(form, forms) as loaded:
        declare_packet_texts(loaded)
        _print(untranslated(loaded, missing) if missing else translatable(loaded))


app.command()(new)
app.command()(template)


@contextmanager
def _opened(name: str, folders: list[Path] | None) -> Iterator["Form"]:
    from app.forms import FormError, load_form
    from app.forms.finder import FinderError
    from app.forms.guidance import GuidanceError

    try:
        yield load_form(form_path(name, folders))
    except (FormError, FinderError, GuidanceError) as error:
        fail(error)


def _day(chosen: datetime | None) -> date:
    return (chosen or datetime.now().astimezone()).date()


def _print(document: object) -> None:
    typer.echo(json.dumps(document, indent=2, ensure_ascii=False).encode(errors="backslashreplace"))
