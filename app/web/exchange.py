"""Reading requests and writing replies."""

from codecs import BOM_UTF8
from typing import Any, TypeVar

import msgspec
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.types import Scope

from app.access import AccessError
from app.filing.refusals import Refusal
from app.live.requests import decode
from app.live.service import Service
from app.log import StoreUnavailable
from app.messages import DEFAULT_LANGUAGE

T = TypeVar("T")
_encode = msgspec.json.Encoder().encode

# Every error that is the caller's to read.
REFUSALS = (Refusal, AccessError, StoreUnavailable)


class Json(Response):
    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return _encode(content)


def service_of(connection: HTTPConnection) -> Service:
    service: Service = connection.scope["state"]["service"]
    return service


def is_stream(scope: Scope) -> bool:
    """Whether an HTTP request listens for MCP's notices, and so stays open as a socket does."""
    if (b"mcp-method", b"subscriptions/listen") in scope["headers"]:
        return True
    if scope["path"] != "/mcp":
        return False
    return scope["method"] == "GET" or (b"mcp-method", b"subscriptions/listen") in scope["headers"]


def language_of(connection: HTTPConnection) -> str:
    """The `lang` parameter. Wording that a language lacks falls back to English."""
    language = connection.query_params.get("lang", DEFAULT_LANGUAGE)
    known = service_of(connection).library.languages
    return language if language in known else DEFAULT_LANGUAGE


def whole_number(connection: HTTPConnection, name: str, default: int, highest: int) -> int:
    text = connection.query_params.get(name, str(default))
    if not (text.isascii() and text.isdigit() and len(text) < 16 and 1 <= int(text) <= highest):
        raise Refusal("BAD_REQUEST", "number", name=name, lowest=1, highest=highest)
    return int(text)


async def body_of(request: Request, decoder: msgspec.json.Decoder[T]) -> T:
    """An empty body reads as an empty object."""
    return decode(decoder, (await request.body()).removeprefix(BOM_UTF8) or b"{}")


def describe(error: Exception, language: str) -> tuple[int, dict[str, Any]]:
    """The status and the `error` object for one of REFUSALS."""
    if isinstance(error, AccessError):
        return error.status, error.describe(language)
    refusal = error if isinstance(error, Refusal) else Refusal("UNAVAILABLE")
    return refusal.kind.status, refusal.describe(language)


def error_reply(connection: HTTPConnection, error: Exception) -> Response:
    status, described = describe(error, language_of(connection))
    headers = {"WWW-Authenticate": "Bearer"} if status == 401 else None
    return Json({"error": described}, status, headers)
