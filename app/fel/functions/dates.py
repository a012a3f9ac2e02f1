"""Dates, times of day and durations. A date argument may also be ISO 8601 text."""

import re
from calendar import monthrange
from datetime import date, timedelta
from decimal import Decimal

from app.fel.errors import LIMIT_EXCEEDED, EvaluationError
from app.fel.functions.registry import builtin, invalid
from app.fel.values import NUMBERS, Value, parse_date

_MONTHS_IN = {"months": 1, "years": 12}
_TIME = re.compile(r"([01][0-9]|2[0-3]):([0-5][0-9])(?::([0-5][0-9])(?:\.[0-9]+)?)?")
_DURATION = re.compile(
    r"(-?)P(?=.)(?:(\d+)Y)?(?:(\d+)M)?(?:(\d+)W)?(?:(\d+)D)?"
    r"(?:T(?=.)(?:(\d+)H)?(?:(\d+)M)?(?:(\d+(?:\.\d+)?)S)?)?",
    re.ASCII,
)
_DAY = 86_400_000
_MILLISECONDS = (365 * _DAY, 30 * _DAY, 7 * _DAY, _DAY, 3_600_000, 60_000, 1000)


@builtin("date")
def as_date(value: date | str) -> date:
    found = parse_date(value) if isinstance(value, str) else value
    if found is None:
        raise invalid("the text is not an ISO 8601 date")
    return found


@builtin("year")
def year(value: date | str) -> Value:
    return Decimal(as_date(value).year)


@builtin("month")
def month(value: date | str) -> Value:
    return Decimal(as_date(value).month)


@builtin("day")
def day(value: date | str) -> Value:
    return Decimal(as_date(value).day)


def _months_in(unit: str) -> int:
    if unit not in _MONTHS_IN:
        raise invalid("the unit must be 'years', 'months' or 'days'")
    return _MONTHS_IN[unit]


@builtin("dateDiff")
def date_diff(later: date | str, earlier: date | str, unit: str) -> Value:
    end, start = as_date(later), as_date(earlier)
    days = end.toordinal() - start.toordinal()
    if unit == "days":
        return Decimal(days)
    if days < 0:
        end, start = start, end
    # A month is complete only once its day has come round: this decides who is a minor.
    months = (end.year - start.year) * 12 + end.month - start.month - (end.day < start.day)
    whole = months // _months_in(unit)
    return Decimal(-whole if days < 0 else whole)


@builtin("dateAdd")
def date_add(value: date | str, amount: Decimal, unit: str) -> Value:
    start = as_date(value)
    try:
        if unit == "days":
            return start + timedelta(days=int(amount))
        years, index = divmod(start.month - 1 + int(amount) * _months_in(unit), 12)
        first = start.replace(year=start.year + years, month=index + 1, day=1)
    except (OverflowError, ValueError):
        raise EvaluationError(LIMIT_EXCEEDED, "dateAdd() left the years 1 to 9999") from None
    return first.replace(day=min(start.day, monthrange(first.year, first.month)[1]))


def _second_of_day(text: str) -> int:
    found = _TIME.fullmatch(text)
    if not found:
        raise invalid("the text is not a time of day")
    return int(found[1]) * 3600 + int(found[2]) * 60 + int(found[3] or 0)


@builtin("hours")
def hours(text: str) -> Value:
    return Decimal(_second_of_day(text) // 3600)


@builtin("minutes")
def minutes(text: str) -> Value:
    return Decimal(_second_of_day(text) // 60 % 60)


@builtin("seconds")
def seconds(text: str) -> Value:
    return Decimal(_second_of_day(text) % 60)


@builtin("time")
def time(hour: Decimal, minute: Decimal, second: Decimal) -> Value:
    if not (0 <= hour < 24 and 0 <= minute < 60 and 0 <= second < 60):
        raise invalid("time() needs hours from 0 to 23, and minutes and seconds from 0 to 59")
    return f"{int(hour):02}:{int(minute):02}:{int(second):02}"


@builtin("timeDiff")
def time_diff(later: str, earlier: str) -> Value:
    return Decimal(_second_of_day(later) - _second_of_day(earlier))


@builtin("duration")
def duration(text: str) -> Value:
    found = _DURATION.fullmatch(text)
    if not found:
        raise invalid("the text is not an ISO 8601 duration")
    sign, *amounts = found.groups("0")
    total = Decimal(0)
    for amount, unit in zip(amounts, _MILLISECONDS, strict=True):
        total = NUMBERS.fma(NUMBERS.create_decimal(amount), unit, total)
    return NUMBERS.minus(total) if sign else total
