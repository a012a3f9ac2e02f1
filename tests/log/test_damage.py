"""A log that was changed behind the store's back is refused, and the event is named."""

import pytest

from app.log import LogDamaged, Store
from app.log.chain import _context, sha256
from app.log.inspection import inspect_store
from tests.support.logs import drafts, filing, payloads, sql

EVENT = "filing_id = :id AND seq"
SHORTEN = f"DELETE FROM events WHERE {EVENT} > 3"
MOVE_END = (
    f"UPDATE filings SET seq = 3, head = (SELECT hash FROM events WHERE {EVENT} = 3) WHERE id = :id"
)
DAMAGE = [
    (3, f"UPDATE events SET body = hash WHERE {EVENT} = 3"),
    (2, f"UPDATE events SET type = 'other' WHERE {EVENT} = 2"),
    (4, f"UPDATE events SET at = at + 1 WHERE {EVENT} = 4"),
    (5, f"UPDATE events SET hash = body WHERE {EVENT} = 5"),
    (1, f"DELETE FROM events WHERE {EVENT} = 1"),
    (3, f"DELETE FROM events WHERE {EVENT} = 3"),
    (1, f"DELETE FROM events WHERE {EVENT} > 0"),
    (
        2,
        f"UPDATE events SET seq = -seq WHERE {EVENT} IN (2, 3)",
        f"UPDATE events SET seq = 5 + seq WHERE {EVENT} < 0",
    ),
    (4, SHORTEN),
    (4, MOVE_END),
    (4, SHORTEN, MOVE_END),
    (
        6,
        f"INSERT INTO events SELECT filing_id, 6, type, at, body, hash FROM events WHERE {EVENT}=5",
    ),
    (1, "UPDATE filings SET form_id = 'other' WHERE id = :id"),
    (1, "DELETE FROM filing_keys WHERE filing_id = :id"),
    (
        1,
        "UPDATE filing_keys SET wrapped = (SELECT wrapped FROM filing_keys "
        "WHERE filing_id = 'intact') WHERE filing_id = :id",
    ),
]


async def test_each_kind_of_damage_names_its_event_and_harms_no_other_filing(store):
    await filing(store, "intact")
    for number, (seq, *statements) in enumerate(DAMAGE):
        filing_id = f"case{number:02}"
        await filing(store, filing_id, 5)
        for statement in statements:
            await sql(store, statement, id=filing_id)
        with pytest.raises(LogDamaged) as raised:
            await payloads(store, filing_id)
        assert raised.value.seq == seq, statements

    assert len(await payloads(store, "intact")) == 3
    problems = (await inspect_store(store)).problems
    assert [problem.split()[1:4:2] for problem in problems] == [
        [f"case{number:02}:", str(seq)] for number, (seq, *_) in enumerate(DAMAGE)
    ]
    for number in range(len(DAMAGE)):
        await store.erase(f"case{number:02}", 9000)


async def test_rebuilding_the_hashes_does_not_hide_an_edit(store):
    await filing(store)
    ((*_, body, _),) = await store.database.links("one", 2, 3)
    forged = sha256(_context(await store.head_at("one", 2), 3, "noted", 7) + body).digest()
    await sql(store, "UPDATE events SET at = 7, hash = :x WHERE seq = 3", x=forged)
    await sql(store, "UPDATE filings SET head = :x", x=forged)
    log = await store.open_filing("one")
    with pytest.raises(LogDamaged, match="event 3 was altered"):
        await log.read_new()
    assert log.seq == 0


async def test_a_reader_notices_a_log_rolled_back_behind_it(store):
    log = await filing(store)
    earlier = await store.database.end("one")
    await log.append(drafts(2))
    await sql(store, SHORTEN, id="one")
    await sql(store, MOVE_END, id="one")
    await sql(store, "UPDATE filings SET head_proof = :x", x=earlier.proof)
    with pytest.raises(LogDamaged, match="event 4 is missing"):
        await log.read_new()
    # The store alone looks whole now. A receipt still shows the loss.
    assert not (await inspect_store(store)).problems
    assert (await inspect_store(store, log.head)).problems


async def test_verification_exposes_a_faked_erasure_and_a_removed_record(store):
    await filing(store, "one")
    await filing(store, "two")
    await sql(store, "UPDATE filings SET erased_at = 5 WHERE id = 'one'")
    await sql(store, "DELETE FROM filings WHERE id = 'two'")
    first, second = (await inspect_store(store)).problems
    assert first.startswith("filing one: event 4")
    assert second == "filing two: its record was removed"


@pytest.mark.parametrize(
    "change", ["type = CAST(x'ff' AS TEXT)", "type = x'00'", "at = 'noon'", "body = 'text'"]
)
async def test_sqlite_values_of_the_wrong_kind_are_damage(tmp_path, change):
    async with await Store.open(tmp_path) as store:
        await filing(store)
        await sql(store, f"UPDATE events SET {change} WHERE seq = 2")
        with pytest.raises(LogDamaged, match="event 2"):
            await payloads(store)
