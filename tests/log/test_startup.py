import asyncio
import os
import subprocess
import sys

import pytest

from app.log import StartupError, Store
from tests.support.logs import filing, payloads, sql
from tests.support.needs import ROOT


async def test_a_missing_or_wrong_key_stops_start_up_with_the_cause(location):
    async with await Store.open(*location) as store:
        await filing(store)
    key_file = location.data_dir / "server.key"
    key = key_file.read_text()
    assert key_file.stat().st_mode & 0o777 == 0o600
    assert location.data_dir.stat().st_mode & 0o777 == 0o700

    key_file.unlink()
    with pytest.raises(StartupError, match=r"server\.key is missing"):
        await Store.open(*location)
    assert not key_file.exists()
    for content, cause in [
        (os.urandom(32).hex(), "another server"),
        ("oops", "64 hex"),
        ("", "64"),
    ]:
        key_file.write_text(content)
        with pytest.raises(StartupError, match=cause):
            await Store.open(*location)

    key_file.write_text(f"\ufeff {key.strip().upper()}\r\n")
    async with await Store.open(*location) as store:
        assert len(await payloads(store)) == 3


async def test_the_key_can_live_outside_the_data_folder(tmp_path, monkeypatch):
    monkeypatch.setenv("OMBUDS_KEY_FILE", str(tmp_path / "elsewhere"))
    for _ in range(2):
        await (await Store.open(tmp_path / "data")).close()
    assert (tmp_path / "elsewhere").exists()
    assert not (tmp_path / "data" / "server.key").exists()


async def test_one_server_a_sqlite_folder_with_commands_beside_it(tmp_path):
    async with await Store.open(tmp_path):
        with pytest.raises(StartupError, match="another Ombuds server"):
            await Store.open(tmp_path)
        await (await Store.open(tmp_path, serving=False)).close()
    await (await Store.open(tmp_path)).close()


async def test_working_alone_and_any_other_use_exclude_each_other(location):
    for others in ({"serving": True}, {"serving": False}):
        async with await Store.open(*location, **others):
            with pytest.raises(StartupError, match="Stop it first"):
                await Store.open(*location, alone=True)
        async with await Store.open(*location, alone=True):
            with pytest.raises(StartupError, match="rotation or a restore"):
                await Store.open(*location, **others)


async def test_servers_that_start_together_migrate_once_and_share_a_key(tmp_path, postgres):
    url = postgres.new_database()
    stores = await asyncio.gather(*(Store.open(tmp_path, url) for _ in range(4)))
    await asyncio.gather(*(store.close() for store in stores))
    assert len({store.fingerprint for store in stores}) == 1


async def test_a_database_from_a_newer_version_is_refused(location):
    async with await Store.open(*location) as store:
        await sql(store, "UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(StartupError, match="newer Ombuds"):
        await Store.open(*location)


async def test_a_bad_address_gives_the_cause_and_never_the_password(tmp_path, postgres):
    for url, cause in [
        ("sqlite:///hunter2", "must start with postgresql://"),
        ("postgresql://me:hunter2@localhost:hunter2/x", "not valid"),
        (postgres.url("absent").replace("@", ":hunter2@"), '"absent" does not exist'),
        (f"postgresql://me:hunter2@/x?host={tmp_path}", "cannot be opened"),
    ]:
        with pytest.raises(StartupError, match=cause) as raised:
            await Store.open(tmp_path, url)
        assert "hunter2" not in str(raised.value)


async def test_a_file_that_is_no_database_is_named(tmp_path):
    (tmp_path / "ombuds.db").write_text("a letter, saved in the wrong place" * 9)
    with pytest.raises(StartupError, match=r"ombuds\.db cannot be opened"):
        await Store.open(tmp_path)


async def test_a_current_sqlite_store_loads_neither_alembic_nor_asyncpg(tmp_path):
    await (await Store.open(tmp_path)).close()
    program = """if True:
        import asyncio, pathlib, sys
        from app.log import Store
        asyncio.run(Store.open(pathlib.Path(sys.argv[1])))
        print({"alembic", "asyncpg"} & set(sys.modules))"""
    output = subprocess.check_output([sys.executable, "-c", program, tmp_path], cwd=ROOT)
    assert output.strip() == b"set()"
