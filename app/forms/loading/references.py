"""Rewriting the field references in a definition's expressions, leaving the rest as written."""

import re
from collections.abc import Callable
from typing import Any, TypeAlias

from app.forms.loading.schema import Object

Rewriter: TypeAlias = Callable[[str], str]

BIND_EXPRESSIONS = ("calculate", "relevant", "required", "readonly", "constraint")
INTERPOLATION = re.compile(r"\{\{\{\{|\{\{(.*?)\}\}", re.DOTALL)
_TOKEN = re.compile(
    r"""'(?:\\.|[^'\\])*'|"(?:\\.|[^"\\])*"|//[^\n]*|/\*.*?\*/"""
    r"|(\$|@current\.|(?:prev|next|parent)\(\)\.)([A-Za-z_]\w*(?:\.[A-Za-z_]\w*|\[[^\]]*\])*)",
    re.DOTALL,
)


def rewrite_paths(source: str, absolute: Rewriter, relative: Rewriter = str) -> str:
    """`absolute` gets the path after each `$`, and `relative` the path into each row."""

    def rewritten(token: re.Match[str]) -> str:
        if not token[1]:
            return token[0]
        return token[1] + (absolute if token[1] == "$" else relative)(token[2])

    return _TOKEN.sub(rewritten, source)


def rewrite_rule(rule: Object, expression: Rewriter) -> Object:
    """A copy of an item, bind, shape or variable with each of its expressions rewritten."""

    def text(words: str) -> str:
        return INTERPOLATION.sub(
            lambda found: "{{" + expression(found[1]) + "}}" if found[1] else found[0], words
        )

    def rewritten(name: str, value: Any) -> Any:
        if name in (*BIND_EXPRESSIONS, "activeWhen", "expression", "not"):
            value = str(value).lower() if isinstance(value, bool) else value
            return expression(value) if isinstance(value, str) else value
        if name in ("and", "or", "xone") and isinstance(value, list):
            return [rewritten("not", element) for element in value]
        if name == "context" and isinstance(value, dict):
            return {key: rewritten("expression", inner) for key, inner in value.items()}
        if not isinstance(value, str):
            return value
        if name in ("default", "initialValue") and value.startswith("="):
            return expression(value)
        is_text = name in ("label", "hint", "description", "message") or name.endswith("Message")
        return text(value) if is_text else value

    return {name: rewritten(name, value) for name, value in rule.items()}
