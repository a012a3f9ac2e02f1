"""From certified answers to the PDFs that an applicant downloads."""

import re
import subprocess
import sys
import threading

import pytest

from app.filing.refusals import Refusal
from app.live import packets
from tests.support.applicants import applicants, stem_opt
from tests.support.client import Client
from tests.support.i765 import asked, fill_through_tools
from tests.support.i765_packets import APPLICANTS, LONG_NAME, LONG_STORY
from tests.support.live import CASEWORKER, Watched
from tests.support.needs import ROOT, public_data
from tests.support.packets import shown_pages
from tests.support.server import Server

DAY = 86_400_000
# The server reads the real clock, so these tests use answers that suit any day.
ANY_DAY = applicants()["asylee"]


def certified(server, answers):
    client = Client.start(server.url)
    client.fill(answers)
    client.certify("Selam Tesfaye")
    return client


def download(client, kind="worksheet"):
    reply = client.request("GET", f"/packet/{kind}.pdf")
    assert reply.status_code == 200, reply.text
    assert reply.headers["content-type"] == "application/pdf"
    assert "no-store" in reply.headers["cache-control"]
    return shown_pages(reply.content)


async def worksheet(filing):
    await filing.filing.refresh()
    pdf = await filing.service.packets.pdf(filing.filing, filing.applicant, "worksheet", "en")
    return shown_pages(pdf)


def test_a_packet_needs_certified_answers_and_a_person(server):
    client = Client.start(server.url)
    client.fill(ANY_DAY)
    assert client.request("GET", "/packet/worksheet.pdf").json()["error"]["code"] == "NOT_READY"
    client.certify()
    assert client.agent().request("GET", "/packet/worksheet.pdf").status_code == 403
    assert download(client) != []
    assert download(client) != []
    client.answer("birthCity", "Axum", "Gondar")
    assert client.request("GET", "/packet/worksheet.pdf").json()["error"]["code"] == "NOT_READY"


def test_the_worksheet_has_every_part_and_a_page_for_social_security(server):
    *pages, social_security = download(certified(server, ANY_DAY))
    parts = (
        "not legal advice.*What to do next.*When to file.*What it costs.*Documents to gather.*"
        "Part 2, item 10 Sex Female.*Part 2, item 16 Date of birth January 19, 1993.*"
        "Receipt Answers confirmed by Selam Tesfaye.*[0-9a-f]{64}"
    )
    assert re.search(parts, " ".join(pages))
    assert social_security.startswith("For the Social Security Administration")
    assert "Almaz Bekele" in social_security
    declined = download(certified(server, ANY_DAY | {"ssaConsent": False}))
    assert "For the Social Security Administration" not in " ".join(declined)


def test_the_official_form_is_filled_once_its_blank_is_installed(tmp_path):
    blank = public_data("uscis/i-765.pdf")
    with Server(tmp_path / "data") as server:
        client = certified(server, APPLICANTS["long"])
        assert "ombuds forms template i-765" in server.output
        assert "copy your answers onto it" in download(client)[0]
        assert client.request("GET", "/packet/official.pdf").status_code == 404

        install = ["forms", "template", "i-765", blank, "--data-dir", server.data_dir]
        subprocess.run([sys.executable, "-m", "app", *install], cwd=ROOT, check=True)
        pages = download(client)
        assert "official form that we filled in" in pages[0]
        assert "Ștefănuț Print spelling for the official form: Stefanut" in " ".join(pages)
        assert client.agent().call("generate-filing-packet")["official"].endswith("official.pdf")
        official = " ".join(download(client, "official"))
        assert LONG_STORY in official
        assert LONG_NAME in official.replace(" ", "")


async def test_a_print_spelling_is_the_applicants_to_approve_or_change(filing):
    await fill_through_tools(filing, stem_opt() | {"familyName": "Müller"})
    [spelling] = filing.view["finish"]["spellings"]
    assert (spelling["printed"], filing.view["finish"]["ready"]) == ("Muller", False)
    await filing.do("approve_spelling", path=spelling["path"], printed="Mueller")
    await filing.certify()
    assert "Müller Print spelling for the official form: Mueller" in " ".join(
        await worksheet(filing)
    )


async def test_a_window_that_is_not_open_is_acknowledged_and_printed_on_page_one(filing):
    await fill_through_tools(filing, stem_opt() | {"cardExpiry": "2027-05-01"})
    digest = filing.view["finish"]["digest"]
    refusal = await filing.refused("certify", digest=digest, name="Priya Raman")
    assert refusal["code"] == "WINDOW_NOT_ACKNOWLEDGED"
    await filing.certify()
    alert = "too early to file. The first day to file is January 31, 2027.*You confirmed that"
    assert re.search(f"{alert}.*What to do next", (await worksheet(filing))[0])


async def test_each_download_rechecks_the_window_and_the_age_of_the_fees(filing):
    await fill_through_tools(filing, stem_opt())
    await filing.do("save")
    await filing.certify()
    assert "40 days from today" in " ".join(await worksheet(filing))
    await filing.wait(40 * DAY)
    assert "It must arrive today" in " ".join(await worksheet(filing))
    await filing.wait(40 * DAY)
    with pytest.raises(Refusal):
        await worksheet(filing)
    await filing.certify()
    first_page = (await worksheet(filing))[0]
    assert "It is too late to file" in first_page
    assert "last checked on November 20, 2026" in first_page


async def test_a_hidden_answer_is_absent_and_a_warning_is_present(filing):
    await fill_through_tools(filing, stem_opt() | {"stemEverifyNumber": "765432"})
    await filing.answer(category="(c)(9)", i485Filing="together", i485Fee="since-april-2024")
    await filing.answer(feeExemption="none", currentStatus="asylee")
    await filing.certify()
    pages = await worksheet(filing)
    assert "E-Verify" not in " ".join(pages)
    assert "765432" not in " ".join(pages)
    assert "USCIS says not to use category (c)(9)" in pages[0]


async def test_the_receipt_holds_the_logs_head_hash(filing):
    await fill_through_tools(filing, stem_opt())
    await filing.certify()
    receipt = (await worksheet(filing))[-1]
    head = await filing.service.store.head_at(filing.filing.id, filing.view["seq"])
    assert f"Steps in your history {filing.view['seq']} " in receipt
    assert head.hex() in receipt


async def test_accepting_a_caseworkers_suggestion_asks_for_the_preparer(filing):
    await fill_through_tools(filing, stem_opt())
    await filing.do("propose", CASEWORKER, path="birthCity", value="Madras")
    assert "set-preparer-details" not in filing.tools
    await filing.accept()
    questions = asked(filing.filing.case.committed)
    assert ("preparerFamilyName" in questions, "usedPreparer" in questions) == (True, False)
    assert [blocker["section"] for blocker in filing.view["finish"]["blockers"]] == ["preparer"]
    helper = {k: v for k, v in APPLICANTS["asylum"].items() if k.startswith("preparer")}
    await fill_through_tools(filing, helper)
    await filing.certify()
    assert "sign and date Part 5" in (await worksheet(filing))[0]


async def test_a_pdf_is_made_off_the_event_loop(filing, monkeypatch):
    await fill_through_tools(filing, stem_opt())
    await filing.certify()
    monkeypatch.setattr(packets, "worksheet_pdf", lambda packet: threading.current_thread())
    thread = await filing.service.packets.pdf(filing.filing, filing.applicant, "worksheet", "en")
    assert thread is not threading.current_thread()


@pytest.mark.parametrize("zone", ["Pacific/Auckland", "Pacific/Honolulu"])
async def test_a_birth_date_is_printed_as_the_same_day_in_every_time_zone(service, zone):
    filing = await Watched.start(service, "i-765", checking=False, time_zone=zone)
    await fill_through_tools(filing, stem_opt() | {"birthDate": "2000-01-01"})
    await filing.certify()
    assert "January 1, 2000" in " ".join(await worksheet(filing))
