"""Numbers and money as people write them. A digit is never dropped to make a value fit."""

import math
import re
from decimal import Decimal
from functools import lru_cache
from typing import Any

from app.fel import Money, Value, from_json, parse_number, to_json
from app.forms.text import Text
from app.forms.values.codec import Codec, Unreadable, clean, plain_signs

# What a JSON number holds exactly in every reader.
_MAX_DIGITS = 15
_SPELLINGS = (
    re.compile(r"([0-9]*)(?:\.([0-9]*))?"),
    re.compile(r"([1-9][0-9]{0,2}(?:(?:,[0-9]{3})+|(?:,[0-9]{2})+,[0-9]{3}))(?:\.([0-9]*))?"),
    re.compile(r"([1-9][0-9]{0,2}(?:[ '’][0-9]{3})+)(?:[.,]([0-9]*))?"),
    re.compile(r"([1-9][0-9]{0,2}(?:\.[0-9]{3})+)(?:,([0-9]*))?"),
    re.compile(r"([0-9]*),([0-9]+)"),
)
_DOT_OR_THOUSANDS = re.compile(r"[1-9][0-9]{0,2}\.[0-9]{3}")
_CURRENCY = re.compile(r"US\$|[$€£¥₹]|[^\W\d]+", re.IGNORECASE)
_CURRENCY_CODE = re.compile(r"[A-Z]{3}")
_CURRENCY_WORDS = {"US$": "USD", "€": "EUR", "£": "GBP", "¥": "JPY", "₹": "INR", "EUROS": "EUR"}
_DOLLARS = ("$", "DOLLAR", "DOLLARS", "DÓLARES", "DOLARES")


def read_number(typed: str, *, thousandths: bool, expected: str = "number") -> Decimal:
    """Without `thousandths`, `1.234` is asked back: it is as likely to be over a thousand."""
    text, sign = typed.strip(), ""
    if text.startswith("(") and text.endswith(")"):
        text, sign = text[1:-1].strip(), "-"
    elif text.startswith(("-", "+")):
        text, sign = text[1:].strip(), text[0]
    if not thousandths and _DOT_OR_THOUSANDS.fullmatch(text):
        raise Unreadable("ambiguous_number", whole=sign + text.replace(".", ""))
    for spelling in _SPELLINGS:
        found = spelling.fullmatch(text)
        if found and (found[1] or found[2]):
            whole = re.sub("[^0-9]", "", found[1]).lstrip("0")
            fraction = (found[2] or "").rstrip("0")
            if len(whole + fraction) > _MAX_DIGITS:
                raise Unreadable("too_many_digits", limit=_MAX_DIGITS)
            return Decimal(f"{sign}0{whole}.{fraction}")
    raise Unreadable(f"expected_{expected}")


def _is_number(raw: Any) -> bool:
    if type(raw) is int:
        return abs(raw) < 10**28
    return type(raw) is float and math.isfinite(raw)


class Numbers(Codec):
    def __init__(self, places: int | None, prefix: str = "", suffix: str = "") -> None:
        self.places = places
        self._prefix = prefix
        self._suffix = suffix
        self.expected = "integer" if places == 0 else "number"

    def read(self, stored: Any) -> Value:
        if type(stored) is int:
            return Decimal(stored) if -(10**28) < stored < 10**28 else None
        number = parse_number(repr(stored)) if type(stored) is float else None
        return number if number is not None and self._fits(number) else None

    def _fits(self, number: Decimal) -> bool:
        return self.places is None or -int(number.normalize().as_tuple().exponent) <= self.places

    def parse(self, typed: str) -> Any:
        bare = plain_signs(typed).removeprefix(self._prefix).removesuffix(self._suffix)
        thousandths = self.places is None or self.places >= 3
        number = read_number(bare, thousandths=thousandths, expected=self.expected)
        if not self._fits(number):
            raise self._too_precise()
        return to_json(number)

    def _too_precise(self) -> Unreadable:
        if self.places == 0:
            return Unreadable("expected_integer")
        return Unreadable("too_many_places", count=self.places)

    def from_data(self, raw: Any) -> Any:
        if not _is_number(raw):
            raise self.wrong_shape()
        if abs(raw) >= 10**_MAX_DIGITS:
            return f"{Decimal(repr(raw)):f}"
        return int(raw) if raw == int(raw) else raw

    def explain(self, stored: Any) -> Text:
        if type(stored) is float and self.places is not None:
            return self._too_precise().text
        return super().explain(stored)


class Amounts(Codec):
    expected = "money"

    def __init__(self, currency: str | None, fixed: bool) -> None:
        self.currency = currency
        self._fixed = fixed

    def read(self, stored: Any) -> Value:
        money = from_json(stored) if type(stored) is dict else None
        return money if isinstance(money, Money) and self._allows(money.currency) else None

    def _allows(self, currency: str) -> bool:
        return currency == self.currency or (not self._fixed and _is_currency(currency))

    def parse(self, typed: str) -> dict[str, str]:
        text = plain_signs(typed)
        signs = {sign.upper() for sign in _CURRENCY.findall(text)}
        named = {_CURRENCY_WORDS.get(sign, sign) for sign in signs.difference(_DOLLARS)}
        if len(named) > 1 or not all(map(_is_currency, named)):
            raise Unreadable("expected_money")
        if signs and not named:
            # "$" is the form's own currency wherever that is a dollar or a peso.
            named = {self.currency if self.currency and _uses_dollar_sign(self.currency) else "USD"}
        currency = named.pop() if named else self.currency
        amount = read_number(_CURRENCY.sub(" ", text), thousandths=_places(currency) >= 3)
        if currency is None:
            raise Unreadable("currency_missing")
        if not self._allows(currency):
            raise Unreadable("other_currency", currency=self.currency)
        return _spelled(amount, currency)

    def from_data(self, raw: Any) -> Any:
        if _is_number(raw):
            raw = {"amount": raw}
        if not isinstance(raw, dict) or raw.keys() - {"amount", "currency", "$type"}:
            raise self.wrong_shape()
        amount, currency = raw.get("amount"), raw.get("currency") or self.currency or ""
        if amount is None or amount == "":
            return None
        if not isinstance(currency, str) or not (isinstance(amount, str) or _is_number(amount)):
            raise self.wrong_shape()
        number, currency = parse_number(clean(str(amount))), currency.strip().upper()
        if number is not None and number == Decimal(str(amount)) and self._allows(currency):
            return _spelled(number, currency)
        return self.normalize(f"{amount} {currency}")


def _spelled(amount: Decimal, currency: str) -> dict[str, str]:
    return {"amount": spelled_amount(amount, currency), "currency": currency}


def spelled_amount(amount: Decimal, currency: str) -> str:
    whole, _, fraction = f"{amount or abs(amount):f}".partition(".")
    fraction = fraction.rstrip("0").ljust(_places(currency), "0")
    return f"{whole}.{fraction}".rstrip(".")


# Babel's currency tables load on first use, which most forms never reach.
def _is_currency(code: str) -> bool:
    from babel.core import get_global

    return bool(_CURRENCY_CODE.fullmatch(code)) and code in get_global("all_currencies")


@lru_cache(maxsize=256)
def _places(currency: str | None) -> int:
    from babel.numbers import get_currency_precision

    return get_currency_precision(currency or "USD")


def _uses_dollar_sign(currency: str) -> bool:
    from babel.numbers import get_currency_symbol

    return "$" in get_currency_symbol(currency, "en")
