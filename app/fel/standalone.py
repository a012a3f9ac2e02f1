"""Evaluation over plain data, without a form."""

from collections.abc import Mapping
from datetime import date, datetime, time
from typing import Any, NamedTuple

from app.fel.checks import call_fault
from app.fel.closures import constant
from app.fel.compiler import compile_expression
from app.fel.errors import Diagnostic, diagnostics
from app.fel.parser import parse
from app.fel.scope import follow
from app.fel.syntax import ELEMENT, Call, ContextRef, FieldRef
from app.fel.values import Getter, Value, from_json, to_text


class Result(NamedTuple):
    value: Value
    diagnostics: list[Diagnostic]


def evaluate(
    source: str,
    data: Mapping[str, Any] | None = None,
    *,
    variables: Mapping[str, Any] | None = None,
    instances: Mapping[str, Any] | None = None,
    meta: Mapping[str, Any] | None = None,
    now: date | None = None,
    locale: str | None = None,
) -> Result:
    """Data is JSON or FEL values, and its key "$" is `$`. Without `now`, today() is null."""
    scope = _DataScope(variables or {}, instances or {}, meta or {}, now, locale)
    getter = compile_expression(parse(source), scope)
    with diagnostics() as found:
        value = getter(data or {})
    return Result(value, found)


class _DataScope(NamedTuple):
    variables: Mapping[str, Any]
    instances: Mapping[str, Any]
    meta: Mapping[str, Any]
    now: date | None
    locale: str | None

    def field(self, ref: FieldRef) -> Getter:
        key, *rest = ref.path or (ELEMENT,)
        return lambda data: follow(from_json(data.get(key)), rest)

    def context(self, ref: ContextRef) -> Getter:
        if ref.name == "instance" and ref.argument is not None:
            root = from_json(self.instances.get(ref.argument))
        else:
            root = from_json(self.variables.get(ref.name))
        return lambda data: follow(root, ref.path)

    def function(self, call: Call) -> Getter | None:
        if call_fault(call):
            return None
        match call.name:
            case "today" if self.now:
                return constant(date.fromordinal(self.now.toordinal()))
            case "now" if self.now:
                exact = isinstance(self.now, datetime)
                return constant(self.now if exact else datetime.combine(self.now, time()))
            case "locale":
                return constant(self.locale)
            case "runtimeMeta":
                return self._lookup(self.meta, call)
            case "instance":
                return self._lookup(self.instances, call)
        return None

    def _lookup(self, table: Mapping[str, Any], call: Call) -> Getter:
        args = [compile_expression(arg, self) for arg in call.args]

        def run(data: Any) -> Value:
            name, *dotted = [to_text(arg(data)) for arg in args]
            path = [step for text in dotted for step in text.split(".") if step]
            return follow(from_json(table.get(name)), path)

        return run
