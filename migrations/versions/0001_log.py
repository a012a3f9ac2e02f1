"""The log: filings, their keys, events and notes, form versions and the store's own secrets."""

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, LargeBinary, Text

# A revision is the number that starts its file name: start-up compares them without Alembic.
revision = "0001"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "filings",
        Column("id", Text, primary_key=True),
        Column("form_id", Text, nullable=False),
        Column("created_at", BigInteger, nullable=False),
        Column("erased_at", BigInteger),
        Column("seq", Integer, nullable=False),
        Column("head", LargeBinary, nullable=False),
        Column("head_proof", LargeBinary, nullable=False),
    )
    if op.get_bind().dialect.name == "postgresql":
        # Room on each page lets an append move the head without touching the index.
        op.execute("ALTER TABLE filings SET (fillfactor = 50)")
    op.create_table(
        "filing_keys",
        Column("filing_id", Text, primary_key=True),
        Column("wrapped", LargeBinary, nullable=False),
    )
    op.create_table(
        "events",
        Column("filing_id", Text, primary_key=True),
        Column("seq", Integer, primary_key=True),
        Column("type", Text, nullable=False),
        Column("at", BigInteger, nullable=False),
        Column("body", LargeBinary, nullable=False),
        Column("hash", LargeBinary, nullable=False),
    )
    op.create_table(
        "filing_notes",
        Column("filing_id", Text, primary_key=True),
        Column("name", Text, primary_key=True),
        Column("body", LargeBinary, nullable=False),
    )
    op.create_table(
        "form_versions",
        Column("form_id", Text, primary_key=True),
        Column("digest", Text, primary_key=True),
        Column("position", Integer, nullable=False),
        Column("version", Text, nullable=False),
        Column("bundle", LargeBinary, nullable=False),
    )
    op.create_table(
        "store_secrets",
        Column("name", Text, primary_key=True),
        Column("sealed", LargeBinary, nullable=False),
    )
    op.create_table(
        "waiting_notices",
        Column("id", Integer, primary_key=True),
        Column("topic", Text, nullable=False),
        Column("key", Text, nullable=False),
    )
