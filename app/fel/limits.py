"""Bounds on what one expression may be, build and do."""

from contextvars import ContextVar

from app.fel.errors import LIMIT_EXCEEDED, EvaluationError
from app.fel.values import Value

MAX_LENGTH = 20_000
MAX_DEPTH = 128
# Characters plus elements in a value that an expression builds.
MAX_SIZE = 200_000
# Shared by a predicate and all that runs inside it, since nested loops multiply.
MAX_STEPS = 300_000
MAX_PATTERN_LENGTH = 2_000
MAX_PATTERN_EXPANSION = 20_000
REGEX_SECONDS = 0.05


class Budget:
    __slots__ = ("steps",)

    def __init__(self) -> None:
        self.steps = MAX_STEPS


budget: ContextVar[Budget | None] = ContextVar("budget", default=None)


def spend(steps: int) -> None:
    """Count work done inside a predicate. Outside one, nothing repeats and nothing is counted."""
    current = budget.get()
    if current is not None:
        current.steps -= steps
        if current.steps < 0:
            raise EvaluationError(LIMIT_EXCEEDED, f"a predicate took over {MAX_STEPS} steps")


def allow_size(size: int) -> None:
    """Call before building a value, where the size can be known first."""
    if size > MAX_SIZE:
        raise EvaluationError(LIMIT_EXCEEDED, f"a result would be larger than {MAX_SIZE}")


def bounded(value: Value) -> Value:
    """Refuse an oversized container. Shared parts count each time: `[a, a]` doubles for free."""
    size = 0
    level = [value]
    for _ in range(MAX_DEPTH + 1):
        inner: list[Value] = []
        for item in level:
            if isinstance(item, str | list | dict):
                size += len(item)
                allow_size(size)
                if not isinstance(item, str):
                    inner.extend(item.values() if isinstance(item, dict) else item)
        if not inner:
            spend(size)
            return value
        level = inner
    raise EvaluationError(LIMIT_EXCEEDED, f"a result would be over {MAX_DEPTH} levels deep")
