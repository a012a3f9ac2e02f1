"""A filing's committed answers as a Formspec Response. Only people may have it."""

from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from app.filing.reports import response_for
from app.filing.sight import Sight
from app.web.callers import opened
from app.web.exchange import Json, language_of, service_of


async def export(request: Request) -> Response:
    service = service_of(request)
    principal, filing = await opened(request, "applicant", "caseworker", "auditor")
    await filing.refresh()
    await service.access.readings.record(
        principal, filing.id, "export", service.clock(), "response"
    )
    case = filing.case
    document = response_for(
        case, filing.id, Sight.of(case.form, principal.role), language_of(request)
    )
    name = quote(f"{case.form.id}-response.json")
    return Json(document, headers={"Content-Disposition": f'attachment; filename="{name}"'})


routes = [Route("/api/filings/{filing}/response", export)]
