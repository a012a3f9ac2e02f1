"""Installed outside the checkout, Ombuds carries its forms, migrations and pages."""

import shutil
import subprocess
import sys

import httpx
import pytest

from tests.support.client import Client
from tests.support.needs import ROOT, program
from tests.support.server import Server

SHIPPED = ["app", "forms", "frontend", "migrations"]


def run(*command, cwd):
    subprocess.run(list(map(str, command)), cwd=cwd, check=True, capture_output=True)


def from_wheel(source):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", cwd=source)
    return next((source / "dist").glob("*.whl"))


def from_git(source):
    git = [program("git"), "-c", "user.name=Test", "-c", "user.email=test@example.org"]
    for step in (["init"], ["add", "."], ["commit", "--message", "Copy"]):
        run(*git, *step, cwd=source)
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [from_wheel, from_git])
def test_an_installed_copy_serves(package, tmp_path):
    source, target = tmp_path / "source", tmp_path / "installed"
    for folder in SHIPPED:
        shutil.copytree(ROOT / folder, source / folder)
    for file in ("pyproject.toml", "README.md", ".gitignore"):
        shutil.copy(ROOT / file, source)
    install = ["install", "--no-deps", "--no-build-isolation", "--no-compile", "--target", target]
    run(sys.executable, "-m", "pip", *install, package(source), cwd=tmp_path)
    shutil.rmtree(source)

    env = {"PYTHONPATH": str(target), "PYTHONSAFEPATH": "1"}
    where = [sys.executable, "-c", "from app.resources import FORMS_DIR; print(FORMS_DIR)"]
    assert str(target) in subprocess.check_output(where, env=env, text=True)
    with Server(tmp_path / "data", env=env, command=[target / "bin" / "ombuds", "serve"]) as server:
        client = Client.start(server.url)
        client.answer("reason", "initial")
        for path in ("/", f"/f/{client.id}", "/static/filing/main.js", "/messages/es?topics=page"):
            assert httpx.get(server.url + path).status_code == 200, path
