"""Every route, one module an area."""

from starlette.routing import BaseRoute

from app.web.routes import filings, forms, live, packets, pages, tools

ROUTES: list[BaseRoute] = [
    *filings.routes,
    *live.routes,
    *tools.routes,
    *forms.routes,
    *packets.routes,
    *pages.routes,
]
