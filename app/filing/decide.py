"""Every command, and the function that turns it into events."""

from collections.abc import Callable
from typing import Any

from app.filing import (
    answering,
    certifying,
    commands,
    documents,
    keeping,
    proposing,
    reusing,
    reviewing,
    undoing,
    upgrading,
)
from app.filing.actors import Role
from app.filing.draft import Draft
from app.filing.refusals import Refusal
from app.filing.values import Json

# Certify is not here: it also takes a confirmation, which only the server can work out.
DECIDERS: dict[type[commands.Command], Callable[[Draft, Any], dict[str, Json]]] = {
    commands.Answer: answering.answer,
    commands.AddRow: answering.add_row,
    commands.RemoveRow: answering.remove_row,
    commands.Accept: reviewing.accept,
    commands.Reject: reviewing.reject,
    commands.Undo: undoing.undo,
    commands.Propose: proposing.propose,
    commands.ProposeRow: proposing.propose_row,
    commands.Withdraw: proposing.withdraw,
    commands.Save: keeping.save,
    commands.KeepTemporary: keeping.keep_temporary,
    commands.SetLanguage: keeping.set_language,
    commands.Upgrade: upgrading.upgrade,
    commands.Comment: keeping.comment,
    commands.ApproveSpelling: certifying.approve_spelling,
    commands.DeclineCertification: certifying.decline_certification,
    commands.ApplyProfile: reusing.apply_profile,
    commands.AnswerProfileRequest: reusing.answer_profile_request,
    commands.MarkOnPaper: documents.mark_on_paper,
    commands.RecordDocuments: documents.record_documents,
}


def authorise(role: Role, command: commands.Command) -> None:
    if role not in command.roles:
        raise Refusal("FORBIDDEN", "applicant_only" if command.roles == ("applicant",) else "")


def decide(draft: Draft, command: commands.Command) -> dict[str, Json]:
    """Add the command's events to the draft and return its result, or raise a Refusal."""
    authorise(draft.actor.role, command)
    return DECIDERS[type(command)](draft, command)
