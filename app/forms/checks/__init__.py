"""Mistakes that a form can have and still load. Those that stop it loading are FormErrors."""

from collections.abc import Iterator
from datetime import date
from typing import NamedTuple

from app.forms.checks.branches import unasked_reads
from app.forms.checks.dead_ends import dead_ends
from app.forms.checks.examples import invalid_examples
from app.forms.checks.guessing import guessable_answers
from app.forms.checks.hidden import leaking_branches
from app.forms.checks.slips import misspelt_properties, repeated_keys, unknown_options
from app.forms.checks.strings import missing_strings, stray_strings, translatable, untranslated
from app.forms.errors import Fault, FormError, Place
from app.forms.finder import Finder, FinderError
from app.forms.form import Form
from app.forms.guidance import Adviser, GuidanceError
from app.forms.migration import migration_faults, migrations_of

__all__ = ["Findings", "check_form", "translatable", "untranslated"]


class Findings(NamedTuple):
    errors: list[Fault]
    warnings: list[Fault]


def check_form(form: Form, today: date) -> Findings:
    """What Formspec allows but we do not is an error only in a form that has `x-ombuds`."""
    errors = [*repeated_keys(form), *_broken_extras(form), *invalid_examples(form, today)]
    errors += _broken_migrations(form)
    doubts = [
        *misspelt_properties(form),
        *unknown_options(form),
        *dead_ends(form),
        *unasked_reads(form, today),
        *missing_strings(form),
    ]
    warnings = [Fault(form.sources.main, "", words) for words in form.unsupported]
    if form.extension:
        errors += [*doubts, *leaking_branches(form)]
        warnings += [*stray_strings(form), *guessable_answers(form)]
    else:
        warnings += doubts
    return Findings(list(dict.fromkeys(errors)), list(dict.fromkeys(warnings)))


def _broken_extras(form: Form) -> Iterator[Fault]:
    try:
        Adviser.of(form)
    except GuidanceError as error:
        yield form.sources.locate_told(str(error))
    try:
        if finder := Finder.of(form):
            finder.find("")
    except FinderError as error:
        yield form.sources.locate_told(f"x-ombuds.finder: {error}")


def _broken_migrations(form: Form) -> Iterator[Fault]:
    try:
        migrations = migrations_of(form)
    except FormError as error:
        yield from error.faults
        return
    for version, migration in migrations.items():
        place = Place(form.definition["migrations"], f"from.{version}")
        for cause in migration_faults(form, migration):
            yield form.sources.locate(place, cause)
