"""Backups. One is a SQLite file with the store's schema, whichever database it came from."""

import shutil
import sqlite3
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Connection, Select, Table, and_, func, or_, select, true
from sqlalchemy.exc import DBAPIError

from app.log import erasure, revocations, sqlite
from app.log.errors import LogError
from app.log.files import replacing
from app.log.keys import key_path
from app.log.revocations import Revocations
from app.log.schema import migrate, stored_tables
from app.log.signing import unlock
from app.log.stamps import write_stamp
from app.log.store import Store, connect
from app.log.tables import filings

FORMAT = 1
ROWS_A_STEP = 1000
_ABOUT = "ombuds_backup"

LeftOut = Mapping[str, Select[Any]]
"""By table name, a query for the ids of rows to leave out with all that belongs to them."""

Settle = Callable[[Connection, Revocations], None]
"""Brings other packages' tables in line with the erasures, and with revocations since a backup."""


class BackupError(LogError):
    pass


class Restored(NamedTuple):
    taken_at: int
    filings: int
    erased_again: int
    had_revocation_log: bool


async def back_up(store: Store, path: Path, left_out: LeftOut) -> int:
    """Write one consistent snapshot, and return how many unerased filings it holds."""
    taken_at = revocations.clock()
    with replacing(path) as draft, _opened(draft) as backup:
        migrate(backup)
        await store.read(lambda db: _copy(db, backup, left_out))
        backup.exec_driver_sql(f"CREATE TABLE {_ABOUT} (format INTEGER, taken_at INTEGER)")
        backup.exec_driver_sql(f"INSERT INTO {_ABOUT} VALUES (?, ?)", (FORMAT, taken_at))
        copied = _live_filings(backup)
    # A full data folder is a good reason to take a backup, and must not make it seem to fail.
    with suppress(OSError):
        write_stamp(store, "backup")
    return copied


async def restore(
    path: Path,
    data_dir: Path,
    database_url: str | None,
    settle: Settle,
    *,
    revocation_logs: Sequence[Path] = (),
    replace: bool = False,
) -> Restored:
    """Make the store hold the backup, less what was erased or revoked since. All or nothing."""
    data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
    for other in revocation_logs:
        revocations.adopt(data_dir, other)
    log = data_dir / revocations.FILE_NAME

    def fill(db: Connection, backup: Connection, taken_at: int) -> Restored:
        _, signer = unlock(backup, key_path(data_dir))
        migrate(db)
        if not replace and _live_filings(db):
            raise BackupError(
                "there are filings here already. Add --replace to put the backup in their place, "
                "which loses everything since it was taken."
            )
        later = Revocations.read(log) if log.exists() else Revocations()
        erased = select(filings.c.id, filings.c.erased_at).where(filings.c.erased_at.is_not(None))
        later.erased.update((row.id, row.erased_at) for row in db.execute(erased))
        later.revoked = {key: at for key, at in later.revoked.items() if at >= taken_at}

        # In the working copy, so that an erased filing's key never reaches the store's files.
        doomed = later.erased.keys() & backup.scalars(select(filings.c.id))
        again = sum(erasure.erase(backup, signer, each, later.erased[each]) for each in doomed)
        settle(backup, later)

        names = {table.name for table in stored_tables(backup)}
        for table in reversed(stored_tables(db)):
            if table.name in names:
                db.execute(table.delete())
        _copy(backup, db, {})
        return Restored(taken_at, _live_filings(db), again, log.exists())

    database = connect(data_dir, database_url, create=True)
    try:
        await database.claim("alone")
        with _working_copy(path, data_dir) as (backup, taken_at):
            restored = await database.set_up(lambda db: fill(db, backup, taken_at))
        await database.scrub()
    finally:
        await database.close()
    return restored


@contextmanager
def _opened(path: Path) -> Iterator[Connection]:
    """A scratch file in one transaction, which has no journal as it is thrown away on failure."""
    pragmas = ("journal_mode = OFF", "synchronous = OFF", "foreign_keys = ON", "secure_delete = ON")
    try:
        with closing(sqlite.connect(path, *pragmas)) as raw, sqlite.engine_on(raw).begin() as db:
            yield db
    except DBAPIError as error:
        raise BackupError(f"the backup cannot be read or written: {error.orig}") from None
    except sqlite3.Error as error:
        raise BackupError(f"this is not an Ombuds backup, or it is damaged: {error}") from None


@contextmanager
def _working_copy(path: Path, data_dir: Path) -> Iterator[tuple[Connection, int]]:
    copy = data_dir / "restoring.db"
    try:
        copy.touch(mode=0o600)
        shutil.copyfile(path, copy)
        with _opened(copy) as backup:
            try:
                about = backup.exec_driver_sql(f"SELECT format, taken_at FROM {_ABOUT}").one()
                intact = backup.exec_driver_sql("PRAGMA quick_check").scalar() == "ok"
            except DBAPIError:
                intact = False
            if not intact:
                raise BackupError("this is not an Ombuds backup, or it is damaged")
            if about.format != FORMAT:
                raise BackupError(f"it is in backup format {about.format}; this reads {FORMAT}")
            backup.exec_driver_sql(f"DROP TABLE {_ABOUT}")
            migrate(backup)
            yield backup, about.taken_at
    finally:
        copy.unlink(missing_ok=True)


def _live_filings(db: Connection) -> int:
    return db.scalar(select(func.count()).where(filings.c.erased_at.is_(None))) or 0


def _copy(source: Connection, target: Connection, left_out: LeftOut) -> None:
    targets = {table.name: table for table in stored_tables(target)}
    for table in stored_tables(source):
        if table.name in targets:
            query = select(table).where(_kept(table, left_out))
            rows = source.execute(query.execution_options(yield_per=ROWS_A_STEP)).mappings()
            for part in rows.partitions():
                target.execute(targets[table.name].insert(), [dict(row) for row in part])


def _kept(table: Table, left_out: LeftOut) -> ColumnElement[bool]:
    conditions: list[ColumnElement[bool]] = []
    if table.name in left_out:
        conditions.append(table.c.id.not_in(left_out[table.name]))
    if "filing_id" in table.c and filings.name in left_out:
        filing_id = table.c.filing_id
        conditions.append(or_(filing_id.is_(None), filing_id.not_in(left_out[filings.name])))
    for link in table.foreign_keys if left_out else ():
        dropped = select(link.column).where(~_kept(link.column.table, left_out)).correlate(None)
        conditions.append(or_(link.parent.is_(None), link.parent.not_in(dropped)))
    return and_(true(), *conditions)
