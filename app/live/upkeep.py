"""What happens without anyone asking: lapses, erasure, lost notices and revoked access."""

import asyncio
import logging
from collections.abc import Awaitable, Callable

from app.access import REVOKED, Access
from app.filing.actors import SYSTEM
from app.filing.ledger import Ledger
from app.filing.readiness import is_outdated
from app.filing.refusals import Refusal
from app.filing.upgrading import upgrade_if_unaffected
from app.live.clock import Clock
from app.live.filings import Filings
from app.live.library import Library
from app.live.open_filing import OpenFiling
from app.live.watchers import Watcher
from app.log import Store, StoreUnavailable

ROUND_SECONDS = 5
_ROUNDS_BETWEEN_SWEEPS = 12

logger = logging.getLogger("ombuds")


class Upkeep:
    def __init__(
        self, store: Store, access: Access, library: Library, filings: Filings, clock: Clock
    ) -> None:
        self._library = library
        self._store = store
        self._access = access
        self._filings = filings
        self._clock = clock
        store.notices.subscribe(REVOKED, self._revoked)
        store.notices.subscribe("resumed", self._resumed)

    async def run(self) -> None:
        while True:
            await _guarded(self.erase_expired)
            for _ in range(_ROUNDS_BETWEEN_SWEEPS):
                await asyncio.sleep(ROUND_SECONDS)
                await _guarded(self.look_after_open_filings)
            await _guarded(self.review_open_filings)
            await _guarded(self.see_newer_forms)

    async def erase_expired(self) -> None:
        await self._filings.record_holdings()
        now, expires_at = self._clock(), self._access.retention.expires_at

        def is_expired(ledger: Ledger) -> bool:
            return expires_at(ledger.saved, ledger.shared, ledger.last_activity) <= now

        for filing_id in await self._access.holdings.expired(now):
            await self._filings.erase_if(filing_id, is_expired)
        await self._access.sweep(now)

    async def look_after_open_filings(self) -> None:
        followed = self._followed()
        latest = {}
        if self._store.shared and followed:
            latest = await self._store.latest_seqs([filing.id for filing in followed])
        for filing in followed:
            if latest.get(filing.id, 0) > filing.case.ledger.seq:
                filing.fall_behind()
            if filing.is_behind or filing.is_due(self._clock()):
                self._filings.in_background(filing.refresh())
            for watcher in list(filing.watchers.everyone):
                expires_at = watcher.principal.expires_at
                if expires_at is not None and expires_at <= self._clock():
                    await self._check_access(filing, watcher)
            await asyncio.sleep(0)

    async def see_newer_forms(self) -> None:
        """And blanks that were installed since a filing was opened."""
        for form in self._library.offered:
            await self._library.look_for_newer(form.id)
        for filing in self._followed():
            await self._filings.review_host(filing)
            present = any(w.principal.role == "applicant" for w in filing.watchers.everyone)
            if present and is_outdated(filing.case, filing.host):
                await _guarded(filing.submit, SYSTEM, upgrade_if_unaffected)
            await asyncio.sleep(0)

    async def review_open_filings(self) -> None:
        """Make good any notice of revoked access that was lost."""
        for filing in self._followed():
            for watcher in list(filing.watchers.everyone):
                await self._check_access(filing, watcher)
            await asyncio.sleep(0)

    def _followed(self) -> list[OpenFiling]:
        in_memory = list(self._filings.in_memory.values())
        return [filing for filing in in_memory if filing.watchers.everyone or filing.is_awaited]

    def _resumed(self, _: str) -> None:
        for chore in (self.review_open_filings, self.look_after_open_filings):
            self._filings.in_background(_guarded(chore))

    def _revoked(self, key: str) -> None:
        for filing in self._followed():
            for watcher in filing.watchers.everyone:
                if key in (filing.id, watcher.principal.id, watcher.principal.device):
                    self._filings.in_background(_guarded(self._check_access, filing, watcher))

    async def _check_access(self, filing: OpenFiling, watcher: Watcher) -> None:
        if not await self._access.may_open(watcher.principal, filing.id, self._clock()):
            filing.watchers.remove(watcher)
            watcher.close("SIGNED_OUT")


async def _guarded(chore: Callable[..., Awaitable[None]], *arguments: object) -> None:
    """A chore that fails is done again on a later round."""
    try:
        await chore(*arguments)
    except (Refusal, StoreUnavailable):
        logger.warning("upkeep is waiting for the database")
    except Exception:
        logger.exception("upkeep failed")
