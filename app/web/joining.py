"""Joins a page's many small scripts or styles into one reply, to save round trips.

The files themselves stay plain modules and style sheets, which work just the same unjoined.
"""

import re
from pathlib import Path

from app.resources import FRONTEND_DIR

_STYLE_IMPORT = re.compile(r'^@import "([^"]+)";$', re.M)
# Only named imports without `as` are understood. Any other is left in, and fails loudly.
_IMPORT = re.compile(r'^import \{(?![^}]* as )[^}]*\} from "(\.[^"]+)";\n', re.M)
_LATER_IMPORT = re.compile(r'\bimport\("(\.[^"]+)"\)')
_EXPORT = re.compile(r"^export ((?:async )?function|class|const) (\w+)", re.M)
_VARIABLE_EXPORT = re.compile(r"^export let (\w+)", re.M)
_DOCUMENTATION = re.compile(r"^ */\*\*(?:(?!\*/).)*\*/\n", re.M | re.S)

# The files that have been read, and when each was last changed.
Sources = dict[Path, int]


def read(file: Path, sources: Sources) -> str:
    sources[file] = file.stat().st_mtime_ns
    return file.read_text(encoding="utf-8")


def address(file: Path) -> str:
    return f"/static/{file.resolve().relative_to(FRONTEND_DIR.resolve()).as_posix()}"


def styles(sheet: Path, sources: Sources) -> str:
    """A style sheet with those that it imports in place."""
    text = read(sheet, sources)
    return _STYLE_IMPORT.sub(lambda found: styles(sheet.parent / found[1], sources), text)


def imports_of(entry: Path, sources: Sources) -> dict[Path, str]:
    """Every module that `entry` needs before it runs, in the order in which a browser runs them."""
    modules: dict[Path, str] = {}
    seen = set()

    def visit(module: Path) -> None:
        if module not in seen:
            seen.add(module)
            text = read(module, sources)
            for path in _IMPORT.findall(text):
                visit((module.parent / path).resolve())
            modules[module] = text

    visit(entry.resolve())
    modules.popitem()
    return modules


def scripts(entry: Path, sources: Sources) -> str:
    """One module with all the exports of `imports_of(entry)`, so no two may share a name.

    The page's import map gives it in place of each of them, to modules that load later too.
    """
    return "".join(_enclosed(*each) for each in imports_of(entry, sources).items())


def _enclosed(module: Path, text: str) -> str:
    """In a function of its own, where its imports are the exports of the functions around it."""
    names = ", ".join(name for _, name in _EXPORT.findall(text))
    variables = "".join(f"export let {name};\n" for name in _VARIABLE_EXPORT.findall(text))
    body = _DOCUMENTATION.sub("", _IMPORT.sub("", text))
    body = _VARIABLE_EXPORT.sub(r"\1", _EXPORT.sub(r"\1 \2", body))
    body = _LATER_IMPORT.sub(lambda found: f'import("{address(module.parent / found[1])}")', body)
    return (
        f"// {address(module)}\n{variables}"
        f"export const {{ {names} }} = (() => {{\n{body}return {{ {names} }};\n}})();\n"
    )
