"""Two devices, an agent and a caseworker on one filing, over a bad network, through restarts.

The seed fixes who does what and which message is lost. The database's timing is left to chance.
"""

import asyncio
import json
import random
from collections import Counter
from itertools import count

from app.filing import events
from app.filing.view import view_of
from app.live import upkeep
from app.live.filings import actor_for
from app.live.timeline import Timeline
from app.live.watchers import wire
from tests.faults.network import Peer, Process
from tests.support.faults import patient, rounds
from tests.support.live import Clock
from tests.support.people import CLIENT, People

STEPS = 250
TEXTS = ("person.name", "food.fuel")
SUGGESTED = "suggested"


class Simulation:
    def __init__(self, processes, chance, happened):
        self.processes, self.chance, self.happened = processes, chance, happened
        self._numbers = count(1)

    async def set_up(self):
        service = self.processes[0].service
        people, now = People(service.store), service.clock()
        access = people.access
        owner, token = await access.devices.new_applicant("Laptop", now)
        self.filing_id = await service.filings.create("permit", owner.id, actor_for(owner, "http"))
        await access.holdings.update(self.filing_id, True, False, now)
        phone = await people.pair(owner, now=now)
        _, agent_token = await access.agents.grant(owner, self.filing_id, "Agent", now)
        member, _ = await access.staff.add(f"Caseworker {self.filing_id}", "caseworker", now)
        caseworker, staff_token = await access.staff.start_session(member.id, now)
        invitation = await access.invitations.create(caseworker, "", now)
        await access.invitations.accept(owner, self.filing_id, invitation.text, CLIENT, now)
        tokens = (token, phone.token, agent_token, staff_token)
        self.peers = [Peer(await access.identify(each, now), each) for each in tokens]
        for peer in self.peers:
            self.connect(peer)
        await self.heal()
        for path, value in (("trade", "food"), ("cooks", True), ("hasHelpers", True)):
            self.peers[0].send({"id": path, "type": "answer", "path": path, "value": value})
        await self.heal()

    def connect(self, peer):
        peer.connect(self.chance.choice(self.processes), self.filing_id)

    def command_for(self, peer):
        """Each one changes something if it is carried out, so each must show in the log."""
        chance, view, number = self.chance, peer.view, next(self._numbers)
        rows = [path for path in view["fields"] if path.endswith("helperName")]
        path = chance.choice([*TEXTS, *rows])
        cards = [card["id"] for card in view["queue"]]
        some = chance.sample(cards, chance.randint(1, len(cards))) if cards else ["none"]
        old = view["committed"].get(path, view["held"].get(path))
        if peer.principal.role == "applicant":
            choices = [
                *[{"type": "answer", "path": path, "value": f"typed {number}", "expected": old}]
                * 3,
                *[{"type": "accept", "proposals": some}] * 3,
                {"type": "reject", "proposals": some},
                {"type": "undo"},
                {"type": "add_row", "path": "staff.helpers"},
                {"type": "remove_row", "path": path.rpartition(".")[0]},
            ]
        else:
            value = f"{SUGGESTED} {number}"
            choices = [
                *[{"type": "propose", "path": path, "value": value}] * 4,
                {"type": "propose_row", "path": "staff.helpers", "values": {"helperName": value}},
                {"type": "withdraw", "proposals": some},
                {"type": "accept", "proposals": some},
                {"type": "comment", "path": path, "text": f"remark {number}"}
                if peer.principal.role == "caseworker"
                else {"type": "tool", "name": "set-person", "input": {"name": value}},
            ]
        return {"id": f"c{number}", **chance.choice(choices)}

    async def step(self):
        chance, peer = self.chance, self.chance.choice(self.peers)
        link, roll = peer.link, chance.random()
        if roll < 0.006:
            self.happened["restarts"] += 1
            process = chance.choice(self.processes)
            await process.stop()
            await process.start()
        elif roll < 0.3:
            peer.send(self.command_for(peer))
        elif not peer.connected:
            self.connect(peer)
        elif roll < 0.33:
            self.happened["cut sockets"] += 1
            link.cut()
        elif roll < 0.37 and peer.sent:
            self.happened["repeats"] += 1
            link.up.append(chance.choice(list(peer.sent.values())))
        elif roll < 0.4:
            peer.resend()
        else:
            self.carry(peer, loss=0.1, most=4)
        await asyncio.sleep(0.001 if chance.random() < 0.3 else 0)

    def carry(self, peer, loss=0.0, most=None):
        """Commands may overtake each other. Patches keep their order, as they do on a socket."""
        link, chance = peer.link, self.chance
        for _ in link.up[:most]:
            command = link.up.pop(chance.randrange(len(link.up)) if loss else 0)
            if loss and chance.random() < loss:
                self.happened["lost messages"] += 1
            else:
                link.arrive(command)
        for _ in list(link.down)[: most and 4 * most]:
            message = json.loads(link.down.popleft())
            if loss and message["type"] == "result" and chance.random() < loss:
                self.happened["lost messages"] += 1
            else:
                peer.receive(message)

    async def heal(self):
        """Mend the network, and wait for quiet. Nobody reconnects just to get a fresh view."""
        store = self.processes[0].service.store
        for peer in self.peers:
            if not peer.connected:
                self.connect(peer)
            peer.resend()
            # Answered after all that was sent before it, so it shows that nothing is left.
            peer.send({"id": f"ping{next(self._numbers)}", "type": "ping"})
        async with asyncio.timeout(60):
            while True:
                await asyncio.sleep(0.001)
                for peer in self.peers:
                    self.carry(peer)
                links = sum(len(process.links) for process in self.processes)
                if links == len(self.peers) and not any(peer.unanswered for peer in self.peers):
                    end = await store.database.end(self.filing_id)
                    if all(peer.view["seq"] == end.seq for peer in self.peers):
                        return

    async def check(self):
        service = self.processes[0].service
        log = Timeline(self.filing_id, service.store, service.library)
        await log.catch_up()
        case, filing = await log.case_at(log.latest.seq), await service.filings.open(self.filing_id)
        for peer in self.peers:
            replayed = view_of(case, filing.host, peer.principal.role, "en")
            assert peer.view == json.loads(wire(replayed))
        self.check_each_command_happened_once([moment.record for moment in log.moments])
        self.check_nothing_was_committed_unaccepted(log)

    def check_each_command_happened_once(self, records):
        stored = Counter(record.outcome.id for record in records if record.outcome)
        assert set(stored.values()) == {1}
        for peer in self.peers:
            for command_id, result in peer.acknowledged.items():
                if peer.sent[command_id]["type"] != "ping" and _changed_something(result):
                    self.happened["acknowledged"] += 1
                    assert stored[command_id] == 1, peer.sent[command_id]
        typed = [r.event.value for r in records if isinstance(r.event, events.AnswerSet)]
        assert all(times == 1 for value, times in Counter(typed).items() if value is not True)

    def check_nothing_was_committed_unaccepted(self, log):
        accepts = {
            command["id"]: command["proposals"]
            for peer in self.peers[:2]
            for command in peer.sent.values()
            if command["type"] == "accept"
        }
        accepted = set()
        for seq, (record, _) in enumerate(log.moments, 1):
            if isinstance(record.event, events.ProposalAccepted):
                self.happened["accepts"] += 1
                assert set(record.event.proposals) <= set(accepts[record.outcome.id])
                waiting = log.ledger_at(seq - 1).proposals
                accepted |= {waiting[each].value for each in record.event.proposals}
            committed = log.ledger_at(seq).answers.values()
            assert {value for value in committed if SUGGESTED in str(value)} <= accepted

    async def run(self):
        await self.set_up()
        for _ in range(STEPS):
            await self.step()
        await self.heal()
        await self.check()
        for peer in self.peers:
            peer.link.cut()
        await asyncio.gather(*(peer.link.handler for peer in self.peers))


def _changed_something(result):
    return "output" not in result or bool(result["output"].get("proposed"))


@patient
async def test_all_views_converge_on_a_log_with_each_command_once(location, monkeypatch, caplog):
    monkeypatch.setattr(upkeep, "ROUND_SECONDS", 0.1)
    clock, happened = Clock(), Counter()
    several = 2 if location.database_url else 1
    processes = [await Process(location, clock, random.Random(n)).start() for n in range(several)]
    seeds = range(rounds("FIRST_SEED", 0, 0), rounds("SEEDS", 5, 1000))
    try:
        for seed in seeds:
            try:
                await Simulation(processes, random.Random(seed), happened).run()
                assert not [record for record in caplog.records if record.levelname == "ERROR"]
            except BaseException as failure:
                failure.add_note(f"seed {seed}")
                raise
    finally:
        for process in processes:
            await process.stop()
    print(f"{len(seeds)} seeds: {dict(happened)}")
    assert len(happened) == 6, happened
