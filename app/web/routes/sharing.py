"""The applicant's side of sharing: who can see a filing, letting a caseworker in, and out."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from app.filing.events import FilingShared, FilingUnshared
from app.live.sharing import log_sharing
from app.web.access_view import access_view, describe_member
from app.web.callers import admitted, opened
from app.web.exchange import Json, body_of, service_of
from app.web.routes.pages import COMPRESSED, page
from app.web.ways_in import LINK, Body, client_of


class Consent(Body):
    agree: bool


_CONSENT = msgspec.json.Decoder(Consent)


async def who_has_access(request: Request) -> Response:
    applicant, filing_id = await admitted(request, "applicant")
    return Json(await access_view(service_of(request), applicant, filing_id))


async def preview_invitation(request: Request) -> Response:
    """A POST only to keep the code out of the address. It spends nothing."""
    service, link = service_of(request), await body_of(request, LINK)
    sender = await service.access.invitations.sender(link.code, client_of(request), service.clock())
    return Json({"caseworker": describe_member(sender)})


async def accept_invitation(request: Request) -> Response:
    service, (applicant, filing) = service_of(request), await opened(request, "applicant")
    link = await body_of(request, LINK)
    caseworker = await service.access.invitations.accept(
        applicant, filing.id, link.code, client_of(request), service.clock()
    )
    await log_sharing(filing, applicant, FilingShared(caseworker.name))
    return Json({"caseworker": describe_member(caseworker)}, 201)


async def revoke_share(request: Request) -> Response:
    service, (applicant, filing) = service_of(request), await opened(request, "applicant")
    caseworker = await service.access.shares.end(applicant, filing.id, request.path_params["staff"])
    await log_sharing(filing, applicant, FilingUnshared(caseworker.name))
    return Response(status_code=204)


async def answer_handoff(request: Request) -> Response:
    service, (applicant, filing) = service_of(request), await opened(request, "applicant")
    consent = await body_of(request, _CONSENT)
    handoff = await service.access.shares.answer_handoff(
        applicant, filing.id, request.path_params["handoff"], consent.agree, service.clock()
    )
    if consent.agree:
        changes = FilingUnshared(handoff.giver.name), FilingShared(handoff.taker.name)
        await log_sharing(filing, applicant, *changes)
    return Response(status_code=204)


routes = [
    page("/invite", "invite.html"),
    Route("/api/invitation", preview_invitation, methods=["POST"]),
    Route("/api/filings/{filing}/access", who_has_access, middleware=COMPRESSED),
    Route("/api/filings/{filing}/shares", accept_invitation, methods=["POST"]),
    Route("/api/filings/{filing}/shares/{staff}", revoke_share, methods=["DELETE"]),
    Route("/api/filings/{filing}/handoffs/{handoff}", answer_handoff, methods=["POST"]),
]
