import asyncio
import random
import sqlite3
from contextlib import closing

import pytest

from app.log import FilingErased, Store
from app.log.inspection import inspect_store
from tests.support.logs import drafts, filing, folder_bytes, listen, next_of, sql, wrapped_keys


async def test_erasure_ends_every_use_and_leaves_a_chain_that_verifies(store):
    log, heard = await filing(store), listen(store, "erased")
    await store.put_note("one", "summary", b"private")
    await store.erase("one", 5000)
    await store.erase("one", 6000)

    assert await next_of(heard) == "one"
    for use in (
        lambda: log.append(drafts(1)),
        log.read_new,
        lambda: store.open_filing("one"),
        lambda: store.put_note("one", "summary", b"again"),
    ):
        with pytest.raises(FilingErased) as raised:
            await use()
        assert raised.value.erased_at == 5000
    assert await store.notes(["one"], "summary") == {}
    assert not any((await wrapped_keys(store))["one"])
    assert await store.latest_seqs(["one"]) == {"one": 4}
    found = await inspect_store(store, log.head)
    assert (found.problems, found.erased, found.receipt) == ([], 1, ("one", 3))

    await sql(store, "DELETE FROM events WHERE seq = 4")
    await sql(store, "UPDATE filings SET seq = 3, head = :x", x=log.head)
    assert (await inspect_store(store)).problems


async def test_no_append_lands_after_a_racing_erasure(store):
    async def write_until_erased(log):
        with pytest.raises(FilingErased):
            while True:
                await log.append(drafts(1))

    logs = [await filing(store, f"f{n}") for n in range(10)]
    await asyncio.gather(
        *map(write_until_erased, logs), *(store.erase(log.filing_id, 5000) for log in logs)
    )
    for log in logs:
        last = await store.database.links(log.filing_id, log.seq, log.seq + 100)
        assert [link[1] for link in last] == ["log.erased"]
    assert not (await inspect_store(store)).problems


async def test_no_file_holds_an_erased_key_or_any_answer(tmp_path):
    chance = random.Random(1)
    async with await Store.open(tmp_path) as store:
        living, erased = {}, []
        # Enough filings, coming and going, for SQLite to split and rebalance its pages.
        for number in range(400):
            filing_id = f"{chance.getrandbits(96):x}"
            log = await filing(store, filing_id)
            await log.append([("noted", 1, b"123-45-6789")])
            await store.put_note(filing_id, "summary", b"123-45-6789")
            living[filing_id] = None
            if number % 4 == 3:
                doomed = chance.choice(list(living))
                del living[doomed]
                erased.append((await wrapped_keys(store))[doomed])
                await store.erase(doomed, 5000)
        stored, keys = folder_bytes(tmp_path), await wrapped_keys(store)
    assert all(keys[filing_id] in stored for filing_id in living)
    assert not any(key[12:52] in stored or key[52:] in stored for key in erased)
    assert b"123-45-6789" not in stored


async def test_a_long_reader_only_delays_the_scrub(tmp_path):
    async with await Store.open(tmp_path) as store:
        await filing(store)
        key = (await wrapped_keys(store))["one"]
        with closing(sqlite3.connect(tmp_path / "ombuds.db", isolation_level=None)) as reader:
            reader.execute("BEGIN")
            reader.execute("SELECT * FROM filings").fetchall()
            await store.erase("one", 5000)
            assert key in folder_bytes(tmp_path)
        ticks = listen(store, "tick")
        await next_of(ticks)
        await next_of(ticks)
        assert key not in folder_bytes(tmp_path)
