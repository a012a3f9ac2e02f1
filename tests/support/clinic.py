"""A clinic's staff and clients, made on a service in this process."""

import asyncio
import time
from contextlib import asynccontextmanager
from datetime import timedelta
from itertools import cycle, islice

from app.demo import script
from app.demo.casefile import Casefile, hire
from app.filing.limits import DAY
from app.live.caseload import Caseload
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
    return script.as_of(answers, TODAY, day)


async def staff(service, name="Maria Ortiz", role="caseworker"):
    """Their principal and their token."""
    return await hire(service, name, role)


async def client_of(service, caseworker, label="", form="permit", **options):
    client = await Watched.start(service, form, checking=False, **options)
    await _casefile(client).share(caseworker, label)
    return client


def _casefile(client):
    return Casefile(client.service, client.applicant, client.filing)


async def have_agent_fill(client, answers):
    """The agent suggests each answer outside rows that it may, and the applicant types the rest."""
    file, by_key = _casefile(client), client.filing.case.form.by_key
    for key, value in answers.items():
        if isinstance(value, list):
            continue
        if by_key[key].notes.human_only:
            await file.accept()
            await file.type({key: value})
        else:
            await file.suggest(CASEWORKER if _locked(client, key) else AGENT, {key: value})
    await file.accept()


def _locked(client, key):
    case = client.filing.case
    return case.pending.sections[case.form.by_key[key].section].state == "locked"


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
