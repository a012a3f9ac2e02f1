"""What a backup leaves out, and which ways in a restore must not bring back."""

from sqlalchemy import Connection, delete, select, update

from app.access import tables
from app.access.applicants import blob_id
from app.access.tables import applicants, codes, devices, grants, holdings, passkeys, shares, staff
from app.log.backup import LeftOut
from app.log.revocations import Revocations
from app.log.tables import filings

_KEPT = holdings.c.saved | holdings.c.shared

# A temporary filing is promised to be gone within a day, which no backup could honour.
TEMPORARY: LeftOut = {
    filings.name: select(holdings.c.filing_id).where(~_KEPT),
    applicants.name: select(applicants.c.id).where(
        applicants.c.id.not_in(select(holdings.c.applicant_id).where(_KEPT))
    ),
}


def settle(db: Connection, later: Revocations) -> None:
    _close_replaceable_ways_in(db)
    _revoke_again(db, later.revoked)
    erased = select(filings.c.id).where(filings.c.erased_at.is_not(None))
    db.execute(delete(holdings).where(holdings.c.filing_id.in_(erased)))
    db.execute(delete(applicants).where(applicants.c.id.not_in(select(holdings.c.applicant_id))))


def _close_replaceable_ways_in(db: Connection) -> None:
    """These may have been spent or revoked unrecorded, and nobody is locked out for good."""
    for table in (tables.staff_sessions, tables.challenges, tables.handoffs, tables.attempts):
        db.execute(delete(table))
    db.execute(delete(passkeys).where(passkeys.c.staff_id.is_not(None)))
    db.execute(delete(codes).where(codes.c.kind != "recovery"))
    db.execute(update(grants).values(token=None))
    db.execute(update(devices).where(devices.c.expires_at.is_not(None)).values(token=None))


def _revoke_again(db: Connection, revoked: dict[str, int]) -> None:
    for device_id in revoked.keys() & db.scalars(select(devices.c.id)):
        db.execute(update(devices).filter_by(id=device_id).values(token=None))
    for table in (passkeys, codes):
        for each in revoked.keys() & db.scalars(select(table.c.id)):
            db.execute(delete(table).filter_by(id=each))
    for blob in db.execute(select(tables.blobs.c.applicant_id, tables.blobs.c.name)).all():
        if blob_id(*blob) in revoked:
            db.execute(delete(tables.blobs).filter_by(**blob._asdict()))
    for staff_id in revoked.keys() & db.scalars(select(staff.c.id)):
        db.execute(update(staff).filter_by(id=staff_id).values(removed_at=revoked[staff_id]))
        db.execute(delete(shares).filter_by(staff_id=staff_id))
    # The record names the filing and not the caseworker, so all its shares end.
    for filing_id in revoked.keys() & db.scalars(select(shares.c.filing_id)):
        db.execute(delete(shares).filter_by(filing_id=filing_id))
