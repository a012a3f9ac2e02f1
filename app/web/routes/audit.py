"""The auditor's routes. Each read of a filing is recorded before anything is sent."""

from bisect import bisect_left
from typing import Annotated

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from app.access.readings import Kind
from app.filing.refusals import Refusal
from app.live.audit import Audit
from app.live.register import register_page
from app.live.replay import refusing_log_faults
from app.live.spreadsheet import history_csv
from app.log.export import MEDIA_TYPE, export_filing
from app.web.access_view import describe_reading
from app.web.callers import admitted, caller
from app.web.exchange import Json, body_of, language_of, service_of, whole_number
from app.web.routes.pages import page
from app.web.ways_in import Body

MAX_EVENTS_PAGE = 200
MAX_CERTIFICATIONS = 50
MAX_READINGS = 1000


class Search(Body):
    query: Annotated[str, msgspec.Meta(max_length=200)] = ""
    page: Annotated[int, msgspec.Meta(ge=1)] = 1


_SEARCH = msgspec.json.Decoder(Search)


async def _recorded(request: Request, kind: Kind, detail: str = "") -> str:
    service, (auditor, filing_id) = service_of(request), await admitted(request, "auditor")
    await service.access.readings.record(auditor, filing_id, kind, service.clock(), detail)
    return filing_id


async def _audit(request: Request, kind: Kind, detail: str = "") -> Audit:
    filing_id = await _recorded(request, kind, detail)
    return await Audit.open(service_of(request), filing_id, language_of(request))


def _seq(request: Request, name: str, audit: Audit) -> int:
    return whole_number(request, name, audit.latest, audit.latest)


async def search(request: Request) -> Response:
    """A POST, to keep the names that are searched for out of the address."""
    await caller(request, "auditor")
    asked = await body_of(request, _SEARCH)
    return Json(await register_page(service_of(request), asked.query.strip(), asked.page))


async def overview(request: Request) -> Response:
    return Json(await (await _audit(request, "history")).overview())


async def events(request: Request) -> Response:
    audit, asked = await _audit(request, "history"), request.query_params
    filters = (asked.get(name, "") for name in ("actor", "kind", "field"))
    seqs = audit.timeline.index.matching(audit.latest, *filters)
    end = bisect_left(seqs, whole_number(request, "before", audit.latest + 1, 10**12))
    start = max(0, end - whole_number(request, "limit", 50, MAX_EVENTS_PAGE))
    entries = [entry async for entry in audit.events(seqs[start:end])]
    return Json({"entries": entries[::-1], "more": start > 0, "total": len(seqs)})


async def point(request: Request) -> Response:
    audit = await _audit(request, "replay")
    return Json(await audit.point(_seq(request, "at", audit)))


async def compare(request: Request) -> Response:
    audit = await _audit(request, "replay")
    return Json(await audit.compare(_seq(request, "from", audit), _seq(request, "to", audit)))


async def trace(request: Request) -> Response:
    audit, path = await _audit(request, "history"), request.query_params.get("path", "")
    at = _seq(request, "at", audit)
    if path not in audit.timeline.index.by_path:
        case = await audit.timeline.case_at(at)
        path = case.find(path).path
    return Json(await audit.trace(path, at))


async def certifications(request: Request) -> Response:
    audit = await _audit(request, "history")
    return Json({"certifications": await audit.certifications(MAX_CERTIFICATIONS)})


async def readings(request: Request) -> Response:
    filing_id = await _recorded(request, "history")
    found = await service_of(request).access.readings.of(filing_id, MAX_READINGS + 1)
    described = [describe_reading(reading) for reading in found[:MAX_READINGS]]
    return Json({"readings": described, "more": len(found) > MAX_READINGS})


async def export(request: Request) -> Response:
    service, ending = service_of(request), request.path_params["ending"]
    if ending not in ("jsonl", "csv"):
        raise Refusal("NOT_FOUND")
    audit = await _audit(request, "export", ending)
    if ending == "csv":
        content, media_type = await history_csv(audit), "text/csv"
    else:
        versions, media_type = audit.timeline.index.form_digests, MEDIA_TYPE
        with refusing_log_faults():
            content = await export_filing(service.store, audit.filing_id, versions, service.clock())
    headers = {"Content-Disposition": f'attachment; filename="ombuds-{audit.filing_id}.{ending}"'}
    return Response(content, media_type=media_type, headers=headers)


_FILING = "/api/audit/filings/{filing}"

routes = [
    page("/audit", "staff.html"),
    page("/audit/{filing}", "staff.html"),
    Route("/api/audit/search", search, methods=["POST"]),
    Route(_FILING, overview),
    Route(f"{_FILING}/events", events),
    Route(f"{_FILING}/point", point),
    Route(f"{_FILING}/compare", compare),
    Route(f"{_FILING}/trace", trace),
    Route(f"{_FILING}/certifications", certifications),
    Route(f"{_FILING}/readings", readings),
    Route(f"{_FILING}/export.{{ending}}", export),
]
