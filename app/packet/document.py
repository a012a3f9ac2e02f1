"""A document as rows of text, before it is laid out on pages."""

from dataclasses import dataclass

Colour = tuple[int, int, int]

INK: Colour = (22, 27, 34)
GREY: Colour = (78, 86, 97)
NAVY: Colour = (20, 58, 98)
RED: Colour = (150, 28, 20)
RULE: Colour = (205, 211, 218)
PALE_GREY: Colour = (241, 244, 247)
PALE_RED: Colour = (253, 238, 235)


@dataclass(frozen=True)
class Style:
    size: float
    bold: bool = False
    colour: Colour = INK


TITLE = Style(19, bold=True, colour=NAVY)
HEADING = Style(13, bold=True, colour=NAVY)
SUBHEADING = Style(10.5, bold=True, colour=NAVY)
BODY = Style(10)
STRONG = Style(10, bold=True)
LABEL = Style(9, colour=GREY)
SMALL = Style(8, colour=GREY)
ALERT = Style(10, bold=True, colour=RED)
WARNING = Style(9, colour=RED)

Paragraph = tuple[str, Style]


@dataclass(frozen=True)
class Cell:
    share: float  # of the row's width
    paragraphs: list[Paragraph]


@dataclass(frozen=True)
class Row:
    cells: list[Cell]
    space_before: float = 0
    padding: float = 2
    rule: Colour | None = None  # drawn below
    fill: Colour | None = None
    checkbox: bool = False  # an empty square at the left, to tick in ink
    keep_with_next: bool = False


@dataclass(frozen=True)
class Leaflet:
    """Rows that start on a new page and number their pages by themselves."""

    rows: list[Row]
    footer: str


@dataclass(frozen=True)
class Document:
    title: str
    language: str
    leaflets: list[Leaflet]
