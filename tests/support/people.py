"""Applicants and staff made directly on the access layer."""

from itertools import count
from typing import NamedTuple

import pytest

from app.access import Access, AccessError, Arrival, Principal, Site

NOW = 1_800_000_000_000
SITE = Site("https://forms.example.org", "Riverside Legal Aid")
CLIENT = "client one"


class Applicant(NamedTuple):
    principal: Principal
    token: str
    filing: str


def refused(code):
    return pytest.raises(AccessError, match=f"^{code}$")


def arriving(label="Phone", **circumstances):
    return Arrival(label, CLIENT, **circumstances)


class People:
    def __init__(self, store):
        self.store = store
        self.access = Access(store)
        self._numbers = count(1)

    async def filing(self, applicant, saved=False, now=NOW):
        filing = f"filing{next(self._numbers)}"
        creation = self.access.holdings.creation(applicant.id, filing, now)
        await self.store.create_filing(filing, "form", now, [("started", now, b"{}")], creation)
        await self.access.holdings.update(filing, saved, False, now)
        return filing

    async def applicant(self, saved=True, label="Laptop"):
        principal, token = await self.access.devices.new_applicant(label, NOW)
        return Applicant(principal, token, await self.filing(principal, saved))

    async def staff(self, name="Maria Ortiz", role="caseworker"):
        member, _ = await self.access.staff.add(name, role, NOW)
        return await self.access.staff.start_session(member.id, NOW)

    async def client_of(self, caseworker, label=""):
        applicant = await self.applicant(saved=False)
        link = await self.access.invitations.create(caseworker, label, NOW)
        await self.access.invitations.accept(
            applicant.principal, applicant.filing, link.text, CLIENT, NOW
        )
        return applicant

    async def walk_in(self, caseworker):
        filing = f"filing{next(self._numbers)}"
        creation = self.access.walk_ins.creation(caseworker, filing, "Walk-in", NOW)
        await self.store.create_filing(filing, "form", NOW, [("started", NOW, b"{}")], creation)
        return filing

    async def pair(self, first, arrival=None, now=NOW):
        arrival = arrival or arriving()
        code = await self.access.pairings.offer(first, now)
        claim = await self.access.entry.with_code(code.text, arrival, now)
        await self.access.pairings.answer(first, code.id, True, now)
        return await self.access.pairings.collect(claim.token, arrival, now)

    async def filings_of(self, principal):
        return {each.filing_id for each in await self.access.holdings.of(principal.id)}
