"""Getters for function calls, and for the names that `let` and predicates bind."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextvars import ContextVar
from typing import Any

from app.fel.functions import Builtin
from app.fel.functions.aggregates import PREDICATE_REDUCTIONS
from app.fel.limits import Budget, budget, spend
from app.fel.operators import FAILURES, report_failure
from app.fel.syntax import ELEMENT
from app.fel.values import Getter, Value, mismatch

_EMPTY: tuple[Value, ...] = (None, "", [])

# `env` belongs to the host, so bound names travel beside it, apart for each thread and task.
_locals: ContextVar[Mapping[str, Value]] = ContextVar("locals")


def local(name: str) -> Getter:
    return lambda env: _locals.get({}).get(name)


def let(name: str, value: Getter, body: Getter) -> Getter:
    def run(env: Any) -> Value:
        token = _locals.set({**_locals.get({}), name: value(env)})
        try:
            return body(env)
        finally:
            _locals.reset(token)

    return run


def over_elements(name: str, array: Getter, predicate: Getter, steps: int) -> Getter:
    """`steps` is what one run of the predicate costs."""
    reduction = PREDICATE_REDUCTIONS[name]

    def verdicts(env: Any, items: list[Value], bound: dict[str, Value]) -> Iterator[bool]:
        for item in items:
            bound[ELEMENT] = item
            verdict = predicate(env)
            spend(steps)
            if verdict is not None and type(verdict) is not bool:
                report_failure(mismatch(f"the predicate of {name}()", verdict))
            yield verdict is True

    def run(env: Any) -> Value:
        items = array(env)
        if items is None:
            return None
        bound = dict(_locals.get({}))
        names_token = _locals.set(bound)
        budget_token = budget.set(budget.get() or Budget())
        try:
            if not isinstance(items, list):
                raise mismatch(f"{name}()", items)
            return reduction(items, verdicts(env, items, bound))
        except FAILURES as error:
            report_failure(error)
            return None
        finally:
            budget.reset(budget_token)
            _locals.reset(names_token)

    return run


def call(function: Builtin, args: Sequence[Getter], locale: Getter | None) -> Getter:
    plan = tuple(zip(args, function.accepted(len(args)), strict=True))
    implementation: Callable[..., Value] = function.run

    def run(env: Any) -> Value:
        values: list[Value] = []
        for arg, accepted in plan:
            value = arg(env)
            if type(value) not in accepted:
                if value is not None:
                    report_failure(function.refusal(len(values), value))
                return None
            values.append(value)
        try:
            if locale:
                return implementation(*values, active_locale=locale(env))
            return implementation(*values)
        except FAILURES as error:
            report_failure(error)
            return None

    return run


def emptiness(arg: Getter, when_empty: bool) -> Getter:
    otherwise = not when_empty

    def run(env: Any) -> Value:
        value = arg(env)
        return otherwise if value or value not in _EMPTY else when_empty

    return run
