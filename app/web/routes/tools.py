"""The agent's tools over HTTP."""

from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from app.live.requests import ANY_JSON
from app.tools.catalogue import DEFAULT_TOOLSET, envelope, toolset_of
from app.web.callers import opened
from app.web.exchange import Json, body_of, service_of


def toolset_named(request: Request) -> str:
    return request.query_params.get("toolset") or DEFAULT_TOOLSET


async def list_tools(request: Request) -> Response:
    principal, filing = await opened(request)
    tools = await service_of(request).desk.list_tools(filing, principal, toolset_named(request))
    return Json({"tools": tools})


async def call_tool(request: Request) -> Response:
    principal, filing = await opened(request)
    toolset, name = toolset_named(request), request.path_params["name"]
    toolset_of(filing.case.form, toolset)
    arguments = await body_of(request, ANY_JSON)
    desk = service_of(request).desk
    result = await desk.call_tool(filing, principal, toolset, name, arguments, "http")
    return Json(envelope(name, result))


routes = [
    Route("/api/filings/{filing}/tools", list_tools),
    Route("/api/filings/{filing}/tools/{name}", call_tool, methods=["POST"]),
]
