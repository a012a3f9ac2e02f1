"""Functions that test or convert a value's type."""

from datetime import date
from decimal import Decimal

from app.fel.functions.registry import builtin, invalid
from app.fel.limits import bounded
from app.fel.operators import member
from app.fel.values import Value, parse_number, to_text, type_name


@builtin("selected")
def selected(chosen: list[Value] | str | None, option: Value) -> Value:
    return chosen is not None and member(option, [chosen] if isinstance(chosen, str) else chosen)


@builtin("isNumber")
def is_number(value: Value) -> Value:
    return isinstance(value, Decimal)


@builtin("isString")
def is_string(value: Value) -> Value:
    return isinstance(value, str)


@builtin("isDate")
def is_date(value: Value) -> Value:
    return isinstance(value, date)


@builtin("isNull")
def is_null(value: Value) -> Value:
    return value is None


@builtin("typeOf")
def type_of(value: Value) -> Value:
    return type_name(value)


@builtin("number")
def number(value: Decimal | str | bool) -> Value:
    found = parse_number(value.strip()) if isinstance(value, str) else Decimal(value)
    if found is None:
        raise invalid("the text is not a number")
    return found


@builtin("string")
def string(value: Value) -> Value:
    return to_text(bounded(value) if isinstance(value, list | dict) else value)


@builtin("boolean")
def boolean(value: bool | Decimal | str | None) -> Value:
    if not isinstance(value, str):
        return bool(value)
    if value not in ("true", "false"):
        raise invalid("the text is neither 'true' nor 'false'")
    return value == "true"
