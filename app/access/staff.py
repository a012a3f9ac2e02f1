"""Caseworkers and auditors, and their sessions."""

from typing import Any

from msgspec import Struct
from sqlalchemy import Row, delete, insert, or_, select, update

from app.access import codes
from app.access.codes import Code
from app.access.devices import sign_out_device
from app.access.durations import HOUR
from app.access.errors import AccessError
from app.access.principal import Principal, StaffRole
from app.access.tables import handoffs, passkeys, shares, staff, staff_sessions
from app.access.tokens import fingerprint, new_id, new_token
from app.access.transactions import Records, Transaction, look_up, tidy_name, transaction

STAFF_TOKEN = "oms_"
SESSION_LIFE = 12 * HOUR


class Member(Struct, frozen=True):
    id: str
    name: str
    role: StaffRole
    created_at: int
    removed_at: int | None


class Session(Struct, frozen=True):
    member: Member
    # The filing whose client has been handed the screen.
    locked_for: str | None


def member_from(tx: Transaction, row: Row[*tuple[Any, ...]]) -> Member:
    name = tx.unseal(staff.c.name, row.name)
    return Member(row.id, name, row.role, row.created_at, row.removed_at)


def active_member(tx: Transaction, staff_id: str) -> Member:
    row = tx.row(select(staff).filter_by(id=staff_id, removed_at=None))
    if row is None:
        raise AccessError("NOT_FOUND")
    return member_from(tx, row)


def start_session(tx: Transaction, staff_id: str, now: int) -> tuple[Principal, str]:
    member, token = active_member(tx, staff_id), new_token(STAFF_TOKEN)
    session_id, expires_at = new_id(), now + SESSION_LIFE
    row = {"id": session_id, "staff_id": staff_id, "expires_at": expires_at}
    tx.run(insert(staff_sessions).values(token=fingerprint(token), **row))
    return Principal(member.role, staff_id, member.name, session_id, expires_at=expires_at), token


def end_sessions(tx: Transaction, **matching: str | bytes) -> None:
    for session in tx.rows(delete(staff_sessions).filter_by(**matching).returning(staff_sessions)):
        tx.revoked(session.id)
        if session.locked_for_device:
            sign_out_device(tx, session.locked_for_device)


def _members(tx: Transaction) -> list[Member]:
    members = (member_from(tx, row) for row in tx.rows(select(staff)))
    return sorted(members, key=lambda member: (member.name.casefold(), member.created_at))


def _active_named(tx: Transaction, name: str) -> Member | None:
    wanted = tidy_name(name).casefold()
    active = (member for member in _members(tx) if member.removed_at is None)
    return next((each for each in active if wanted in (each.name.casefold(), each.id)), None)


def _shut_out(tx: Transaction, name: str) -> Member:
    member = _active_named(tx, name)
    if member is None:
        raise AccessError("STAFF_UNKNOWN", name=name)
    tx.run(delete(passkeys).filter_by(staff_id=member.id))
    end_sessions(tx, staff_id=member.id)
    # Whoever held a lost passkey may have made codes with it.
    codes.withdraw(tx, staff_id=member.id)
    return member


class Staff(Records):
    @transaction
    def add(self, tx: Transaction, name: str, role: StaffRole, now: int) -> tuple[Member, Code]:
        """Returns the code with which they enrol a passkey."""
        member = Member(new_id(), tidy_name(name), role, now, None)
        if not member.name:
            raise AccessError("NAME_NEEDED")
        if _active_named(tx, name):
            raise AccessError("NAME_TAKEN", name=member.name)
        sealed = tx.seal(staff.c.name, member.name)
        tx.run(insert(staff).values(id=member.id, name=sealed, role=role, created_at=now))
        return member, codes.issue(tx, "enrolment", now, staff_id=member.id)

    @transaction
    def reset(self, tx: Transaction, name: str, now: int) -> tuple[Member, Code]:
        """Forget their passkeys and sessions, and keep their clients."""
        member = _shut_out(tx, name)
        return member, codes.issue(tx, "enrolment", now, staff_id=member.id)

    @transaction
    def remove(self, tx: Transaction, name: str, now: int) -> tuple[Member, int]:
        """End their access and keep their name. Also returns how many clients they had."""
        member = _shut_out(tx, name)
        tx.run(update(staff).filter_by(id=member.id).values(removed_at=now))
        involved = or_(handoffs.c.from_id == member.id, handoffs.c.to_id == member.id)
        tx.changed(*tx.values(delete(handoffs).where(involved).returning(handoffs.c.filing_id)))
        ending = delete(shares).filter_by(staff_id=member.id)
        clients = tx.values(ending.returning(shares.c.filing_id))
        tx.revoked(member.id)
        tx.changed(*clients)
        return member, len(clients)

    @look_up
    def members(self, tx: Transaction) -> list[Member]:
        """By name, those removed included."""
        return _members(tx)

    @look_up
    def enrolled(self, tx: Transaction) -> set[str]:
        """The ids of those who have a passkey."""
        return set(tx.values(select(passkeys.c.staff_id).where(passkeys.c.staff_id.is_not(None))))

    @look_up
    def session(self, tx: Transaction, token: str, now: int) -> Session | None:
        """Also finds a locked session, which `Access.identify` does not."""
        query = select(staff, staff_sessions.c.locked_for_filing).join(staff_sessions)
        matching = staff_sessions.c.token == fingerprint(token), staff_sessions.c.expires_at > now
        row = tx.row(query.where(*matching))
        return Session(member_from(tx, row), row.locked_for_filing) if row else None

    @transaction
    def start_session(self, tx: Transaction, staff_id: str, now: int) -> tuple[Principal, str]:
        """Asks for no proof. People sign in through `Passkeys.sign_in_staff`."""
        return start_session(tx, staff_id, now)

    @transaction
    def sign_out(self, tx: Transaction, token: str) -> None:
        end_sessions(tx, token=fingerprint(token))
