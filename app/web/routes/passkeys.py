"""An applicant's passkeys: adding one, signing in with it, and certifying with it."""

from datetime import UTC, datetime

import msgspec
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from app.access.ceremonies import Credential
from app.filing.commands import Name
from app.live.confirmation import signed_subject
from app.messages import say, spell_date
from app.web.callers import admitted, caller, device_label
from app.web.exchange import Json, body_of, language_of, service_of
from app.web.ways_in import Arriving, Body, arrival_of, client_of, site_of, welcome


class Adding(Body):
    credential: Credential


class SigningIn(Arriving):
    credential: Credential


class Certifying(Body):
    digest: Name


_ADDING = msgspec.json.Decoder(Adding)
_SIGNING_IN = msgspec.json.Decoder(SigningIn)
_CERTIFYING = msgspec.json.Decoder(Certifying)


async def adding_options(request: Request) -> Response:
    service, applicant = service_of(request), await caller(request, "applicant")
    now, language = service.clock(), language_of(request)
    # Applicants have no user name, and a date lets two in one household tell their passkeys apart.
    today = spell_date(datetime.fromtimestamp(now / 1000, UTC).date(), language)
    name = say("account.passkey.shown_name", language, date=today)
    passkeys = service.access.passkeys
    return Json(await passkeys.adding_options(applicant, site_of(request), name, now))


async def add(request: Request) -> Response:
    service, applicant = service_of(request), await caller(request, "applicant")
    asked = await body_of(request, _ADDING)
    await service.access.passkeys.add(
        applicant, site_of(request), asked.credential, device_label(request), service.clock()
    )
    return Json({}, 201)


async def remove(request: Request) -> Response:
    applicant = await caller(request, "applicant")
    await service_of(request).access.passkeys.remove(applicant, request.path_params["passkey"])
    return Response(status_code=204)


async def sign_in_options(request: Request) -> Response:
    service, site = service_of(request), site_of(request)
    passkeys = service.access.passkeys
    return Json(await passkeys.sign_in_options(site, client_of(request), service.clock()))


async def sign_in(request: Request) -> Response:
    service, asked = service_of(request), await body_of(request, _SIGNING_IN)
    admission = await service.access.passkeys.sign_in(
        site_of(request), asked.credential, await arrival_of(request, asked), service.clock()
    )
    return await welcome(request, asked, admission)


async def certifying_terms(request: Request) -> Response:
    service, (applicant, _) = service_of(request), await admitted(request, "applicant")
    standing = await service.access.signing.standing(applicant, service.clock())
    return Json(
        {
            "agentHere": standing.agent_here,
            "hasPasskey": standing.has_passkey,
            "mayAddPasskey": not applicant.in_person,
            "otherDevices": standing.clean_devices,
        }
    )


async def certifying_options(request: Request) -> Response:
    service, (applicant, filing_id) = service_of(request), await admitted(request, "applicant")
    subject = signed_subject(filing_id, (await body_of(request, _CERTIFYING)).digest)
    signing = service.access.signing
    return Json(
        await signing.passkey_options(applicant, site_of(request), subject, service.clock())
    )


routes = [
    Route("/api/account/passkeys/options", adding_options, methods=["POST"]),
    Route("/api/account/passkeys", add, methods=["POST"]),
    Route("/api/account/passkeys/{passkey}", remove, methods=["DELETE"]),
    Route("/api/sign-in/options", sign_in_options, methods=["POST"]),
    Route("/api/sign-in", sign_in, methods=["POST"]),
    Route("/api/filings/{filing}/signing", certifying_terms),
    Route("/api/filings/{filing}/signing/options", certifying_options, methods=["POST"]),
]
