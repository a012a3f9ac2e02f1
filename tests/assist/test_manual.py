"""docs/tools.md says what the code does."""

import re

from app.filing.refusals import KINDS
from app.tools.catalogue import toolset_of
from tests.support.live import forms
from tests.support.needs import ROOT

MANUAL = (ROOT / "docs" / "tools.md").read_text()


def test_the_python_example_runs(monkeypatch):
    monkeypatch.chdir(ROOT)
    [example], made = re.findall(r"```python\n(.*?)```", MANUAL, re.DOTALL), {}
    exec(example, made)
    assert made["filing"].view()["queue"] == []


def test_every_tool_and_error_is_listed():
    for name in ("guided", "assist-all"):
        toolset = toolset_of(forms()["i-765"], name)
        assert [
            tool for tool in (*toolset.tools, *toolset.groups) if f"`{tool}`" not in MANUAL
        ] == []
    rows = (f"| `{code}` | `{kind.assist_code}` | {kind.status} |" for code, kind in KINDS.items())
    assert [row for row in rows if row not in MANUAL] == []
