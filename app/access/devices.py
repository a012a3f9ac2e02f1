"""The browsers and programs that hold an applicant's token."""

from collections.abc import Collection
from typing import Any, Literal

from msgspec import Struct
from sqlalchemy import ColumnElement, Row, Select, and_, insert, or_, select, update

from app.access import codes
from app.access.applicants import create_applicant
from app.access.errors import AccessError
from app.access.principal import Principal
from app.access.tables import devices, staff
from app.access.tokens import fingerprint, new_id, new_token
from app.access.transactions import Records, Transaction, look_up, tidy_name, transaction

DEVICE_TOKEN = "omd_"
Way = Literal["started", "pairing", "recovery", "passkey", "handover", "reentry", "in_person"]
_UNASKED: tuple[Way, ...] = ("recovery", "passkey", "reentry", "in_person")


class Device(Struct, frozen=True):
    id: str
    label: str
    way: Way
    # The name of the caseworker who let in this device, or the one that it was added from.
    admitted_by: str | None
    created_at: int
    seen_at: int
    agent_at: int | None


def signed_in(now: int | ColumnElement[int]) -> ColumnElement[bool]:
    unexpired = or_(devices.c.expires_at.is_(None), devices.c.expires_at > now)
    return and_(devices.c.token.is_not(None), unexpired)


def add_device(
    tx: Transaction,
    applicant_id: str,
    label: str,
    way: Way,
    now: int,
    *,
    admitted_by: str | None = None,
    agent_at: int | None = None,
    only_filing: str | None = None,
    expires_at: int | None = None,
) -> tuple[Principal, str]:
    device_id, token = new_id(), new_token(DEVICE_TOKEN)
    tx.run(
        insert(devices).values(
            id=device_id,
            applicant_id=applicant_id,
            token=fingerprint(token),
            label=tx.seal(devices.c.label, tidy_name(label)),
            way=way,
            only_filing=only_filing,
            admitted_by=admitted_by,
            created_at=now,
            seen_at=now,
            told_until=now,
            agent_at=agent_at,
            expires_at=expires_at,
        )
    )
    tx.changed(applicant_id)
    principal = Principal(
        "applicant", applicant_id, "", device_id, applicant_id, only_filing, expires_at
    )
    return principal, token


def device_row(tx: Transaction, principal: Principal, now: int) -> Row[*tuple[Any, ...]]:
    row = tx.row(select(devices).where(devices.c.id == principal.device, signed_in(now)))
    if row is None:
        raise AccessError("SIGNED_OUT")
    return row


def sign_out_device(tx: Transaction, device_id: str, **matching: str) -> bool:
    ending = update(devices).filter_by(id=device_id, **matching).values(token=None)
    owners = tx.values(ending.returning(devices.c.applicant_id))
    if owners:
        codes.withdraw(tx, device_id=device_id)
        tx.revoked(device_id)
        tx.changed(*owners)
    return bool(owners)


def _with_admitter() -> Select[*tuple[Any, ...]]:
    return select(devices, staff.c.name.label("admitter")).outerjoin(staff)


def _device(tx: Transaction, row: Row[*tuple[Any, ...]]) -> Device:
    label = tx.unseal(devices.c.label, row.label)
    admitter = row.admitter and tx.unseal(staff.c.name, row.admitter)
    return Device(row.id, label, row.way, admitter, row.created_at, row.seen_at, row.agent_at)


class Devices(Records):
    @transaction
    def new_applicant(self, tx: Transaction, label: str, now: int) -> tuple[Principal, str]:
        return add_device(tx, create_applicant(tx, now), label, "started", now)

    @transaction
    def sign_out(
        self, tx: Transaction, principal: Principal, now: int, device_id: str | None = None
    ) -> None:
        """Sign out the applicant's own device, or another of theirs."""
        principal.require("applicant")
        if device_id is None:
            sign_out_device(tx, principal.device)
            return
        principal.require_own_device()
        if not sign_out_device(tx, device_id, applicant_id=principal.id):
            raise AccessError("NOT_FOUND")

    @transaction
    def note_agent(self, tx: Transaction, device_id: str, now: int) -> None:
        first = update(devices).filter_by(id=device_id, agent_at=None).values(agent_at=now)
        tx.changed(*tx.values(first.returning(devices.c.applicant_id)))

    @look_up
    def of(self, tx: Transaction, applicant_id: str, now: int) -> list[Device]:
        """Those signed in, oldest first."""
        query = _with_admitter().where(devices.c.applicant_id == applicant_id, signed_in(now))
        return [_device(tx, row) for row in tx.rows(query.order_by(devices.c.created_at))]

    @look_up
    def newcomers(self, tx: Transaction, principal: Principal, now: int) -> list[Device]:
        """Devices let in without this one's say, of which it has not been told."""
        query = _with_admitter().where(
            devices.c.applicant_id == principal.id,
            devices.c.created_at > device_row(tx, principal, now).told_until,
            devices.c.way.in_(_UNASKED),
        )
        return [_device(tx, row) for row in tx.rows(query.order_by(devices.c.created_at))]

    @transaction
    def note_told(self, tx: Transaction, principal: Principal, newcomer_id: str) -> None:
        """The applicant has seen this newcomer, and with it those that came earlier."""
        came = select(devices.c.created_at).filter_by(id=newcomer_id, applicant_id=principal.id)
        for until in tx.values(came):
            tx.run(update(devices).filter_by(id=principal.device).values(told_until=until))
            tx.changed(principal.id)

    @look_up
    def named(self, tx: Transaction, ids: Collection[str]) -> dict[str, Device]:
        """The devices that a history mentions, signed in or not."""
        rows = tx.rows(_with_admitter().where(devices.c.id.in_(ids)))
        return {row.id: _device(tx, row) for row in rows}
