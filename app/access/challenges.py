"""Passkey challenges, kept in the database so that any process can finish a ceremony."""

import asyncio
import secrets
from typing import Any

from sqlalchemy import Row, delete, insert, select, update

from app.access import ceremonies
from app.access.ceremonies import CEREMONY_LIFE, Credential, NewKey, Site
from app.access.errors import AccessError
from app.access.tables import challenges, passkeys
from app.access.tokens import fingerprint
from app.access.transactions import Records, Transaction, transaction

PasskeyRow = Row[*tuple[Any, ...]]


def _fingerprint(challenge: bytes, purpose: str) -> bytes:
    # The purpose can hold a digest of answers. Without the challenge it cannot be guessed at.
    return fingerprint(f"{challenge.hex()} {purpose}")


def new_challenge(tx: Transaction, purpose: str, now: int) -> bytes:
    """It can be answered once, and only for the same purpose."""
    challenge = secrets.token_bytes(32)
    row = {"fingerprint": _fingerprint(challenge, purpose), "expires_at": now + CEREMONY_LIFE}
    tx.run(insert(challenges).values(row))
    return challenge


def credential_ids(tx: Transaction, **owner: str) -> list[bytes]:
    return tx.values(select(passkeys.c.credential_id).filter_by(**owner))


class Challenges(Records):
    """Checks answers outside any transaction, so that no writer waits for the cryptography."""

    async def new_key(self, site: Site, credential: Credential, purpose: str, now: int) -> NewKey:
        challenge, credential_id = ceremonies.claimed(credential)
        if await self._spend(challenge, credential_id, purpose, now):
            raise AccessError("PASSKEY_REFUSED")
        return await asyncio.to_thread(ceremonies.verify_creation, site, credential, challenge)

    async def proven_key(
        self, site: Site, credential: Credential, purpose: str, now: int
    ) -> PasskeyRow:
        challenge, credential_id = ceremonies.claimed(credential)
        key = await self._spend(challenge, credential_id, purpose, now)
        if key is None:
            raise AccessError("PASSKEY_UNKNOWN")
        sign_count = await asyncio.to_thread(
            ceremonies.verify_assertion, site, credential, challenge, key.public_key, key.sign_count
        )
        await self._note_use(key.id, sign_count, now)
        return key

    @transaction
    def _spend(
        self, tx: Transaction, challenge: bytes, credential_id: bytes, purpose: str, now: int
    ) -> PasskeyRow | None:
        asked = delete(challenges).filter_by(fingerprint=_fingerprint(challenge, purpose))
        if not tx.run(asked.where(challenges.c.expires_at > now)):
            raise AccessError("PASSKEY_REFUSED")
        return tx.row(select(passkeys).filter_by(credential_id=credential_id))

    @transaction
    def _note_use(self, tx: Transaction, passkey_id: str, sign_count: int, now: int) -> None:
        used = update(passkeys).filter_by(id=passkey_id).values(sign_count=sign_count, used_at=now)
        if not tx.run(used):
            raise AccessError("PASSKEY_UNKNOWN")
