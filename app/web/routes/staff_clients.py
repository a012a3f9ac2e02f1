"""What a caseworker does for one client, beside the filing's own commands."""

from contextlib import suppress

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from app.filing.case import applies
from app.filing.commands import Name
from app.filing.events import FilingUnshared
from app.filing.refusals import Refusal
from app.live.confirmation import log_admission
from app.live.sharing import log_sharing
from app.web.callers import admitted, device_label, opened, set_cookie
from app.web.exchange import Json, body_of, service_of
from app.web.routes.pages import page
from app.web.routes.staff_caseload import LABELLED
from app.web.ways_in import Body, describe_code


class Reveal(Body):
    path: Name


class Colleague(Body):
    colleague: Name


_REVEAL = msgspec.json.Decoder(Reveal)
_COLLEAGUE = msgspec.json.Decoder(Colleague)


async def relabel(request: Request) -> Response:
    caseworker, filing_id = await admitted(request, "caseworker")
    asked = await body_of(request, LABELLED)
    await service_of(request).access.shares.relabel(caseworker, filing_id, asked.label)
    return Response(status_code=204)


async def give_up(request: Request) -> Response:
    service, (caseworker, filing_id) = service_of(request), await admitted(request, "caseworker")
    await service.access.shares.end(caseworker, filing_id, caseworker.id)
    # A client whose history cannot be opened must still be able to leave the list.
    with suppress(Refusal):
        filing = await service.filings.open(filing_id)
        await log_sharing(filing, caseworker, FilingUnshared(caseworker.name))
    return Response(status_code=204)


async def erase_unused(request: Request) -> Response:
    service, (caseworker, filing_id) = service_of(request), await admitted(request, "caseworker")
    await service.access.walk_ins.call_off(caseworker, filing_id)
    await service.filings.erase(filing_id)
    return Response(status_code=204)


async def reveal(request: Request) -> Response:
    service, (caseworker, filing) = service_of(request), await opened(request, "caseworker")
    asked = await body_of(request, _REVEAL)
    await filing.refresh()
    case = filing.case
    node = case.find(asked.path)
    if node.item.kind != "field":
        raise Refusal("UNKNOWN_FIELD", "not_a_question", path=node.path, item=node.item)
    if not applies(case.pending, node.path) and not applies(case.committed, node.path):
        raise Refusal("FIELD_NOT_APPLICABLE", path=node.path, item=node.item)
    path = node.path
    await service.access.readings.record(caseworker, filing.id, "reveal", service.clock(), path)
    value = node.value if node.item.calculate else case.ledger.answers.get(path)
    return Json({"path": path, "value": value, "suggested": case.overlay.get(path)})


async def propose_handoff(request: Request) -> Response:
    service, (caseworker, filing_id) = service_of(request), await admitted(request, "caseworker")
    asked = await body_of(request, _COLLEAGUE)
    handoff = await service.access.shares.propose_handoff(
        caseworker, filing_id, asked.colleague, service.clock()
    )
    return Json({"id": handoff.id, "to": handoff.taker.name}, 201)


async def withdraw_handoff(request: Request) -> Response:
    caseworker, filing_id = await admitted(request, "caseworker")
    await service_of(request).access.shares.withdraw_handoff(caseworker, filing_id)
    return Response(status_code=204)


async def handover_code(request: Request) -> Response:
    service, (caseworker, filing_id) = service_of(request), await admitted(request, "caseworker")
    code = await service.access.walk_ins.handover_code(caseworker, filing_id, service.clock())
    return Json(describe_code(request, code, "/join"), 201)


async def reentry_code(request: Request) -> Response:
    service, (caseworker, filing_id) = service_of(request), await admitted(request, "caseworker")
    code = await service.access.walk_ins.reentry_code(caseworker, filing_id, service.clock())
    return Json(describe_code(request, code, "/join"), 201)


async def hand_screen_over(request: Request) -> Response:
    """Locks the caseworker's session, and signs this browser in as the client for one filing."""
    service, (caseworker, filing) = service_of(request), await opened(request, "caseworker")
    client, token = await service.access.walk_ins.hand_screen_over(
        caseworker, filing.id, device_label(request), service.clock()
    )
    await log_admission(filing, client, caseworker.name)
    response = Json({}, 201)
    set_cookie(request, response, "device", token)
    return response


_CLIENT = "/api/staff/clients/{filing}"

routes = [
    page("/staff/clients/{filing}", "staff.html"),
    page("/staff/in-person", "staff-in-person.html"),
    Route(_CLIENT, relabel, methods=["PATCH"]),
    Route(_CLIENT, give_up, methods=["DELETE"]),
    Route(f"{_CLIENT}/form", erase_unused, methods=["DELETE"]),
    Route(f"{_CLIENT}/reveal", reveal, methods=["POST"]),
    Route(f"{_CLIENT}/handoff", propose_handoff, methods=["POST"]),
    Route(f"{_CLIENT}/handoff", withdraw_handoff, methods=["DELETE"]),
    Route(f"{_CLIENT}/handover-code", handover_code, methods=["POST"]),
    Route(f"{_CLIENT}/reentry-code", reentry_code, methods=["POST"]),
    Route(f"{_CLIENT}/in-person", hand_screen_over, methods=["POST"]),
]
