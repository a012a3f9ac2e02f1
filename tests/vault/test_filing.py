"""The vault in the real filing page, and where its statuses go from there."""

import base64
import json
import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.filing_page import begun, open_panel, press, student, visit
from tests.support.browser import Agent, assert_accessible
from tests.support.needs import ROOT
from tests.support.packets import shown_pages
from tests.support.people import enrol, second_device
from tests.support.server import Server
from tests.support.vault import WITHOUT_WEBMCP, Vault, downloaded, in_days, pdf, photo

PHOTOS = "Two identical passport-style photos"
ENTRY = "Form I-94, passport or travel document"
CARD = "Your last work permit"
I20 = "Form I-20, endorsed by your school official (DSO)"
DIPLOMA = "Your STEM diploma or transcript"
MARK = b"quetzal-feather-"


def line(page, label):
    return page.locator("#checklist li").filter(has=page.get_by_role("heading", name=label))


def precheck(agent):
    """Every page of it: a warning about old facts can push documents off the first."""
    found = page = agent.call("run-eligibility-precheck")
    while "nextOffset" in page:
        page = agent.call("run-eligibility-precheck", {"offset": page["nextOffset"]})
        found["documents"] += page["documents"]
    return found


def statuses(precheck):
    return {each["label"]: each["status"] for each in precheck["documents"]}


def overhear(page):
    """Everything that the browser sends from now on, by request or by socket."""
    sent = []
    page.context.on("request", lambda made: sent.append(made.url.encode()))
    page.context.on("request", lambda made: sent.append(made.post_data_buffer or b""))
    page.on("websocket", lambda live: live.on("framesent", lambda text: sent.append(text.encode())))
    return sent


@pytest.mark.parametrize(
    ("script", "transport"),
    [("", "(WebMCP)"), (WITHOUT_WEBMCP, "(postMessage bridge)")],
    ids=["native", "bridge"],
)
def test_only_statuses_and_dates_leave_the_vault(server, devices, script, transport):
    client, page = begun(server, student()), devices.laptop()
    page.add_init_script(script)
    sent = overhear(page)
    visit(page, client, "#section-personal")
    assert not any(b"vault" in each or b"/documents/" in each for each in sent)

    page.locator("#to-finish").click()
    expect(page.locator("#vault-transport")).to_contain_text(transport)
    expect(line(page, ENTRY)).to_contain_text("Not checked")
    expect(line(page, ENTRY)).to_contain_text("An expired one will still do")
    vault = Vault(page)
    vault.add("passport", "2020-02-02", pdf("Zebrawood.pdf", MARK * 5000), keep=True)
    expect(line(page, ENTRY)).to_contain_text("Expired, but you can still send it")
    expect(line(page, PHOTOS)).to_contain_text("Missing")
    vault.add("student-certificate", in_days(-2))
    expect(page.locator("#precheck")).to_contain_text(f"This paper has expired: {I20}")
    vault.press("Preview", within=vault.cards.first)
    assert_accessible(page)
    open_panel(page)
    expect(page.locator("#panel-vault")).to_contain_text(transport)

    everything = b"\n".join(sent)
    assert b'"entry":{"status":"expired","expires":"2020-02-02"}' in everything
    # Whatever its offset, a base64 copy of the file would hold one of these.
    encoded = [base64.b64encode((MARK * 3)[shift:])[:24] for shift in range(3)]
    for secret in (MARK, MARK.hex().encode(), b"%PDF", b"Zebrawood", *encoded):
        assert secret not in everything
    assert max(map(len, sent)) < 1000


def test_a_precheck_on_one_device_reaches_everyone(server, devices):
    client = begun(server, student())
    client.do("save")
    earlier = visit(devices.laptop(), client, "#finish")
    vault = Vault(earlier)
    vault.add("photos", file=photo(), keep=True)
    vault.add("passport", "2020-02-02", keep=True)
    vault.add("diploma", keep=True)
    vault.add("work-permit", in_days(30), keep=True)
    expect(line(earlier, CARD)).to_contain_text("Expires")
    laptop = earlier.context.new_page()
    earlier.close()

    # New answers bring a new line, while no page has the vault open.
    client.fill({"hasOtherNames": True, "otherNames": [{"otherFamily": "Iyer"}]})
    names, outside = "Proof of the other names you have used", client.agent()
    assert statuses(precheck(outside))[names] == "not_checked"
    phone = visit(devices.phone(), second_device(server, client), "#finish")
    expect(phone.locator("#vault-transport")).to_contain_text("Connected")
    expect(line(phone, names)).to_contain_text("Not checked")

    visit(laptop, client, "#section-personal")
    found = precheck(Agent(laptop))
    assert statuses(found).items() >= {
        (PHOTOS, "on_file"),
        (ENTRY, "expired"),
        (CARD, "expiring"),
        (I20, "missing"),
        (DIPLOMA, "on_file"),
    }
    assert statuses(found)[names] != "not_checked"
    expect(line(phone, names)).not_to_contain_text("Not checked")

    # The phone's own vault is empty, which replaces nothing.
    assert precheck(Agent(phone)) == found
    expect(line(phone, PHOTOS)).to_contain_text("In your vault")
    expect(line(phone, PHOTOS)).to_contain_text("Checked in your vault on")
    line(phone, I20).get_by_label("I have this on paper").check()
    expect(line(phone, I20)).to_contain_text("Ready")

    told = {each["label"]: each for each in precheck(outside)["documents"]}
    assert told[I20]["status"] == "on_paper"
    assert told[ENTRY] == {
        "label": ENTRY,
        "status": "expired",
        "expires": "2020-02-02",
        "checkedOn": client.view()["today"],
        "expiredServes": True,
    }

    caseworker, desk = enrol(server), devices.laptop()
    caseworker.share(client)
    caseworker.sign_in(desk)
    desk.goto(f"{server.url}/staff/clients/{client.id}")
    desk.get_by_text("papers to send").click()
    for label, status in {ENTRY: "will still do", I20: "On paper", CARD: "Expires soon"}.items():
        expect(desk.locator("details li").filter(has_text=label)).to_contain_text(status)

    client.certify()
    worksheet = client.request("GET", "/packet/worksheet.pdf").raise_for_status().content
    printed = " ".join(" ".join(shown_pages(worksheet)).split())
    for words in ("You have it on paper", "Expired, but will still do", "February 2, 2020"):
        assert words in printed


def test_exit_clears_what_was_not_kept_and_the_next_person_sees_nothing(server, devices):
    client = begun(server, student())
    client.do("save")
    elsewhere = second_device(server, client)
    page = visit(devices.laptop(), client, "#finish")
    vault = Vault(page)
    vault.add("passport", keep=True)
    vault.add("visa")
    # Exit must reach the vault from a step that does not show it.
    page.locator("#to-section-personal").click()
    page.reload()
    press(page, "Exit")
    press(page.get_by_role("dialog"), "Sign out")
    page.wait_for_url("**/?left")

    # In a new tab, so that only Exit can have removed the visa.
    stranger = Vault(visit(page.context.new_page(), begun(server, student()), "#finish"))
    expect(stranger.inside.get_by_text("Nothing here yet")).to_be_visible()
    assert stranger.stored() == 1
    visit(page, elsewhere, "#finish")
    expect(vault.cards.get_by_role("heading")).to_have_text(["Passport"])


def test_a_browser_that_denies_storage_to_frames_still_checks_documents(server, devices):
    page = devices.laptop()
    page.add_init_script(
        """if (parent !== window) Object.defineProperty(window, "sessionStorage",
            {get() { throw new DOMException("Access is denied", "SecurityError"); }})"""
    )
    vault = Vault(visit(page, begun(server, student()), "#finish"))
    expect(vault.inside.get_by_text("only until this page is reloaded")).to_be_visible()
    scan = pdf(content=b"original")
    vault.add("passport", file=scan)
    expect(line(page, ENTRY)).to_contain_text("In your vault")
    vault.press("Change or replace")
    expect(vault.inside.get_by_label("Keep it on this device")).to_be_hidden()
    vault.fill(expires="2020-02-02")
    expect(line(page, ENTRY)).to_contain_text("Expired")
    assert downloaded(vault) == scan["buffer"]


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


@contextmanager
def vault_alone(port, form_origin):
    command = ["-m", "app", "vault", "--port", str(port), "--allow-origin", form_origin]
    with subprocess.Popen(
        [sys.executable, *command], cwd=ROOT, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
    ) as process:
        try:
            assert any(b"running on" in said for said in process.stdout)
            yield
        finally:
            process.kill()


def test_a_vault_run_alone_gets_no_cookie_fills_up_and_goes_away(devices, tmp_path):
    # A subdomain, as deployed. Chromium can shrink the quota only of a frame on the page's site.
    form_port, vault_port = free_port(), free_port()
    form, alone = f"http://forms.localhost:{form_port}", f"http://v.forms.localhost:{vault_port}"
    page, to_vault = devices.laptop(), []
    page.on("request", lambda made: made.url.startswith(alone) and to_vault.append(made))
    with Server(tmp_path / "data", "--public-url", form, "--vault-url", alone, port=form_port):
        with vault_alone(vault_port, form):
            quota = {"origin": alone, "quotaSize": 500_000}
            page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
            page.goto(f"{form}/start/i-765")
            press(page, "Start")
            page.get_by_label("First work permit in this category").check()
            page.locator("#to-section-eligibility").click()
            page.get_by_label("Which category are you applying under?").select_option("(c)(8)")
            page.locator("#to-finish").click()
            vault, original = Vault(page), pdf(content=b"original")
            vault.add("passport", file=original)
            expect(line(page, ENTRY)).to_contain_text("In your vault")
            assert page.context.cookies()
            assert to_vault
            sent = json.dumps([made.all_headers() for made in to_vault])
            assert "cookie" not in sent
            assert page.url.split("/f/")[1].split("#")[0] not in sent

            vault.press("Change or replace")
            vault.fill(file=pdf(content=bytes(2_000_000)))
            expect(vault.problem).to_contain_text("no room left")
            assert downloaded(vault) == original["buffer"]

        page.reload()
        expect(page.locator("#vault-transport")).to_contain_text("cannot be reached")
        assert statuses(precheck(Agent(page)))[ENTRY] == "on_file"
