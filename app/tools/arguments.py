"""Checks a call against its tool's schema, since browsers and MCP clients pass on anything."""

from app.filing.refusals import Refusal
from app.filing.values import Json
from app.messages import say
from app.tools.tool import Schema

_TYPES: dict[str, type | tuple[type, ...]] = {
    "object": dict,
    "array": list,
    "string": str,
    "boolean": bool,
    "integer": int,
    "number": (int, float),
}


def bad_input(problem: str, name: str, **words: object) -> Refusal:
    cause = say(f"tools.input.{problem}", name=name[:100], **words)
    return Refusal("INVALID_VALUE", "input", cause=cause)


def check_type(value: Json, expected: str, name: str) -> None:
    if not _is(value, expected):
        raise bad_input("type", name, type=expected)


def check_arguments(schema: Schema, value: Json, name: str = "input") -> None:
    if choices := schema.get("anyOf"):
        fitting = [choice for choice in choices if _is(value, choice["type"])]
        if not fitting:
            raise bad_input("type", name, type=" or ".join(choice["type"] for choice in choices))
        schema = fitting[0]
    if "type" not in schema:
        return
    check_type(value, schema["type"], name)
    if "enum" in schema and value not in schema["enum"]:
        raise bad_input("enum", name, values=", ".join(schema["enum"]))
    if "minimum" in schema and value < schema["minimum"]:
        raise bad_input("minimum", name, limit=schema["minimum"])
    limit = schema.get("maxLength") or schema.get("maxItems")
    if limit and len(value) > limit:
        raise bad_input("length", name, limit=limit)
    if "items" in schema:
        for index, element in enumerate(value):
            check_arguments(schema["items"], element, f"{name}[{index}]")
    if "properties" in schema:
        _check_properties(schema, value, name)


def without_blanks(schema: Schema, arguments: Json) -> Json:
    """Some models send null for every optional parameter that they mean to leave out."""
    if not isinstance(arguments, dict):
        return arguments
    typed = [key for key, each in schema["properties"].items() if "type" in each or "anyOf" in each]
    return {key: value for key, value in arguments.items() if value is not None or key not in typed}


def _check_properties(schema: Schema, value: dict[str, Json], name: str) -> None:
    properties = schema["properties"]
    for key, given in value.items():
        if key not in properties:
            raise bad_input("unknown", key, names=", ".join(properties) or "nothing")
        check_arguments(properties[key], given, key if name == "input" else f"{name}.{key}")
    for key in schema.get("required", ()):
        if key not in value:
            raise bad_input("missing", key, type=properties[key].get("type", "any"))


def _is(value: Json, expected: str) -> bool:
    return isinstance(value, _TYPES[expected]) and isinstance(value, bool) == (
        expected == "boolean"
    )
