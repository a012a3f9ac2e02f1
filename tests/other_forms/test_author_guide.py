"""docs/writing-a-form.md, followed block by block."""

import json
import os
import re
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

import pytest
from typer.testing import CliRunner

from app.cli import app
from app.forms.guidance.spec import GuidanceSpec
from app.forms.loading.schema import ExtensionSpec, NotesSpec, SectionSpec
from tests.support.client import Client
from tests.support.needs import ROOT
from tests.support.packets import shown_pages
from tests.support.server import Server

GUIDE = (ROOT / "docs" / "writing-a-form.md").read_text()
BLOCKS = re.findall(r"^```(\w+)\n(.*?)^```", GUIDE, re.MULTILINE | re.DOTALL)
PATH = {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}


def eventually(holds):
    deadline = time.monotonic() + 60
    while not (found := holds()):
        assert time.monotonic() < deadline
        time.sleep(0.1)
    return found


def start_with(tool, server):
    filing = Client.start(server.url, "garden-plot")
    return filing if tool in filing.tools() else None


def reach_packet(server, calls):
    applicant = eventually(lambda: start_with("check-filing-fee", server))
    agent = applicant.agent()
    assert "add-gardener" not in agent.tools()
    for tool, arguments in (line.split(" ", 1) for line in calls.splitlines()):
        result = agent.call(tool, json.loads(arguments))
        assert result["proposed"] and not result["refused"]
    assert "agrees" not in json.dumps(agent.tools())
    applicant.accept_all()
    applicant.answer("agrees", True)
    applicant.certify("Ana Díaz")
    text = " ".join(shown_pages(applicant.request("GET", "/packet/worksheet.pdf").content))
    for words in ("At a glance Which size? A family plot", "Sam Lee", "$45", "garden shed"):
        assert words in text
    return applicant


def test_the_guide_leads_from_nothing_to_a_packet_and_a_new_edition(tmp_path):
    def shell(script):
        command, env = ["sh", "-ec", script], os.environ | PATH
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    printed = ""
    with ExitStack() as running:
        for kind, text in BLOCKS:
            heading = text.partition("\n")[0]
            if heading.startswith("ombuds serve"):
                command = ["sh", "-c", f'cd "$0" && exec {heading} "$@"', str(tmp_path)]
                server = running.enter_context(Server(tmp_path / "data", env=PATH, command=command))
            elif kind == "sh":
                printed += shell(text)
            elif kind == "text":
                applicant = reach_packet(server, text)
            elif edit := re.fullmatch(r"# Add to (\S+), and change its version to (\S+)", heading):
                file = tmp_path / edit[1]
                file.write_text(file.read_text().replace("1.0.0", edit[2]) + text)
            else:
                (tmp_path / heading.removeprefix("# ")).write_text(text)
        eventually(lambda: applicant.view()["form"]["version"] == "1.1.0")
        assert applicant.view()["committed"]["plot.size"] == "large"
    assert printed.count("garden-plot: ok\n") == 2
    assert "TOO_YOUNG" in printed


@pytest.mark.parametrize("spec", [ExtensionSpec, SectionSpec, NotesSpec, GuidanceSpec])
def test_the_reference_names_every_key(spec):
    reference = GUIDE.partition("\n## Reference")[2]
    assert [key for key in spec.__struct_encode_fields__ if f"`{key}`" not in reference] == []


@pytest.mark.parametrize(
    ("form_id", "cause"),
    [("../up", "lowercase"), ("My Form", "lowercase"), ("i-765", "comes with"), ("mine", "exists")],
)
def test_a_new_form_never_replaces_anything(tmp_path, form_id, cause):
    (tmp_path / "mine").mkdir()
    result = CliRunner().invoke(app, ["forms", "new", form_id, "--forms", str(tmp_path)])
    assert result.exit_code == 1
    assert cause in result.output
    assert list(tmp_path.rglob("*")) == [tmp_path / "mine"]
