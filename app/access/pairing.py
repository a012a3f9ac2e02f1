"""Adding a device: it enters a short code, and the device that showed the code says yes."""

import secrets
from typing import Any, Literal

from msgspec import Struct
from sqlalchemy import Row, insert, select, update

from app.access import codes, tables
from app.access.admission import Admission, Arrival, admit
from app.access.codes import Code, CodeRow
from app.access.devices import device_row
from app.access.durations import MINUTE
from app.access.errors import AccessError
from app.access.principal import Principal
from app.access.tables import claims, holdings
from app.access.tokens import fingerprint, new_token
from app.access.transactions import Records, Transaction, look_up, tidy_name, transaction

TIME_TO_CONFIRM = 3 * MINUTE


class Claim(Struct, frozen=True):
    """Held by the new device while it waits. Both devices show the check number."""

    token: str
    check_number: int


class PairingState(Struct, frozen=True):
    state: Literal["offered", "claimed", "approved", "refused"]
    label: str = ""
    check_number: int | None = None


def claim(tx: Transaction, code: CodeRow, arrival: Arrival, now: int) -> Claim:
    made = Claim(new_token("omc_"), 100 + secrets.randbelow(900))
    # The code is spent: nothing typed matches its row any more.
    spent = {"fingerprint": secrets.token_bytes(32), "expires_at": now + TIME_TO_CONFIRM}
    tx.run(update(tables.codes).filter_by(id=code.id).values(spent))
    tx.run(
        insert(claims).values(
            code_id=code.id,
            token=fingerprint(made.token),
            label=tx.seal(claims.c.label, tidy_name(arrival.label)),
            check_number=made.check_number,
            state="claimed",
        )
    )
    return made


def _offer(tx: Transaction, by: Principal, pairing_id: str, now: int) -> Row[*tuple[Any, ...]]:
    table = tables.codes
    mine = table.c.id == pairing_id, table.c.device_id == by.device, codes.unexpired(now)
    row = tx.row(select(claims).select_from(table).outerjoin(claims).where(*mine))
    if row is None:
        raise AccessError("PAIRING_ENDED")
    return row


class Pairings(Records):
    @transaction
    def offer(self, tx: Transaction, principal: Principal, now: int) -> Code:
        principal.require_own_device()
        if not tx.row(select(holdings).filter_by(applicant_id=principal.id, saved=True)):
            raise AccessError("SAVE_FIRST")
        device = device_row(tx, principal, now)
        codes.withdraw(tx, device_id=device.id)
        return codes.issue(
            tx,
            "pairing",
            now,
            applicant_id=principal.id,
            device_id=device.id,
            admitted_by=device.admitted_by,
        )

    @look_up
    def state(
        self, tx: Transaction, principal: Principal, pairing_id: str, now: int
    ) -> PairingState:
        row = _offer(tx, principal, pairing_id, now)
        if row.state is None:
            return PairingState("offered")
        return PairingState(row.state, tx.unseal(claims.c.label, row.label), row.check_number)

    @transaction
    def answer(
        self, tx: Transaction, principal: Principal, pairing_id: str, approved: bool, now: int
    ) -> None:
        _offer(tx, principal, pairing_id, now)
        waiting = update(claims).filter_by(code_id=pairing_id, state="claimed")
        if not tx.run(waiting.values(state="approved" if approved else "refused")):
            raise AccessError("PAIRING_ENDED")
        time_to_collect = {"expires_at": now + TIME_TO_CONFIRM}
        tx.run(update(tables.codes).filter_by(id=pairing_id).values(time_to_collect))

    @transaction
    def cancel(self, tx: Transaction, principal: Principal, pairing_id: str) -> None:
        if not codes.withdraw(tx, id=pairing_id, device_id=principal.device):
            raise AccessError("PAIRING_ENDED")

    @transaction
    def collect(
        self, tx: Transaction, claim_token: str, arrival: Arrival, now: int
    ) -> Admission | None:
        """None while the first device has not answered."""
        query = select(tables.codes, claims.c.state).join(claims).with_for_update()
        row = tx.row(query.where(claims.c.token == fingerprint(claim_token), codes.unexpired(now)))
        if row is None:
            raise AccessError("PAIRING_ENDED")
        if row.state == "refused":
            raise AccessError("PAIRING_REFUSED")
        if row.state == "claimed":
            return None
        codes.withdraw(tx, id=row.id)
        return admit(tx, row.applicant_id, arrival, "pairing", now, row.admitted_by)
