"""What compose.yaml describes, run as processes on loopback behind the real proxy."""

import json
import os
import shutil
import socket
import ssl
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path

import httpx
from typer.testing import CliRunner

from app import cli
from tests.support.faults import eventually
from tests.support.needs import ROOT, missing, program
from tests.support.server import Server

SETTINGS = {
    "FORMS_HOST": "forms.example.org",
    "VAULT_HOST": "vault.example.org",
    "ORGANISATION": "Riverside Legal Aid",
    "RETENTION_DAYS": "365",
    "DATABASE_PASSWORD": "only-for-this-test",
}
DOCKER = """#!/bin/sh
case $2 in exec | run) ;; *) exit 0 ;; esac
while [ "$1" != app1 ]; do shift; done
shift
cd "$OMBUDS_DATA_DIR" && exec "$@"
"""


def compose_config(settings):
    """`docker compose config`, with .env.example filled in from `settings`."""
    alone = ROOT / ".venv" / "tools" / "bin" / "docker-compose"
    if not (alone.exists() or shutil.which("docker")):
        missing("docker compose")
    command = [alone] if alone.exists() else ["docker", "compose"]
    return subprocess.run(
        [*command, "--env-file", ".env.example", "config", "--format", "json"],
        cwd=ROOT,
        env=os.environ | settings,
        capture_output=True,
        text=True,
    )


def free_ports(count):
    with ExitStack() as held:
        sockets = [held.enter_context(socket.create_server(("127.0.0.1", 0))) for _ in range(count)]
        return [each.getsockname()[1] for each in sockets]


@contextmanager
def process(command, env, log):
    with log.open("w") as output:
        running = subprocess.Popen(
            command, cwd=ROOT, env=os.environ | env, stdout=output, stderr=subprocess.STDOUT
        )
    try:
        yield running
    finally:
        running.kill()
        running.wait()


class Topology:
    """Only addresses differ from compose.yaml, and the certificates are the proxy's own."""

    def __init__(self, folder, database_url):
        self.folder = folder
        https, self.http_port, self._health_port, self._vault_port, *app_ports = free_ports(6)
        self._https_port = https
        hosts = {"FORMS_HOST": f"localhost:{https}", "VAULT_HOST": f"127.0.0.1:{https}"}
        self.url, self.vault_url = (f"https://{host}" for host in hosts.values())
        self._services = json.loads(compose_config(SETTINGS | hosts).stdout)["services"]
        self.authority = folder / "caddy" / "pki" / "authorities" / "local" / "root.crt"
        self.env = self._services["app1"]["environment"] | {
            "OMBUDS_DATA_DIR": str(folder / "data"),
            "OMBUDS_DATABASE_URL": database_url,
            "OMBUDS_TRUSTED_PROXIES": "127.0.0.1",
            "OMBUDS_METRICS_HOST": "127.0.0.1",
            "OMBUDS_METRICS_PORT": "0",
            "OMBUDS_MAX_FILINGS_PER_HOUR": "3",
        }
        self.apps = [Server(folder / "data", port=port, env=self.env) for port in app_ports]

    @contextmanager
    def running(self):
        vault = self._services["vault"]
        loopback = ("--host", "127.0.0.1", "--port", str(self._vault_port))
        command = [sys.executable, "-m", "app", vault["command"][1], *loopback]
        with ExitStack() as running, ThreadPoolExecutor() as threads:
            running.enter_context(process(command, vault["environment"], self.folder / "vault.log"))
            list(threads.map(running.enter_context, self.apps))
            running.enter_context(self._proxy())
            eventually(self._answers)
            yield self

    def _proxy(self):
        options = (
            "local_certs",
            "skip_install_trust",
            "default_bind 127.0.0.1",
            f"http_port {self.http_port}",
            f"https_port {self._https_port}",
        )
        env = self._services["proxy"]["environment"] | {
            "PROXY_OPTIONS": "\n".join(options),
            "PROXY_APPS": " ".join(f"127.0.0.1:{app.port}" for app in self.apps),
            "PROXY_VAULT": f"127.0.0.1:{self._vault_port}",
            "PROXY_HEALTH_PORT": str(self._health_port),
            "XDG_DATA_HOME": str(self.folder),
            "XDG_CONFIG_HOME": str(self.folder / "config"),
        }
        command = [program("caddy"), "run", "--config", "deploy/Caddyfile"]
        return process(command, env, self.folder / "proxy.log")

    def _answers(self):
        health = (self.url, self.vault_url, f"http://127.0.0.1:{self._health_port}")
        with suppress(OSError, httpx.TransportError), self.visitor("127.0.0.1") as visitor:
            return all(visitor.get(f"{each}/healthz").status_code == 200 for each in health)

    @property
    def tls(self):
        return ssl.create_default_context(cafile=self.authority)

    def visitor(self, address):
        """A browser at one of this computer's loopback addresses."""
        transport = httpx.HTTPTransport(verify=self.tls, local_address=address)
        return httpx.Client(base_url=self.url, transport=transport, timeout=60)

    def script(self, name, *words):
        """Run one of deploy/'s scripts, with a `docker` that runs containers' commands here."""
        docker = self.folder / "bin" / "docker"
        docker.parent.mkdir(exist_ok=True)
        docker.write_text(DOCKER)
        docker.chmod(0o755)
        path = os.pathsep.join([str(docker.parent), str(Path(sys.executable).parent), os.defpath])
        env = os.environ | self.env | {"PATH": path, "SSL_CERT_FILE": str(self.authority)}
        command = ["sh", ROOT / "deploy" / name, *words]
        return subprocess.run(command, env=env, capture_output=True, text=True)

    def ombuds(self, *words, typed=None, **changes):
        """As `docker compose exec app1 ombuds …` would run it."""
        env = self.env | {"SSL_CERT_FILE": str(self.authority)} | changes
        return CliRunner().invoke(cli.app, list(map(str, words)), input=typed, env=env)
