"""Our server with some part swapped: `python -m tests.bench.contenders NAME serve OPTIONS`.

Every contender has the same endpoint, authorisation, sockets and fan-out.
"""

import sys
from datetime import UTC, datetime
from functools import cache
from pathlib import Path

import msgspec

from app.cli import main
from app.filing.patches import diff
from app.live.desk import Desk
from app.live.watchers import wire
from app.log import FilingLog
from tests.bench.workload import form, path_of

# About as large as our median patch in this workload.
FLOOR_OPERATIONS = [{"op": "add", "path": f"/pending/{'p' * 25}", "value": "v" * 10}] * 17


def option(name):
    return sys.argv[sys.argv.index(name) + 1] if name in sys.argv else None


@cache
def store(kind):
    from tests.bench import peer_store

    return getattr(peer_store, kind)(Path(option("--data-dir")), option("--database-url"))


def swap_log(kind):
    """Our rules, views and tools over the library's store."""

    async def append(log, drafts):
        def record(filing):
            for _, _, payload in drafts:
                filing.record(msgspec.json.decode(payload))

        await store(kind).change(log.filing_id, record)
        log.seq += len(drafts)

    FilingLog.append = append


def swap_desk(handle):
    """`handle` returns a result and a patch. The opening answers still take our own path."""
    perform = Desk.perform

    async def carry_out(filing, command):
        result, operations = await handle(filing, command)
        patches = {}
        for watcher in filing.watchers.everyone:
            role = watcher.principal.role
            if role not in patches:
                patches[role] = wire({"type": "patch", "seq": 0, "ops": operations})
            watcher.send(patches[role])
        return result

    async def swapped(desk, filing, principal, command, channel):
        if command.id.startswith("opening-"):
            return await perform(desk, filing, principal, command, channel)
        return await carry_out(filing, msgspec.to_builtins(command))

    async def start_tool(desk, filing, principal, toolset, name, arguments, *_):
        return await carry_out(filing, {"type": "tool", "input": arguments})

    Desk.perform, Desk.start_tool = swapped, start_tool


async def no_work(filing, command):
    return {"seq": 0}, FLOOR_OPERATIONS


class Stack:
    """`eventsourcing` with formspec-py, which evaluates once for each view that changed.

    It works out no tool list, guidance, masking or readiness, all of which ours does.
    """

    def __init__(self):
        from formspec import evaluate_definition

        self.evaluate = evaluate_definition
        self.definition = {k: v for k, v in form().definition.items() if k != "x-ombuds"}
        self.views = {}

    async def __call__(self, filing, command):
        def act(aggregate):
            event, result = self.decide(aggregate, command)
            aggregate.record({"event": event})
            return result, self.project(filing.id, aggregate)

        return await store("Pooled").change(filing.id, act, filing.case.ledger.answers)

    def decide(self, filing, command):
        match command["type"]:
            case "answer":
                return command | {"type": "answer.set"}, {}
            case "accept" | "reject":
                return command | {"type": f"proposal.{command['type']}ed"}, {}
            case "undo":
                return {"type": "change.undone", "changes": filing.undoable[-1]}, {}
        made = {f"p{filing.version}-{key}": key for key in command["input"]}
        changes = [{"id": k, "changes": {path_of(v): command["input"][v]}} for k, v in made.items()]
        proposed = [{"id": name, "path": path_of(key)} for name, key in made.items()]
        return {"type": "proposal.made", "proposals": changes}, {"output": {"proposed": proposed}}

    def project(self, name, filing):
        before = self.views.get(name, {})
        committed = {path: value for path, value in filing.answers.items() if value is not None}
        pending = committed | {p: v for each in filing.proposals.values() for p, v in each.items()}
        view = {"queue": dict(filing.proposals)}
        known = list(before.values())[1:]
        for which, answers in (("committed", committed), ("pending", pending)):
            same = next((each for each in known if each["answers"] == answers), None)
            view[which] = same or self.evaluated(answers)
            known.append(view[which])
        operations = []
        diff("", before, view, operations)
        self.views[name] = view
        return operations

    def evaluated(self, answers):
        context = {"now_iso": datetime.now(UTC).isoformat()}
        report = self.evaluate(self.definition, answers, context=context)
        hidden = dict.fromkeys(report.non_relevant, True)
        return {"answers": answers, "results": report.results, "hidden": hidden}


CONTENDERS = {
    "ours": lambda: None,
    "stack": lambda: swap_desk(Stack()),
    "eventsourcing": lambda: swap_log("Pooled"),
    "tuned": lambda: swap_log("Tuned"),
    "batched": lambda: swap_log("Batched"),
    "floor": lambda: swap_desk(no_work),
}

if __name__ == "__main__":
    CONTENDERS[sys.argv.pop(1)]()
    main()
