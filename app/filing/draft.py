"""The events that one command gives rise to, gathered before any of them is stored."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import date, datetime
from functools import lru_cache
from zoneinfo import ZoneInfo

from app.filing.actors import Actor
from app.filing.case import Case
from app.filing.events import Event, Record
from app.filing.evolve import evolve
from app.filing.host import Host
from app.filing.values import Changes
from app.forms import Evaluation, Form

# Leaves room to order the rows that one event adds.
_ROWS_PER_EVENT = 10_000


def local_day(at: int, time_zone: str) -> date:
    return _local_day(at // 1000, time_zone)


@lru_cache(maxsize=256)
def _local_day(second: int, time_zone: str) -> date:
    return datetime.fromtimestamp(second, ZoneInfo(time_zone)).date()


class Draft:
    """`case` already shows the effect of `records`. Dropping a draft changes nothing."""

    __slots__ = ("_rows_made", "actor", "case", "host", "now", "records", "touched")

    def __init__(self, case: Case, host: Host, actor: Actor, now: int) -> None:
        self.host = host
        self.actor = actor
        self.now = now
        self.records: list[Record] = []
        self.touched: set[str] = set()
        self._rows_made = 0
        today = local_day(now, case.ledger.time_zone)
        self.case = (
            case if today == case.today else case.following(case.ledger, today, self.touched)
        )

    @property
    def next_seq(self) -> int:
        return self.case.ledger.seq + 1

    def emit(self, event: Event, by: Actor | None = None, ahead: Evaluation | None = None) -> None:
        case = self.case
        record = Record(1, event, by or self.actor, case.today)
        ledger = evolve(case.ledger, record, self.now)
        self.case = case.following(ledger, case.today, self.touched, ahead)
        self.records.append(record)

    def emit_under(self, form: Form, event: Event, by: Actor | None = None) -> None:
        """For the event that moves the filing to another version of its form."""
        case = self.case
        record = Record(1, event, by or self.actor, case.today)
        self.case = Case.of(form, evolve(case.ledger, record, self.now), case.today)
        self.touched.update(case.paths(), self.case.paths())
        self.records.append(record)

    @contextmanager
    def attempt(self) -> Iterator[None]:
        """Forget what was emitted inside, if it ends in an error."""
        case, count = self.case, len(self.records)
        try:
            yield
        except Exception:
            self.case = case
            del self.records[count:]
            raise

    @contextmanager
    def acting_as(self, actor: Actor) -> Iterator[None]:
        own, self.actor = self.actor, actor
        try:
            yield
        finally:
            self.actor = own

    def new_row(self, group: str) -> tuple[str, Changes]:
        """The path of a row that would come last in `group`, and the entries that create it."""
        row = f"{group}[{self._new_row_id()}]"
        order = self.next_seq * _ROWS_PER_EVENT + self._rows_made
        case = self.case
        starting = case.form.initial_answers(case.today, self._new_row_id, row, case.pending)
        return row, {**starting, row: order}

    def _new_row_id(self) -> str:
        self._rows_made += 1
        return f"r{self.next_seq}x{self._rows_made}"
