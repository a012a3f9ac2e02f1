"""From a token to a principal, and from a principal to the filings that it may open."""

from collections.abc import Awaitable, Callable, Hashable
from contextlib import suppress
from functools import cache
from typing import Any, TypeVar

from sqlalchemy import BigInteger, Select, bindparam, select, update

from app.access.agents import AGENT_TOKEN, in_force
from app.access.devices import DEVICE_TOKEN, signed_in
from app.access.durations import MINUTE, SECOND
from app.access.principal import Principal
from app.access.staff import STAFF_TOKEN
from app.access.tables import devices, grants, holdings, shares, staff, staff_sessions
from app.access.tokens import fingerprint
from app.access.transactions import REVOKED, Records, Transaction, look_up, transaction
from app.log import Store, StoreUnavailable

# A revocation whose notice is lost takes effect when the remembered answer runs out.
MEMORY = 3 * SECOND
SEEN_PRECISION = 5 * MINUTE

T = TypeVar("T")


# These run for every open socket every few seconds, and building one costs more than running it.
_NOW = bindparam("now", type_=BigInteger)
_DEVICES = select(devices).where(signed_in(_NOW))
_GRANTS = select(grants, holdings.c.applicant_id).join_from(grants, holdings).where(in_force(_NOW))
_SESSIONS = (
    select(staff_sessions, staff.c.name, staff.c.role)
    .join_from(staff_sessions, staff)
    .where(
        staff_sessions.c.locked_for_filing.is_(None),
        staff_sessions.c.expires_at > _NOW,
        staff.c.removed_at.is_(None),
    )
)
_HELD = select(holdings.c.filing_id).where(holdings.c.filing_id == bindparam("filing"))
_REACHED = {
    "applicant": _HELD.where(holdings.c.applicant_id == bindparam("who")),
    "agent": _HELD,
    "caseworker": _HELD.join(shares).where(shares.c.staff_id == bindparam("who")),
    "auditor": _HELD.where(holdings.c.shared),
}


@cache
def _by(query: Select[*tuple[Any, ...]], column: str) -> Select[*tuple[Any, ...]]:
    return query.where(query.selected_columns[column] == bindparam(column))


def _device(tx: Transaction, now: int, **matching: str | bytes) -> Principal | None:
    row = tx.row(_by(_DEVICES, *matching), now=now, **matching)
    if row is None:
        return None
    owner = row.applicant_id
    return Principal("applicant", owner, "", row.id, owner, row.only_filing, row.expires_at)


def _agent(tx: Transaction, now: int, **matching: str | bytes) -> Principal | None:
    row = tx.row(_by(_GRANTS, *matching), now=now, **matching)
    if row is None:
        return None
    name = tx.unseal(grants.c.name, row.name)
    return Principal("agent", row.id, name, row.id, row.applicant_id, row.filing_id, row.expires_at)


def _member(tx: Transaction, now: int, **matching: str | bytes) -> Principal | None:
    row = tx.row(_by(_SESSIONS, *matching), now=now, **matching)
    if row is None:
        return None
    name = tx.unseal(staff.c.name, row.name)
    return Principal(row.role, row.staff_id, name, row.id, expires_at=row.expires_at)


_BY_PREFIX = {DEVICE_TOKEN: _device, AGENT_TOKEN: _agent, STAFF_TOKEN: _member}
_BY_ROLE = {"applicant": _device, "agent": _agent, "caseworker": _member, "auditor": _member}


def _reaches(tx: Transaction, principal: Principal, filing_id: str) -> bool:
    if principal.filing not in (None, filing_id):
        return False
    return tx.row(_REACHED[principal.role], filing=filing_id, who=principal.id) is not None


class Gate(Records):
    def __init__(self, store: Store) -> None:
        super().__init__(store)
        self._known: dict[Hashable, Any] = {}
        self._known_since = 0
        self._seen: set[str] = set()
        self._seen_since = 0
        store.notices.subscribe(REVOKED, self._forget)
        store.notices.subscribe("resumed", self._forget)

    def _forget(self, key: str = "") -> None:
        # A new dict, so that a look-up begun before the revocation writes to the old one.
        self._known = {}

    async def _remembered(self, key: Hashable, now: int, ask: Callable[[], Awaitable[T]]) -> T:
        """Only a yes is remembered, so new access works at once."""
        if abs(now - self._known_since) >= MEMORY:
            self._forget()
            self._known_since = now
        known = self._known
        answer: T = known.get(key) or await ask()
        if answer:
            known[key] = answer
        return answer

    async def identify(self, token: str, now: int) -> Principal | None:
        find = _BY_PREFIX.get(token[:4])
        if find is None:
            return None
        key = fingerprint(token)
        principal = await self._remembered(key, now, lambda: self._find(find, now, token=key))
        if principal is None or not _unexpired(principal, now):
            return None
        if abs(now - self._seen_since) >= SEEN_PRECISION:
            self._seen, self._seen_since = set(), now
        if principal.applicant and principal.device not in self._seen:
            self._seen.add(principal.device)
            # A full disk must not keep people from reading.
            with suppress(StoreUnavailable):
                await self._note_seen(principal, now)
        return principal

    async def is_current(self, principal: Principal, now: int) -> bool:
        """Whether a principal identified earlier, such as a socket's, is still signed in."""
        find, device = _BY_ROLE[principal.role], principal.device
        found = await self._remembered(device, now, lambda: self._find(find, now, id=device))
        return found is not None and _unexpired(found, now)

    async def may_open(self, principal: Principal, filing_id: str, now: int) -> bool:
        """False as well once the principal has been signed out, revoked or locked."""
        key = principal.device, filing_id
        allowed = await self._remembered(key, now, lambda: self._allows(principal, filing_id, now))
        return allowed and _unexpired(principal, now)

    @transaction
    def _note_seen(self, tx: Transaction, principal: Principal, now: int) -> None:
        table = grants if principal.role == "agent" else devices
        tx.run(update(table).filter_by(id=principal.device).values(seen_at=now))
        if principal.role == "agent" and principal.filing:
            tx.changed(principal.filing)

    @look_up
    def _find(
        self,
        tx: Transaction,
        find: Callable[..., Principal | None],
        now: int,
        /,
        **matching: str | bytes,
    ) -> Principal | None:
        return find(tx, now, **matching)

    @look_up
    def _allows(self, tx: Transaction, principal: Principal, filing_id: str, now: int) -> bool:
        current = _BY_ROLE[principal.role](tx, now, id=principal.device)
        return current is not None and _reaches(tx, current, filing_id)


def _unexpired(principal: Principal, now: int) -> bool:
    return principal.expires_at is None or now < principal.expires_at
