"""Older MCP clients keep a session in the process that greeted them. Any other serves them too."""

import asyncio
from collections import deque
from collections.abc import AsyncIterator
from typing import Any

from mcp.server.lowlevel import Server
from mcp.server.streamable_http_manager import StreamableHTTPSessionManager
from mcp.server.subscriptions import InMemorySubscriptionBus
from starlette.responses import StreamingResponse
from starlette.types import Message, Receive, Scope, Send

_SESSION = b"mcp-session-id"
_TOOLS_CHANGED = 'data: {"jsonrpc":"2.0","method":"notifications/tools/list_changed"}\n\n'


class Visitors:
    """A session holds nothing that a request needs, since the token says who is asking."""

    def __init__(self, server: Server[Any], bus: InMemorySubscriptionBus, sessions: int) -> None:
        self.manager = StreamableHTTPSessionManager(
            server, json_response=True, json_cancel_on_disconnect=True, stateless=True
        )
        self._bus = bus
        self._greeted_here: deque[bytes] = deque(maxlen=sessions)

    def note_reply(self, message: Message) -> None:
        session = dict(message.get("headers", ())).get(_SESSION)
        if session and session not in self._greeted_here:
            self._greeted_here.append(session)

    def includes(self, scope: Scope) -> bool:
        session = dict(scope["headers"]).get(_SESSION)
        return session is not None and session not in self._greeted_here

    async def serve(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["method"] != "GET":
            return await self.manager.handle_request(scope, receive, send)
        changed = asyncio.Event()

        async def notices() -> AsyncIterator[str]:
            yield ": listening\n\n"
            while await changed.wait():
                changed.clear()
                yield _TOOLS_CHANGED

        unsubscribe = self._bus.subscribe(lambda _: changed.set())
        try:
            stream = StreamingResponse(notices(), media_type="text/event-stream")
            return await stream(scope, receive, send)
        finally:
            unsubscribe()
