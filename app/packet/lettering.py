"""Making any text safe to draw: every character is printed, or visibly named by its code."""

import unicodedata

import regex

from app.packet.fonts import typeface_for

# These steer how letters join or which way they run. They have no shape of their own.
INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_JOINERS = "\u200c\u200d"


def _tidy(text: str) -> str:
    text = "\n".join(unicodedata.normalize("NFC", text).splitlines())
    text = INVISIBLE.sub(lambda found: found.group() if found.group() in _JOINERS else "", text)
    return str(regex.sub(r"[^\S\n]", " ", text))


def unprintable(text: str) -> set[str]:
    """The characters that no font here has."""
    return {
        character
        for character in set(_tidy(text)) - set("\n" + _JOINERS)
        # What a font draws for a private or control code says nothing about what was meant.
        if unicodedata.category(character) in ("Cc", "Co", "Cs") or not typeface_for(character)
    }


def drawable(text: str) -> str:
    codes = {ord(character): f"[U+{ord(character):04X}]" for character in unprintable(text)}
    return _tidy(text).translate(codes)
