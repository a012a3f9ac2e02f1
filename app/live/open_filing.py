"""One filing held in memory, and the one path by which it changes."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple, TypeVar

import msgspec
from msgspec.structs import replace

from app.access import AccessError
from app.filing.actors import SYSTEM, Actor
from app.filing.case import Case
from app.filing.draft import Draft, local_day
from app.filing.events import Outcome, Record, encode_record
from app.filing.host import Host
from app.filing.ledger import Ledger
from app.filing.limits import MAX_EVENTS, MAX_EVENTS_TO_FINISH
from app.filing.refusals import Refusal
from app.filing.settling import lapse_overdue, next_lapse
from app.live.clock import Clock
from app.live.library import Library
from app.live.replay import refusing_log_faults, replay_new
from app.live.watchers import Watchers
from app.log import FilingLog, SeqTaken, Store

T = TypeVar("T")
_encode = msgspec.json.Encoder().encode
_MOST_COLLISIONS = 50
_FINISHING_EVENTS = ("certification.", "packet.", "spelling.", "request.", "filing.")


class Ticket(NamedTuple):
    """Identifies a command, so that sending it twice does it once."""

    id: str | int
    fingerprint: str


class Surroundings(NamedTuple):
    """What every open filing shares."""

    store: Store
    library: Library
    clock: Clock
    host_for: Callable[[str, Ledger], Awaitable[Host]]
    # Told of each durable change, with the ledger from before it.
    changed: Callable[["OpenFiling", Ledger], None]


class OpenFiling:
    case: Case
    host: Host

    def __init__(self, filing_id: str, surroundings: Surroundings) -> None:
        self.id = filing_id
        self.watchers = Watchers()
        self._around = surroundings
        self._turn = asyncio.Lock()
        self._log: FilingLog | None = None
        self._loaded = False
        # Set while the log may hold events that memory does not.
        self._behind = True
        self._outcomes: dict[tuple[str, str, str | int], tuple[str, bytes]] = {}
        self._next_change: asyncio.Future[None] | None = None

    @property
    def loaded(self) -> bool:
        return self._loaded

    @property
    def is_awaited(self) -> bool:
        return self._next_change is not None

    @property
    def is_behind(self) -> bool:
        return self._behind

    def fall_behind(self) -> None:
        self._behind = True

    def is_due(self, now: int) -> bool:
        """Whether time alone has changed something."""
        ledger = self.case.ledger
        return (next_lapse(ledger) or now + 1) <= now or (
            local_day(now, ledger.time_zone) != self.case.today
        )

    async def refresh(self) -> None:
        """Make `case` show every stored event and today's date."""
        await self.submit(SYSTEM, lambda draft: None)

    async def next_change(self) -> None:
        if self._next_change is None:
            self._next_change = asyncio.get_running_loop().create_future()
        await asyncio.shield(self._next_change)

    async def submit(
        self, actor: Actor, act: Callable[[Draft], T], ticket: Ticket | None = None
    ) -> T:
        """Store what `act` adds to a draft, tell the watchers, and only then return its result.

        `act` runs again if another process wrote first. With a ticket, a result that is a JSON
        object gains `seq`, and is what any repeat of the command returns.
        """
        async with self._turn:
            checked = False
            for _ in range(_MOST_COLLISIONS):
                if self._behind:
                    await self._catch_up()
                    checked = True
                # Another process may have acknowledged a change whose notice is still on its way.
                unsure = self._around.store.shared and not checked
                try:
                    if ticket and (first := self._first_result(actor, ticket)) is not None:
                        return first  # type: ignore[no-any-return]
                    draft = await self._new_draft(actor)
                    result = act(draft)
                    if draft.records or not unsure:
                        await self._commit(draft, result, ticket)
                        return result
                except SeqTaken:
                    pass
                except (Refusal, AccessError):
                    if not unsure or self._behind:
                        raise
                self._behind = True
        raise Refusal("UNAVAILABLE")

    def show_host(self, host: Host) -> None:
        if host != self.host:
            self.host = host
            self.watchers.publish(self.case, self.case, host, ())

    def abandon(self, refusal_code: str) -> None:
        """Drop everything held, as when the filing is erased. Its next use reads the log again."""
        self._log, self._behind = None, True
        self.watchers.close(refusal_code)
        self._wake_waiters()

    def _first_result(self, actor: Actor, ticket: Ticket) -> Any:
        known = self._outcomes.get((actor.role, actor.id, ticket.id))
        if known is None:
            return None
        if known[0] != ticket.fingerprint:
            raise Refusal("ID_REUSED")
        return msgspec.json.decode(known[1])

    async def _new_draft(self, actor: Actor) -> Draft:
        now = self._around.clock()
        draft = Draft(self.case, self.host, actor, now)
        if draft.case is self.case and (next_lapse(self.case.ledger) or now + 1) > now:
            return draft
        # What time has done is stored by itself, whatever becomes of the command.
        lapse_overdue(draft)
        await self._commit(draft, None, None)
        return Draft(self.case, self.host, actor, now)

    async def _commit(self, draft: Draft, result: Any, ticket: Ticket | None) -> None:
        records, seq = draft.records, draft.case.ledger.seq
        remembered = ticket and type(result) is dict
        if remembered:
            result["seq"] = seq
        if records:
            if seq > MAX_EVENTS:
                _check_is_finishing(draft)
            if ticket and remembered:
                outcome = Outcome(ticket.id, ticket.fingerprint, msgspec.Raw(_encode(result)))
                records[0] = replace(records[0], outcome=outcome)
            if self._log is None:
                raise SeqTaken
            entries = [(record.event.name, draft.now, encode_record(record)) for record in records]
            try:
                await self._log.append(entries)
            except BaseException:
                # Whether it was stored is not known.
                self._behind = True
                with refusing_log_faults():
                    raise
            self._remember(records[0])
        self._show(draft.case, draft.touched)

    def _remember(self, record: Record) -> None:
        if outcome := record.outcome:
            known = (outcome.fingerprint, bytes(outcome.result))
            self._outcomes[record.by.role, record.by.id, outcome.id] = known

    async def _catch_up(self) -> None:
        around = self._around
        try:
            log = self._log
            ledger = self.case.ledger if self._loaded else Ledger()
            if log is None or log.seq != ledger.seq:
                with refusing_log_faults():
                    log = await around.store.open_filing(self.id)
                ledger = Ledger()
            self._log, self._behind = log, False
            ledger = await replay_new(log, ledger, lambda record, at, after: self._remember(record))
            await self._adopt(ledger)
        except BaseException as fault:
            self._behind = True
            if isinstance(fault, Refusal) and fault.code != "UNAVAILABLE":
                self.abandon(fault.code)
            raise

    async def _adopt(self, ledger: Ledger) -> None:
        around = self._around
        if self._loaded and ledger.seq == self.case.ledger.seq:
            return
        form = await around.library.version(ledger.form_id, ledger.form_digest)
        today = local_day(around.clock(), ledger.time_zone)
        if not self._loaded:
            self.host = await around.host_for(self.id, ledger)
            self.case, self._loaded = Case.of(form, ledger, today), True
        elif form is self.case.form:
            touched: set[str] = set()
            self._show(self.case.following(ledger, today, touched), touched)
        else:
            self.host = await around.host_for(self.id, ledger)
            case = Case.of(form, ledger, today)
            self._show(case, case.paths() | self.case.paths())

    def _show(self, case: Case, touched: set[str]) -> None:
        before = self.case
        if case is not before:
            self.case = case
            self.watchers.publish(before, case, self.host, touched)
            self._around.changed(self, before.ledger)
            self._wake_waiters()

    def _wake_waiters(self) -> None:
        if self._next_change:
            self._next_change.set_result(None)
            self._next_change = None


def _check_is_finishing(draft: Draft) -> None:
    """A filing that is full can still be certified and printed."""
    names = (record.event.name for record in draft.records if record.by.role != "system")
    finishing = all(name.startswith(_FINISHING_EVENTS) for name in names)
    if not finishing or draft.case.ledger.seq > MAX_EVENTS + MAX_EVENTS_TO_FINISH:
        raise Refusal("LIMIT_REACHED", "events", limit=MAX_EVENTS)
