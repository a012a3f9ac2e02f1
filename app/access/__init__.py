"""Who gets in: applicants and their devices, agents' tokens, staff, and what each may open.

`now` is always passed in, as milliseconds since the epoch. `client` is the caller's address.
"""

from sqlalchemy import delete, exists, select

from app.access import tables
from app.access.admission import Admission, Arrival
from app.access.agents import Agents
from app.access.applicants import Blobs, remove_if_empty
from app.access.ceremonies import Site
from app.access.codes import Code
from app.access.devices import Devices
from app.access.durations import HOUR
from app.access.entry import Entry
from app.access.errors import AccessError
from app.access.gate import Gate
from app.access.holdings import Holding, Holdings
from app.access.pairing import Claim, Pairings
from app.access.passkeys import Passkeys
from app.access.principal import Principal
from app.access.readings import Readings
from app.access.retention import Retention
from app.access.shares import Invitations, Shares
from app.access.signing import Signing
from app.access.staff import Member, Staff
from app.access.transactions import ACCESS_CHANGED, REVOKED, Transaction, transaction
from app.access.walk_ins import WalkIns
from app.log import Store
from app.log.tables import filings

__all__ = [
    "ACCESS_CHANGED",
    "REVOKED",
    "Access",
    "AccessError",
    "Admission",
    "Arrival",
    "Claim",
    "Code",
    "Holding",
    "Member",
    "Principal",
    "Retention",
    "Site",
]


class Access(Gate):
    def __init__(self, store: Store, settings: Retention | None = None) -> None:
        super().__init__(store)
        self.retention = settings or Retention()
        self.holdings = Holdings(store, self.retention)
        self.devices = Devices(store)
        self.blobs = Blobs(store)
        self.pairings = Pairings(store)
        self.entry = Entry(store)
        self.passkeys = Passkeys(store)
        self.signing = Signing(store)
        self.agents = Agents(store)
        self.staff = Staff(store)
        self.invitations = Invitations(store)
        self.shares = Shares(store, self.retention)
        self.walk_ins = WalkIns(store)
        self.readings = Readings(store)

    @transaction
    def sweep(self, tx: Transaction, now: int) -> None:
        """Delete what has run out, and records whose first filing was never made."""
        for table in (tables.codes, tables.challenges, tables.attempts, tables.staff_sessions):
            tx.run(delete(table).where(table.c.expires_at <= now))
        # A backup leaves out temporary filings, so a restored store may lack some that are held.
        held = tables.holdings.c
        tx.run(delete(tables.holdings).where(~exists().where(filings.c.id == held.filing_id)))
        record = tables.applicants.c
        empty = record.created_at < now - HOUR, ~exists().where(held.applicant_id == record.id)
        for applicant_id in tx.values(select(record.id).where(*empty).with_for_update()):
            remove_if_empty(tx, applicant_id)
