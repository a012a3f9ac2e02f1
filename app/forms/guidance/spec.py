"""The shape of `x-ombuds.guidance` in a form's definition."""

import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from app.forms.guidance.advice import Severity, Source, WindowState

Amount = Annotated[int, Meta(ge=0)] | Annotated[float, Meta(ge=0)]


class GuidanceError(ValueError):
    """The guidance data is wrong. The message names the place, for the form's author."""


class _Part(Struct, frozen=True, rename="camel", forbid_unknown_fields=True):
    pass


class Entry(_Part, frozen=True, kw_only=True):
    id: str
    when: str | None = None  # FEL; the entry applies only when this is exactly true


class NoteSpec(Entry, frozen=True):
    text: str
    unverified: str | None = None  # the source where the reader should check it


class WindowNoteSpec(NoteSpec, frozen=True):
    states: list[WindowState] = []


class NoticeSpec(NoteSpec, frozen=True):
    severity: Severity = "info"
    about: list[str] = []  # field keys


class DaySpec(_Part, frozen=True):
    id: str
    date: str  # FEL
    label: str
    advisory: bool = False


class WindowSpec(Entry, frozen=True):
    source: str
    binding: bool = False
    opens: list[DaySpec] = []  # the latest counts
    closes: list[DaySpec] = []  # the earliest counts
    recommended_by: DaySpec | None = None
    marks: list[DaySpec] = []
    state: Literal["none", "unknown"] | None = None  # with `summary`, in place of any dates
    summary: str | None = None
    notes: list[WindowNoteSpec] = []


class Price(_Part, frozen=True):
    since: datetime.date
    paper: Amount
    online: Amount | None = None  # the same as on paper unless given


class RateSpec(Entry, frozen=True):
    label: str
    prices: list[Price]
    waivable: bool = False


class ChargeSpec(_Part, frozen=True):
    id: str
    rates: list[RateSpec]  # the first that applies


class FeesSpec(_Part, frozen=True):
    source: str
    charges: list[ChargeSpec]
    doubts: list[NoteSpec] = []  # any that applies makes the total uncertain
    waivers: list[NoteSpec] = []  # the first that applies, if a line is waivable
    notes: list[NoteSpec] = []


class DocumentSpec(Entry, frozen=True):
    kind: str
    label: str
    detail: str | None = None
    expired_serves: bool = False
    other_kinds: list[str] = []


class GuidanceSpec(_Part, frozen=True):
    as_of: datetime.date | None = None
    sources: dict[str, Source] = {}
    windows: list[WindowSpec] = []  # the first that applies
    fees: FeesSpec | None = None
    documents: list[DocumentSpec] = []
    notices: list[NoticeSpec] = []
    next_steps: list[NoteSpec] = []
