import shutil

import pytest
from sqlalchemy import select

from app.access import Access, tables
from app.log import FilingErased, Store, UnknownFiling
from tests.support.databases import Location
from tests.support.logs import drafts, filing, folder_bytes, payloads, wrapped_keys
from tests.support.people import NOW, People, arriving, refused


@pytest.fixture
def file(tmp_path):
    return tmp_path / "monday.backup"


def with_the_key_of(source, data_dir, database_url=None):
    data_dir.mkdir()
    shutil.copy(source.data_dir / "server.key", data_dir)
    return Location(data_dir, database_url)


async def succeeds(command):
    result = await command
    assert result.exit_code == 0, result.output
    return result.output


@pytest.mark.parametrize("onto", ["sqlite", "postgresql"])
async def test_a_backup_restores_on_either_database_without_temporary_filings(
    store, location, onto, postgres, ombuds, file, tmp_path
):
    people = People(store)
    caseworker, _ = await people.staff()
    saved, shared = await people.applicant(), await people.client_of(caseworker)
    temporary = await people.applicant(saved=False)
    second = await people.filing(saved.principal, saved=False)
    await people.access.agents.grant(saved.principal, second, "Helper", NOW)
    await people.access.blobs.put(saved.principal.id, "profile", b"kept")
    log = await store.open_filing(saved.filing)
    await log.read_new()
    await log.append(drafts(2500))
    keys = await wrapped_keys(store)

    assert "Wrote 2 filings" in await succeeds(ombuds("backup", file, at=location))
    assert file.stat().st_mode & 0o777 == 0o600
    content = file.read_bytes()
    assert keys[saved.filing] in content
    assert keys[second] not in content and keys[temporary.filing] not in content
    assert temporary.principal.id.encode() not in content

    url = postgres.new_database() if onto == "postgresql" else None
    target = with_the_key_of(location, tmp_path / "new", url)
    output = await succeeds(ombuds("restore", file, at=target))
    assert "no revocations.log was found" in output and "Intact: 2 filings" in output
    async with await Store.open(*target) as restored:
        access = Access(restored)
        assert restored.fingerprint == store.fingerprint
        assert await payloads(restored, saved.filing) == await payloads(store, saved.filing)
        assert await access.identify(saved.token, NOW) == saved.principal
        assert await access.blobs.get(saved.principal.id, "profile") == b"kept"
        clients = await access.shares.caseload(caseworker.id)
        assert [client.holding.filing_id for client in clients] == [shared.filing]
        assert await access.identify(temporary.token, NOW) is None
        with pytest.raises(UnknownFiling):
            await restored.open_filing(second)
        await People(restored).staff("Someone New")


@pytest.mark.parametrize("lost", [False, True], ids=["in place", "database lost"])
async def test_a_restore_undoes_no_erasure_or_revocation(location, lost, ombuds, file, tmp_path):
    async with await Store.open(*location) as store:
        people = People(store)
        access = people.access
        (stays, session), (leaves, _) = await people.staff(), await people.staff("Lee Park")
        deleter, revoker, loyal = [await people.client_of(stays) for _ in range(3)]
        await access.shares.end(loyal.principal, loyal.filing, stays.id)
        link = await access.invitations.create(stays, "", NOW)
        await access.invitations.accept(loyal.principal, loyal.filing, link.text, "client", NOW)
        phone = await people.pair(revoker.principal)
        _, agent = await access.agents.grant(revoker.principal, revoker.filing, "Helper", NOW)
        kept_code = await access.entry.new_recovery_code(loyal.principal, NOW)
        old_code = await access.entry.new_recovery_code(revoker.principal, NOW)
        key = (await wrapped_keys(store))[deleter.filing]
        await succeeds(ombuds("backup", file, at=location))

        await store.erase(deleter.filing, NOW)
        await access.holdings.forget(deleter.filing, NOW)
        await access.shares.end(revoker.principal, revoker.filing, stays.id)
        await access.devices.sign_out(phone.principal, NOW)
        await access.staff.remove("Lee Park", NOW)
        store.notices.publish("revoked", old_code.id)

    if lost:
        target = with_the_key_of(location, tmp_path / "new")
        options = "--revocations", location.data_dir / "revocations.log"
    else:
        target, options = location, ("--replace",)
    assert "Erased again: 1 filing." in await succeeds(ombuds("restore", file, *options, at=target))
    assert key not in folder_bytes(target.data_dir)
    if lost:
        # The new folder remembers what it was told, should the same backup be restored again.
        output = await succeeds(ombuds("restore", file, "--replace", at=target))
        assert "Erased again: 1 filing." in output

    async with await Store.open(*target) as store:
        access = Access(store)
        with pytest.raises(FilingErased):
            await store.open_filing(deleter.filing)
        for token in (deleter.token, phone.token, agent, session):
            assert await access.identify(token, NOW) is None
        assert await access.identify(revoker.token, NOW) == revoker.principal
        clients = await access.shares.caseload(stays.id)
        assert [client.holding.filing_id for client in clients] == [loyal.filing]
        assert [each.id for each in await access.staff.members() if each.removed_at] == [leaves.id]
        owners = await store.read(lambda db: set(db.scalars(select(tables.applicants.c.id))))
        assert owners == {revoker.principal.id, loyal.principal.id}
        assert await access.entry.with_code(kept_code.text, arriving(), NOW)
        with refused("CODE_UNKNOWN"):
            await access.entry.with_code(old_code.text, arriving(), NOW)


async def test_a_refused_restore_changes_nothing(location, ombuds, file, tmp_path):
    async def fails(cause, *words, at=location):
        result = await ombuds(*words, at=at)
        assert result.exit_code == 1 and cause in result.output, result.output

    async with await Store.open(*location) as store:
        log = await filing(store)
        await succeeds(ombuds("backup", file, at=location))
        await log.append(drafts(1))
        await fails("exists already", "backup", file)
        await fails("Stop it first", "restore", file, "--replace")
    await fails("Add --replace", "restore", file)
    await fails("server.key is missing", "restore", file, at=(tmp_path / "keyless", None))
    for content in (b"", b"a letter" * 99, file.read_bytes()[:20_000]):
        (tmp_path / "bad").write_bytes(content)
        await fails("not an Ombuds backup", "restore", tmp_path / "bad", "--replace")

    assert not (location.data_dir / "restoring.db").exists()
    async with await Store.open(*location) as store:
        assert len(await payloads(store)) == 4


async def test_a_store_that_a_first_start_made_gives_way_to_the_backup(ombuds, file, tmp_path):
    old, new = Location(tmp_path / "old", None), Location(tmp_path / "new", None)
    async with await Store.open(*old) as store:
        await filing(store)
    await succeeds(ombuds("backup", file, at=old))
    await (await Store.open(*new)).close()
    assert "not the server key" in (await ombuds("restore", file, at=new)).output
    shutil.copy(old.data_dir / "server.key", new.data_dir)
    assert "Intact: 1 filing" in await succeeds(ombuds("restore", file, at=new))
