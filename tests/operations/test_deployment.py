import json
from contextlib import suppress
from uuid import uuid4

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from tests.operations.topology import SETTINGS, Topology, compose_config
from tests.support.authenticator import Authenticator
from tests.support.client import Follower
from tests.support.databases import Cluster
from tests.support.faults import eventually, figure


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    cluster = Cluster(durable=True)
    try:
        with Topology(tmp_path_factory.mktemp("site"), cluster.url()).running() as running:
            yield running
    finally:
        cluster.remove()
    assert not any("Traceback" in app.output for app in running.apps)


def test_every_container_is_confined_and_checked_and_only_the_proxy_is_published():
    config = json.loads(compose_config(SETTINGS).stdout)
    services = config["services"]
    assert set(services) == {"database", "app1", "app2", "vault", "proxy"}
    for service in services.values():
        assert service["user"].partition(":")[0] not in ("0", "root")
        assert service["read_only"] and service["cap_drop"] == ["ALL"]
        assert service["healthcheck"]["test"]
    assert [name for name, service in services.items() if service.get("ports")] == ["proxy"]
    assert config["networks"]["database"]["internal"]
    assert list(services["vault"]["networks"]) == ["vault"] and "volumes" not in services["vault"]


@pytest.mark.parametrize("name", ["DATABASE_PASSWORD", "FORMS_HOST", "ORGANISATION"])
def test_no_secret_or_name_has_a_default(name):
    refused = compose_config({other: SETTINGS[other] for other in SETTINGS if other != name})
    assert refused.returncode and name in refused.stderr


def test_both_names_are_served_over_tls_and_metrics_are_not(site):
    with site.visitor("127.0.0.2") as visitor:
        for _ in site.apps:
            page = visitor.get("/api/site")
            assert page.json()["organisation"] == "Riverside Legal Aid"
            assert "max-age" in page.headers["strict-transport-security"]
        assert visitor.get("/metrics").status_code == 404
        assert all(figure(app, "requests_total", route="/api/site") for app in site.apps)
        vault = visitor.get(page.json()["vaultOrigin"])
        assert vault.headers["content-security-policy"].endswith(f"frame-ancestors {site.url}")
        plain = visitor.get(f"http://localhost:{site.http_port}/start/i-765")
        assert plain.headers["location"].startswith("https://localhost")


def test_a_client_is_known_by_its_own_address_whatever_it_claims(site):
    def start(visitor, claim):
        claims = {"X-Forwarded-For": claim, "X-Real-IP": claim, "Forwarded": f"for={claim}"}
        return visitor.post("/api/filings", json={"form": "i-765"}, headers=claims).status_code

    with site.visitor("127.0.0.3") as greedy, site.visitor("127.0.0.4") as other:
        # Each of the two apps allows three.
        assert [start(greedy, f"192.0.2.{n}") for n in range(8)] == [201] * 6 + [429] * 2
        assert start(other, "127.0.0.3") == 201


def test_an_applicant_carries_on_without_an_error_while_an_app_restarts(site):
    with site.visitor("127.0.0.5") as visitor:
        started = visitor.post("/api/filings", json={"form": "i-765", "cookie": True})
        cookie, *attributes = started.headers["set-cookie"].split("; ")
        assert cookie.startswith("__Host-")
        assert {"Secure", "HttpOnly", "SameSite=lax"} <= set(attributes)
        path = f"/api/filings/{started.json()['id']}"

        def socket():
            address = f"{site.url.replace('http', 'ws', 1)}{path}/live"
            headers = {"Cookie": cookie}
            return connect(address, ssl=site.tls, origin=site.url, additional_headers=headers)

        def comment():
            command = {"id": uuid4().hex, "type": "comment", "path": "familyName", "text": "Hello"}
            return visitor.post(f"{path}/commands", json=command).raise_for_status().json()["seq"]

        app = site.apps[0]
        with socket() as first, socket() as second:
            pages = [Follower(first), Follower(second)]
            assert [figure(each, "sockets") for each in site.apps] == [1, 1]
            app.process.terminate()
            eventually(lambda: comment() and app.process.poll() == 0)
            seq = comment()
            with socket() as again:
                assert Follower(again).view["seq"] == seq
            endings = []
            for page in pages:
                with suppress(ConnectionClosed):
                    page.until(lambda view: view["seq"] == seq)
                endings.append(page.connection.close_code)
            assert set(endings) == {1012, None}
        app.start()
        eventually(lambda: comment() and figure(app, "appends_total"))
    assert started.json()["id"] not in (site.folder / "proxy.log").read_text()


def findings(result, verdict):
    lines = (line.split(None, 1) for line in result.stdout.splitlines() if line)
    return {text.partition(":")[0] for said, text in lines if said == verdict}


def test_the_doctor_leads_a_volunteer_to_the_first_caseworker(site, tmp_path):
    first = site.ombuds("doctor")
    assert first.exit_code == 0, first.output
    assert findings(first, "warning") == {"Key copy", "Backup", "Restore", "Staff"}
    assert findings(first, "ok") >= {"Address", "Vault", "Certificate", "Organisation", "Retention"}

    added = site.ombuds("staff", "add", "Maria Ortiz", "--role", "caseworker")
    address, _, code = added.stdout.split()[-1].partition("#")
    assert address == f"{site.url}/staff/enrol"
    with site.visitor("127.0.0.6") as maria:
        options = maria.post("/api/staff/enrol/options", json={"code": code}).json()["options"]
        passkey = {"code": code, "credential": Authenticator(site.url).create(options)}
        maria.post("/api/staff/enrol", json=passkey).raise_for_status()
    assert site.ombuds("backup", tmp_path / "backup.db").exit_code == 0
    key = (site.folder / "data" / "server.key").read_text()

    last = site.ombuds("doctor", "--key-copy", "-", "--backup", tmp_path / "backup.db", typed=key)
    assert not findings(last, "warning"), last.output
    assert last.exit_code == 0


def test_the_doctor_names_what_differs_from_the_running_server(site, tmp_path):
    wrong = {"OMBUDS_ORGANISATION": "Another", "OMBUDS_RETENTION_DAYS": "30"}
    result = site.ombuds("doctor", OMBUDS_VAULT_URL=f"{site.vault_url}/", **wrong)
    assert findings(result, "PROBLEM") == {"Organisation", "Retention"}
    assert result.exit_code == 1

    untrusted = site.ombuds("doctor", SSL_CERT_FILE=None)
    assert findings(untrusted, "PROBLEM") == {"Address", "Vault"}
    assert "no valid certificate" in untrusted.stdout

    swapped = site.ombuds("doctor", OMBUDS_PUBLIC_URL=site.vault_url, OMBUDS_VAULT_URL=site.url)
    assert findings(swapped, "PROBLEM") == {"Address", "Vault"}


def test_the_scripts_move_a_clinic_to_an_empty_server(site, postgres, tmp_path):
    with site.visitor("127.0.0.7") as visitor:
        kept, erased = (visitor.post("/api/filings", json={"form": "i-765"}).json() for _ in "12")

        def request(filing, method, path="", **options):
            headers = {"Authorization": f"Bearer {filing['token']}"}
            address = f"/api/filings/{filing['id']}{path}"
            visitor.request(method, address, headers=headers, **options).raise_for_status()

        for filing in (kept, erased):
            request(filing, "POST", "/commands", json={"id": 1, "type": "save"})
        taken = site.script("backup.sh", tmp_path / "backups")
        assert taken.returncode == 0 and "restores 2 filings" in taken.stdout, taken
        request(erased, "DELETE")
    backup, revocations = sorted((tmp_path / "backups").iterdir())
    assert revocations.name == "revocations.log" and backup.stat().st_mode & 0o077 == 0

    old, new = site.folder / "data", Topology(tmp_path, postgres.new_database())
    (tmp_path / "data").mkdir()
    restored = new.script("restore.sh", backup, old / "server.key", old / "revocations.log")
    assert restored.returncode == 0, restored
    assert "Restored 1 filing" in restored.stdout and "Erased again: 1 filing" in restored.stdout

    (tmp_path / "wrong.key").write_text("0" * 64)
    refused = new.script("restore.sh", backup, tmp_path / "wrong.key", revocations)
    assert refused.returncode and "is not the server key" in refused.stderr
    assert "Intact: 2 filings (1 erased)" in new.ombuds("verify").output
    assert not list((tmp_path / "data").glob("incoming*"))
