import sys

import pytest

from tests.support.server import Server


class Demo(Server):
    """A real `ombuds demo` process, whose temporary folders go in `data_dir`."""

    def __init__(self, folder, env=None):
        folder.mkdir()
        command = [sys.executable, "-m", "app", "demo"]
        super().__init__(folder, env={"TMPDIR": str(folder)} | (env or {}), command=command)

    def place(self):
        return ["--port", str(self.port)]


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    with Demo(tmp_path_factory.mktemp("demo") / "tmp") as running:
        yield running
    assert "Traceback" not in running.output, running.output
