"""The ASGI application."""

from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing, asynccontextmanager

from starlette.applications import Starlette
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect, HTTPConnection
from starlette.responses import Response
from starlette.routing import BaseRoute
from starlette.types import ASGIApp

from app.filing.refusals import Refusal
from app.live.service import Service
from app.web.exchange import REFUSALS, Json, error_reply
from app.web.guard import Guard
from app.web.routes import ROUTES
from app.web.routes.mcp import McpLinks
from app.web.routes.pages import page_reply
from app.web.vault import vault_app


def application(service: Service, extra_routes: Sequence[BaseRoute] = ()) -> ASGIApp:
    @asynccontextmanager
    async def lifespan(app: Starlette) -> AsyncIterator[dict[str, object]]:
        async with aclosing(McpLinks(service)) as links:
            yield {"service": service, "mcp": links}

    site = Starlette(
        routes=[*ROUTES, *extra_routes],
        lifespan=lifespan,
        exception_handlers={
            **dict.fromkeys(REFUSALS, _refused),
            HTTPException: _no_such_route,
            ClientDisconnect: _cut_short,
            Exception: _failed,
        },
    )
    settings = service.settings
    return Guard(site, vault_app([settings.address]), settings)


async def _refused(connection: HTTPConnection, error: Exception) -> Response:
    return error_reply(connection, error)


async def _no_such_route(connection: HTTPConnection, error: Exception) -> Response:
    assert isinstance(error, HTTPException)
    if error.status_code == 404 and _wants_a_page(connection):
        return page_reply(connection, "missing.html", 404)
    refusal = Refusal("NOT_FOUND", "method" if error.status_code == 405 else "")
    return Json({"error": refusal.describe()}, error.status_code, error.headers)


def _wants_a_page(connection: HTTPConnection) -> bool:
    return "text/html" in connection.headers.get("accept", "")


async def _cut_short(connection: HTTPConnection, error: Exception) -> Response:
    return Response(status_code=400)


async def _failed(connection: HTTPConnection, error: Exception) -> Response:
    return error_reply(connection, Refusal("INTERNAL"))
