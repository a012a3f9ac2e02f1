"""What a host supplies so that expressions can read its data."""

from collections.abc import Sequence
from typing import Protocol

from app.fel.errors import INDEX_OUT_OF_BOUNDS, TYPE_MISMATCH, report
from app.fel.syntax import WILDCARD, Call, ContextRef, FieldRef, Step
from app.fel.values import Getter, Money, Value, type_name


class Scope(Protocol):
    """Asked once per reference, at compile time. Getters receive the host's own `env`."""

    def field(self, ref: FieldRef) -> Getter: ...

    def context(self, ref: ContextRef) -> Getter: ...

    def function(self, call: Call) -> Getter | None:
        """Asked first for every call; None means the built-in.

        The host answers today, now, locale, runtimeMeta, instance, prev, next, parent, valid,
        relevant, readonly and required. It may compile `call.args` with compile_expression.
        Formatting functions ask for `Call("locale")` to learn their default language.
        """


def follow(value: Value, path: Sequence[Step]) -> Value:
    """Walk a path into a value. Nested wildcards give one flat array."""
    for position, step in enumerate(path):
        if value is None:
            return None
        if isinstance(value, list):
            if isinstance(step, int):
                if not 1 <= step <= len(value):
                    report(INDEX_OUT_OF_BOUNDS, f"there is no element {step}")
                    return None
                value = value[step - 1]
                continue
            rest = path[position + (step == WILDCARD) :]
            found = [follow(item, rest) for item in value]
            if WILDCARD in rest:
                return [item for inner in found if isinstance(inner, list) for item in inner]
            return found
        if isinstance(value, dict) and isinstance(step, str) and step != WILDCARD:
            value = value.get(step)
        elif isinstance(value, Money) and step in ("amount", "currency"):
            value = value.amount if step == "amount" else value.currency
        else:
            report(TYPE_MISMATCH, f"cannot read `{step}` of {type_name(value)}")
            return None
    return value
