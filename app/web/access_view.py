"""What an applicant is shown of their ways in, and of who can see a filing."""

from app.access import Member, Principal
from app.access.agents import Grant
from app.access.devices import Device
from app.access.readings import Reading
from app.filing.values import iso_time
from app.live.service import Service

MAX_READINGS_SHOWN = 500

View = dict[str, object]


def _moment(at: int | None) -> str | None:
    return None if at is None else iso_time(at)


def describe_member(member: Member) -> View:
    return {"id": member.id, "name": member.name, "role": member.role}


def describe_reading(reading: Reading) -> View:
    what = {"kind": reading.kind, "detail": reading.detail, "at": iso_time(reading.at)}
    return {"by": describe_member(reading.reader), **what}


def _device(device: Device) -> View:
    return {
        "id": device.id,
        "label": device.label,
        "way": device.way,
        "admittedBy": device.admitted_by,
        "addedAt": iso_time(device.created_at),
        "seenAt": iso_time(device.seen_at),
        "agentActed": device.agent_at is not None,
    }


def describe_grant(grant: Grant) -> View:
    return {
        "id": grant.id,
        "name": grant.name,
        "expiresAt": iso_time(grant.expires_at),
        "seenAt": _moment(grant.seen_at),
    }


async def account_view(service: Service, applicant: Principal) -> View:
    access, now = service.access, service.clock()
    return {
        "device": applicant.device,
        "devices": [_device(each) for each in await access.devices.of(applicant.id, now)],
        "newcomers": [_device(each) for each in await access.devices.newcomers(applicant, now)],
        "passkeys": [
            {"id": each.id, "label": each.label, "addedAt": iso_time(each.created_at)}
            for each in await access.passkeys.of(applicant.id)
        ],
        "recoveryCodeMadeAt": _moment(await access.entry.recovery_code_made_at(applicant.id)),
    }


async def access_view(service: Service, applicant: Principal, filing_id: str) -> View:
    """`account` is null on a caseworker's screen that has been handed to the applicant."""
    access = service.access
    holding = await access.holdings.get(filing_id)
    readings = await access.readings.of(filing_id, MAX_READINGS_SHOWN + 1)
    return {
        "account": None if applicant.in_person else await account_view(service, applicant),
        "auditable": bool(holding and holding.shared),
        "caseworkers": [
            describe_member(share.caseworker) | {"since": iso_time(share.since)}
            for share in await access.shares.of(filing_id)
        ],
        "handoffs": [
            {"id": each.id, "from": each.giver.name, "to": each.taker.name}
            for each in await access.shares.handoffs(filing_id)
        ],
        "agents": [describe_grant(g) for g in await access.agents.list(filing_id, service.clock())],
        "watching": await _others_watching(service, applicant, filing_id),
        "readings": [describe_reading(reading) for reading in readings[:MAX_READINGS_SHOWN]],
        "moreReadings": len(readings) > MAX_READINGS_SHOWN,
    }


async def _others_watching(service: Service, applicant: Principal, filing_id: str) -> list[View]:
    access = service.access
    viewers = [each for each in service.presence.of(filing_id) if each.device != applicant.device]
    if not viewers:
        return []
    devices = await access.devices.named([viewer.device for viewer in viewers])
    names = {device.id: device.label for device in devices.values()}
    names |= {member.id: member.name for member in await access.staff.members()}
    names |= {each.id: each.name for each in await access.agents.list(filing_id, service.clock())}
    # A member of staff with two screens open is one person.
    roles = {(v.device if v.role == "applicant" else v.id): v.role for v in viewers}
    return [{"id": key, "role": role, "name": names.get(key, "")} for key, role in roles.items()]
