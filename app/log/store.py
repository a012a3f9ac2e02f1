"""The store: filings' logs, their notes, form versions, and transactions for other tables."""

import asyncio
import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, Self, TypeVar

from sqlalchemy import Connection, Row, Select, func, literal, select
from sqlalchemy.exc import IntegrityError

from app.log import erasure
from app.log.chain import Draft, FilingKey, genesis
from app.log.commit import GroupCommit
from app.log.database import Database
from app.log.errors import (
    FilingErased,
    LogDamaged,
    SealBroken,
    StartupError,
    StoreUnavailable,
    UnknownFiling,
    UnknownFormVersion,
)
from app.log.filing_log import FilingLog
from app.log.keys import ServerKeys, key_path
from app.log.notices import Notices
from app.log.revocations import RevocationLog
from app.log.schema import current_revision, migrate
from app.log.signing import Signer, fingerprint, unlock
from app.log.sqlite import FILE_NAME, Sqlite
from app.log.tables import events, filing_keys, filing_notes, filings, form_versions

T = TypeVar("T")

IDS_A_QUERY = 250
HEALTH_SECONDS = 2


def connect(data_dir: Path, database_url: str | None, create: bool) -> Database:
    if database_url:
        from app.log.postgres import Postgres

        return Postgres(database_url)
    if not create and not (data_dir / FILE_NAME).exists():
        raise StartupError(f"there is no Ombuds data in {data_dir}. Check --data-dir.")
    return Sqlite(data_dir)


def _key_purpose(filing_id: str) -> str:
    return f"filing key {filing_id}"


def _batches(filing_ids: Iterable[str]) -> Iterator[list[str]]:
    ids = list(filing_ids)
    return (ids[start : start + IDS_A_QUERY] for start in range(0, len(ids), IDS_A_QUERY))


class Store:
    def __init__(
        self, data_dir: Path, database: Database, keys: ServerKeys, signer: Signer
    ) -> None:
        self.data_dir = data_dir
        self.database = database
        self.shared = database.shared
        self.notices = Notices(database)
        self.keys = keys
        self.signer = signer
        self.fingerprint = fingerprint(signer.public_key)
        self._commit = GroupCommit(database)
        self.writes = self._commit.writes
        self._revocations = RevocationLog(data_dir, self.notices)

    @classmethod
    async def open(
        cls,
        data_dir: Path,
        database_url: str | None = None,
        *,
        serving: bool = True,
        create: bool = True,
        alone: bool = False,
    ) -> Self:
        """Migrate and unlock the store, or raise StartupError with the cause.

        With `serving=False` it opens beside a running server, and hears no notices from others.
        With `alone=True` it refuses to open beside any other process, and keeps them out.
        With `create=False` it refuses to make a new store.
        """

        def set_up(db: Connection) -> tuple[ServerKeys, Signer]:
            if not create and current_revision(db) is None:
                raise StartupError("there is no Ombuds data in this database")
            migrate(db)
            return unlock(db, key_path(data_dir))

        try:
            if create:
                data_dir.mkdir(mode=0o700, parents=True, exist_ok=True)
            database = connect(data_dir, database_url, create)
            try:
                await database.claim("alone" if alone else "server" if serving else "command")
                store = cls(data_dir, database, *await database.set_up(set_up))
                if serving and not alone:
                    await store.notices.start()
                return store
            except BaseException:
                await database.close()
                raise
        except (OSError, StoreUnavailable) as error:
            raise StartupError(f"the store cannot be opened: {error}") from None

    async def close(self) -> None:
        await self._commit.drain()
        await self.notices.close()
        await self._revocations.flush()
        await self.database.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def healthy(self) -> bool:
        try:
            async with asyncio.timeout(HEALTH_SECONDS):
                await self.database.end("")
        except (StoreUnavailable, TimeoutError):
            return False
        return True

    async def transact(self, work: Callable[[Connection], T]) -> T:
        """Run `work` in one transaction. Keep it short: on SQLite, appends wait for it.

        PostgreSQL runs transactions side by side at READ COMMITTED, so claim a row with
        `UPDATE … WHERE` or `with_for_update()` rather than reading and then writing it.
        """
        return await self.database.transact(work)

    async def read(self, work: Callable[[Connection], T]) -> T:
        """Run read-only `work` on one snapshot. It holds up no writer."""
        return await self.database.read(work)

    def seal(self, purpose: str, data: bytes) -> bytes:
        """Encrypt under the server key. app/log/keys.py says how to store the result."""
        return self.keys.seal(purpose, data)

    def unseal(self, purpose: str, sealed: bytes) -> bytes:
        return self.keys.unseal(purpose, sealed)

    async def create_filing(
        self,
        filing_id: str,
        form_id: str,
        at: int,
        drafts: Sequence[Draft],
        also: Callable[[Connection], None] | None = None,
    ) -> FilingLog:
        secret = os.urandom(FilingKey.BYTES)
        key, head = FilingKey(secret), genesis(filing_id, form_id)
        links = key.extend(0, head, drafts)
        if links:
            head = links[-1][4]
        filing = {
            "id": filing_id,
            "form_id": form_id,
            "created_at": at,
            "seq": len(links),
            "head": head,
            "head_proof": key.prove(head),
        }
        wrapped = self.seal(_key_purpose(filing_id), secret)
        rows = [dict(zip(events.c.keys(), (filing_id, *link), strict=True)) for link in links]

        def insert(db: Connection) -> None:
            db.execute(filings.insert(), filing)
            db.execute(filing_keys.insert(), {"filing_id": filing_id, "wrapped": wrapped})
            if rows:
                db.execute(events.insert(), rows)
            if also is not None:
                also(db)

        await self.transact(insert)
        return FilingLog(self.database, self._commit, filing_id, form_id, key, len(links), head)

    async def open_filing(self, filing_id: str) -> FilingLog:
        """The filing's log at seq 0, ready for `read_new`."""
        form_id, key = await self.unlock_filing(filing_id)
        head = genesis(filing_id, form_id)
        return FilingLog(self.database, self._commit, filing_id, form_id, key, 0, head)

    async def unlock_filing(self, filing_id: str) -> tuple[str, FilingKey]:
        """The filing's form id and key."""
        return await self.read(lambda db: self._unlock_filing(db, filing_id))

    def _unlock_filing(
        self, db: Connection, filing_id: str, lock: bool = False
    ) -> tuple[str, FilingKey]:
        query = (
            select(filings.c.form_id, filings.c.erased_at, filing_keys.c.wrapped)
            .outerjoin(filing_keys, filing_keys.c.filing_id == filings.c.id)
            .where(filings.c.id == filing_id)
        )
        # An id may come straight from an address, and PostgreSQL refuses some characters.
        if not filing_id.isprintable():
            raise UnknownFiling(filing_id)
        filing = db.execute(query.with_for_update(of=filings) if lock else query).first()
        if filing is None:
            raise UnknownFiling(filing_id)
        if filing.erased_at is not None:
            raise FilingErased(filing.erased_at)
        try:
            return filing.form_id, FilingKey(self.unseal(_key_purpose(filing_id), filing.wrapped))
        except SealBroken:
            raise LogDamaged(1, "cannot be read: the filing's key was altered") from None

    async def _rows(self, query: Select[*tuple[Any, ...]]) -> Sequence[Row[*tuple[Any, ...]]]:
        return await self.read(lambda db: db.execute(query).all())

    async def head_at(self, filing_id: str, seq: int) -> bytes:
        """The hash of the chain up to and including event `seq`."""
        links = await self.database.links(filing_id, seq - 1, seq)
        if links:
            return bytes(links[0][4])
        if await self.database.end(filing_id) is None:
            raise UnknownFiling(filing_id)
        raise LogDamaged(seq, "is missing")

    async def latest_seqs(self, filing_ids: Iterable[str]) -> dict[str, int]:
        """Erasure adds an event too, so whoever catches up on a higher seq learns of it."""
        latest: dict[str, int] = {}
        for ids in _batches(filing_ids):
            query = select(filings.c.id, filings.c.seq).where(filings.c.id.in_(ids))
            latest.update((row.id, row.seq) for row in await self._rows(query))
        return latest

    async def erase(self, filing_id: str, at: int) -> None:
        """Destroy the filing's key and notes. Erasing twice is harmless."""
        # A caller that goes away, such as a closed tab, must not leave the job half done.
        await asyncio.shield(self._erase(filing_id, at))

    async def _erase(self, filing_id: str, at: int) -> None:
        await self.transact(lambda db: erasure.erase(db, self.signer, filing_id, at))
        self.notices.publish("erased", filing_id)
        await self.scrub()
        await self._revocations.flush()

    async def scrub(self) -> None:
        """Clear what was just deleted out of SQLite's write-ahead log."""
        await self.database.scrub()

    async def put_note(self, filing_id: str, name: str, data: bytes) -> None:
        """Keep data derived from the log, under the filing's key."""

        def replace(db: Connection) -> None:
            _, key = self._unlock_filing(db, filing_id, lock=True)
            db.execute(filing_notes.delete().filter_by(filing_id=filing_id, name=name))
            note = {"filing_id": filing_id, "name": name, "body": key.seal_note(name, data)}
            db.execute(filing_notes.insert(), note)

        await self.transact(replace)

    async def notes(self, filing_ids: Iterable[str], name: str) -> dict[str, bytes]:
        """A damaged note is left out like an absent one, since the log can make it again."""
        found = {}
        for ids in _batches(filing_ids):
            query = (
                select(filing_notes.c.filing_id, filing_notes.c.body, filing_keys.c.wrapped)
                .join(filing_keys, filing_keys.c.filing_id == filing_notes.c.filing_id)
                .where(filing_notes.c.name == name, filing_notes.c.filing_id.in_(ids))
            )
            for filing_id, body, wrapped in await self._rows(query):
                with suppress(SealBroken):
                    key = FilingKey(self.unseal(_key_purpose(filing_id), wrapped))
                    found[filing_id] = key.open_note(name, body)
        return found

    async def keep_form(self, form_id: str, version: str, digest: str, bundle: bytes) -> None:
        """Keep a form version, whose digest is the SHA-256 of its bundle. Repeats are ignored."""
        if sha256(bundle).hexdigest() != digest:
            raise ValueError("the digest is not the SHA-256 of the bundle")
        if any(digest == kept for _, kept in await self.form_versions(form_id)):
            return
        position = select(func.count() + literal(1)).where(form_versions.c.form_id == form_id)
        insert = form_versions.insert().values(
            form_id=form_id,
            digest=digest,
            position=position.scalar_subquery(),
            version=version,
            bundle=bundle,
        )
        # Processes that start together all bring the same version.
        with suppress(IntegrityError):
            await self.transact(lambda db: db.execute(insert))

    async def form_bundle(self, digest: str) -> bytes:
        rows = await self._rows(select(form_versions.c.bundle).filter_by(digest=digest).limit(1))
        if not rows or sha256(rows[0].bundle).hexdigest() != digest:
            raise UnknownFormVersion(digest)
        return bytes(rows[0].bundle)

    async def form_versions(self, form_id: str) -> list[tuple[str, str]]:
        """Version and digest, in the order in which they were first kept."""
        query = (
            select(form_versions.c.version, form_versions.c.digest)
            .filter_by(form_id=form_id)
            .order_by(form_versions.c.position, form_versions.c.digest)
        )
        return [(row.version, row.digest) for row in await self._rows(query)]
