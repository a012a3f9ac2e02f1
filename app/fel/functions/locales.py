"""Plurals, numbers and dates by CLDR rules. Babel loads on first use."""

from datetime import date
from decimal import Decimal, localcontext
from functools import lru_cache
from typing import TYPE_CHECKING

from app.fel.functions.dates import as_date
from app.fel.functions.registry import builtin
from app.fel.limits import spend
from app.fel.values import NUMBERS, Value

if TYPE_CHECKING:
    from babel import Locale

_DATE_STYLES = ("short", "medium", "long", "full")
_LONGEST_TAG = 35
# Formatting takes about as long as this many ordinary steps.
_FORMAT_STEPS = 50


def _locale(tag: Value) -> "Locale":
    spend(_FORMAT_STEPS)
    return _load(tag[:_LONGEST_TAG] if isinstance(tag, str) else "en")


@lru_cache(maxsize=64)
def _load(tag: str) -> "Locale":
    from babel import Locale, UnknownLocaleError

    parts = tag.replace("_", "-").split("-")
    while parts:
        try:
            return Locale.parse("_".join(parts))
        except (ValueError, UnknownLocaleError):
            parts.pop()
    return Locale("en")


@builtin("pluralCategory")
def plural_category(count: Decimal, tag: str | None = None, *, active_locale: Value) -> Value:
    chosen = tag or active_locale
    return None if chosen is None else _locale(chosen).plural_form(int(count))


@builtin("formatNumber")
def format_number(value: Decimal, tag: str | None = None, *, active_locale: Value) -> Value:
    from babel.numbers import format_decimal

    locale = _locale(tag or active_locale)
    # Babel rounds in the thread's context, whose default 28 digits are too few.
    with localcontext(prec=2 * NUMBERS.prec):
        return format_decimal(value or 0, locale=locale, decimal_quantization=False)


@builtin("formatDate")
def format_date(
    value: date | str, style: str | None = None, tag: str | None = None, *, active_locale: Value
) -> Value:
    from babel import dates

    if style not in _DATE_STYLES:
        # formatDate(d, 'fr') names a locale and leaves the style out.
        style, tag = "medium", tag or style
    return dates.format_date(as_date(value), style, _locale(tag or active_locale))
