"""Laying a document's rows out on US Letter pages. No row is ever cut: it continues."""

from dataclasses import dataclass, replace

from fpdf import FPDF

from app.messages import say
from app.packet.document import INK, SMALL, Document, Row
from app.packet.lettering import drawable
from app.packet.pen import Line, Pen

_LEFT, _WIDTH, _TOP, _BOTTOM = 54, 504, 50, 730
_FOOTER_TOP, _PAGE_NUMBER_WIDTH = 742, 80
_GUTTER = 10
_INSET = 9
_CHECKBOX = 9
# A row up to this tall moves to the next page whole.
_UNSPLIT_HEIGHT = 170


@dataclass(frozen=True)
class _Column:
    x: float
    width: float
    lines: list[Line]


@dataclass(frozen=True)
class _Measured:
    row: Row
    columns: list[_Column]

    @property
    def height(self) -> float:
        tallest = max(sum(line.height for line in column.lines) for column in self.columns)
        return tallest + 2 * self.row.padding


_Page = list[tuple[float, _Measured]]


def typeset(document: Document) -> bytes:
    pdf = FPDF(unit="pt", format="letter")
    pdf.set_auto_page_break(False)
    pdf.alias_nb_pages(None)  # type: ignore[arg-type]  # or an answer's "{nb}" becomes a number
    pdf.c_margin = 0
    pdf.set_title(document.title)
    pdf.set_lang(document.language)

    continued = say("packet.continued", document.language)
    texts = [continued, say("packet.page", document.language, number="0123456789", total="")]
    for leaflet in document.leaflets:
        texts.append(leaflet.footer)
        texts += [text for row in leaflet.rows for cell in row.cells for text, _ in cell.paragraphs]
    pen = Pen(pdf, map(drawable, texts))

    for leaflet in document.leaflets:
        measured = [_measure(row, pen) for row in leaflet.rows]
        pages = _paginate(measured, pen.wrap(continued, SMALL, _WIDTH))
        footer = pen.wrap(drawable(leaflet.footer), SMALL, _WIDTH - _PAGE_NUMBER_WIDTH)
        for number, page in enumerate(pages, 1):
            pdf.add_page()
            for top, row in page:
                _draw(row, top, pdf, pen)
            _draw_lines(_Column(_LEFT, _WIDTH - _PAGE_NUMBER_WIDTH, footer), _FOOTER_TOP, pen)
            label = say("packet.page", document.language, number=number, total=len(pages))
            pen.draw(pen.wrap(label, SMALL, _WIDTH)[0], _LEFT, _FOOTER_TOP, _WIDTH, right=True)
    return bytes(pdf.output())


def _measure(row: Row, pen: Pen) -> _Measured:
    left = _INSET if row.fill else 2 * _CHECKBOX if row.checkbox else 0
    room = _WIDTH - left - (_INSET if row.fill else 0)
    x: float = _LEFT + left
    columns = []
    for cell in row.cells:
        width = cell.share * room - (0 if cell is row.cells[-1] else _GUTTER)
        lines = [
            line
            for text, style in cell.paragraphs
            if text
            for line in pen.wrap(drawable(text), style, width)
        ]
        columns.append(_Column(x, width, lines))
        x += cell.share * room
    return _Measured(row, columns)


def _paginate(rows: list[_Measured], continued: list[Line]) -> list[_Page]:
    pages: list[_Page] = [[]]
    y: float = _TOP
    for index, row in enumerate(rows):
        if pages[-1]:
            y += row.row.space_before
            if y + _height_to_start(rows, index) > _BOTTOM:
                pages.append([])
                y = _TOP
        while y + row.height > _BOTTOM:
            head, row = _split(row, _BOTTOM - y, continued)
            pages[-1].append((y, head))
            pages.append([])
            y = _TOP
        pages[-1].append((y, row))
        y += row.height
    return pages


def _height_to_start(rows: list[_Measured], index: int) -> float:
    """The room that a row needs on a page: a heading needs some for what follows it too."""
    height = min(rows[index].height, _UNSPLIT_HEIGHT)
    if rows[index].row.keep_with_next and index + 1 < len(rows):
        height += rows[index + 1].row.space_before + _height_to_start(rows, index + 1)
    return height


def _split(row: _Measured, room: float, continued: list[Line]) -> tuple[_Measured, _Measured]:
    heads, tails = [], []
    for column in row.columns:
        used, count = 2 * row.row.padding, 0
        while count < len(column.lines) and used + column.lines[count].height <= room:
            used += column.lines[count].height
            count += 1
        rest = column.lines[count:]
        # A short cell is the label of the long one, so the next page repeats it.
        label = column.lines if used < _UNSPLIT_HEIGHT / 2 else []
        heads.append(replace(column, lines=column.lines[:count]))
        tails.append(replace(column, lines=continued + rest if rest else label))
    return _Measured(replace(row.row, rule=None), heads), _Measured(row.row, tails)


def _draw(measured: _Measured, top: float, pdf: FPDF, pen: Pen) -> None:
    row, bottom = measured.row, top + measured.height
    if row.fill:
        pdf.set_fill_color(*row.fill)
        pdf.rect(_LEFT, top, _WIDTH, measured.height, style="F")
    if row.rule:
        pdf.set_draw_color(*row.rule)
        pdf.line(_LEFT, bottom, _LEFT + _WIDTH, bottom)
    if row.checkbox:
        pdf.set_draw_color(*INK)
        pdf.rect(_LEFT, top + row.padding + 2, _CHECKBOX, _CHECKBOX)
    for column in measured.columns:
        _draw_lines(column, top + row.padding, pen)


def _draw_lines(column: _Column, top: float, pen: Pen) -> None:
    for line in column.lines:
        pen.draw(line, column.x, top, column.width)
        top += line.height
