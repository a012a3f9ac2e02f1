"""Checks of the database, the key, backups and staff. None of them changes the database."""

import shutil
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

from sqlalchemy import Connection, text

from app.access import Access
from app.access.backups import settle
from app.cli.doctor.findings import Finding, ok, problem, warning
from app.cli.options import counted, moment
from app.log import LogError, Store, backup
from app.log.inspection import inspect_store
from app.log.keys import ServerKeys, key_path
from app.log.schema import current_revision, revisions
from app.log.stamps import read_stamp, write_stamp
from app.log.store import connect

BACKUP_DAYS = 7
FREE_BYTES = 500_000_000
_DAY = 86_400_000


async def check(
    data_dir: Path, database_url: str | None, key_copy: str | None, backup_file: Path | None
) -> list[Finding]:
    try:
        findings = await _database(data_dir, database_url)
    except (LogError, OSError) as error:
        return [problem("Database", str(error))]
    if findings[0].verdict != "ok":
        return findings
    try:
        store = await Store.open(data_dir, database_url, serving=False, create=False)
    except LogError as error:
        return [*findings, problem("Server key", str(error))]
    async with store:
        if backup_file:
            findings.append(await _rehearse(store, backup_file))
        findings += [*_key(store, key_copy), *_backups(store), _room(data_dir), await _staff(store)]
    return findings


async def _database(data_dir: Path, database_url: str | None) -> list[Finding]:
    """Looks before the store is opened, since opening it would upgrade it."""
    database = connect(data_dir, database_url, create=False)
    try:
        stored, known = await database.read(current_revision), revisions()
        unsafe = await database.read(_unsafe_settings) if database.shared else []
    finally:
        await database.close()
    if stored is None:
        return [problem("Database", "it is empty. Start the server once, or restore a backup.")]
    if stored not in known:
        return [problem("Upgrade", "the database is from a newer Ombuds. Install that version.")]
    if stored != known[-1]:
        return [problem("Upgrade", "it is unfinished. Restart every server to finish it.")]
    findings = [ok("Upgrade", f"the database is up to date (schema {stored}).")]
    if unsafe:
        risk = "so a power cut can lose saved answers. Turn it on in postgresql.conf."
        return [*findings, *(problem("Database", f"{name} is off, {risk}") for name in unsafe)]
    return [*findings, ok("Database", "PostgreSQL." if database.shared else "SQLite.")]


def _unsafe_settings(db: Connection) -> list[str]:
    names = ("fsync", "synchronous_commit")
    return [name for name in names if db.scalar(text(f"SHOW {name}")) == "off"]


def _key(store: Store, copy: str | None) -> Iterator[Finding]:
    path = key_path(store.data_dir)
    if store.keys.mid_rotation:
        yield problem("Server key", "a rotation was cut off. Run `ombuds keys rotate` again.")
    elif path.stat().st_mode & 0o007:
        yield problem("Server key", f"any user of this computer can read it. Run: chmod 600 {path}")
    else:
        yield ok("Server key", f"{path} opens the data.")

    if copy is not None:
        given = ServerKeys.parse(copy)
        if given is None or given.id != store.keys.id:
            yield problem("Key copy", f"this is not the server's key. Copy {path} again.")
            return
        write_stamp(store, "key-copy")
    if checked_at := read_stamp(store, "key-copy"):
        yield ok("Key copy", f"your copy matched on {moment(checked_at)}.")
    else:
        yield warning(
            "Key copy",
            f"no backup can be restored without {path}. Keep a copy away from this server and "
            "from the backups, then check it with --key-copy.",
        )


def _backups(store: Store) -> Iterator[Finding]:
    taken_at = read_stamp(store, "backup")
    if taken_at is None:
        yield warning("Backup", "none was taken with this key. Run: ombuds backup FILE")
    elif time.time() * 1000 - taken_at > BACKUP_DAYS * _DAY:
        yield warning("Backup", f"the last is from {moment(taken_at)}. Run: ombuds backup FILE")
    else:
        yield ok("Backup", f"the last is from {moment(taken_at)}.")
    if rehearsed_at := read_stamp(store, "rehearsal"):
        yield ok("Restore", f"last rehearsed on {moment(rehearsed_at)}.")
    else:
        yield warning("Restore", "it was never rehearsed with this key. Add --backup FILE.")


async def _rehearse(store: Store, file: Path) -> Finding:
    """Restore into a folder that is then removed, and verify every filing there."""
    with tempfile.TemporaryDirectory(prefix="rehearsal-", dir=store.data_dir) as folder:
        scratch = Path(folder)
        # With OMBUDS_KEY_FILE, the key is meant to stay out of the data folder.
        if not key_path(scratch).exists():
            store.keys.save(key_path(scratch))
        try:
            restored = await backup.restore(file, scratch, None, settle)
            async with await Store.open(scratch, serving=False) as copy:
                problems = (await inspect_store(copy)).problems
        except LogError as error:
            problems = [str(error).replace(folder, str(store.data_dir))]
    if problems:
        return problem("Rehearsal", f"{file} does not restore whole: {'; '.join(problems[:3])}")
    write_stamp(store, "rehearsal")
    filings = counted(restored.filings, "filing")
    return ok("Rehearsal", f"{file} restores {filings} as of {moment(restored.taken_at)}.")


def _room(data_dir: Path) -> Finding:
    free = shutil.disk_usage(data_dir).free
    said = f"{free / 10**9:.1f} GB is free for {data_dir}."
    return ok("Disk", said) if free >= FREE_BYTES else warning("Disk", f"only {said}")


async def _staff(store: Store) -> Finding:
    staff = Access(store).staff
    members, enrolled = await staff.members(), await staff.enrolled()
    caseworkers = [m for m in members if m.role == "caseworker" and m.removed_at is None]
    if ready := sum(member.id in enrolled for member in caseworkers):
        return ok("Staff", f"{counted(ready, 'caseworker')} can sign in.")
    if caseworkers:
        remedy = f'For a new link, run: ombuds staff reset "{caseworkers[0].name}"'
        return warning("Staff", f"no caseworker has enrolled a passkey yet. {remedy}")
    return warning("Staff", "there is no caseworker. Run: ombuds staff add NAME --role caseworker")
