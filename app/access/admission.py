"""Signing a browser in to an applicant's record without losing what it already holds."""

from msgspec import Struct
from sqlalchemy import select, update

from app.access import codes, tables
from app.access.applicants import copy_new_blobs, filings_of, lock_applicant, remove_if_empty
from app.access.devices import Way, add_device, sign_out_device, signed_in
from app.access.durations import HOUR
from app.access.principal import Principal
from app.access.tables import devices, holdings, passkeys
from app.access.transactions import Transaction

BORROWED_DEVICE_LIFE = 12 * HOUR


class Arrival(Struct, frozen=True):
    """A browser that asks to be let in."""

    label: str
    # Its address, against which wrong guesses are counted.
    client: str
    # The applicant as whom it is signed in now.
    holder: Principal | None = None
    # Whether the holder's saved filings are to come along even if they have another way in.
    bring_saved: bool = False
    borrowed: bool = False
    staff_present: bool = False


class Admission(Struct, frozen=True):
    principal: Principal
    token: str
    way: Way
    # The name of the caseworker to whom this device's access goes back.
    admitted_by: str | None
    # The filing to open, when the code named one.
    filing: str | None = None


def has_other_way_in(tx: Transaction, holder: Principal, now: int) -> bool:
    theirs = {"applicant_id": holder.id}
    others = select(devices.c.id).filter_by(only_filing=None, **theirs)
    return bool(
        tx.row(others.where(devices.c.id != holder.device, signed_in(now)))
        or tx.row(select(passkeys.c.id).filter_by(**theirs))
        or tx.row(select(tables.codes.c.id).filter_by(kind="recovery", **theirs))
    )


def move_filings(tx: Transaction, filing_ids: list[str], source_id: str, target_id: str) -> None:
    """Filings move and ways in never do, or a passkey left on a shared computer by one person
    would open the record of the next."""
    moving = update(holdings).where(holdings.c.filing_id.in_(filing_ids))
    tx.run(moving.values(applicant_id=target_id))
    for filing_id in filing_ids:
        # A caseworker's code for the old record must not open the new one.
        codes.withdraw(tx, filing_id=filing_id)
    if not filings_of(tx, source_id):
        copy_new_blobs(tx, source_id, target_id)
    tx.revoked(*filing_ids)
    tx.changed(source_id, target_id)
    remove_if_empty(tx, source_id)


def admit(
    tx: Transaction,
    applicant_id: str,
    arrival: Arrival,
    way: Way,
    now: int,
    admitted_by: str | None,
    filing_id: str | None = None,
) -> Admission:
    holder, agent_at = arrival.holder, None
    held = holder and tx.row(select(devices).where(devices.c.id == holder.device, signed_in(now)))
    # In one order everywhere, so that two admissions cannot wait for each other.
    for each in sorted({applicant_id, held.applicant_id} if held else {applicant_id}):
        lock_applicant(tx, each)
    if holder and held:
        # It is the same browser, so signing in again must not make it one that no agent has used.
        agent_at = held.agent_at
        sign_out_device(tx, holder.device)
        if holder.id != applicant_id and not holder.in_person:
            coming = select(holdings.c.filing_id).filter_by(applicant_id=holder.id)
            if not arrival.bring_saved and has_other_way_in(tx, holder, now):
                coming = coming.filter_by(saved=False)
            move_filings(tx, tx.values(coming), holder.id, applicant_id)
    principal, token = add_device(
        tx,
        applicant_id,
        arrival.label,
        way,
        now,
        admitted_by=admitted_by,
        agent_at=agent_at,
        expires_at=now + BORROWED_DEVICE_LIFE if arrival.borrowed else None,
    )
    return Admission(principal, token, way, staff_name(tx, admitted_by), filing_id)


def staff_name(tx: Transaction, staff_id: str | None) -> str | None:
    names = tx.values(select(tables.staff.c.name).filter_by(id=staff_id))
    return tx.unseal(tables.staff.c.name, names[0]) if names else None
