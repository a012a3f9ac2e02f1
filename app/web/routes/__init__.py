"""Every route, one module an area."""

from starlette.routing import BaseRoute

from app.web.routes import (
    agents,
    audit,
    devices,
    filings,
    forms,
    live,
    mcp,
    packets,
    pages,
    passkeys,
    profiles,
    responses,
    sharing,
    staff_caseload,
    staff_clients,
    staff_sign_in,
    tools,
    upgrades,
)

ROUTES: list[BaseRoute] = [
    *filings.routes,
    *live.routes,
    *tools.routes,
    *mcp.routes,
    *forms.routes,
    *packets.routes,
    *profiles.routes,
    *responses.routes,
    *upgrades.routes,
    *agents.routes,
    *devices.routes,
    *passkeys.routes,
    *sharing.routes,
    *staff_sign_in.routes,
    *staff_caseload.routes,
    *staff_clients.routes,
    *audit.routes,
    *pages.routes,
]
