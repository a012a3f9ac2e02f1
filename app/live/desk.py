"""The one command path behind HTTP, WebSocket and MCP."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from app.access import Access, AccessError, Principal
from app.filing import commands
from app.filing.actors import SYSTEM, Actor
from app.filing.certifying import certify
from app.filing.decide import authorise, decide
from app.filing.draft import Draft
from app.filing.keeping import note_sharing, note_visit
from app.filing.ledger import Request
from app.filing.refusals import Refusal
from app.filing.settling import end_request
from app.filing.upgrading import upgrade_if_unaffected
from app.filing.values import Json
from app.live.clock import Clock
from app.live.confirmation import confirm_signer
from app.live.filings import Filings, actor_for
from app.live.open_filing import OpenFiling, Ticket
from app.live.requests import ticket_for
from app.tools.assist.profiles import PROFILE_PREFIX
from app.tools.catalogue import ToolList, run_tool, tool_error
from app.tools.tool import Descriptor, Wait

# Clients without a socket give up after about a minute, so they are answered before that.
PATIENCE_SECONDS = 25.0
# A person trying a tool by hand, or watching the walkthrough, is not an agent at their device.
_BY_HAND = ("panel", "walkthrough")
_MOST_REMEMBERED_DEVICES = 50_000

# `output` is what the agent reads, and `isError` says whether the whole call was refused.
ToolResult = dict[str, Json]


class Desk:
    def __init__(self, filings: Filings, access: Access, clock: Clock) -> None:
        self._filings = filings
        self._access = access
        self._clock = clock
        self._devices_with_agents: set[str] = set()

    async def visit(self, filing: OpenFiling, principal: Principal, channel: str) -> None:
        """Bring the filing up to date for a reader. The applicant's visit delays its erasure."""
        await self._filings.review_host(filing)
        if principal.role == "applicant":
            await filing.submit(actor_for(principal, channel), _applicant_arrives)
        elif principal.role == "caseworker":
            await filing.submit(SYSTEM, lambda draft: note_sharing(draft, principal.name))
        else:
            await filing.refresh()

    async def perform(
        self, filing: OpenFiling, principal: Principal, command: commands.Command, channel: str
    ) -> dict[str, Json]:
        authorise(principal.role, command)
        actor, ticket = actor_for(principal, channel), ticket_for(command)
        if isinstance(command, commands.Certify):
            return await self._certify(filing, principal, actor, command, ticket)
        if isinstance(command, commands.ApplyProfile | commands.AnswerProfileRequest):
            await self._open_profile(filing, principal, fresh=True)
        result = await filing.submit(actor, lambda draft: decide(draft, command), ticket)
        if isinstance(command, commands.Save):
            await self._filings.record_holdings(filing.id)
        return result

    async def _open_profile(self, filing: OpenFiling, principal: Principal, fresh: bool) -> None:
        """Read `fresh`, a detail that any process deleted a moment ago is not used."""
        if principal.in_person:
            raise Refusal("FORBIDDEN")
        if fresh:
            await self._filings.review_profile(filing)

    async def _certify(
        self,
        filing: OpenFiling,
        principal: Principal,
        actor: Actor,
        command: commands.Certify,
        ticket: Ticket,
    ) -> dict[str, Json]:
        await self._filings.review_host(filing)
        try:
            confirmation = await confirm_signer(
                self._access, filing, principal, command, self._clock()
            )
        except (Refusal, AccessError) as refusal:
            # A proof is spent once used, so a repeat must get its first result and not this.
            return await filing.submit(actor, _refusing(refusal), ticket)
        return await filing.submit(actor, lambda d: certify(d, command, confirmation), ticket)

    async def list_tools(
        self, filing: OpenFiling, principal: Principal, toolset: str
    ) -> list[Descriptor]:
        check_may_use_tools(principal)
        await filing.refresh()
        return list(ToolList(filing.case, filing.host, toolset).offered.values())

    async def call_tool(
        self,
        filing: OpenFiling,
        principal: Principal,
        toolset: str,
        name: str,
        arguments: Json,
        channel: str,
    ) -> ToolResult:
        """For callers that cannot wait long. A request to the applicant outlasts the call."""
        started = await self.start_tool(filing, principal, toolset, name, arguments, channel)
        if isinstance(started, Wait):
            present = any(w.principal.role == "applicant" for w in filing.watchers.everyone)
            patience = PATIENCE_SECONDS if present else PATIENCE_SECONDS / 5
            return await self.finish_tool(filing, principal, started, name, channel, patience)
        return started

    async def start_tool(
        self,
        filing: OpenFiling,
        principal: Principal,
        toolset: str,
        name: str,
        arguments: Json,
        channel: str,
        ticket: Ticket | None = None,
    ) -> ToolResult | Wait:
        check_may_use_tools(principal)
        if principal.role == "applicant" and channel not in _BY_HAND:
            await self._note_agent(principal.device)

        def act(draft: Draft) -> ToolResult | Wait:
            output = run_tool(draft, toolset, name, arguments)
            return output if isinstance(output, Wait) else {"output": output, "isError": False}

        try:
            if name.startswith(PROFILE_PREFIX):
                await self._open_profile(filing, principal, fresh=name.endswith("apply"))
            return await filing.submit(_as_agent(principal, channel), act, ticket)
        except Refusal as refusal:
            return _refused_call(name, refusal)

    async def _note_agent(self, device: str) -> None:
        if device not in self._devices_with_agents:
            await self._access.devices.note_agent(device, self._clock())
            if len(self._devices_with_agents) >= _MOST_REMEMBERED_DEVICES:
                self._devices_with_agents.clear()
            self._devices_with_agents.add(device)

    async def finish_tool(
        self,
        filing: OpenFiling,
        principal: Principal,
        wait: Wait,
        name: str,
        channel: str,
        patience: float | None = None,
    ) -> ToolResult:
        """Wait for the applicant. Cancelling this takes the request off their screens."""
        actor = _as_agent(principal, channel)

        def request() -> Request:
            return filing.case.ledger.requests[wait.kind]

        try:
            with suppress(TimeoutError):
                async with asyncio.timeout(patience):
                    while not request().ended:
                        await filing.next_change()
                        await filing.refresh()
            output = await filing.submit(actor, lambda draft: wait.conclude(draft, request()))
        except asyncio.CancelledError:
            self._filings.in_background(_cancel_request(filing, actor, wait.kind, request().seq))
            raise
        except Refusal as refusal:
            return _refused_call(name, refusal)
        return {"output": output, "isError": False}


def _applicant_arrives(draft: Draft) -> None:
    note_visit(draft)
    upgrade_if_unaffected(draft)


def check_may_use_tools(principal: Principal) -> None:
    if principal.role not in ("applicant", "agent"):
        raise Refusal("FORBIDDEN")


def _as_agent(principal: Principal, channel: str) -> Actor:
    """A tool call always runs as the agent, whatever credential carried it."""
    return Actor("agent", principal.id, principal.name, principal.device, channel)


def _refused_call(name: str, refusal: Refusal) -> ToolResult:
    # These are about the connection, not the call, and its adapter knows what to do with them.
    if refusal.code in ("UNAVAILABLE", "ERASED", "HISTORY_DAMAGED"):
        raise refusal
    return {"output": tool_error(name, refusal), "isError": True}


async def _cancel_request(filing: OpenFiling, actor: Actor, kind: str, seq: int) -> None:
    def cancel(draft: Draft) -> None:
        if draft.case.ledger.requests[kind].seq == seq:
            end_request(draft, kind, "cancelled")

    await filing.submit(actor, cancel)


def _refusing(refusal: Exception) -> Callable[[Draft], dict[str, Json]]:
    def refuse(draft: Draft) -> dict[str, Json]:
        raise refusal

    return refuse
