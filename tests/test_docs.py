"""The manual's examples run, and its links lead somewhere."""

import os
import re
import subprocess
import sys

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
