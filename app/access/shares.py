"""Which caseworkers an applicant has let see a filing: invitations, shares and hand-offs."""

from msgspec import Struct
from sqlalchemy import delete, exists, insert, select, update

from app.access import codes, tables
from app.access.attempts import Attempts, give_back
from app.access.codes import Code
from app.access.errors import AccessError
from app.access.holdings import Holding, holding_from, require_owner, select_holdings
from app.access.principal import Principal
from app.access.retention import Retention
from app.access.staff import Member, active_member, member_from
from app.access.tables import handoffs, holdings, shares, staff
from app.access.tokens import new_id
from app.access.transactions import Records, Transaction, look_up, tidy_name, transaction
from app.log import Store


class Share(Struct, frozen=True):
    caseworker: Member
    since: int


class Client(Struct, frozen=True):
    holding: Holding
    # The caseworker's own name for the client, which the applicant is not shown.
    label: str
    since: int
    # Whether they have ever had the filing on a device of their own.
    handed_over: bool
    # The colleague to whom the caseworker has asked to hand them.
    handoff_to: str | None


class Invitation(Struct, frozen=True):
    id: str
    label: str
    created_at: int
    expires_at: int


class Handoff(Struct, frozen=True):
    id: str
    giver: Member
    taker: Member
    created_at: int


def begin_share(tx: Transaction, filing_id: str, staff_id: str, label: str, now: int) -> None:
    sealed = tx.seal(shares.c.label, tidy_name(label))
    row = {"filing_id": filing_id, "staff_id": staff_id, "label": sealed, "created_at": now}
    tx.run(tx.upsert(shares, row, label=sealed if label else shares.c.label))
    tx.run(update(holdings).filter_by(filing_id=filing_id).values(saved=True, shared=True))
    tx.changed(filing_id, staff_id)


def require_share(tx: Transaction, caseworker: Principal, filing_id: str) -> None:
    caseworker.require("caseworker")
    share = select(shares).filter_by(filing_id=filing_id, staff_id=caseworker.id)
    if not tx.row(share.with_for_update()):
        raise AccessError("NOT_FOUND")


def _end_share(tx: Transaction, filing_id: str, staff_id: str) -> str:
    """Returns the label that the share had."""
    ending = delete(shares).filter_by(filing_id=filing_id, staff_id=staff_id)
    labels = tx.values(ending.returning(shares.c.label))
    if not labels:
        raise AccessError("NOT_FOUND")
    # Whatever the caseworker set going while they had access must not outlast it.
    tx.run(delete(handoffs).filter_by(filing_id=filing_id, from_id=staff_id))
    codes.withdraw(tx, filing_id=filing_id, staff_id=staff_id)
    tx.revoked(filing_id)
    tx.changed(filing_id, staff_id)
    return tx.unseal(shares.c.label, labels[0])


def _handoffs(tx: Transaction, **matching: str) -> list[Handoff]:
    return [
        Handoff(r.id, active_member(tx, r.from_id), active_member(tx, r.to_id), r.created_at)
        for r in tx.rows(select(handoffs).filter_by(**matching).order_by(handoffs.c.created_at))
    ]


class Shares(Records):
    def __init__(self, store: Store, retention: Retention) -> None:
        super().__init__(store)
        self._retention = retention

    @look_up
    def of(self, tx: Transaction, filing_id: str) -> list[Share]:
        query = select(staff, shares.c.created_at.label("since")).join(shares)
        rows = tx.rows(query.where(shares.c.filing_id == filing_id).order_by(shares.c.created_at))
        return [Share(member_from(tx, row), row.since) for row in rows]

    @look_up
    def caseload(self, tx: Transaction, staff_id: str, only: str = "") -> list[Client]:
        owners = tables.devices.c
        handed_over = exists().where(
            owners.applicant_id == holdings.c.applicant_id, owners.only_filing.is_(None)
        )
        query = select_holdings().join(shares).add_columns(shares.c.label, shares.c.created_at)
        query = query.add_columns(handed_over.label("handed_over"))
        if only:
            query = query.where(shares.c.filing_id == only)
        asked = select(handoffs.c.filing_id, handoffs.c.to_id).filter_by(from_id=staff_id)
        takers = {row.filing_id: active_member(tx, row.to_id).name for row in tx.rows(asked)}
        return [
            Client(
                holding_from(row, self._retention),
                tx.unseal(shares.c.label, row.label),
                row.created_at,
                row.handed_over,
                takers.get(row.filing_id),
            )
            for row in tx.rows(query.where(shares.c.staff_id == staff_id))
        ]

    @look_up
    def everyone(self, tx: Transaction, /, **matching: str) -> dict[str, list[tuple[str, str]]]:
        """For each filing, its caseworkers' names, each with their label for the client."""
        names = {row.id: member_from(tx, row).name for row in tx.rows(select(staff))}
        found: dict[str, list[tuple[str, str]]] = {}
        for row in tx.rows(select(shares).filter_by(**matching).order_by(shares.c.created_at)):
            label = tx.unseal(shares.c.label, row.label)
            found.setdefault(row.filing_id, []).append((names[row.staff_id], label))
        return found

    @transaction
    def relabel(self, tx: Transaction, caseworker: Principal, filing_id: str, label: str) -> None:
        require_share(tx, caseworker, filing_id)
        share = update(shares).filter_by(filing_id=filing_id, staff_id=caseworker.id)
        tx.run(share.values(label=tx.seal(shares.c.label, tidy_name(label))))
        tx.changed(caseworker.id)

    @transaction
    def end(self, tx: Transaction, principal: Principal, filing_id: str, staff_id: str) -> Member:
        """The applicant revokes a share, or its caseworker gives it up."""
        if principal.id != staff_id:
            require_owner(tx, principal, filing_id)
        _end_share(tx, filing_id, staff_id)
        return active_member(tx, staff_id)

    @transaction
    def propose_handoff(
        self, tx: Transaction, caseworker: Principal, filing_id: str, colleague_id: str, now: int
    ) -> Handoff:
        """The colleague sees nothing until the applicant agrees."""
        require_share(tx, caseworker, filing_id)
        if colleague_id == caseworker.id or active_member(tx, colleague_id).role != "caseworker":
            raise AccessError("NOT_FOUND")
        mine = {"filing_id": filing_id, "from_id": caseworker.id}
        tx.run(delete(handoffs).filter_by(**mine))
        tx.run(insert(handoffs).values(id=new_id(), to_id=colleague_id, created_at=now, **mine))
        tx.changed(filing_id, caseworker.id)
        return _handoffs(tx, **mine)[0]

    @transaction
    def withdraw_handoff(self, tx: Transaction, caseworker: Principal, filing_id: str) -> None:
        require_share(tx, caseworker, filing_id)
        tx.run(delete(handoffs).filter_by(filing_id=filing_id, from_id=caseworker.id))
        tx.changed(filing_id, caseworker.id)

    @look_up
    def handoffs(self, tx: Transaction, filing_id: str) -> list[Handoff]:
        """Those that wait for the applicant's answer."""
        return _handoffs(tx, filing_id=filing_id)

    @transaction
    def answer_handoff(
        self,
        tx: Transaction,
        applicant: Principal,
        filing_id: str,
        handoff_id: str,
        agreed: bool,
        now: int,
    ) -> Handoff:
        require_owner(tx, applicant, filing_id)
        handoff = next(iter(_handoffs(tx, id=handoff_id, filing_id=filing_id)), None)
        if handoff is None:
            raise AccessError("NOT_FOUND")
        tx.run(delete(handoffs).filter_by(id=handoff_id))
        tx.changed(filing_id, handoff.giver.id)
        if agreed:
            label = _end_share(tx, filing_id, handoff.giver.id)
            begin_share(tx, filing_id, handoff.taker.id, label, now)
        return handoff


class Invitations(Records):
    """A caseworker's link, which one applicant can accept for one filing."""

    @transaction
    def create(self, tx: Transaction, caseworker: Principal, label: str, now: int) -> Code:
        caseworker.require("caseworker")
        tx.changed(caseworker.id)
        return codes.issue(tx, "invitation", now, label, staff_id=caseworker.id)

    @look_up
    def waiting(self, tx: Transaction, staff_id: str, now: int) -> list[Invitation]:
        table = tables.codes
        query = select(table).filter_by(kind="invitation", staff_id=staff_id)
        return [
            Invitation(row.id, tx.unseal(table.c.label, row.label), row.created_at, row.expires_at)
            for row in tx.rows(query.where(codes.unexpired(now)).order_by(table.c.created_at))
        ]

    @transaction
    def withdraw(self, tx: Transaction, caseworker: Principal, invitation_id: str) -> None:
        if not codes.withdraw(tx, id=invitation_id, kind="invitation", staff_id=caseworker.id):
            raise AccessError("NOT_FOUND")
        tx.changed(caseworker.id)

    async def sender(self, code: str, client: str, now: int) -> Member:
        """Spends nothing, so the applicant can read the terms first."""
        await Attempts(self._store).spend(client, now)
        return await self._sender(code, client, now)

    async def accept(
        self, applicant: Principal, filing_id: str, code: str, client: str, now: int
    ) -> Member:
        await Attempts(self._store).spend(client, now)
        return await self._accept(applicant, filing_id, code, client, now)

    @transaction
    def _sender(self, tx: Transaction, code: str, client: str, now: int) -> Member:
        invitation = codes.find(tx, code, now, "invitation")
        give_back(tx, client, now)
        return active_member(tx, invitation.staff_id)

    @transaction
    def _accept(
        self,
        tx: Transaction,
        applicant: Principal,
        filing_id: str,
        code: str,
        client: str,
        now: int,
    ) -> Member:
        require_owner(tx, applicant, filing_id)
        invitation = codes.find(tx, code, now, "invitation")
        give_back(tx, client, now)
        codes.withdraw(tx, id=invitation.id)
        label = tx.unseal(tables.codes.c.label, invitation.label)
        begin_share(tx, filing_id, invitation.staff_id, label, now)
        return active_member(tx, invitation.staff_id)
