"""A few facts about each shared filing, kept beside its log so that lists need no replay.

A summary names the event and the day that it describes, so a reader can always tell an old one.
"""

import asyncio
from collections.abc import Collection
from contextlib import suppress
from datetime import date
from functools import lru_cache
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from app.filing import readiness
from app.filing.case import Case
from app.filing.host import Host
from app.filing.settling import next_lapse
from app.forms import Form
from app.forms.guidance import Adviser
from app.live.filings import Filings
from app.live.open_filing import OpenFiling
from app.log import FilingErased, LogDamaged, Store, StoreUnavailable

# A change to `Summary` needs a new name, so that older notes are passed over.
NOTE = "summary 2"
_SECONDS_BETWEEN_WRITES = 5
_NAME_CONCEPTS = ("https://schema.org/givenName", "https://schema.org/familyName")
_LONGEST_NAME = 120

Stage = Literal["filling", "ready", "certified", "packet", "outdated"]


class Deadline(Struct, frozen=True):
    day: date
    # False for a day that is only advised, or that a missing answer may still move.
    firm: bool


class Summary(Struct, frozen=True):
    seq: int
    day: date
    time_zone: str
    # When something in it next runs out of time.
    lapses_at: int | None
    name: str
    stage: Stage
    answered: int
    total: int
    waiting: int
    conflicts: int
    # Questions on which the applicant wrote the last comment, since they last certified.
    replies: int
    deadline: Deadline | None
    last_activity: int
    form_digest: str

    def under(self, current_digest: str | None) -> "Summary":
        """A newer form holds up a filing that would otherwise be ready for its packet."""
        is_held = current_digest not in (None, self.form_digest)
        is_near_the_end = self.stage in ("ready", "certified")
        return replace(self, stage="outdated") if is_held and is_near_the_end else self

    def is_behind(self, seq: int, now: int) -> bool:
        """Whether the log has grown since, or is due to."""
        return self.seq < seq or (self.lapses_at is not None and self.lapses_at <= now)


def summarise(case: Case, host: Host) -> Summary:
    ledger, sections = case.ledger, case.committed.sections.values()
    settled = ledger.certification.seq if ledger.certification else 0
    last_to_write = {each.path: each.by.role for each in ledger.comments if each.seq > settled}
    return Summary(
        ledger.seq,
        case.today,
        ledger.time_zone,
        next_lapse(ledger),
        applicant_name(case),
        _stage(case, host),
        sum(section.answered for section in sections),
        sum(section.total for section in sections),
        len(ledger.proposals),
        sum(conflict.severity == "error" for conflict in case.pending.conflicts),
        sum(role == "applicant" for role in last_to_write.values()),
        _deadline(case),
        ledger.last_activity,
        case.form.digest,
    )


def applicant_name(case: Case) -> str:
    """From the answers that the form's ontology calls the given and the family name."""
    nodes = (case.committed.nodes.get(path) for path in _name_paths(case.form))
    parts = (node.value for node in nodes if node and node.relevant)
    return " ".join(part for part in parts if isinstance(part, str))[:_LONGEST_NAME]


@lru_cache(maxsize=64)
def _name_paths(form: Form) -> list[str]:
    first: dict[str, str] = {}
    for key, meaning in form.concepts.items():
        if not form.by_key[key].notes.sensitive:
            first.setdefault(meaning.concept, form.by_key[key].path)
    return [first[concept] for concept in _NAME_CONCEPTS if concept in first]


def _stage(case: Case, host: Host) -> Stage:
    if certification := case.ledger.certification:
        return "packet" if certification.packet_made else "certified"
    # A newer form comes with no event, so `Summary.under` allows for it at each reading.
    ready = readiness.is_ready(case, replace(host, current_form=case.form))
    return "ready" if ready else "filling"


def _deadline(case: Case) -> Deadline | None:
    window = Adviser.of(case.form).advise(case.pending, "en").window
    if window is None or window.state == "none":
        return None
    if window.closes:
        return Deadline(window.closes, window.binding and not window.missing)
    return Deadline(window.recommended_by, False) if window.recommended_by else None


class Summaries:
    def __init__(self, store: Store, filings: Filings) -> None:
        self._store = store
        self._filings = filings
        self._unwritten: dict[str, OpenFiling] = {}
        filings.listeners.append(self._changed)
        store.notices.subscribe("erased", lambda filing_id: self._unwritten.pop(filing_id, None))

    async def stored(self, filing_ids: Collection[str]) -> dict[str, Summary]:
        """The latest that can be had without reading a log. Some may be old, or absent."""
        unwritten = dict(self._unwritten)
        notes = await self._store.notes(filing_ids, NOTE)
        found = {}
        for filing_id in filing_ids:
            if filing := unwritten.get(filing_id):
                found[filing_id] = summarise(filing.case, filing.host)
                await asyncio.sleep(0)
            elif note := notes.get(filing_id):
                found[filing_id] = msgspec.json.decode(note, type=Summary)
        return found

    async def current(self, filing_id: str) -> Summary:
        filing = await self._filings.open(filing_id)
        await filing.refresh()
        self._unwritten[filing_id] = filing
        return summarise(filing.case, filing.host)

    async def run(self) -> None:
        """Writes wait and are merged, so that they add little to a busy filing's own."""
        while True:
            await asyncio.sleep(_SECONDS_BETWEEN_WRITES)
            await self.write()

    async def write(self) -> None:
        for filing_id, filing in list(self._unwritten.items()):
            case = filing.case
            note = msgspec.json.encode(summarise(case, filing.host))
            try:
                with suppress(FilingErased, LogDamaged):
                    await self._store.put_note(filing_id, NOTE, note)
            except StoreUnavailable:
                # A note that is never written is seen to be old, and made again when needed.
                return
            if filing.case is case:
                self._unwritten.pop(filing_id, None)

    def _changed(self, filing: OpenFiling) -> None:
        if filing.case.ledger.shared:
            self._unwritten[filing.id] = filing
