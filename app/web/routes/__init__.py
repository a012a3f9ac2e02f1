"""Every route, one module an area."""

from starlette.routing import BaseRoute

from app.web.routes import (
    agents,
    devices,
    filings,
    forms,
    live,
    packets,
    pages,
    passkeys,
    sharing,
    staff_sign_in,
    tools,
    upgrades,
)

ROUTES: list[BaseRoute] = [
    *filings.routes,
    *live.routes,
    *tools.routes,
    *forms.routes,
    *packets.routes,
    *upgrades.routes,
    *agents.routes,
    *devices.routes,
    *passkeys.routes,
    *sharing.routes,
    *staff_sign_in.routes,
    *pages.routes,
]
