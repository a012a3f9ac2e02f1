"""A real `ombuds serve` process on loopback."""

import os
import re
import subprocess
import sys
import time

import httpx
import pytest

from tests.support.needs import ROOT


class Server:
    """`url` is the address that it printed. Restarting keeps the port and the data."""

    def __init__(self, data_dir, *arguments, port=0, env=None, command=None):
        self.data_dir = data_dir
        self.arguments = [str(argument) for argument in arguments]
        self.port = port
        self.env = {"OMBUDS_LOG_ERROR_TEXT": "1"} | (env or {})
        self.command = command or [sys.executable, "-m", "app", "serve"]
        self.process = None
        self._output = data_dir.parent / f"{data_dir.name}-{id(self)}.log"

    @property
    def output(self):
        return self._output.read_text()

    def place(self):
        return ["--port", str(self.port), "--data-dir", str(self.data_dir)]

    def start(self):
        self._output.parent.mkdir(parents=True, exist_ok=True)
        with self._output.open("a") as output:
            seen = output.tell()
            self.process = subprocess.Popen(
                [*self.command, *self.place(), *self.arguments],
                cwd=ROOT,
                env=os.environ | self.env,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        deadline = time.monotonic() + 120
        while not (found := re.search(r"running at (\S+)", self.output[seen:])):
            assert self.process.poll() is None, self.output
            assert time.monotonic() < deadline, self.output
            time.sleep(0.02)
        self.url = found[1]
        self.port = self.port or int(self.url.rpartition(":")[2])
        httpx.get(f"http://127.0.0.1:{self.port}/healthz", timeout=60).raise_for_status()
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def stop(self):
        self.process.terminate()
        try:
            return self.process.wait(30)
        finally:
            self.kill()

    def restart(self):
        self.kill()
        return self.start()

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *_):
        self.stop()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """One server for a test module. It must not log an unexpected failure."""
    with Server(tmp_path_factory.mktemp("server") / "data") as running:
        yield running
    assert "Traceback" not in running.output, running.output
