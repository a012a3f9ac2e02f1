"""What a newer version of the form would do to the applicant's answers."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from app.filing.upgrade_view import upgrade_view
from app.web.callers import admitted
from app.web.exchange import Json, language_of, service_of


async def preview(request: Request) -> Response:
    filings, (_, filing_id) = service_of(request).filings, await admitted(request, "applicant")
    filing = await filings.open(filing_id)
    await filing.refresh()
    await filings.review_host(filing)
    return Json(upgrade_view(filing.case, filing.host, language_of(request)))


routes = [Route("/api/filings/{filing}/upgrade", preview)]
