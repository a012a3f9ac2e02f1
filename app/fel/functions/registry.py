"""The table of built-in functions. A function's Python signature is its FEL signature."""

import inspect
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar, get_args, get_origin

from app.fel.errors import INVALID_ARGUMENT, TYPE_MISMATCH, EvaluationError
from app.fel.values import TYPE_NAMES, Value, type_name

F = TypeVar("F", bound=Callable[..., Value])


class Arity(NamedTuple):
    least: int
    most: int | None

    def allows(self, count: int) -> bool:
        return self.least <= count and (self.most is None or count <= self.most)

    def __str__(self) -> str:
        if self.most is None:
            return f"{self.least} or more arguments"
        if self.most != self.least:
            return f"{self.least} to {self.most} arguments"
        return f"{self.least} argument{'s' * (self.least != 1)}"


class Builtin(NamedTuple):
    name: str
    run: Callable[..., Value]
    accepts: tuple[frozenset[type], ...]
    localized: bool

    def accepted(self, count: int) -> tuple[frozenset[type], ...]:
        """The types that each of `count` arguments may have; the last repeats."""
        return (self.accepts + self.accepts[-1:] * count)[:count]

    def refusal(self, position: int, value: Value) -> EvaluationError:
        return EvaluationError(
            TYPE_MISMATCH, f"argument {position + 1} of {self.name}() cannot be {type_name(value)}"
        )


BUILTINS: dict[str, Builtin] = {}
ARITIES: dict[str, Arity] = {}


def builtin(name: str) -> Callable[[F], F]:
    """Register a function. It is called only with arguments of its annotated types.

    A null for a parameter that does not allow None makes the result null, without a call.
    A keyword-only `active_locale` receives the host's locale().
    """

    def register(run: F) -> F:
        declared = inspect.signature(run).parameters
        parameters = [p for p in declared.values() if p.kind is not p.KEYWORD_ONLY]
        fixed = [p for p in parameters if p.kind is not p.VAR_POSITIONAL]
        least = sum(p.default is p.empty for p in fixed)
        ARITIES[name] = Arity(least, len(fixed) if fixed == parameters else None)
        accepts = tuple(_types(p.annotation) for p in parameters)
        BUILTINS[name] = Builtin(name, run, accepts, "active_locale" in declared)
        return run

    return register


def _types(annotation: Any) -> frozenset[type]:
    choices = (annotation,) if get_origin(annotation) is list else get_args(annotation)
    bases = tuple(get_origin(choice) or choice for choice in choices or (annotation,))
    return frozenset(kind for kind in TYPE_NAMES if issubclass(kind, bases))


def invalid(message: str) -> EvaluationError:
    return EvaluationError(INVALID_ARGUMENT, message)
