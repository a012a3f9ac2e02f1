"""What it costs to begin: a server, a long filing, a page, and many idle sockets."""

import asyncio
import json
import os
import socket
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import httpx
import msgspec
import uvloop
from eventsourcing.cipher import AESCipher
from playwright.sync_api import sync_playwright

from app.filing.events import encode_record
from tests.bench import peer_store
from tests.bench.commands import contender
from tests.bench.driver import Filing, Socket, open_filings
from tests.bench.workload import script
from tests.support import needs
from tests.support.browser import FLAGS, PHONE
from tests.support.client import Client
from tests.support.live import serving
from tests.support.people import sign_in
from tests.support.server import Server

ROUNDS = 5
# Lighthouse's "slow 4G".
SLOW_4G = {"latency": 150, "downloadThroughput": 1_638_400 / 8, "uploadThroughput": 750_000 / 8}


def start_to_healthy():
    """Seconds from launching the process, with bytecode cached as it is once installed."""
    times = []
    with TemporaryDirectory() as folder, socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
        probe.close()
        env = os.environ | {"PYTHONPYCACHEPREFIX": f"{folder}/code", "PYTHONDONTWRITEBYTECODE": ""}
        for turn in range(ROUNDS + 1):
            command = ["-m", "app", "serve", "--port", str(port), "--data-dir", f"{folder}/{turn}"]
            times.append(_until_healthy([sys.executable, *command], env, port))
    return {"seconds": round(median(times[1:]), 2)}


def _until_healthy(command, env, port):
    with httpx.Client(timeout=30) as http:
        start, quiet = time.perf_counter(), subprocess.DEVNULL
        with subprocess.Popen(command, env=env, stdout=quiet, stderr=quiet) as process:
            try:
                while process.poll() is None:
                    with suppress(httpx.TransportError):
                        http.get(f"http://localhost:{port}/healthz").raise_for_status()
                        return time.perf_counter() - start
                    time.sleep(0.01)
            finally:
                process.terminate()
    raise AssertionError("the server did not start")


async def long_filing(port, events):
    async with httpx.AsyncClient(base_url=f"http://localhost:{port}") as http:
        filing = Filing(0)
        await filing.open(http, port)
    filing.script, ordinary = script(0, events), []
    for command in filing.script:
        await filing.step()
        if command["type"] == "answer" and not isinstance(command["value"], bool):
            ordinary.append(filing.patch_size)
    filing.close()
    return filing, sorted(ordinary)


async def _replays(folder, filing_id):
    key, ours, theirs = AESCipher.create_key(32), [], []
    async with serving(folder / "data") as service:
        aggregate = peer_store.Filing("long", {})
        for moment in (await service.filings.timeline(filing_id)).moments:
            aggregate.record(msgspec.json.decode(encode_record(moment.record)))
        peer_store.application(folder, key=key).save(aggregate)
    for _ in range(ROUNDS):
        async with serving(folder / "data") as service:
            start = time.perf_counter()
            await service.filings.open(filing_id)
            ours.append(time.perf_counter() - start)
        peer = peer_store.application(folder, key=key, tuned=True)
        start = time.perf_counter()
        peer.repository.get(aggregate.id)
        theirs.append(time.perf_counter() - start)
    return median(ours), median(theirs)


def cold_filing(events=10_000):
    """Both read, decrypt and apply the same events. Ours also checks the chain and runs rules."""
    with TemporaryDirectory() as name:
        folder = Path(name)
        with Server(folder / "data") as server:
            filing, sizes = uvloop.run(long_filing(server.port, events))
        ours, theirs = asyncio.run(_replays(folder, filing.path.rpartition("/")[2]))
    return {
        "ours_ms": round(ours * 1000),
        "eventsourcing_ms": round(theirs * 1000),
        "speedup": round(theirs / ours, 1),
        "answer_patch_median_bytes": sizes[len(sizes) // 2],
        "answer_patch_p99_bytes": sizes[len(sizes) * 99 // 100],
    }


async def _crowd(server):
    filings = await open_filings(server.port, 1_000)
    for filing in filings:
        for _ in range(2):
            path = f"{filing.path}/live?toolset=guided"
            filing.sockets.append(await Socket.open(server.port, path, filing.token, len))
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    for filing in filings:
        filing.close()
    return round(int(status.partition("VmRSS:")[2].split()[0]) / 1024)


def memory():
    """5,000 sockets on 1,000 filled filings."""
    with contender("ours") as server:
        return {"resident_mb": uvloop.run(_crowd(server))}


def _first_load(browser, server):
    client = Client.start(server.url)
    with browser.new_context(**PHONE) as context:
        page, sizes = context.new_page(), []
        sign_in(page, client)
        session = context.new_cdp_session(page)
        session.send("Network.enable")
        session.send("Network.clearBrowserCache")
        session.send("Network.emulateNetworkConditions", {"offline": False, **SLOW_4G})
        session.on("Network.loadingFinished", lambda done: sizes.append(done["encodedDataLength"]))
        page.goto(f"{server.url}/f/{client.id}", wait_until="commit")
        usable = "() => document.querySelector('main input') && performance.now()"
        seconds = page.wait_for_function(usable).json_value() / 1000
        return seconds, sum(sizes), len(sizes)


def first_page():
    """With an empty cache, until the first question can be answered. Sizes include headers."""
    with contender("ours") as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=needs.chromium(), args=FLAGS)
        seconds, size, requests = zip(
            *(_first_load(browser, server) for _ in range(3)), strict=True
        )
        browser.close()
    return {
        "usable_seconds": round(median(seconds), 2),
        "kilobytes": round(median(size) / 1000, 1),
        "requests": median(requests),
    }


if __name__ == "__main__":
    print(json.dumps({name: globals()[name]() for name in sys.argv[1:]}))
