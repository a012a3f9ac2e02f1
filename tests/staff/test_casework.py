"""What a caseworker does for a client, over HTTP."""

from contextlib import contextmanager

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from app.filing.sight import MASK
from tests.support.client import Client, Follower
from tests.support.people import call, enrol


@pytest.fixture(scope="module")
def maria(server):
    return enrol(server, "Maria Ortiz")


@pytest.fixture(scope="module")
def omar(server):
    return enrol(server, "Omar Haddad")


@pytest.fixture
def client(server, maria):
    client = Client.start(server.url, "permit")
    invitation = maria.request("POST", "/api/staff/invitations", json={"label": "Ana"}).json()
    client.request("POST", "/shares", json={"code": invitation["link"]}).raise_for_status()
    return client


def about(caseworker, filing_id, method, path="", /, **body):
    return caseworker.request(method, f"/api/staff/clients/{filing_id}{path}", json=body)


@contextmanager
def line_of(caseworker, filing_id):
    """Waits until that client's line in the caseload satisfies a test, and returns it."""
    address = f"{caseworker.server.url.replace('http', 'ws')}/api/staff/caseload?client={filing_id}"
    with connect(address, additional_headers=caseworker.on("").headers) as connection:
        follower = Follower(connection)

        def until(holds):
            view = follower.until(lambda view: view and holds(view["clients"].get(filing_id)))
            assert set(view["clients"]) <= {filing_id}
            return view["clients"].get(filing_id)

        yield until


def test_a_masked_answer_is_revealed_one_logged_look_at_a_time(maria, client):
    client.answer("taxNumber", "123456789")
    maria.on(client.id).do("propose", path="taxNumber", value="987654321")
    assert maria.on(client.id).view()["committed"] == {"person.taxNumber": MASK}
    assert "123456789" not in str(maria.on(client.id).get("/history"))
    for _ in range(2):
        shown = about(maria, client.id, "POST", "/reveal", path="taxNumber").json()
    assert (shown["value"], shown["suggested"]) == ("123456789", "987654321")
    looks = [each for each in client.get("/access")["readings"] if each["kind"] == "reveal"]
    assert [(each["by"]["name"], each["detail"]) for each in looks] == 2 * [
        ("Maria Ortiz", "person.taxNumber")
    ]
    refused = [about(maria, client.id, "POST", "/reveal", path=p) for p in ("fuel", "person", "x")]
    assert [reply.status_code for reply in refused] == [409, 404, 404]


def test_a_colleague_sees_nothing_until_the_client_agrees(maria, omar, client):
    colleagues = maria.request("GET", "/api/staff/colleagues").json()["colleagues"]
    assert {"id": omar.id, "name": "Omar Haddad"} in colleagues
    with line_of(maria, client.id) as marias, line_of(omar, client.id) as omars:
        about(maria, client.id, "PATCH", label="Ana Diaz")
        handoff = about(maria, client.id, "POST", "/handoff", colleague=omar.id).json()
        marias(lambda line: line["handoffTo"] == "Omar Haddad")
        assert omar.on(client.id).request("GET").status_code == 404
        client.request("POST", f"/handoffs/{handoff['id']}", json={"agree": True})
        marias(lambda line: line is None)
        assert omars(lambda line: line)["label"] == "Ana Diaz"
    assert about(omar, client.id, "DELETE").status_code == 204
    assert client.get("/history")["entries"][0]["summary"].startswith("Stopped sharing")


def test_a_filing_started_beside_a_client_goes_to_their_phone(server, maria):
    started = maria.request("POST", "/api/staff/clients", json={"form": "permit", "label": "Bea"})
    filing_id = started.json()["id"]
    with line_of(maria, filing_id) as line:
        assert not line(lambda line: line)["handedOver"]
        maria.on(filing_id).do("propose", path="trade", value="books")
        assert maria.on(filing_id).send("answer", path="name", value="Bea").status_code == 403
        code = about(maria, filing_id, "POST", "/handover-code").json()
        assert code["qr"].startswith("data:image/svg") and code["localOnly"]
        assert maria.request("POST", "/api/join", json={"code": code["code"]}).status_code == 403
        joined = call(server, "POST", "/api/join", json={"code": code["link"]}).json()
        line(lambda line: line["handedOver"])
    phone = Client(server.url, filing_id, joined["token"])
    phone.accept_all()
    accepted, admitted = phone.get("/history")["entries"][:2]
    assert accepted["proposedBy"] == [{"role": "caseworker", "name": "Maria Ortiz"}]
    assert admitted["summary"] == "Maria Ortiz let a device in"
    assert about(maria, filing_id, "POST", "/handover-code").status_code == 409

    code = about(maria, filing_id, "POST", "/reentry-code").json()
    assert call(server, "POST", "/api/join", json={"code": code["code"]}).json()["filing"]
    assert [d["admittedBy"] for d in phone.get("/access")["account"]["newcomers"]] == [maria.name]


def test_handing_the_screen_over_locks_the_staff_view(server):
    lena, client = enrol(server, "Lena Park"), Client.start(server.url, "permit")
    lena.share(client).do("propose", path="trade", value="books")
    with line_of(lena, client.id) as line:
        reply = about(lena, client.id, "POST", "/in-person")
        with pytest.raises(ConnectionClosed, match="4401"):
            line(lambda line: False)
    assert lena.on(client.id).request("GET").status_code == 401
    Client(server.url, client.id, reply.cookies["ombuds_device"]).accept_all()
    assert client.get("/history")["entries"][0]["by"]["channel"] == "in_person"


@pytest.mark.parametrize(
    ("method", "path"),
    [("PATCH", ""), ("DELETE", ""), ("DELETE", "/handoff")]
    + [
        ("POST", f"/{p}")
        for p in ("reveal", "handoff", "handover-code", "reentry-code", "in-person")
    ],
)
def test_only_the_clients_own_caseworker_may(server, maria, omar, client, method, path):
    def status(token):
        return call(server, method, f"/api/staff/clients/{client.id}{path}", token).status_code

    tokens = None, client.token, client.agent().token, omar.token
    assert [status(token) for token in tokens] == [401, 403, 403, 404]
    client.request("DELETE", f"/shares/{maria.id}").raise_for_status()
    assert status(maria.token) == 404


def test_the_history_says_which_question_a_comment_is_on(client, maria):
    maria.on(client.id).do("comment", path="name", text="As on your passport?")
    latest = client.get("/history")["entries"][0]
    assert (latest["commentOn"], latest["reason"]) == ("person.name", "As on your passport?")
