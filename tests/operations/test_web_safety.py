import csv
import io
import re
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect
from starlette.routing import Route, WebSocketRoute
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from app.resources import FRONTEND_DIR
from app.web.routes import ROUTES
from tests.support.applicants import stem_opt
from tests.support.browser import PATIENCE_MS
from tests.support.client import Client
from tests.support.packets import shown_pages
from tests.support.people import call, enrol, sign_in

MARKUP = "<img id=planted src=x>"
FORMULA = '=SUM(1,2)"),Tj'
SSN = "587654329"


def addresses(kind, filing_id):
    for route in ROUTES:
        if isinstance(route, kind):
            path = re.sub(r"{\w+}", "x", route.path.replace("{filing}", filing_id))
            for method in getattr(route, "methods", None) or ["GET"]:
                yield method, path


def near_misses(server):
    own = server.url
    return [
        *("null", "", f"{own}/", f"{own}0", f"{own}.elsewhere.example", "http://localhost"),
        *(own.replace("http:", "https:"), own.replace("//", "//vault.")),
    ]


def test_every_route_refuses_other_origins_and_hosts_and_fences_its_reply(server):
    applicant, origins = Client.start(server.url), near_misses(server)
    for number, (method, path) in enumerate(addresses(Route, applicant.id)):
        replies = [call(server, method, path)]
        if path != "/healthz":
            origin = {"Origin": origins[number % len(origins)]}
            replies.append(call(server, method, path, applicant.token, headers=origin))
            host = {"Host": f"localhost.elsewhere.example:{server.port}"}
            replies.append(call(server, method, path, applicant.token, headers=host))
            assert [reply.status_code for reply in replies[1:]] == [403, 400], path
        for reply in replies:
            policy = reply.headers["content-security-policy"]
            assert "frame-ancestors 'none'" in policy and "unsafe" not in policy, path
            assert reply.headers["x-content-type-options"] == "nosniff"
            assert "access-control-allow-origin" not in reply.headers
            assert reply.headers["cache-control"] == "no-store" or "/messages/" in path, path
    assert applicant.view()["seq"] == 1


def test_every_socket_refuses_other_origins(server):
    applicant = Client.start(server.url)
    sockets = [path for _, path in addresses(WebSocketRoute, applicant.id)]
    assert len(sockets) >= 2
    for path in sockets:
        for origin in near_misses(server):
            address = f"ws://localhost:{server.port}{path}"
            with pytest.raises(InvalidStatus, match="403"):
                connect(address, origin=origin, additional_headers=applicant.headers)


class Blank(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_response(200)
        self.send_header("Content-Type", "text/html")
        self.end_headers()

    def log_message(self, *_):
        pass


ATTEMPTS = """async ([site, path]) => {
  const options = { mode: "no-cors", credentials: "include" };
  const body = JSON.stringify({ id: 1, type: "save" });
  await fetch(`${site}${path}/commands`, { ...options, method: "POST", body }).catch(() => {});
  await fetch(`${site}/api/exit`, { ...options, method: "POST" }).catch(() => {});
  await fetch(`${site}${path}/packet/worksheet.pdf`, options).catch(() => {});
  for (const src of [`${site}${path}`, site]) {
    const frame = Object.assign(document.createElement("iframe"), { src });
    await new Promise((onload) => document.body.append(Object.assign(frame, { onload })));
  }
  const socket = new WebSocket(`${site.replace("http", "ws")}${path}/live`);
  return new Promise((tell) => (socket.onmessage = socket.onclose = (event) => tell(event.type)));
}"""


def test_a_neighbouring_site_can_do_nothing_with_the_applicants_cookie(server, devices):
    """Another port is the same site, so the cookie is sent and only the server can refuse."""
    applicant, page = Client.start(server.url), devices.laptop()
    applicant.fill(stem_opt())
    seq, path = applicant.certify()["seq"], f"/api/filings/{applicant.id}"
    sign_in(page, applicant)
    with ThreadingHTTPServer(("127.0.0.1", 0), Blank) as neighbour:
        threading.Thread(target=neighbour.serve_forever, daemon=True).start()
        page.goto(f"http://localhost:{neighbour.server_port}")
        neighbour.shutdown()
    assert page.evaluate(ATTEMPTS, [server.url, path]) == "close"
    assert not [frame.url for frame in page.frames if frame.url.startswith(server.url)]
    assert applicant.view()["seq"] == seq
    devices.errors.clear()

    with page.expect_download():
        page.evaluate("(link) => { location = link }", f"{server.url}{path}/packet/worksheet.pdf")


def test_no_script_turns_text_into_markup():
    sinks = re.compile(r"(inner|outer|Adjacent)HTML|HTMLUnsafe|srcdoc|DOMParser|document\.write")
    scripts = list(FRONTEND_DIR.rglob("*.js"))
    assert scripts and not [script for script in scripts if sinks.search(script.read_text())]


def test_peoples_text_stays_text_and_the_browser_keeps_no_answer(server, devices):
    applicant = Client.start(server.url)
    maria, ken = enrol(server, f"Maria {MARKUP}"), enrol(server, f"Ken {MARKUP}", "auditor")
    caseworker = maria.share(applicant, label=MARKUP)
    token = applicant.request("POST", "/grants", json={"role": "agent", "name": MARKUP}).json()
    agent = Client(server.url, applicant.id, token["token"])
    applicant.fill(stem_opt() | {"ssn": SSN, "stemDegree": FORMULA, "stemEmployerName": MARKUP})
    applicant.certify(name=MARKUP)
    printed = " ".join(shown_pages(applicant.request("GET", "/packet/worksheet.pdf").content))
    assert MARKUP in printed and FORMULA in printed

    caseworker.do("comment", path="reason", text=MARKUP)
    agent.do("propose", path="lastArrivalPlace", value=MARKUP)
    sheet = ken.request("GET", f"/api/audit/filings/{applicant.id}/export.csv").text
    cells = [cell for row in csv.reader(io.StringIO(sheet)) for cell in row]
    assert f"'{FORMULA}" in cells
    assert not [cell for cell in cells if cell.startswith(("=", "+", "-", "@", "\t"))]

    visits = [
        (lambda page: sign_in(page, applicant), [f"/f/{applicant.id}"]),
        (maria.sign_in, ["/staff", f"/staff/clients/{applicant.id}"]),
        (ken.sign_in, ["/audit", f"/audit/{applicant.id}"]),
    ]
    for enter, paths in visits:
        page, asked = devices.laptop(), []
        page.on("request", lambda request, asked=asked: asked.append(request.url))
        enter(page)
        for path in paths:
            page.goto(server.url + path)
            expect(page.locator("main")).to_contain_text(MARKUP, timeout=PATIENCE_MS)
            assert page.locator("#planted").count() == 0
        kept = (page.context.storage_state(indexed_db=True), page.evaluate("({...sessionStorage})"))
        assert not re.search(f"{SSN}|Raman|planted", repr((asked, kept)))
