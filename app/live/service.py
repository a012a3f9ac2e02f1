"""Wires the parts of a running Ombuds together."""

import asyncio
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from pathlib import Path

from app.access import Access, Retention
from app.filing.profile import DEFAULT_MATCH_THRESHOLD
from app.forms import Form
from app.live.clock import Clock, system_clock
from app.live.desk import Desk
from app.live.filings import Filings
from app.live.library import Library
from app.live.limits import LOCAL_LIMITS, Limits
from app.live.packets import Packets
from app.live.presence import Presence
from app.live.profiles import Profiles
from app.live.reloading import reload_on_change
from app.live.sharing import AccessNews
from app.live.summaries import Summaries
from app.live.upkeep import Upkeep
from app.log import Store


@dataclass(frozen=True)
class Settings:
    data_dir: Path
    # The origins at which people reach the forms and the vault.
    address: str
    vault_address: str
    database_url: str | None = field(default=None, repr=False)
    organisation: str | None = None
    retention: Retention = field(default_factory=Retention)
    # Folders of forms that are loaded again when their files change.
    watched_forms: tuple[Path, ...] = ()
    limits: Limits = LOCAL_LIMITS
    match_threshold: float = DEFAULT_MATCH_THRESHOLD
    cookie_prefix: str = "ombuds"


class Service:
    def __init__(self, settings: Settings, store: Store, clock: Clock) -> None:
        self.settings = settings
        self.store = store
        self.clock = clock
        self.access = Access(store, settings.retention)
        self.library = Library(store)
        self.filings = Filings(
            store,
            self.access,
            self.library,
            clock,
            settings.data_dir,
            settings.address,
            settings.match_threshold,
        )
        self.desk = Desk(self.filings, self.access, clock)
        self.packets = Packets(store, settings.data_dir, settings.organisation)
        self.profiles = Profiles(store, self.access, self.library, self.filings, clock)
        self.presence = Presence(store, clock)
        self.access_news = AccessNews(store, self.presence)
        self.summaries = Summaries(store, self.filings)
        self.upkeep = Upkeep(store, self.access, self.library, self.filings, clock)


@asynccontextmanager
async def running(
    settings: Settings, forms: Mapping[str, Form], clock: Clock = system_clock
) -> AsyncIterator[Service]:
    store = await Store.open(settings.data_dir, settings.database_url)
    try:
        service = Service(settings, store, clock)
        await service.library.publish(forms)
        chores = [asyncio.create_task(service.upkeep.run())]
        chores.append(asyncio.create_task(service.summaries.run()))
        if folders := settings.watched_forms:
            reloading = reload_on_change(folders, service.library, service.upkeep)
            chores.append(asyncio.create_task(reloading))
        try:
            yield service
        finally:
            for chore in chores:
                chore.cancel()
            await asyncio.gather(*chores, return_exceptions=True)
            await service.filings.close()
            await service.summaries.write()
    finally:
        await store.close()
