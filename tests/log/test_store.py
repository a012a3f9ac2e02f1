"""The store's contract, on both databases."""

import asyncio
import traceback
from hashlib import sha256

import pytest
from sqlalchemy.exc import IntegrityError, StatementError

from app.log import (
    Entry,
    SealBroken,
    SeqTaken,
    Store,
    StoreUnavailable,
    UnknownFiling,
    UnknownFormVersion,
)
from app.log.tables import filings
from tests.support.logs import drafts, filing, payloads, sql


async def test_appends_outlive_the_process_that_made_them(location):
    async with await Store.open(*location) as store:
        writer = await filing(store, events=1)
        await writer.append([("señal", 2**45, b""), ("big", -1, bytes(300_000))])
        await writer.append([])
    async with await Store.open(*location) as store:
        reader = await store.open_filing("one")
        assert (reader.seq, reader.form_id) == (0, "form")
        assert await reader.read_new() == [
            Entry(1, "noted", 1001, b"answer 1"),
            Entry(2, "señal", 2**45, b""),
            Entry(3, "big", -1, bytes(300_000)),
        ]
        assert (reader.seq, reader.head) == (3, writer.head)
        assert await store.head_at("one", 3) == writer.head
        assert await reader.read_new() == []
        assert await store.latest_seqs(["one", "absent"]) == {"one": 3}


async def test_an_unknown_filing_is_refused_whatever_its_id(store):
    for filing_id in ("absent", "", "a\0b", "\ud800", "' OR 1=1 --"):
        with pytest.raises(UnknownFiling):
            await store.open_filing(filing_id)
    with pytest.raises(UnknownFiling):
        await store.erase("absent", 1)


async def test_a_filing_is_not_made_if_what_goes_with_it_fails(store):
    def refuse(db):
        raise LookupError

    with pytest.raises(LookupError):
        await store.create_filing("one", "form", 1, drafts(1), refuse)
    assert await store.latest_seqs(["one"]) == {}
    await filing(store, events=0)
    assert await payloads(store) == []


async def test_of_two_writers_in_one_batch_one_wins_and_the_rest_of_the_batch_lands(store):
    first, second = await filing(store, events=0), await store.open_filing("one")
    others = [await filing(store, f"other{n}", 0) for n in range(6)]
    logs = [*others[:3], first, second, *others[3:]]
    outcomes = await asyncio.gather(
        *(log.append(drafts(2)) for log in logs), return_exceptions=True
    )

    (loser,) = [log for log, outcome in zip(logs, outcomes, strict=True) if outcome]
    assert [type(outcome) for outcome in outcomes if outcome] == [SeqTaken]
    assert loser in (first, second) and loser.seq == 0
    assert set((await store.latest_seqs(log.filing_id for log in logs)).values()) == {2}
    assert len(await loser.read_new()) == 2
    await loser.append(drafts(1, first=3))
    assert await payloads(store) == [b"answer 1", b"answer 2", b"answer 3"]


async def test_an_append_that_the_database_refuses_fails_alone_and_whole(store):
    logs = [await filing(store, f"f{n}", 1) for n in range(5)]
    await sql(store, "INSERT INTO events VALUES ('f2', 200, 'stray', 0, :x, :x)", x=b"x")
    outcomes = await asyncio.gather(
        *(log.append(drafts(300)) for log in logs), return_exceptions=True
    )
    assert [type(outcome) for outcome in outcomes if outcome] == [StoreUnavailable]
    assert [log.seq for log in logs] == [301, 301, 1, 301, 301]
    assert await store.latest_seqs(["f1", "f2"]) == {"f1": 301, "f2": 1}


async def test_waiting_appends_share_one_commit(store, monkeypatch):
    logs = [await filing(store, f"f{n}", 0) for n in range(20)]
    sizes, write = [], store.database.append
    monkeypatch.setattr(
        store.database, "append", lambda all_: sizes.append(len(all_)) or write(all_)
    )
    await asyncio.gather(*(log.append(drafts(1)) for log in logs))
    assert sizes == [20]


async def test_a_cancelled_append_is_found_by_reading_and_never_overwritten(store):
    log = await filing(store, events=0)
    attempt = asyncio.create_task(log.append(drafts(1)))
    await asyncio.sleep(0)
    attempt.cancel()
    await (await filing(store, "later")).append(drafts(1))
    with pytest.raises(SeqTaken):
        await log.append([("other", 1, b"other")])
    assert [entry.payload for entry in await log.read_new()] == [b"answer 1"]


async def test_reading_waits_for_a_cancelled_append_that_is_still_on_its_way(store, monkeypatch):
    log, append, held = await filing(store, events=0), store.database.append, asyncio.Event()

    async def slowly(batch):
        held.set()
        await asyncio.sleep(0.1)
        return await append(batch)

    monkeypatch.setattr(store.database, "append", slowly)
    attempt = asyncio.create_task(log.append(drafts(1)))
    await held.wait()
    attempt.cancel()
    assert [entry.payload for entry in await log.read_new()] == [b"answer 1"]


async def test_reading_a_long_log_lets_other_work_run(store):
    await filing(store, events=3000)
    reading = asyncio.create_task((await store.open_filing("one")).read_new())
    turns = 0
    while not reading.done():
        turns += 1
        await asyncio.sleep(0)
    assert [entry.seq for entry in reading.result()] == list(range(1, 3001))
    assert turns >= 6


async def test_notes_are_replaced_and_a_damaged_one_counts_as_absent(store):
    for filing_id in ("one", "two"):
        await filing(store, filing_id)
        await store.put_note(filing_id, "summary", b"old")
    await asyncio.gather(*(store.put_note("one", "summary", b"new") for _ in range(4)))
    ids = ["one", *map(str, range(600)), "two"]
    assert await store.notes(ids, "summary") == {"one": b"new", "two": b"old"}
    assert await store.notes(ids, "other") == {}
    await sql(store, "UPDATE filing_notes SET body = :x WHERE filing_id = 'two'", x=b"x")
    assert await store.notes(ids, "summary") == {"one": b"new"}


async def test_form_versions_keep_their_order_and_their_content(store):
    digests = {version: sha256(version.encode()).hexdigest() for version in ("9", "10", "11")}
    for version in ("9", "10", "9", "11"):
        keep = ("form", version, digests[version], version.encode())
        await asyncio.gather(store.keep_form(*keep), store.keep_form(*keep))
    assert await store.form_versions("form") == list(digests.items())
    assert await store.form_bundle(digests["10"]) == b"10"
    await sql(store, "UPDATE form_versions SET bundle = :x", x=b"x")
    with pytest.raises(UnknownFormVersion):
        await store.form_bundle(digests["10"])


async def test_a_seal_opens_only_unaltered_and_for_its_purpose(store):
    sealed = store.seal("name", b"Maria")
    assert store.unseal("name", sealed) == b"Maria"
    flipped = [sealed[:n] + bytes([sealed[n] ^ 1]) + sealed[n + 1 :] for n in range(len(sealed))]
    for purpose, value in [("label", sealed), *(("name", x) for x in [*flipped, sealed[:20], b""])]:
        with pytest.raises(SealBroken):
            store.unseal(purpose, value)


async def test_sql_errors_quote_no_value(store):
    secret = "-".join(["123", "45", "6789"])
    await filing(store, secret)
    bad_number = filings.update().values(seq=type(secret, (), {"__repr__": lambda _: secret})())
    attempts = [
        (IntegrityError, lambda: filing(store, secret)),
        (IntegrityError, lambda: sql(store, "UPDATE filings SET form_id = NULL")),
        (StatementError, lambda: store.transact(lambda db: db.execute(bad_number))),
    ]
    for kind, attempt in attempts:
        with pytest.raises(kind) as raised:
            await attempt()
        assert secret not in "".join(traceback.format_exception(raised.value))


async def test_a_closed_store_is_unavailable(store):
    log = await filing(store)
    assert await store.healthy()
    await store.close()
    assert not await store.healthy()
    with pytest.raises(StoreUnavailable):
        await log.append(drafts(1))
