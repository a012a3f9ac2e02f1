"""Everyone who might ask for one shared filing, each made when first needed."""

import time
from functools import cached_property
from typing import NamedTuple

from tests.support.client import Client
from tests.support.people import add_passkey, call, enrol, second_device

ANSWER = "Zebrawood"

# Those who may open the filing. `in_person` is the applicant at a caseworker's screen.
INSIDERS = ("applicant", "in_person", "agent", "caseworker", "auditor")
# Those who are signed in, but not to this filing.
STRANGERS = ("other_applicant", "other_agent", "other_caseworker", "revoked_caseworker")
# Those whose token opens nothing.
SHUT_OUT = (
    "nobody",
    "made_up",
    "signed_out_device",
    "revoked_agent",
    "locked_caseworker",
    "removed_caseworker",
    "removed_auditor",
)
EVERYONE = INSIDERS + STRANGERS + SHUT_OUT


class Office(NamedTuple):
    """The staff, who are slow to make and so serve every cast."""

    caseworker: object
    colleague: object
    former: object
    auditor: object

    @classmethod
    def of(cls, server):
        return cls(
            *(enrol(server, name) for name in ("Ana", "Bo", "Cy")), enrol(server, "Di", "auditor")
        )


class Cast:
    """Each name in EVERYONE is that caller's token. Other properties fill a route's path."""

    def __init__(self, server, office):
        self.server = server
        self.office = office
        self.client = Client.start(server.url)
        self.client.answer("familyName", ANSWER)
        office.caseworker.share(self.client)
        self.filing, self.applicant = self.client.id, self.client.token
        self.caseworker, self.auditor = office.caseworker.token, office.auditor.token
        self.staff, self.other_caseworker = office.caseworker.id, office.colleague.token
        self.nobody, self.made_up = None, "omd_" + "A" * 43

    def _account(self, method, path="", token=None):
        reply = call(self.server, method, f"/api/account{path}", token or self.applicant)
        return reply.raise_for_status().content and reply.json()

    def _grant(self):
        return self.client.request("POST", "/grants", json={"role": "agent"}).json()

    @cached_property
    def agent(self):
        return self._grant()["token"]

    @cached_property
    def revoked_agent(self):
        grant = self._grant()
        Client(self.server.url, self.filing, grant["token"]).view()
        self.client.request("DELETE", f"/grants/{grant['id']}").raise_for_status()
        return grant["token"]

    @cached_property
    def _handed_screen(self):
        session = self.office.caseworker.another_session()
        reply = session.request("POST", f"/api/staff/clients/{self.filing}/in-person")
        return session.token, reply.cookies["ombuds_device"]

    @property
    def locked_caseworker(self):
        return self._handed_screen[0]

    @property
    def in_person(self):
        return self._handed_screen[1]

    @cached_property
    def _other(self):
        other = Client.start(self.server.url)
        other.do("save")
        return other

    @property
    def other_applicant(self):
        return self._other.token

    @cached_property
    def other_agent(self):
        return self._other.agent().token

    @cached_property
    def revoked_caseworker(self):
        former = self.office.former
        former.share(self.client).view()
        self.client.request("DELETE", f"/shares/{former.id}").raise_for_status()
        return former.token

    def _removed(self, role):
        member = enrol(self.server, f"Gone {role}", role)
        if role == "caseworker":
            member.share(self.client)
        member.on(self.filing).view()
        member.directly(lambda access, me, now: access.staff.remove(me.name, now))
        # The command is another process, whose notice takes a moment to reach the server.
        deadline = time.monotonic() + 20
        while member.on(self.filing).request("GET").is_success and time.monotonic() < deadline:
            time.sleep(0.1)
        return member.token

    @cached_property
    def removed_caseworker(self):
        return self._removed("caseworker")

    @cached_property
    def removed_auditor(self):
        return self._removed("auditor")

    def _new_device(self):
        token = second_device(self.server, self.client).token
        return self._account("GET", token=token)["device"], token

    @cached_property
    def signed_out_device(self):
        device, token = self._new_device()
        self._account("DELETE", f"/devices/{device}")
        return token

    @cached_property
    def device(self):
        return self._new_device()[0]

    @cached_property
    def grant(self):
        return self._grant()["id"]

    @cached_property
    def passkey(self):
        add_passkey(self.server, self.client)
        return self._account("GET")["passkeys"][0]["id"]

    @property
    def pairing(self):
        offer = self._account("POST", "/pairings")
        call(self.server, "POST", "/api/join", json={"code": offer["code"]}).raise_for_status()
        return offer["id"]

    @property
    def handoff(self):
        path = f"/api/staff/clients/{self.filing}/handoff"
        return self.office.caseworker.post(path, colleague=self.office.colleague.id)["id"]

    @property
    def invitation(self):
        return self.office.caseworker.post("/api/staff/invitations")["id"]
