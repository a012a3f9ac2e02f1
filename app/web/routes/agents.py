"""Tokens for agents outside the browser."""

from typing import Annotated, Literal

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from app.access.agents import DEFAULT_GRANT_DAYS, MAX_GRANT_DAYS
from app.access.transactions import MAX_NAME_LENGTH
from app.web.access_view import describe_grant
from app.web.callers import admitted
from app.web.exchange import Json, body_of, service_of
from app.web.ways_in import Body, is_local_only


class NewGrant(Body):
    role: Literal["agent"]
    name: Annotated[str, msgspec.Meta(max_length=MAX_NAME_LENGTH)] = ""
    days: Annotated[int, msgspec.Meta(ge=1, le=MAX_GRANT_DAYS)] = DEFAULT_GRANT_DAYS


_NEW_GRANT = msgspec.json.Decoder(NewGrant)


async def grant(request: Request) -> Response:
    service, (applicant, filing_id) = service_of(request), await admitted(request, "applicant")
    asked = await body_of(request, _NEW_GRANT)
    made, token = await service.access.agents.grant(
        applicant, filing_id, asked.name, service.clock(), asked.days
    )
    connection = {"mcpUrl": f"{service.settings.address}/mcp", "localOnly": is_local_only(request)}
    return Json({**describe_grant(made), "token": token, **connection}, 201)


async def revoke(request: Request) -> Response:
    service, (applicant, filing_id) = service_of(request), await admitted(request, "applicant")
    await service.access.agents.revoke(applicant, filing_id, request.path_params["grant"])
    return Response(status_code=204)


routes = [
    Route("/api/filings/{filing}/grants", grant, methods=["POST"]),
    Route("/api/filings/{filing}/grants/{grant}", revoke, methods=["DELETE"]),
]
