"""A caseworker's clients, kept up to date for one socket."""

import asyncio
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager, suppress

from app.access import ACCESS_CHANGED, REVOKED, Principal
from app.access.shares import Client
from app.filing.draft import local_day
from app.filing.patches import Operation, diff
from app.filing.refusals import Refusal
from app.filing.values import Json, iso_time
from app.live.client_rows import Freshness, client_row
from app.live.open_filing import OpenFiling
from app.live.service import Service
from app.live.summaries import Summary
from app.live.watchers import wire

# Everything is compared with the database this often, which makes a lost notice harmless.
SECONDS_BETWEEN_CHECKS = 10.0
_GATHERING_SECONDS = 0.05
_REPLAYS_A_PATCH = 25


class Caseload:
    """Sends a view at once from stored summaries, then patches, old summaries' included."""

    def __init__(
        self, service: Service, caseworker: Principal, send: Callable[[str], None], only: str = ""
    ) -> None:
        self._service = service
        self._caseworker = caseworker
        self._send = send
        self._only = only
        self._view: dict[str, Json] | None = None
        self._invitations: list[Json] = []
        self._clients: dict[str, Client] = {}
        self._applicants: set[str] = set()
        self._summaries: dict[str, Summary] = {}
        # Filings whose log did not verify, each with its length at the time.
        self._damaged: dict[str, int] = {}
        self._seqs: dict[str, int] = {}
        self._old: set[str] = set()
        self._changed: set[str] = set()
        self._to_draw: set[str] = set()
        self._list_again_at = 0.0
        self._wake = asyncio.Event()

    async def follow(self) -> None:
        """Ends only with a Refusal, once the caseworker is signed out or the database is away."""
        with self._listening():
            while True:
                self._wake.clear()
                if time.monotonic() >= self._list_again_at:
                    await self._list()
                    self._publish()
                changed, self._changed = self._changed, set()
                for filing_id in [*changed, *list(self._old - changed)[:_REPLAYS_A_PATCH]]:
                    await self._summarise(filing_id)
                self._publish()
                if not self._old:
                    with suppress(TimeoutError):
                        async with asyncio.timeout(self._list_again_at - time.monotonic()):
                            await self._wake.wait()
                await asyncio.sleep(_GATHERING_SECONDS)

    @contextmanager
    def _listening(self) -> Iterator[None]:
        service = self._service
        with ExitStack() as leaving:
            for topic in (ACCESS_CHANGED, REVOKED, "erased"):
                leaving.callback(service.store.notices.subscribe(topic, self._access_changed))
            leaving.callback(service.store.notices.subscribe("appended", self._written))
            service.filings.listeners.append(self._filing_changed)
            leaving.callback(service.filings.listeners.remove, self._filing_changed)
            service.presence.listeners.append(self._viewers_changed)
            leaving.callback(service.presence.listeners.remove, self._viewers_changed)
            yield

    def _access_changed(self, key: str) -> None:
        mine = key in (self._caseworker.id, self._caseworker.device)
        if mine or key in self._clients or key in self._applicants:
            self._list_again_at = 0
            self._wake.set()

    def _filing_changed(self, filing: OpenFiling) -> None:
        self._written(filing.id)

    def _written(self, filing_id: str) -> None:
        if filing_id in self._clients:
            self._changed.add(filing_id)
            self._wake.set()

    def _viewers_changed(self, filing_id: str) -> None:
        if filing_id in self._clients:
            self._to_draw.add(filing_id)
            self._wake.set()

    async def _list(self) -> None:
        service, me = self._service, self._caseworker
        self._list_again_at = time.monotonic() + SECONDS_BETWEEN_CHECKS
        if not await service.access.is_current(me, service.clock()):
            raise Refusal("SIGNED_OUT")
        listed = await service.access.shares.caseload(me.id, self._only)
        self._to_draw.update(self._clients)
        # From here on their changes are heard, so none can fall between the reads below.
        self._clients = {client.holding.filing_id: client for client in listed}
        self._applicants = {client.holding.applicant_id for client in listed}
        self._to_draw.update(self._clients)
        known = {key: each for key, each in self._summaries.items() if key in self._clients}
        unknown = self._clients.keys() - known.keys() - self._old
        self._summaries = known | await service.summaries.stored(unknown)
        self._seqs = await service.store.latest_seqs(self._clients)
        self._old = {filing_id for filing_id in self._clients if self._is_old(filing_id)}
        self._invitations = [
            {"id": each.id, "label": each.label, "expiresAt": iso_time(each.expires_at)}
            for each in await service.access.invitations.waiting(me.id, service.clock())
        ]

    def _is_old(self, filing_id: str) -> bool:
        """Also drops a summary that the log has left behind, rather than show it."""
        summary, now = self._summaries.get(filing_id), self._service.clock()
        seq = self._seqs.get(filing_id, 0)
        if summary is None:
            return self._damaged.get(filing_id) != seq
        if filing_id in self._changed and self._view is not None:
            return False
        if summary.is_behind(seq, now):
            del self._summaries[filing_id]
            return True
        return summary.day != local_day(now, summary.time_zone)

    async def _summarise(self, filing_id: str) -> None:
        self._old.discard(filing_id)
        self._to_draw.add(filing_id)
        self._damaged.pop(filing_id, None)
        try:
            self._summaries[filing_id] = await self._service.summaries.current(filing_id)
        except Refusal as refusal:
            if refusal.code == "UNAVAILABLE":
                raise
            self._summaries.pop(filing_id, None)
            if refusal.code == "HISTORY_DAMAGED":
                self._damaged[filing_id] = self._seqs.get(filing_id, 0)
        await asyncio.sleep(0)

    def _freshness(self, filing_id: str) -> Freshness:
        if filing_id in self._summaries:
            return "checking" if filing_id in self._old else "current"
        return "damaged" if filing_id in self._damaged else "unknown"

    def _redrawn(self, rows: dict[str, Json], filing_ids: Iterable[str]) -> dict[str, Json]:
        service, rows = self._service, dict(rows)
        for filing_id in filing_ids:
            if client := self._clients.get(filing_id):
                summary = self._summaries.get(filing_id)
                current = service.library.current_digest(client.holding.form_id)
                row = client_row(
                    client,
                    summary and summary.under(current),
                    self._freshness(filing_id),
                    service.presence.of(filing_id),
                    service.access.retention,
                    service.clock(),
                )
                if row != rows.get(filing_id):
                    rows[filing_id] = row
            else:
                rows.pop(filing_id, None)
        return rows

    def _publish(self) -> None:
        before, to_draw, self._to_draw = self._view, self._to_draw, set()
        clients = self._redrawn(before["clients"] if before else {}, to_draw)
        self._view = {"clients": clients, "invitations": self._invitations}
        if before is None:
            return self._send(wire({"type": "view", "view": self._view}))
        operations: list[Operation] = []
        for name, part in self._view.items():
            if part != before[name]:
                diff(f"/{name}", before[name], part, operations)
        if operations:
            self._send(wire({"type": "patch", "ops": operations}))
        return None
