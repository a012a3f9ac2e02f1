"""Version ranges such as `>=1.0.0 <2.0.0`, `^1.2` or `1.x || 2.x`."""

import operator
import re

_COMPARISON = re.compile(r"(>=|<=|>|<|=|\^|~)?\s*v?([0-9xX*][^\s,]*)")
_OPERATORS = {">=": operator.ge, "<=": operator.le, ">": operator.gt, "<": operator.lt}


def satisfies(version: str, wanted: str) -> bool:
    if not wanted.strip() or wanted == version:
        return True
    for alternative in wanted.split("||"):
        comparisons = _COMPARISON.findall(re.sub(r"(\S+) - (\S+)", r">=\1 <=\2", alternative))
        if comparisons and all(_holds(version, *each) for each in comparisons):
            return True
    return False


def version_order(version: str) -> tuple[list[int], bool, list[int]]:
    """A key that sorts 1.9 before 1.10, and 2.0.0-beta.2 before 2.0.0."""
    numbers = _numbers(version.lstrip("v"))
    rest = [int(part) for part in re.findall(r"[0-9]{1,20}", version.partition("+")[0])]
    is_release = not re.search(r"-[A-Za-z]", version)
    return numbers + [0] * (3 - len(numbers)), is_release, rest[len(numbers) :]


def _numbers(version: str) -> list[int]:
    found = re.match(r"[0-9]{1,20}(?:\.[0-9]{1,20})*(?:(?:-[0-9]{2}){2}$)?", version)
    return [int(part) for part in re.split("[.-]", found[0])] if found else []


def _holds(version: str, sign: str, bound: str) -> bool:
    limit = _numbers(bound)
    actual = (_numbers(version) + [0] * len(limit))[: len(limit)]
    if sign in _OPERATORS:
        return bool(_OPERATORS[sign](actual, limit))
    fixed = len(limit)
    if sign == "~":
        fixed = 2
    elif sign == "^":
        fixed = next((index + 1 for index, part in enumerate(limit) if part), fixed)
    return actual >= limit and actual[:fixed] == limit[:fixed]
