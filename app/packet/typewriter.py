"""Writing on an official PDF in Courier, whose equal widths make "does it fit?" exact.

pypdf can draw a box's value too, but it cuts off what is too long and ignores the cells of
a comb box.
"""

from collections.abc import Iterable
from typing import NamedTuple

from pypdf import PdfWriter
from pypdf.generic import (
    ArrayObject,
    DecodedStreamObject,
    DictionaryObject,
    FloatObject,
    NameObject,
    PdfObject,
    TextStringObject,
)

from app.forms.spelling import PRINT_ENCODING
from app.packet.blank import Widget

SIZES = (10, 9, 8, 7)  # points: the first that fits is used
PARAGRAPH_SIZE = 9
_ADVANCE = 0.6  # Courier's width, in ems
_PADDING = 2
_COMB_FLAG = 1 << 24
_FONT = "/OmbudsCourier"


class Typed(NamedTuple):
    x: float
    y: float
    size: float
    text: str


def columns(width: float, size: float) -> int:
    return int(width / (size * _ADVANCE) + 0.01)


def take_line(text: str, width: int) -> tuple[str, str]:
    """The first line of `text` and the rest. Only a word longer than a line is split."""
    paragraph = text.partition("\n")[0]
    if len(paragraph) <= width:
        return paragraph, text[len(paragraph) + 1 :]
    end = max(paragraph.rfind(" ", 0, width + 1), paragraph.rfind("-", 0, width) + 1)
    end = end if end > 0 else width
    return paragraph[:end].rstrip(), text[end:].lstrip(" ")


def take_lines(text: str, width: int, most: int) -> tuple[list[str], str]:
    lines: list[str] = []
    while text and len(lines) < most:
        line, text = take_line(text, width)
        lines.append(line)
    return lines, text


def _extent(widget: Widget) -> tuple[float, float]:
    left, bottom, right, top = map(float, widget.annotation["/Rect"])
    return abs(right - left), abs(top - bottom)


def _columns_in(widget: Widget, size: float) -> int:
    return columns(_extent(widget)[0] - 2 * _PADDING, size)


def capacity(widget: Widget) -> int:
    """How many characters a one-line box can show."""
    room = _columns_in(widget, SIZES[-1])
    return min(room, int(widget.get("/MaxLen", room)))


def paragraph_capacity(widget: Widget, line_height: float) -> tuple[int, int]:
    """The columns and lines of a box for paragraphs."""
    return _columns_in(widget, PARAGRAPH_SIZE), int(_extent(widget)[1] / line_height + 0.01)


def _dictionary(**entries: PdfObject | str) -> DictionaryObject:
    return DictionaryObject(
        {
            NameObject(f"/{key}"): value if isinstance(value, PdfObject) else NameObject(value)
            for key, value in entries.items()
        }
    )


class Typewriter:
    def __init__(self, pdf: PdfWriter) -> None:
        self._pdf = pdf
        font = pdf._add_object(
            _dictionary(
                Type="/Font",
                Subtype="/Type1",
                BaseFont="/Courier-Bold",
                Encoding="/WinAnsiEncoding",
            )
        )
        self._resources = _dictionary(Font=DictionaryObject({NameObject(_FONT): font}))
        # A viewer looks here for the font when someone edits a box.
        node = pdf.root_object
        for key in ("/AcroForm", "/DR", "/Font"):
            node = node.setdefault(NameObject(key), DictionaryObject()).get_object()
        node[NameObject(_FONT)] = font

    def tick(self, widget: Widget) -> None:
        state = NameObject(widget.on_state)
        widget.annotation[NameObject("/AS")] = widget.field[NameObject("/V")] = state

    def write_line(self, widget: Widget, text: str) -> None:
        """Fill a one-line box with text that is within its `capacity`."""
        width, height = _extent(widget)
        size = next(size for size in SIZES if len(text) <= _columns_in(widget, size))
        advance, baseline = size * _ADVANCE, height / 2 - size * 0.3
        if widget.get("/Ff", 0) & _COMB_FLAG and widget.get("/MaxLen"):
            cell = width / widget.get("/MaxLen")
            typed = [
                Typed(cell * index + (cell - advance) / 2, baseline, size, character)
                for index, character in enumerate(text)
            ]
        else:
            spare = width - 2 * _PADDING - len(text) * advance
            # /Q is 0, 1 or 2: left, centred or right.
            typed = [Typed(_PADDING + spare * widget.get("/Q", 0) / 2, baseline, size, text)]
        self._offer(widget, text)
        self._show(widget, text, size, typed)

    def write_lines(self, widget: Widget, lines: list[str], line_height: float) -> None:
        top = _extent(widget)[1] + (line_height - PARAGRAPH_SIZE * 0.6) / 2
        typed = [
            Typed(_PADDING, top - number * line_height, PARAGRAPH_SIZE, line)
            for number, line in enumerate(lines, 1)
        ]
        self._show(widget, "\r".join(lines), PARAGRAPH_SIZE, typed)

    def add_sheet(self, width: float, height: float, typed: Iterable[Typed]) -> None:
        page = self._pdf.add_blank_page(width, height)
        page[NameObject("/Resources")] = self._resources
        page[NameObject("/Contents")] = self._pdf._add_object(_stream(typed))

    def _offer(self, widget: Widget, text: str) -> None:
        """Add the text to a drop-down's list: some viewers hide a value that is not in it."""
        options = widget.get("/Opt")
        if options and not any(
            text in (option if isinstance(option, list) else [option]) for option in options
        ):
            options.append(TextStringObject(text))

    def _show(self, widget: Widget, value: str, size: float, typed: list[Typed]) -> None:
        appearance = _stream(typed)
        bounds = ArrayObject(map(FloatObject, (0, 0, *_extent(widget))))
        appearance.update(
            _dictionary(Type="/XObject", Subtype="/Form", BBox=bounds, Resources=self._resources)
        )
        widget.field[NameObject("/V")] = TextStringObject(value)
        widget.annotation.update(
            _dictionary(
                AP=_dictionary(N=self._pdf._add_object(appearance)),
                DA=TextStringObject(f"{_FONT} {size} Tf 0 g"),
            )
        )


def _stream(typed: Iterable[Typed]) -> DecodedStreamObject:
    # Hexadecimal strings need no escaping, so no answer can be read as an instruction to draw.
    stream = DecodedStreamObject()
    stream.set_data(
        "\n".join(
            f"BT 0 g {_FONT} {size} Tf {x:.2f} {y:.2f} Td "
            f"<{text.encode(PRINT_ENCODING).hex()}> Tj ET"
            for x, y, size, text in typed
        ).encode()
    )
    return stream
