"""Where a form's blank official PDF is kept, and installing one."""

from __future__ import annotations

import re
from io import BytesIO
from pathlib import Path
from typing import TYPE_CHECKING

from app.forms.pdf_mapping import PdfMapping, pdf_mapping
from app.packet.contents import PacketError

if TYPE_CHECKING:
    from app.forms import Form

MAX_BLANK_BYTES = 30_000_000


def _place(data_dir: Path, form: Form, mapping: PdfMapping) -> Path:
    # The edition is in the name, so a form's next edition is never filled onto the old blank.
    edition = re.sub(r"\W+", "-", mapping.edition)
    return data_dir / "templates" / f"{form.id}-{edition}.pdf"


def template_path(data_dir: Path, form: Form) -> Path | None:
    """The installed blank for this edition of the form, if there is one."""
    mapping = pdf_mapping(form)
    path = _place(data_dir, form, mapping) if mapping else None
    return path if path and path.is_file() else None


def required_mapping(form: Form) -> PdfMapping:
    mapping = pdf_mapping(form)
    if mapping is None:
        raise PacketError(f"The form {form.id} has no official PDF to fill.")
    return mapping


def install_template(data_dir: Path, form: Form, original: bytes) -> Path:
    """Check that `original` is the edition that the form maps, and keep it ready to fill."""
    from app.packet.blank import prepare

    mapping = required_mapping(form)
    if len(original) > MAX_BLANK_BYTES:
        raise PacketError(f"The file is over {MAX_BLANK_BYTES // 10**6} MB: not a blank form.")
    prepared = prepare(BytesIO(original), mapping)
    path = _place(data_dir, form, mapping)
    path.parent.mkdir(parents=True, exist_ok=True)
    # A running server must never read half a file.
    partial = path.with_suffix(".partial")
    partial.write_bytes(prepared)
    partial.replace(path)
    return path
