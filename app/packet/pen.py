"""Measuring and drawing single lines of text in any script."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from io import BytesIO
from typing import Any

import regex
import uharfbuzz as hb
from fpdf import FPDF
from fpdf.bidi import auto_detect_base_direction
from fpdf.enums import TextDirection
from fpdf.fonts import HarfBuzzFont, TTFFont

from app.packet.document import Style
from app.packet.fonts import Typeface, base_typeface, typeface_for
from app.packet.lettering import INVISIBLE

_BASE = "base"
_MARK = regex.compile(r"\p{Mark}")
# A line may end at a hyphen, but not after one letter: "I-94" stays whole.
_WORD = regex.compile(r" *(?:\w-)?[^ -]+-*| *-+")
_GRAPHEME = regex.compile(r"\X")


class _FontInMemory(TTFFont):
    """A subset spells out the letters of someone's name, so it must not touch the disk."""

    def __init__(self, pdf: FPDF, data: bytes, family: str, style: str) -> None:
        source: Any = BytesIO(data)
        super().__init__(pdf, source, family + style, style)
        self._hbfont = HarfBuzzFont(hb.Face(data))


@dataclass(frozen=True)
class Line:
    text: str
    style: Style
    family: str
    direction: TextDirection | None  # None where the letters need no shaping

    @property
    def height(self) -> float:
        # Other scripts stack marks above and below their letters.
        return self.style.size * (1.38 if self.family == _BASE else 1.7)


class Pen:
    def __init__(self, pdf: FPDF, texts: Iterable[str]) -> None:
        """`texts` is all that will be drawn, made `drawable`."""
        self._pdf = pdf
        self._widths: dict[tuple[str, Style, str], float] = {}
        characters = set("".join(texts)) - {"\n"} | {" "}
        families: dict[Typeface, str] = {}
        self._family_of: dict[str, str] = {}
        for character in sorted(characters):
            typeface = None if INVISIBLE.match(character) else typeface_for(character)
            if typeface and typeface is not base_typeface():
                family = families.setdefault(typeface, f"script{len(families)}")
                self._family_of[character] = family

        self._add(_BASE, "", base_typeface().subset(characters))
        self._add(_BASE, "B", base_typeface().subset(characters, bold=True))
        # Each script's font takes the spaces, joiners and marks that its words are shaped with.
        shared = {c for c in characters if not c.isalnum() and c not in self._family_of}
        for typeface, family in families.items():
            own = {c for c, its_family in self._family_of.items() if its_family == family}
            self._add(family, "", typeface.subset(own | shared))
        if families:
            pdf.set_fallback_fonts([_BASE, *families.values()], exact_match=False)

    def _add(self, family: str, style: str, data: bytes) -> None:
        self._pdf.fonts[family + style] = _FontInMemory(self._pdf, data, family, style)

    def wrap(self, text: str, style: Style, width: float) -> list[Line]:
        lines: list[Line] = []
        for paragraph in text.split("\n"):
            foreign = [c for c in paragraph if c in self._family_of]
            scripts = Counter(self._family_of[c] for c in foreign if c.isalpha())
            family = scripts.most_common(1)[0][0] if scripts else _BASE
            shaped = foreign or _MARK.search(paragraph)
            direction = auto_detect_base_direction(paragraph) if shaped else None
            if not shaped:
                paragraph = INVISIBLE.sub("", paragraph)
            model = Line(paragraph, style, family, direction)
            lines += [Line(part, style, family, direction) for part in self._break(model, width)]
        return lines

    def _break(self, paragraph: Line, width: float) -> list[str]:
        lines, used = [""], 0.0
        for word in _WORD.findall(paragraph.text):
            # A word wider than the line, or a script without spaces, breaks between letters.
            fits = self._width(word, paragraph) <= width
            for piece in [word] if fits else _GRAPHEME.findall(word):
                if used and used + self._width(piece, paragraph) > width:
                    lines.append("")
                    used, piece = 0, piece.lstrip(" ")
                lines[-1] += piece
                used += self._width(piece, paragraph)
        return lines

    def _width(self, text: str, like: Line) -> float:
        key = (text, like.style, like.family)
        if key not in self._widths:
            if like.direction is None:
                widths: Any = self._pdf.fonts[_BASE + "B" * like.style.bold].cw
                self._widths[key] = sum(widths[ord(c)] for c in text) * like.style.size / 1000
            else:
                self._select(like)
                self._widths[key] = self._pdf.get_string_width(text)
        return self._widths[key]

    def _select(self, line: Line) -> None:
        bold = line.style.bold and line.family == _BASE
        self._pdf.set_font(line.family, "B" * bold, line.style.size)
        self._pdf.set_text_shaping(line.direction is not None, direction=line.direction)

    def draw(self, line: Line, x: float, top: float, width: float, right: bool = False) -> None:
        if not line.text:
            return
        self._select(line)
        self._pdf.set_text_color(*line.style.colour)
        if line.direction is None and not right:
            # Several times quicker than cell(), with the same baseline.
            self._pdf.text(x, top + line.height / 2 + line.style.size * 0.3, line.text)
        else:
            right = right or line.direction is TextDirection.RTL
            self._pdf.set_xy(x, top)
            self._pdf.cell(width, line.height, line.text, align="R" if right else "L")
