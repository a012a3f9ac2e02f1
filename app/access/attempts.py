"""Counts each client's tries in the database, so that more processes do not mean more guesses."""

from sqlalchemy import update

from app.access.durations import MINUTE
from app.access.errors import AccessError
from app.access.tables import attempts
from app.access.tokens import fingerprint
from app.access.transactions import Records, Transaction, transaction

WINDOW = 10 * MINUTE
# A try that succeeds is given back, so a clinic on one address spends only its mistakes.
MAX_FAILED_TRIES = 60


def _key(client: str, now: int) -> dict[str, bytes | int]:
    window_ends = now - now % WINDOW + WINDOW
    return {"client": fingerprint(f"{window_ends} {client}"), "expires_at": window_ends}


class Attempts(Records):
    @transaction
    def spend(self, tx: Transaction, client: str, now: int) -> None:
        """Commits before the try is made, so that tries made side by side all count."""
        counting = tx.upsert(attempts, _key(client, now) | {"count": 1}, count=attempts.c.count + 1)
        (count,) = tx.values(counting.returning(attempts.c.count))
        if count > MAX_FAILED_TRIES:
            raise AccessError("TOO_MANY_TRIES", count=-((now % WINDOW - WINDOW) // MINUTE))


def give_back(tx: Transaction, client: str, now: int) -> None:
    tx.run(update(attempts).filter_by(**_key(client, now)).values(count=attempts.c.count - 1))
