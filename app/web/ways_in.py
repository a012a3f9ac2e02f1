"""What the routes that let people in have in common."""

from contextlib import suppress
from ipaddress import IPv6Address, ip_address, ip_network
from urllib.parse import urlsplit

import msgspec
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response

from app.access import Admission, Arrival, Code, Site
from app.filing.commands import Name
from app.filing.refusals import Refusal
from app.filing.values import iso_time
from app.live.confirmation import log_admission
from app.web.callers import LASTING_SECONDS, cookie_token, device_label, set_cookie, signed_in_as
from app.web.exchange import Json, service_of


class Body(msgspec.Struct, rename="camel", forbid_unknown_fields=True):
    pass


class Link(Body):
    code: Name


LINK = msgspec.json.Decoder(Link)


class Arriving(Body, kw_only=True):
    # A page gets a cookie that its scripts cannot read, in place of a token.
    cookie: bool = False
    bring_saved: bool = False
    borrowed: bool = False


def site_of(connection: HTTPConnection) -> Site:
    settings = service_of(connection).settings
    return Site(settings.address, settings.organisation or "Ombuds")


def client_of(connection: HTTPConnection) -> str:
    """The address against which tries are counted. An IPv6 customer holds a whole /64."""
    host = connection.client.host if connection.client else ""
    with suppress(ValueError):
        if isinstance(address := ip_address(host), IPv6Address):
            return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
    return host


def is_local_only(connection: HTTPConnection) -> bool:
    """Whether the server's address means "this computer", and so is of no use to a phone."""
    host = urlsplit(service_of(connection).settings.address).hostname or ""
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host.rpartition(".")[2] == "localhost"


def describe_code(connection: HTTPConnection, code: Code, page: str) -> dict[str, object]:
    """A code to type, and the link and QR picture that bring it to `page`.

    The code follows the `#`, which browsers keep to themselves, so no server or proxy logs it.
    """
    import segno

    address = service_of(connection).settings.address + page
    link = f"{address}#{code.text}"
    return {
        "id": code.id,
        "code": code.text,
        "address": address,
        "link": link,
        "qr": segno.make(link, error="m").svg_data_uri(omitsize=True, light="#fff"),
        "expiresAt": code.expires_at and iso_time(code.expires_at),
        "localOnly": is_local_only(connection),
    }


async def arrival_of(request: Request, asked: Arriving) -> Arrival:
    service, staff_token = service_of(request), cookie_token(request, "staff")
    return Arrival(
        device_label(request),
        client_of(request),
        await signed_in_as(request, "applicant"),
        asked.bring_saved,
        asked.borrowed,
        bool(staff_token and await service.access.staff.session(staff_token, service.clock())),
    )


async def welcome(request: Request, asked: Arriving, admission: Admission) -> Response:
    """Sign the caller in, and name the filing to go on with if there is no choice to make."""
    service, principal = service_of(request), admission.principal
    holdings = await service.access.holdings.of(principal.id)
    for holding in holdings:
        if admission.admitted_by and (holding.shared or admission.way == "reentry"):
            # The code is spent, so one filing that cannot be written must not keep them out.
            with suppress(Refusal):
                filing = await service.filings.open(holding.filing_id)
                await log_admission(filing, principal, admission.admitted_by)
    only = holdings[0].filing_id if len(holdings) == 1 else None
    reply = {"state": "in", "filing": admission.filing or only}
    if not asked.cookie:
        return Json(reply | {"token": admission.token})
    response = Json(reply)
    lasting = any(holding.saved for holding in holdings) and not asked.borrowed
    set_cookie(request, response, "device", admission.token, LASTING_SECONDS if lasting else None)
    return response
