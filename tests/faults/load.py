"""Clients that write as fast as a real server answers, and remember what it acknowledged."""

import asyncio
import json
from contextlib import suppress

from websockets.asyncio.client import connect
from websockets.exceptions import ConnectionClosed

from tests.support.client import Client


class Writer:
    """Command n changes one answer from "n-1" to "n", so the answer counts the commands."""

    def __init__(self, url):
        self.client = Client.start(url, "permit")
        self.first_seq = self.client.view()["seq"]
        self.acknowledged = 0
        self.closed_with = None

    def command(self, number):
        expected = str(number - 1) if number > 1 else None
        fields = {"path": "person.name", "value": str(number), "expected": expected}
        return {"id": number, "type": "answer", **fields}

    async def write(self, until=None):
        """Until the socket closes, or this many commands are acknowledged."""
        client = self.client
        address = f"{client.url.replace('http', 'ws', 1)}/api/filings/{client.id}/live"
        async with connect(address, additional_headers=client.headers, open_timeout=60) as socket:
            with suppress(ConnectionClosed):
                while self.acknowledged != until:
                    await socket.send(json.dumps(self.command(self.acknowledged + 1)))
                    while (result := json.loads(await socket.recv()))["type"] != "result":
                        pass
                    assert "error" not in result, result
                    self.acknowledged += 1
        self.closed_with = socket.close_code

    def check(self):
        """All that was acknowledged is there once, and so is the next command after a resend."""
        view = self.client.view()
        stored = int(view["committed"].get("person.name", 0))
        assert stored in (self.acknowledged, self.acknowledged + 1)
        assert view["seq"] == self.first_seq + stored
        for number in (self.acknowledged, self.acknowledged + 1):
            reply = self.client.request("POST", "/commands", json=self.command(number))
            assert reply.json()["seq"] == self.first_seq + number
        self.acknowledged += 1


async def under_load(writers, commands, interrupt):
    """Call `interrupt` once every writer is going and about this many commands are through."""
    before = [writer.acknowledged for writer in writers]
    async with asyncio.TaskGroup() as writing:
        for writer in writers:
            writing.create_task(writer.write())
        while True:
            await asyncio.sleep(0.001)
            done = [writer.acknowledged - n for writer, n in zip(writers, before, strict=True)]
            if all(done) and sum(done) >= commands:
                break
        interrupt()
