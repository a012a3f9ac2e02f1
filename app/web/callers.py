"""Who a request comes from: a bearer token, an applicant's cookie or a staff cookie."""

from typing import Literal

from starlette.requests import HTTPConnection
from starlette.responses import Response

from app.access import Principal
from app.filing.refusals import Refusal
from app.live.open_filing import OpenFiling
from app.web.exchange import service_of

Cookie = Literal["device", "staff"]
# The longest that browsers keep a cookie. Each visit renews it.
LASTING_SECONDS = 400 * 24 * 60 * 60

_BROWSERS = (("Edg", "Edge"), ("Firefox", "Firefox"), ("Chrome", "Chrome"), ("Safari", "Safari"))
_SYSTEMS = (
    ("Android", "Android"),
    ("iPhone", "iPhone"),
    ("iPad", "iPad"),
    ("Windows", "Windows"),
    ("Mac OS", "Mac"),
    ("CrOS", "Chromebook"),
    ("Linux", "Linux"),
)


def _is_secure(connection: HTTPConnection) -> bool:
    return service_of(connection).settings.address.startswith("https:")


def _cookie_name(connection: HTTPConnection, cookie: Cookie) -> str:
    # The prefix stops the vault's host, or any other subdomain, from planting one.
    host_only = "__Host-" if _is_secure(connection) else ""
    return f"{host_only}{service_of(connection).settings.cookie_prefix}_{cookie}"


def cookie_token(connection: HTTPConnection, cookie: Cookie) -> str | None:
    return connection.cookies.get(_cookie_name(connection, cookie))


def set_cookie(
    connection: HTTPConnection,
    response: Response,
    cookie: Cookie,
    token: str,
    max_age: int | None = None,
) -> None:
    """Without `max_age` it lasts until the browser closes. Zero removes it."""
    response.set_cookie(
        _cookie_name(connection, cookie),
        token,
        max_age,
        secure=_is_secure(connection),
        httponly=True,
        samesite="lax",
    )


def bearer_token(connection: HTTPConnection) -> str | None:
    scheme, _, token = connection.headers.get("authorization", "").partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


async def principals(connection: HTTPConnection) -> list[Principal]:
    """Everyone the request is signed in as. `?as=staff` leaves the applicant's cookie aside."""
    service = service_of(connection)
    tokens = [bearer_token(connection)]
    if tokens[0] is None:
        staff_only = connection.query_params.get("as") == "staff"
        tokens = [None if staff_only else cookie_token(connection, "device")]
        tokens.append(cookie_token(connection, "staff"))
    found = [await service.access.identify(token, service.clock()) for token in tokens if token]
    return [principal for principal in found if principal]


async def signed_in_as(connection: HTTPConnection, *roles: str) -> Principal | None:
    return next((each for each in await principals(connection) if each.role in roles), None)


async def caller(connection: HTTPConnection, *roles: str) -> Principal:
    found = await principals(connection)
    for principal in found:
        if principal.role in roles:
            return principal
    raise Refusal("FORBIDDEN" if found else "SIGNED_OUT")


async def admitted(connection: HTTPConnection, *roles: str) -> tuple[Principal, str]:
    """Who may open the filing that the path names, and its id. With no roles, any will do."""
    service, filing_id = service_of(connection), connection.path_params["filing"]
    found = await principals(connection)
    if not found:
        raise Refusal("SIGNED_OUT")
    refusal = Refusal("NOT_FOUND", "filing")
    for principal in found:
        if await service.access.may_open(principal, filing_id, service.clock()):
            if not roles or principal.role in roles:
                return principal, filing_id
            refusal = Refusal("FORBIDDEN", "applicant_only" if roles == ("applicant",) else "")
    raise refusal


async def opened(connection: HTTPConnection, *roles: str) -> tuple[Principal, OpenFiling]:
    principal, filing_id = await admitted(connection, *roles)
    return principal, await service_of(connection).filings.open(filing_id)


def device_label(connection: HTTPConnection) -> str:
    """Enough for a person to tell their devices apart, such as "Chrome · Android"."""
    agent = connection.headers.get("user-agent", "")
    parts = (
        next((name for mark, name in names if mark in agent), None)
        for names in (_BROWSERS, _SYSTEMS)
    )
    return " · ".join(filter(None, parts)) or "API"
