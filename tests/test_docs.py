"""The manual's examples run, and its links lead somewhere."""

import os
import re
import signal
import subprocess
import sys

import httpx
import pytest

from app.filing.commands import Certify
from app.filing.decide import DECIDERS
from tests.support.needs import ROOT, program

PAGES = [*ROOT.glob("*.md"), *(ROOT / "docs").glob("*.md")]


def blocks(page, language):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)


@pytest.mark.parametrize("language", ["sh", "python"])
def test_the_api_examples_print_what_their_comments_say(server, language):
    [example] = blocks("docs/api.md", language)
    program("curl"), program("jq")
    runner = ["bash", "-ec"] if language == "sh" else [sys.executable, "-c"]
    printed = subprocess.check_output([*runner, example], env=os.environ | {"SITE": server.url})
    assert printed.decode().splitlines() == re.findall(r"^ *# (.*)", example, re.MULTILINE)


def test_every_command_is_documented():
    page = (ROOT / "docs" / "api.md").read_text()
    names = [command.__struct_config__.tag for command in (*DECIDERS, Certify)]
    assert [name for name in names if f"`{name}`" not in page] == []


def headings(page):
    found = re.findall(r"^#+ (.*)", page.read_text(), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in found}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_to_pages_and_headings(page):
    broken = []
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in headings(target)):
            broken.append(f"{file}#{anchor}")
    assert broken == []


@pytest.mark.parametrize("target", ["demo", "run"])
def test_the_readme_s_commands_start_a_server(tmp_path, target):
    assert f"make {target} " in blocks("README.md", "sh")[0]
    place = "--port 0" + (f" --data-dir {tmp_path}" if target == "run" else "")
    # The environment that runs these tests is already set up.
    ready = ["--old-file", ".venv/runtime-installed"]
    command = [program("make"), "--silent", *ready, target, f"ARGS={place}"]
    with subprocess.Popen(
        command, cwd=ROOT, stdout=subprocess.PIPE, text=True, start_new_session=True
    ) as make:
        try:
            address = re.search(r"http://localhost:\d+", make.stdout.readline())[0]
            assert "Ombuds" in httpx.get(address, follow_redirects=True).text
        finally:
            os.killpg(make.pid, signal.SIGTERM)
