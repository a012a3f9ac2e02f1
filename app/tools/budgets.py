"""Keeps what an agent reads within the sizes that browsers advise."""

from textwrap import shorten

import msgspec

from app.filing.values import Json

DESCRIPTION_LENGTH = 500
PARAMETER_LENGTH = 150
RESULT_LENGTH = 1500
QUOTE_LENGTH = 200

OFFSET = {"offset": {"type": "integer", "minimum": 0}}


def size(value: Json) -> int:
    return len(msgspec.json.encode(value).decode())


def clipped(text: str, length: int) -> str:
    return text if len(text) <= length else text[: length - 1] + "…"


def within(length: int, first: str, *extras: str) -> str:
    """`first`, and each extra sentence that still fits."""
    text = shorten(first, length, placeholder="…") if len(first) > length else first
    for extra in extras:
        if extra and len(text) + len(extra) < length:
            text += " " + extra
    return text


def quoted(value: Json) -> Json:
    """A person's text, cut so that one long answer cannot fill a result."""
    return clipped(value, QUOTE_LENGTH) if isinstance(value, str) else value


def paged(head: dict[str, Json], lists: dict[str, list[Json]], offset: int = 0) -> dict[str, Json]:
    """`head` and as much of `lists`, read as one sequence from `offset`, as fits in a result."""
    entries = [(name, entry) for name, listed in lists.items() for entry in listed]
    result: dict[str, Json] = head | {name: [] for name in lists}
    room = RESULT_LENGTH - size(result | {"nextOffset": len(entries)})
    for position in range(offset, len(entries)):
        name, entry = entries[position]
        room -= size(entry) + 1
        if room < 0 and position > offset:
            return result | {"nextOffset": position}
        result[name].append(entry)
    return result
