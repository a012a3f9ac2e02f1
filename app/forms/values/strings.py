"""Text, identifiers, web addresses, yes or no, and attachments."""

import re
from mimetypes import guess_type
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from app.fel import Value, from_json
from app.forms.values.codec import Codec, Unreadable, clean, folded, plain_signs
from app.forms.values.patterns import search, substitute

YES_OR_NO = dict.fromkeys(["yes", "y", "true", "si", "s", "verdadero", "1"], True) | dict.fromkeys(
    ["no", "n", "false", "falso", "0"], False
)

_FILE_KEYS = {"url", "data", "filename"}
_URI = re.compile(r"[A-Za-z][A-Za-z0-9+.-]*:[^\s<>\"]+")
_BARE_ADDRESS = re.compile(r"(?:[A-Za-z0-9-]+\.)+[A-Za-z]{2,}(?::[0-9]+)?(?:[/?#]\S*)?")


class Rewrite(Struct, frozen=True, forbid_unknown_fields=True):
    match: str
    to: str


class Pad(Struct, frozen=True, forbid_unknown_fields=True):
    match: str
    width: Annotated[int, Meta(ge=1, le=100)]


class Cleanup(Struct, frozen=True, forbid_unknown_fields=True):
    """A field's `normalize` steps, which bring an identifier to its one spelling."""

    remove: str = ""
    case: Literal["upper", "lower"] | None = None
    rewrite: tuple[Rewrite, ...] = ()
    pad: Pad | None = None

    def apply(self, text: str) -> str:
        if self.remove:
            text = plain_signs(text).translate(dict.fromkeys(map(ord, self.remove)))
        if self.case:
            text = text.upper() if self.case == "upper" else text.lower()
        for rule in self.rewrite:
            text = substitute(rule.match, rule.to, text)
        if self.pad and search(self.pad.match, text):
            text = text.rjust(self.pad.width, "0")
        return text


class Strings(Codec):
    def __init__(self, multiline: bool, whitespace: str | None, cleanup: Cleanup | None) -> None:
        self._multiline = multiline
        self._whitespace = whitespace
        self._cleanup = cleanup

    def tidy(self, text: str) -> str:
        if self._whitespace == "remove":
            return "".join(text.split())
        if self._whitespace == "normalize" or not (self._whitespace or self._multiline):
            return super().tidy(text)
        if self._whitespace == "preserve":
            return text
        return ("\n" if self._multiline else " ").join(text.splitlines()).strip()

    def parse(self, typed: str) -> str:
        # Punctuation alone is kept, so that it is flagged instead of vanishing.
        return (self._cleanup and self._cleanup.apply(typed)) or typed


class Uris(Codec):
    expected = "uri"

    def read(self, stored: Any) -> Value:
        return stored if type(stored) is str and _URI.fullmatch(stored) else None

    def parse(self, typed: str) -> str:
        return f"https://{typed}" if _BARE_ADDRESS.fullmatch(typed) else typed


class Booleans(Codec):
    expected = "boolean"

    def read(self, stored: Any) -> Value:
        return stored if type(stored) is bool else None

    def parse(self, typed: str) -> bool:
        answer = YES_OR_NO.get(folded(typed).strip(".!¡"))
        if answer is None:
            raise Unreadable("expected_boolean")
        return answer

    def from_data(self, raw: Any) -> Any:
        return raw if type(raw) is bool else super().from_data(raw)


class Attachments(Codec):
    """A description of a file. The page gives its name; another processor may give its address."""

    expected = "attachment"

    def read(self, stored: Any) -> Value:
        described = isinstance(stored, dict) and "contentType" in stored
        return from_json(stored) if described and stored.keys() & _FILE_KEYS else None

    def parse(self, typed: str) -> dict[str, str]:
        kind = guess_type(typed)[0] or "application/octet-stream"
        return {"contentType": kind, "url" if "://" in typed else "filename": typed}

    def from_data(self, raw: Any) -> Any:
        if not isinstance(raw, dict) or any(isinstance(each, dict | list) for each in raw.values()):
            raise self.wrong_shape()
        clean("".join(f"{name}{value}" for name, value in raw.items()))
        return raw or None
