import asyncio
import os
import random
import resource
import sys
from contextlib import contextmanager

import pytest

from app.log import Store, StoreUnavailable
from app.log.inspection import inspect_store
from app.log.rotation import rotate_key
from tests.support.databases import Cluster
from tests.support.logs import drafts, filing, listen, next_of, payloads, sql
from tests.support.needs import ROOT

KILLS = int(os.environ.get("OMBUDS_TEST_KILLS", "2"))

WRITER = """
import asyncio, os, pathlib, sys
from app.log import Store

async def write(store, filing_id):
    log = await store.open_filing(filing_id)
    await log.read_new()
    while True:
        await log.append([("noted", 1, b"first of two"), ("noted", 1, b"second of two")])
        os.write(1, f"{filing_id} {log.seq}\\n".encode())

async def main():
    store = await Store.open(pathlib.Path(sys.argv[1]), sys.argv[2] or None)
    await asyncio.gather(*(write(store, filing_id) for filing_id in sys.argv[3:]))

asyncio.run(main())
"""


async def test_a_killed_process_loses_nothing_that_it_acknowledged(location):
    chance = random.Random(7)
    async with await Store.open(*location, serving=False) as store:
        for round_ in range(KILLS):
            ids = [f"f{round_}-{n}" for n in range(10)]
            for filing_id in ids:
                await filing(store, filing_id, 0)
            arguments = "-c", WRITER, location.data_dir, location.database_url or "", *ids
            writer = await asyncio.create_subprocess_exec(
                sys.executable, *arguments, cwd=ROOT, stdout=asyncio.subprocess.PIPE
            )
            lines = [await writer.stdout.readline() for _ in range(chance.randrange(10, 400))]
            writer.kill()
            lines += (await writer.communicate())[0].splitlines()

            acknowledged = {name.decode(): int(seq) for name, seq in map(bytes.split, lines)}
            assert len(acknowledged) == len(ids)
            for filing_id, seq in acknowledged.items():
                assert len(await payloads(store, filing_id)) in (seq, seq + 2)


async def refuses_then_recovers(store, log, mend):
    for write in (
        lambda: log.append([("big", 1, bytes(100_000))]),
        lambda: filing(store, "new", 999),
    ):
        with pytest.raises(StoreUnavailable):
            await write()
    assert log.seq == 3
    await mend()
    assert await log.read_new() == []
    await log.append(drafts(1, first=4))
    await filing(store, "new")
    assert await store.healthy()
    assert len(await payloads(store)) == 4
    assert not (await inspect_store(store)).problems


async def test_a_full_database_refuses_and_recovers(store):
    log = await filing(store)
    if store.shared:
        await sql(
            store,
            "CREATE FUNCTION no_room() RETURNS trigger LANGUAGE plpgsql "
            "AS 'BEGIN RAISE disk_full; END'",
        )
        await sql(
            store, "CREATE TRIGGER no_room BEFORE INSERT ON events EXECUTE FUNCTION no_room()"
        )
        remedy = "DROP TRIGGER no_room ON events"
    else:
        await sql(store, "PRAGMA max_page_count = 1")
        remedy = "PRAGMA max_page_count = 1000000"
    await refuses_then_recovers(store, log, lambda: sql(store, remedy))


@contextmanager
def files_limited_to(size):
    before = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, before[1]))
    try:
        yield lambda: asyncio.to_thread(resource.setrlimit, resource.RLIMIT_FSIZE, before)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, before)


async def test_sqlite_recovers_from_writes_that_the_system_cuts_short(tmp_path):
    async with await Store.open(tmp_path) as store:
        log = await filing(store)
        with files_limited_to((tmp_path / "ombuds.db-wal").stat().st_size + 10_000) as lift:
            await refuses_then_recovers(store, log, lift)


async def after_two_ticks(store):
    ticks = listen(store, "tick")
    await next_of(ticks)
    await next_of(ticks)


async def test_servers_outlive_a_postgresql_crash(tmp_path):
    cluster = Cluster()
    try:
        url = cluster.new_database()
        async with await Store.open(tmp_path, url) as one, await Store.open(tmp_path, url) as two:
            log = await filing(one, events=2)
            await log.append(drafts(1, first=3))
            await asyncio.to_thread(cluster.stop, "immediate")
            assert not await one.healthy()
            with pytest.raises(StoreUnavailable):
                await log.read_new()
            await after_two_ticks(two)

            await refuses_then_recovers(one, log, lambda: asyncio.to_thread(cluster.start))
            await after_two_ticks(two)
            heard = listen(two, "appended")
            await log.append(drafts(1))
            assert await next_of(heard) == "one"
    finally:
        cluster.remove()


async def test_a_server_that_missed_a_rotation_stops_using_the_old_key(tmp_path, postgres, caplog):
    url = postgres.new_database()
    async with await Store.open(tmp_path, url) as server:
        await server.notices.close()
        await server.database._listener.close()
        await rotate_key(tmp_path, url)
        await server.database.keep_up()
        assert not await server.healthy()
        with pytest.raises(StoreUnavailable):
            await filing(server)
    assert "Restart it" in caplog.text
