"""The 74 functions of FEL. Importing a module registers those that it defines."""

from app.fel.functions import aggregates, dates, kinds, locales, numbers, strings
from app.fel.functions.registry import ARITIES, BUILTINS, Arity, Builtin
from app.fel.syntax import PREDICATE_FUNCTIONS
from app.fel.values import Value

# Functions that only a host can answer, with what they give when it does not.
HOSTED: dict[str, tuple[Arity, Value]] = {
    "today": (Arity(0, 0), None),
    "now": (Arity(0, 0), None),
    "locale": (Arity(0, 0), None),
    "runtimeMeta": (Arity(1, 1), None),
    "instance": (Arity(1, 2), None),
    "prev": (Arity(0, 1), None),
    "next": (Arity(0, 1), None),
    "parent": (Arity(0, 1), None),
    "valid": (Arity(1, 1), True),
    "relevant": (Arity(1, 1), True),
    "readonly": (Arity(1, 1), False),
    "required": (Arity(1, 1), False),
}

ARITIES.update({name: arity for name, (arity, _) in HOSTED.items()})
# The compiler builds these itself, because they skip arguments or are very common.
ARITIES.update(dict.fromkeys(PREDICATE_FUNCTIONS, Arity(2, 2)))
ARITIES.update({"if": Arity(3, 3), "coalesce": Arity(1, None)})
ARITIES.update(dict.fromkeys(("empty", "present"), Arity(1, 1)))

__all__ = [
    "ARITIES",
    "BUILTINS",
    "HOSTED",
    "Builtin",
    "aggregates",
    "dates",
    "kinds",
    "locales",
    "numbers",
    "strings",
]
