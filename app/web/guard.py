"""What every request passes first: its host and origin are checked, and its reply is fenced."""

from urllib.parse import urlsplit

from starlette.responses import RedirectResponse, Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.filing.refusals import Refusal
from app.live.service import Settings
from app.web.exchange import Json
from app.web.throttle import Throttle

_PRIVATE = ("/api/", "/mcp")
_NOT_PAGES = (*_PRIVATE, "/static/", "/messages/")

Headers = dict[bytes, bytes]


def content_policy(settings: Settings, script_hash: str = "") -> str:
    socket = settings.address.replace("http", "ws", 1)
    scripts = f"'self' {script_hash}".rstrip()
    return (
        f"default-src 'none'; script-src {scripts}; style-src 'self'; img-src 'self' data:; "
        f"connect-src 'self' {socket}; frame-src 'self' {settings.vault_address}; "
        "base-uri 'none'; form-action 'self'; frame-ancestors 'none'"
    )


def _security_headers(settings: Settings) -> list[tuple[bytes, bytes]]:
    headers = {
        "content-security-policy": content_policy(settings),
        "x-frame-options": "DENY",
        "x-content-type-options": "nosniff",
        "referrer-policy": "same-origin",
        "cross-origin-opener-policy": "same-origin",
        "cross-origin-resource-policy": "same-origin",
        "cache-control": "no-store",
    }
    if settings.address.startswith("https:"):
        headers["strict-transport-security"] = "max-age=31536000"
    return [(name.encode(), value.encode()) for name, value in headers.items()]


class Guard:
    """Also hands requests for the vault's host name to the vault."""

    def __init__(self, app: ASGIApp, vault: ASGIApp, settings: Settings) -> None:
        self._app = Throttle(app, settings.limits)
        self._vault = vault
        self._address = settings.address
        self._vault_host = urlsplit(settings.vault_address).netloc
        self._headers = _security_headers(settings)
        site = urlsplit(settings.address)
        self._host = site.netloc
        self._default_port = ":443" if site.scheme == "https" else ":80"
        # The one origin that each accepted host name may be called from.
        self._origins = {site.netloc: settings.address}
        if site.hostname == "localhost":
            for number in ("127.0.0.1", "[::1]"):
                host = site.netloc.replace("localhost", number)
                self._origins[host] = f"{site.scheme}://{host}"

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] == "lifespan":
            return await self._app(scope, receive, send)
        headers = dict(scope["headers"])
        host = headers.get(b"host", b"").decode("latin-1").lower().removesuffix(self._default_port)
        if host == self._vault_host:
            return await self._vault(scope, receive, send)
        app = self._turned_away(scope, host, headers) or self._app
        if scope["type"] == "websocket":
            return await app(scope, receive, send)

        async def fenced(message: Message) -> None:
            if message["type"] == "http.response.start":
                own = list(message.get("headers", ()))
                names = {name for name, _ in own}
                message["headers"] = own + [each for each in self._headers if each[0] not in names]
            await send(message)

        return await app(scope, receive, fenced)

    def _turned_away(self, scope: Scope, host: str, headers: Headers) -> Response | None:
        path = scope["path"]
        if path == "/healthz":
            return None
        if host not in self._origins:
            return _refuse(Refusal("BAD_REQUEST", "host", address=self._address))
        # Browsers name the origin on every write and socket, so this also stops forged requests.
        origin = headers.get(b"origin", self._address.encode()).decode("latin-1")
        if origin not in (self._origins[host], self._address):
            return _refuse(Refusal("FOREIGN_ORIGIN"))
        if path.startswith(_PRIVATE) and _is_asked_by_another_site(scope, headers):
            return _refuse(Refusal("FOREIGN_ORIGIN"))
        if host != self._host and scope["type"] == "http" and not path.startswith(_NOT_PAGES):
            # Passkeys need a name, not a number.
            query = scope["query_string"].decode("latin-1")
            page = scope["raw_path"].decode("latin-1")
            return RedirectResponse(self._address + page + (query and f"?{query}"))
        return None


def _is_asked_by_another_site(scope: Scope, headers: Headers) -> bool:
    """A picture or a frame names no origin. The vault counts as another site; a link does not."""
    follows_link = scope.get("method") == "GET" and headers.get(b"sec-fetch-dest") == b"document"
    return headers.get(b"sec-fetch-site") in (b"cross-site", b"same-site") and not follows_link


def _refuse(refusal: Refusal) -> Response:
    return Json({"error": refusal.describe()}, refusal.kind.status)
