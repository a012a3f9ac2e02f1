"""An applicant's anonymous record, which lasts as long as it holds a filing."""

import os
from collections.abc import Callable
from contextlib import suppress

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from sqlalchemy import delete, insert, select, update

from app.access.errors import AccessError
from app.access.tables import applicant_keys, applicants, blobs, holdings
from app.access.tokens import new_id
from app.access.transactions import Records, Transaction, look_up, transaction
from app.log.errors import SealBroken

_NONCE_LENGTH = 12


def create_applicant(tx: Transaction, now: int) -> str:
    applicant_id = new_id()
    tx.run(insert(applicants).values(id=applicant_id, created_at=now))
    return applicant_id


def lock_applicant(tx: Transaction, applicant_id: str) -> None:
    """Keeps another process from removing the record while this one adds to it."""
    if not tx.row(select(applicants.c.id).filter_by(id=applicant_id).with_for_update()):
        raise AccessError("SIGNED_OUT")


def filings_of(tx: Transaction, applicant_id: str) -> list[str]:
    return tx.values(select(holdings.c.filing_id).filter_by(applicant_id=applicant_id))


def remove_if_empty(tx: Transaction, applicant_id: str) -> None:
    """Devices, passkeys, codes, blobs and the blobs' key all go with the record."""
    if filings_of(tx, applicant_id):
        return
    tx.run(delete(applicants).filter_by(id=applicant_id))
    tx.revoked(applicant_id)
    if wrapped := _wrapped_key(tx, applicant_id):
        this_key = update(applicant_keys).filter_by(applicant_id=applicant_id)
        tx.run(this_key.values(wrapped=bytes(len(wrapped))))
        tx.destroyed_key = True


def _wrapped_key(tx: Transaction, applicant_id: str) -> bytes | None:
    query = select(applicant_keys.c.wrapped).filter_by(applicant_id=applicant_id)
    return next(iter(tx.values(query)), None)


def _cipher(tx: Transaction, applicant_id: str) -> AESGCM:
    """The key is made with the first blob, since most applicants never have one."""
    purpose, wrapped = f"applicant key {applicant_id}", _wrapped_key(tx, applicant_id)
    if wrapped is None:
        wrapped = tx.store.seal(purpose, AESGCM.generate_key(256))
        tx.run(insert(applicant_keys).values(applicant_id=applicant_id, wrapped=wrapped))
    return AESGCM(tx.store.unseal(purpose, wrapped))


def _read_blobs(tx: Transaction, applicant_id: str, **matching: str) -> dict[str, bytes]:
    """A damaged blob is left out like an absent one, so that it keeps nobody from their filings."""
    found = {}
    for row in tx.rows(select(blobs).filter_by(applicant_id=applicant_id, **matching)):
        nonce, sealed = row.data[:_NONCE_LENGTH], row.data[_NONCE_LENGTH:]
        with suppress(InvalidTag, SealBroken, ValueError):
            found[row.name] = _cipher(tx, applicant_id).decrypt(nonce, sealed, row.name.encode())
    return found


def blob_id(applicant_id: str, name: str) -> str:
    return f"{applicant_id}/{name}"


def _write_blob(tx: Transaction, applicant_id: str, name: str, data: bytes) -> None:
    nonce = os.urandom(_NONCE_LENGTH)
    sealed = nonce + _cipher(tx, applicant_id).encrypt(nonce, data, name.encode())
    row = {"applicant_id": applicant_id, "name": name, "data": sealed}
    tx.run(tx.upsert(blobs, row, data=sealed))


def copy_new_blobs(tx: Transaction, source_id: str, target_id: str) -> None:
    present = _read_blobs(tx, target_id)
    for name, data in _read_blobs(tx, source_id).items():
        if name not in present:
            _write_blob(tx, target_id, name, data)


class Blobs(Records):
    """Data that belongs to the applicant and to no one filing, sealed under their own key."""

    @look_up
    def get(self, tx: Transaction, applicant_id: str, name: str) -> bytes | None:
        return _read_blobs(tx, applicant_id, name=name).get(name)

    @look_up
    def for_filing(self, tx: Transaction, filing_id: str, name: str) -> bytes | None:
        """The blob of whoever holds the filing now."""
        owner = select(holdings.c.applicant_id).filter_by(filing_id=filing_id)
        for applicant_id in tx.values(owner):
            return _read_blobs(tx, applicant_id, name=name).get(name)
        return None

    @transaction
    def change(
        self,
        tx: Transaction,
        applicant_id: str,
        name: str,
        rewrite: Callable[[bytes | None], bytes | None],
        removing: bool = False,
    ) -> None:
        """None stands for no blob. With `removing`, no restore brings the older blob back."""
        lock_applicant(tx, applicant_id)
        data = rewrite(_read_blobs(tx, applicant_id, name=name).get(name))
        if data is None:
            tx.run(delete(blobs).filter_by(applicant_id=applicant_id, name=name))
        else:
            _write_blob(tx, applicant_id, name, data)
        if removing:
            tx.revoked(blob_id(applicant_id, name))
            tx.destroyed_key = True

    async def put(self, applicant_id: str, name: str, data: bytes) -> None:
        await self.change(applicant_id, name, lambda older: data)

    async def delete(self, applicant_id: str, name: str) -> None:
        await self.change(applicant_id, name, lambda older: None, removing=True)
