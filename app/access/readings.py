"""The record of what staff have read, revealed and exported, which the applicant can see."""

from typing import Literal

from msgspec import Struct
from sqlalchemy import insert, select

from app.access.durations import MINUTE
from app.access.principal import Principal
from app.access.staff import Member, member_from
from app.access.tables import readings, staff
from app.access.tokens import new_id
from app.access.transactions import Records, Transaction, look_up, transaction

Kind = Literal["answers", "history", "replay", "packet", "reveal", "export"]
# Paging and reconnecting are one sitting. Each reveal, download and export stands by itself.
_ONE_A_SITTING = ("answers", "history", "replay")
SITTING = 30 * MINUTE


class Reading(Struct, frozen=True):
    reader: Member
    kind: Kind
    # For a reveal, the field's path. For an export or a packet, its format.
    detail: str
    at: int


class Readings(Records):
    @transaction
    def record(
        self,
        tx: Transaction,
        reader: Principal,
        filing_id: str,
        kind: Kind,
        now: int,
        detail: str = "",
    ) -> None:
        """Await this before sending what is read. Applicants and their agents leave no record."""
        if reader.role not in ("caseworker", "auditor"):
            return
        same = {"filing_id": filing_id, "staff_id": reader.id, "kind": kind}
        recent = select(readings.c.id).filter_by(**same).where(readings.c.at > now - SITTING)
        if kind in _ONE_A_SITTING and tx.row(recent):
            return
        sealed = tx.seal(readings.c.detail, detail)
        tx.run(insert(readings).values(id=new_id(), detail=sealed, at=now, **same))
        tx.changed(filing_id)

    @look_up
    def of(self, tx: Transaction, filing_id: str, limit: int | None = None) -> list[Reading]:
        """Newest first."""
        query = select(staff, readings.c.kind, readings.c.detail, readings.c.at).join(readings)
        query = query.where(readings.c.filing_id == filing_id).order_by(readings.c.at.desc())
        return [
            Reading(member_from(tx, r), r.kind, tx.unseal(readings.c.detail, r.detail), r.at)
            for r in tx.rows(query.limit(limit))
        ]
