"""String functions. Positions and lengths count code points, from 1."""

import re
from decimal import Decimal

from app.fel.functions.patterns import search
from app.fel.functions.registry import builtin
from app.fel.limits import allow_size, bounded
from app.fel.values import Value, to_text

_PLACEHOLDER = re.compile(r"\{(0|[1-9][0-9]{0,4})\}|%s")


@builtin("length")
def length(value: str | list[Value] | None) -> Value:
    return Decimal(len(value or ""))


@builtin("contains")
def contains(text: str, part: str) -> Value:
    return part in text


@builtin("startsWith")
def starts_with(text: str, prefix: str) -> Value:
    return text.startswith(prefix)


@builtin("endsWith")
def ends_with(text: str, suffix: str) -> Value:
    return text.endswith(suffix)


@builtin("substring")
def substring(text: str, start: Decimal, count: Decimal = Decimal("1e18")) -> Value:
    first = max(int(start), 1) - 1
    return text[first : first + max(int(count), 0)]


@builtin("replace")
def replace(text: str, old: str, new: str) -> Value:
    if len(new) > len(old):
        allow_size(len(text) + text.count(old) * (len(new) - len(old)))
    return text.replace(old, new)


@builtin("upper")
def upper(text: str) -> Value:
    return text.upper()


@builtin("lower")
def lower(text: str) -> Value:
    return text.lower()


@builtin("trim")
def trim(text: str) -> Value:
    return text.strip()


@builtin("matches")
def matches(text: str, pattern: str) -> Value:
    return search(pattern, text)


@builtin("format")
def formatted(template: str, *values: Value) -> Value:
    """One pass, so that an answer which itself contains `{1}` stays as it was typed."""
    bounded(list(values))
    texts = [to_text(value) for value in values]
    in_order = iter(texts)
    size = len(template)

    def fill(found: re.Match[str]) -> str:
        nonlocal size
        if found[1] is None:
            text = next(in_order, found[0])
        else:
            text = texts[int(found[1])] if int(found[1]) < len(texts) else found[0]
        size += len(text)
        allow_size(size)
        return text

    return _PLACEHOLDER.sub(fill, template)
