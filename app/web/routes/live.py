"""The filing's socket: a view, then patches, tool lists and results."""

import asyncio
import logging
from collections.abc import Awaitable

from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocket

from app.access import Principal
from app.filing.commands import Command
from app.filing.refusals import Refusal
from app.filing.values import Json
from app.live.desk import check_may_use_tools
from app.live.open_filing import OpenFiling
from app.live.requests import SOCKET_MESSAGE, Cancel, Ping, ToolCall, decode, id_of, ticket_for
from app.live.watchers import wire
from app.tools.catalogue import DEFAULT_TOOLSET
from app.tools.tool import Wait
from app.web.callers import bearer_token, opened
from app.web.exchange import REFUSALS, describe, error_reply, language_of, service_of
from app.web.outbox import CLOSE_CODES, Outbox, serve_socket

MAX_WAITING_CALLS = 8

logger = logging.getLogger("ombuds")


class Session:
    """One socket. Its messages are handled in order, except that a waiting tool steps aside."""

    def __init__(
        self, socket: WebSocket, outbox: Outbox, who: Principal, filing: OpenFiling
    ) -> None:
        self.principal = who
        self.language: str | None = language_of(socket)
        self.toolset: str | None = socket.query_params.get("toolset") or None
        self.send = outbox.send
        self.close = outbox.close
        self._socket = socket
        self._filing = filing
        self._service = service_of(socket)
        self._waiting: dict[object, asyncio.Task[None]] = {}

    async def listen(self) -> None:
        try:
            while True:
                frame = await self._socket.receive()
                if frame["type"] != "websocket.receive":
                    return
                await self._handle(frame.get("text") or frame.get("bytes") or "")
        finally:
            for call in self._waiting.values():
                call.cancel()

    async def _handle(self, text: str | bytes) -> None:
        try:
            message = decode(SOCKET_MESSAGE, text)
        except Refusal as refusal:
            return self._refuse(id_of(text), refusal)
        if isinstance(message, Ping):
            return self.send(wire({"type": "result", "id": message.id}))
        if isinstance(message, Cancel):
            if call := self._waiting.get(message.call):
                call.cancel()
            return self.send(wire({"type": "result", "id": message.id}))
        return await self._answer(message.id, self._carry_out(message))

    async def _carry_out(self, command: Command) -> dict[str, Json] | None:
        service, filing, principal = self._service, self._filing, self.principal
        if not await service.access.may_open(principal, filing.id, service.clock()):
            self._refuse(command.id, Refusal("SIGNED_OUT"))
            return self.close("SIGNED_OUT")
        if not isinstance(command, ToolCall):
            return await service.desk.perform(filing, principal, command, "socket")
        if len(self._waiting) >= MAX_WAITING_CALLS:
            raise Refusal("TOO_FAST")
        name, toolset = command.name, self.toolset or DEFAULT_TOOLSET
        channel = command.via if principal.role == "applicant" else "socket"
        started = await service.desk.start_tool(
            filing, principal, toolset, name, command.input, channel, ticket_for(command)
        )
        if not isinstance(started, Wait):
            return started
        if command.id not in self._waiting:
            finishing = service.desk.finish_tool(filing, principal, started, name, channel)
            self._waiting[command.id] = asyncio.create_task(self._wait(command.id, finishing))
            # Once it has begun, cancelling it withdraws the request.
            await asyncio.sleep(0)
        return None

    async def _wait(self, call_id: object, finishing: Awaitable[dict[str, Json]]) -> None:
        try:
            await self._answer(call_id, finishing)
        except asyncio.CancelledError:
            self._refuse(call_id, Refusal("REQUEST_GONE"))
        finally:
            del self._waiting[call_id]

    async def _answer(self, message_id: object, work: Awaitable[dict[str, Json] | None]) -> None:
        try:
            result = await work
        except REFUSALS as refusal:
            self._refuse(message_id, refusal)
        except Exception:
            logger.exception("A command failed")
            self._refuse(message_id, Refusal("INTERNAL"))
        else:
            if result is not None:
                self.send(wire({"type": "result", "id": message_id, **result}))

    def _refuse(self, message_id: object, refusal: Exception) -> None:
        _, error = describe(refusal, self.language or "en")
        self.send(wire({"type": "result", "id": message_id, "error": error}))


async def live(socket: WebSocket) -> None:
    service, outbox = service_of(socket), Outbox(socket)
    try:
        principal, filing = await opened(socket)
        session = Session(socket, outbox, principal, filing)
        if session.toolset:
            check_may_use_tools(principal)
        await service.access.readings.record(principal, filing.id, "answers", service.clock())
        await service.desk.visit(filing, principal, "socket")
        filing.watchers.add(session, filing.case, filing.host)
    except REFUSALS as refusal:
        return await turn_away(socket, outbox, refusal)
    service.presence.arrive(filing.id, principal)
    try:
        await socket.accept()
        # Access may have ended while the filing was being opened, before anyone could be told.
        if not await service.access.may_open(principal, filing.id, service.clock()):
            return await socket.close(CLOSE_CODES["SIGNED_OUT"])
        is_applicants_page = principal.role == "applicant" and bearer_token(socket) is None
        lists = (principal.id, filing.id) if is_applicants_page else ()
        with service.access_news.following(outbox.send, *lists):
            return await serve_socket(outbox, session.listen())
    finally:
        filing.watchers.remove(session)
        service.presence.leave(filing.id, principal)


async def turn_away(socket: WebSocket, outbox: Outbox, refusal: Exception) -> None:
    """A page cannot read why a handshake failed, so it is let in just to be told."""
    if "origin" not in socket.headers:
        return await socket.send_denial_response(error_reply(socket, refusal))
    await socket.accept()
    outbox.close(describe(refusal, "en")[1]["code"])
    return await outbox.finish()


routes = [WebSocketRoute("/api/filings/{filing}/live", live)]
