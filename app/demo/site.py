"""The product's own application, with the demo's routes and its two changes to every page."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from starlette.datastructures import MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from app.demo.clinic import Clinic, RewindableClock
from app.demo.routes import Shortcuts
from app.demo.script import find_script
from app.forms import load_forms
from app.live.clock import Clock, system_clock
from app.live.service import Settings, running
from app.resources import FORMS_DIR
from app.web.application import application

_FIRST_SCRIPT = b'<script type="module"'
_DEMO_SCRIPT = _FIRST_SCRIPT + b' src="/static/demo/everywhere.js"></script>'


@asynccontextmanager
async def open_clinic(
    data_dir: Path, address: str, vault_address: str, now: Clock = system_clock
) -> AsyncIterator[Clinic]:
    form_id, script = find_script(FORMS_DIR)
    settings = Settings(
        data_dir,
        address,
        vault_address,
        organisation=script.organisation,
        # Cookies ignore ports, and must not replace those of a real server on this computer.
        cookie_prefix="ombuds_demo",
    )
    clock = RewindableClock(now)
    async with running(settings, load_forms([FORMS_DIR]), clock) as service:
        clinic = Clinic(service, form_id, script)
        await clinic.open(clock)
        yield clinic


class DemoSite:
    """Each page also loads the demo's script, and may be framed by the demo's own pages."""

    def __init__(self, clinic: Clinic) -> None:
        self._app: ASGIApp = application(clinic.service, Shortcuts(clinic).routes())

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        # A compressed page could not be added to.
        scope["headers"] = [each for each in scope["headers"] if each[0] != b"accept-encoding"]
        is_page = False

        async def altered(message: Message) -> None:
            nonlocal is_page
            if message["type"] == "http.response.start":
                headers = MutableHeaders(scope=message)
                # The vault's pages name who may frame them, and are left alone.
                is_page = "x-frame-options" in headers and "html" in headers.get("content-type", "")
                if is_page:
                    _allow_framing(headers)
                    del headers["content-length"]
            elif is_page:
                body = message.get("body", b"")
                message["body"] = body.replace(_FIRST_SCRIPT, _DEMO_SCRIPT + _FIRST_SCRIPT, 1)
            await send(message)

        return await self._app(scope, receive, altered)


def _allow_framing(headers: MutableHeaders) -> None:
    policy = headers["content-security-policy"]
    headers["content-security-policy"] = policy.replace("ancestors 'none'", "ancestors 'self'")
    headers["x-frame-options"] = "SAMEORIGIN"
