"""Staff enrol a passkey with a one-time link, and sign in with it from then on."""

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from app.access import Principal
from app.access.ceremonies import Credential
from app.web.callers import cookie_token, device_label, set_cookie
from app.web.exchange import Json, body_of, service_of
from app.web.routes.pages import page
from app.web.ways_in import LINK, Body, Link, client_of, site_of


class Enrolling(Link):
    credential: Credential


class SigningIn(Body):
    credential: Credential


_ENROLLING = msgspec.json.Decoder(Enrolling)
_SIGNING_IN = msgspec.json.Decoder(SigningIn)


def _session_token(request: Request) -> str:
    return cookie_token(request, "staff") or ""


def _signed_in(request: Request, member: Principal, token: str) -> Response:
    response = Json({"name": member.name, "role": member.role})
    set_cookie(request, response, "staff", token)
    return response


async def enrolment_options(request: Request) -> Response:
    service, link = service_of(request), await body_of(request, LINK)
    member, options = await service.access.passkeys.enrolment_options(
        link.code, site_of(request), client_of(request), service.clock()
    )
    return Json({"name": member.name, "role": member.role, "options": options})


async def enrol(request: Request) -> Response:
    service, asked = service_of(request), await body_of(request, _ENROLLING)
    member, token = await service.access.passkeys.enrol(
        asked.code,
        site_of(request),
        asked.credential,
        device_label(request),
        service.clock(),
        _session_token(request),
    )
    return _signed_in(request, member, token)


async def sign_in(request: Request) -> Response:
    service, asked = service_of(request), await body_of(request, _SIGNING_IN)
    member, token = await service.access.passkeys.sign_in_staff(
        site_of(request),
        asked.credential,
        client_of(request),
        service.clock(),
        _session_token(request),
    )
    return _signed_in(request, member, token)


async def session(request: Request) -> Response:
    service = service_of(request)
    found = await service.access.staff.session(_session_token(request), service.clock())
    if found is None:
        return Json({"session": None})
    member = found.member
    who = {"id": member.id, "name": member.name, "role": member.role}
    return Json({"session": who | {"lockedFor": found.locked_for}})


async def sign_out(request: Request) -> Response:
    await service_of(request).access.staff.sign_out(_session_token(request))
    response = Response(status_code=204)
    set_cookie(request, response, "staff", "", max_age=0)
    return response


routes = [
    page("/staff/enrol", "staff-enrol.html"),
    page("/staff/sign-in", "staff-sign-in.html"),
    Route("/api/staff/enrol/options", enrolment_options, methods=["POST"]),
    Route("/api/staff/enrol", enrol, methods=["POST"]),
    Route("/api/staff/session", session),
    Route("/api/staff/session", sign_in, methods=["POST"]),
    Route("/api/staff/session", sign_out, methods=["DELETE"]),
]
