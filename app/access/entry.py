"""Coming in with a code, whichever kind it is, and keeping a recovery code for later."""

from msgspec import Struct
from sqlalchemy import delete, select

from app.access import codes, tables
from app.access.admission import (
    Admission,
    Arrival,
    admit,
    has_other_way_in,
    move_filings,
    staff_name,
)
from app.access.applicants import lock_applicant
from app.access.attempts import Attempts, give_back
from app.access.codes import Code, CodeRow
from app.access.devices import device_row
from app.access.errors import AccessError
from app.access.pairing import Claim, claim
from app.access.principal import Principal
from app.access.transactions import Records, Transaction, look_up, transaction
from app.access.walk_ins import is_handed_over, owner_of


class Preview(Struct, frozen=True):
    kind: codes.Kind
    # The name of the caseworker who made the code.
    caseworker: str | None


class Entry(Records):
    async def with_code(self, typed: str, arrival: Arrival, now: int) -> Admission | Claim:
        """A pairing code gives a claim, for `Pairings.collect`. The other kinds admit at once."""
        await Attempts(self._store).spend(arrival.client, now)
        return await self._with_code(typed, arrival, now)

    async def preview(self, typed: str, arrival: Arrival, now: int) -> Preview:
        """What a code would do. It spends nothing, but a wrong one counts as a guess."""
        await Attempts(self._store).spend(arrival.client, now)
        return await self._preview(typed, arrival, now)

    @transaction
    def _preview(self, tx: Transaction, typed: str, arrival: Arrival, now: int) -> Preview:
        code = _find(tx, typed, arrival, now)
        return Preview(code.kind, staff_name(tx, code.staff_id))

    @transaction
    def _with_code(
        self, tx: Transaction, typed: str, arrival: Arrival, now: int
    ) -> Admission | Claim:
        code = _find(tx, typed, arrival, now)
        if code.kind == "pairing":
            return claim(tx, code, arrival, now)
        if code.kind == "recovery":
            return admit(tx, code.applicant_id, arrival, "recovery", now, code.admitted_by)
        codes.withdraw(tx, id=code.id)
        owner = owner_of(tx, code.filing_id)
        if code.kind == "handover":
            owner = _take_over(tx, code, owner, arrival.holder)
        return admit(tx, owner, arrival, code.kind, now, code.admitted_by, code.filing_id)

    @transaction
    def new_recovery_code(self, tx: Transaction, principal: Principal, now: int) -> Code:
        """It works again and again, until the next one replaces it."""
        principal.require_own_device()
        lock_applicant(tx, principal.id)
        admitted_by = device_row(tx, principal, now).admitted_by
        earlier = delete(tables.codes).filter_by(kind="recovery", applicant_id=principal.id)
        tx.revoked(*tx.values(earlier.returning(tables.codes.c.id)))
        tx.changed(principal.id)
        return codes.issue(tx, "recovery", now, applicant_id=principal.id, admitted_by=admitted_by)

    @look_up
    def recovery_code_made_at(self, tx: Transaction, applicant_id: str) -> int | None:
        made = select(tables.codes.c.created_at)
        times = tx.values(made.filter_by(kind="recovery", applicant_id=applicant_id))
        return next(iter(times), None)

    @look_up
    def has_other_way_in(self, tx: Transaction, principal: Principal, now: int) -> bool:
        """Whether the applicant could come back without this device."""
        return has_other_way_in(tx, principal, now)


def _find(tx: Transaction, typed: str, arrival: Arrival, now: int) -> CodeRow:
    code = codes.find(tx, typed, now, "pairing", "recovery", "handover", "reentry")
    if code.staff_id and arrival.staff_present:
        raise AccessError("STAFF_DEVICE")
    give_back(tx, arrival.client, now)
    return code


def _take_over(tx: Transaction, code: CodeRow, owner: str, holder: Principal | None) -> str:
    """A client who already has a record keeps it, and the filing joins their others."""
    if is_handed_over(tx, code.filing_id):
        raise AccessError("CODE_UNKNOWN")
    if holder is None or holder.in_person:
        return owner
    lock_applicant(tx, holder.id)
    move_filings(tx, [code.filing_id], owner, holder.id)
    return holder.id
