"""What a page needs to draw a form: the forms on offer, one's layout, and its finder."""

from typing import Annotated

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from app.filing.layout import brief_layout, layout, summary
from app.filing.refusals import Refusal
from app.forms.finder import Finder
from app.messages import languages
from app.tools.advice import MAX_QUERY_LENGTH
from app.web.callers import admitted, opened
from app.web.exchange import Json, body_of, language_of, service_of, whole_number
from app.web.routes.pages import COMPRESSED


class Search(msgspec.Struct, forbid_unknown_fields=True):
    query: Annotated[str, msgspec.Meta(max_length=MAX_QUERY_LENGTH)]


_SEARCH = msgspec.json.Decoder(Search)


async def site(request: Request) -> Response:
    service, language = service_of(request), language_of(request)
    settings = service.settings
    retention = settings.retention
    return Json(
        {
            "organisation": settings.organisation,
            "languages": languages(),
            "forms": [summary(form, language) for form in service.library.offered],
            "keeping": {
                "temporaryHours": retention.temporary_hours,
                "savedDays": retention.saved_days,
                "sharedDays": retention.shared_days,
            },
            "vaultOrigin": settings.vault_address,
        }
    )


async def form_layout(request: Request) -> Response:
    """With `at`, the layout of the form version of that time. With `brief`, no help."""
    service, (_, filing_id) = service_of(request), await admitted(request)
    if "at" in request.query_params:
        timeline = await service.filings.timeline(filing_id)
        ledger = timeline.ledger_at(whole_number(request, "at", 1, timeline.latest.seq))
        form = await service.library.version(ledger.form_id, ledger.form_digest)
    else:
        filing = await service.filings.open(filing_id)
        await filing.refresh()
        form = filing.case.form
    drawn = brief_layout if "brief" in request.query_params else layout
    return Json(drawn(form, language_of(request)))


async def find(request: Request) -> Response:
    _, filing = await opened(request)
    finder = Finder.of(filing.case.form)
    if finder is None:
        raise Refusal("NOT_FOUND", "finder")
    search = await body_of(request, _SEARCH)
    return Json(finder.find(search.query, language_of(request)))


routes = [
    Route("/api/site", site, middleware=COMPRESSED),
    Route("/api/filings/{filing}/form", form_layout, middleware=COMPRESSED),
    Route("/api/filings/{filing}/find", find, methods=["POST"]),
]
