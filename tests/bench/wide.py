"""Every feature through every interface, at a usual size and at ten times it.

The form is a generated one that nothing was tuned to. While each feature runs, another client
pings over its own socket, and its longest wait shows how long the event loop was held.
"""

import asyncio
import json
import subprocess
import sys
import threading
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter, sleep

from playwright.sync_api import sync_playwright

from tests.bench.evaluation import synthetic
from tests.support import needs
from tests.support.browser import FLAGS, Agent
from tests.support.client import Client
from tests.support.definitions import field, group, repeat, write_form
from tests.support.mcp import connected
from tests.support.people import enrol, second_device, sign_in
from tests.support.server import Server

# Times the scale: 1 or 10.
FIELDS, ROWS, EVENTS, PROPOSALS, STORED = 100, 19, 1_000, 10, 100


class Timer:
    def __init__(self, bystander):
        self.bystander = bystander
        self.figures = {}

    def __call__(self, name, action, times=5):
        waits, spent, done = [0], [], threading.Event()

        def keep_pinging():
            while not done.is_set():
                start = perf_counter()
                self.bystander.sync()
                waits.append(perf_counter() - start)
                self.bystander.messages.clear()
                sleep(0.002)

        pinger = threading.Thread(target=keep_pinging)
        pinger.start()
        try:
            for _ in range(times):
                start = perf_counter()
                action()
                spent.append(perf_counter() - start)
        finally:
            done.set()
            pinger.join()
        self.figures[name] = (round(median(spent) * 1000, 1), round(max(waits) * 1000, 1))


def _form(folder, scale):
    document, data = synthetic(FIELDS * scale)
    document["items"].append(group("home", repeat("people", field("person"), field("age"))))
    write_form(folder / "forms" / "wide", {"definition.json": document})
    (folder / "answers.json").write_text(json.dumps(data))
    return data


def _filled(server, data, scale):
    client = Client.start(server.url, "wide")
    with client.socket() as page:
        for path, value in data.items():
            page.send("answer", path=path, value=value)
        for number in range(ROWS * scale):
            row = page.send("add_row", path="people")["row"]
            page.send("answer", path=f"{row}.person", value=f"Person {number}")
        page.send("save")
    return client


class Typist:
    """Commands that always change something."""

    def __init__(self):
        self.numbers, self.name = count(), "Ana"

    def answer(self):
        expected, self.name = self.name, f"Name {next(self.numbers)}"
        return {"path": "s1.name1", "value": self.name, "expected": expected}

    def suggestion(self):
        return {"note2": f"Note {next(self.numbers)}"}


def _over_http(timed, client, agent, typist, tool):
    def tool_call(name, arguments=None, toolset="guided"):
        return lambda: agent.call(name, arguments, toolset)

    timed("HTTP: start a filing", lambda: Client.start(client.url, "wide"))
    timed("HTTP: view", client.view)
    timed("HTTP: view at a past event", lambda: client.view(at=EVENTS // 2))
    timed("HTTP: layout", lambda: client.get("/form"))
    timed("HTTP: history page", lambda: client.get("/history"))
    timed("HTTP: Formspec response", lambda: client.get("/response"))
    timed("HTTP: answer", lambda: client.do("answer", **typist.answer()))
    timed("HTTP: tool list", agent.tools)
    timed("HTTP: section tool", lambda: agent.call(tool, typist.suggestion()))
    timed("HTTP: get-form-status", tool_call("get-form-status"))
    timed("HTTP: get-proposed-changes", tool_call("get-proposed-changes"))
    timed("HTTP: run-eligibility-precheck", tool_call("run-eligibility-precheck"))
    timed("HTTP: formspec.field.list", tool_call("formspec.field.list", {}, "assist-all"))
    timed("HTTP: formspec.form.validate", tool_call("formspec.form.validate", {}, "assist-all"))


def _over_a_socket(timed, client, typist, tool):
    def connect():
        with client.socket("toolset=guided"):
            pass

    timed("Socket: connect", connect)
    with client.socket("toolset=guided") as page:

        def done(kind, **fields):
            assert "error" not in (result := page.send(kind, **fields)), result
            page.messages.clear()

        page.receive = _without_patching(page)
        timed("Socket: answer", lambda: done("answer", **typist.answer()), 25)
        timed("Socket: section tool", lambda: done("tool", name=tool, input=typist.suggestion()))
        timed("Socket: add a row", lambda: done("add_row", path="people"))
        timed("Socket: undo", lambda: done("undo"))


def _without_patching(page):
    """The test client copies the whole view for each patch, which is not the server's cost."""

    def receive():
        return json.loads(page.connection.recv(60))

    return receive


async def _over_mcp(timed, agent, typist, tool):
    loop = asyncio.get_running_loop()
    async with connected(agent) as session:
        for name, begin in {
            "tool list": session.list_tools,
            "get-form-status": lambda: session.call_tool("get-form-status"),
            "section tool": lambda: session.call_tool(tool, typist.suggestion()),
        }.items():

            def action(begin=begin):
                asyncio.run_coroutine_threadsafe(begin(), loop).result()

            await asyncio.to_thread(timed, f"MCP: {name}", action)


def _in_the_page(timed, client, typist, tool):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=needs.chromium(), args=FLAGS)
        page = browser.new_page()
        sign_in(page, client)

        def load():
            page.goto(f"{client.url}/f/{client.id}")
            page.wait_for_selector("main h1")

        timed("Page: load", load)
        timed("Page: section tool", lambda: Agent(page).call(tool, typist.suggestion()))
        browser.close()


def _finishing(timed, server, client):
    timed("HTTP: accept the whole queue", client.accept_all, 1)
    enrol(server).share(client)
    auditor, audit = enrol(server, "Ken Ito", "auditor"), f"/api/audit/filings/{client.id}"
    for name in ("point?at=500", "events", "export.csv", "export.jsonl"):
        timed(
            f"HTTP: auditor's {name.partition('?')[0]}",
            lambda name=name: auditor.request("GET", f"{audit}/{name}").raise_for_status(),
            3,
        )
    timed("HTTP: certify", second_device(server, client).certify, 1)
    download = "/packet/worksheet.pdf"
    timed("HTTP: worksheet", lambda: client.request("GET", download).raise_for_status(), 3)
    timed("HTTP: delete", lambda: client.request("DELETE").raise_for_status(), 1)


def _on_the_command_line(timed, folder):
    form, data = folder / "forms" / "wide", ["--data-dir", folder / "data"]
    for name, arguments in {
        "forms check": [form],
        "forms export": [form],
        "forms evaluate": [form, folder / "answers.json"],
        "verify": data,
        "backup": [folder / "backup", *data],
    }.items():
        command = [sys.executable, "-m", "app", *name.split(), *arguments]
        timed(name, lambda run=command: subprocess.run(run, check=True, capture_output=True), 1)


def _at_scale(folder, scale):
    data, typist = _form(folder, scale), Typist()
    with Server(folder / "data", "--forms", folder / "forms") as server:
        for _ in range(STORED * scale):
            Client.start(server.url).do("save")
        client = _filled(server, data, scale)
        with client.socket() as page:
            page.receive = _without_patching(page)
            for _ in range(EVENTS * scale):
                page.send("answer", **typist.answer())
        agent = client.agent()
        for number in range(PROPOSALS * scale):
            agent.do("propose", path=f"code{number}", value="02134")
        tools = agent.tools().values()
        tool = next(t["name"] for t in tools if "note2" in t["inputSchema"]["properties"])
        with Client.start(server.url).socket() as bystander:
            timed = Timer(bystander)
            _over_http(timed, client, agent, typist, tool)
            _over_a_socket(timed, client, typist, tool)
            asyncio.run(_over_mcp(timed, agent, typist, tool))
            _on_the_command_line(timed, folder)
            _in_the_page(timed, client, typist, tool)
            _finishing(timed, server, client)
    return timed.figures


def measure():
    """By feature: median milliseconds at each size, and the bystander's longest wait."""
    with TemporaryDirectory() as usual, TemporaryDirectory() as large:
        small, big = _at_scale(Path(usual), 1), _at_scale(Path(large), 10)
    return {
        name: {"usual_ms": small[name][0], "tenfold_ms": big[name][0], "longest_wait_ms": wait}
        for name in small
        for wait in [max(small[name][1], big[name][1])]
    }


if __name__ == "__main__":
    for feature, figures in measure().items():
        print(f"{feature:36}", *(f"{figure:9}" for figure in figures.values()))
