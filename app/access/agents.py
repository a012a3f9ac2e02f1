"""Tokens that let an agent outside the browser work on one filing."""

from msgspec import Struct
from sqlalchemy import ColumnElement, and_, insert, select, update

from app.access.durations import DAY
from app.access.errors import AccessError
from app.access.holdings import require_owner
from app.access.principal import Principal
from app.access.tables import grants
from app.access.tokens import fingerprint, new_id, new_token
from app.access.transactions import Records, Transaction, look_up, tidy_name, transaction

AGENT_TOKEN = "oma_"
DEFAULT_GRANT_DAYS = 7
MAX_GRANT_DAYS = 90
MAX_GRANTS = 50


class Grant(Struct, frozen=True):
    id: str
    name: str
    created_at: int
    expires_at: int
    seen_at: int | None


def in_force(now: int | ColumnElement[int]) -> ColumnElement[bool]:
    return and_(grants.c.token.is_not(None), grants.c.expires_at > now)


def _grants(tx: Transaction, filing_id: str, now: int) -> list[Grant]:
    query = select(grants).where(grants.c.filing_id == filing_id, in_force(now))
    return [
        Grant(r.id, tx.unseal(grants.c.name, r.name), r.created_at, r.expires_at, r.seen_at)
        for r in tx.rows(query.order_by(grants.c.created_at))
    ]


class Agents(Records):
    @transaction
    def grant(
        self,
        tx: Transaction,
        principal: Principal,
        filing_id: str,
        name: str,
        now: int,
        days: int = DEFAULT_GRANT_DAYS,
    ) -> tuple[Grant, str]:
        require_owner(tx, principal, filing_id)
        if len(_grants(tx, filing_id, now)) >= MAX_GRANTS:
            raise AccessError("TOO_MANY", limit=MAX_GRANTS)
        grant = Grant(new_id(), tidy_name(name), now, now + days * DAY, None)
        token = new_token(AGENT_TOKEN)
        tx.run(
            insert(grants).values(
                id=grant.id,
                filing_id=filing_id,
                token=fingerprint(token),
                name=tx.seal(grants.c.name, grant.name),
                created_at=now,
                expires_at=grant.expires_at,
            )
        )
        tx.changed(filing_id)
        return grant, token

    @transaction
    def revoke(self, tx: Transaction, principal: Principal, filing_id: str, grant_id: str) -> None:
        require_owner(tx, principal, filing_id)
        ending = update(grants).filter_by(id=grant_id, filing_id=filing_id).values(token=None)
        if not tx.run(ending):
            raise AccessError("NOT_FOUND")
        tx.revoked(grant_id)
        tx.changed(filing_id)

    @look_up
    def list(self, tx: Transaction, filing_id: str, now: int) -> list[Grant]:
        return _grants(tx, filing_id, now)
