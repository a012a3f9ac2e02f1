import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.applicants import stem_opt
from tests.support.client import Client


@pytest.fixture
def client(server):
    return Client.start(server.url)


def test_a_second_socket_follows_with_small_patches(client):
    with client.socket() as writer, client.socket() as follower:
        assert writer.send("answer", path="reason", value="initial")["seq"] == 2
        writer.send("answer", path="familyName", value="Raman")
        assert follower.sync() == writer.view == client.view()
        patch = [message for message in follower.messages if message["type"] == "patch"][-1]
        assert len(str(patch)) < 1000


def test_the_tool_list_shows_a_calls_effect_before_its_result(client):
    with client.socket("toolset=guided") as page:
        assert "set-personal-info" not in page.tools
        page.send("tool", name="set-reason-for-applying", input={"reason": "initial"})
        assert "set-personal-info" in page.tools
        assert page.tools == client.tools()


def test_a_bad_message_is_answered_and_the_socket_lives_on(client):
    with client.socket() as page:
        page.connection.send("not json")
        assert page.receive()["error"]["code"] == "BAD_REQUEST"
        assert page.send("accept", proposals=7)["error"]["code"] == "BAD_REQUEST"
        assert page.send("answer", path="reason", value="initial")["seq"] == 2


def test_strangers_and_other_sites_get_no_socket(server, client):
    foreign = Client(server.url, client.id, client.token)
    foreign.headers["Origin"] = "https://example.org"
    for refused, status in [(foreign, 403), (Client(server.url, client.id, "guess"), 401)]:
        with pytest.raises(InvalidStatus) as denial, refused.socket():
            pass
        assert denial.value.response.status_code == status


def test_deleting_a_filing_closes_its_sockets(client):
    with client.socket() as page:
        assert client.request("DELETE").status_code == 204
        with pytest.raises(ConnectionClosed) as closed:
            page.until(lambda view: False)
    assert closed.value.rcvd.code == 4410


def test_a_request_to_certify_ends_with_its_call(client):
    client.fill(stem_opt())
    with client.socket() as phone:
        with client.socket("toolset=guided") as laptop:
            call = laptop.post("tool", name="request-certification", input={})
            phone.until(lambda view: view["finish"]["request"])
            laptop.send("cancel", call=call)
            phone.until(lambda view: not view["finish"]["request"])
            laptop.post("tool", name="request-certification", input={})
            phone.until(lambda view: view["finish"]["request"])
        assert phone.until(lambda view: not view["finish"]["request"])["finish"]["ready"]
