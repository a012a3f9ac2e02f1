"""Load-time errors are raised. Run-time errors give null and leave a diagnostic."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

TYPE_MISMATCH = "FEL_TYPE_MISMATCH"
INVALID_ARGUMENT = "FEL_INVALID_ARGUMENT"
DIVISION_BY_ZERO = "FEL_DIVISION_BY_ZERO"
INDEX_OUT_OF_BOUNDS = "FEL_INDEX_OUT_OF_BOUNDS"
LIMIT_EXCEEDED = "FEL_LIMIT_EXCEEDED"
REGEX_ERROR = "FEL_REGEX_ERROR"
UNDEFINED_FUNCTION = "FEL_UNDEFINED_FUNCTION"
ARITY_MISMATCH = "FEL_ARITY_MISMATCH"
SUM_REJECTS_MONEY = "FEL_SUM_REJECTS_MONEY"
MIXED_CURRENCIES = "FEL_MONEY_SUM_MIXED_CURRENCIES"
NON_MONEY = "FEL_MONEY_SUM_NON_MONEY"

_QUOTED_EACH_SIDE = 60


class FelError(ValueError):
    """An expression that cannot be loaded."""

    def __init__(self, cause: str) -> None:
        super().__init__(cause)
        self.cause = cause


class FelSyntaxError(FelError):
    def __init__(self, cause: str, position: int, source: str = "") -> None:
        super().__init__(cause)
        self.position = position
        self.source = source

    def __str__(self) -> str:
        start = max(0, self.position - _QUOTED_EACH_SIDE)
        end = self.position + _QUOTED_EACH_SIDE
        quoted = "…" * (start > 0) + self.source[start:end] + "…" * (end < len(self.source))
        return f"{self.cause} at character {self.position + 1} of `{quoted}`"


class Diagnostic(NamedTuple):
    """For the form's author. It names types, never values, because values are answers."""

    code: str
    message: str


class EvaluationError(Exception):
    """Raised by an operator or function, and turned into null where it was called."""

    def __init__(self, code: str, message: str) -> None:
        super().__init__(message)
        self.code = code
        self.message = message


_collected: ContextVar[dict[Diagnostic, None] | None] = ContextVar("diagnostics", default=None)


def report(code: str, message: str) -> None:
    """Record a diagnostic if anyone is collecting them."""
    collected = _collected.get()
    if collected is not None:
        collected[Diagnostic(code, message)] = None


@contextmanager
def diagnostics() -> Iterator[list[Diagnostic]]:
    """Collect what the block reports. The list is filled on exit, each diagnostic once."""
    collected: dict[Diagnostic, None] = {}
    found: list[Diagnostic] = []
    token = _collected.set(collected)
    try:
        yield found
    finally:
        _collected.reset(token)
        found.extend(collected)
