"""How the person certifying shows that they are the applicant."""

from app.access import Access, AccessError, Principal, Site
from app.filing.commands import Certify
from app.filing.draft import Draft
from app.filing.events import Confirmation, DeviceAdmitted
from app.live.filings import actor_for
from app.live.open_filing import OpenFiling


def signed_subject(filing_id: str, digest: str) -> str:
    """What a passkey's answer is tied to."""
    return f"{filing_id} {digest}"


async def confirm_signer(
    access: Access, filing: OpenFiling, principal: Principal, command: Certify, now: int
) -> Confirmation:
    if command.proof is None:
        proof = await access.signing.prove_without_passkey(principal, now)
    elif isinstance(command.proof, dict):
        site, subject = Site(filing.host.address), signed_subject(filing.id, command.digest)
        proof = await access.signing.prove_with_passkey(
            principal, site, subject, command.proof, now
        )
    else:
        raise AccessError("PASSKEY_REFUSED")
    # The receipt reads this from the log, which a crash just after the admission may have missed.
    device = (await access.devices.named([principal.device])).get(principal.device)
    if device and device.admitted_by and filing.case.ledger.shared:
        await log_admission(filing, principal, device.admitted_by)
    return Confirmation(proof.method, proof.verified, proof.predates_agent)


async def log_admission(filing: OpenFiling, principal: Principal, caseworker: str) -> None:
    """Write into the filing's history, once, which caseworker let this device in."""

    def admit(draft: Draft) -> None:
        if principal.device not in draft.case.ledger.admitted:
            draft.emit(DeviceAdmitted(principal.device, caseworker))

    await filing.submit(actor_for(principal, "http"), admit)
