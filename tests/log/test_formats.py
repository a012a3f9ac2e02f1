"""Bytes written in format 1, which every later version must still read. Never regenerate them."""

import json
import shutil
from pathlib import Path

from app.log import Entry, Store
from app.log.export import verify_export
from app.log.inspection import inspect_store
from app.log.schema import migrate, stored_tables
from app.log.store import connect

STORED = Path(__file__).parent / "format1"
ENTRIES = [
    Entry(1, "filing.started", 1_800_000_000_000, b"{}"),
    Entry(2, "answer.given", 1_800_000_060_000, "Nguyễn".encode()),
]
FINGERPRINT = "3ff7128735035fcc5bdbe6a1cc0ff926f10368cd8d7cf6814a0cd50ba66ca9d4"


async def test_rows_of_the_first_schema_are_migrated_and_read(location):
    rows = json.loads((STORED / "rows.json").read_text())

    def insert(db):
        migrate(db, "0001")
        for table in stored_tables(db):
            for row in rows[table.name]:
                binary = (each.name for each in table.columns if each.type.python_type is bytes)
                db.execute(
                    table.insert(), row | {name: bytes.fromhex(row[name]) for name in binary}
                )

    location.data_dir.mkdir()
    shutil.copy(STORED / "sample-key.txt", location.data_dir / "server.key")
    database = connect(*location, create=True)
    await database.transact(insert)
    await database.close()

    async with await Store.open(*location) as store:
        log = await store.open_filing("kept")
        assert await log.read_new() == ENTRIES
        await log.append([("later", 1, b"")])
        assert await store.notes(["kept"], "summary") == {"kept": b"a note"}
        assert store.fingerprint == FINGERPRINT
        found = await inspect_store(store)
        assert (found.problems, found.filings, found.erased) == ([], 2, 1)


def test_an_export_in_format_1_verifies():
    export = verify_export((STORED / "export.jsonl").read_bytes(), fingerprint=FINGERPRINT)
    assert export.entries == ENTRIES
    assert list(export.forms.values()) == [b"{}"]
