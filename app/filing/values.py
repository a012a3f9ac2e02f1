"""Small facts about stored answers and their paths."""

from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

Json = Any
# New values by path. None clears an answer or removes a row.
Changes = dict[str, Json]


def same(first: Json, second: Json) -> bool:
    """JSON equality, in which true is not 1."""
    return bool(first == second) and isinstance(first, bool) == isinstance(second, bool)


def is_row(path: str) -> bool:
    return path.endswith("]")


def key_of(path: str) -> str:
    return path.rpartition(".")[2].partition("[")[0]


def rows_above(path: str) -> Iterator[str]:
    """The rows that hold this path, outermost first."""
    end = path.find("].")
    while end >= 0:
        yield path[: end + 1]
        end = path.find("].", end + 1)


def overlaid(answers: Mapping[str, Json], changes: Changes) -> dict[str, Json]:
    result = dict(answers)
    for path, value in changes.items():
        if value is None:
            result.pop(path, None)
        else:
            result[path] = value
    return result


def differences(old: Mapping[str, Json], new: Mapping[str, Json]) -> Changes:
    """What turns `old` into `new`, where an unchanged value is the very same object in both."""
    if old is new:
        return {}
    earlier = old.get
    changes = {path: value for path, value in new.items() if earlier(path) is not value}
    if len(old) > len(new) - sum(path not in old for path in changes):
        changes |= dict.fromkeys(old.keys() - new.keys())
    return changes


def iso_time(at: int) -> str:
    return _iso_second(at // 1000)


@lru_cache(maxsize=256)
def _iso_second(second: int) -> str:
    return datetime.fromtimestamp(second, UTC).strftime("%Y-%m-%dT%H:%M:%SZ")
