"""What an operator is told when something is set up wrongly."""

import asyncio
import socket

import pytest
from typer.testing import CliRunner

from app.cli import app
from app.log import Store
from app.log.keys import ServerKeys
from app.log.schema import current_revision, migrate, revisions
from app.log.store import connect
from tests.support.logs import filing, sql
from tests.support.packets import permit_blank, permit_definition, save_form
from tests.support.server import Server


def ombuds(*words, data_dir, typed=None):
    return CliRunner().invoke(app, list(map(str, [*words, "--data-dir", data_dir])), input=typed)


def on_store(data_dir, work):
    async def opened():
        async with await Store.open(data_dir) as store:
            await work(store)

    asyncio.run(opened())


@pytest.fixture
def data(tmp_path):
    on_store(tmp_path / "data", filing)
    return tmp_path / "data"


def line(result, topic):
    return next(line for line in result.output.splitlines() if line[8:].startswith(f"{topic}:"))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("--host 0.0.0.0", "needs --public-url https://"),
        ("--public-url http://forms.example.org", "must look like https://"),
        ("--public-url forms.example.org", "must look like https://"),
        ("--public-url https://forms.example.org/forms", "must look like https://"),
        ("--public-url https://forms.example.org:port", "must look like https://"),
        ("--public-url https://a.example --vault-url https://A.example:8443", "name of its own"),
        ("--trusted-proxies proxy", "must list addresses"),
    ],
)
def test_an_unsafe_or_mistyped_setting_stops_start_up(tmp_path, options, cause):
    result = ombuds("serve", "--port", 0, *options.split(), data_dir=tmp_path / "data")
    assert result.exit_code == 1 and cause in result.output
    assert not (tmp_path / "data").exists()


def test_a_taken_port_is_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        result = ombuds("serve", "--port", taken.getsockname()[1], data_dir=tmp_path)
    assert result.exit_code == 1 and "Choose another with --port" in result.output


def test_a_missing_or_wrong_key_stops_the_server_and_the_doctor_says_why(data):
    for spoil, cause in (
        ((data / "server.key").unlink, "is missing"),
        (lambda: ServerKeys.generate().save(data / "server.key"), "is not the server key"),
    ):
        spoil()
        server = Server(data)
        with pytest.raises(AssertionError, match=cause):
            server.start()
        assert server.process.returncode == 1 and "Traceback" not in server.output
        assert cause in line(ombuds("doctor", data_dir=data), "Server key")


def test_the_doctor_makes_no_store_and_upgrades_none(tmp_path):
    result = ombuds("doctor", data_dir=tmp_path)
    assert result.exit_code == 1 and "no Ombuds data" in line(result, "Database")
    assert not list(tmp_path.iterdir())

    async def on_database(work):
        database = connect(tmp_path, None, create=True)
        try:
            return await database.transact(work)
        finally:
            await database.close()

    asyncio.run(on_database(lambda db: migrate(db, revisions()[0])))
    assert "unfinished" in line(ombuds("doctor", data_dir=tmp_path), "Upgrade")
    assert asyncio.run(on_database(current_revision)) == revisions()[0]


def test_the_doctor_checks_a_key_copy_until_the_key_is_replaced(data):
    def key_copy(typed=None):
        options = ("--key-copy", "-") if typed is not None else ()
        return line(ombuds("doctor", *options, data_dir=data, typed=typed), "Key copy").split()[0]

    key = (data / "server.key").read_text().strip()
    from_paper = "\r\n".join(f"{key[n : n + 8]} {key[n + 8 : n + 16]}" for n in range(0, 64, 16))
    assert [key_copy(), key_copy(""), key_copy(key[::-1])] == ["warning", "PROBLEM", "PROBLEM"]
    assert [key_copy(from_paper.upper()), key_copy()] == ["ok", "ok"]
    ombuds("keys", "rotate", data_dir=data)
    assert [key_copy(), key_copy(key)] == ["warning", "PROBLEM"]

    (data / "server.key").chmod(0o644)
    assert "chmod 600" in line(ombuds("doctor", data_dir=data), "Server key")


def test_the_doctor_rehearses_a_restore_and_finds_a_bad_backup(data, tmp_path):
    def rehearse(name):
        return line(ombuds("doctor", "--backup", tmp_path / name, data_dir=data), "Rehearsal")

    ombuds("backup", tmp_path / "good", data_dir=data)
    (tmp_path / "cut").write_bytes((tmp_path / "good").read_bytes()[:20_000])
    on_store(data, lambda store: sql(store, "UPDATE events SET at = 0 WHERE seq = 2"))
    ombuds("backup", tmp_path / "altered", data_dir=data)
    assert "damaged" in rehearse("cut")
    assert "event 2 was altered" in rehearse("altered")
    assert rehearse("good").startswith("ok")
    assert not list(data.glob("rehearsal-*"))


def test_the_doctor_sees_a_blank_once_it_is_installed(data, tmp_path):
    save_form(tmp_path / "forms" / "permit", permit_definition())
    (tmp_path / "blank.pdf").write_bytes(permit_blank())
    forms = ("--forms", tmp_path / "forms")
    assert "Run: ombuds forms template permit" in ombuds("doctor", *forms, data_dir=data).output
    ombuds("forms", "template", "permit", tmp_path / "blank.pdf", *forms, data_dir=data)
    assert "01/02/26, is installed" in ombuds("doctor", *forms, data_dir=data).output


def test_the_doctor_objects_to_a_database_that_does_not_wait_for_its_disk(postgres, tmp_path):
    place = ("--database-url", postgres.new_database())
    assert "it is empty" in line(ombuds("doctor", *place, data_dir=tmp_path), "Database")
    ombuds("staff", "add", "Ken", "--role", "auditor", *place, data_dir=tmp_path)
    assert "fsync is off" in line(ombuds("doctor", *place, data_dir=tmp_path), "Database")
