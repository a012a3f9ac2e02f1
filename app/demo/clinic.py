"""The demo's clinic: its staff, its clients' past, and filings made for a visitor."""

from dataclasses import dataclass
from datetime import UTC, date, datetime

from msgspec.structs import replace

from app.access import Principal
from app.access.principal import StaffRole
from app.demo.casefile import Casefile, hire
from app.demo.script import Client, Scene, Script, as_of
from app.filing.limits import DAY
from app.live.clock import Clock
from app.live.filings import actor_for
from app.live.service import Service


@dataclass
class RewindableClock:
    """Set back while the clients' past is played, so that their histories are real ones."""

    real: Clock
    days_ago: float = 0

    def __call__(self) -> int:
        return self.real() - int(self.days_ago * DAY)


class Clinic:
    def __init__(self, service: Service, form_id: str, script: Script) -> None:
        self.service = service
        self.form_id = form_id
        self.script = script
        self.staff: dict[str, Principal] = {}
        # The token of the device that began each filing, by the filing's id.
        self.devices: dict[str, str] = {}
        self._featured = ""

    async def open(self, clock: RewindableClock) -> None:
        script = self.script
        clock.days_ago = max(client.history[0].days_ago for client in script.clients)
        await hire(self.service, script.colleague, "caseworker")
        people: dict[StaffRole, str] = {"caseworker": script.caseworker, "auditor": script.auditor}
        for role, name in people.items():
            self.staff[role], _ = await hire(self.service, name, role)
        filings = [await self._take_on(client, clock) for client in script.clients]
        self._featured = filings[0]
        clock.days_ago = 0

    async def featured(self) -> str:
        """The filing behind the applicant's link, made again after an Exit or a deletion."""
        if not await self.reaches(self.devices[self._featured], self._featured):
            self._featured = await self._take_on(self.script.clients[0])
        return self._featured

    async def reaches(self, token: str, filing_id: str) -> bool:
        access, now = self.service.access, self.service.clock()
        principal = await access.identify(token, now)
        return principal is not None and await access.may_open(principal, filing_id, now)

    async def new_applicant(
        self, device: str, filings: int = 1, language: str = "en"
    ) -> list[Casefile]:
        service = self.service
        applicant, token = await service.access.devices.new_applicant(device, service.clock())
        made = []
        for _ in range(filings):
            by = actor_for(applicant, "http")
            filing_id = await service.filings.create(
                self.form_id, applicant.id, by, "UTC", language
            )
            self.devices[filing_id] = token
            made.append(Casefile(service, applicant, await service.filings.open(filing_id)))
        return made

    async def _take_on(self, client: Client, clock: RewindableClock | None = None) -> str:
        """Without the clock, their whole history happens now."""
        real = clock.real if clock else self.service.clock
        today = day_of(real())
        if clock:
            clock.days_ago = client.history[0].days_ago
        (file,) = await self.new_applicant(client.device, language=client.language)
        await file.share(self.staff["caseworker"], client.name)
        cast = {"applicant": file.applicant, "caseworker": self.staff["caseworker"]}
        for scene in client.history:
            if clock:
                clock.days_ago = scene.days_ago
            if scene.by not in cast:
                cast[scene.by] = await self._connect_agent(file)
            answers = as_of(scene.answers, self.script.written_on, today)
            await _play(file, client, replace(scene, answers=answers), cast[scene.by])
        await self.service.filings.record_holdings(file.filing.id)
        return file.filing.id

    async def _connect_agent(self, file: Casefile) -> Principal:
        access, now = self.service.access, self.service.clock()
        _, token = await access.agents.grant(file.applicant, file.filing.id, self.script.agent, now)
        agent = await access.identify(token, now)
        assert agent
        return agent


def day_of(moment: int) -> date:
    return datetime.fromtimestamp(moment / 1000, UTC).date()


async def _play(file: Casefile, client: Client, scene: Scene, by: Principal) -> None:
    match scene.do:
        case "type":
            await file.type(scene.answers)
        case "suggest":
            await file.suggest(by, scene.answers)
        case "accept":
            await file.accept()
        case "reject":
            await file.reject(scene.text)
        case "comment":
            await file.perform("comment", by, path=scene.about, text=scene.text)
        case "certify":
            await file.certify(client.name)
        case "packet":
            desk = file.service.desk
            await desk.call_tool(file.filing, by, "guided", "generate-filing-packet", {}, "mcp")
