"""Making a certified filing's PDFs, off the event loop."""

import asyncio
from pathlib import Path
from typing import Literal

from app.access import Principal
from app.filing import readiness
from app.filing.case import Case
from app.filing.certifying import make_packet
from app.filing.documents import document_statuses
from app.filing.draft import Draft
from app.filing.ledger import Ledger
from app.filing.refusals import Refusal
from app.live.filings import actor_for
from app.live.open_filing import OpenFiling
from app.live.replay import refusing_log_faults
from app.log import Store
from app.messages import say
from app.packet import Packet, Receipt, official_pdf, template_path, worksheet_pdf

PacketKind = Literal["worksheet", "official"]


class Packets:
    def __init__(self, store: Store, data_dir: Path, organisation: str | None) -> None:
        self._store = store
        self._data_dir = data_dir
        self._organisation = organisation
        # More at once would only slow each other, and the event loop with them.
        self._press = asyncio.Semaphore(1)

    async def pdf(
        self, filing: OpenFiling, principal: Principal, kind: PacketKind, language: str
    ) -> bytes:
        if principal.role not in ("applicant", "caseworker"):
            raise Refusal("FORBIDDEN", "people_only")
        blank = template_path(self._data_dir, filing.case.form)
        if kind == "official" and blank is None:
            raise Refusal("NOT_FOUND", "official")

        def record(draft: Draft) -> Case:
            make_packet(draft, kind)
            return draft.case

        case = await filing.submit(actor_for(principal, "http"), record)
        with refusing_log_faults():
            head = await self._store.head_at(filing.id, case.ledger.seq)
        guidance = readiness.committed_guidance(case, language)
        packet = Packet(
            case.committed,
            guidance,
            {spelling.path: spelling.printed for spelling in readiness.spellings(case)},
            language,
            self._organisation,
            document_statuses(case.ledger, case.today),
            readiness.window_to_acknowledge(guidance) is not None,
            blank is not None,
            _receipt(filing.id, case.ledger, head, language),
        )
        async with self._press:
            if blank and kind == "official":
                return await asyncio.to_thread(official_pdf, packet, blank)
            return await asyncio.to_thread(worksheet_pdf, packet)


def _receipt(filing_id: str, ledger: Ledger, head: bytes, language: str) -> Receipt:
    certification = ledger.certification
    assert certification
    given, remarks = certification.given, []
    if caseworker := ledger.admitted.get(certification.by.device):
        remarks.append(say("filing.admitted", language, name=caseworker))
    if (predates := given.confirmation.predates_agent) is not None:
        remarks.append(
            say("filing.predates_agent" if predates else "filing.follows_agent", language)
        )
    return Receipt(
        filing_id,
        ledger.seq,
        head.hex(),
        certification.at,
        given.signer,
        given.confirmation.method,
        given.confirmation.verified,
        tuple(remarks),
    )
