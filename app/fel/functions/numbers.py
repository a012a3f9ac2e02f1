"""Numeric and money functions."""

from decimal import ROUND_CEILING, ROUND_FLOOR, ROUND_HALF_EVEN, Context, Decimal

from app.fel.errors import DIVISION_BY_ZERO, EvaluationError
from app.fel.functions.registry import builtin, invalid
from app.fel.limits import spend
from app.fel.operators import calculate
from app.fel.values import NUMBERS, Money, Value

_ROUNDING = Context(prec=2 * NUMBERS.prec, rounding=ROUND_HALF_EVEN)
# A fractional power takes about as long as this many ordinary steps.
_POWER_STEPS = 200


@builtin("round")
def rounded(value: Decimal, places: Decimal = Decimal(0)) -> Value:
    exponent = max(-NUMBERS.prec, min(NUMBERS.prec + 1, -int(places)))
    return NUMBERS.plus(_ROUNDING.quantize(value, _ROUNDING.scaleb(1, exponent)))


@builtin("floor")
def floor(value: Decimal) -> Value:
    return value.to_integral_value(ROUND_FLOOR)


@builtin("ceil")
def ceil(value: Decimal) -> Value:
    return NUMBERS.plus(value.to_integral_value(ROUND_CEILING))


@builtin("abs")
def absolute(value: Decimal) -> Value:
    return value.copy_abs()


@builtin("power")
def power(base: Decimal, exponent: Decimal) -> Value:
    spend(_POWER_STEPS)
    if not exponent:
        return Decimal(1)
    if not base and exponent < 0:
        raise EvaluationError(DIVISION_BY_ZERO, "power() cannot invert zero")
    if base < 0 and exponent != exponent.to_integral_value():
        raise invalid("power() cannot take a root of a negative number")
    return NUMBERS.power(base, exponent)


@builtin("money")
def money(amount: Decimal, currency: str) -> Value:
    if not (len(currency) == 3 and currency.isascii() and currency.isalpha()):
        raise invalid("money() needs a three-letter currency code")
    return Money(amount, currency.upper())


@builtin("moneyAmount")
def money_amount(value: Money) -> Value:
    return value.amount


@builtin("moneyCurrency")
def money_currency(value: Money) -> Value:
    return value.currency


@builtin("moneyAdd")
def money_add(left: Money, right: Money) -> Value:
    return calculate("+", left, right)
