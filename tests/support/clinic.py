"""A clinic's staff and clients, made on a service in this process."""

import asyncio
import time
from contextlib import asynccontextmanager
from datetime import date, timedelta
from itertools import cycle, islice

from app.filing.events import FilingShared
from app.filing.limits import DAY
from app.live.caseload import Caseload
from app.live.sharing import log_sharing
from tests.support.applicants import TODAY, applicants
from tests.support.live import AGENT, CASEWORKER, Clock, Onlooker, Watched

PATIENCE_SECONDS = 30


def clock_at(days_ago=0):
    """For data that a real server is to open afterwards."""
    clock = Clock()
    clock.now = time.time_ns() // 1_000_000 - days_ago * DAY
    return clock


def as_of(answers, day):
    """An invented applicant's answers, with their dates moved from TODAY to suit `day`."""

    def moved(value):
        try:
            return (date.fromisoformat(value) + (day - TODAY)).isoformat()
        except (TypeError, ValueError):
            return value

    return {key: moved(value) if "-" in str(value) else value for key, value in answers.items()}


async def staff(service, name="Maria Ortiz", role="caseworker"):
    """Their principal and their token."""
    member, _ = await service.access.staff.add(name, role, service.clock())
    return await service.access.staff.start_session(member.id, service.clock())


async def client_of(service, caseworker, label="", form="permit", **options):
    client = await Watched.start(service, form, checking=False, **options)
    invitations, now = service.access.invitations, service.clock()
    code = await invitations.create(caseworker, label, now)
    await invitations.accept(client.applicant, client.filing.id, code.text, "client", now)
    await log_sharing(client.filing, client.applicant, FilingShared(caseworker.name))
    return client


async def have_agent_fill(client, answers, accept=True):
    """The agent suggests each answer outside rows that it may, and the applicant types the rest."""
    by_key = client.filing.case.form.by_key
    for key, value in answers.items():
        if isinstance(value, list):
            continue
        if not by_key[key].notes.human_only:
            await client.do(
                "propose", CASEWORKER if _locked(client, key) else AGENT, path=key, value=value
            )
        elif accept:
            await _accept_any(client)
            await client.answer(**{key: value})
    if accept:
        await _accept_any(client)


def _locked(client, key):
    case = client.filing.case
    return case.pending.sections[case.form.by_key[key].section].state == "locked"


async def _accept_any(client):
    if client.view["queue"]:
        await client.accept()


async def caseload_of(service, caseworker, size):
    """`size` I-765 clients at different stages, last seen over the past weeks."""
    clock, clients = service.clock, []
    now = clock.now
    for number, answers in enumerate(islice(cycle(applicants().values()), size)):
        clock.now = now - (number * 7 % 40) * DAY // 2
        client = await client_of(service, caseworker, form="i-765")
        day = client.filing.case.today - timedelta(days=number % 3 * 2)
        answers = list(as_of(answers, day).items())
        await have_agent_fill(client, dict(answers[: len(answers) * (number % 4 + 3) // 6]))
        for onlooker in client.onlookers.values():
            client.filing.watchers.remove(onlooker)
        clients.append(client)
    clock.now = now
    return clients


class Desk(Onlooker):
    """A caseworker's open caseload."""

    def __init__(self, caseworker):
        super().__init__(caseworker)
        self.task = None

    def row(self, client):
        return self.view["clients"].get(client.filing.id)

    async def until(self, holds):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while self.view is None or not holds():
                if self.task.done():
                    self.task.result()
                await asyncio.sleep(0.005)

    async def settled(self):
        def is_settled():
            rows = self.view["clients"].values()
            return all(row["freshness"] in ("current", "damaged") for row in rows)

        await self.until(is_settled)


@asynccontextmanager
async def at_desk(service, caseworker):
    desk = Desk(caseworker)
    desk.task = asyncio.create_task(Caseload(service, caseworker, desk.send).follow())
    try:
        await desk.until(lambda: True)
        yield desk
    finally:
        desk.task.cancel()
        await asyncio.gather(desk.task, return_exceptions=True)
