"""Syntax tree to a tree of closures."""

from collections.abc import Callable, Sequence
from itertools import repeat
from typing import Any

from app.fel import calls, closures
from app.fel.checks import call_fault
from app.fel.errors import Diagnostic, report
from app.fel.functions import BUILTINS, HOSTED
from app.fel.limits import bounded
from app.fel.scope import Scope, follow
from app.fel.syntax import (
    PREDICATE_FUNCTIONS,
    Access,
    ArrayLiteral,
    Binary,
    Call,
    Conditional,
    ContextRef,
    Expr,
    FieldRef,
    Let,
    Literal,
    Local,
    Logical,
    ObjectLiteral,
    Unary,
    walk,
)
from app.fel.values import Getter, Value


def compile_expression(expr: Expr, scope: Scope) -> Getter:
    """The scope is asked about every reference and call now, and never at run time."""
    match expr:
        case FieldRef():
            return scope.field(expr)
        case Literal():
            return closures.constant(expr.value)
        case Binary():
            return _binary(expr, scope)
        case Call():
            return scope.function(expr) or _call(expr, scope)
        case Logical():
            return closures.logical(expr.op, _children(expr, scope))
        case ContextRef():
            return scope.context(expr)
        case Unary():
            return closures.unary(expr.op, *_children(expr, scope))
        case Conditional():
            return closures.conditional(*_children(expr, scope))
        case Local():
            return calls.local(expr.name)
        case Let():
            return calls.let(expr.name, *_children(expr, scope))
        case Access(path=path):
            target = compile_expression(expr.target, scope)
            return lambda env: follow(target(env), path)
        case ArrayLiteral():
            if (items := _literal_items(expr)) is not None:
                return closures.constant(items)
            return _container(list, _children(expr, scope))
        case ObjectLiteral(keys=keys):
            return _container(
                lambda values: dict(zip(keys, values, strict=True)), _children(expr, scope)
            )
    raise TypeError(f"{type(expr).__name__} is not a FEL node")


def _children(expr: Expr, scope: Scope) -> tuple[Getter, ...]:
    return tuple(map(compile_expression, expr.children(), repeat(scope)))


def _literal_items(expr: Expr) -> list[Value] | None:
    if not isinstance(expr, ArrayLiteral):
        return None
    items: list[Value] = [item.value for item in expr.items if isinstance(item, Literal)]
    return items if len(items) == len(expr.items) else None


def _container(build: Callable[[list[Value]], Value], parts: Sequence[Getter]) -> Getter:
    return lambda env: closures.attempt(bounded, build([part(env) for part in parts]))


def _binary(expr: Binary, scope: Scope) -> Getter:
    left = compile_expression(expr.left, scope)
    quick = None
    if isinstance(expr.right, Literal):
        quick = closures.with_constant(expr.op, left, expr.right.value)
    elif items := _literal_items(expr.right):
        quick = closures.with_constant(expr.op, left, items)
    return quick or closures.binary(expr.op, left, compile_expression(expr.right, scope))


def _call(expr: Call, scope: Scope) -> Getter:
    name = expr.name
    if fault := call_fault(expr):
        return _failing(fault)
    if name in HOSTED:
        return closures.constant(HOSTED[name][1])
    args = _children(expr, scope)
    if name in ("empty", "present"):
        return calls.emptiness(args[0], when_empty=name == "empty")
    if name == "coalesce":
        return closures.coalesce(args)
    if name in PREDICATE_FUNCTIONS:
        return calls.over_elements(name, args[0], args[1], sum(1 for _ in walk(expr.args[1])))
    function = BUILTINS[name]
    locale = compile_expression(Call("locale"), scope) if function.localized else None
    return calls.call(function, args, locale)


def _failing(fault: Diagnostic) -> Getter:
    def run(env: Any) -> Value:
        report(*fault)
        return None

    return run
