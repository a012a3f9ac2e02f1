"""Starting, listing, reading, changing and deleting filings over HTTP."""

from contextlib import suppress
from itertools import takewhile

import msgspec
from msgspec.structs import replace
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from app.access import Holding
from app.filing.commands import Name
from app.filing.refusals import Refusal
from app.filing.values import iso_time
from app.filing.view import view_of
from app.live.filings import actor_for
from app.live.requests import COMMAND
from app.web.callers import (
    LASTING_SECONDS,
    admitted,
    bearer_token,
    cookie_token,
    device_label,
    opened,
    set_cookie,
    signed_in_as,
)
from app.web.exchange import Json, body_of, language_of, service_of, whole_number

MAX_HISTORY_PAGE = 200


class NewFiling(msgspec.Struct, rename="camel", forbid_unknown_fields=True):
    form: Name
    time_zone: Name = "UTC"
    language: Name = "en"
    # A page gets a cookie that its scripts cannot read, in place of a token.
    cookie: bool = False


_NEW_FILING = msgspec.json.Decoder(NewFiling)


async def start(request: Request) -> Response:
    service, asked = service_of(request), await body_of(request, _NEW_FILING)
    service.library.to_start(asked.form)
    token = cookie_token(request, "device") if asked.cookie else bearer_token(request)
    applicant = await service.access.identify(token, service.clock()) if token else None
    is_new = applicant is None
    if applicant is None or token is None:
        label = device_label(request)
        applicant, token = await service.access.devices.new_applicant(label, service.clock())
    applicant.require_own_device()
    filing_id = await service.filings.create(
        asked.form, applicant.id, actor_for(applicant, "http"), asked.time_zone, asked.language
    )
    if not asked.cookie:
        return Json({"id": filing_id, "token": token}, 201)
    response = Json({"id": filing_id}, 201)
    if is_new:
        set_cookie(request, response, "device", token)
    return response


async def list_filings(request: Request) -> Response:
    """Also makes the cookie outlast the browser, once the applicant has chosen to keep a filing."""
    service, applicant = service_of(request), await signed_in_as(request, "applicant")
    holdings = await service.access.holdings.of(applicant.id) if applicant else []
    if applicant and applicant.in_person:
        holdings = [holding for holding in holdings if holding.filing_id == applicant.filing]
    listed = [await _listing(request, holding) for holding in holdings]
    response = Json({"filings": listed, "signedIn": applicant is not None})
    token = cookie_token(request, "device")
    # A borrowed device, like a caseworker's screen, is signed in only for hours.
    is_own = applicant is not None and applicant.expires_at is None
    if token and is_own and any(each["saved"] for each in listed):
        set_cookie(request, response, "device", token, LASTING_SECONDS)
    return response


async def _listing(request: Request, holding: Holding) -> dict[str, object]:
    service = service_of(request)
    form = await service.library.current(holding.form_id)
    saved, shared, activity = holding.saved, holding.shared, holding.last_activity
    progress = {"answered": 0, "total": 0, "waiting": 0}
    # One filing that cannot be opened must not hide the others.
    with suppress(Refusal):
        filing = await service.filings.open(holding.filing_id)
        await filing.refresh()
        ledger, sections = filing.case.ledger, filing.case.committed.sections.values()
        saved, shared, activity = ledger.saved, ledger.shared, ledger.last_activity
        progress = {
            "answered": sum(section.answered for section in sections),
            "total": sum(section.total for section in sections),
            "waiting": len(ledger.proposals),
        }
    return {
        "id": holding.filing_id,
        "form": holding.form_id,
        "title": form.title(language_of(request)),
        "saved": saved,
        "expiresAt": iso_time(service.access.retention.expires_at(saved, shared, activity)),
        "lastActivity": iso_time(activity),
        **progress,
    }


async def read(request: Request) -> Response:
    service, (principal, filing) = service_of(request), await opened(request)
    await service.desk.visit(filing, principal, "http")
    case, host = filing.case, filing.host
    if "at" in request.query_params:
        if principal.role == "agent":
            raise Refusal("FORBIDDEN")
        await service.access.readings.record(principal, filing.id, "replay", service.clock())
        timeline = await service.filings.timeline(filing.id)
        case = await timeline.case_at(whole_number(request, "at", 1, timeline.latest.seq))
        if case.form is not filing.case.form:
            host = replace(host, current_form=case.form)
    else:
        await service.access.readings.record(principal, filing.id, "answers", service.clock())
    return Json(view_of(case, host, principal.role, language_of(request)))


async def history(request: Request) -> Response:
    service = service_of(request)
    principal, filing_id = await admitted(request, "applicant", "caseworker", "auditor")
    await service.access.readings.record(principal, filing_id, "history", service.clock())
    timeline = await service.filings.timeline(filing_id)
    latest = timeline.latest
    last = min(whole_number(request, "before", latest.seq + 1, 10**12) - 1, latest.seq)
    first = max(1, last - whole_number(request, "limit", 50, MAX_HISTORY_PAGE) + 1)
    entries = await timeline.entries(first, last, principal.role, language_of(request))
    steps = takewhile(lambda step: step.seq >= first, latest.undoable())
    undoable = {step.seq for step in steps} if principal.role == "applicant" else set()
    told = [entry | {"undoable": entry["seq"] in undoable} for entry in reversed(entries)]
    return Json({"entries": told, "more": first > 1})


async def command(request: Request) -> Response:
    principal, filing = await opened(request)
    asked = await body_of(request, COMMAND)
    return Json(await service_of(request).desk.perform(filing, principal, asked, "http"))


async def delete(request: Request) -> Response:
    principal, filing_id = await admitted(request, "applicant")
    principal.require_own_device()
    await service_of(request).filings.erase(filing_id)
    return Response(status_code=204)


async def leave(request: Request) -> Response:
    """Exit: erase what was not saved, and sign this device out."""
    service, applicant = service_of(request), await signed_in_as(request, "applicant")
    if applicant:
        for holding in await service.access.holdings.of(applicant.id):
            if not (holding.saved or applicant.in_person):
                await service.filings.erase_if(holding.filing_id, lambda ledger: not ledger.saved)
        await service.access.devices.sign_out(applicant, service.clock())
    response = Json({})
    set_cookie(request, response, "device", "", max_age=0)
    return response


routes = [
    Route("/api/filings", start, methods=["POST"]),
    Route("/api/filings", list_filings),
    Route("/api/filings/{filing}", read),
    Route("/api/filings/{filing}", delete, methods=["DELETE"]),
    Route("/api/filings/{filing}/commands", command, methods=["POST"]),
    Route("/api/filings/{filing}/history", history),
    Route("/api/exit", leave, methods=["POST"]),
]
