"""What crosses between the vault and other origins, on each transport."""

import random
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx
import pytest
from playwright.sync_api import expect

from tests.support.vault import WITHOUT_WEBMCP, Vault, pdf

TODAY = "2027-01-04"
PASSPORT = {"id": "passport", "kind": "passport", "label": "Passport"}
CALL = """async ([name, input]) => {
    const context = document.modelContext, fromOrigins = [vault.getAttribute("origin")];
    const tool = (await context.getTools({fromOrigins})).find((each) => each.name === name);
    return JSON.parse(await context.executeTool(tool, input));
}"""
# Run by a page that is not the form.
KNOCK = """async ([origin, path]) => {
    const target = path.reduce((from, step) => from[step], window);
    window.heard = [];
    addEventListener("message", (event) => heard.push(event.data));
    const message = {channel: "ombuds-vault/1", id: 1, name: "vault-list-documents"};
    for (const type of ["getTools", "executeTool", "clear"])
        target.postMessage({...message, type}, "*");
    return (await document.modelContext.getTools({fromOrigins: [origin]})).map((tool) => tool.name);
}"""
FRAME = """(src) => new Promise((onload) => document.body.append(Object.assign(
    document.createElement("iframe"), {src, allow: "tools", name: "added", onload})))"""


@pytest.fixture(scope="module")
def third_origin():
    class Blank(BaseHTTPRequestHandler):
        def do_GET(self):
            self.send_response(200)
            self.send_header("Content-Type", "text/html")
            self.end_headers()
            self.wfile.write(b"<!doctype html><title>Another site</title><body>")

    with ThreadingHTTPServer(("127.0.0.1", 0), Blank) as site:
        threading.Thread(target=site.serve_forever, args=[0.01]).start()
        yield f"http://127.0.0.1:{site.server_port}"
        site.shutdown()


def vault_origin(server):
    return server.url.replace("://", "://vault.")


@pytest.mark.parametrize(
    ("transport", "script"),
    [
        ("native", ""),
        ("bridge", WITHOUT_WEBMCP),
        ("bridge", "delete ModelContext.prototype.executeTool"),
    ],
    ids=["native", "no API", "part of the API"],
)
def test_each_transport_gives_the_same_statuses(devices, server, transport, script):
    page = devices.laptop()
    page.add_init_script(script)
    vault = Vault.embedded(page, server.url)
    assert page.evaluate("vault.transport") == transport
    assert vault.check(PASSPORT) is None

    vault.add("passport", "2027-01-03")
    vault.add("visa", "2027-04-04")
    vault.add("other")
    assert vault.check(
        PASSPORT,
        {"id": "entry", "kind": "arrival-record", "otherKinds": ["passport", "visa"], "label": ""},
        {"id": "photos", "label": "Two passport-style photographs"},
        {"id": "statement", "kind": "other", "label": "Why you need the visa"},
        today=TODAY,
    ) == {
        "passport": {"status": "expired", "expires": "2027-01-03"},
        "entry": {"status": "expiring", "expires": "2027-04-04"},
        "photos": {"status": "missing", "expires": None},
    }


def test_tools_give_kinds_statuses_and_dates_only(devices, server):
    vault = Vault.embedded(devices.laptop(), server.url)
    vault.add("passport", "2020-02-02", pdf("Zebrawood P1234567.pdf"))

    def call(name, given):
        return vault.page.evaluate(CALL, [f"vault-{name}", given])

    standing = {"kind": "passport", "status": "expired", "expires": "2020-02-02"}
    assert call("list-documents", {}) == {"documents": [standing]}
    for serves in (True, False):
        given = {"kind": "passport", "requirement": "photos", "expiredServes": serves}
        assert call("check-requirement", given) == standing | {"serves": serves}
    for given in (
        {},
        {"kind": "constructor"},
        {"requirement": "x" * 501},
        {"kind": "visa", "otherKinds": "passport"},
        {"kind": "visa", "today": "2027-02-30"},
    ):
        assert call("check-requirement", given)["error"]["code"] == "INVALID_INPUT"

    for words, kind in {
        "two passport-style photographs": "photos",
        "Passport photos (2)": "photos",
        "2 photos, passport size": "photos",
        "DOS FOTOGRAFIAS TAMAÑO PASAPORTE": "photos",
        "a copy of the passport photo page": "passport",
        "valid passports": "passport",
        "government photo ID": "photo-id",
        "your i94": "arrival-record",
        "a kind word": None,
    }.items():
        assert call("check-requirement", {"requirement": words})["kind"] == kind, words


def test_statuses_turn_on_the_right_days_and_order_never_matters(devices, server):
    page = devices.laptop()
    page.goto(server.url)
    run = """async (cases) => {
        const {bestOf, byKindThenLife} = await import("/static/vault/matching.js");
        return cases.map(([papers, kinds, today]) =>
            [bestOf(papers, kinds, today), papers.toSorted(byKindThenLife)]);
    }"""
    statuses = {
        "2027-01-03": "expired",
        "2027-01-04": "expiring",
        "2027-04-04": "expiring",
        "2027-04-05": "on_file",
        None: "on_file",
    }
    best_last = list(statuses)
    chance, kinds = random.Random(6), ["passport", "photos", "visa"]
    cases, shuffled = [], []
    for _ in range(300):
        papers = [
            {"kind": chance.choice(kinds), "expires": chance.choice(best_last)}
            for _ in range(chance.randrange(7))
        ]
        wanted = chance.sample(kinds, chance.randint(1, 2))
        cases.append([papers, wanted, TODAY])
        shuffled.append([chance.sample(papers, len(papers)), wanted, TODAY])
    results = page.evaluate(run, cases)
    assert results == page.evaluate(run, shuffled)
    for (papers, wanted, _), (best, _) in zip(cases, results, strict=True):
        dates = [paper["expires"] for paper in papers if paper["kind"] in wanted]
        expires = max(dates, key=best_last.index, default=None)
        assert (best["status"], best["expires"]) == (
            statuses[expires] if dates else "missing",
            expires,
        )


def test_a_third_origin_cannot_embed_the_vault(devices, server, third_origin):
    page = devices.laptop()
    page.goto(third_origin)
    page.evaluate(FRAME, f"{vault_origin(server)}/#form={third_origin}&applicant=ana")
    assert page.frames[1].locator("#add").count() == 0
    assert "frame-ancestors" in devices.errors.pop()


@pytest.mark.parametrize("claims_to_be_the_form", [False, True])
def test_a_third_origin_gets_nothing_even_without_the_header(
    devices, server, third_origin, claims_to_be_the_form
):
    def without_headers(route):
        host, _, path = route.request.url.removeprefix("http://").partition("/")
        reply = httpx.get(f"{server.url}/{path}", headers={"Host": host})
        route.fulfill(body=reply.content, content_type=reply.headers["content-type"])

    page = devices.laptop()
    page.route(f"{vault_origin(server)}/**", without_headers)
    page.goto(third_origin)
    claimed = server.url if claims_to_be_the_form else third_origin
    page.evaluate(FRAME, f"{vault_origin(server)}/#form={claimed}&applicant=ana")
    shown = "Add a document" if claims_to_be_the_form else "opens inside your form"
    expect(page.frames[1].get_by_text(shown).first).to_be_visible()
    assert page.evaluate(KNOCK, [vault_origin(server), [0]]) == []
    page.frames[1].evaluate("parent.postMessage('last', '*')")
    page.wait_for_function("heard.includes('last')")
    assert page.evaluate("heard") == ["last"]


def test_a_third_origin_beside_the_vault_gets_no_reply(devices, server, third_origin):
    page = devices.laptop(bypass_csp=True)
    vault = Vault.embedded(page, server.url)
    vault.add("passport")
    page.evaluate(FRAME, third_origin)
    neighbour = page.frame("added")
    assert neighbour.evaluate(KNOCK, [vault_origin(server), ["parent", 0]]) == []
    assert vault.check(PASSPORT)["passport"]["status"] == "on_file"
    vault.frame.evaluate("parent[1].postMessage('last', '*')")
    neighbour.wait_for_function("heard.includes('last')")
    assert neighbour.evaluate("heard") == ["last"]


def test_the_vault_cannot_send_anything_even_to_its_own_server(devices, server):
    vault = Vault.embedded(devices.laptop(), server.url)
    assert vault.frame.evaluate("fetch('/').then(() => 'sent', () => 'stopped')") == "stopped"
    while "CSP violation: connect-src" not in " ".join(devices.errors):
        vault.page.context.wait_for_event("console")
    devices.errors.clear()
