"""An applicant's devices: adding one, coming back with a code, and signing one out."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from app.access import Claim
from app.filing.commands import Name
from app.web.access_view import account_view
from app.web.callers import caller, signed_in_as
from app.web.exchange import Json, body_of, service_of
from app.web.routes.pages import page
from app.web.ways_in import LINK, Arriving, Body, arrival_of, describe_code, welcome


class Joining(Arriving):
    code: Name


class Collecting(Arriving):
    claim: Name


class Verdict(Body):
    approve: bool


_JOINING = msgspec.json.Decoder(Joining)
_COLLECTING = msgspec.json.Decoder(Collecting)
_VERDICT = msgspec.json.Decoder(Verdict)


async def account(request: Request) -> Response:
    applicant = await caller(request, "applicant")
    applicant.require_own_device()
    return Json(await account_view(service_of(request), applicant))


async def sign_out_device(request: Request) -> Response:
    service, applicant = service_of(request), await caller(request, "applicant")
    await service.access.devices.sign_out(applicant, service.clock(), request.path_params["device"])
    return Response(status_code=204)


async def acknowledge_device(request: Request) -> Response:
    applicant = await caller(request, "applicant")
    applicant.require_own_device()
    await service_of(request).access.devices.note_told(applicant, request.path_params["device"])
    return Response(status_code=204)


async def new_recovery_code(request: Request) -> Response:
    service, applicant = service_of(request), await caller(request, "applicant")
    code = await service.access.entry.new_recovery_code(applicant, service.clock())
    return Json({"code": code.text, "address": f"{service.settings.address}/recover"}, 201)


async def offer_pairing(request: Request) -> Response:
    service, applicant = service_of(request), await caller(request, "applicant")
    code = await service.access.pairings.offer(applicant, service.clock())
    return Json(describe_code(request, code, "/join"), 201)


async def pairing_state(request: Request) -> Response:
    service, applicant = service_of(request), await caller(request, "applicant")
    pairing_id = request.path_params["pairing"]
    state = await service.access.pairings.state(applicant, pairing_id, service.clock())
    return Json({"state": state.state, "label": state.label, "checkNumber": state.check_number})


async def answer_pairing(request: Request) -> Response:
    service, applicant = service_of(request), await caller(request, "applicant")
    verdict, pairing_id = await body_of(request, _VERDICT), request.path_params["pairing"]
    await service.access.pairings.answer(applicant, pairing_id, verdict.approve, service.clock())
    return Response(status_code=204)


async def cancel_pairing(request: Request) -> Response:
    applicant = await caller(request, "applicant")
    await service_of(request).access.pairings.cancel(applicant, request.path_params["pairing"])
    return Response(status_code=204)


async def at_stake(request: Request) -> Response:
    """What this browser holds already, so that the page can say what joining does with it."""
    service, holder = service_of(request), await signed_in_as(request, "applicant")
    if holder is None or holder.in_person:
        return Json({"coming": 0, "optional": 0})
    holdings = await service.access.holdings.of(holder.id)
    can_stay = await service.access.entry.has_other_way_in(holder, service.clock())
    optional = sum(holding.saved and can_stay for holding in holdings)
    return Json({"coming": len(holdings) - optional, "optional": optional})


async def preview(request: Request) -> Response:
    service, link = service_of(request), await body_of(request, LINK)
    arrival = await arrival_of(request, Arriving())
    return Json(await service.access.entry.preview(link.code, arrival, service.clock()))


async def join(request: Request) -> Response:
    service, asked = service_of(request), await body_of(request, _JOINING)
    arrival = await arrival_of(request, asked)
    outcome = await service.access.entry.with_code(asked.code, arrival, service.clock())
    if isinstance(outcome, Claim):
        waiting = {"state": "waiting", "claim": outcome.token, "checkNumber": outcome.check_number}
        return Json(waiting, 202)
    return await welcome(request, asked, outcome)


async def collect(request: Request) -> Response:
    service, asked = service_of(request), await body_of(request, _COLLECTING)
    arrival = await arrival_of(request, asked)
    admission = await service.access.pairings.collect(asked.claim, arrival, service.clock())
    if admission is None:
        return Json({"state": "waiting"}, 202)
    return await welcome(request, asked, admission)


routes = [
    page("/join", "join.html"),
    page("/recover", "join.html"),
    Route("/api/account", account),
    Route("/api/account/devices/{device}", sign_out_device, methods=["DELETE"]),
    Route("/api/account/devices/{device}/seen", acknowledge_device, methods=["POST"]),
    Route("/api/account/recovery-code", new_recovery_code, methods=["POST"]),
    Route("/api/account/pairings", offer_pairing, methods=["POST"]),
    Route("/api/account/pairings/{pairing}", pairing_state),
    Route("/api/account/pairings/{pairing}", answer_pairing, methods=["POST"]),
    Route("/api/account/pairings/{pairing}", cancel_pairing, methods=["DELETE"]),
    Route("/api/join", at_stake),
    Route("/api/join", join, methods=["POST"]),
    Route("/api/join/preview", preview, methods=["POST"]),
    Route("/api/join/claim", collect, methods=["POST"]),
]
