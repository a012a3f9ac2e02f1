"""RFC 6902 operations that turn one JSON value into another."""

from typing import Any

from app.filing.values import Json, same

Operation = dict[str, Any]


def diff(pointer: str, old: Json, new: Json, operations: list[Operation]) -> None:
    """Parts that are the same object are skipped, so callers keep what has not changed."""
    if old is new:
        return
    if type(old) is dict and type(new) is dict:
        _diff_objects(pointer, old, new, operations)
    elif type(old) is list and type(new) is list:
        _diff_arrays(pointer, old, new, operations)
    elif not same(old, new):
        operations.append({"op": "replace", "path": pointer, "value": new})


def member(pointer: str, key: str) -> str:
    return f"{pointer}/{key.replace('~', '~0').replace('/', '~1')}"


def _diff_objects(pointer: str, old: Json, new: Json, operations: list[Operation]) -> None:
    for key, value in new.items():
        if key not in old:
            operations.append({"op": "add", "path": member(pointer, key), "value": value})
        elif old[key] is not value:
            diff(member(pointer, key), old[key], value, operations)
    for key in old.keys() - new.keys():
        operations.append({"op": "remove", "path": member(pointer, key)})


def _diff_arrays(pointer: str, old: Json, new: Json, operations: list[Operation]) -> None:
    kept = set(map(id, old)).intersection(map(id, new))
    at = taken = 0
    while at < len(new) and taken < len(old):
        before, after = old[taken], new[at]
        if before is after:
            at, taken = at + 1, taken + 1
        elif id(after) in kept:
            operations.append({"op": "remove", "path": f"{pointer}/{at}"})
            taken += 1
        elif id(before) in kept:
            operations.append({"op": "add", "path": f"{pointer}/{at}", "value": after})
            at += 1
        else:
            operations.append({"op": "replace", "path": f"{pointer}/{at}", "value": after})
            at, taken = at + 1, taken + 1
    operations += [{"op": "remove", "path": f"{pointer}/{at}"}] * (len(old) - taken)
    for index in range(at, len(new)):
        operations.append({"op": "add", "path": f"{pointer}/{index}", "value": new[index]})
