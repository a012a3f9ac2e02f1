"""Paths: `names.others[*].family` in a definition, `names.others[k7f2].family` in answers."""

import re
from typing import TypeAlias

# The path of the enclosing row at each depth, starting with "" for the form itself.
Rows: TypeAlias = tuple[str, ...]

ROOT: Rows = ("",)
ROW_ID = re.compile(r"[a-z][a-z0-9]*")
BRACKETS = re.compile(r"\[([^\[\]]*)\]")
KEYS = re.compile(r"(?<![^.])\w+")


def template_path(path: str) -> str:
    return BRACKETS.sub("[*]", path) if "[" in path else path


def rows_of(path: str) -> Rows:
    if "[" not in path:
        return ROOT
    return ("", *(path[: found.end()] for found in BRACKETS.finditer(path)))


def split_row(row: str) -> tuple[str, str]:
    """A row's path as the path of its group and its id."""
    group, _, row_id = row[:-1].rpartition("[")
    return group, row_id
