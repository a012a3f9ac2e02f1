"""What a client may ask for, as it arrives over HTTP or a socket."""

from datetime import date
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, Struct

from app.filing.actors import Role
from app.filing.limits import MAX_NOTE_LENGTH, MAX_OPEN_PROPOSALS

CommandId = Annotated[str, Meta(min_length=1, max_length=128)] | int
Name = Annotated[str, Meta(max_length=500)]
Note = Annotated[str, Meta(max_length=MAX_NOTE_LENGTH)]
ProposalIds = Annotated[list[Name], Meta(min_length=1, max_length=MAX_OPEN_PROPOSALS)]


class Command(Struct, frozen=True, forbid_unknown_fields=True, rename="camel", tag_field="type"):
    id: CommandId
    roles: ClassVar[tuple[Role, ...]] = ("applicant",)


class Answer(Command, frozen=True, tag="answer"):
    path: Name
    value: Any
    expected: Any = None
    accept: Annotated[list[Name], Meta(max_length=MAX_OPEN_PROPOSALS)] = []


class AddRow(Command, frozen=True, tag="add_row"):
    path: Name


class RemoveRow(Command, frozen=True, tag="remove_row"):
    path: Name


class Accept(Command, frozen=True, tag="accept"):
    proposals: ProposalIds


class Reject(Command, frozen=True, tag="reject"):
    proposals: ProposalIds
    reason: Note | None = None


class Undo(Command, frozen=True, tag="undo"):
    target: int | None = None


class Save(Command, frozen=True, tag="save"):
    pass


class KeepTemporary(Command, frozen=True, tag="keep_temporary"):
    pass


class SetLanguage(Command, frozen=True, tag="set_language"):
    language: Name


class Upgrade(Command, frozen=True, tag="upgrade"):
    """Move to the current form. `digest` is that of the preview which the applicant read."""

    digest: Name


class ApproveSpelling(Command, frozen=True, tag="approve_spelling"):
    path: Name
    printed: str


class Certify(Command, frozen=True, tag="certify"):
    digest: Name
    name: Name
    acknowledge_window: bool = False
    proof: Any = None


class DeclineCertification(Command, frozen=True, tag="decline_certification"):
    reason: Note | None = None


class ApplyProfile(Command, frozen=True, tag="apply_profile"):
    """Suggest the applicant's saved details for the questions that are still blank."""


class AnswerProfileRequest(Command, frozen=True, tag="answer_profile_request"):
    request: int
    approve: bool


class MarkOnPaper(Command, frozen=True, tag="mark_on_paper"):
    document: Name
    on_paper: bool


class DocumentStatus(Struct, frozen=True, forbid_unknown_fields=True):
    status: Literal["on_file", "expiring", "expired", "missing", "not_checked"]
    expires: date | None = None


class RecordDocuments(Command, frozen=True, tag="record_documents"):
    statuses: dict[Name, DocumentStatus]


class Propose(Command, frozen=True, tag="propose"):
    """Suggest one value. With a row's path and no value, suggest removing that row."""

    roles = ("agent", "caseworker")
    path: Name
    value: Any = None


class ProposeRow(Command, frozen=True, tag="propose_row"):
    roles = ("agent", "caseworker")
    path: Name
    values: Annotated[dict[Name, Any], Meta(min_length=1, max_length=MAX_OPEN_PROPOSALS)]


class Withdraw(Command, frozen=True, tag="withdraw"):
    roles = ("agent", "caseworker")
    proposals: ProposalIds


class Comment(Command, frozen=True, tag="comment"):
    roles = ("applicant", "caseworker")
    path: Name
    text: Note
