"""What it takes to certify on a device, given where agents have acted.

A page cannot tell a person's click from that of an agent driving the browser. So a device on
which an agent has called a tool must show a passkey, or leave certifying to another device.
"""

from typing import Literal

from msgspec import Struct
from sqlalchemy import func, select

from app.access import ceremonies
from app.access.ceremonies import Credential, Options, Site
from app.access.challenges import Challenges, credential_ids, new_challenge
from app.access.devices import device_row, signed_in
from app.access.errors import AccessError
from app.access.principal import Principal
from app.access.tables import devices
from app.access.transactions import Records, Transaction, look_up, transaction


class Standing(Struct, frozen=True):
    device_added_at: int
    agent_here: bool
    # When an agent first acted on any of the applicant's devices.
    first_agent_at: int | None
    has_passkey: bool
    # The labels of their other devices on which no agent has acted.
    clean_devices: tuple[str, ...]


class Proof(Struct, frozen=True):
    method: Literal["device", "in_person", "passkey", "typed_name"]
    verified: bool
    # Whether the passkey or device is older than the first agent. None where no agent has acted.
    predates_agent: bool | None


def _purpose(principal: Principal, subject: str) -> str:
    return f"certify {principal.device} {subject}"


class Signing(Records):
    @look_up
    def standing(self, tx: Transaction, principal: Principal, now: int) -> Standing:
        principal.require("applicant")
        device, theirs = device_row(tx, principal, now), {"applicant_id": principal.id}
        (first_agent_at,) = tx.values(select(func.min(devices.c.agent_at)).filter_by(**theirs))
        clean = select(devices.c.label).filter_by(agent_at=None, only_filing=None, **theirs)
        labels = tx.values(clean.where(signed_in(now), devices.c.id != device.id))
        return Standing(
            device.created_at,
            device.agent_at is not None,
            first_agent_at,
            bool(credential_ids(tx, **theirs)),
            tuple(tx.unseal(devices.c.label, label) for label in labels),
        )

    @transaction
    def passkey_options(
        self, tx: Transaction, principal: Principal, site: Site, subject: str, now: int
    ) -> Options:
        """`subject` names what is signed, so that the answer serves for nothing else."""
        principal.require("applicant")
        challenge = new_challenge(tx, _purpose(principal, subject), now)
        allowed = credential_ids(tx, applicant_id=principal.id)
        return ceremonies.request_options(site, challenge, allowed)

    async def prove_with_passkey(
        self, principal: Principal, site: Site, subject: str, credential: Credential, now: int
    ) -> Proof:
        standing = await self.standing(principal, now)
        purpose = _purpose(principal, subject)
        key = await Challenges(self._store).proven_key(site, credential, purpose, now)
        if key.applicant_id != principal.id:
            raise AccessError("PASSKEY_UNKNOWN")
        return Proof("passkey", True, _predates_agent(key.created_at, standing))

    async def prove_without_passkey(self, principal: Principal, now: int) -> Proof:
        standing = await self.standing(principal, now)
        if not standing.agent_here:
            predates = _predates_agent(standing.device_added_at, standing)
            return Proof("in_person" if principal.in_person else "device", True, predates)
        if standing.has_passkey or standing.clean_devices:
            raise AccessError("CONFIRMATION_NEEDED")
        return Proof("typed_name", False, None)


def _predates_agent(made_at: int, standing: Standing) -> bool | None:
    return None if standing.first_agent_at is None else made_at < standing.first_agent_at
