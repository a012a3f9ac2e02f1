"""The document vault's own site: one page and its scripts. It takes no upload and no cookie."""

import hashlib
import json
import re
from collections.abc import Iterable
from string import Template
from typing import Any

from starlette.applications import Starlette
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route

from app.forms.guidance.document_kinds import DOCUMENT_KINDS, kind_label
from app.messages import languages, topic_messages
from app.resources import FRONTEND_DIR

_FOLDER = FRONTEND_DIR / "vault"
_MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css"}
_ORIGIN = re.compile(r"(https?)://([a-z0-9.-]+|\[[0-9a-f:]+\])(?::([0-9]{1,5}))?/?")
_DEFAULT_PORTS = {"http": "80", "https": "443"}


def exact_origin(address: str) -> str:
    """An origin as browsers write it, since they compare origins letter by letter."""
    parts = _ORIGIN.fullmatch(address.strip().lower())
    if not parts:
        raise ValueError(
            f"{address!r} is not an origin. Give a scheme and a host, with no path or wildcard, "
            "such as https://forms.example.org"
        )
    scheme, host, port = parts.groups()
    return f"{scheme}://{host}" + ("" if port in (None, _DEFAULT_PORTS[scheme]) else f":{port}")


def vault_app(allowed_origins: Iterable[str]) -> Starlette:
    """The vault, for the forms at these origins alone. Raises ValueError for a malformed one."""
    origins = sorted({exact_origin(origin) for origin in allowed_origins})
    headers = _headers(origins)

    def route(path: str, body: bytes, media_type: str) -> Route:
        own = headers | {"ETag": f'"{hashlib.sha256(body).hexdigest()[:32]}"'}

        async def send(request: Request) -> Response:
            if request.headers.get("if-none-match") == own["ETag"]:
                return Response(status_code=304, headers=own)
            return Response(body, headers=own, media_type=media_type)

        return Route(path, send)

    assets = [
        route(f"/{file.name}", file.read_bytes(), _MEDIA_TYPES[file.suffix])
        for file in (*_FOLDER.iterdir(), FRONTEND_DIR / "styles" / "tokens.css")
        if file.suffix in _MEDIA_TYPES
    ]
    health = route("/healthz", b"ok", "text/plain")
    return Starlette(routes=[route("/", _page(origins), "text/html"), health, *assets])


def _headers(origins: list[str]) -> dict[str, str]:
    # With no connect-src and no form-action, the page has no way to upload what it holds.
    policy = (
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src blob: data:; "
        "frame-src blob:; object-src blob:; base-uri 'none'; form-action 'none'; "
        "frame-ancestors " + (" ".join(origins) or "'none'")
    )
    return {
        "Content-Security-Policy": policy,
        "Cache-Control": "no-cache",
        "Referrer-Policy": "no-referrer",
        "X-Content-Type-Options": "nosniff",
    }


def _page(origins: list[str]) -> bytes:
    """The page carries its settings, because it may not fetch them."""
    settings = {
        "allowedOrigins": origins,
        "messages": {language: topic_messages("vault", language) for language in languages()},
        "kinds": [_kind(kind) for kind in DOCUMENT_KINDS],
    }
    page = Template((_FOLDER / "index.html").read_text(encoding="utf-8"))
    return page.substitute(settings=json.dumps(settings).replace("<", "\\u003c")).encode()


def _kind(kind: str) -> dict[str, Any]:
    """A kind with no other names, such as "something else", meets no requirement."""
    labels = {language: kind_label(kind, language) for language in languages()}
    names = [
        name
        for language in languages()
        for name in topic_messages("vault", language)
        .get(f"vault.also_called.{kind}", "")
        .split(",")
        if name
    ]
    return {"id": kind, "labels": labels, "phrases": [*labels.values(), *names] if names else []}
