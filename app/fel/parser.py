"""Source to syntax tree, with an LALR parser that builds nodes as it reduces."""

import re
from collections.abc import Iterator
from decimal import Decimal
from functools import cache, lru_cache
from itertools import repeat
from typing import Any, cast

from lark import Lark, Token, Transformer, UnexpectedToken
from lark.lexer import Lexer
from msgspec.structs import astuple, replace

from app.fel.errors import FelSyntaxError
from app.fel.limits import MAX_DEPTH, MAX_LENGTH
from app.fel.syntax import (
    ELEMENT,
    PREDICATE_FUNCTIONS,
    WILDCARD,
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
    Step,
    Unary,
)
from app.fel.tokens import TERMINALS, read_string, refuse, tokenize
from app.fel.values import NUMBERS, parse_date, parse_number

# Binary operators form one flat rule and are grouped by _PRECEDENCE afterwards. A rule per
# level would cost nine more reductions for every operand.
_GRAMMAR = f"""
?expr: chain
     | chain _QUESTION expr _COLON expr                 -> conditional
     | _IF expr _THEN expr _ELSE expr                   -> conditional
     | _LET NAME OPERATOR expr _LET_IN expr             -> let

chain: operand ((OPERATOR | MINUS | STAR | IN | NOT IN) operand)*

?operand: atom
     | (NOT | BANG | MINUS) operand                     -> unary

?atom: FIELD                                            -> field
     | NAME                                             -> name
     | CONTEXT (_LPAR STRING _RPAR)?                    -> context
     | STRING                                           -> string
     | NUMBER                                           -> number
     | DATE                                             -> date
     | CONSTANT                                         -> constant
     | NAME _LPAR _list? _RPAR                          -> call
     | _IF _LPAR expr _COMMA expr _COMMA expr _RPAR     -> conditional
     | _LSQB _list? _RSQB                               -> array
     | _LBRACE (_entry (_COMMA _entry)*)? _RBRACE       -> object
     | _LPAR expr _RPAR
     | atom _DOT NAME                                   -> member
     | atom _LSQB (NUMBER | STAR) _RSQB                 -> index

_list: expr | _list _COMMA expr
_entry: (NAME | STRING) _COLON expr

%declare {" ".join(TERMINALS)}
"""
_LEVELS = ["or", "and", "=,!=", "<,>,<=,>=", "in,not in", "??", "+,-,&", "*,/,%"]
_PRECEDENCE = {op: level for level, ops in enumerate(_LEVELS) for op in ops.split(",")}
_CONSTANTS = {"true": Literal(True), "false": Literal(False), "null": Literal(None)}
_LEADING_ZERO = re.compile("0[0-9]")


@lru_cache(maxsize=8192)
def parse(source: str) -> Expr:
    try:
        if len(source) > MAX_LENGTH:
            raise FelSyntaxError(f"longer than {MAX_LENGTH} characters", MAX_LENGTH)
        expr = cast(Expr, _parser().parse(source))
        return _shallow(expr) if len(source) > MAX_DEPTH else expr
    except FelSyntaxError as error:
        raise FelSyntaxError(error.cause, error.position, source) from None
    except UnexpectedToken as error:
        if error.token.type == "$END":
            raise FelSyntaxError("unexpected end", len(source), source) from None
        cause = f"unexpected {error.token[:20]!r}"
        raise FelSyntaxError(cause, error.token.start_pos or 0, source) from None


@cache
def _parser() -> Lark:
    return Lark(
        _GRAMMAR,
        start="expr",
        parser="lalr",
        lexer=_Lexer,
        transformer=_Builder(),
        maybe_placeholders=False,
    )


class _Lexer(Lexer):
    def __init__(self, configuration: object) -> None:
        """Lark passes its terminal patterns, of which this grammar has none."""

    def lex(self, source: str) -> Iterator[Token]:  # type: ignore[override]
        return tokenize(source)


class _Builder(Transformer[Token, Expr]):
    def chain(self, parts: list[Any]) -> Expr:
        operands: list[Expr] = [parts[0]]
        waiting: list[str] = []
        rest = iter(parts[1:])
        for token in rest:
            op = "=" if token == "==" else token.value
            if op == "not":
                op = f"not {next(rest)}"
            level = _PRECEDENCE[op]
            while waiting and _PRECEDENCE[waiting[-1]] >= level:
                if level == _PRECEDENCE[waiting[-1]] == _PRECEDENCE["in"]:
                    raise refuse("a second `in` needs parentheses", token)
                _join(waiting.pop(), operands)
            waiting.append(op)
            operands.append(next(rest))
        while waiting:
            _join(waiting.pop(), operands)
        return operands[0]

    def conditional(self, parts: list[Expr]) -> Expr:
        return Conditional(*parts)

    def let(self, parts: list[Any]) -> Expr:
        name, sign, value, body = parts
        if sign != "=":
            raise refuse("expected '=' after the name", sign)
        return Let(name.value, value, _bind(_shallow(body), name.value))

    def unary(self, parts: list[Any]) -> Expr:
        op, operand = parts
        if op != "-":
            return Unary("not", operand)
        if isinstance(operand, Literal) and isinstance(operand.value, Decimal):
            return Literal(NUMBERS.minus(operand.value))
        return Unary("-", operand)

    def field(self, parts: list[Token]) -> Expr:
        key = parts[0][1:]
        return FieldRef((key,) if key else ())

    def name(self, parts: list[Token]) -> Expr:
        return FieldRef((parts[0].value,))

    def context(self, parts: list[Token]) -> Expr:
        return ContextRef(parts[0][1:], read_string(parts[1]) if len(parts) > 1 else None)

    def string(self, parts: list[Token]) -> Expr:
        return Literal(read_string(parts[0]))

    def number(self, parts: list[Token]) -> Expr:
        if _LEADING_ZERO.match(parts[0]):
            raise refuse("a number cannot have a leading zero", parts[0])
        value = parse_number(parts[0].value)
        if value is None:
            raise refuse("number out of range", parts[0])
        return Literal(value)

    def date(self, parts: list[Token]) -> Expr:
        value = parse_date(parts[0][1:])
        if value is None:
            raise refuse("no such date", parts[0])
        return Literal(value)

    def constant(self, parts: list[Token]) -> Expr:
        return _CONSTANTS[parts[0].value]

    def call(self, parts: list[Any]) -> Expr:
        name, *args = parts
        if name.value in PREDICATE_FUNCTIONS and len(args) == 2:
            args[1] = _bind(_shallow(args[1]), ELEMENT)
        return Call(name.value, tuple(args))

    def array(self, parts: list[Expr]) -> Expr:
        return ArrayLiteral(tuple(parts))

    def object(self, parts: list[Any]) -> Expr:
        entries: dict[str, Expr] = {}
        for token, value in zip(parts[::2], parts[1::2], strict=True):
            key = read_string(token) if token.type == "STRING" else token.value
            if key in entries:
                raise refuse(f"the key {key!r} is repeated", token)
            entries[key] = value
        return ObjectLiteral(tuple(entries), tuple(entries.values()))

    def member(self, parts: list[Any]) -> Expr:
        return _extend(parts[0], parts[1].value, parts[1])

    def index(self, parts: list[Any]) -> Expr:
        target, token = parts
        if token == WILDCARD:
            return _extend(target, WILDCARD, token)
        if not token.isdigit() or len(token) > 9:
            raise refuse("an index must be a whole number of up to nine digits, or *", token)
        return _extend(target, int(token), token)


def _join(op: str, operands: list[Expr]) -> None:
    right = operands.pop()
    left = operands[-1]
    if op not in ("and", "or"):
        operands[-1] = Binary(op, left, right)
    elif isinstance(left, Logical) and left.op == op:
        operands[-1] = Logical(op, (*left.operands, right))
    else:
        operands[-1] = Logical(op, (left, right))


def _extend(target: Expr, step: Step, token: Token) -> Expr:
    if not isinstance(target, FieldRef | ContextRef | Access) or target == FieldRef(()):
        return Access(target, (step,))
    if len(target.path) >= MAX_DEPTH:
        raise refuse(f"a path has over {MAX_DEPTH} steps", token)
    return replace(target, path=(*target.path, step))


def _shallow(expr: Expr) -> Expr:
    """Check depth without recursion, so that everything afterwards may recurse."""
    level = [expr]
    for _ in range(MAX_DEPTH):
        level = [child for node in level for child in node.children()]
        if not level:
            return expr
    raise FelSyntaxError(f"nested over {MAX_DEPTH} levels deep", 0)


def _bind(part: Any, name: str) -> Any:
    """Turn references to `name` into Local, so that a host never takes them for its fields."""
    if isinstance(part, FieldRef):
        first, *rest = part.path or (ELEMENT,)
        if first != name:
            return part
        return Access(Local(name), tuple(rest)) if rest else Local(name)
    if isinstance(part, tuple):
        return tuple(map(_bind, part, repeat(name)))
    if isinstance(part, Expr) and part.children():
        return type(part)(*map(_bind, astuple(part), repeat(name)))
    return part
