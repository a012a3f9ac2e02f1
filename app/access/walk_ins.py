"""A caseworker working beside a client, or helping one who is locked out."""

from collections.abc import Callable

from sqlalchemy import Connection, select, update

from app.access import codes
from app.access.applicants import create_applicant
from app.access.codes import Code
from app.access.devices import add_device
from app.access.durations import HOUR
from app.access.errors import AccessError
from app.access.holdings import hold
from app.access.principal import Principal
from app.access.shares import begin_share, require_share
from app.access.tables import devices, holdings, staff_sessions
from app.access.transactions import Records, Transaction, transaction

IN_PERSON_LIFE = 2 * HOUR


def owner_of(tx: Transaction, filing_id: str) -> str:
    (owner,) = tx.values(select(holdings.c.applicant_id).filter_by(filing_id=filing_id))
    return str(owner)


def is_handed_over(tx: Transaction, filing_id: str) -> bool:
    """Whether the filing's owner has ever had a device of their own."""
    own = select(devices.c.id).filter_by(applicant_id=owner_of(tx, filing_id), only_filing=None)
    return tx.row(own.limit(1)) is not None


class WalkIns(Records):
    def creation(
        self, caseworker: Principal, filing_id: str, label: str, now: int
    ) -> Callable[[Connection], None]:
        """For `Store.create_filing(also=…)`: a shared filing whose applicant has no device yet.

        Once it is created, publish `ACCESS_CHANGED` with the caseworker's id.
        """
        caseworker.require("caseworker")

        def create(connection: Connection) -> None:
            tx = Transaction(self._store, connection)
            hold(tx, create_applicant(tx, now), filing_id, now)
            begin_share(tx, filing_id, caseworker.id, label, now)

        return create

    @transaction
    def handed_over(self, tx: Transaction, caseworker: Principal, filing_id: str) -> bool:
        require_share(tx, caseworker, filing_id)
        return is_handed_over(tx, filing_id)

    @transaction
    def handover_code(
        self, tx: Transaction, caseworker: Principal, filing_id: str, now: int
    ) -> Code:
        """Gives a filing that the caseworker started to the device that enters the code."""
        require_share(tx, caseworker, filing_id)
        if is_handed_over(tx, filing_id):
            raise AccessError("ALREADY_HANDED_OVER")
        return _replace_code(tx, "handover", caseworker, filing_id, now)

    @transaction
    def call_off(self, tx: Transaction, caseworker: Principal, filing_id: str) -> None:
        """Before erasing a filing that its client never had: no code may let them in meanwhile."""
        require_share(tx, caseworker, filing_id)
        if tx.row(select(devices.c.id).filter_by(applicant_id=owner_of(tx, filing_id)).limit(1)):
            raise AccessError("CLIENTS_OWN")
        codes.withdraw(tx, filing_id=filing_id)

    @transaction
    def reentry_code(
        self, tx: Transaction, caseworker: Principal, filing_id: str, now: int
    ) -> Code:
        """Lets one device into the record of a client who has lost every way in."""
        require_share(tx, caseworker, filing_id)
        return _replace_code(tx, "reentry", caseworker, filing_id, now)

    @transaction
    def hand_screen_over(
        self, tx: Transaction, caseworker: Principal, filing_id: str, label: str, now: int
    ) -> tuple[Principal, str]:
        """Lock the staff session, and return a device on which the client acts on this filing.

        The device ends when the session does: `Passkeys.sign_in_staff` replaces both.
        """
        require_share(tx, caseworker, filing_id)
        client, token = add_device(
            tx,
            owner_of(tx, filing_id),
            label,
            "in_person",
            now,
            admitted_by=caseworker.id,
            only_filing=filing_id,
            expires_at=now + IN_PERSON_LIFE,
        )
        unlocked = update(staff_sessions).filter_by(id=caseworker.device, locked_for_filing=None)
        if not tx.run(
            unlocked.values(
                locked_for_filing=filing_id,
                locked_for_device=client.device,
                # The lock must not lapse while the client's device is still signed in.
                expires_at=max(caseworker.expires_at or 0, now + IN_PERSON_LIFE),
            )
        ):
            raise AccessError("SIGNED_OUT")
        tx.revoked(caseworker.device)
        return client, token


def _replace_code(
    tx: Transaction, kind: codes.Kind, caseworker: Principal, filing_id: str, now: int
) -> Code:
    codes.withdraw(tx, kind=kind, filing_id=filing_id)
    links = {"filing_id": filing_id, "staff_id": caseworker.id, "admitted_by": caseworker.id}
    return codes.issue(tx, kind, now, "", **links)
