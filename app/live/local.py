"""One filing and its tools inside a Python program, with no server and nothing stored."""

from collections.abc import Callable, Mapping
from itertools import count

import msgspec

from app.filing.actors import Actor
from app.filing.case import Case
from app.filing.decide import decide
from app.filing.draft import Draft
from app.filing.evolve import evolve
from app.filing.host import Host
from app.filing.keeping import start
from app.filing.ledger import Ledger
from app.filing.profile import DEFAULT_MATCH_THRESHOLD, Detail, Profile
from app.filing.refusals import Refusal
from app.filing.reusing import APPLY, profile_view
from app.filing.settling import lapse_overdue
from app.filing.values import Json
from app.filing.view import View, view_of
from app.forms import Form
from app.live.clock import Clock, system_clock
from app.live.requests import ANY_JSON, COMMAND, decode
from app.tools.catalogue import DEFAULT_TOOLSET, ToolList, envelope, run_tool, tool_error
from app.tools.tool import Descriptor, Wait

_APPLICANT = Actor("applicant", channel="python")
_AGENT = Actor("agent", channel="python")


class LocalFiling:
    """`call` acts as the agent and `command` as the applicant, by the same rules as a server.

    `profile` holds values by concept URI. `confirm` is shown the `{path, value}` entries that
    `formspec.profile.apply` asks about, and says whether to allow them.
    """

    def __init__(
        self,
        form: Form,
        toolset: str = DEFAULT_TOOLSET,
        *,
        profile: Mapping[str, Json] | None = None,
        match_threshold: float = DEFAULT_MATCH_THRESHOLD,
        confirm: Callable[[list[dict[str, Json]]], bool] | None = None,
        time_zone: str = "UTC",
        clock: Clock = system_clock,
    ) -> None:
        self._toolset = toolset
        self._confirm = confirm
        self._clock = clock
        self._ids = count(1)
        details = {concept: Detail(value) for concept, value in (profile or {}).items()}
        self.host = Host(
            "local",
            form,
            lambda saved, shared, last_activity: last_activity,
            profile=Profile(details=details) if details else None,
            match_threshold=match_threshold,
            can_confirm=confirm is not None,
        )
        started = start(form, "", _APPLICANT, clock(), time_zone, "en")
        self.case = Case.of(form, evolve(Ledger(), started, clock()), started.day)

    def tools(self) -> list[Descriptor]:
        return list(ToolList(self._draft(_AGENT).case, self.host, self._toolset).offered.values())

    def call(self, name: str, arguments: Json = None) -> dict[str, Json]:
        """`{content: [{type, text}], isError}`, as over MCP and HTTP."""
        draft = self._draft(_AGENT)
        try:
            given = decode(ANY_JSON, msgspec.json.encode({} if arguments is None else arguments))
            output = run_tool(draft, self._toolset, name, given)
            if isinstance(output, Wait):
                self._ask(draft, output.kind)
                output = output.conclude(draft, draft.case.ledger.requests[output.kind])
        except Refusal as refusal:
            return envelope(name, {"output": tool_error(name, refusal), "isError": True})
        self.case = draft.case
        return envelope(name, {"output": output, "isError": False})

    def command(self, type: str, **fields: Json) -> dict[str, Json]:
        """Any of the applicant's commands but `certify`. Raises a Refusal."""
        draft = self._draft(_APPLICANT)
        result = self._decide(draft, type, fields)
        self.case = draft.case
        return result

    def view(self, language: str = "en") -> View:
        return view_of(self._draft(_APPLICANT).case, self.host, "applicant", language)

    def _draft(self, actor: Actor) -> Draft:
        draft = Draft(self.case, self.host, actor, self._clock())
        lapse_overdue(draft)
        return draft

    def _decide(self, draft: Draft, type: str, fields: dict[str, Json]) -> dict[str, Json]:
        if type == "certify":
            raise Refusal("FORBIDDEN", "people_only")
        message = msgspec.json.encode({"id": next(self._ids), "type": type, **fields})
        return decide(draft, decode(COMMAND, message))

    def _ask(self, draft: Draft, kind: str) -> None:
        """With no page and no store, there is nowhere to certify or to save a profile."""
        if kind != APPLY or self._confirm is None:
            raise Refusal("CONFIRMATION_REQUIRED")
        request = profile_view(draft.case, draft.host)["request"]
        answer = {"request": request["id"], "approve": bool(self._confirm(request["entries"]))}
        with draft.acting_as(_APPLICANT):
            self._decide(draft, "answer_profile_request", answer)
