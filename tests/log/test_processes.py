"""Several stores on one database, as separate processes would have."""

import asyncio

import pytest

from app.log import SeqTaken, Store
from tests.support.logs import drafts, filing, listen, next_of, payloads


@pytest.fixture
async def servers(tmp_path, postgres):
    url = postgres.new_database()
    async with await Store.open(tmp_path, url) as one, await Store.open(tmp_path, url) as two:
        yield one, two


async def test_a_commands_notice_reaches_the_server_once(store, location):
    heard, ticks = listen(store, "revoked"), listen(store, "tick")
    for key in ("first", "second"):
        async with await Store.open(*location, serving=False) as command:
            command.notices.publish("revoked", key)
        assert await next_of(heard) == key
    assert await next_of(ticks) == ""


async def test_a_failing_or_departed_subscriber_does_not_affect_the_others(store, caplog):
    heard = []
    store.notices.subscribe("topic", lambda key: 1 / 0)
    store.notices.subscribe("topic", heard.append)()
    store.notices.subscribe("topic", heard.append)
    store.notices.publish("topic", "key")
    assert heard == ["key"]
    assert "ZeroDivisionError" in caplog.text


async def test_appends_are_announced_to_others_only_and_erasures_to_all(servers):
    one, two = servers
    own, appended = listen(one, "appended"), listen(two, "appended")
    erased = [listen(server, "erased") for server in servers]
    await (await filing(one)).append(drafts(1))
    assert await next_of(appended) == "one"
    await two.erase("one", 5000)
    assert [await next_of(heard) for heard in erased] == ["one", "one"]
    assert own.empty() and erased[1].empty()


async def test_more_notices_than_one_payload_holds_all_arrive(servers):
    heard = listen(servers[1], "topic")
    keys = [f"é'\"{n:040}" for n in range(1000)]
    for key in keys:
        servers[0].notices.publish("topic", key)
    assert [await next_of(heard) for _ in keys] == keys


async def test_two_servers_writing_the_same_filings_lose_and_repeat_nothing(servers):
    ids = [f"f{n}" for n in range(8)]
    for filing_id in ids:
        await filing(servers[0], filing_id, 0)

    async def write(server, name, filing_id):
        log = await server.open_filing(filing_id)
        written = 0
        while written < 20:
            try:
                await log.append([("noted", 1, f"{name}{written:02}".encode())])
                written += 1
            except SeqTaken:
                await log.read_new()

    # In opposite orders, which would deadlock if rows were locked as they come.
    await asyncio.gather(
        *(write(servers[0], "a", filing_id) for filing_id in ids),
        *(write(servers[1], "b", filing_id) for filing_id in reversed(ids)),
    )
    expected = [f"{name}{n:02}".encode() for name in "ab" for n in range(20)]
    for filing_id in ids:
        assert sorted(await payloads(servers[1], filing_id)) == expected
