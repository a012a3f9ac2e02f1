"""Commands a second, side by side, and latency under a steady load."""

import gc
import json
import os
import random
import sys
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path
from statistics import median

import uvloop

from tests.bench.driver import flat_out, open_filings, steadily
from tests.support.server import Server


@contextmanager
def contender(name, *arguments, env=None):
    command = [sys.executable, "-m", "tests.bench.contenders", name, "serve"]
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder) / "data", *arguments, command=command, env=env) as server,
    ):
        yield server


def cpu_seconds(server):
    fields = Path(f"/proc/{server.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def _race(servers, rounds, seconds):
    filings = {name: await open_filings(server.port, 50) for name, server in servers.items()}
    rates, costs = {name: [] for name in servers}, {name: [] for name in servers}
    for turn in range(rounds + 1):
        for name in random.Random(turn).sample(list(servers), len(servers)):
            before = cpu_seconds(servers[name])
            # The first round warms up.
            count, elapsed = await flat_out(filings[name], seconds if turn else seconds / 3)
            if turn:
                rates[name].append(count / elapsed)
                costs[name].append((cpu_seconds(servers[name]) - before) / count)
    for filing in (filing for opened in filings.values() for filing in opened):
        filing.close()
    return {
        name: {"per_second": round(median(rates[name])), "cpu_us": round(median(costs[name]) * 1e6)}
        for name in servers
    }


def race(names, rounds=5, seconds=1.5, cluster=None, env=None):
    """Medians of shuffled rounds at 50 filings."""
    with ExitStack() as running:
        servers = {}
        for name in names:
            database = ["--database-url", cluster.new_database()] if cluster else []
            servers[name] = running.enter_context(contender(name, *database, env=env))
        return uvloop.run(_race(servers, rounds, seconds))


async def _latency(server, seconds):
    filings = await open_filings(server.port, 200)
    # The driver's own pauses are not the server's.
    gc.collect()
    gc.freeze()
    await steadily(filings, 500, 1)
    times = await steadily(filings, 500, seconds)
    for filing in filings:
        filing.close()
    marks = {"p50_ms": len(times) // 2, "p99_ms": len(times) * 99 // 100, "max_ms": -1}
    return {name: round(times[index] * 1000, 2) for name, index in marks.items()}


def latency(seconds=15):
    with contender("ours") as server:
        return uvloop.run(_latency(server, seconds))


if __name__ == "__main__":
    print(json.dumps(race(sys.argv[1:], rounds=3) if sys.argv[1:] else latency()))
