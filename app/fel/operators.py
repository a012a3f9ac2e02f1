"""What the binary operators and negation do to values."""

import operator
from collections.abc import Callable, Iterable
from datetime import date
from decimal import Context, Decimal, DecimalException
from functools import partial
from itertools import repeat
from typing import Any

from app.fel.errors import (
    DIVISION_BY_ZERO,
    INVALID_ARGUMENT,
    LIMIT_EXCEEDED,
    TYPE_MISMATCH,
    EvaluationError,
    report,
)
from app.fel.limits import allow_size, spend
from app.fel.values import NUMBERS, Money, Value, instant, mismatch

Operator = Callable[[Any, Any], Value]

FAILURES = (EvaluationError, DecimalException)
ORDERINGS = {"<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge}

# A remainder needs the whole quotient, which can have twice the digits of any number.
_WIDE = Context(prec=2 * NUMBERS.prec)
ARITHMETIC: dict[str, Callable[[Decimal, Decimal], Decimal]] = {
    "+": NUMBERS.add,
    "-": NUMBERS.subtract,
    "*": NUMBERS.multiply,
    "/": NUMBERS.divide,
    "%": _WIDE.remainder,
}


def report_failure(error: EvaluationError | DecimalException) -> None:
    if isinstance(error, EvaluationError):
        report(error.code, error.message)
    else:
        report(LIMIT_EXCEEDED, "a number is out of range")


def equal(left: Value, right: Value) -> bool:
    if left is None or right is None:
        return left is right
    if isinstance(left, date) and isinstance(right, date):
        return instant(left) == instant(right)
    if type(left) is not type(right):
        raise mismatch("`=`", left, right)
    if isinstance(left, list) and isinstance(right, list):
        spend(len(left))
        return len(left) == len(right) and all(map(_same, left, right))
    if isinstance(left, dict) and isinstance(right, dict):
        spend(len(left))
        return left.keys() == right.keys() and all(map(_same, left.values(), map(right.get, left)))
    return left == right


def _same(left: Value, right: Value) -> bool:
    """Equality of elements, where another type is reported but only means "not this one"."""
    try:
        return equal(left, right)
    except EvaluationError as error:
        if error.code != TYPE_MISMATCH:
            raise
        report_failure(error)
        return False


def member(value: Value, items: Value) -> bool | None:
    if items is None:
        return None
    if not isinstance(items, list):
        raise mismatch("`in`", value, items)
    spend(len(items))
    return any(map(_same, repeat(value), items))


def _not_member(value: Value, items: Value) -> bool | None:
    found = member(value, items)
    return None if found is None else not found


def order(op: str, left: Any, right: Any) -> bool:
    if isinstance(left, date) and isinstance(right, date):
        left, right = instant(left), instant(right)
    elif type(left) is not type(right) or not isinstance(left, Decimal | str):
        raise mismatch(f"`{op}`", left, right)
    return bool(ORDERINGS[op](left, right))


def calculate(op: str, left: Value, right: Value) -> Decimal | Money:
    match left, right:
        case Decimal(), Decimal():
            return _arithmetic(op, left, right)
        case Money(), Decimal():
            return Money(_arithmetic(op, left.amount, right), left.currency)
        case Decimal(), Money() if op == "*":
            return Money(_arithmetic(op, left, right.amount), right.currency)
        case Money(), Money() if op in "+-/":
            if left.currency != right.currency:
                raise EvaluationError(TYPE_MISMATCH, f"`{op}` cannot mix currencies")
            amount = _arithmetic(op, left.amount, right.amount)
            return amount if op == "/" else Money(amount, left.currency)
    raise mismatch(f"`{op}`", left, right)


def _arithmetic(op: str, left: Decimal, right: Decimal) -> Decimal:
    if not right and op in "/%":
        raise EvaluationError(DIVISION_BY_ZERO, "division by zero")
    return ARITHMETIC[op](left, right)


def _concatenate(left: Value, right: Value) -> str:
    if not (isinstance(left, str) and isinstance(right, str)):
        raise mismatch("`&`", left, right)
    allow_size(len(left) + len(right))
    return left + right


def negate(value: Value) -> Value:
    if not isinstance(value, Decimal | list | None):
        raise mismatch("`-`", value)
    return OPERATORS["-"](Decimal(0), value)


def _element_wise(scalar: Operator) -> Operator:
    """Add null propagation, and pair arrays up or repeat a single value along one."""

    def apply(left: Value, right: Value) -> Value:
        if isinstance(left, list):
            if isinstance(right, list) and len(left) != len(right):
                raise EvaluationError(INVALID_ARGUMENT, "the arrays have different lengths")
            return _each(scalar, left, right if isinstance(right, list) else repeat(right))
        if isinstance(right, list):
            return _each(scalar, repeat(left), right)
        return None if left is None or right is None else scalar(left, right)

    return apply


def _each(scalar: Operator, lefts: Iterable[Value], rights: Iterable[Value]) -> list[Value]:
    results = []
    size = 0
    for left, right in zip(lefts, rights, strict=False):
        try:
            result = None if left is None or right is None else scalar(left, right)
        except FAILURES as error:
            report_failure(error)
            result = None
        if isinstance(result, str):
            size += len(result)
            allow_size(size)
        results.append(result)
    spend(len(results))
    return results


OPERATORS: dict[str, Operator] = {
    "=": equal,
    "!=": lambda left, right: not equal(left, right),
    "in": member,
    "not in": _not_member,
    "&": _element_wise(_concatenate),
    **{op: _element_wise(partial(order, op)) for op in ORDERINGS},
    **{op: _element_wise(partial(calculate, op)) for op in ARITHMETIC},
}
