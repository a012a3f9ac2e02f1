"""What every data type does with an answer."""

import unicodedata
from typing import Any

from app.fel import Value
from app.forms.errors import ValueShapeError
from app.forms.text import Text, message

MAX_ANSWER_LENGTH = 20_000

# Control characters, soft hyphens and direction marks arrive unseen in pasted text.
_UNSEEN = dict.fromkeys(
    [*range(9), *range(14, 32), *range(127, 160), 0xAD, 0x200E, 0x200F, 0x2060, 0xFEFF]
) | dict.fromkeys([*range(0x202A, 0x202F), *range(0x2066, 0x206A)])


class Unreadable(Exception):
    """Text that is not a value of its type. It is kept as typed, and `text` says why."""

    def __init__(self, key: str, /, **values: object) -> None:
        self.text = message(f"fields.{key}", **values)


class Codec:
    """Short text; the other types override `read` and `parse`."""

    expected = "text"

    def read(self, stored: Any) -> Value:
        """A stored answer as expressions see it, or None if it is not of this type."""
        return stored if type(stored) is str else None

    def parse(self, typed: str) -> Any:
        """The one spelling of what someone typed."""
        return typed

    def normalize(self, raw: Any) -> Any:
        if isinstance(raw, str):
            typed = self.tidy(clean(raw))
            try:
                return self.parse(typed) if typed else None
            except Unreadable:
                return typed
        return None if raw is None or raw == [] else self.from_data(raw)

    def lenient(self, raw: Any) -> Any:
        """Like `normalize`, but a value of the wrong shape is kept, to be flagged."""
        try:
            return self.normalize(raw)
        except ValueShapeError:
            return raw

    def tidy(self, text: str) -> str:
        return " ".join(text.split()).strip("\u200b ")

    def from_data(self, raw: Any) -> Any:
        """The one spelling of a JSON value that is not text."""
        if type(raw) is int and raw.bit_length() < 256:
            return self.normalize(str(raw))
        raise self.wrong_shape()

    def explain(self, stored: Any) -> Text:
        """Why `read` gave None."""
        try:
            if isinstance(stored, str):
                self.parse(stored)
        except Unreadable as reason:
            return reason.text
        return message(f"fields.expected_{self.expected}")

    def wrong_shape(self) -> ValueShapeError:
        return ValueShapeError(message(f"fields.expected_{self.expected}"))


def clean(text: str) -> str:
    if len(text) > MAX_ANSWER_LENGTH:
        raise ValueShapeError(message("fields.too_long", limit=MAX_ANSWER_LENGTH))
    if text.isascii() and text.isprintable():
        return text
    if any("\ud800" <= character <= "\udfff" for character in text):
        raise ValueShapeError(message("fields.broken_text"))
    return unicodedata.normalize("NFC", text.translate(_UNSEEN))


def plain_signs(text: str) -> str:
    """Digits, dashes and spaces of any script or width, as their ASCII equivalents."""
    return text if text.isascii() else "".join(map(_plain_sign, text))


def _plain_sign(character: str) -> str:
    category = unicodedata.category(character)
    if category == "Nd":
        return str(unicodedata.decimal(character))
    if category == "Pd" or character == "−":
        return "-"
    if category == "Zs":
        return " "
    if "！" <= character <= "～":
        return unicodedata.normalize("NFKC", character)
    return "" if character == "\u200b" else character


def folded(text: str) -> str:
    """For comparing words whatever their case and accents."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFD", plain_signs(text).casefold())
    return "".join(letter for letter in letters if not "\u0300" <= letter <= "\u036f")
