"""The applicant's saved details, reached through any filing of theirs."""

from typing import Annotated, Any

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from app.access import Principal
from app.filing.commands import Name
from app.live.open_filing import OpenFiling
from app.web.callers import opened
from app.web.exchange import Json, body_of, language_of, service_of


class Consent(msgspec.Struct, forbid_unknown_fields=True):
    paths: Annotated[set[Name], msgspec.Meta(max_length=1000)]


class Edit(msgspec.Struct, forbid_unknown_fields=True):
    concept: str
    value: Any


_CONSENT = msgspec.json.Decoder(Consent)
_EDIT = msgspec.json.Decoder(Edit)


async def _owner(request: Request) -> tuple[Principal, OpenFiling]:
    applicant, filing = await opened(request, "applicant")
    applicant.require_own_device()
    return applicant, filing


async def read(request: Request) -> Response:
    _, filing = await _owner(request)
    return Json(await service_of(request).profiles.describe(filing, language_of(request)))


async def learn(request: Request) -> Response:
    applicant, filing = await _owner(request)
    consent = await body_of(request, _CONSENT)
    return Json(
        {"saved": await service_of(request).profiles.learn(filing, applicant, consent.paths)}
    )


async def edit(request: Request) -> Response:
    applicant, filing = await _owner(request)
    asked = await body_of(request, _EDIT)
    await service_of(request).profiles.edit(filing, applicant, asked.concept, asked.value)
    return Response(status_code=204)


async def delete(request: Request) -> Response:
    applicant, filing = await _owner(request)
    await service_of(request).profiles.delete(filing, applicant)
    return Response(status_code=204)


routes = [
    Route("/api/filings/{filing}/profile", endpoint, methods=[method])
    for method, endpoint in (("GET", read), ("POST", learn), ("PATCH", edit), ("DELETE", delete))
]
