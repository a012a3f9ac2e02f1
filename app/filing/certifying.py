"""The last steps: print spellings, certification and the packet."""

from typing import Literal

from app.filing import events, readiness
from app.filing.commands import ApproveSpelling, Certify, DeclineCertification
from app.filing.draft import Draft
from app.filing.refusals import Refusal
from app.filing.settling import CERTIFICATION, end_request
from app.filing.values import Json
from app.forms.spelling import check_spelling


def approve_spelling(draft: Draft, command: ApproveSpelling) -> dict[str, Json]:
    case = draft.case
    node = case.find(command.path)
    spelling = next((each for each in readiness.spellings(case) if each.path == node.path), None)
    if spelling is None:
        raise Refusal("FIELD_NOT_APPLICABLE", "spelling", path=node.path, item=node.item)
    printed = command.printed.strip()
    if cause := check_spelling(case.form, node.path, printed):
        raise Refusal("INVALID_VALUE", path=node.path, label=node.item.label, cause=cause)
    if not (spelling.approved and spelling.printed == printed):
        draft.emit(events.SpellingApproved(node.path, spelling.value, printed))
        end_request(draft, CERTIFICATION, "outdated")
    return {}


def certify(draft: Draft, command: Certify, confirmation: events.Confirmation) -> dict[str, Json]:
    case, host = draft.case, draft.host
    if not readiness.is_ready(case, host):
        raise Refusal("NOT_READY")
    if command.digest != readiness.digest(case, host, readiness.spellings(case)):
        raise Refusal("ANSWERS_CHANGED")
    signer = " ".join(command.name.split())
    if not signer:
        raise Refusal("BAD_REQUEST", "signer")
    unopened = readiness.window_to_acknowledge(readiness.committed_guidance(case))
    if unopened and not command.acknowledge_window:
        raise Refusal("WINDOW_NOT_ACKNOWLEDGED")
    draft.emit(events.CertificationGiven(command.digest, signer, confirmation, unopened))
    end_request(draft, CERTIFICATION, "approved")
    return {}


def decline_certification(draft: Draft, command: DeclineCertification) -> dict[str, Json]:
    if not end_request(draft, CERTIFICATION, "declined", (command.reason or "").strip()):
        raise Refusal("REQUEST_GONE")
    return {}


def make_packet(draft: Draft, kind: Literal["link", "worksheet", "official"]) -> dict[str, Json]:
    if not readiness.packet_available(draft.case, draft.host):
        raise Refusal("NOT_READY", "packet")
    draft.emit(events.PacketMade(kind))
    return {}
