"""The questions that an auditor asks of one filing's history."""

import asyncio
from bisect import bisect_right
from collections.abc import AsyncIterator, Iterable
from itertools import islice

from app.access.devices import Device
from app.filing import events, readiness
from app.filing.actors import Actor
from app.filing.case import Case
from app.filing.history import proposals_named, tell
from app.filing.host import Host
from app.filing.ledger import Ledger
from app.filing.sight import Sight
from app.filing.values import Json, is_row, iso_time, key_of, same
from app.filing.view import view_of
from app.live.event_index import actor_key
from app.live.replay import refusing_log_faults
from app.live.service import Service
from app.live.summaries import applicant_name
from app.live.timeline import Moment, Timeline
from app.tools.catalogue import DEFAULT_TOOLSET, ToolList

MAX_TRACED_CHANGES = 100

Report = dict[str, Json]


class Audit:
    def __init__(self, service: Service, filing_id: str, timeline: Timeline, language: str) -> None:
        self.filing_id = filing_id
        self.timeline = timeline
        self.latest = timeline.latest.seq
        self._service = service
        self._language = language
        self._devices: dict[str, Device] = {}

    @classmethod
    async def open(cls, service: Service, filing_id: str, language: str = "en") -> "Audit":
        audit = cls(service, filing_id, await service.filings.timeline(filing_id), language)
        audit._devices = await service.access.devices.named(list(audit.timeline.index.devices))
        return audit

    async def overview(self) -> Report:
        index, moments = self.timeline.index, self.timeline.moments
        case = await self.timeline.case_at(self.latest)
        shares = await self._service.access.shares.everyone(filing_id=self.filing_id)
        labels = (label for _, label in shares.get(self.filing_id, ()))
        return {
            "id": self.filing_id,
            "name": applicant_name(case) or next(filter(None, labels), ""),
            "title": case.form.title(self._language),
            "seq": self.latest,
            "startedAt": iso_time(moments[0].at),
            "latestAt": iso_time(moments[self.latest - 1].at),
            "actors": [
                moments[seqs[-1] - 1].record.by.credit() | {"key": key, "count": len(seqs)}
                for key, seqs in index.by_actor.items()
            ],
            "kinds": {kind: len(seqs) for kind, seqs in index.by_kind.items()},
            "fields": list(index.by_path),
            "fingerprint": self._service.store.fingerprint,
        }

    async def events(self, seqs: Iterable[int]) -> AsyncIterator[Report]:
        """In plain words, each with its author's device. `seqs` must rise."""
        async for before, moment, form in self.timeline.walk(seqs):
            entry = tell(before, *moment, Sight.of(form, "auditor"), self._language)
            entry["by"] = self._actor(moment.record.by)
            if proposals := proposals_named(before, moment.record.event):
                entry["proposedBy"] = [*map(self._actor, dict.fromkeys(p.by for p in proposals))]
                authors = {path: each.by for each in proposals for path in each.changes}
                for change in entry["changes"]:
                    change["proposedBy"] = authors[change["path"]].credit()
            if isinstance(comment := moment.record.event, events.CommentAdded):
                item = form.item_at(comment.path)
                entry["about"] = {
                    "path": comment.path,
                    "label": item and item.label(self._language),
                }
            yield entry

    async def event(self, seq: int) -> Report:
        (entry,) = [each async for each in self.events([seq])]
        return entry

    async def point(self, seq: int) -> Report:
        """The form, the queue and the tools as they were just after one event."""
        case, host = await self._at(seq)
        view = view_of(case, host, "auditor", self._language)
        with refusing_log_faults():
            head = await self._service.store.head_at(self.filing_id, seq)
        tools = _tools(case, host)
        return {"event": await self.event(seq), "head": head.hex(), "view": view, "tools": tools}

    async def compare(self, first: int, second: int) -> Report:
        (old, old_host), (new, new_host) = await self._at(first), await self._at(second)
        before, after = (readiness.applicable_answers(case.committed) for case in (old, new))
        answers, places = [], {key: at for at, key in enumerate(new.form.by_key)}
        for path in sorted(after | before, key=lambda path: places.get(key_of(path), len(places))):
            if is_row(path) or same(before.get(path), after.get(path)):
                continue
            item = new.form.item_at(path) or old.form.item_at(path)
            change = {"path": path, "before": before.get(path), "value": after.get(path)}
            kept = path not in after and path in new.ledger.answers
            answers.append(change | {"label": item and item.label(self._language), "hidden": kept})
        tools = []
        for case, host in ((old, old_host), (new, new_host)):
            await asyncio.sleep(0)
            tools.append({tool["name"]: tool for tool in _tools(case, host)})
        return {
            "from": await self.event(first),
            "to": await self.event(second),
            "versions": [old.form.version, new.form.version],
            "answers": answers,
            "queue": _came_and_went(_waiting(old.ledger), _waiting(new.ledger)),
            "tools": _came_and_went(*tools),
        }

    async def trace(self, path: str, at: int) -> Report:
        """Each change to one committed answer up to `at`, newest first.

        `origin` is the change that first brought the value in, where an undo only restores
        it and a new version of the form only moves it.
        """
        commits = self.timeline.index.commits.get(path, [])
        count = bisect_right(commits, at)
        steps = await self._steps(path, commits[max(0, count - MAX_TRACED_CHANGES) : count])
        origin = steps[-1] if steps else None
        while origin and (earlier := await self._source_of(origin)):
            origin = earlier
        return {"path": path, "origin": origin, "steps": steps[::-1], "count": count}

    async def _source_of(self, step: Report) -> Report | None:
        if not (step["undoes"] or step["movedFrom"]):
            return None
        path = step["movedFrom"] or step["path"]
        commits = self.timeline.index.commits.get(path, [])
        count = bisect_right(commits, (step["undoes"] or step["seq"]) - 1)
        return next(iter(await self._steps(path, commits[:count][-1:])), None)

    async def certifications(self, most: int) -> list[Report]:
        """Newest first. `matches` says that replaying gives the very digest that was signed."""
        index, found = self.timeline.index, []
        for seq in islice(reversed(index.by_kind.get("certification.given", [])), most):
            case, host = await self._at(seq)
            assert case.ledger.certification
            certification, spellings = case.ledger.certification, readiness.spellings(case)
            given, ended = certification.given, index.certification_ends.get(seq)
            packets = index.by_kind.get("packet.made", [])
            found.append(
                {
                    "seq": seq,
                    "at": iso_time(certification.at),
                    "by": self._actor(certification.by),
                    "signer": given.signer,
                    "method": given.confirmation.method,
                    "verified": given.confirmation.verified,
                    "predatesAgent": given.confirmation.predates_agent,
                    "acknowledgedWindow": given.acknowledged_window,
                    "version": case.form.version,
                    "digest": given.digest,
                    "matches": given.digest == readiness.digest(case, host, spellings),
                    "spellings": spellings,
                    "packets": sum(seq < made < (ended or made + 1) for made in packets),
                    "ended": ended and await self.event(ended),
                }
            )
        return found

    async def _at(self, seq: int) -> tuple[Case, Host]:
        await asyncio.sleep(0)
        case = await self.timeline.case_at(seq)
        await asyncio.sleep(0)
        return case, Host(self.filing_id, case.form, self._service.access.retention.expires_at)

    async def _steps(self, path: str, seqs: list[int]) -> list[Report]:
        walk = self.timeline.walk(seqs)
        return [self._step(path, before, moment) async for before, moment, _ in walk]

    def _step(self, path: str, before: Ledger, moment: Moment) -> Report:
        event = moment.record.event
        named = proposals_named(before, event)
        proposal = next((p for p in named if path in p.changes), None)
        proposal = proposal or next((p for p in named if path in p.creates), None)
        moves = event.moved if isinstance(event, events.FormUpgraded) else {}
        return {
            "path": path,
            "movedFrom": next((old for old, new in moves.items() if new == path), None),
            "seq": before.seq + 1,
            "at": iso_time(moment.at),
            "type": event.name,
            "value": moment.after(before).answers.get(path),
            "replaced": before.answers.get(path),
            "by": self._actor(moment.record.by),
            "proposed": proposal
            and {"seq": proposal.seq, "at": iso_time(proposal.at), "by": self._actor(proposal.by)},
            "undoes": proposal.undoes if proposal else getattr(event, "target", None),
        }

    def _actor(self, actor: Actor) -> Report:
        described: Report = actor.credit() | {"key": actor_key(actor), "channel": actor.channel}
        device = self._devices.get(actor.device)
        return described | {
            "device": actor.device,
            "deviceLabel": device and device.label,
            "way": device and device.way,
            "admittedBy": self.timeline.latest.admitted.get(actor.device),
        }


def _tools(case: Case, host: Host) -> list[Report]:
    offered = ToolList(case, host, DEFAULT_TOOLSET).offered.values()
    return [{part: tool[part] for part in ("name", "title", "description")} for tool in offered]


def _waiting(ledger: Ledger) -> dict[str, Report]:
    return {
        each.id: {"path": each.path, "value": each.value, "by": each.by.credit()}
        for each in ledger.proposals.values()
    }


def _came_and_went(before: dict[str, Report], after: dict[str, Report]) -> Report:
    return {
        "added": [each for key, each in after.items() if key not in before],
        "removed": [each for key, each in before.items() if key not in after],
    }
