"""Replacing the server key. At every step, the key file can open everything that is stored."""

from collections import Counter
from pathlib import Path
from typing import NamedTuple

from sqlalchemy import Column, Connection, LargeBinary, bindparam, select, tuple_

from app.log.errors import SealBroken
from app.log.keys import ServerKeys, key_path
from app.log.schema import stored_tables
from app.log.store import Store
from app.log.tables import events

ROWS_A_STEP = 1000


class Rotation(NamedTuple):
    key_file: Path
    rewrapped: int
    # Values that the old key could not open either.
    damaged: int


async def rotate_key(data_dir: Path, database_url: str | None) -> Rotation:
    """If it is interrupted the store still opens, and running it again finishes the job."""
    key_file = key_path(data_dir)
    async with await Store.open(data_dir, database_url, create=False, alone=True) as store:
        keys = store.keys.with_new_key()
        keys.save(key_file)
        counts = await store.transact(lambda db: _rewrap_everything(db, keys))
        await store.scrub()
        keys.without_old_keys().save(key_file)
    return Rotation(key_file, counts["rewrapped"], counts["damaged"])


def _rewrap_everything(db: Connection, keys: ServerKeys) -> Counter[str]:
    counts: Counter[str] = Counter()
    for table in stored_tables(db):
        if table.name != events.name:
            for column in table.columns:
                if isinstance(column.type, LargeBinary):
                    _rewrap_column(db, keys, column, counts)
    return counts


def _rewrap_column(
    db: Connection, keys: ServerKeys, column: Column[bytes], counts: Counter[str]
) -> None:
    identity = {f"row_{part.name}": part for part in column.table.primary_key}
    update = (
        column.table.update()
        .where(*(part == bindparam(name) for name, part in identity.items()))
        .values({column: bindparam("rewrapped")})
    )
    first_rows = select(column, *identity.values()).order_by(*identity.values()).limit(ROWS_A_STEP)
    rows = db.execute(first_rows).all()
    while rows:
        changes = []
        for value, *row in rows:
            if keys.recognises(value):
                try:
                    rewrapped = keys.rewrap(value)
                except SealBroken:
                    counts["damaged"] += 1
                else:
                    changes.append(dict(zip(identity, row, strict=True), rewrapped=rewrapped))
        if changes:
            db.execute(update, changes)
            counts["rewrapped"] += len(changes)
        rows = db.execute(first_rows.where(tuple_(*identity.values()) > tuple(rows[-1][1:]))).all()
