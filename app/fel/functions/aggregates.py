"""Functions that reduce an array to one value. All skip nulls."""

from collections.abc import Callable, Iterator
from decimal import Decimal
from functools import reduce
from itertools import compress

from app.fel.errors import (
    DIVISION_BY_ZERO,
    MIXED_CURRENCIES,
    NON_MONEY,
    SUM_REJECTS_MONEY,
    EvaluationError,
)
from app.fel.functions.registry import builtin
from app.fel.limits import spend
from app.fel.operators import order
from app.fel.values import NUMBERS, Money, Value, mismatch


def _known(items: list[Value]) -> list[Value]:
    spend(len(items))
    return [item for item in items if item is not None]


def _numbers(items: list[Value]) -> list[Decimal]:
    spend(len(items))
    return [item for item in items if isinstance(item, Decimal)]


def _add(numbers: list[Decimal]) -> Decimal:
    return reduce(NUMBERS.add, numbers, Decimal(0))


@builtin("sum")
def total(items: list[Value]) -> Value:
    if Money in map(type, items):
        raise EvaluationError(SUM_REJECTS_MONEY, "sum() cannot add money; use moneySum()")
    return _add(_numbers(items))


@builtin("count")
def count(items: list[Value]) -> Value:
    return Decimal(len(_known(items)))


@builtin("avg")
def average(items: list[Value]) -> Value:
    numbers = _numbers(items)
    if not numbers:
        raise EvaluationError(DIVISION_BY_ZERO, "avg() has no numbers")
    return NUMBERS.divide(_add(numbers), len(numbers))


def _extreme(name: str, beats: str, first: Value, others: tuple[Value, ...]) -> Value:
    items = [first, *others] if others or first is None else first
    if not isinstance(items, list):
        raise mismatch(f"{name}()", items)
    best = None
    for item in _known(items):
        if best is None or order(beats, item, best):
            best = item
    return best


@builtin("min")
def least(first: Value, *others: Value) -> Value:
    return _extreme("min", "<", first, others)


@builtin("max")
def greatest(first: Value, *others: Value) -> Value:
    return _extreme("max", ">", first, others)


@builtin("moneySum")
def money_total(items: list[Value]) -> Value:
    known = _known(items)
    sums = [item for item in known if isinstance(item, Money)]
    if len(sums) < len(known):
        raise EvaluationError(NON_MONEY, "moneySum() can add only money")
    if len({item.currency for item in sums}) > 1:
        raise EvaluationError(MIXED_CURRENCIES, "moneySum() cannot mix currencies")
    return Money(_add([item.amount for item in sums]), sums[0].currency) if sums else None


def _where(reduction: Callable[[list[Value]], Value]) -> "Reduction":
    return lambda items, verdicts: reduction(list(compress(items, verdicts)))


# Takes the elements and, lazily, whether the predicate holds for each.
Reduction = Callable[[list[Value], Iterator[bool]], Value]

PREDICATE_REDUCTIONS: dict[str, Reduction] = {
    "every": lambda _, verdicts: all(verdicts),
    "some": lambda _, verdicts: any(verdicts),
    "countWhere": lambda _, verdicts: Decimal(sum(verdicts)),
    "sumWhere": _where(lambda items: _add(_numbers(items))),
    "avgWhere": _where(lambda items: average(items) if _numbers(items) else None),
    "minWhere": _where(least),
    "maxWhere": _where(greatest),
    "moneySumWhere": _where(money_total),
}
