"""Verifying a whole store, beside a running server if need be."""

from dataclasses import dataclass, field

from sqlalchemy import Connection, select, union

from app.log import erasure, signing
from app.log.chain import follow, genesis
from app.log.errors import FilingErased, LogDamaged, UnknownFiling, UnknownFormVersion
from app.log.filing_log import check_end, pages
from app.log.store import Store
from app.log.tables import events, filing_keys, filings, form_versions


@dataclass
class Inspection:
    filings: int = 0
    erased: int = 0
    events: int = 0
    problems: list[str] = field(default_factory=list)
    # The filing and event whose hash is the receipt's, if one was given and found.
    receipt: tuple[str, int] | None = None


def _contents(db: Connection) -> tuple[dict[str, str], list[str], list[str]]:
    forms = {row.id: row.form_id for row in db.execute(select(filings.c.id, filings.c.form_id))}
    traces = db.scalars(union(select(events.c.filing_id), select(filing_keys.c.filing_id)))
    strays = [filing_id for filing_id in traces if filing_id not in forms]
    return forms, strays, list(db.scalars(select(form_versions.c.digest)))


async def inspect_store(store: Store, head: bytes | None = None) -> Inspection:
    """Check every chain, erased or not, and every form version. One fault hides no other."""
    found = Inspection()
    forms, strays, digests = await store.read(_contents)
    for filing_id, form_id in sorted(forms.items()):
        found.filings += 1
        try:
            await _inspect_filing(store, filing_id, form_id, head, found)
        except LogDamaged as error:
            found.problems.append(f"filing {filing_id}: {error}")
    found.problems += [f"filing {filing_id}: its record was removed" for filing_id in strays]
    for digest in digests:
        try:
            await store.form_bundle(digest)
        except UnknownFormVersion as error:
            found.problems.append(str(error))
    if head is not None and found.receipt is None:
        found.problems.append("no intact filing has an event with the receipt's hash")
    return found


async def _inspect_filing(
    store: Store, filing_id: str, form_id: str, receipt: bytes | None, found: Inspection
) -> None:
    try:
        _, key = await store.unlock_filing(filing_id)
    except FilingErased:
        key = None
    end = await store.database.end(filing_id)
    if end is None:
        raise UnknownFiling(filing_id)
    # Read after the key, so it also shows an erasure that came in between.
    if end.erased_at is not None:
        key = None

    seq, head, receipt_seq = 0, genesis(filing_id, form_id), None
    async for page in pages(store.database, filing_id, 0, end):
        _, seq, head = follow(seq, head, page, key.cipher if key else None)
        receipt_seq = next((link[0] for link in page if link[4] == receipt), receipt_seq)
    if key:
        proven = key.vouches_for(head, end.proof)
    else:
        proven = signing.is_signed(store.signer.public_key, erasure.PROOF_PURPOSE, head, end.proof)
    check_end(seq, head, end, proven)

    found.events += seq
    found.erased += key is None
    if receipt_seq is not None:
        found.receipt = filing_id, receipt_seq
