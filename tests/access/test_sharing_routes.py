"""Sharing with a caseworker, as the applicant's page does it."""

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.client import Client
from tests.support.people import call, enrol


@pytest.fixture(scope="module")
def maria(server):
    return enrol(server, "Maria Ortiz")


def summaries(client):
    return [entry["summary"] for entry in client.get("/history")["entries"]]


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
    assert second.json()["error"]["code"] == "LINK_UNKNOWN"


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
        with pytest.raises(ConnectionClosed) as closed:
            while True:
                watching.receive(timeout=10)
    assert closed.value.rcvd.code == 4401
    assert caseworker.request("GET").status_code == 404
    assert applicant.get("/access")["caseworkers"] == []
    assert summaries(auditor.on(applicant.id))[0] == "Stopped sharing the form with Maria Ortiz"


def test_a_colleague_sees_nothing_until_the_applicant_agrees(server, maria):
    applicant, omar = Client.start(server.url), enrol(server, "Omar Haddad")
    maria.share(applicant)
    for agree, holder, other in ((False, maria, omar), (True, omar, maria)):
        maria.directly(
            lambda access, me, now: access.shares.propose_handoff(me, applicant.id, omar.id, now)
        )
        (handoff,) = applicant.get("/access")["handoffs"]
        assert (handoff["from"], handoff["to"]) == ("Maria Ortiz", "Omar Haddad")
        assert omar.on(applicant.id).request("GET").status_code == 404
        path = f"/handoffs/{handoff['id']}"
        assert applicant.request("POST", path, json={"agree": agree}).status_code == 204
        assert applicant.request("POST", path, json={"agree": True}).status_code == 404
        assert holder.on(applicant.id).request("GET").status_code == 200
        assert other.on(applicant.id).request("GET").status_code == 404
    assert summaries(applicant)[0] == "Shared the form with Omar Haddad"
