"""Sharing, coming in and certifying, over HTTP against a real server."""

import pytest
from websockets.exceptions import ConnectionClosed

from app.access.attempts import MAX_FAILED_TRIES
from tests.support.authenticator import Authenticator
from tests.support.client import Client
from tests.support.people import add_passkey, call, enrol, second_device


@pytest.fixture
def applicant(server):
    """Their filing is saved, and ready to certify."""
    client = Client.start(server.url, "permit")
    client.fill({"trade": "books", "name": "Priya Raman"})
    client.do("save")
    return client


@pytest.fixture(scope="module")
def maria(server):
    return enrol(server, "Maria Ortiz")


def summaries(client):
    return [entry["summary"] for entry in client.get("/history")["entries"]]


def code_of(reply):
    return reply.json()["error"]["code"]


def close_code(socket):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            socket.receive(timeout=10)
    return closed.value.rcvd.code


def test_an_invitation_shares_one_filing_once(server, maria):
    applicant, link = Client.start(server.url), {"code": maria.invitation("Priya")}
    for _ in range(2):
        preview = call(server, "POST", "/api/invitation", json=link)
        assert preview.json()["caseworker"]["name"] == "Maria Ortiz"
        assert "Priya" not in preview.text
    assert maria.on(applicant.id).request("GET").status_code == 404

    assert applicant.request("POST", "/shares", json=link).status_code == 201
    assert maria.on(applicant.id).view()["role"] == "caseworker"
    assert applicant.view()["keeping"]["shared"]
    assert summaries(applicant)[0] == "Shared the form with Maria Ortiz"
    second = Client.start(server.url).request("POST", "/shares", json=link)
    assert code_of(second) == "LINK_UNKNOWN"


def test_the_applicant_sees_who_watches_and_reads_and_revoking_closes_the_socket(server, maria):
    applicant, auditor = Client.start(server.url), enrol(server, "Sam Lee", "auditor")
    caseworker = maria.share(applicant)
    auditor.on(applicant.id).get("/history")
    with caseworker.socket() as watching:
        seen = applicant.get("/access")
        assert [(each["name"], each["role"]) for each in seen["watching"]] == [
            ("Maria Ortiz", "caseworker")
        ]
        readings = [(each["by"]["name"], each["kind"]) for each in seen["readings"]]
        assert readings == [("Maria Ortiz", "answers"), ("Sam Lee", "history")]
        assert applicant.request("DELETE", f"/shares/{maria.id}").status_code == 204
        assert close_code(watching) == 4401
    assert caseworker.request("GET").status_code == 404
    assert applicant.get("/access")["caseworkers"] == []
    assert summaries(auditor.on(applicant.id))[0] == "Stopped sharing the form with Maria Ortiz"


def test_a_colleague_sees_nothing_until_the_applicant_agrees(server, maria):
    applicant, omar = Client.start(server.url), enrol(server, "Omar Haddad")
    maria.share(applicant)
    for agree, holder, other in ((False, maria, omar), (True, omar, maria)):
        maria.post(f"/api/staff/clients/{applicant.id}/handoff", colleague=omar.id)
        (handoff,) = applicant.get("/access")["handoffs"]
        assert (handoff["from"], handoff["to"]) == ("Maria Ortiz", "Omar Haddad")
        assert omar.on(applicant.id).request("GET").status_code == 404
        path = f"/handoffs/{handoff['id']}"
        assert applicant.request("POST", path, json={"agree": agree}).status_code == 204
        assert applicant.request("POST", path, json={"agree": True}).status_code == 404
        assert holder.on(applicant.id).request("GET").status_code == 200
        assert other.on(applicant.id).request("GET").status_code == 404
    assert summaries(applicant)[0] == "Shared the form with Omar Haddad"


def test_a_device_is_added_only_to_a_saved_filing(server):
    token = Client.start(server.url, "permit").token
    assert code_of(call(server, "POST", "/api/account/pairings", token)) == "SAVE_FIRST"


def test_looking_at_a_link_spends_nothing_and_gives_nothing(server, applicant):
    offer = call(server, "POST", "/api/account/pairings", applicant.token).json()
    assert offer["localOnly"]
    assert offer["link"] == f"{server.url}/join#{offer['code']}"
    link = {"code": offer["link"]}
    looks = [call(server, method, offer["link"]) for method in ("HEAD", "GET", "GET")]
    looks.append(call(server, "GET", "/api/join", params=link))
    looks.append(call(server, "POST", "/api/join/preview", json=link))
    assert [(look.status_code, dict(look.cookies)) for look in looks] == [(200, {})] * 5
    assert looks[-1].json() == {"kind": "pairing", "caseworker": None}

    waiting = call(server, "POST", "/api/join", json=link).json()
    assert code_of(call(server, "POST", "/api/join", json=link)) == "CODE_UNKNOWN"
    early = call(server, "POST", "/api/join/claim", json={"claim": waiting["claim"]})
    assert early.json() == {"state": "waiting"}


def test_signing_a_device_out_closes_its_socket_and_no_other(server, applicant):
    phone = second_device(server, applicant)
    device = call(server, "GET", "/api/account", phone.token).json()["device"]
    with applicant.socket() as here, phone.socket() as there:
        call(server, "DELETE", f"/api/account/devices/{device}", applicant.token)
        assert close_code(there) == 4401
        assert "error" not in here.send("answer", path="opening", value="2027-02-01")
        assert {message["type"] for message in here.messages} == {"view", "patch", "result"}


def test_revoking_an_agent_closes_its_socket(applicant):
    agent = applicant.agent()
    (grant,) = applicant.get("/access")["agents"]
    with agent.socket() as socket:
        applicant.request("DELETE", f"/grants/{grant['id']}")
        assert close_code(socket) == 4401
    assert agent.request("GET", "/tools").status_code == 401


@pytest.mark.parametrize("borrowed", [False, True])
def test_a_borrowed_browser_never_gets_a_lasting_cookie(server, applicant, borrowed):
    code = call(server, "POST", "/api/account/recovery-code", applicant.token).json()["code"]
    asked = {"code": code, "cookie": True, "borrowed": borrowed}
    joined = call(server, "POST", "/api/join", json=asked)
    assert joined.json() == {"state": "in", "filing": applicant.id}
    cookie = {"Cookie": f"ombuds_device={joined.cookies['ombuds_device']}"}
    for reply in (joined, call(server, "GET", "/api/filings", headers=cookie)):
        assert ("Max-Age" in reply.headers.get("set-cookie", "")) != borrowed


def test_a_reentry_code_is_refused_beside_staff_and_announced_elsewhere(server, maria, applicant):
    maria.share(applicant)
    link = {"code": maria.post(f"/api/staff/clients/{applicant.id}/reentry-code")["code"]}
    for path in ("/api/join/preview", "/api/join"):
        assert code_of(maria.request("POST", path, json=link)) == "STAFF_DEVICE"
    token = call(server, "POST", "/api/join", json=link).json()["token"]
    assert Client(server.url, applicant.id, token).view()["role"] == "applicant"
    (newcomer,) = applicant.get("/access")["account"]["newcomers"]
    assert (newcomer["way"], newcomer["admittedBy"]) == ("reentry", "Maria Ortiz")
    assert summaries(applicant)[0] == "Maria Ortiz let a device in"


def test_guessing_stops_one_client_and_no_other(server, applicant):
    code = call(server, "POST", "/api/account/recovery-code", applicant.token).json()["code"]

    def enter(typed, client):
        sender = {"X-Forwarded-For": client}
        return call(server, "POST", "/api/join/preview", json={"code": typed}, headers=sender)

    # Enough to fill one period even if another begins meanwhile.
    guesses = (enter("AAAA-AAAA", "192.0.2.1") for _ in range(2 * MAX_FAILED_TRIES + 2))
    refused = next(reply for reply in guesses if reply.status_code != 404)
    assert (refused.status_code, code_of(refused)) == (429, "TOO_MANY_TRIES")
    assert enter(code, "192.0.2.2").json()["kind"] == "recovery"


def certify(client, passkey=None):
    """How it was confirmed, or the refusal's code."""
    digest, proof = client.view()["finish"]["digest"], None
    if passkey:
        options = client.request("POST", "/signing/options", json={"digest": digest})
        proof = passkey.get(options.json())
    reply = client.send("certify", digest=digest, name="Priya Raman", proof=proof)
    if reply.is_error:
        return code_of(reply)
    certified = client.view()["finish"]["certified"]
    return certified["method"], certified["verified"]


def test_an_outside_agent_and_a_tool_tried_by_hand_leave_the_device_trusted(applicant):
    applicant.agent().call("get-form-status")
    with applicant.socket() as socket:
        assert not socket.send("tool", name="get-form-status", via="panel")["isError"]
    assert certify(applicant) == ("device", True)


def test_after_an_agent_the_best_way_on_hand_is_required(server, applicant):
    applicant.call("get-form-status")
    assert certify(applicant) == ("typed_name", False)
    phone = second_device(server, applicant)
    assert certify(applicant) == "CONFIRMATION_NEEDED"
    assert certify(phone) == ("device", True)

    phone.call("get-form-status")
    passkey = add_passkey(server, applicant)
    assert certify(applicant) == "CONFIRMATION_NEEDED"
    assert certify(applicant, Authenticator(server.url)) == "PASSKEY_UNKNOWN"
    passkey.verifies_user = False
    assert certify(applicant, passkey) == "PASSKEY_REFUSED"
    passkey.verifies_user = True
    assert certify(applicant, passkey) == ("passkey", True)
