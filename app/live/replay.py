"""Reading a filing's log back into ledgers."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import msgspec

from app.filing.events import Record, decode_record
from app.filing.evolve import evolve
from app.filing.ledger import Ledger
from app.filing.refusals import Refusal
from app.log import FilingErased, FilingLog, LogDamaged, StoreUnavailable, UnknownFiling

_EVENTS_BETWEEN_YIELDS = 500


@contextmanager
def refusing_log_faults() -> Iterator[None]:
    try:
        yield
    except UnknownFiling:
        raise Refusal("NOT_FOUND", "filing") from None
    except FilingErased:
        raise Refusal("ERASED") from None
    except LogDamaged:
        raise Refusal("HISTORY_DAMAGED") from None
    except StoreUnavailable:
        raise Refusal("UNAVAILABLE") from None


async def replay_new(
    log: FilingLog, ledger: Ledger, each: Callable[[Record, int, Ledger], None]
) -> Ledger:
    """The ledger after the log's unread events. `each` gets every event and the ledger after it."""
    with refusing_log_faults():
        entries = await log.read_new()
    for entry in entries:
        try:
            record = decode_record(entry.payload)
            ledger = evolve(ledger, record, entry.at)
        except (msgspec.DecodeError, KeyError):
            raise Refusal("HISTORY_DAMAGED") from None
        each(record, entry.at, ledger)
        if ledger.seq % _EVENTS_BETWEEN_YIELDS == 0:
            await asyncio.sleep(0)
    return ledger
