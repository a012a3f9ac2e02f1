"""A filing at any point of its history."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterable
from typing import NamedTuple

from app.filing.actors import Role
from app.filing.case import Case
from app.filing.events import Record
from app.filing.evolve import evolve
from app.filing.history import tell
from app.filing.ledger import Ledger
from app.filing.refusals import Refusal
from app.filing.sight import Sight
from app.filing.values import Json
from app.forms import Form
from app.live.event_index import EventIndex
from app.live.library import Library
from app.live.replay import refusing_log_faults, replay_new
from app.log import FilingLog, Store

_CHECKPOINT_EVERY = 100
_SECONDS_BETWEEN_YIELDS = 0.003


class Moment(NamedTuple):
    record: Record
    at: int

    def after(self, before: Ledger) -> Ledger:
        return evolve(before, self.record, self.at)


class Timeline:
    """Holds every event, and a ledger now and then from which the others are soon reached."""

    def __init__(self, filing_id: str, store: Store, library: Library) -> None:
        self._filing_id = filing_id
        self._store = store
        self._library = library
        self._turn = asyncio.Lock()
        self._log: FilingLog | None = None
        self._start_over()

    def _start_over(self) -> None:
        # The event with a given seq is at that number less one.
        self.moments: list[Moment] = []
        self.latest = Ledger()
        self._checkpoints = [self.latest]
        self.index = EventIndex()

    async def catch_up(self) -> None:
        async with self._turn:
            if self._log is None or self._log.seq != self.latest.seq:
                self._start_over()
                with refusing_log_faults():
                    self._log = await self._store.open_filing(self._filing_id)
            await replay_new(self._log, self.latest, self._add)

    def _add(self, record: Record, at: int, ledger: Ledger) -> None:
        self.moments.append(Moment(record, at))
        self.index.add(self.latest, record, ledger)
        self.latest = ledger
        if ledger.seq % _CHECKPOINT_EVERY == 0:
            self._checkpoints.append(ledger)

    def ledger_at(self, seq: int) -> Ledger:
        ledger = self._checkpoints[seq // _CHECKPOINT_EVERY]
        for moment in self.moments[ledger.seq : seq]:
            ledger = moment.after(ledger)
        return ledger

    async def case_at(self, seq: int) -> Case:
        """Under the form version and the date of that time."""
        if not 1 <= seq <= self.latest.seq:
            raise Refusal("BAD_REQUEST", "number", name="at", lowest=1, highest=self.latest.seq)
        ledger = self.ledger_at(seq)
        form = await self._library.version(ledger.form_id, ledger.form_digest)
        return Case.of(form, ledger, self.moments[seq - 1].record.day)

    async def entries(self, first: int, last: int, role: Role, language: str) -> list[Json]:
        """The events from `first` to `last` in plain words, oldest first."""
        return [
            tell(before, *moment, Sight.of(form, role), language)
            async for before, moment, form in self.walk(range(first, last + 1))
        ]

    async def walk(self, seqs: Iterable[int]) -> AsyncIterator[tuple[Ledger, Moment, Form]]:
        """Each of these events, with the ledger before it and the form version after it."""
        after, resumed = self._checkpoints[0], time.perf_counter()
        for seq in seqs:
            before = after if after.seq == seq - 1 else self.ledger_at(seq - 1)
            moment = self.moments[seq - 1]
            after = moment.after(before)
            yield before, moment, await self._library.version(after.form_id, after.form_digest)
            if time.perf_counter() - resumed > _SECONDS_BETWEEN_YIELDS:
                await asyncio.sleep(0)
                resumed = time.perf_counter()
