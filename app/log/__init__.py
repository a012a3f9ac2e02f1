"""The append-only log: sealed, chained bytes on SQLite or PostgreSQL. See docs/storage.md."""

from app.log.chain import Draft, Entry
from app.log.errors import (
    FilingErased,
    LogDamaged,
    LogError,
    SealBroken,
    SeqTaken,
    StartupError,
    StoreUnavailable,
    UnknownFiling,
    UnknownFormVersion,
)
from app.log.filing_log import FilingLog
from app.log.store import Store

__all__ = [
    "Draft",
    "Entry",
    "FilingErased",
    "FilingLog",
    "LogDamaged",
    "LogError",
    "SealBroken",
    "SeqTaken",
    "StartupError",
    "Store",
    "StoreUnavailable",
    "UnknownFiling",
    "UnknownFormVersion",
]
