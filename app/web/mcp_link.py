"""An MCP server for one agent's token. It watches the filing as a page's socket does."""

import asyncio
import logging
from collections.abc import Awaitable
from importlib.metadata import version
from typing import Any, TypeVar

import anyio
from mcp import MCPError, types
from mcp.server.context import ServerRequestContext
from mcp.server.lowlevel import NotificationOptions, Server
from mcp.server.models import InitializationOptions
from mcp.server.session import ServerSession
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.subscriptions import InMemorySubscriptionBus, ListenHandler, ToolsListChanged
from starlette.types import Message, Receive, Scope, Send

from app.access import Principal
from app.filing.refusals import Refusal
from app.live.open_filing import OpenFiling
from app.live.requests import MAX_MESSAGE_BYTES, check_nesting
from app.live.service import Service
from app.messages import say
from app.tools.catalogue import envelope
from app.tools.tool import Descriptor
from app.web.exchange import REFUSALS, describe
from app.web.mcp_visitors import Visitors

IDLE_SECONDS = 30 * 60
MAX_SESSIONS = 100

T = TypeVar("T")
Context = ServerRequestContext[Any, Any]
logger = logging.getLogger("ombuds")


class _Server(Server[Any]):
    def create_initialization_options(self, *_: Any, **__: Any) -> InitializationOptions:
        """Without this, clients that shake hands are told that the tool list never changes."""
        return super().create_initialization_options(NotificationOptions(tools_changed=True))


class Link:
    language: str | None = None

    def __init__(
        self, service: Service, filing: OpenFiling, agent: Principal, toolset: str
    ) -> None:
        self.principal = agent
        self.toolset: str | None = toolset
        self.refusal_code: str | None = None
        self._service = service
        self._filing = filing
        self._selection = toolset
        self._requests: set[anyio.CancelScope] = set()
        self._last_used = anyio.current_time()
        self._running = asyncio.Event()
        self._news = asyncio.Event()
        # From 2026-07-28 clients subscribe to notices. Before that, each session is sent them.
        self._bus = InMemorySubscriptionBus()
        self._sessions: dict[str, ServerSession] = {}
        self._manager = StreamableHTTPSessionManager(
            self._server(),
            json_response=True,
            json_cancel_on_disconnect=True,
            session_idle_timeout=IDLE_SECONDS,
            max_request_body_size=MAX_MESSAGE_BYTES,
            max_sessions=MAX_SESSIONS,
        )
        self._visitors = Visitors(self._manager.app, self._bus, MAX_SESSIONS)
        filing.watchers.add(self, filing.case, filing.host)
        self._news.clear()
        self.task = asyncio.create_task(self._run())
        self.task.add_done_callback(lambda task: self.close(self.refusal_code or "INTERNAL"))

    def _server(self) -> Server[Any]:
        server = _Server(
            "ombuds",
            version=version("ombuds"),
            title="Ombuds",
            instructions=say("assist.instructions", title=self._filing.case.form.title("en")),
            get_tool_input_schema=lambda name: None,
            on_list_tools=self._list_tools,
            on_call_tool=self._call_tool,
            on_subscriptions_listen=ListenHandler(self._bus, max_subscriptions=MAX_SESSIONS),
        )
        server.add_notification_handler(
            "notifications/initialized", types.NotificationParams, self._note_session
        )
        return server

    def send(self, text: str) -> None:
        self._news.set()

    def close(self, refusal_code: str) -> None:
        self.refusal_code = refusal_code
        self._filing.watchers.remove(self)
        for request in self._requests:
            request.cancel()
        self._news.set()

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        last: Message = {}

        async def noted(message: Message) -> None:
            nonlocal last
            last = message
            self._visitors.note_reply(message)
            await send(message)

        with anyio.CancelScope() as request:
            self._requests.add(request)
            try:
                await self._running.wait()
                # Access may have ended before there was a link to be told of it.
                service, filing = self._service, self._filing
                if not await service.access.may_open(self.principal, filing.id, service.clock()):
                    self.close("SIGNED_OUT")
                if not self.refusal_code:
                    visiting = service.store.shared and self._visitors.includes(scope)
                    serve = self._visitors.serve if visiting else self._manager.handle_request
                    await serve(scope, receive, noted)
            finally:
                self._requests.discard(request)
                self._last_used = anyio.current_time()
        if self.refusal_code and not last:
            raise Refusal(self.refusal_code, "agent" if self.refusal_code == "SIGNED_OUT" else "")
        if request.cancelled_caught and last.get("more_body", "status" in last):
            await send({"type": "http.response.body"})

    async def _run(self) -> None:
        async with self._manager.run(), self._visitors.manager.run():
            self._running.set()
            while not self.refusal_code:
                with anyio.move_on_after(IDLE_SECONDS):
                    await self._news.wait()
                    self._news.clear()
                    await self._announce()
                if not self._requests and anyio.current_time() - self._last_used >= IDLE_SECONDS:
                    self.close("UNAVAILABLE")

    async def _announce(self) -> None:
        if self.refusal_code:
            return
        await self._bus.publish(ToolsListChanged())
        for session in list(self._sessions.values()):
            # A client that has stopped reading must not hold up the others.
            with anyio.move_on_after(1):
                await session.send_tool_list_changed()

    async def _note_session(self, context: Context, params: object) -> None:
        if context.request and (name := context.request.headers.get("mcp-session-id")):
            self._sessions.pop(name, None)
            self._sessions[name] = context.session
            if len(self._sessions) > MAX_SESSIONS:
                del self._sessions[next(iter(self._sessions))]

    async def _list_tools(self, context: Context, params: object) -> types.ListToolsResult:
        await self._note_session(context, params)
        listing = self._service.desk.list_tools(self._filing, self.principal, self._selection)
        return types.ListToolsResult(tools=[_tool(each) for each in await _told_plainly(listing)])

    async def _call_tool(
        self, context: Context, params: types.CallToolRequestParams
    ) -> types.CallToolResult:
        async def call() -> dict[str, Any]:
            arguments = params.arguments or {}
            check_nesting(arguments)
            return await self._service.desk.call_tool(
                self._filing, self.principal, self._selection, params.name, arguments, "mcp"
            )

        return types.CallToolResult.model_validate(
            envelope(params.name, await _told_plainly(call()))
        )


async def _told_plainly(work: Awaitable[T]) -> T:
    """The SDK would answer any exception with a bare "internal error"."""
    try:
        return await work
    except REFUSALS as refusal:
        error = describe(refusal, "en")[1]
    except Exception:
        logger.exception("An MCP request failed")
        error = Refusal("INTERNAL").describe()
    raise MCPError(types.INTERNAL_ERROR, error["message"], error)


def _tool(described: Descriptor) -> types.Tool:
    # Nothing an agent does is final, and nothing reaches beyond the filing.
    hints = types.ToolAnnotations(
        read_only_hint=described["annotations"]["readOnlyHint"],
        destructive_hint=False,
        open_world_hint=False,
    )
    return types.Tool(
        name=described["name"],
        title=described["title"],
        description=described["description"],
        input_schema=described["inputSchema"],
        annotations=hints,
    )
