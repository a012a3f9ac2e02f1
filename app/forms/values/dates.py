"""Dates and times as people write them. A date is never moved between time zones."""

import re
from datetime import date, datetime, time
from typing import Any

from app.fel import Value, parse_date, to_text
from app.forms.values.codec import Codec, Unreadable, folded

_MONTH_NAMES = (
    "january enero",
    "february febrero",
    "march marzo",
    "april abril",
    "may mayo",
    "june junio",
    "july julio",
    "august agosto",
    "september septiembre setiembre",
    "october octubre",
    "november noviembre",
    "december diciembre",
)
_MONTHS = {
    name[:length]: number
    for number, names in enumerate(_MONTH_NAMES, 1)
    for name in names.split()
    for length in range(3, len(name) + 1)
}
_FILLER = re.compile(
    r"\b(?:of|the|de|del|el|(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?"
    r"|lunes|martes|miercoles|jueves|viernes|sabado|domingo)\b"
    r"|(?<=[0-9])(?:st|nd|rd|th|ro|ero|o|\.?[º°])(?![a-z])"
    r"|[年月日년월일]"
    # A spreadsheet or a program gives a day as its midnight.
    r"|[t ]0?0:00(?::00(?:\.0+)?)?(?:z|[+-][0-9:]{4,5})?$"
)
_PARTS = re.compile(r"[0-9]+|[^0-9\s,./-]+")
_TIME = r"([0-9]{1,2})(?::([0-9]{2})(?::([0-9]{2}))?)? ?(?:([ap])\.? ?m\.?)?"
_CLOCK = re.compile(_TIME)
_DAY_AND_CLOCK = re.compile(rf"(.+?),?(?: at | a las? | |t)({_TIME})")
_STORED_TIME = re.compile(r"(?:[01][0-9]|2[0-3]):[0-5][0-9](?::[0-5][0-9])?")


def read_day(typed: str) -> date:
    parts = _PARTS.findall(_FILLER.sub(" ", folded(typed).replace("primero", "1")))
    if len(parts) == 1 and len(digits := parts[0]) == 8 and digits.isdecimal():
        # 19 and 20 are not months, so eight digits can only end or start with their year.
        ends_with_year = digits[4:6] in ("19", "20")
        cuts = (2, 4) if ends_with_year else (4, 6)
        parts = [digits[: cuts[0]], digits[cuts[0] : cuts[1]], digits[cuts[1] :]]
    numbers = [part for part in parts if part.isdecimal() and len(part) <= 4]
    months = [_MONTHS[part] for part in parts if part in _MONTHS]
    if len(parts) != 3 or len(numbers) + len(months) != 3 or len(months) > 1:
        raise Unreadable("expected_date")
    years = [number for number in numbers if len(number) == 4 and number[0] != "0"]
    if len(years) != 1:
        raise Unreadable("short_year")
    others = [int(number) for number in numbers if number != years[0]]
    if months:
        readings = [(months[0], others[0])]
    elif parts[0] == years[0]:
        readings = [(others[0], others[1])]
    else:
        readings = [(others[0], others[1]), (others[1], others[0])]
    days = list(dict.fromkeys(filter(None, (_day(int(years[0]), *each) for each in readings))))
    if not days:
        raise Unreadable("no_such_date")
    if len(days) > 1:
        raise Unreadable("ambiguous_date", first=days[0], second=days[1])
    return days[0]


def _day(year: int, month: int, day: int) -> date | None:
    try:
        return date(year, month, day)
    except ValueError:
        return None


def _read_clock(typed: str) -> time:
    found = _CLOCK.fullmatch(folded(typed))
    if found and (found[2] or found[4]):
        hour, minute, second = (int(part or 0) for part in found.groups()[:3])
        if hour <= (12 if found[4] else 23) and minute < 60 and second < 60:
            if found[4]:
                hour = hour % 12 + (12 if found[4] == "p" else 0)
            return time(hour, minute, second)
    raise Unreadable("expected_time")


class Dates(Codec):
    expected = "date"

    def read(self, stored: Any) -> Value:
        return parse_date(stored) if type(stored) is str and len(stored) == 10 else None

    def parse(self, typed: str) -> str:
        return typed if self.read(typed) and typed[0] != "0" else read_day(typed).isoformat()


class Times(Codec):
    expected = "time"

    def read(self, stored: Any) -> Value:
        return stored if type(stored) is str and _STORED_TIME.fullmatch(stored) else None

    def parse(self, typed: str) -> str:
        return _read_clock(typed).isoformat()


class DateTimes(Codec):
    expected = "date_time"

    def read(self, stored: Any) -> Value:
        return parse_date(stored) if type(stored) is str and len(stored) > 10 else None

    def parse(self, typed: str) -> str:
        if moment := self.read(typed.upper().replace(" ", "T")):
            return to_text(moment)
        found = _DAY_AND_CLOCK.fullmatch(folded(typed)) if len(typed) < 100 else None
        if not found or not (found[4] or found[6]):
            raise Unreadable("expected_date_time")
        return datetime.combine(read_day(found[1]), _read_clock(found[2])).isoformat()
