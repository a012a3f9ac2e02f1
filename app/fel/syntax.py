"""The syntax tree. Nodes are frozen, so one parse is shared by every user of its source."""

from collections.abc import Iterator
from datetime import date
from decimal import Decimal
from typing import Final, TypeAlias

from msgspec import Struct

WILDCARD: Final = "*"
ELEMENT: Final = "$"
# Their second argument runs once per element, with `$` standing for that element.
PREDICATE_FUNCTIONS: Final = frozenset(
    {"countWhere", "sumWhere", "avgWhere", "minWhere", "maxWhere", "moneySumWhere", "every", "some"}
)

# A key, an index counted from 1, or WILDCARD.
Step: TypeAlias = str | int


class Expr(Struct, frozen=True):
    def children(self) -> tuple["Expr", ...]:
        return ()


class Literal(Expr, frozen=True):
    value: bool | Decimal | str | date | None


class FieldRef(Expr, frozen=True):
    """`$rows[*].x` has the path ("rows", "*", "x"). `$` has (), and so `$.x` is an Access."""

    path: tuple[Step, ...]


class ContextRef(Expr, frozen=True):
    """`@index`, `@current.x` or `@instance('prior').a.b`."""

    name: str
    argument: str | None = None
    path: tuple[Step, ...] = ()


class Local(Expr, frozen=True):
    """A name bound by `let`, or ELEMENT inside a predicate. It is never a FieldRef."""

    name: str


class Access(Expr, frozen=True):
    """A path into any other value, as in `prev().total`."""

    target: Expr
    path: tuple[Step, ...]

    def children(self) -> tuple[Expr, ...]:
        return (self.target,)


class Call(Expr, frozen=True):
    name: str
    args: tuple[Expr, ...] = ()

    def children(self) -> tuple[Expr, ...]:
        return self.args


class Unary(Expr, frozen=True):
    """`not` or `-`."""

    op: str
    operand: Expr

    def children(self) -> tuple[Expr, ...]:
        return (self.operand,)


class Binary(Expr, frozen=True):
    """One of `= != < > <= >= in ?? + - & * / %` or `not in`."""

    op: str
    left: Expr
    right: Expr

    def children(self) -> tuple[Expr, ...]:
        return (self.left, self.right)


class Logical(Expr, frozen=True):
    """A whole chain of `and` or of `or`, kept flat so that its length adds no depth."""

    op: str
    operands: tuple[Expr, ...]

    def children(self) -> tuple[Expr, ...]:
        return self.operands


class Conditional(Expr, frozen=True):
    """`c ? a : b`, `if c then a else b` or `if(c, a, b)`."""

    condition: Expr
    then: Expr
    otherwise: Expr

    def children(self) -> tuple[Expr, ...]:
        return (self.condition, self.then, self.otherwise)


class Let(Expr, frozen=True):
    name: str
    value: Expr
    body: Expr

    def children(self) -> tuple[Expr, ...]:
        return (self.value, self.body)


class ArrayLiteral(Expr, frozen=True):
    items: tuple[Expr, ...]

    def children(self) -> tuple[Expr, ...]:
        return self.items


class ObjectLiteral(Expr, frozen=True):
    keys: tuple[str, ...]
    values: tuple[Expr, ...]

    def children(self) -> tuple[Expr, ...]:
        return self.values


def walk(expr: Expr) -> Iterator[Expr]:
    """Every node in source order, parents before their children."""
    pending = [expr]
    while pending:
        node = pending.pop()
        yield node
        pending.extend(node.children()[::-1])
