"""Reading a blank official PDF, and making sure that it is the one the mapping describes."""

import re
from dataclasses import dataclass
from functools import lru_cache
from io import BytesIO
from pathlib import Path
from threading import Lock
from typing import Any

from pypdf import PdfReader, PdfWriter
from pypdf.errors import FileNotDecryptedError, PyPdfError

from app.forms.pdf_mapping import PdfMapping
from app.packet.contents import PacketError


@dataclass(frozen=True)
class Widget:
    """One place on a page where a box shows its value."""

    annotation: Any
    field: Any
    page: int

    def get(self, key: str, default: Any = None) -> Any:
        """An attribute of the box, which it may inherit from the fields above it."""
        node = self.annotation
        while key not in node and "/Parent" in node:
            node = node["/Parent"]
        return node[key] if key in node else default  # noqa: SIM401 (get() keeps references)

    @property
    def is_checkbox(self) -> bool:
        return bool(self.get("/FT") == "/Btn")

    @property
    def on_state(self) -> str:
        return str(next(state for state in self.annotation["/AP"]["/N"] if state != "/Off"))


def widgets_of(pdf: PdfReader | PdfWriter) -> dict[str, list[Widget]]:
    """Every box by its full name. Each button of a radio group is a box, named `group=state`."""
    widgets: dict[str, list[Widget]] = {}
    for number, page in enumerate(pdf.pages, 1):
        for reference in page.annotations or ():
            annotation = reference.get_object()
            if annotation.get("/Subtype") != "/Widget":
                continue
            field = annotation if "/T" in annotation else annotation["/Parent"]
            widget = Widget(annotation, field, number)
            name = _full_name(field)
            if widget.is_checkbox and field is not annotation:
                name += f"={widget.on_state[1:]}"
            widgets.setdefault(name, []).append(widget)
    return widgets


def _full_name(field: Any) -> str:
    return f"{_full_name(field['/Parent'])}.{field['/T']}" if "/Parent" in field else field["/T"]


def mismatches(mapping: PdfMapping, widgets: dict[str, list[Widget]]) -> list[str]:
    mapped = set(mapping.box_names())
    return [
        *(f"the PDF's box {name} is not mapped" for name in sorted(widgets.keys() - mapped)),
        *(f"the PDF has no box {name}" for name in sorted(mapped - widgets.keys())),
    ]


def _read(original: BytesIO | Path) -> PdfReader:
    reader = PdfReader(original)
    root: Any = reader.root_object
    # Viewers would show the XFA copy of the form, which stays empty, and the usage-rights
    # signature would report tampering. The scripts only ask for a viewer that has XFA.
    root.pop("/Perms", None)
    if "/AcroForm" in root:
        root["/AcroForm"].pop("/XFA", None)
        # A viewer told to redraw every box would turn a barcode into plain text.
        root["/AcroForm"].pop("/NeedAppearances", None)
    if "/Names" in root:
        root["/Names"].pop("/JavaScript", None)
    return reader


def prepare(original: BytesIO, mapping: PdfMapping) -> bytes:
    """The blank as it is kept: checked, decrypted and without XFA."""
    try:
        reader = _read(original)
        _check_edition(reader, mapping)
        _check_boxes(widgets_of(reader), mapping)
        prepared = BytesIO()
        PdfWriter(clone_from=reader).write(prepared)
    except FileNotDecryptedError:
        raise PacketError("The PDF needs a password. Use the agency's own download.") from None
    except PyPdfError as error:
        raise PacketError(f"The file is not a whole PDF ({error}).") from None
    return prepared.getvalue()


def _check_edition(reader: PdfReader, mapping: PdfMapping) -> None:
    wanted = f"{mapping.name}, edition {mapping.edition}"
    first_page = "".join(page.extract_text() for page in reader.pages[:1])
    found = re.search(mapping.edition_pattern, first_page)
    if found is None:
        raise PacketError(f"The PDF is not {wanted}: its first page does not say so.")
    if found.group(1) != mapping.edition:
        raise PacketError(f"The PDF is edition {found.group(1)}, but this form fills {wanted}.")


def _check_boxes(widgets: dict[str, list[Widget]], mapping: PdfMapping) -> None:
    if differences := mismatches(mapping, widgets):
        raise PacketError(
            f"The PDF is not the fillable {mapping.name}: {differences[0]} "
            f"({len(differences)} in all). Use the agency's own download."
        )
    for name, (widget, *_) in widgets.items():
        value = str(widget.get("/V", "")).strip()
        # Whatever is in the blank could reach every applicant.
        if value not in ("", "/Off", widget.get("/DV")):
            raise PacketError(f"The PDF is not blank: the box {name} has been filled in.")


_reading = Lock()


@lru_cache(maxsize=8)
def _parsed(path: Path, modified: int) -> PdfReader:
    return _read(path)


def fresh_copy(path: Path) -> PdfWriter:
    """A copy to write on. Parsing takes longer than copying, so each blank is parsed once."""
    with _reading:
        try:
            return PdfWriter(clone_from=_parsed(path, path.stat().st_mtime_ns))
        except (OSError, PyPdfError) as error:
            raise PacketError(f"The blank {path} cannot be read ({error}).") from None
