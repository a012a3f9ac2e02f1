"""Tools that lead from finished answers to a packet."""

from app.filing import events
from app.filing.case import Case
from app.filing.certifying import make_packet
from app.filing.draft import Draft
from app.filing.host import Host
from app.filing.ledger import Request
from app.filing.readiness import is_ready, packet_available
from app.filing.settling import CERTIFICATION
from app.filing.values import Json
from app.messages import say
from app.tools.budgets import quoted
from app.tools.tool import Arguments, Wait, catalogued


def _request_certification(draft: Draft, arguments: Arguments) -> Wait:
    if not draft.case.ledger.open_request(CERTIFICATION):
        draft.emit(events.RequestOpened(CERTIFICATION, arguments.get("note", "").strip()))
    return Wait(CERTIFICATION, _conclude)


def _conclude(draft: Draft, request: Request) -> Json:
    outcome = request.ended.outcome if request.ended else "waiting"
    result = {
        "status": "certified" if outcome == "approved" else outcome,
        "message": say(f"tools.certification.{outcome}"),
    }
    if request.ended and request.ended.reason:
        result["reason"] = quoted(request.ended.reason)
    return result


def _generate_packet(draft: Draft, arguments: Arguments) -> Json:
    certification, host = draft.case.ledger.certification, draft.host
    if certification and not certification.packet_made:
        make_packet(draft, "link")
    folder = f"{host.address}/api/filings/{host.filing_id}/packet"
    links = {"worksheet": f"{folder}/worksheet.pdf"}
    if host.official == "ready":
        links["official"] = f"{folder}/official.pdf"
    return links | {"message": say(f"tools.packet.{host.official}")}


def _why_no_certification(case: Case, host: Host) -> str | None:
    if not is_ready(case, host):
        return say("tools.absent.not_ready")
    return say("tools.absent.certified") if packet_available(case, host) else None


def _why_no_packet(case: Case, host: Host) -> str | None:
    if case.ledger.proposals:
        return say("tools.absent.not_ready")
    return None if packet_available(case, host) else say("tools.absent.not_certified")


FINISHING_TOOLS = (
    catalogued(
        "request-certification",
        _request_certification,
        {"note": {"type": "string", "maxLength": 500}},
        why_absent=_why_no_certification,
        consequential=True,
        untrusted=True,
    ),
    catalogued(
        "generate-filing-packet", _generate_packet, why_absent=_why_no_packet, consequential=True
    ),
)
