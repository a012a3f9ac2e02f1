"""What one applicant is told, in one language, on one day."""

import datetime
from typing import Literal

from msgspec import Struct

WindowState = Literal["not_yet", "open", "closed", "unknown", "none"]
Severity = Literal["error", "warning", "info"]
Dollars = int | float


class _Advice(Struct, frozen=True, rename="camel"):
    pass


class Source(_Advice, frozen=True, forbid_unknown_fields=True):
    title: str
    url: str


class Mark(_Advice, frozen=True):
    date: datetime.date
    label: str


class Window(_Advice, frozen=True):
    """Both ends are days on which one may file. While a date is missing they are outer bounds."""

    state: WindowState
    opens: datetime.date | None
    closes: datetime.date | None
    binding: bool
    recommended_by: datetime.date | None
    days_left: int | None  # only while open; 0 on the last day
    summary: str
    missing: list[str]
    marks: list[Mark]
    notes: list[str]
    source: Source


class FeeLine(_Advice, frozen=True):
    label: str
    paper: Dollars
    online: Dollars
    waivable: bool


class Fee(_Advice, frozen=True):
    paper: Dollars
    online: Dollars
    certain: bool  # false while an answer that decides it is missing, or a rate is unverified
    lines: list[FeeLine]
    waiver: str | None
    missing: list[str]
    notes: list[str]
    source: Source


class Document(_Advice, frozen=True):
    id: str
    kind: str
    label: str
    detail: str | None
    expired_serves: bool
    other_kinds: list[str] = []  # any of these serves as well as `kind`


class Notice(_Advice, frozen=True):
    id: str
    severity: Severity
    message: str
    paths: list[str]


class Guidance(_Advice, frozen=True):
    as_of: datetime.date | None = None
    stale: bool = False
    window: Window | None = None
    fee: Fee | None = None
    documents: list[Document] = []
    notices: list[Notice] = []
    next_steps: list[str] = []
