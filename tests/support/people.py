"""Applicants and staff: `People` on the access layer, and the rest against a running server.

maria = enrol(server, "Maria Ortiz")         # or role="auditor"
maria.share(client)                          # `client` is the applicant's Client
maria.on(client.id).view()                   # a Client as Maria
maria.request("GET", "/api/staff/session")
maria.sign_in(page)                          # a browser page with her session and her passkey
sign_in(page, client)                        # a browser page as that applicant
"""

import asyncio
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from typing import NamedTuple

import httpx
import pytest

from app.access import Access, AccessError, Arrival, Principal, Site
from app.log import Store
from tests.support import browser
from tests.support.authenticator import Authenticator
from tests.support.client import Client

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


def beside(server, work):
    """Run `await work(access, now)` on a running server's store, as the `ombuds` commands do."""
    arguments = dict(zip(server.arguments, server.arguments[1:], strict=False))
    database_url = arguments.get("--database-url") or server.env.get("OMBUDS_DATABASE_URL")

    async def opened():
        async with await Store.open(server.data_dir, database_url, serving=False) as store:
            return await work(Access(store), time.time_ns() // 1_000_000)

    # On a thread, since Playwright keeps an event loop running on this one.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, opened()).result()


def enrolment_link(server, name, role="caseworker"):
    _, code = beside(server, lambda access, now: access.staff.add(name, role, now))
    return f"{server.url}/staff/enrol#{code.text}"


def enrol(server, name="Maria Ortiz", role="caseworker"):
    """Names must differ on one server."""
    link, passkey = {"code": enrolment_link(server, name, role)}, Authenticator(server.url)
    options = call(server, "POST", "/api/staff/enrol/options", json=link).json()["options"]
    credential = {"credential": passkey.create(options)}
    reply = call(server, "POST", "/api/staff/enrol", json=link | credential).raise_for_status()
    return Colleague(server, reply.cookies["ombuds_staff"], passkey)


_CONNECTIONS = httpx.HTTPTransport()


def call(server, method, path, token=None, **options):
    """One request, with no cookie left over from another."""
    bearer = {"Authorization": f"Bearer {token}"} if token else {}
    caller = httpx.Client(base_url=server.url, transport=_CONNECTIONS, headers=bearer, timeout=60)
    return caller.request(method, path, **options)


def second_device(server, client):
    """A Client for the same saved filing, on a device that `client` has added."""
    offer = call(server, "POST", "/api/account/pairings", client.token).json()
    claim = call(server, "POST", "/api/join", json={"code": offer["code"]}).json()["claim"]
    pairing = f"/api/account/pairings/{offer['id']}"
    call(server, "POST", pairing, client.token, json={"approve": True}).raise_for_status()
    admitted = call(server, "POST", "/api/join/claim", json={"claim": claim}).json()
    return Client(server.url, client.id, admitted["token"])


def add_passkey(server, client):
    passkey = Authenticator(server.url)
    options = call(server, "POST", "/api/account/passkeys/options", client.token).json()
    made = {"credential": passkey.create(options)}
    call(server, "POST", "/api/account/passkeys", client.token, json=made).raise_for_status()
    return passkey


def sign_in(page, client):
    page.context.add_cookies([{"name": "ombuds_device", "value": client.token, "url": client.url}])


class Colleague:
    """A caseworker or an auditor who is signed in to a running server."""

    def __init__(self, server, token, passkey):
        self.server = server
        self.token = token
        self.passkey = passkey
        session = self.request("GET", "/api/staff/session").json()["session"]
        self.id, self.name, self.role = session["id"], session["name"], session["role"]

    def request(self, method, path, **options):
        headers = {"Cookie": f"ombuds_staff={self.token}"} | options.pop("headers", {})
        return call(self.server, method, path, headers=headers, **options)

    def on(self, filing_id):
        return Client(self.server.url, filing_id, self.token)

    def directly(self, work):
        """Run `await work(access, principal, now)` as this member of staff."""

        async def act(access, now):
            return await work(access, await access.identify(self.token, now), now)

        return beside(self.server, act)

    def invitation(self, label=""):
        return self.post("/api/staff/invitations", label=label)["link"]

    def post(self, path, /, **body):
        return self.request("POST", path, json=body).raise_for_status().json()

    def another_session(self):
        options = call(self.server, "POST", "/api/sign-in/options").json()
        proof = {"credential": self.passkey.get(options)}
        reply = call(self.server, "POST", "/api/staff/session", json=proof).raise_for_status()
        return Colleague(self.server, reply.cookies["ombuds_staff"], self.passkey)

    def share(self, client, label=""):
        """The applicant accepts an invitation."""
        client.request("POST", "/shares", json={"code": self.invitation(label)}).raise_for_status()
        return self.on(client.id)

    def sign_in(self, page):
        """Returns the page's authenticator, which holds their passkey."""
        cookie = {"name": "ombuds_staff", "value": self.token, "url": self.server.url}
        page.context.add_cookies([cookie])
        authenticator = browser.Authenticator(page)
        authenticator.add(self.passkey.for_chromium(self.id))
        return authenticator
