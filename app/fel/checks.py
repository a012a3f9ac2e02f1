"""Mistakes that can be found when a form loads, without any data."""

from collections.abc import Container
from difflib import get_close_matches

from app.fel.errors import ARITY_MISMATCH, UNDEFINED_FUNCTION, Diagnostic, FelError
from app.fel.functions import ARITIES
from app.fel.operators import ORDERINGS
from app.fel.syntax import ArrayLiteral, Binary, Call, Expr, Literal, walk
from app.fel.values import type_name


def check(expr: Expr, extensions: Container[str] = ()) -> None:
    """Raise FelError for the first mistake. `extensions` names the host's own functions."""
    for node in walk(expr):
        if isinstance(node, Call):
            fault = None if node.name in extensions else call_fault(node)
            if fault:
                raise FelError(fault.message)
        elif isinstance(node, ArrayLiteral):
            kinds = {type_name(item.value) for item in node.items if isinstance(item, Literal)}
            if len(kinds - {"null"}) > 1:
                raise FelError(f"an array mixes {' and '.join(sorted(kinds - {'null'}))}")
        elif _is_ordering(node) and any(map(_is_ordering, node.children())):
            # It would be null for all data, and a null constraint passes.
            raise FelError("comparisons cannot be chained; write `a < b and b < c`")


def call_fault(call: Call) -> Diagnostic | None:
    arity = ARITIES.get(call.name)
    if arity is None:
        close = get_close_matches(call.name, ARITIES, n=1, cutoff=0.75)
        advice = f"; did you mean {close[0]}()?" if close else ""
        return Diagnostic(UNDEFINED_FUNCTION, f"unknown function {call.name}(){advice}")
    if not arity.allows(len(call.args)):
        return Diagnostic(ARITY_MISMATCH, f"{call.name}() takes {arity}, not {len(call.args)}")
    return None


def _is_ordering(node: Expr) -> bool:
    return isinstance(node, Binary) and node.op in ORDERINGS
