"""The static pages, their scripts and styles, and their wording."""

from starlette.middleware import Middleware
from starlette.middleware.gzip import GZipMiddleware
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Mount, Route

from app.filing.refusals import Refusal
from app.messages import topic_messages, topics
from app.resources import FRONTEND_DIR
from app.web.assets import REVALIDATE, Assets, asset
from app.web.exchange import Json, service_of
from app.web.guard import content_policy

COMPRESSED = [Middleware(GZipMiddleware, minimum_size=200, compresslevel=6)]


def page_reply(request: HTTPConnection, name: str, status: int = 200) -> Response:
    document = asset(FRONTEND_DIR / "pages" / name)
    policy = content_policy(service_of(request).settings, document.script_hash)
    return document.reply(request.headers, {"Content-Security-Policy": policy}, status)


def page(path: str, name: str) -> Route:
    """A route to a file in frontend/pages."""

    async def serve(request: Request) -> Response:
        return page_reply(request, name)

    return Route(path, serve)


async def start_page(request: Request) -> Response:
    offered = [form.id for form in service_of(request).library.offered]
    return page_reply(request, "start.html", 200 if request.path_params["form"] in offered else 404)


async def messages(request: Request) -> Response:
    language = request.path_params["language"]
    wording: dict[str, str] = {}
    if language not in service_of(request).library.languages:
        language = "en"
    for topic in request.query_params.get("topics", "").split(","):
        if topic not in topics():
            raise Refusal("NOT_FOUND")
        wording |= topic_messages(topic, language)
    return Json(wording, headers=REVALIDATE)


async def health(request: Request) -> Response:
    healthy = await service_of(request).store.healthy()
    return Json({"status": "ok" if healthy else "unavailable"}, 200 if healthy else 503)


routes = [
    Route("/healthz", health),
    page("/", "home.html"),
    Route("/start/{form}", start_page),
    page("/f/{filing}", "filing.html"),
    Route("/messages/{language}", messages, middleware=COMPRESSED),
    Mount("/static", Assets(directory=FRONTEND_DIR)),
]
