"""Reading a JSON or YAML file as JSON data, within bounds and without retyping anything."""

import json
import math
import re
from pathlib import Path
from typing import Any

import yaml

from app.forms.errors import FormError

SUFFIXES = (".json", ".yaml", ".yml")
MAX_BYTES = 8_000_000
MAX_DEPTH = 64
MAX_VALUES = 500_000

_WORDS = {
    **dict.fromkeys(["true", "True", "TRUE"], True),
    **dict.fromkeys(["false", "False", "FALSE"], False),
    **dict.fromkeys(["null", "", "~"]),
}
# What people leave where a parser stops, and how to say so.
_STUMBLES = {
    r",\s*\0[\]}]": "a comma comes before the closing bracket",
    r"\0(//|/\*|#)": "JSON has no comments",
    r"\0```": "the file holds a Markdown fence",
    r"\0\t": "indent with spaces, not tabs",
    r"\0[“”'‘’]": 'JSON needs straight double quotes (")',
}
_SURROGATE = re.compile("[\ud800-\udfff]")
_NUMBER = re.compile(r"-?(?:0|[1-9][0-9]{0,17})(\.[0-9]+)?")


def read_text(file: Path) -> str:
    try:
        if file.stat().st_size > MAX_BYTES:
            raise FormError(file, "", f"the file is larger than {MAX_BYTES:,} bytes")
        return file.read_text("utf-8-sig")
    except OSError as error:
        raise FormError(file, "", f"the file cannot be read: {error.strerror}") from None
    except UnicodeDecodeError:
        raise FormError(file, "", "the file is not UTF-8 text; save it as UTF-8") from None


def read_document(file: Path) -> Any:
    text = read_text(file)
    if not text.strip():
        raise FormError(file, "", "the file is empty")
    try:
        return _from_yaml(text) if file.suffix.lower() in SUFFIXES[1:] else _from_json(text)
    except json.JSONDecodeError as error:
        raise _syntax_error(file, text, error.pos, error.msg) from None
    except yaml.MarkedYAMLError as error:
        position = error.problem_mark.index if error.problem_mark else 0
        raise _syntax_error(file, text, position, error.problem or "this is not YAML") from None
    except (yaml.YAMLError, ValueError) as error:
        raise FormError(file, "", str(error).splitlines()[0]) from None


def _syntax_error(file: Path, text: str, position: int, cause: str) -> FormError:
    lines = text[:position].split("\n")
    around = f"{text[:position].rstrip()[-1:]}\0{text[position : position + 3]}"
    cause = next((said for sign, said in _STUMBLES.items() if re.search(sign, around)), cause)
    return FormError(file, f"line {len(lines)}, column {len(lines[-1]) + 1}", cause)


def _from_json(text: str) -> Any:
    try:
        document = json.loads(
            text, object_pairs_hook=_unique, parse_float=_number, parse_constant=_finite
        )
    except RecursionError:
        raise ValueError(f"values are nested more than {MAX_DEPTH} deep") from None
    _check_bounds(document)
    if _SURROGATE.search(json.dumps(document, ensure_ascii=False)):
        raise ValueError("a \\u escape is half of a surrogate pair")
    return document


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise ValueError(f"the key `{key}` appears twice in one object")
        found[key] = value
    return found


def _number(digits: str) -> float:
    """JSON has one kind of number, so 3.0 serves where a whole one is needed."""
    number = float(digits)
    return int(number) if number.is_integer() and abs(number) < 2**53 else number


def _finite(word: str) -> None:
    raise ValueError(f"{word} is not a JSON number")


def _check_bounds(document: Any) -> None:
    level, count = [document], 0
    for _ in range(MAX_DEPTH):
        inner: list[Any] = []
        for value in level:
            if isinstance(value, dict | list):
                inner += value.values() if isinstance(value, dict) else value
                if count + len(inner) > MAX_VALUES:
                    raise ValueError(f"the document holds more than {MAX_VALUES:,} values")
            elif isinstance(value, float) and not math.isfinite(value):
                raise ValueError("a number is too large")
        if not inner:
            return
        level, count = inner, count + len(inner)
    raise ValueError(f"values are nested more than {MAX_DEPTH} deep")


def _from_yaml(text: str) -> Any:
    """Built straight from libyaml's events: several times faster than a constructor, too."""
    builder = _YamlBuilder(text)
    document = builder.document()
    if builder.anchors:
        _check_bounds(document)
    return document


class _YamlBuilder:
    def __init__(self, text: str) -> None:
        self._next: Any = yaml.CSafeLoader(text).get_event
        self.anchors: dict[str, Any] = {}

    def document(self) -> Any:
        self._next()
        if isinstance(self._next(), yaml.StreamEndEvent):
            return None
        value = self._value(self._next(), 0)
        self._next()
        if not isinstance(event := self._next(), yaml.StreamEndEvent):
            raise _refusal(event, "a file holds one document")
        return value

    def _value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        value: Any
        if kind is yaml.AliasEvent:
            if event.anchor not in self.anchors:
                raise _refusal(event, f"there is no complete anchor &{event.anchor} before this")
            return self.anchors[event.anchor]
        if event.tag:
            raise _refusal(event, "YAML tags are not used here; put the value in quotes")
        if kind is yaml.ScalarEvent:
            value = event.value if event.style else _plain(event.value)
        elif depth >= MAX_DEPTH:
            raise _refusal(event, f"values are nested more than {MAX_DEPTH} deep")
        elif kind is yaml.MappingStartEvent:
            value = self._mapping(depth + 1)
        else:
            value = []
            while type(inner := self._next()) is not yaml.SequenceEndEvent:
                value.append(self._value(inner, depth + 1))
        if event.anchor:
            self.anchors[event.anchor] = value
        return value

    def _mapping(self, depth: int) -> dict[str, Any]:
        found: dict[str, Any] = {}
        while type(key := self._next()) is not yaml.MappingEndEvent:
            if type(key) is not yaml.ScalarEvent:
                raise _refusal(key, "a key must be plain text; put text with { or [ in quotes")
            if key.value in found:
                raise _refusal(key, f"the key `{key.value}` appears twice")
            found[key.value] = self._value(self._next(), depth)
        merged = found.pop("<<", [])
        for inherited in merged if isinstance(merged, list) else [merged]:
            if not isinstance(inherited, dict):
                raise _refusal(key, "`<<` takes a mapping or a list of mappings")
            found = inherited | found
        return found


def _plain(text: str) -> Any:
    if text in _WORDS:
        return _WORDS[text]
    if text[0] in "-0123456789" and (number := _NUMBER.fullmatch(text)):
        return float(text) if number[1] else int(text)
    return text


def _refusal(event: Any, cause: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=cause, problem_mark=event.start_mark)
