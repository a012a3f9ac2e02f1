"""Everything that a filing's events add up to, before any of the form's rules are applied.

A ledger is never changed in place, so a part that is the same object has not changed.
"""

from collections.abc import Iterator
from datetime import date
from typing import Literal, Optional

from msgspec import Struct

from app.filing.actors import Actor
from app.filing.events import CertificationGiven, Proposed, RequestEnded, RequestOpened
from app.filing.limits import AGENT_PROPOSAL_LIFE, CASEWORKER_PROPOSAL_LIFE
from app.filing.values import Changes, Json, is_row, key_of


class Proposal(Struct, frozen=True, gc=False):
    id: str
    path: str
    changes: Changes
    creates: Changes
    undoes: int | None
    by: Actor
    at: int
    seq: int
    key: str
    kind: Literal["answer", "remove_row", "undo"]
    lapses_at: int

    @classmethod
    def of(cls, made: Proposed, by: Actor, at: int, seq: int) -> "Proposal":
        path, undoes = next(iter(made.changes)), made.undoes
        life = AGENT_PROPOSAL_LIFE if by.role == "agent" else CASEWORKER_PROPOSAL_LIFE
        return cls(
            made.id,
            path,
            made.changes,
            made.creates,
            undoes,
            by,
            at,
            seq,
            key_of(path),
            "undo" if undoes is not None else "remove_row" if is_row(path) else "answer",
            at + life,
        )

    @property
    def value(self) -> Json:
        return self.changes[self.path]


class Step(Struct, frozen=True, gc=False):
    """One change that can be undone."""

    seq: int
    before: Changes
    after: Changes
    # Whoever entered the values, which for an accepted proposal is its author.
    by: Actor


# Newest first. Sharing the tail keeps a new ledger cheap however long the history is.
Steps = Optional[tuple[Step, "Steps"]]  # noqa: UP045


class Dismissal(Struct, frozen=True, gc=False):
    """A proposal that was rejected or lapsed, kept until its field is tried again."""

    value: Json
    outcome: str
    reason: str


class Request(Struct, frozen=True):
    seq: int
    opened: RequestOpened
    by: Actor
    at: int
    ended: RequestEnded | None = None


class Certification(Struct, frozen=True):
    seq: int
    given: CertificationGiven
    by: Actor
    at: int
    packet_made: bool = False


class DocumentCheck(Struct, frozen=True):
    status: str
    expires: date | None
    checked_on: date


class Remark(Struct, frozen=True):
    seq: int
    path: str
    text: str
    by: Actor
    at: int


class Ledger(Struct, frozen=True):
    seq: int = 0
    form_id: str = ""
    form_digest: str = ""
    applicant: str = ""
    time_zone: str = "UTC"
    language: str = "en"
    answers: dict[str, Json] = {}
    proposals: dict[str, Proposal] = {}
    steps: Steps = None
    dismissed: dict[str, Dismissal] = {}
    helped: bool = False
    saved: bool = False
    asked_to_save: bool = False
    shared: bool = False
    last_activity: int = 0
    # Approved print spellings by path, each with the answer that it spells.
    spellings: dict[str, tuple[Json, str]] = {}
    # The latest request of each kind.
    requests: dict[str, Request] = {}
    certification: Certification | None = None
    # What each device's vault last reported, most recent device last.
    documents: dict[str, dict[str, DocumentCheck]] = {}
    on_paper: dict[str, date] = {}
    comments: tuple[Remark, ...] = ()
    # The caseworker who let each device in.
    admitted: dict[str, str] = {}

    def undoable(self) -> Iterator[Step]:
        steps = self.steps
        while steps:
            step, steps = steps
            yield step

    def open_request(self, kind: str) -> Request | None:
        request = self.requests.get(kind)
        return request if request and not request.ended else None
