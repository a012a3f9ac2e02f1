"""The real application behind sockets whose messages move only when the simulation says so."""

import asyncio
import json
from collections import deque
from contextlib import AsyncExitStack

import jsonpatch

from app.web.application import application
from tests.support.live import serving


class Process:
    """Stands for one server. On PostgreSQL, it loses some of the notices that it sends."""

    def __init__(self, location, clock, chance):
        self._location, self._clock, self._chance = location, clock, chance
        self._running = AsyncExitStack()
        self.links = set()

    async def start(self):
        self.service = await self._running.enter_async_context(
            serving(*self._location, self._clock)
        )
        self.app = application(self.service)
        database = self.service.store.database
        send = database.send
        database.send = lambda notices: send([n for n in notices if self._chance.random() > 0.2])
        return self

    async def stop(self):
        """Commands are cut off wherever they happen to be."""
        handlers = [link.handler for link in self.links]
        for link in list(self.links):
            link.cut()
            link.handler.cancel()
        await asyncio.gather(*handlers, return_exceptions=True)
        await self._running.aclose()


class Link:
    """One socket. `up` and `down` hold the messages that are on their way."""

    def __init__(self, process, filing_id, token):
        self.up, self.down, self.open = [], deque(), True
        self._arrived = asyncio.Queue()
        self._arrived.put_nowait({"type": "websocket.connect"})
        path = f"/api/filings/{filing_id}/live"
        scope = {
            "type": "websocket",
            "path": path,
            "raw_path": path.encode(),
            "query_string": b"",
            "headers": [(b"host", b"localhost"), (b"authorization", f"Bearer {token}".encode())],
            "state": {"service": process.service},
        }
        self.handler = asyncio.create_task(process.app(scope, self._arrived.get, self._sent))
        process.links.add(self)
        self.handler.add_done_callback(lambda _: process.links.discard(self))

    async def _sent(self, message):
        if message["type"] == "websocket.close":
            self.cut()
        elif message["type"] == "websocket.send" and self.open:
            self.down.append(message["text"])

    def arrive(self, command):
        self._arrived.put_nowait({"type": "websocket.receive", "text": json.dumps(command)})

    def cut(self):
        self.open = False
        self.up.clear()
        self.down.clear()
        self._arrived.put_nowait({"type": "websocket.disconnect", "code": 1006})


class Peer:
    """Does what the page does: follows patches, and resends a command until it is answered."""

    def __init__(self, principal, token):
        self.principal, self.token = principal, token
        self.link = self.view = None
        self.sent, self.unanswered, self.acknowledged = {}, {}, {}

    @property
    def connected(self):
        return self.link is not None and self.link.open

    def connect(self, process, filing_id):
        self.link = Link(process, filing_id, self.token)
        self.resend()

    def resend(self):
        self.link.up += self.unanswered.values()

    def send(self, command):
        self.sent[command["id"]] = self.unanswered[command["id"]] = command
        if self.connected:
            self.link.up.append(command)

    def receive(self, message):
        if message["type"] == "view":
            self.view = message["view"]
        elif message["type"] == "patch":
            assert message["seq"] >= self.view["seq"]
            jsonpatch.apply_patch(self.view, message["ops"], in_place=True)
        elif message["type"] == "result":
            self._answered(message)

    def _answered(self, result):
        code = result.get("error", {}).get("code")
        assert code not in ("INTERNAL", "ID_REUSED", "BAD_REQUEST", "SIGNED_OUT"), result
        if result["id"] in self.acknowledged:
            assert result == self.acknowledged[result["id"]], "a repeat got another result"
        elif code is None:
            self.acknowledged[result["id"]] = result
        if code != "UNAVAILABLE":
            self.unanswered.pop(result["id"], None)
