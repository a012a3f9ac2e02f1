import httpx
import pytest

from tests.support.client import Client
from tests.support.server import Server


@pytest.fixture
def client(server):
    return Client.start(server.url)


def code(reply):
    return reply.status_code, reply.json()["error"]["code"]


def test_a_new_data_folder_gets_a_private_key(server):
    [key] = server.data_dir.glob("*.key")
    assert key.stat().st_mode & 0o777 == 0o600
    assert server.url == f"http://localhost:{server.port}"


def test_pages_on_the_numeric_address_move_to_the_name(server):
    reply = httpx.get(f"http://127.0.0.1:{server.port}/start/i-765?lang=es")
    assert reply.headers["location"] == f"{server.url}/start/i-765?lang=es"
    assert Client.start(f"http://127.0.0.1:{server.port}").view()["seq"] == 1


@pytest.mark.parametrize(
    "body",
    [
        b"{",
        b"[]",
        b"\xff\xfe",
        b'{"id": "1"}',
        b'{"id": "1", "type": "dance"}',
        b'{"type": "undo"}',
        b'{"id": "1", "type": "accept", "proposals": "all"}',
        b'{"id": "1", "type": "answer", "path": 7, "value": "x"}',
        b'{"id": "1", "type": "answer", "path": "reason", "value": "\\ud800"}',
    ],
)
def test_a_malformed_command_changes_nothing(client, body):
    assert code(client.request("POST", "/commands", content=body)) == (400, "BAD_REQUEST")
    assert client.view()["seq"] == 1


def test_oversized_and_deep_input_is_refused(client):
    assert code(client.send("answer", path="reason", value="x" * 300_000)) == (413, "TOO_LARGE")
    for depth in (40, 50_000):
        body = (
            '{"id":"1","type":"answer","path":"reason","value":' + "[" * depth + "]" * depth + "}"
        )
        assert code(client.request("POST", "/commands", content=body)) == (413, "TOO_LARGE")


def test_a_conflict_is_409(client):
    client.answer("reason", "initial")
    assert code(client.send("answer", path="reason", value="renewal")) == (409, "CONFLICT")


def test_only_the_right_token_opens_a_filing(server, client):
    other = Client(server.url, client.id, Client.start(server.url).token)
    assert code(other.request("GET")) == (404, "NOT_FOUND")
    assert code(other.send("answer", path="reason", value="initial")) == (404, "NOT_FOUND")
    assert code(Client(server.url, client.id, "guess").request("GET")) == (401, "SIGNED_OUT")


def test_a_foreign_origin_or_host_is_refused(server, client):
    for origin in ("https://example.org", "null", f"http://vault.localhost:{server.port}"):
        reply = client.request("DELETE", headers={"Origin": origin})
        assert code(reply) == (403, "FOREIGN_ORIGIN")
    assert code(client.request("GET", headers={"Host": "example.org"})) == (400, "BAD_REQUEST")
    assert client.view()["seq"] == 1


def test_replies_are_fenced(client):
    headers = client.request("GET").headers
    assert headers["cache-control"] == "no-store"
    assert "frame-ancestors 'none'" in headers["content-security-policy"]


def test_starting_names_what_is_wrong(server):
    for body, word in [
        ({"form": "i-999"}, "i-765"),
        ({"form": "i-765", "timeZone": "../etc/passwd"}, "time zone"),
        ({"form": "i-765", "language": "xx"}, "language"),
    ]:
        assert word in httpx.post(f"{server.url}/api/filings", json=body).json()["error"]["message"]


def test_any_earlier_view_can_be_read(client):
    client.answer("reason", "initial")
    then = client.view()
    client.answer("reason", "renewal", "initial")
    assert client.view(at=2)["committed"] == then["committed"]
    for at in ("0", "9", "two"):
        assert code(client.request("GET", params={"at": at})) == (400, "BAD_REQUEST")


def test_history_is_told_newest_first_in_pages(client):
    client.call("set-reason-for-applying", {"reason": "initial"})
    client.accept_all()
    page = client.get("/history", limit=2)
    accepted, proposed = page["entries"]
    assert (accepted["type"], accepted["undoable"], page["more"]) == (
        "proposal.accepted",
        True,
        True,
    )
    assert (proposed["by"]["role"], proposed["changes"][0]["value"]) == ("agent", "initial")
    assert [entry["type"] for entry in client.get("/history", before=2)["entries"]] == [
        "filing.started"
    ]


def test_exit_erases_what_was_not_saved(server):
    with httpx.Client(base_url=server.url) as browser:
        new = {"form": "i-765", "cookie": True}
        started = browser.post("/api/filings", json=new)
        assert "HttpOnly" in started.headers["set-cookie"]
        assert "Max-Age" not in started.headers["set-cookie"]
        kept = browser.post("/api/filings", json=new).json()["id"]
        browser.post(f"/api/filings/{kept}/commands", json={"id": "1", "type": "save"})
        listed = browser.get("/api/filings")
        assert [filing["saved"] for filing in listed.json()["filings"]].count(True) == 1
        assert "Max-Age" in listed.headers["set-cookie"]
        token = browser.cookies["ombuds_device"]
        browser.post("/api/exit")
        assert browser.get("/api/filings").json() == {"filings": [], "signedIn": False}
    assert code(Client(server.url, kept, token).request("GET")) == (401, "SIGNED_OUT")


def test_everything_survives_a_kill(tmp_path):
    with Server(tmp_path / "data") as server:
        client = Client.start(server.url)
        first = client.do("answer", id="once", path="reason", value="initial")
        client.call("set-eligibility-category", {"category": "C03C"})
        before = client.view()
        server.restart()
        assert client.view() == before
        assert client.do("answer", id="once", path="reason", value="initial") == first
        assert server.stop() == 0


def test_a_body_saved_with_a_byte_order_mark_reads_the_same(client):
    body = '{"id": "1", "type": "answer", "path": "reason", "value": "initial"}\r\n'
    assert client.request("POST", "/commands", content=body.encode("utf-8-sig")).json()["seq"] == 2


def test_a_wrong_method_is_named_as_the_cause(client):
    reply = client.request("GET", "/commands")
    assert (reply.status_code, reply.headers["allow"]) == (405, "POST")
    assert "method" in reply.json()["error"]["message"]


def test_history_keeps_an_answer_that_a_later_one_hid(client):
    client.fill({"reason": "initial", "category": "(c)(3)(C)", "stemEverifyNumber": "123456"})
    client.fill({"category": "(c)(9)"})
    assert "123456" not in client.view()["committed"].values()
    changes = [each for entry in client.get("/history")["entries"] for each in entry["changes"]]
    assert "123456" in [change["value"] for change in changes]
