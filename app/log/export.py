"""Export format 1: one filing's history, signed, which anyone can check without the server.

It is JSON Lines, so that even a file cut short shows which event is the first one missing.
"""

from collections.abc import Iterable, Iterator
from hashlib import sha256

import msgspec
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from msgspec import Struct

from app.log import signing
from app.log.chain import Entry, Link, follow, genesis
from app.log.errors import LogDamaged, LogError
from app.log.filing_log import check_end, live_end, pages
from app.log.store import Store

VERSION = 1
MEDIA_TYPE = "application/jsonl"
_PURPOSE = "export 1"


class ExportInvalid(LogError):
    """A fault in the export as a whole. One in an event is LogDamaged."""


class Manifest(Struct, rename="camel", forbid_unknown_fields=True):
    """What the server signs. With every hash signed, even a rebuilt chain shows where it parts."""

    filing: str
    form: str
    exported_at: int
    reading_key: bytes
    form_digests: list[str]
    head: str
    hashes: list[str]


class _Marker(Struct, rename="camel"):
    ombuds_export: int


class _Header(_Marker, forbid_unknown_fields=True):
    manifest: Manifest
    public_key: bytes
    signature: bytes
    forms: dict[str, bytes]


class _Event(Struct, forbid_unknown_fields=True, gc=False):
    seq: int
    type: str
    at: int
    body: bytes


class Export(Struct, frozen=True):
    """An export that verified."""

    filing_id: str
    form_id: str
    exported_at: int
    entries: list[Entry]
    forms: dict[str, bytes]
    head: bytes
    fingerprint: str
    # The event at which the chain had the receipt's hash, if one was given.
    receipt_seq: int | None


_encoder = msgspec.json.Encoder()
_event_decoder = msgspec.json.Decoder(_Event)


async def export_filing(
    store: Store, filing_id: str, form_digests: Iterable[str], at: int
) -> bytes:
    """Raises LogDamaged rather than sign a history that does not verify."""
    form_id, key = await store.unlock_filing(filing_id)
    end = await live_end(store.database, filing_id)
    seq, head = 0, genesis(filing_id, form_id)
    lines, hashes = [], []
    async for page in pages(store.database, filing_id, 0, end):
        _, seq, head = follow(seq, head, page, key.cipher)
        lines.append(_encoder.encode_lines([_Event(*link[:4]) for link in page]))
        hashes += [link[4].hex() for link in page]
    check_end(seq, head, end, key.vouches_for(head, end.proof))

    forms = {digest: await store.form_bundle(digest) for digest in sorted(set(form_digests))}
    manifest = Manifest(filing_id, form_id, at, key.reading_key, list(forms), head.hex(), hashes)
    signature = store.signer.sign(_PURPOSE, _encoder.encode(manifest))
    header = _Header(VERSION, manifest, store.signer.public_key, signature, forms)
    return b"".join([_encoder.encode(header), b"\n", *lines])


def verify_export(data: bytes, head: bytes | None = None, fingerprint: str | None = None) -> Export:
    """Check an export offline, and against a receipt's hash and the server's fingerprint if given.

    Raises LogDamaged for the first bad event, or ExportInvalid.
    """
    lines = [line for line in data.removeprefix(b"\xef\xbb\xbf").split(b"\n") if line.strip()]
    header = _read_header(lines[0] if lines else b"")
    manifest = header.manifest
    signed = _encoder.encode(manifest)
    if not signing.is_signed(header.public_key, _PURPOSE, signed, header.signature):
        raise ExportInvalid("the signature does not match: the first line was altered")
    signer = signing.fingerprint(header.public_key)
    if fingerprint not in (None, signer):
        raise ExportInvalid(f"it was signed by the key {signer}, not by {fingerprint}")

    try:
        cipher = AESGCM(manifest.reading_key)
        hashes = [bytes.fromhex(text) for text in manifest.hashes]
    except ValueError:
        raise ExportInvalid("the signed manifest holds a malformed key or hash") from None
    start = genesis(manifest.filing, manifest.form)
    entries, _, last = follow(0, start, _links(lines[1:], hashes), cipher)
    if last.hex() != manifest.head:
        raise ExportInvalid("the signed head is not where the chain ends")
    _check_forms(header)
    if head is not None and head not in hashes:
        raise ExportInvalid(
            "no event has the receipt's hash: this is another filing, an export made before the "
            "receipt, or a history that was rewritten"
        )
    receipt_seq = None if head is None else hashes.index(head) + 1
    about = manifest.filing, manifest.form, manifest.exported_at
    return Export(*about, entries, header.forms, last, signer, receipt_seq)


def _read_header(line: bytes) -> _Header:
    try:
        version = msgspec.json.decode(line, type=_Marker).ombuds_export
        if version != VERSION:
            raise ExportInvalid(f"it is in export format {version}; this Ombuds reads {VERSION}")
        return msgspec.json.decode(line, type=_Header)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise ExportInvalid("it is not an Ombuds export, or its first line is damaged") from None


def _links(lines: list[bytes], hashes: list[bytes]) -> Iterator[Link]:
    for seq, (line, signed_hash) in enumerate(zip(lines, hashes, strict=False), 1):
        try:
            event = _event_decoder.decode(line)
        except (msgspec.DecodeError, UnicodeError):
            raise LogDamaged(seq, "was altered or cut short") from None
        yield event.seq, event.type, event.at, event.body, signed_hash
    if len(lines) < len(hashes):
        raise LogDamaged(len(lines) + 1, "is missing: the export was cut short")
    if len(lines) > len(hashes):
        raise LogDamaged(len(hashes) + 1, "was added after the export was signed")


def _check_forms(header: _Header) -> None:
    signed = header.manifest.form_digests
    for digest in [*signed, *header.forms]:
        if digest not in signed or sha256(header.forms.get(digest, b"")).hexdigest() != digest:
            raise ExportInvalid(f"the form version {digest!r} was altered, added or removed")
