"""What the log holds. Names and fields are a stored format: add to them, never change them."""

from datetime import date
from typing import TYPE_CHECKING, Any, Literal, Union

import msgspec
from msgspec import Raw, Struct

from app.filing.actors import Actor
from app.filing.values import Changes


class Stored(Struct, frozen=True, omit_defaults=True, rename="camel", gc=False):
    pass


class Event(Stored, frozen=True, tag_field="type"):
    @property
    def name(self) -> str:
        return str(self.__struct_config__.tag)


class FilingStarted(Event, frozen=True, tag="filing.started"):
    form: str
    digest: str
    applicant: str
    time_zone: str
    language: str
    answers: Changes = {}


class AnswerSet(Event, frozen=True, tag="answer.set"):
    path: str
    value: Any
    # A row that was only proposed until the applicant typed in it.
    creates: Changes = {}


class DefaultsApplied(Event, frozen=True, tag="defaults.applied"):
    answers: Changes


class RowAdded(Event, frozen=True, tag="row.added"):
    path: str
    creates: Changes


class RowRemoved(Event, frozen=True, tag="row.removed"):
    path: str


class Proposed(Stored, frozen=True):
    id: str
    changes: Changes
    # The new rows that the changes stand in, with their starting answers.
    creates: Changes = {}
    undoes: int | None = None


class ProposalMade(Event, frozen=True, tag="proposal.made"):
    proposals: list[Proposed]


class ProposalWithdrawn(Event, frozen=True, tag="proposal.withdrawn"):
    proposals: list[str]


class ProposalAccepted(Event, frozen=True, tag="proposal.accepted"):
    proposals: list[str]


class ProposalRejected(Event, frozen=True, tag="proposal.rejected"):
    proposals: list[str]
    reason: str = ""


class ProposalLapsed(Event, frozen=True, tag="proposal.lapsed"):
    proposals: list[str]
    why: Literal["branch_closed", "unreviewed", "form_changed"]


class ChangeUndone(Event, frozen=True, tag="change.undone"):
    target: int
    changes: Changes


class FormUpgraded(Event, frozen=True, tag="form.upgraded"):
    digest: str
    version: str
    answers: Changes = {}
    # The new path of each answer that has one.
    moved: dict[str, str] = {}
    # Paths whose earlier changes can no longer be undone, since they mean something else now.
    retired: list[str] = []


class FilingSaved(Event, frozen=True, tag="filing.saved"):
    pass


class FilingKeptTemporary(Event, frozen=True, tag="filing.kept_temporary"):
    pass


class FilingVisited(Event, frozen=True, tag="filing.visited"):
    pass


class FilingShared(Event, frozen=True, tag="filing.shared"):
    caseworker: str


class FilingUnshared(Event, frozen=True, tag="filing.unshared"):
    caseworker: str


class DeviceAdmitted(Event, frozen=True, tag="device.admitted"):
    """A caseworker let a device in, by a hand-over or a re-entry code."""

    device: str
    caseworker: str


class LanguageSet(Event, frozen=True, tag="language.set"):
    language: str


class SpellingApproved(Event, frozen=True, tag="spelling.approved"):
    path: str
    value: Any
    printed: str


class RequestOpened(Event, frozen=True, tag="request.opened"):
    """An agent waits for the applicant, to certify or to confirm something."""

    kind: str
    note: str = ""
    details: Any = None


RequestOutcome = Literal["approved", "declined", "cancelled", "timed_out", "outdated"]


class RequestEnded(Event, frozen=True, tag="request.ended"):
    kind: str
    outcome: RequestOutcome
    reason: str = ""
    # How many details the applicant saved, when that is what was asked.
    count: int = 0


class Confirmation(Stored, frozen=True):
    """How the signer showed that they are the applicant and not an agent."""

    method: str
    verified: bool
    predates_agent: bool | None = None


class CertificationGiven(Event, frozen=True, tag="certification.given"):
    digest: str
    signer: str
    confirmation: Confirmation
    # The state of a binding window that was not open, which the signer acknowledged.
    acknowledged_window: str | None = None


class CertificationLapsed(Event, frozen=True, tag="certification.lapsed"):
    pass


class PacketMade(Event, frozen=True, tag="packet.made"):
    kind: Literal["link", "worksheet", "official"]


class CheckedDocument(Stored, frozen=True):
    status: str
    expires: date | None = None


class DocumentsRecorded(Event, frozen=True, tag="documents.recorded"):
    statuses: dict[str, CheckedDocument]


class DocumentMarked(Event, frozen=True, tag="document.marked"):
    document: str
    on_paper: bool


class CommentAdded(Event, frozen=True, tag="comment.added"):
    path: str
    text: str


class Outcome(Stored, frozen=True):
    """What a command returned, kept with its first event so that a repeat gets the same."""

    id: str | int
    fingerprint: str
    result: Raw


if TYPE_CHECKING:
    AnyEvent = Event
else:
    AnyEvent = Union[tuple(Event.__subclasses__())]  # noqa: UP007


class Record(Stored, frozen=True):
    """An event with its circumstances. `seq` and `at` are stored in the log's header."""

    v: Literal[1]
    event: AnyEvent
    by: Actor
    day: date
    outcome: Outcome | None = None


encode_record = msgspec.json.Encoder().encode
decode_record = msgspec.json.Decoder(Record).decode
