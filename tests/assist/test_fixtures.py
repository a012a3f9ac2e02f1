"""Formspec's own conformance cases for Assist."""

import json

import pytest

from tests.support import needs
from tests.support.assist import Session, form_of

FOLDER = needs.public_data("formspec/assist")
FIXTURES = sorted(FOLDER.glob("*.json"))


def shaped_like(actual, expected):
    """`actual` without the keys that `expected` does not mention."""
    if isinstance(actual, dict) and isinstance(expected, dict):
        return {key: shaped_like(actual[key], expected[key]) for key in expected if key in actual}
    if isinstance(actual, list) and isinstance(expected, list) and len(actual) == len(expected):
        return list(map(shaped_like, actual, expected))
    return actual


def test_every_case_is_here():
    assert len(FIXTURES) == 22


@pytest.mark.parametrize("file", FIXTURES, ids=lambda file: file.stem)
def test_case(file, tmp_path):
    case = json.loads(file.read_text())
    setup, expected, shown = case.get("setup", {}), case["expect"], []
    definition = json.loads((FOLDER / case["definitionRef"]).read_text())
    sidecars = [case[kind] for kind in ("references", "ontology") if kind in case]

    def confirm(entries):
        shown.extend(entries)
        return setup["confirm"]

    session = Session(
        form_of(tmp_path, definition, *sidecars, *case.get("registries", ())),
        profile={uri: e["value"] for uri, e in case.get("profile", {}).get("concepts", {}).items()},
        confirm=confirm if "confirm" in setup else None,
    )
    for write in setup.get("writes", ()):
        if write["source"] == "assist":
            session.ask("field.set", path=write["path"], value=write["value"])
        else:
            session.command("answer", path=write["path"], value=write["value"])

    reply = session.call(case["call"]["tool"], case["call"]["input"])
    result = json.loads(reply["content"][0]["text"])
    wanted = expected.get("error") or expected["result"]
    assert reply["isError"] == ("error" in expected)
    assert shaped_like(result, wanted) == wanted
    for pointer in expected.get("exact", ()):
        assert result[pointer[1:]] == wanted[pointer[1:]]
    assert shown == expected.get("confirmation", [])
