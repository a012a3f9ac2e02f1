"""Acting on a filing from inside the process, through the same commands as a page."""

from typing import Any
from uuid import uuid4

import msgspec

from app.access import Principal
from app.access.principal import StaffRole
from app.demo.script import Answers
from app.filing.events import FilingShared
from app.filing.view import view_of
from app.live.open_filing import OpenFiling
from app.live.requests import COMMAND
from app.live.service import Service
from app.live.sharing import log_sharing


async def hire(service: Service, name: str, role: StaffRole) -> tuple[Principal, str]:
    """A new member of staff who is signed in with no passkey, and their token."""
    member, _ = await service.access.staff.add(name, role, service.clock())
    return await service.access.staff.start_session(member.id, service.clock())


class Casefile:
    def __init__(self, service: Service, applicant: Principal, filing: OpenFiling) -> None:
        self.service = service
        self.applicant = applicant
        self.filing = filing

    async def perform(self, type: str, by: Principal | None = None, **fields: Any) -> None:
        command = COMMAND.decode(msgspec.json.encode({"id": uuid4().hex, "type": type, **fields}))
        await self.service.desk.perform(self.filing, by or self.applicant, command, "http")

    async def share(self, caseworker: Principal, label: str) -> None:
        invitations, now = self.service.access.invitations, self.service.clock()
        code = await invitations.create(caseworker, label, now)
        await invitations.accept(self.applicant, self.filing.id, code.text, "client", now)
        await log_sharing(self.filing, self.applicant, FilingShared(caseworker.name))

    async def type(self, answers: Answers) -> None:
        for key, value in answers.items():
            case = self.filing.case
            expected = case.ledger.answers.get(case.form.by_key[key].path)
            await self.perform("answer", path=key, value=value, expected=expected)

    async def suggest(self, by: Principal, answers: Answers) -> None:
        for key, value in answers.items():
            await self.perform("propose", by, path=key, value=value)

    async def accept(self) -> None:
        if waiting := list(self.filing.case.ledger.proposals):
            await self.perform("accept", proposals=waiting)

    async def reject(self, reason: str) -> None:
        waiting = list(self.filing.case.ledger.proposals)
        await self.perform("reject", proposals=waiting, reason=reason)

    async def certify(self, name: str) -> None:
        for spelling in self._finish()["spellings"]:
            printed = spelling["printed"]
            await self.perform("approve_spelling", path=spelling["path"], printed=printed)
        await self.perform("certify", digest=self._finish()["digest"] or "", name=name)

    def _finish(self) -> Any:
        view = view_of(self.filing.case, self.filing.host, "applicant", "en")
        return msgspec.to_builtins(view)["finish"]
