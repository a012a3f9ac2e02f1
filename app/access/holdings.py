"""Whose each filing is, and until when it is kept."""

from collections.abc import Callable
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection, Row, Select, and_, case, delete, insert, or_, select, update

from app.access.applicants import lock_applicant, remove_if_empty
from app.access.errors import AccessError
from app.access.principal import Principal
from app.access.retention import Retention
from app.access.tables import applicants, holdings, shares
from app.access.transactions import Records, Transaction, look_up, transaction
from app.log import Store
from app.log.tables import filings


class Holding(Struct, frozen=True):
    filing_id: str
    form_id: str
    saved: bool
    shared: bool
    last_activity: int
    expires_at: int
    applicant_id: str


def select_holdings() -> Select[*tuple[Any, ...]]:
    query = select(holdings, filings.c.form_id).join(filings, filings.c.id == holdings.c.filing_id)
    return query.where(filings.c.erased_at.is_(None)).order_by(holdings.c.last_activity.desc())


def holding_from(row: Row[*tuple[Any, ...]], retention: Retention) -> Holding:
    terms = row.saved, row.shared, row.last_activity
    expires_at = retention.expires_at(*terms)
    return Holding(row.filing_id, row.form_id, *terms, expires_at, row.applicant_id)


def hold(tx: Transaction, applicant_id: str, filing_id: str, now: int) -> None:
    lock_applicant(tx, applicant_id)
    row = {"filing_id": filing_id, "applicant_id": applicant_id, "last_activity": now}
    tx.run(insert(holdings).values(saved=False, shared=False, **row))


def require_owner(tx: Transaction, principal: Principal, filing_id: str) -> None:
    principal.require_own_device()
    owned = select(holdings).filter_by(filing_id=filing_id, applicant_id=principal.id)
    if not tx.row(owned.with_for_update()):
        raise AccessError("NOT_FOUND")


class Holdings(Records):
    def __init__(self, store: Store, retention: Retention) -> None:
        super().__init__(store)
        self._retention = retention

    def creation(self, applicant_id: str, filing_id: str, now: int) -> Callable[[Connection], None]:
        """For `Store.create_filing(also=…)`, so that no filing is ever without an owner."""
        return lambda connection: hold(
            Transaction(self._store, connection), applicant_id, filing_id, now
        )

    def _where(self, tx: Transaction, *conditions: Any) -> list[Holding]:
        rows = tx.rows(select_holdings().where(*conditions))
        return [holding_from(row, self._retention) for row in rows]

    @look_up
    def of(self, tx: Transaction, applicant_id: str) -> list[Holding]:
        """Most recently used first."""
        return self._where(tx, holdings.c.applicant_id == applicant_id)

    @look_up
    def get(self, tx: Transaction, filing_id: str) -> Holding | None:
        return next(iter(self._where(tx, holdings.c.filing_id == filing_id)), None)

    @look_up
    def ever_shared(self, tx: Transaction) -> list[Holding]:
        """What auditors may open."""
        return self._where(tx, holdings.c.shared)

    @transaction
    def update(
        self, tx: Transaction, filing_id: str, saved: bool, shared: bool, last_activity: int
    ) -> None:
        """Only ever keeps a filing longer, so a late report from another process does no harm."""
        known = holdings.c.last_activity
        tx.run(
            update(holdings)
            .filter_by(filing_id=filing_id)
            .values(
                saved=saved or holdings.c.saved,
                shared=shared or holdings.c.shared,
                last_activity=case((known > last_activity, known), else_=last_activity),
            )
        )

    @look_up
    def expired(self, tx: Transaction, now: int) -> list[str]:
        """Filings past their time, and any that were erased but not yet forgotten."""
        lapsed = (
            and_(
                holdings.c.saved == saved,
                holdings.c.shared == shared,
                holdings.c.last_activity <= now - self._retention.lifetime(saved, shared),
            )
            for saved in (False, True)
            for shared in (False, True)
        )
        query = select(holdings.c.filing_id).join(filings, filings.c.id == holdings.c.filing_id)
        return tx.values(query.where(or_(filings.c.erased_at.is_not(None), *lapsed)))

    @transaction
    def forget(self, tx: Transaction, filing_id: str, now: int) -> None:
        """Remove every way into a filing, and the applicant's record if it was their last."""
        owner = select(applicants.c.id).join(holdings).where(holdings.c.filing_id == filing_id)
        for applicant_id in tx.values(owner.with_for_update(of=applicants)):
            caseworkers = tx.values(select(shares.c.staff_id).filter_by(filing_id=filing_id))
            tx.run(delete(holdings).filter_by(filing_id=filing_id))
            tx.revoked(filing_id)
            tx.changed(applicant_id, *caseworkers)
            remove_if_empty(tx, applicant_id)
