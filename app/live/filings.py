"""Starting, opening and erasing filings, and the bounded cache of those that are open."""

import asyncio
import secrets
from collections import OrderedDict
from collections.abc import Callable, Coroutine
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from typing import Any, Literal
from weakref import WeakValueDictionary

from msgspec.structs import replace

from app.access import ACCESS_CHANGED, REVOKED, Access, Principal
from app.filing.actors import Actor
from app.filing.events import FilingShared, encode_record
from app.filing.host import Host
from app.filing.keeping import start
from app.filing.ledger import Ledger
from app.filing.profile import Profile, decode_profile
from app.filing.refusals import Refusal
from app.forms import Form
from app.forms.pdf_mapping import pdf_mapping
from app.live.clock import Clock
from app.live.library import Library
from app.live.open_filing import OpenFiling, Surroundings
from app.live.replay import refusing_log_faults
from app.live.timeline import Timeline
from app.log import Store
from app.packet import template_path

MAX_IDLE_FILINGS = 1_000
MAX_TIMELINES = 16
# The name of an applicant's blob, and the notice that it changed, whose key is a filing's id.
PROFILE = PROFILE_CHANGED = "profile"


def actor_for(principal: Principal, channel: str) -> Actor:
    channel = "in_person" if principal.in_person else channel
    return Actor(principal.role, principal.id, principal.name, principal.device, channel)


class Filings:
    def __init__(
        self,
        store: Store,
        access: Access,
        library: Library,
        clock: Clock,
        data_dir: Path,
        address: str,
        match_threshold: float,
    ) -> None:
        self._match_threshold = match_threshold
        self._store = store
        self._access = access
        self._library = library
        self._clock = clock
        self._data_dir = data_dir
        self._address = address
        self._surroundings = Surroundings(store, library, clock, self._first_host, self._changed)
        # A filing in use must stay the only copy in this process, even once it leaves the cache.
        self.in_memory: WeakValueDictionary[str, OpenFiling] = WeakValueDictionary()
        self._recent: OrderedDict[str, OpenFiling] = OrderedDict()
        self._timelines: OrderedDict[str, Timeline] = OrderedDict()
        # Ledgers whose dates the index of holdings does not show yet.
        self._unrecorded: dict[str, Ledger] = {}
        self._tasks: set[asyncio.Task[None]] = set()
        # Told of every change to an open filing, from this process or another.
        self.listeners: list[Callable[[OpenFiling], None]] = []
        store.notices.subscribe("appended", self._written_elsewhere)
        # A filing that moves to another applicant's record is announced as a revocation.
        for topic in (PROFILE_CHANGED, REVOKED):
            store.notices.subscribe(topic, self._profile_changed)
        store.notices.subscribe("erased", self._forget)

    async def create(
        self, form_id: str, owner: str, by: Actor, time_zone: str = "UTC", language: str = "en"
    ) -> str:
        """Returns the new filing's id. `owner` is the applicant's id."""
        now, filing_id = self._clock(), secrets.token_hex(12)
        record = start(self._library.to_start(form_id), owner, by, now, time_zone, language)
        entries = [(record.event.name, now, encode_record(record))]
        holding = self._access.holdings.creation(owner, filing_id, now)
        with refusing_log_faults():
            await self._store.create_filing(filing_id, form_id, now, entries, holding)
        return filing_id

    async def create_for_client(
        self, form_id: str, caseworker: Principal, label: str, time_zone: str, language: str
    ) -> str:
        """A filing that is shared from the start, and whose applicant has no device yet."""
        now, filing_id = self._clock(), secrets.token_hex(12)
        form, by = self._library.to_start(form_id), actor_for(caseworker, "http")
        started = start(form, f"client {filing_id}", by, now, time_zone, language)
        records = started, replace(started, event=FilingShared(caseworker.name))
        entries = [(record.event.name, now, encode_record(record)) for record in records]
        share = self._access.walk_ins.creation(caseworker, filing_id, label, now)
        with refusing_log_faults():
            await self._store.create_filing(filing_id, form_id, now, entries, share)
        self._store.notices.publish(ACCESS_CHANGED, caseworker.id)
        return filing_id

    async def open(self, filing_id: str) -> OpenFiling:
        """The filing, with a `case` that may lag: `submit` and `refresh` bring it up to date."""
        filing = self.in_memory.get(filing_id)
        if filing is None:
            filing = self.in_memory[filing_id] = OpenFiling(filing_id, self._surroundings)
        if not filing.loaded:
            await filing.refresh()
        _keep_recent(self._recent, filing_id, filing, MAX_IDLE_FILINGS)
        return filing

    async def timeline(self, filing_id: str) -> Timeline:
        timeline = self._timelines.get(filing_id) or Timeline(filing_id, self._store, self._library)
        await timeline.catch_up()
        _keep_recent(self._timelines, filing_id, timeline, MAX_TIMELINES)
        return timeline

    async def erase(self, filing_id: str) -> None:
        now = self._clock()
        with refusing_log_faults():
            await self._store.erase(filing_id, now)
            await self._access.holdings.forget(filing_id, now)

    async def erase_if(self, filing_id: str, due: Callable[[Ledger], bool]) -> None:
        """Erase it if its log says so: the index of holdings may be a little behind."""
        try:
            filing = await self.open(filing_id)
            await filing.refresh()
            if not due(filing.case.ledger):
                self._unrecorded[filing_id] = filing.case.ledger
                return
        except Refusal as refusal:
            if refusal.code == "UNAVAILABLE":
                raise
        await self.erase(filing_id)

    async def record_holdings(self, *only: str) -> None:
        """Bring the index of who holds what, and until when, up to the logs."""
        for filing_id in only or list(self._unrecorded):
            if ledger := self._unrecorded.get(filing_id):
                with refusing_log_faults():
                    await self._access.holdings.update(
                        filing_id, ledger.saved, ledger.shared, ledger.last_activity
                    )
                if self._unrecorded.get(filing_id) is ledger:
                    del self._unrecorded[filing_id]

    async def review_host(self, filing: OpenFiling) -> None:
        """Notice a newer form, or a blank that was installed, since the filing was opened."""
        host = await self._host_for(filing.id, filing.case.ledger)
        filing.show_host(replace(host, profile=filing.host.profile))

    async def review_profile(self, filing: OpenFiling) -> None:
        profile = await self._profile(filing.id)
        filing.show_host(replace(filing.host, profile=profile))

    def in_background(self, work: Coroutine[Any, Any, None]) -> None:
        """For work that is tried again later anyway, so a refusal can be passed over."""

        async def run() -> None:
            with suppress(Refusal):
                await work

        task = asyncio.create_task(run())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def close(self) -> None:
        await asyncio.gather(*self._tasks, return_exceptions=True)
        with suppress(Refusal):
            await self.record_holdings()

    async def _first_host(self, filing_id: str, ledger: Ledger) -> Host:
        host, profile = await self._host_for(filing_id, ledger), await self._profile(filing_id)
        return replace(host, profile=profile)

    async def _profile(self, filing_id: str) -> Profile | None:
        with refusing_log_faults():
            return decode_profile(await self._access.blobs.for_filing(filing_id, PROFILE))

    def _profile_changed(self, filing_id: str) -> None:
        if (filing := self.in_memory.get(filing_id)) and filing.loaded:
            self.in_background(self.review_profile(filing))

    async def _host_for(self, filing_id: str, ledger: Ledger) -> Host:
        used = await self._library.version(ledger.form_id, ledger.form_digest)
        form = await self._library.current_for(used)
        between = await self._library.versions_between(used, form)
        vault_key = sha256(f"vault {ledger.applicant}".encode()).hexdigest()[:32]
        expires_at = self._access.retention.expires_at
        return Host(
            filing_id,
            form,
            expires_at,
            self._official(form),
            self._address,
            vault_key,
            between,
            match_threshold=self._match_threshold,
        )

    def _official(self, form: Form) -> Literal["ready", "missing", "none"]:
        if pdf_mapping(form) is None:
            return "none"
        return "ready" if template_path(self._data_dir, form) else "missing"

    def _changed(self, filing: OpenFiling, before: Ledger) -> None:
        ledger = filing.case.ledger
        kept_differently = (ledger.saved, ledger.shared) != (before.saved, before.shared)
        if kept_differently or ledger.last_activity != before.last_activity:
            self._unrecorded[filing.id] = ledger
        for listener in self.listeners:
            listener(filing)

    def _written_elsewhere(self, filing_id: str) -> None:
        if filing := self.in_memory.get(filing_id):
            filing.fall_behind()
            if filing.watchers.everyone or filing.is_awaited:
                self.in_background(filing.refresh())

    def _forget(self, filing_id: str) -> None:
        for held in (self._recent, self._timelines, self._unrecorded):
            held.pop(filing_id, None)
        if filing := self.in_memory.pop(filing_id, None):
            filing.abandon("ERASED")


def _keep_recent(cache: OrderedDict[str, Any], key: str, value: object, limit: int) -> None:
    cache[key] = value
    cache.move_to_end(key)
    if len(cache) > limit:
        cache.popitem(last=False)
