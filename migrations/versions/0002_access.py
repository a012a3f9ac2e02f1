"""Access: applicants and their devices, staff, passkeys, codes, shares and readings."""

from typing import Any

from alembic import op
from sqlalchemy import BigInteger, Boolean, Column, ForeignKey, Integer, LargeBinary, Text

revision = "0002"
down_revision = "0001"

APPLICANT, FILING, STAFF = "applicants.id", "holdings.filing_id", "staff.id"


def column(name: str, kind: Any, *constraints: Any, **options: Any) -> Column[Any]:
    return Column(name, kind, *constraints, **{"nullable": False, **options})


def link(name: str, target: str, **options: Any) -> Column[Any]:
    options = {"index": not options.get("primary_key"), **options}
    return column(name, Text, ForeignKey(target, ondelete="CASCADE"), **options)


def upgrade() -> None:
    op.create_table(
        "staff",
        column("id", Text, primary_key=True),
        column("name", LargeBinary),
        column("role", Text),
        column("created_at", BigInteger),
        Column("removed_at", BigInteger),
    )
    op.create_table(
        "staff_sessions",
        column("id", Text, primary_key=True),
        link("staff_id", STAFF),
        column("token", LargeBinary, unique=True),
        column("expires_at", BigInteger),
        Column("locked_for_filing", Text),
        Column("locked_for_device", Text),
    )
    op.create_table(
        "applicants",
        column("id", Text, primary_key=True),
        column("created_at", BigInteger),
    )
    op.create_table(
        "applicant_keys",
        column("applicant_id", Text, primary_key=True),
        column("wrapped", LargeBinary),
    )
    op.create_table(
        "applicant_blobs",
        link("applicant_id", APPLICANT, primary_key=True),
        column("name", Text, primary_key=True),
        column("data", LargeBinary),
    )
    op.create_table(
        "devices",
        column("id", Text, primary_key=True),
        link("applicant_id", APPLICANT),
        Column("token", LargeBinary, unique=True),
        column("label", LargeBinary),
        column("way", Text),
        Column("only_filing", Text),
        Column("admitted_by", Text, ForeignKey(STAFF)),
        column("created_at", BigInteger),
        column("seen_at", BigInteger),
        column("told_until", BigInteger),
        Column("agent_at", BigInteger),
        Column("expires_at", BigInteger),
    )
    op.create_table(
        "holdings",
        column("filing_id", Text, primary_key=True),
        column("applicant_id", Text, ForeignKey(APPLICANT), index=True),
        column("saved", Boolean),
        column("shared", Boolean),
        column("last_activity", BigInteger),
    )
    op.create_table(
        "agent_grants",
        column("id", Text, primary_key=True),
        link("filing_id", FILING),
        Column("token", LargeBinary, unique=True),
        column("name", LargeBinary),
        column("created_at", BigInteger),
        column("expires_at", BigInteger),
        Column("seen_at", BigInteger),
    )
    op.create_table(
        "passkeys",
        column("id", Text, primary_key=True),
        link("applicant_id", APPLICANT, nullable=True),
        link("staff_id", STAFF, nullable=True),
        column("credential_id", LargeBinary, unique=True),
        column("public_key", LargeBinary),
        column("sign_count", BigInteger),
        column("label", LargeBinary),
        Column("admitted_by", Text, ForeignKey(STAFF)),
        column("created_at", BigInteger),
        Column("used_at", BigInteger),
    )
    op.create_table(
        "passkey_challenges",
        column("fingerprint", LargeBinary, primary_key=True),
        column("expires_at", BigInteger),
    )
    op.create_table(
        "codes",
        column("id", Text, primary_key=True),
        column("kind", Text),
        column("fingerprint", LargeBinary, unique=True),
        link("applicant_id", APPLICANT, nullable=True),
        link("device_id", "devices.id", nullable=True),
        link("filing_id", FILING, nullable=True),
        link("staff_id", STAFF, nullable=True),
        column("label", LargeBinary),
        Column("admitted_by", Text, ForeignKey(STAFF)),
        column("created_at", BigInteger),
        Column("expires_at", BigInteger),
    )
    op.create_table(
        "pairing_claims",
        link("code_id", "codes.id", primary_key=True),
        column("token", LargeBinary, unique=True),
        column("label", LargeBinary),
        column("check_number", Integer),
        column("state", Text),
    )
    op.create_table(
        "shares",
        link("filing_id", FILING, primary_key=True),
        link("staff_id", STAFF, primary_key=True, index=True),
        column("label", LargeBinary),
        column("created_at", BigInteger),
    )
    op.create_table(
        "handoffs",
        column("id", Text, primary_key=True),
        link("filing_id", FILING),
        link("from_id", STAFF),
        link("to_id", STAFF),
        column("created_at", BigInteger),
    )
    op.create_table(
        "readings",
        column("id", Text, primary_key=True),
        link("filing_id", FILING),
        link("staff_id", STAFF),
        column("kind", Text),
        column("detail", LargeBinary),
        column("at", BigInteger),
    )
    op.create_table(
        "attempts",
        column("client", LargeBinary, primary_key=True),
        column("expires_at", BigInteger, primary_key=True),
        column("count", Integer),
    )
