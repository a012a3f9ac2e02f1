"""Splits source into the grammar's tokens, and reads string literals."""

import re
from collections.abc import Iterator

from lark import Token

from app.fel.errors import FelSyntaxError

_TOKEN = re.compile(
    r"""
    (?: [ \t\r\n]+ | //[^\r\n]* | /\*.*?\*/ )*+
    (?: (?P<FIELD>    \$(?:[A-Za-z_]\w*)? )
      | (?P<NAME>     [A-Za-z_]\w* )
      | (?P<STRING>   '(?:[^'\\]|\\.)*+' | "(?:[^"\\]|\\.)*+" )
      | (?P<OPERATOR> [=!<>]= | \?\? | [=<>+&%] | /(?!\*) )
      | (?P<MARK>     [-*!?:,.()\[\]{}] )
      | (?P<NUMBER>   \d+(?:\.\d+)?(?:[eE][+-]?\d+)? )
      | (?P<DATE>     @\d{4}-\d\d-\d\d(?:T\d\d:\d\d:\d\d(?:Z|[+-]\d\d:\d\d)?)? )
      | (?P<CONTEXT>  @[A-Za-z_]\w* )
      | (?P<STRAY>    /\*|. )
      | \Z )
    """,
    re.VERBOSE | re.ASCII | re.DOTALL,
)
_FIXED = {
    "true": "CONSTANT",
    "false": "CONSTANT",
    "null": "CONSTANT",
    "and": "OPERATOR",
    "or": "OPERATOR",
    "not": "NOT",
    "in": "IN",
    "if": "_IF",
    "then": "_THEN",
    "else": "_ELSE",
    "let": "_LET",
    "-": "MINUS",
    "*": "STAR",
    "!": "BANG",
    "?": "_QUESTION",
    ":": "_COLON",
    ",": "_COMMA",
    ".": "_DOT",
    "(": "_LPAR",
    ")": "_RPAR",
    "[": "_LSQB",
    "]": "_RSQB",
    "{": "_LBRACE",
    "}": "_RBRACE",
}
TERMINALS = sorted(
    {*_FIXED.values(), *_TOKEN.groupindex, "_LET_IN"} - {"MARK", "STRAY"},
)
_CLOSED_BY = {
    "_LPAR": "_RPAR",
    "_LSQB": "_RSQB",
    "_LBRACE": "_RBRACE",
    "_QUESTION": "_COLON",
    "_LET": "IN",
}
_UNCLOSED = {"'": "unclosed string", '"': "unclosed string", "/*": "unclosed comment"}
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|.)", re.DOTALL)
_ESCAPED = {"\\": "\\", "'": "'", '"': '"', "n": "\n", "r": "\r", "t": "\t"}


def tokenize(source: str) -> Iterator[Token]:
    # The first `in` at a let's own nesting level ends its value; any other is membership.
    awaited = [""]
    previous = ""
    for found in _TOKEN.finditer(source):
        kind = found.lastgroup
        if kind is None:
            return
        text, position = found[kind], found.start(kind)
        if kind == "STRAY":
            raise FelSyntaxError(_UNCLOSED.get(text, f"unexpected {text!r}"), position)
        if kind == "MARK" or (kind == "NAME" and previous != "_DOT"):
            kind = _FIXED.get(text, kind)
            if kind in _CLOSED_BY:
                awaited.append(_CLOSED_BY[kind])
            elif kind == awaited[-1] and previous != "NOT":
                awaited.pop()
                kind = "_LET_IN" if kind == "IN" else kind
        previous = kind
        yield Token(kind, text, position)


def refuse(cause: str, token: Token) -> FelSyntaxError:
    return FelSyntaxError(cause, token.start_pos or 0)


def read_string(token: Token) -> str:
    def unescape(found: re.Match[str]) -> str:
        code = found[1]
        if len(code) > 1:
            return chr(int(code[1:], 16))
        if code not in _ESCAPED:
            raise refuse(f"unknown escape \\{code} (write \\\\ for a backslash)", token)
        return _ESCAPED[code]

    text = _ESCAPE.sub(unescape, token[1:-1])
    if text.isascii():
        return text
    try:
        # Joins escaped surrogate pairs, and refuses halves, which could never be stored.
        return text.encode("utf-16", "surrogatepass").decode("utf-16")
    except UnicodeError:
        raise refuse("half of a surrogate pair in a string", token) from None
