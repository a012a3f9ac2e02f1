"""A font for every character: the packaged Noto fonts first, then those on this computer."""

import os
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path

import uharfbuzz as hb

_PACKAGED = Path(str(files("manimgx_fonts")))
_BASE = "NotoSans[wght].ttf"
_SYSTEM_FOLDERS = (
    "/usr/share/fonts",
    "/usr/local/share/fonts",
    "~/.local/share/fonts",
    "/Library/Fonts",
    "/System/Library/Fonts",
    "C:/Windows/Fonts",
)
_BOLD_WEIGHT, _REGULAR_WEIGHT = 650, 400
_SHAPED_SCRIPTS, _BLOCK = range(0x0590, 0x1D00), 128


@dataclass(frozen=True, eq=False)
class Typeface:
    font: hb.Font

    @classmethod
    def load(cls, path: Path) -> "Typeface":
        return cls(hb.Font(hb.Face(hb.Blob.from_file_path(path))))

    def has(self, character: str) -> bool:
        return bool(self.font.get_nominal_glyph(ord(character)))

    def subset(self, characters: Iterable[str], bold: bool = False) -> bytes:
        """A font file of just these characters, which is far quicker to embed than the whole."""
        face = self.font.face
        wanted = hb.SubsetInput()
        wanted.unicode_set.update(_needed_to_shape(characters))
        wanted.flags = hb.SubsetFlags.NO_HINTING | hb.SubsetFlags.NOTDEF_OUTLINE
        if face.has_var_data:
            wanted.pin_all_axes_to_default(face)
            wanted.pin_axis_location(face, "wght", _BOLD_WEIGHT if bold else _REGULAR_WEIGHT)
        return bytes(wanted.subset(face).blob.data)


def _needed_to_shape(characters: Iterable[str]) -> set[int]:
    """Shaping builds some letters from others: Thai ำ from two signs, Khmer ៅ with េ before it."""
    text = "".join(characters)
    codes = set(map(ord, text + unicodedata.normalize("NFD", text)))
    blocks = {code - code % _BLOCK for code in codes if code in _SHAPED_SCRIPTS}
    return codes.union(*(range(start, start + _BLOCK) for start in blocks))


@cache
def base_typeface() -> Typeface:
    """Latin, Greek and Cyrillic."""
    return Typeface.load(_PACKAGED / _BASE)


@cache
def _packaged() -> tuple[Typeface, ...]:
    paths = sorted(_PACKAGED.glob("*.ttf"), key=_preference)
    return tuple(Typeface.load(path) for path in paths if path.name != _BASE)


@cache
def _installed(folders: tuple[str, ...]) -> tuple[Typeface, ...]:
    paths = [
        path
        for folder in folders
        for path in Path(folder).expanduser().rglob("*")
        # A last-resort font has a placeholder box for every character.
        if path.suffix.lower() in (".ttf", ".otf", ".ttc")
        and "lastresort" not in path.name.lower()
        and os.access(path, os.R_OK)
    ]
    typefaces = map(Typeface.load, sorted(paths, key=_preference))
    return tuple(typeface for typeface in typefaces if _has_plain_outlines(typeface.font.face))


def _has_plain_outlines(face: hb.Face) -> bool:
    tables = set(face.table_tags)
    # Fonts that shape with Apple's `morx` table lose it when they are subset.
    return bool(tables & {"glyf", "CFF "}) and not tables & {"COLR", "CBDT", "sbix", "SVG ", "morx"}


def _preference(path: Path) -> tuple[bool, bool, str]:
    styled = any(word in path.stem for word in ("Bold", "Italic", "Oblique", "Light", "Thin"))
    return styled, not path.name.startswith("NotoSans"), path.name


def _candidates() -> Iterator[Typeface]:
    yield from _packaged()
    chosen = os.environ.get("OMBUDS_FONT_DIRS")
    folders = _SYSTEM_FOLDERS if chosen is None else tuple(filter(None, chosen.split(os.pathsep)))
    yield from _installed(folders)


def typeface_for(character: str) -> Typeface | None:
    if base_typeface().has(character):
        return base_typeface()
    return next((typeface for typeface in _candidates() if typeface.has(character)), None)
