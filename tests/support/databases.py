"""Fixtures that run a test on both databases. Import the ones that you use into a conftest.py:

from tests.support.databases import location, postgres, store  # noqa: F401
"""

import atexit
import os
import shutil
import subprocess
import tempfile
import uuid
from functools import cache
from pathlib import Path
from typing import NamedTuple

import psycopg
import pytest

from app.log import Store
from tests.support.needs import missing


class Location(NamedTuple):
    data_dir: Path
    database_url: str | None


def _postgres_programs():
    on_path = shutil.which("initdb")
    found = [Path(on_path)] if on_path else sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    return found[-1].resolve().parent if found else missing("PostgreSQL")


class Cluster:
    """A throwaway PostgreSQL server, reachable only through a socket in its own folder."""

    def __init__(self, durable=False):
        self._programs = _postgres_programs()
        # Not under pytest's folder, which is private to its user and too long for a socket.
        self.folder = Path(tempfile.mkdtemp(prefix="ombuds-pg-"))
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "--no-sync", "--auth=trust", "--username=ombuds", "--encoding=UTF8")
        with (self.folder / "data" / "postgresql.conf").open("a") as settings:
            settings.write(f"listen_addresses = ''\nunix_socket_directories = '{self.folder}'\n")
            settings.write(f"fsync = {'on' if durable else 'off'}\n")
        self.start()

    def _run(self, program, *arguments, check=True):
        subprocess.run(
            [self._programs / program, "-D", self.folder / "data", *arguments],
            user=self._user,
            cwd=self.folder,
            env={"LC_ALL": "C"},
            stdout=subprocess.DEVNULL,
            check=check,
        )

    def start(self):
        self._run("pg_ctl", "start", "--wait", "--log", self.folder / "server.log")

    def stop(self, mode="fast"):
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def remove(self):
        self._run("pg_ctl", "stop", "--wait", "--mode", "immediate", check=False)
        shutil.rmtree(self.folder)

    def url(self, database="postgres"):
        return f"postgresql://ombuds@/{database}?host={self.folder}"

    def execute(self, statement):
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(statement)

    def new_database(self):
        name = f"test_{uuid.uuid4().hex}"
        self.execute(f"CREATE DATABASE {name}")
        return self.url(name)


@cache
def shared_cluster():
    """One cluster a process, however many conftest files import the fixture."""
    cluster = Cluster()
    atexit.register(cluster.remove)
    return cluster


@pytest.fixture(scope="session")
def postgres():
    return shared_cluster()


@pytest.fixture(params=["sqlite", "postgresql"])
def location(request, tmp_path, monkeypatch):
    """(data_dir, database_url) of an empty store, on each database in turn."""
    monkeypatch.delenv("OMBUDS_KEY_FILE", raising=False)
    url = shared_cluster().new_database() if request.param == "postgresql" else None
    return Location(tmp_path / "data", url)


@pytest.fixture
async def store(location):
    async with await Store.open(*location) as store:
        yield store
