"""An author's regular expressions, run on answers within a time limit."""

from functools import lru_cache

import regex

_SECONDS = 0.05
_compiled = lru_cache(maxsize=512)(regex.compile)


def fault_in(pattern: str, replacement: str = "") -> str | None:
    """Why a pattern or its replacement cannot be used, if it cannot."""
    try:
        # The empty alternative always matches, so that the replacement is tried too.
        regex.compile(pattern)
        regex.sub(f"|{pattern}", replacement, "")
    except (regex.error, IndexError, RecursionError) as error:
        return f"`{pattern}` is not a usable regular expression: {error}"
    return None


def search(pattern: str, text: str) -> bool:
    try:
        return _compiled(pattern).search(text, concurrent=False, timeout=_SECONDS) is not None
    except TimeoutError:
        return False


def substitute(pattern: str, replacement: str, text: str) -> str:
    try:
        return _compiled(pattern).sub(replacement, text, concurrent=False, timeout=_SECONDS)
    except TimeoutError:
        return text
