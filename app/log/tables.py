"""The log's tables. Other packages add theirs to `metadata`."""

from sqlalchemy import BigInteger, Column, Integer, LargeBinary, MetaData, Table, Text

metadata = MetaData()

filings = Table(
    "filings",
    metadata,
    Column("id", Text, primary_key=True),
    Column("form_id", Text, nullable=False),
    Column("created_at", BigInteger, nullable=False),
    Column("erased_at", BigInteger),
    # Where the log ends. Appends compare and set it, and the proof exposes a shortened log.
    Column("seq", Integer, nullable=False),
    Column("head", LargeBinary, nullable=False),
    Column("head_proof", LargeBinary, nullable=False),
)

# Rows here are only added or overwritten at the same size. Deleting or resizing one would let
# SQLite move its neighbours between pages, leaving copies of keys that erasure cannot reach.
filing_keys = Table(
    "filing_keys",
    metadata,
    Column("filing_id", Text, primary_key=True),
    Column("wrapped", LargeBinary, nullable=False),
)

events = Table(
    "events",
    metadata,
    Column("filing_id", Text, primary_key=True),
    Column("seq", Integer, primary_key=True),
    Column("type", Text, nullable=False),
    Column("at", BigInteger, nullable=False),
    Column("body", LargeBinary, nullable=False),
    Column("hash", LargeBinary, nullable=False),
)

filing_notes = Table(
    "filing_notes",
    metadata,
    Column("filing_id", Text, primary_key=True),
    Column("name", Text, primary_key=True),
    Column("body", LargeBinary, nullable=False),
)

form_versions = Table(
    "form_versions",
    metadata,
    Column("form_id", Text, primary_key=True),
    Column("digest", Text, primary_key=True),
    Column("position", Integer, nullable=False),
    Column("version", Text, nullable=False),
    Column("bundle", LargeBinary, nullable=False),
)

store_secrets = Table(
    "store_secrets",
    metadata,
    Column("name", Text, primary_key=True),
    Column("sealed", LargeBinary, nullable=False),
)

# SQLite has no NOTIFY, so commands leave their notices here for the server.
waiting_notices = Table(
    "waiting_notices",
    metadata,
    Column("id", Integer, primary_key=True),
    Column("topic", Text, nullable=False),
    Column("key", Text, nullable=False),
)
