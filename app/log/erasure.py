"""Destroying a filing's key."""

from collections.abc import Sequence
from typing import Any

from sqlalchemy import Connection, Row, exists, func, select

from app.log.chain import erasure_link
from app.log.errors import UnknownFiling
from app.log.signing import Signer
from app.log.tables import events, filing_keys, filing_notes, filings

PROOF_PURPOSE = "erasure"


def stubs(db: Connection, event_type: str) -> Sequence[Row[*tuple[Any, ...]]]:
    """What is left of the erased filings that had an event of this type."""
    had_one = exists().where(events.c.filing_id == filings.c.id, events.c.type == event_type)
    stub = select(filings.c.id, filings.c.form_id, filings.c.created_at, filings.c.erased_at)
    return db.execute(stub.where(filings.c.erased_at.is_not(None), had_one)).all()


def erase(db: Connection, signer: Signer, filing_id: str, at: int) -> bool:
    """Erase the filing unless that is done already, and return whether this call did it."""
    this_filing = filings.c.id == filing_id
    # The row lock makes an append either finish first or find the filing erased.
    filing = db.execute(select(filings).where(this_filing).with_for_update()).first()
    if filing is None:
        raise UnknownFiling(filing_id)
    if filing.erased_at is not None:
        return False

    this_key = filing_keys.c.filing_id == filing_id
    size = db.scalar(select(func.length(filing_keys.c.wrapped)).where(this_key)) or 0
    db.execute(filing_keys.update().where(this_key).values(wrapped=bytes(size)))
    db.execute(filing_notes.delete().where(filing_notes.c.filing_id == filing_id))

    # A damaged log may hold events past its recorded end, and must still be erasable.
    last = db.scalar(select(func.max(events.c.seq)).where(events.c.filing_id == filing_id))
    stub = erasure_link(max(filing.seq, last or 0), filing.head, at)
    seq, _, _, _, head = stub
    db.execute(events.insert().values((filing_id, *stub)))
    proof = signer.sign(PROOF_PURPOSE, head)
    db.execute(
        filings.update()
        .where(this_filing)
        .values(erased_at=at, seq=seq, head=head, head_proof=proof)
    )
    return True
