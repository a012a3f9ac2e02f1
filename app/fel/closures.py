"""Getters for the operators. Each tries its common case inline before the general rule."""

import operator
from collections.abc import Callable, Sequence
from datetime import date
from decimal import Decimal
from typing import Any

from app.fel.operators import (
    ARITHMETIC,
    FAILURES,
    OPERATORS,
    ORDERINGS,
    Operator,
    negate,
    report_failure,
)
from app.fel.values import Getter, Value, mismatch

# Two values of one of these types compare in Python just as they do in FEL.
_ORDERED = frozenset({str, Decimal, date})
_EQUATED = _ORDERED | {bool}
_COMPARISONS: dict[str, Operator] = {**ORDERINGS, "=": operator.eq, "!=": operator.ne}


def constant(value: Value) -> Getter:
    return lambda env: value


def attempt(operation: Callable[..., Value], *values: Any) -> Value:
    try:
        return operation(*values)
    except FAILURES as error:
        report_failure(error)
        return None


def _not_boolean(what: str, value: Value) -> Value:
    if value is not None:
        report_failure(mismatch(what, value))
    return None


def binary(op: str, left: Getter, right: Getter) -> Getter:
    if op == "??":
        return coalesce((left, right))
    if op in _COMPARISONS:
        return _comparison(op, left, right)
    operation = OPERATORS[op]
    direct = ARITHMETIC.get(op)

    def run(env: Any) -> Value:
        a, b = left(env), right(env)
        try:
            # A zero on the right is left to the general rule, which knows about division.
            if direct and type(a) is Decimal and type(b) is Decimal and b:
                return direct(a, b)
            return operation(a, b)
        except FAILURES as error:
            report_failure(error)
            return None

    return run


def _comparison(op: str, left: Getter, right: Getter) -> Getter:
    operation, compare = OPERATORS[op], _COMPARISONS[op]
    direct = _ORDERED if op in ORDERINGS else _EQUATED

    def run(env: Any) -> Value:
        a, b = left(env), right(env)
        if type(a) is type(b) and type(a) in direct:
            return compare(a, b)
        return attempt(operation, a, b)

    return run


def with_constant(op: str, left: Getter, right: Value) -> Getter | None:
    """A quicker getter for `left op right`, if there is one for this constant."""
    if op in ("=", "!="):
        if right is None:
            if op == "=":
                return lambda env: left(env) is None
            return lambda env: left(env) is not None
        if type(right) in _EQUATED:
            return _lookup(op, left, right, {right})
    elif op in ("in", "not in") and isinstance(right, list):
        kinds = set(map(type, right))
        if len(kinds) == 1 and kinds <= _EQUATED:
            return _lookup(op, left, right, set(right))
    return None


def _lookup(op: str, left: Getter, right: Value, wanted: set[Value]) -> Getter:
    operation = OPERATORS[op]
    kind = type(next(iter(wanted)))
    missed = op in ("!=", "not in")

    def run(env: Any) -> Value:
        value = left(env)
        if type(value) is kind:
            return (value in wanted) is not missed
        return missed if value is None else attempt(operation, value, right)

    return run


def logical(op: str, operands: Sequence[Getter]) -> Getter:
    """The first operand that is not `neutral` decides, and a null there makes the whole null."""
    neutral = op == "and"
    decisive = not neutral

    def run(env: Any) -> Value:
        for operand in operands:
            value = operand(env)
            if value is not neutral:
                return value if value is decisive else _not_boolean(f"`{op}`", value)
        return neutral

    return run


def unary(op: str, operand: Getter) -> Getter:
    if op == "-":
        return lambda env: attempt(negate, operand(env))

    def run(env: Any) -> Value:
        value = operand(env)
        return not value if type(value) is bool else _not_boolean("`not`", value)

    return run


def conditional(condition: Getter, then: Getter, otherwise: Getter) -> Getter:
    def run(env: Any) -> Value:
        value = condition(env)
        if value is True:
            return then(env)
        if value is False:
            return otherwise(env)
        report_failure(mismatch("a condition", value))
        return None

    return run


def coalesce(choices: Sequence[Getter]) -> Getter:
    def run(env: Any) -> Value:
        for choice in choices:
            value = choice(env)
            if value is not None:
                return value
        return None

    return run
