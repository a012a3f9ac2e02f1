"""The Formspec Expression Language: parse it once, compile it to closures, run it often.

    expr = parse("$age >= 18")                 # FelSyntaxError
    check(expr)                                # FelError: unknown function, wrong argument count
    getter = compile_expression(expr, scope)
    with diagnostics() as found:               # optional
        value = getter(env)

A getter never raises: the part that fails gives null and reports a Diagnostic.
"""

from app.fel.checks import check
from app.fel.compiler import compile_expression
from app.fel.errors import Diagnostic, FelError, FelSyntaxError, diagnostics, report
from app.fel.parser import parse
from app.fel.scope import Scope, follow
from app.fel.standalone import Result, evaluate
from app.fel.syntax import WILDCARD, Access, Call, ContextRef, Expr, FieldRef, Literal, Step, walk
from app.fel.values import (
    Getter,
    Money,
    Value,
    from_json,
    parse_date,
    parse_number,
    to_json,
    to_text,
    type_name,
)

__all__ = [
    "WILDCARD",
    "Access",
    "Call",
    "ContextRef",
    "Diagnostic",
    "Expr",
    "FelError",
    "FelSyntaxError",
    "FieldRef",
    "Getter",
    "Literal",
    "Money",
    "Result",
    "Scope",
    "Step",
    "Value",
    "check",
    "compile_expression",
    "diagnostics",
    "evaluate",
    "follow",
    "from_json",
    "parse",
    "parse_date",
    "parse_number",
    "report",
    "to_json",
    "to_text",
    "type_name",
    "walk",
]
