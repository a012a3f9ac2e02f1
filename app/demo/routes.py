"""The demo's pages, and its ways in that ask for no proof."""

from starlette.requests import Request
from starlette.responses import RedirectResponse, Response
from starlette.routing import BaseRoute, Route

from app.demo.casefile import Casefile
from app.demo.clinic import Clinic
from app.demo.script import as_of
from app.filing.refusals import Refusal
from app.web.callers import cookie_token, device_label, set_cookie
from app.web.exchange import Json
from app.web.routes.pages import page

_HOMES = {"caseworker": "/staff", "auditor": "/audit"}
_FILING_PAGES = {"caseworker": "/staff/clients/", "auditor": "/audit/"}


class Shortcuts:
    def __init__(self, clinic: Clinic) -> None:
        self._clinic = clinic

    def routes(self) -> list[BaseRoute]:
        return [
            page("/demo", "demo.html"),
            page("/demo/watch", "demo-watch.html"),
            page("/demo/compare", "demo-compare.html"),
            Route("/demo/applicant", self._applicant),
            Route("/demo/{role}", self._staff),
            Route("/api/demo", self._cast),
            Route("/api/demo/watch", self._watch, methods=["POST"]),
            Route("/api/demo/compare", self._compare, methods=["POST"]),
            Route("/api/demo/filings/{filing}/resume", self._resume, methods=["POST"]),
        ]

    async def _cast(self, request: Request) -> Response:
        script = self._clinic.script
        return Json(
            {
                "applicant": script.clients[0].name,
                "caseworker": script.caseworker,
                "auditor": script.auditor,
                "clients": len(script.clients),
                "sample": script.sample,
            }
        )

    async def _applicant(self, request: Request) -> Response:
        filing_id = await self._clinic.featured()
        response = RedirectResponse(f"/f/{filing_id}", 303)
        set_cookie(request, response, "device", self._clinic.devices[filing_id])
        return response

    async def _staff(self, request: Request) -> Response:
        role = request.path_params["role"]
        if role not in _HOMES:
            raise Refusal("NOT_FOUND")
        response = RedirectResponse(_HOMES[role], 303)
        locked_for = await self._sign_in(request, response, role)
        filing_id = locked_for or request.query_params.get("filing", "")
        if filing_id.isascii() and filing_id.isalnum():
            response.headers["location"] = _FILING_PAGES[role] + filing_id
        return response

    async def _sign_in(self, request: Request, response: Response, role: str) -> str | None:
        """Does what a passkey would. Returns the filing for which the screen was locked, if any."""
        service, old = self._clinic.service, cookie_token(request, "staff") or ""
        staff, now = service.access.staff, service.clock()
        session = await staff.session(old, now)
        locked_for = session.locked_for if session else None
        if locked_for:
            await staff.sign_out(old)
        _, token = await staff.start_session(self._clinic.staff[role].id, now)
        set_cookie(request, response, "staff", token)
        return locked_for

    async def _watch(self, request: Request) -> Response:
        clinic = self._clinic
        (file,) = await clinic.new_applicant(device_label(request))
        await file.share(clinic.staff["caseworker"], clinic.script.walkthrough.name)
        response = self._run(request, [file])
        await self._sign_in(request, response, "caseworker")
        return response

    async def _compare(self, request: Request) -> Response:
        files = await self._clinic.new_applicant(device_label(request), filings=2)
        for file in files:
            await file.perform("keep_temporary")
        return self._run(request, files)

    def _run(self, request: Request, files: list[Casefile]) -> Response:
        """Blank filings, and what the scripted agents know about their applicant."""
        script, case = self._clinic.script, files[0].filing.case
        walkthrough, ids = script.walkthrough, [file.filing.id for file in files]
        inputs = [as_of(step.input, script.written_on, case.today) for step in walkthrough.steps]
        steps = [
            {"say": step.say, "tool": step.tool, "input": input}
            for step, input in zip(walkthrough.steps, inputs, strict=True)
        ]
        # A later step corrects an earlier one.
        answers = {key: value for input in inputs for key, value in input.items()}
        facts = [
            {"key": key, "path": item.path, "value": value}
            for key, value in answers.items()
            if (item := case.form.by_key.get(key))
        ]
        response = Json(
            {
                "filings": ids,
                "name": walkthrough.name,
                "about": walkthrough.about,
                "caseworker": script.caseworker,
                "steps": steps,
                "facts": facts,
                "mistake": as_of(walkthrough.mistake, script.written_on, case.today),
            },
            201,
        )
        set_cookie(request, response, "device", self._clinic.devices[ids[0]])
        return response

    async def _resume(self, request: Request) -> Response:
        """A browser is one applicant at a time, so a tab takes its own back on being shown."""
        clinic, filing_id = self._clinic, request.path_params["filing"]
        response, held = Response(status_code=204), cookie_token(request, "device") or ""
        if filing_id in clinic.devices and not await clinic.reaches(held, filing_id):
            set_cookie(request, response, "device", clinic.devices[filing_id])
        return response
