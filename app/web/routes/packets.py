"""Downloading a packet. Only people may."""

from urllib.parse import quote

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from app.filing.refusals import Refusal
from app.web.callers import opened
from app.web.exchange import language_of, service_of


async def download(request: Request) -> Response:
    service, (principal, filing) = service_of(request), await opened(request)
    kind = request.path_params["kind"]
    if kind not in ("worksheet", "official"):
        raise Refusal("NOT_FOUND")
    await service.filings.review_host(filing)
    asked = "lang" in request.query_params
    language = language_of(request) if asked else filing.case.ledger.language
    pdf = await service.packets.pdf(filing, principal, kind, language)
    await service.access.readings.record(principal, filing.id, "packet", service.clock(), kind)
    name = quote(f"{filing.case.form.id}-{kind}.pdf")
    headers = {"Content-Disposition": f'attachment; filename="{name}"'}
    return Response(pdf, media_type="application/pdf", headers=headers)


routes = [Route("/api/filings/{filing}/packet/{kind}.pdf", download)]
