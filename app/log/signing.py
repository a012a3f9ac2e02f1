"""The server's Ed25519 identity. It is sealed in the database, so it outlives a key rotation."""

from hashlib import sha256
from pathlib import Path

from cryptography.exceptions import InvalidSignature
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey, Ed25519PublicKey
from sqlalchemy import Connection, select

from app.log.errors import SealBroken, StartupError
from app.log.keys import ServerKeys
from app.log.tables import store_secrets

_NAME = "signing key"


def fingerprint(public_key: bytes) -> str:
    return sha256(public_key).hexdigest()


def _message(purpose: str, data: bytes) -> bytes:
    return f"ombuds {purpose}\0".encode() + data


def is_signed(public_key: bytes, purpose: str, data: bytes, signature: bytes) -> bool:
    try:
        Ed25519PublicKey.from_public_bytes(public_key).verify(signature, _message(purpose, data))
    except (InvalidSignature, TypeError, ValueError):
        return False
    return True


class Signer:
    def __init__(self, seed: bytes) -> None:
        self._key = Ed25519PrivateKey.from_private_bytes(seed)
        self.public_key = self._key.public_key().public_bytes_raw()

    def sign(self, purpose: str, data: bytes) -> bytes:
        return self._key.sign(_message(purpose, data))


def unlock(db: Connection, key_file: Path) -> tuple[ServerKeys, Signer]:
    """Read the server key and prove that it is this store's. A new store gets both keys made."""
    sealed = db.scalar(select(store_secrets.c.sealed).where(store_secrets.c.name == _NAME))
    if sealed is None:
        if not key_file.exists():
            ServerKeys.generate().save(key_file)
        keys = ServerKeys.load(key_file)
        seed = Ed25519PrivateKey.generate().private_bytes_raw()
        db.execute(store_secrets.insert().values(name=_NAME, sealed=keys.seal(_NAME, seed)))
        return keys, Signer(seed)
    keys = ServerKeys.load(key_file)
    try:
        return keys, Signer(keys.unseal(_NAME, sealed))
    except SealBroken:
        raise StartupError(
            f"{key_file} is not the server key that this data was sealed with: it belongs to "
            "another server, or is from the other side of a key rotation."
        ) from None
