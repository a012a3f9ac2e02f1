"""Who gets in. Secrets are fingerprints; names, labels and notes are sealed."""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Dialect,
    ForeignKey,
    Integer,
    LargeBinary,
    Table,
    Text,
    TypeDecorator,
)

from app.log.tables import metadata


class Id(TypeDecorator[str]):
    """An id may come straight from an address. One that PostgreSQL would refuse matches nothing."""

    impl = Text
    cache_ok = True

    def process_bind_param(self, value: str | None, dialect: Dialect) -> str | None:
        return value if value is None or value.isprintable() else ""


def _time(name: str, *, optional: bool = False) -> Column[Any]:
    return Column(name, BigInteger, nullable=optional)


def _link(name: str, target: str, **options: Any) -> Column[Any]:
    """A row goes with whatever it belongs to."""
    options = {"nullable": False, "index": not options.get("primary_key"), **options}
    return Column(name, Id, ForeignKey(target, ondelete="CASCADE"), **options)


def _admitted_by() -> Column[Any]:
    """The caseworker who let this device in, or the device that it came from."""
    return Column("admitted_by", Id, ForeignKey("staff.id"))


staff = Table(
    "staff",
    metadata,
    Column("id", Id, primary_key=True),
    Column("name", LargeBinary, nullable=False),
    Column("role", Text, nullable=False),
    _time("created_at"),
    _time("removed_at", optional=True),
)

staff_sessions = Table(
    "staff_sessions",
    metadata,
    Column("id", Id, primary_key=True),
    _link("staff_id", "staff.id"),
    Column("token", LargeBinary, nullable=False, unique=True),
    _time("expires_at"),
    # Set while the screen is handed to a client.
    Column("locked_for_filing", Text),
    Column("locked_for_device", Text),
)

applicants = Table(
    "applicants",
    metadata,
    Column("id", Id, primary_key=True),
    _time("created_at"),
)

# As with filings' keys, a row is overwritten at the same size and never deleted or moved.
applicant_keys = Table(
    "applicant_keys",
    metadata,
    Column("applicant_id", Id, primary_key=True),
    Column("wrapped", LargeBinary, nullable=False),
)

blobs = Table(
    "applicant_blobs",
    metadata,
    _link("applicant_id", "applicants.id", primary_key=True),
    Column("name", Text, primary_key=True),
    Column("data", LargeBinary, nullable=False),
)

# A device that signs out loses its token and keeps its row, so that history can name it.
devices = Table(
    "devices",
    metadata,
    Column("id", Id, primary_key=True),
    _link("applicant_id", "applicants.id"),
    Column("token", LargeBinary, unique=True),
    Column("label", LargeBinary, nullable=False),
    Column("way", Text, nullable=False),
    Column("only_filing", Text),
    _admitted_by(),
    _time("created_at"),
    _time("seen_at"),
    # It has been told of the devices that came in up to this time.
    _time("told_until"),
    _time("agent_at", optional=True),
    _time("expires_at", optional=True),
)

holdings = Table(
    "holdings",
    metadata,
    Column("filing_id", Id, primary_key=True),
    Column("applicant_id", Id, ForeignKey("applicants.id"), nullable=False, index=True),
    Column("saved", Boolean, nullable=False),
    Column("shared", Boolean, nullable=False),
    _time("last_activity"),
)

grants = Table(
    "agent_grants",
    metadata,
    Column("id", Id, primary_key=True),
    _link("filing_id", "holdings.filing_id"),
    Column("token", LargeBinary, unique=True),
    Column("name", LargeBinary, nullable=False),
    _time("created_at"),
    _time("expires_at"),
    _time("seen_at", optional=True),
)

passkeys = Table(
    "passkeys",
    metadata,
    Column("id", Id, primary_key=True),
    _link("applicant_id", "applicants.id", nullable=True),
    _link("staff_id", "staff.id", nullable=True),
    Column("credential_id", LargeBinary, nullable=False, unique=True),
    Column("public_key", LargeBinary, nullable=False),
    Column("sign_count", BigInteger, nullable=False),
    Column("label", LargeBinary, nullable=False),
    _admitted_by(),
    _time("created_at"),
    _time("used_at", optional=True),
)

challenges = Table(
    "passkey_challenges",
    metadata,
    Column("fingerprint", LargeBinary, primary_key=True),
    _time("expires_at"),
)

codes = Table(
    "codes",
    metadata,
    Column("id", Id, primary_key=True),
    Column("kind", Text, nullable=False),
    Column("fingerprint", LargeBinary, nullable=False, unique=True),
    _link("applicant_id", "applicants.id", nullable=True),
    _link("device_id", "devices.id", nullable=True),
    _link("filing_id", "holdings.filing_id", nullable=True),
    _link("staff_id", "staff.id", nullable=True),
    Column("label", LargeBinary, nullable=False),
    _admitted_by(),
    _time("created_at"),
    _time("expires_at", optional=True),
)

# A device that has entered a pairing code and waits for the first device's answer.
claims = Table(
    "pairing_claims",
    metadata,
    _link("code_id", "codes.id", primary_key=True),
    Column("token", LargeBinary, nullable=False, unique=True),
    Column("label", LargeBinary, nullable=False),
    Column("check_number", Integer, nullable=False),
    Column("state", Text, nullable=False),
)

shares = Table(
    "shares",
    metadata,
    _link("filing_id", "holdings.filing_id", primary_key=True),
    _link("staff_id", "staff.id", primary_key=True, index=True),
    Column("label", LargeBinary, nullable=False),
    _time("created_at"),
)

handoffs = Table(
    "handoffs",
    metadata,
    Column("id", Id, primary_key=True),
    _link("filing_id", "holdings.filing_id"),
    _link("from_id", "staff.id"),
    _link("to_id", "staff.id"),
    _time("created_at"),
)

readings = Table(
    "readings",
    metadata,
    Column("id", Id, primary_key=True),
    _link("filing_id", "holdings.filing_id"),
    _link("staff_id", "staff.id"),
    Column("kind", Text, nullable=False),
    Column("detail", LargeBinary, nullable=False),
    _time("at"),
)

attempts = Table(
    "attempts",
    metadata,
    Column("client", LargeBinary, primary_key=True),
    Column("expires_at", BigInteger, primary_key=True),
    Column("count", Integer, nullable=False),
)
