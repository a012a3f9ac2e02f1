"""One applicant for each category goes from an empty filing to a packet."""

from pathlib import Path

import pytest
import yaml

from app.filing.values import key_of
from app.tools.budgets import size
from tests.support.applicants import applicants
from tests.support.i765 import asked, fill_through_tools, form, parameters

# No test rewrites it, so a change to the form shows up as a difference that someone reads.
EXPECTED = yaml.safe_load((Path(__file__).parent / "questions_and_tools.yaml").read_bytes())


def expected(name, kind):
    return sorted(f"{EXPECTED['everyone'][kind]} {EXPECTED[name].get(kind, '')}".split())


def test_every_category_has_one_applicant():
    categories = [answers["category"] for answers in applicants().values()]
    assert sorted(categories) == sorted(each.value for each in form().by_key["category"].options)
    assert len(categories) == 53


async def pages_of(filing, tool):
    pages = [await filing.call(tool)]
    while "nextOffset" in pages[-1]:
        pages.append(await filing.call(tool, offset=pages[-1]["nextOffset"]))
    return pages


@pytest.mark.parametrize("name", applicants())
async def test_an_applicant_reaches_a_packet(filing, name):
    answers = applicants()[name]
    results = await fill_through_tools(filing, answers)

    assert sorted(asked(filing.filing.case.committed)) == expected(name, "questions")
    assert filing.view["conflicts"] == []
    plain = {key: value for key, value in answers.items() if not isinstance(value, list)}
    stored = {key_of(path): value for path, value in filing.view["committed"].items()}
    assert {key: stored[key] for key in plain} == plain

    await filing.certify()
    # The profile's tools depend on the person's other filings, not on this form.
    tools = [tool for tool in filing.tools if not tool.startswith("formspec.profile.")]
    assert sorted(tools) == expected(name, "tools")
    results.append(await filing.call("generate-filing-packet"))
    assert results[-1]["worksheet"].endswith("/packet/worksheet.pdf")
    pdf = await filing.service.packets.pdf(filing.filing, filing.applicant, "worksheet", "en")
    assert pdf.startswith(b"%PDF")

    for tool in ("get-form-status", "check-filing-window", "check-filing-fee"):
        results += await pages_of(filing, tool)
    results += await pages_of(filing, "run-eligibility-precheck")
    assert results[-1]["ready"]
    assert max(map(size, results)) <= 1500
    assert len(filing.tools) <= 28
    for tool in filing.tools.values():
        assert len(tool["description"]) <= 500
        assert all(len(each.get("description", "")) <= 150 for each in parameters(tool).values())
