"""The load: one writer and two watchers a filing, on a client lean enough not to be the limit."""

import asyncio
import random
from itertools import count
from time import perf_counter

import httpx
import msgspec

from tests.bench.workload import opening, script

SCRIPT_LENGTH = 6_000
_PATCH, _RESULT = b'{"type":"patch"', b'{"type":"result"'
_encode, _decode = msgspec.json.encode, msgspec.json.decode


class Socket(asyncio.Protocol):
    """Only what a WebSocket client needs for unfragmented text on loopback."""

    def __init__(self, heard):
        self.heard = heard
        self.buffer = b""
        self.ready = asyncio.get_running_loop().create_future()
        self.upgraded = False

    @classmethod
    async def open(cls, port, path, token, heard):
        loop = asyncio.get_running_loop()
        transport, socket = await loop.create_connection(lambda: cls(heard), "127.0.0.1", port)
        socket.transport = transport
        transport.write(
            f"GET {path} HTTP/1.1\r\nHost: localhost:{port}\r\nUpgrade: websocket\r\n"
            "Connection: Upgrade\r\nSec-WebSocket-Key: YSBiZW5jaG1hcmsga2V5IQ==\r\n"
            f"Sec-WebSocket-Version: 13\r\nAuthorization: Bearer {token}\r\n\r\n".encode()
        )
        await socket.ready
        return socket

    def data_received(self, data):
        data = self.buffer + data
        if not self.upgraded:
            head, ended, rest = data.partition(b"\r\n\r\n")
            if ended:
                assert head.startswith(b"HTTP/1.1 101"), data
                self.upgraded, data = True, rest
        at = 0
        while self.upgraded and len(data) - at >= 2:
            size, start = data[at + 1], at + 2
            if size >= 126:
                start += 2 if size == 126 else 8
                size = int.from_bytes(data[at + 2 : start])
            if start + size > len(data):
                break
            self.frame(data[at] & 15, data[start : start + size])
            at = start + size
        self.buffer = data[at:]

    def frame(self, opcode, payload):
        if opcode == 9:
            self.send(payload, opcode=10)
        elif not self.ready.done():
            self.ready.set_result(payload)
        elif opcode == 1:
            self.heard(payload)

    def send(self, payload, opcode=1):
        size = len(payload)
        length = bytes([128 | size]) if size < 126 else b"\xfe" + size.to_bytes(2)
        self.transport.write(bytes([128 | opcode]) + length + b"\0\0\0\0" + payload)


class Filing:
    """The applicant's page with its tools, their second device, and an agent that watches."""

    def __init__(self, seed):
        self.script = script(seed % 10, SCRIPT_LENGTH)
        self.position = 0
        self.proposals = {}
        self.numbers = count()
        self.turn = asyncio.Lock()
        self.patch_sizes = []

    async def open(self, http, port):
        started = (await http.post("/api/filings", json={"form": "i-765"})).json()
        self.path, self.token = f"/api/filings/{started['id']}", started["token"]
        headers = {"Authorization": f"Bearer {self.token}"}
        grant = await http.post(f"{self.path}/grants", json={"role": "agent"}, headers=headers)
        ways = [("?toolset=guided", self.token), ("", self.token), ("", grant.json()["token"])]
        self.sockets = [
            await Socket.open(port, f"{self.path}/live{query}", token, self.heard)
            for query, token in ways
        ]
        for command in opening():
            await self.send(command, "opening-")

    def heard(self, message):
        if message.startswith(_PATCH):
            self.patch_size = len(message)
        elif not message.startswith(_RESULT):
            return
        elif b'"error"' in message or b'"refused":[{' in message:
            self.done.set_exception(AssertionError(message))
            return
        elif b'"proposed"' in message:
            self.proposals |= {p["path"]: p["id"] for p in _decode(message)["output"]["proposed"]}
        self.awaited -= 1
        if not self.awaited:
            self.done.set_result(None)

    def send(self, command, label=""):
        """Done when the writer has its result and all three sockets hold the patch."""
        message = {"id": f"{label}{next(self.numbers)}", **command}
        if paths := message.pop("paths", None):
            message["proposals"] = [self.proposals.get(path, "") for path in paths]
        self.awaited, self.done = 4, asyncio.get_running_loop().create_future()
        self.sockets[0].send(_encode(message))
        return self.done

    def step(self):
        self.position += 1
        return self.send(self.script[self.position - 1])

    def close(self):
        for socket in self.sockets:
            socket.transport.abort()


async def open_filings(port, number):
    filings, few = [Filing(seed) for seed in range(number)], asyncio.Semaphore(25)

    async def begin(filing):
        async with few:
            await filing.open(http, port)

    async with httpx.AsyncClient(base_url=f"http://localhost:{port}", timeout=60) as http:
        await asyncio.gather(*map(begin, filings))
    return filings


async def flat_out(filings, seconds):
    """Each filing sends its next command as soon as the last is done. Returns count and time."""
    start, before = perf_counter(), sum(filing.position for filing in filings)

    async def run(filing):
        while perf_counter() - start < seconds:
            await filing.step()

    await asyncio.gather(*map(run, filings))
    return sum(filing.position for filing in filings) - before, perf_counter() - start


async def steadily(filings, per_second, seconds):
    """Poisson arrivals. A latency includes any wait behind the filing's last command."""
    chance, latencies, tasks = random.Random(1), [], []

    async def one(filing, arrived):
        async with filing.turn:
            await filing.step()
        latencies.append(perf_counter() - arrived)

    due = start = perf_counter()
    while (due := due + chance.expovariate(per_second)) < start + seconds:
        await asyncio.sleep(max(due - perf_counter(), 0))
        tasks.append(asyncio.create_task(one(chance.choice(filings), perf_counter())))
    await asyncio.gather(*tasks)
    return sorted(latencies)
