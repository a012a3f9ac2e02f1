"""The real service on a real database, in this process, with a clock that tests move.

After every command, each role's patched view must equal a fresh one and one replayed from the log.
"""

import json
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from functools import cache
from uuid import uuid4

import jsonpatch
import pytest

from app.access import Principal
from app.filing.refusals import Refusal
from app.filing.values import key_of
from app.filing.view import view_of
from app.forms import load_forms
from app.live.filings import actor_for
from app.live.requests import COMMAND, decode
from app.live.service import Settings, running
from app.live.timeline import Timeline
from app.live.watchers import wire
from app.resources import FORMS_DIR
from app.tools.catalogue import ToolList
from tests.support.needs import ROOT

TEST_FORMS = ROOT / "tests" / "filing" / "forms"
AGENT = Principal("agent", "grant", "Claude", "grant")
CASEWORKER = Principal("caseworker", "maria", "Maria Lopez", "desk")
AUDITOR = Principal("auditor", "ken", "Ken Ito", "office")


@cache
def forms():
    return load_forms([FORMS_DIR, TEST_FORMS])


class Clock:
    def __init__(self):
        self.now = int(datetime(2027, 1, 4, 15, tzinfo=UTC).timestamp() * 1000)

    def __call__(self):
        return self.now


class Onlooker:
    """A watcher that does with its messages what the page does."""

    def __init__(self, principal, toolset=None, language="en"):
        self.principal, self.toolset, self.language = principal, toolset, language
        self.view, self.tools, self.messages, self.closed = None, {}, [], None

    def send(self, text):
        message = json.loads(text)
        self.messages.append(message)
        if message["type"] == "view":
            self.view = json.loads(text)["view"]
        elif message["type"] == "patch":
            jsonpatch.apply_patch(self.view, json.loads(text)["ops"], in_place=True)
        elif message["type"] == "tools":
            for name in message["removed"]:
                del self.tools[name]
            self.tools |= {tool["name"]: tool for tool in message["set"]}

    def close(self, refusal_code):
        self.closed = refusal_code


class Watched:
    """One filing, watched by every role."""

    def __init__(self, service, applicant, filing, checking=True):
        self.service, self.applicant, self.filing = service, applicant, filing
        self.checking = checking
        self.onlookers = {
            who.role: Onlooker(who, "guided" if who is AGENT else None)
            for who in (applicant, AGENT, CASEWORKER, AUDITOR)
        }
        for onlooker in self.onlookers.values():
            filing.watchers.add(onlooker, filing.case, filing.host)
        self._replay = Timeline(filing.id, service.store, service.library)

    @classmethod
    async def start(cls, service, form="permit", checking=True, **options):
        applicant, _ = await service.access.devices.new_applicant("Laptop", service.clock())
        by = actor_for(applicant, "http")
        filing_id = await service.filings.create(form, applicant.id, by, **options)
        return cls(service, applicant, await service.filings.open(filing_id), checking)

    @property
    def view(self):
        return self.onlookers["applicant"].view

    @property
    def tools(self):
        return self.onlookers["agent"].tools

    def answers(self, which="committed", role="applicant"):
        """By bare key, for answers outside rows."""
        return {key_of(path): value for path, value in self.onlookers[role].view[which].items()}

    def card(self, key):
        return next(card for card in self.view["queue"] if key_of(card["path"]) == key)

    def ids(self, *keys):
        return [self.card(key)["id"] for key in keys] or [c["id"] for c in self.view["queue"]]

    async def do(self, type, by=None, **fields):
        command = decode(COMMAND, json.dumps({"id": uuid4().hex, "type": type, **fields}))
        try:
            return await self.service.desk.perform(
                self.filing, by or self.applicant, command, "http"
            )
        finally:
            await self.check_views()

    async def refused(self, type, by=None, **fields):
        """The error for a command, which must have changed nothing."""
        await self.filing.refresh()
        seq = self.view["seq"]
        with pytest.raises(Refusal) as refusal:
            await self.do(type, by, **fields)
        assert self.view["seq"] == seq
        return refusal.value.describe()

    async def answer(self, **answers):
        for key, value in answers.items():
            expected = self.answers().get(key, self.answers("held").get(key))
            await self.do("answer", path=key, value=value, expected=expected)

    async def accept(self, *keys):
        return await self.do("accept", proposals=self.ids(*keys))

    async def call(self, tool, /, toolset="guided", **arguments):
        desk = self.service.desk
        result = await desk.call_tool(self.filing, AGENT, toolset, tool, arguments, "http")
        await self.check_views()
        return json.loads(wire(result["output"]))

    async def certify(self):
        for spelling in self.view["finish"]["spellings"]:
            await self.do("approve_spelling", path=spelling["path"], printed=spelling["printed"])
        digest = self.view["finish"]["digest"]
        assert digest, self.view["finish"]["blockers"]
        return await self.do("certify", digest=digest, name="Ana Diaz", acknowledgeWindow=True)

    async def wait(self, milliseconds):
        self.service.clock.now += milliseconds
        await self.filing.refresh()
        await self.check_views()

    async def check_views(self):
        if not self.checking:
            return
        case, host = self.filing.case, self.filing.host
        await self._replay.catch_up()
        replayed = await self._replay.case_at(case.ledger.seq)
        replayed = replayed.following(replayed.ledger, case.today, set())
        for role, onlooker in self.onlookers.items():
            for source in (case, replayed):
                fresh = json.loads(wire(view_of(source, host, role, "en")))
                assert onlooker.view == fresh, (
                    role,
                    jsonpatch.make_patch(onlooker.view, fresh).patch,
                )
        assert self.tools == json.loads(wire(ToolList(replayed, host, "guided").offered))


@asynccontextmanager
async def serving(data_dir, database_url=None, clock=None, offered=None):
    settings = Settings(data_dir, "http://localhost", "http://vault.localhost", database_url)
    async with running(settings, offered or forms(), clock or Clock()) as service:
        yield service


@pytest.fixture
async def service(tmp_path):
    async with serving(tmp_path / "data") as running_service:
        yield running_service


@pytest.fixture
async def permit(service):
    return await Watched.start(service)
