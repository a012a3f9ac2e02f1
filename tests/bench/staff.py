"""Times a large caseload and a long history: python -m tests.bench.staff [CLIENTS [EVENTS]]"""

import asyncio
import gc
import json
import random
import sys
import time
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx
from websockets.sync.client import connect

from app.live.audit import Audit
from app.live.spreadsheet import history_csv
from app.live.watchers import wire
from app.log.export import export_filing
from tests.support import clinic
from tests.support.applicants import stem_opt
from tests.support.live import AGENT, serving
from tests.support.server import Server

POINTS = 100


async def long_history(client, events):
    """A whole I-765, and then answers typed, suggested, accepted and rejected over and over."""
    await clinic.have_agent_fill(client, clinic.as_of(stem_opt(), client.filing.case.today))
    keys, chance = ["familyName", "givenName", "birthCity", "mailingCity"], random.Random(1)
    while client.view["seq"] < events:
        key, value = chance.choice(keys), "".join(chance.choices("abcdefgh", k=8))
        if chance.random() < 0.5:
            await client.answer(**{key: value})
        else:
            await client.do("propose", AGENT, path=key, value=value)
            await client.do(chance.choice(["accept", "reject"]), proposals=client.ids(key))
        for onlooker in client.onlookers.values():
            onlooker.messages.clear()


async def _seed(data_dir, clients, events):
    async with serving(data_dir, clock=clinic.clock_at()) as service:
        maria, caseworker_token = await clinic.staff(service)
        _, auditor_token = await clinic.staff(service, "Ken Ito", "auditor")
        await clinic.caseload_of(service, maria, clients - 1)
        client = await clinic.client_of(service, maria, form="i-765")
        await long_history(client, events)
        return caseworker_token, auditor_token, client.filing.id


def _since(start):
    return round((time.perf_counter() - start) * 1000, 1)


def _open_caseload(server, token, clients):
    """Milliseconds until every client is listed, and until every line is known to be current."""
    start, headers = time.perf_counter(), {"Authorization": f"Bearer {token}"}
    address = f"{server.url.replace('http', 'ws', 1)}/api/staff/caseload"
    with connect(address, additional_headers=headers, max_size=None) as socket:
        desk = clinic.Desk(None)
        desk.send(socket.recv(60))
        listed, rows = _since(start), desk.view["clients"]
        assert len(rows) == clients
        while any(row["freshness"] != "current" for row in rows.values()):
            desk.send(socket.recv(60))
        return listed, _since(start)


def _show_points(server, token, filing_id, events):
    """Milliseconds for each point. The first also reads and verifies the whole log."""
    times, headers = [], {"Authorization": f"Bearer {token}"}
    with httpx.Client(base_url=server.url, headers=headers, timeout=60) as http:
        for seq in _points(events):
            start = time.perf_counter()
            reply = http.get(f"/api/audit/filings/{filing_id}/point", params={"at": seq})
            assert reply.json()["view"]["seq"] == seq
            times.append(_since(start))
    return times


def _points(events):
    return [events, 1, *random.Random(2).choices(range(1, events + 1), k=POINTS - 2)]


async def _longest_hold(work):
    """The most processor time that the event loop spent between two turns of another task."""
    task, longest = asyncio.create_task(work), 0.0
    while not task.done():
        start = time.thread_time()
        await asyncio.sleep(0)
        longest = max(longest, time.thread_time() - start)
    task.result()
    return round(longest * 1000, 1)


async def _holds(data_dir, filing_id, events):
    async with serving(data_dir, clock=clinic.clock_at()) as service:
        # As the server does once it has started.
        gc.collect()
        gc.freeze()

        async def show_points():
            for seq in _points(events):
                wire(await (await Audit.open(service, filing_id)).point(seq))

        async def export():
            audit = await Audit.open(service, filing_id)
            await history_csv(audit)
            await export_filing(service.store, filing_id, audit.timeline.index.form_digests, 0)

        try:
            return await _longest_hold(show_points()), await _longest_hold(export())
        finally:
            gc.unfreeze()


def measure(clients=500, events=10_000):
    """Against a server that has just started, on SQLite, over loopback."""
    with TemporaryDirectory() as folder:
        data_dir = Path(folder) / "data"
        caseworker, auditor, filing_id = asyncio.run(_seed(data_dir, clients, events))
        with Server(data_dir) as server:
            listed, rechecked = _open_caseload(server, caseworker, clients)
        with Server(data_dir) as server:
            _, same_day = _open_caseload(server, caseworker, clients)
            first, *others = _show_points(server, auditor, filing_id, events)
        point_hold, export_hold = asyncio.run(_holds(data_dir, filing_id, events))
    return {
        "clients": clients,
        "caseload_open_ms": same_day,
        "caseload_first_of_day_listed_ms": listed,
        "caseload_first_of_day_rechecked_ms": rechecked,
        "events": events,
        "first_point_ms": first,
        "point_median_ms": round(median(others), 1),
        "point_slowest_ms": max(others),
        "point_longest_loop_hold_ms": point_hold,
        "export_longest_loop_hold_ms": export_hold,
    }


if __name__ == "__main__":
    print(json.dumps(measure(*map(int, sys.argv[1:])), indent=2))
