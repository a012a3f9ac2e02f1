"""The agent's tools over MCP. Every request is authorised here, before the SDK sees it."""

import asyncio
from importlib import import_module
from typing import TYPE_CHECKING

from starlette.requests import Request
from starlette.routing import Route
from starlette.types import Receive, Scope, Send

from app.access import Principal
from app.filing.refusals import Refusal
from app.live.service import Service
from app.tools.catalogue import toolset_of
from app.web.callers import bearer_token
from app.web.exchange import service_of
from app.web.routes.tools import toolset_named

if TYPE_CHECKING:
    from app.web.mcp_link import Link

MAX_TOOLSETS_A_TOKEN = 8


class McpLinks:
    """One link for each token and toolset in use, so no session can be reached by another token."""

    def __init__(self, service: Service) -> None:
        self._service = service
        self._links: dict[tuple[str, str], Link] = {}
        self._loading: asyncio.Future[object] | None = None

    async def link_for(self, agent: Principal, toolset: str) -> "Link":
        # The SDK takes longer to import than the server takes to start.
        self._loading = self._loading or asyncio.ensure_future(
            asyncio.to_thread(import_module, "app.web.mcp_link")
        )
        await asyncio.shield(self._loading)
        from app.web.mcp_link import Link

        filing, key = await self._service.filings.open(str(agent.filing)), (agent.id, toolset)
        link = self._links.get(key)
        if link is None or link.refusal_code:
            toolset_of(filing.case.form, toolset)
            self._links = {key: each for key, each in self._links.items() if not each.task.done()}
            if sum(grant == agent.id for grant, _ in self._links) >= MAX_TOOLSETS_A_TOKEN:
                raise Refusal("TOO_FAST")
            link = self._links[key] = Link(self._service, filing, agent, toolset)
        return link

    async def aclose(self) -> None:
        for link in self._links.values():
            link.close("UNAVAILABLE")
        await asyncio.gather(*(link.task for link in self._links.values()))


async def _agent(request: Request) -> Principal:
    service, token = service_of(request), bearer_token(request)
    principal = await service.access.identify(token, service.clock()) if token else None
    if principal is None:
        raise Refusal("SIGNED_OUT", "agent")
    if principal.role != "agent":
        raise Refusal("FORBIDDEN", "agents_only")
    return principal


class Endpoint:
    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        request = Request(scope)
        links: McpLinks = scope["state"]["mcp"]
        link = await links.link_for(await _agent(request), toolset_named(request))
        await link.serve(scope, receive, send)


routes = [Route("/mcp", Endpoint(), methods=["GET", "POST", "DELETE"])]
