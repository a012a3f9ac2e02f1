"""The server key, and values sealed under it.

A sealed value is encrypted under a key of its own, which the server key wraps:

    "OMS1" | server key id (8) | wrapped value key (40) | AES-GCM ciphertext and tag

Rotation finds these by their prefix in any binary column of any table and replaces only the
wrapping. So keep each sealed value whole, in a `LargeBinary` column of a table with a primary key.
"""

import hashlib
import os
from collections.abc import Sequence
from pathlib import Path

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.keywrap import InvalidUnwrap, aes_key_unwrap, aes_key_wrap

from app.log.errors import SealBroken, StartupError
from app.log.files import write_private

KEY_BYTES = 32
_MAGIC = b"OMS1"
_LABEL_END = len(_MAGIC) + 8
_WRAPPING_END = _LABEL_END + KEY_BYTES + 8
# Each value key encrypts one message, so its nonce need not vary.
_NONCE = bytes(12)


def key_path(data_dir: Path) -> Path:
    return Path(os.environ.get("OMBUDS_KEY_FILE") or data_dir / "server.key")


def _label(key: bytes) -> bytes:
    return _MAGIC + hashlib.sha256(b"ombuds key id" + key).digest()[:8]


class ServerKeys:
    """The first key seals. Others are present only during a rotation, and only unseal."""

    def __init__(self, keys: Sequence[bytes]) -> None:
        self._keys = {_label(key): key for key in keys}
        self._label = _label(keys[0])
        self.id = self._label[len(_MAGIC) :].hex()
        self.mid_rotation = len(keys) > 1

    @classmethod
    def generate(cls) -> "ServerKeys":
        return cls([os.urandom(KEY_BYTES)])

    @classmethod
    def parse(cls, text: str) -> "ServerKeys | None":
        """A key that was copied out on paper may come back in groups, over several lines."""
        try:
            raw = bytes.fromhex("".join(text.replace("-", " ").split()))
        except ValueError:
            return None
        if not raw or len(raw) % KEY_BYTES:
            return None
        return cls([raw[start : start + KEY_BYTES] for start in range(0, len(raw), KEY_BYTES)])

    @classmethod
    def load(cls, path: Path) -> "ServerKeys":
        try:
            keys = cls.parse(path.read_text("utf-8-sig", errors="replace"))
        except FileNotFoundError:
            raise StartupError(
                f"the server key {path} is missing, and the stored filings cannot be read without "
                "it. Put your copy there, or name it in OMBUDS_KEY_FILE."
            ) from None
        except OSError as error:
            raise StartupError(f"the server key {path} cannot be read: {error.strerror}") from None
        if keys is None:
            raise StartupError(f"{path} is not a server key: expected 64 hexadecimal digits")
        return keys

    def save(self, path: Path) -> None:
        write_private(path, "".join(f"{key.hex()}\n" for key in self._keys.values()).encode())

    def with_new_key(self) -> "ServerKeys":
        return ServerKeys([os.urandom(KEY_BYTES), *self._keys.values()])

    def without_old_keys(self) -> "ServerKeys":
        return ServerKeys([self._keys[self._label]])

    def seal(self, purpose: str, data: bytes) -> bytes:
        value_key = os.urandom(KEY_BYTES)
        return self._wrap(value_key) + AESGCM(value_key).encrypt(_NONCE, data, purpose.encode())

    def unseal(self, purpose: str, sealed: bytes) -> bytes:
        cipher = AESGCM(self._unwrap(sealed))
        try:
            return cipher.decrypt(_NONCE, sealed[_WRAPPING_END:], purpose.encode())
        except InvalidTag:
            raise SealBroken("a sealed value was altered or moved") from None

    def recognises(self, value: object) -> bool:
        """Whether this is a value sealed under one of these keys."""
        return isinstance(value, bytes) and value[:_LABEL_END] in self._keys

    def rewrap(self, sealed: bytes) -> bytes:
        return self._wrap(self._unwrap(sealed)) + sealed[_WRAPPING_END:]

    def _wrap(self, value_key: bytes) -> bytes:
        return self._label + aes_key_wrap(self._keys[self._label], value_key)

    def _unwrap(self, sealed: bytes) -> bytes:
        if not self.recognises(sealed):
            raise SealBroken("a value was not sealed under this server key")
        try:
            return aes_key_unwrap(self._keys[sealed[:_LABEL_END]], sealed[_LABEL_END:_WRAPPING_END])
        except InvalidUnwrap:
            raise SealBroken("a sealed value was altered") from None
