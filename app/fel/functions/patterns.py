"""ECMA-262 regular expressions, run by the `regex` package because it can time out."""

import re
from functools import lru_cache
from time import thread_time

import regex

from app.fel.errors import LIMIT_EXCEEDED, REGEX_ERROR, EvaluationError
from app.fel.limits import (
    MAX_PATTERN_EXPANSION,
    MAX_PATTERN_LENGTH,
    REGEX_SECONDS,
    budget,
    spend,
)

_MAX_GROUP_DEPTH = 32
_STEPS_PER_SECOND = 1_000_000
_PIECE = re.compile(
    r"""
      \\[pP]\{[\w=]+\} | \\.
    | \[ (?P<members> (?:[^\]\\]|\\.)*+ ) \]
    | \{ (?P<least> \d+ ) (?:,\d*)? \}
    | (?P<flags> \(\?i\) )
    | (?P<open> \( (?: \? (?: i?: | <?[=!] | P?<\w+> ) | (?![?*]) ) )
    | .
    """,
    re.VERBOSE | re.DOTALL | re.ASCII,
)
_MEMBER = re.compile(r"\\.|\[", re.DOTALL)
# In ECMA-262 digits and words are ASCII, and `$` never matches before a final newline.
_CLASSES = {
    r"\d": "0-9",
    r"\D": r"\x00-/:-\U0010ffff",
    r"\w": "0-9A-Za-z_",
    r"\W": r"\x00-/:-@\[-\^`{-\U0010ffff",
}
_INSIDE_CLASS = {**_CLASSES, "[": r"\["}
_OUTSIDE_CLASS = {
    **{escape: f"[{members}]" for escape, members in _CLASSES.items()},
    "$": r"\Z",
    ".": r"[^\n\r\u2028\u2029]",
    "{": r"\{",
    "[]": "(?!)",
    "[^]": r"[\s\S]",
    r"\b": r"(?a:\b)",
    r"\B": r"(?a:\B)",
}


def search(pattern: str, text: str) -> bool:
    spend(len(pattern))
    compiled = _compile(pattern)
    # Reading this clock costs more than most searches, and only a predicate counts time.
    started = thread_time() if budget.get() else None
    try:
        # Holding the GIL keeps other threads' work from using up the timeout.
        found = compiled.search(text, timeout=REGEX_SECONDS, concurrent=False)
    except (TimeoutError, MemoryError):
        raise EvaluationError(LIMIT_EXCEEDED, "matches() took too long") from None
    finally:
        # A surrounding predicate must not multiply a slow search by its elements.
        if started is not None:
            spend(int((thread_time() - started) * _STEPS_PER_SECOND))
    return found is not None


@lru_cache(maxsize=256)
def _compile(pattern: str) -> regex.Pattern[str]:
    if len(pattern) > MAX_PATTERN_LENGTH:
        raise _refuse(f"is longer than {MAX_PATTERN_LENGTH} characters")
    try:
        return regex.compile(_translate(pattern), cache_pattern=False)
    except regex.error:
        raise _refuse("is not valid") from None


def _translate(pattern: str) -> str:
    # Compiling unrolls `{n}` and has no timeout, so the unrolled size of each open group is kept.
    sizes = [0]
    last = 0
    pieces = []
    for found in _PIECE.finditer(pattern):
        piece = found[0]
        if found["open"]:
            sizes.append(0)
            last = 0
        elif piece == "(" or (piece == ")" and len(sizes) == 1):
            raise _refuse("has an unsupported or unbalanced group")
        elif piece == ")":
            last = sizes.pop() + 1
            sizes[-1] += last
        elif found["least"] or piece == "+":
            added = last * int(found["least"] or 1)
            sizes[-1] += added
            last += added
        elif piece not in "*?" and not found["flags"]:
            last = 1
            sizes[-1] += 1
        if sizes[-1] > MAX_PATTERN_EXPANSION or len(sizes) > _MAX_GROUP_DEPTH:
            raise _refuse("repeats or nests too much")
        if piece in _OUTSIDE_CLASS:
            piece = _OUTSIDE_CLASS[piece]
        elif found["members"]:
            piece = "[" + _MEMBER.sub(lambda m: _INSIDE_CLASS.get(m[0], m[0]), piece[1:])
        pieces.append(piece)
    return "".join(pieces)


def _refuse(why: str) -> EvaluationError:
    return EvaluationError(REGEX_ERROR, f"the regular expression {why}")
