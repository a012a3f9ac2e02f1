"""FEL's values, and their JSON and text forms.

Types are compared exactly, so a host must hand in Decimal for every number (see from_json).
Lists and dicts are shared between evaluations and must never be changed in place.
"""

import re
from collections.abc import Callable, Mapping
from datetime import UTC, date, datetime
from decimal import ROUND_HALF_EVEN, Context, Decimal, DecimalException
from typing import Any, TypeAlias

from msgspec import Struct

from app.fel.errors import TYPE_MISMATCH, EvaluationError

# Below 1e29, with 29 digits and at most 28 decimal places: this holds every 96-bit decimal,
# which other processors use, and keeps any number short when it is written out.
NUMBERS = Context(prec=29, rounding=ROUND_HALF_EVEN, Emax=28, Emin=0)

_NUMBER = re.compile(r"[+-]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][+-]?[0-9]{1,9})?")
_DATE = re.compile(
    r"[0-9]{4}-[0-9]{2}-[0-9]{2}"
    r"(T[0-9]{2}:[0-9]{2}(?::[0-9]{2}(?:\.[0-9]+)?)?(?:Z|[+-][0-9]{2}:[0-9]{2})?)?"
)


class Money(Struct, frozen=True):
    amount: Decimal
    currency: str


Value: TypeAlias = bool | Decimal | str | date | Money | list[Any] | dict[str, Any] | None
Getter: TypeAlias = Callable[[Any], Value]

TYPE_NAMES: dict[type, str] = {
    type(None): "null",
    bool: "boolean",
    Decimal: "number",
    str: "string",
    date: "date",
    datetime: "date",
    Money: "money",
    list: "array",
    dict: "object",
}


def type_name(value: Value) -> str:
    return TYPE_NAMES[type(value)]


def mismatch(what: str, *values: Value) -> EvaluationError:
    return EvaluationError(
        TYPE_MISMATCH, f"{what} cannot take {' and '.join(map(type_name, values))}"
    )


def parse_number(text: str) -> Decimal | None:
    """None unless the text is a plain decimal number within range."""
    if not _NUMBER.fullmatch(text):
        return None
    try:
        return NUMBERS.create_decimal(text)
    except DecimalException:
        return None


def parse_date(text: str) -> date | None:
    """An ISO 8601 date or date-time, or None."""
    found = _DATE.fullmatch(text)
    if not found:
        return None
    try:
        return datetime.fromisoformat(text) if found[1] else date.fromisoformat(text)
    except ValueError:
        return None


def instant(value: date) -> datetime:
    """Put dates and date-times on one line: a date is its midnight, and no offset means UTC."""
    if isinstance(value, datetime):
        return value if value.tzinfo else value.replace(tzinfo=UTC)
    return datetime(value.year, value.month, value.day, tzinfo=UTC)


def from_json(data: Any) -> Value:
    """Strings stay strings; `{amount, currency}` is money; a number out of range is null."""
    if data is None or isinstance(data, str | bool | date | Money):
        return data
    if isinstance(data, int | float | Decimal):
        return parse_number(str(data))
    if isinstance(data, Mapping):
        return _money(data) or {key: from_json(value) for key, value in data.items()}
    return [from_json(item) for item in data]


def _money(data: Mapping[str, Any]) -> Money | None:
    if data.keys() - {"$type"} != {"amount", "currency"} or not isinstance(data["currency"], str):
        return None
    amount = parse_number(str(data["amount"]))
    return None if amount is None else Money(amount, data["currency"])


def to_json(value: Value) -> Any:
    """Whole numbers become int and others float. A money amount is an exact string."""
    if isinstance(value, Decimal):
        return int(value) if value == value.to_integral_value() else float(value)
    if isinstance(value, date):
        return to_text(value)
    if isinstance(value, Money):
        return {"amount": f"{value.amount or abs(value.amount):f}", "currency": value.currency}
    if isinstance(value, list):
        return [to_json(item) for item in value]
    if isinstance(value, dict):
        return {key: to_json(item) for key, item in value.items()}
    return value


def to_text(value: Value) -> str:
    """What `string(value)` gives."""
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, Decimal):
        return f"{value.normalize(NUMBERS):f}" if value else "0"
    if isinstance(value, date):
        return value.isoformat().replace("+00:00", "Z")
    if isinstance(value, Money):
        return f"{to_text(value.amount)} {value.currency}"
    if isinstance(value, list):
        return f"[{', '.join(map(to_text, value))}]"
    return "{" + ", ".join(f"{key}: {to_text(item)}" for key, item in value.items()) + "}"
