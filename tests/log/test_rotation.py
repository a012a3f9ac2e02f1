import pytest
from sqlalchemy import select

from app.access import Access
from app.log import Store, rotation
from app.log.keys import ServerKeys
from app.log.schema import stored_tables
from tests.support.logs import filing, payloads, sql
from tests.support.people import NOW, People


def every_value(db):
    rows = (row for table in stored_tables(db) for row in db.execute(select(table)).all())
    return [value for row in rows for value in row]


async def test_rotation_leaves_nothing_under_the_old_key(location, ombuds, monkeypatch):
    monkeypatch.setattr(rotation, "ROWS_A_STEP", 2)
    key_file = location.data_dir / "server.key"
    async with await Store.open(*location) as store:
        people = People(store)
        caseworker, session = await people.staff()
        clients = [await people.client_of(caseworker, f"Client {n}") for n in range(5)]
        await people.access.blobs.put(clients[0].principal.id, "profile", b"kept")
        await store.put_note(clients[0].filing, "summary", b"kept")
        await store.erase(clients.pop().filing, NOW)
        old_keys, fingerprint = ServerKeys.load(key_file), store.fingerprint
        sealed = sum(map(old_keys.recognises, await store.read(every_value)))
        assert "Stop it first" in (await ombuds("keys", "rotate", at=location)).output
    old_key = key_file.read_text()

    result = await ombuds("keys", "rotate", at=location)
    assert result.exit_code == 0 and f"Moved {sealed} values" in result.output
    assert old_key not in key_file.read_text()
    assert key_file.stat().st_mode & 0o777 == 0o600
    async with await Store.open(*location) as store:
        access = Access(store)
        assert not any(map(old_keys.recognises, await store.read(every_value)))
        assert store.fingerprint == fingerprint
        assert [await payloads(store, client.filing) for client in clients] == [[b"{}"]] * 4
        assert await store.notes([clients[0].filing], "summary") == {clients[0].filing: b"kept"}
        assert await access.blobs.get(clients[0].principal.id, "profile") == b"kept"
        assert (await access.identify(session, NOW)).name == "Maria Ortiz"
        assert len({client.label for client in await access.shares.caseload(caseworker.id)}) == 4


async def test_a_rotation_cut_off_at_any_step_loses_nothing(location, monkeypatch):
    async with await Store.open(*location) as store:
        await filing(store, "made0")

    for number, step in enumerate(("save", "rewrap", "without_old_keys"), 1):
        real, calls = getattr(ServerKeys, step), []

        def crash(*arguments, real=real, calls=calls, step=step):
            calls.append(step)
            if step == "rewrap" and len(calls) < 3:
                return real(*arguments)
            raise RuntimeError

        with monkeypatch.context() as patch, pytest.raises(RuntimeError):
            patch.setattr(ServerKeys, step, crash)
            await rotation.rotate_key(*location)
        async with await Store.open(*location) as store:
            await filing(store, f"made{number}")

    await rotation.rotate_key(*location)
    async with await Store.open(*location) as store:
        assert not store.keys.mid_rotation
        assert [len(await payloads(store, f"made{n}")) for n in range(4)] == [3] * 4


async def test_one_damaged_key_does_not_stop_a_rotation(tmp_path):
    async with await Store.open(tmp_path) as store:
        await filing(store, "one")
        await filing(store, "two")
        damaged = store.seal("any", b"")[:12] + bytes(120)
        await sql(store, "UPDATE filing_keys SET wrapped = :x WHERE filing_id = 'two'", x=damaged)
    assert (await rotation.rotate_key(tmp_path, None))[1:] == (2, 1)
