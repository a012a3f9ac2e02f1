"""Checks of the forms on offer and their blank PDFs."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from app.cli.doctor.findings import Finding, ok, problem, warning
from app.forms import FormError, load_forms
from app.forms.pdf_mapping import pdf_mapping
from app.packet import template_path
from app.resources import FORMS_DIR


def check(data_dir: Path, form_dirs: Sequence[Path]) -> Iterator[Finding]:
    try:
        forms = load_forms([FORMS_DIR, *form_dirs])
    except (FormError, OSError) as error:
        yield problem("Forms", str(error))
        return
    yield ok("Forms", ", ".join(f"{form.id} {form.version}" for form in forms.values()))
    for form in forms.values():
        if mapping := pdf_mapping(form):
            blank = f"{form.id}, edition {mapping.edition},"
            if template_path(data_dir, form):
                yield ok("Blank PDF", f"{blank} is installed.")
            else:
                remedy = f"Run: ombuds forms template {form.id}"
                yield warning("Blank PDF", f"{blank} is missing, so it is not filled in. {remedy}")
