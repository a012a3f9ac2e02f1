"""Log format 1: how entries are sealed and linked. docs/storage.md gives the bytes."""

import hmac
import os
import struct
from collections.abc import Iterable, Iterator, Sequence
from hashlib import blake2s, sha256
from typing import Any

from cryptography.exceptions import InvalidTag
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from msgspec import Struct, structs

from app.log.errors import LogDamaged, SealBroken

FORMAT = b"\x01"
ERASED = "log.erased"
_NONCE_BYTES = 12
_NONCE_END = len(FORMAT) + _NONCE_BYTES
_header = struct.Struct(">QqH").pack

Draft = tuple[str, int, bytes]
"""Type, time and payload."""

Link = tuple[int, str, int, bytes, bytes]
"""An entry as stored: seq, type, time, sealed body and hash."""


class Entry(Struct, frozen=True, gc=False):
    """Untracked, so that reading a long log never sets off a full garbage collection."""

    seq: int
    type: str
    at: int
    payload: bytes

    def __iter__(self) -> Iterator[Any]:
        return iter(structs.astuple(self))


def genesis(filing_id: str, form_id: str) -> bytes:
    """The hash before the first entry, which ties the chain to its filing."""
    return sha256(f"ombuds log\0{filing_id}\0{form_id}".encode()).digest()


def _context(previous: bytes, seq: int, type_: str, at: int) -> bytes:
    name = type_.encode()
    return previous + _header(seq, at, len(name)) + name


def erasure_link(seq: int, head: bytes, at: int) -> Link:
    """The dated stub that closes the chain of an erased filing."""
    digest = sha256(_context(head, seq + 1, ERASED, at) + FORMAT).digest()
    return seq + 1, ERASED, at, FORMAT, digest


def follow(
    seq: int, head: bytes, links: Iterable[Sequence[Any]], cipher: AESGCM | None
) -> tuple[list[Entry], int, bytes]:
    """Check the links after (seq, head), and return their entries and the new seq and head.

    Without a cipher only the hashes are checked, and no entries are returned.
    """
    entries = []
    for stored_seq, type_, at, body, stored_hash in links:
        seq += 1
        if stored_seq != seq:
            raise LogDamaged(seq, "is missing or out of order")
        try:
            context = _context(head, seq, type_, at)
            head = sha256(context + body).digest()
        except (AttributeError, TypeError, ValueError, struct.error):
            # SQLite lets a column hold a value of any type.
            raise LogDamaged(seq, "was altered") from None
        if head != stored_hash:
            raise LogDamaged(seq, "was altered")
        if body[:1] != FORMAT:
            raise LogDamaged(seq, "is in a format that this version of Ombuds cannot read")
        if cipher is not None:
            try:
                payload = cipher.decrypt(body[1:_NONCE_END], body[_NONCE_END:], context)
            except (InvalidTag, ValueError):
                raise LogDamaged(seq, "was altered") from None
            entries.append(Entry(seq, type_, at, payload))
    return entries, seq, head


class FilingKey:
    """One filing's secret: half encrypts, and half vouches for where the log ends.

    An export discloses only the first half.
    """

    __slots__ = ("_nonce", "_proof_key", "cipher", "reading_key")

    BYTES = 64

    def __init__(self, secret: bytes) -> None:
        self.reading_key, self._proof_key = secret[:32], secret[32:]
        self.cipher = AESGCM(self.reading_key)
        # Counting from a random start keeps nonces apart across processes and restores,
        # without a system call for each entry.
        self._nonce = int.from_bytes(os.urandom(_NONCE_BYTES)) >> 1

    def _encrypt(self, data: bytes, context: bytes) -> bytes:
        self._nonce += 1
        nonce = self._nonce.to_bytes(_NONCE_BYTES)
        return FORMAT + nonce + self.cipher.encrypt(nonce, data, context)

    def extend(self, seq: int, head: bytes, drafts: Iterable[Draft]) -> list[Link]:
        links = []
        for type_, at, payload in drafts:
            seq += 1
            context = _context(head, seq, type_, at)
            body = self._encrypt(payload, context)
            head = sha256(context + body).digest()
            links.append((seq, type_, at, body, head))
        return links

    def prove(self, head: bytes) -> bytes:
        return blake2s(head, key=self._proof_key, digest_size=16).digest()

    def vouches_for(self, head: bytes, proof: object) -> bool:
        return isinstance(proof, bytes) and hmac.compare_digest(self.prove(head), proof)

    def seal_note(self, name: str, data: bytes) -> bytes:
        return self._encrypt(data, f"note {name}".encode())

    def open_note(self, name: str, body: bytes) -> bytes:
        try:
            return self.cipher.decrypt(
                body[1:_NONCE_END], body[_NONCE_END:], f"note {name}".encode()
            )
        except (InvalidTag, TypeError, ValueError):
            raise SealBroken("a note was altered") from None
