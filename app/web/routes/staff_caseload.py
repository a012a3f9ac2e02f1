"""The caseload's socket, and the two ways in which a caseworker gains a client."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, WebSocketRoute
from starlette.websockets import WebSocket

from app.filing.commands import Name
from app.live.caseload import Caseload
from app.live.requests import id_of
from app.live.watchers import wire
from app.web.callers import caller
from app.web.exchange import REFUSALS, Json, body_of, describe, service_of
from app.web.outbox import Outbox, serve_socket
from app.web.routes.live import turn_away
from app.web.routes.pages import page
from app.web.ways_in import Body, describe_code


class Labelled(Body, kw_only=True):
    label: Name = ""


class WalkIn(Labelled):
    form: Name
    time_zone: Name = "UTC"
    language: Name = "en"


LABELLED = msgspec.json.Decoder(Labelled)
_WALK_IN = msgspec.json.Decoder(WalkIn)


async def live(socket: WebSocket) -> None:
    """With `?client=ID`, only that client's line."""
    outbox = Outbox(socket)
    try:
        caseworker = await caller(socket, "caseworker")
    except REFUSALS as refusal:
        return await turn_away(socket, outbox, refusal)
    only = socket.query_params.get("client", "")
    caseload = Caseload(service_of(socket), caseworker, outbox.send, only)

    async def follow() -> None:
        try:
            await caseload.follow()
        except REFUSALS as refusal:
            outbox.close(describe(refusal, "en")[1]["code"])

    async def answer_pings() -> None:
        while (frame := await socket.receive())["type"] == "websocket.receive":
            outbox.send(wire({"type": "result", "id": id_of(frame.get("text") or "")}))

    await socket.accept()
    return await serve_socket(outbox, answer_pings(), follow())


async def invite(request: Request) -> Response:
    service, caseworker = service_of(request), await caller(request, "caseworker")
    asked = await body_of(request, LABELLED)
    code = await service.access.invitations.create(caseworker, asked.label, service.clock())
    return Json(describe_code(request, code, "/invite"), 201)


async def withdraw_invitation(request: Request) -> Response:
    service, caseworker = service_of(request), await caller(request, "caseworker")
    await service.access.invitations.withdraw(caseworker, request.path_params["invitation"])
    return Response(status_code=204)


async def start_for_client(request: Request) -> Response:
    caseworker, asked = await caller(request, "caseworker"), await body_of(request, _WALK_IN)
    filing_id = await service_of(request).filings.create_for_client(
        asked.form, caseworker, asked.label, asked.time_zone, asked.language
    )
    return Json({"id": filing_id}, 201)


async def colleagues(request: Request) -> Response:
    me = await caller(request, "caseworker")
    members = await service_of(request).access.staff.members()
    others = (m for m in members if m.role == me.role and m.id != me.id and m.removed_at is None)
    return Json({"colleagues": [{"id": member.id, "name": member.name} for member in others]})


routes = [
    page("/staff", "staff.html"),
    WebSocketRoute("/api/staff/caseload", live),
    Route("/api/staff/invitations", invite, methods=["POST"]),
    Route("/api/staff/invitations/{invitation}", withdraw_invitation, methods=["DELETE"]),
    Route("/api/staff/clients", start_for_client, methods=["POST"]),
    Route("/api/staff/colleagues", colleagues),
]
