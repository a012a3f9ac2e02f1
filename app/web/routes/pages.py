"""The static pages, their scripts and styles, and their wording."""

from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import Request
from starlette.responses import HTMLResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from app.filing.refusals import Refusal
from app.messages import topic_messages, topics
from app.resources import FRONTEND_DIR
from app.web.exchange import Json, service_of

COMPRESSED = [Middleware(GZipMiddleware, minimum_size=200, compresslevel=6)]
# These hold no answers, so a browser may keep them as long as it checks that they are current.
_REVALIDATE = {"Cache-Control": "no-cache"}


def page_reply(name: str, status: int = 200) -> Response:
    return HTMLResponse((FRONTEND_DIR / "pages" / name).read_bytes(), status)


def page(path: str, name: str) -> Route:
    """A route to a file in frontend/pages."""

    async def serve(request: Request) -> Response:
        return page_reply(name)

    return Route(path, serve, middleware=COMPRESSED)


async def start_page(request: Request) -> Response:
    offered = [form.id for form in service_of(request).library.offered]
    return page_reply("start.html", 200 if request.path_params["form"] in offered else 404)


async def messages(request: Request) -> Response:
    language = request.path_params["language"]
    wording: dict[str, str] = {}
    if language not in service_of(request).library.languages:
        language = "en"
    for topic in request.query_params.get("topics", "").split(","):
        if topic not in topics():
            raise Refusal("NOT_FOUND")
        wording |= topic_messages(topic, language)
    return Json(wording, headers=_REVALIDATE)


async def health(request: Request) -> Response:
    healthy = await service_of(request).store.healthy()
    return Json({"status": "ok" if healthy else "unavailable"}, 200 if healthy else 503)


class Assets(StaticFiles):
    async def get_response(self, path: str, scope: Scope) -> Response:
        response = await super().get_response(path, scope)
        response.headers.update(_REVALIDATE)
        return response


routes = [
    Route("/healthz", health),
    page("/", "home.html"),
    Route("/start/{form}", start_page, middleware=COMPRESSED),
    page("/f/{filing}", "filing.html"),
    Route("/messages/{language}", messages, middleware=COMPRESSED),
    Mount("/static", Assets(directory=FRONTEND_DIR), middleware=COMPRESSED),
]
